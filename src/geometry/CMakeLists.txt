target_sources(surefoot PRIVATE subnormals.cpp trigonometry.cpp)
target_sources(surefoot PRIVATE bounds.cpp box_tree.cpp cast.cpp closest.cpp convex.cpp separation.cpp)
target_sources(surefoot PRIVATE ccd.cpp overlap.cpp ray.cpp round_sweep.cpp)
target_sources(surefoot PRIVATE half_spaces.cpp)
include(kernels.cmake)

# These never widen a float that they have just narrowed, so g++ may vectorise them after all.
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    set_source_files_properties(cast.cpp closest.cpp convex.cpp separation.cpp
                                TARGET_DIRECTORY surefoot
                                PROPERTIES COMPILE_OPTIONS -ftree-slp-vectorize)
endif()

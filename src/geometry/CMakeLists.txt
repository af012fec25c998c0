target_sources(surefoot PRIVATE
    bounds.cpp
    half_spaces.cpp
    convex/cast.cpp
    convex/ccd.cpp
    convex/closest.cpp
    convex/convex.cpp
    convex/overlap.cpp
    convex/ray.cpp
    convex/round_sweep.cpp
    convex/separation.cpp
    convex/turned_bounds.cpp
    primitives/cutter.cpp
    primitives/placement.cpp
    primitives/primitive_list.cpp
    primitives/solids.cpp
    tree/box_tree.cpp
)
add_subdirectory(kernels)

# These never widen a float that they have just narrowed, so g++ may vectorise them after all.
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    set_source_files_properties(
        convex/cast.cpp convex/closest.cpp convex/convex.cpp convex/separation.cpp
        TARGET_DIRECTORY surefoot PROPERTIES COMPILE_OPTIONS -ftree-slp-vectorize)
endif()

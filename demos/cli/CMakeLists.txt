add_executable(surefoot-cli main.cpp course.cpp csv.cpp demo.cpp run.cpp
               level.cpp plan.cpp plot.cpp replay.cpp svg.cpp)
surefoot_set_options(surefoot-cli)
target_link_libraries(surefoot-cli PRIVATE surefoot-scenes surefoot-cli11)
set_target_properties(surefoot-cli PROPERTIES OUTPUT_NAME surefoot)
if(NOT MSVC)
    # CLI11 is slow to optimise, and runs once.
    set_source_files_properties(main.cpp PROPERTIES COMPILE_OPTIONS -O0)
endif()

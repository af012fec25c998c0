add_executable(surefoot-cli main.cpp course.cpp csv.cpp demo.cpp run.cpp
               level.cpp plan.cpp plot.cpp replay.cpp svg.cpp)
surefoot_set_options(surefoot-cli)
target_link_libraries(surefoot-cli PRIVATE surefoot-scenes surefoot-cli11)
set_target_properties(surefoot-cli PROPERTIES OUTPUT_NAME surefoot)
if(NOT MSVC)
    # CLI11 is slow to optimise, and runs once.
    set_source_files_properties(main.cpp PROPERTIES COMPILE_OPTIONS -O0)
endif()

find_package(Threads REQUIRED)
target_sources(surefoot-cli PRIVATE
    check/check.cpp check/files.cpp check/map.cpp check/report.cpp check/subject.cpp)
target_link_libraries(surefoot-cli PRIVATE surefoot-json Threads::Threads)
if(NOT MSVC)
    # So is nlohmann-json, and a check spends its time in the library.
    set_source_files_properties(check/files.cpp PROPERTIES COMPILE_OPTIONS -O0)
endif()

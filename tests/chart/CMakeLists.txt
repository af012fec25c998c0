if(NOT TARGET surefoot::io)
    return()
endif()

add_library(walk-chart STATIC chart.cpp results.cpp ${PROJECT_SOURCE_DIR}/demos/cli/svg.cpp)
surefoot_set_options(walk-chart)
target_include_directories(walk-chart PUBLIC ${PROJECT_SOURCE_DIR}/tests
                                      PRIVATE ${PROJECT_SOURCE_DIR}/demos)
target_link_libraries(walk-chart PUBLIC surefoot::io PRIVATE surefoot-json)
if(NOT MSVC)
    # The JSON library is slow to optimise, and reads one small file.
    set_source_files_properties(results.cpp PROPERTIES COMPILE_OPTIONS -O0)
endif()

add_executable(surefoot-chart main.cpp)
surefoot_set_options(surefoot-chart)
target_link_libraries(surefoot-chart PRIVATE walk-chart)

surefoot_add_tests(chart chart_test.cpp)
target_link_libraries(test-chart PRIVATE walk-chart)

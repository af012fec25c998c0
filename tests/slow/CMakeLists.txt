# Checks that take too long for a test: `./dev soak` and `./dev growth`.
if(NOT TARGET surefoot::io)
    return()
endif()

foreach(name soak growth)
    add_executable(surefoot-${name} ${name}.cpp ../support/allocations.cpp)
    surefoot_set_options(surefoot-${name})
    target_include_directories(surefoot-${name} PRIVATE ${PROJECT_SOURCE_DIR}/tests)
    target_link_libraries(surefoot-${name} PRIVATE scene-trials)
    set_target_properties(surefoot-${name} PROPERTIES
                          RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
    if(NOT MSVC)
        target_compile_options(surefoot-${name} PRIVATE $<$<NOT:$<CONFIG:Debug>>:-O1>)
    endif()
endforeach()
target_sources(surefoot-growth PRIVATE body_growth.cpp world_growth.cpp)

if(NOT TARGET surefoot-cli)
    return()
endif()

surefoot_add_tests(demos programs_test.cpp)
add_dependencies(test-demos surefoot-programs)
target_compile_definitions(test-demos PRIVATE SUREFOOT_CLI="$<TARGET_FILE:surefoot-cli>"
                                              SUREFOOT_CRASH="$<TARGET_FILE:surefoot-crash>"
                                              SUREFOOT_HELLO="$<TARGET_FILE:surefoot-hello>")

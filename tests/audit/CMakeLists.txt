surefoot_add_tests(audit call_test.cpp faults_test.cpp moves_test.cpp random_test.cpp yard.cpp)

if(TARGET surefoot-cli)
    target_sources(test-audit PRIVATE command_test.cpp)
    target_link_libraries(test-audit PRIVATE surefoot-json)
    add_dependencies(test-audit surefoot-cli)
    set_property(SOURCE command_test.cpp PROPERTY COMPILE_DEFINITIONS
                 SUREFOOT_CLI="$<TARGET_FILE:surefoot-cli>")
endif()

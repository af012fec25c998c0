# The other end of online.test.ts. `./dev web test` builds it, and runs the tests in this folder.
if(TARGET surefoot::c)
    add_executable(native-server EXCLUDE_FROM_ALL native_server.c)
    surefoot_set_c_options(native-server)
    target_link_libraries(native-server PRIVATE surefoot::c)
    set_target_properties(native-server PROPERTIES
                          RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR}/tests/bin)
endif()

# Every public call, for the sweep here and for the fuzzer of calls.
set(calls character_calls.cpp gameplay_calls.cpp network_calls.cpp query_calls.cpp world_calls.cpp)
add_library(sandbox STATIC sandbox.cpp sequence.cpp ${calls})
surefoot_set_options(sandbox)
target_include_directories(sandbox PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(sandbox PUBLIC surefoot::surefoot)
if(NOT MSVC)
    # They only gather arguments, and are slow to optimise.
    set_source_files_properties(sequence.cpp ${calls} PROPERTIES COMPILE_OPTIONS -O0)
endif()

surefoot_add_tests(bad_input answers_test.cpp findings_test.cpp sweep_test.cpp)
target_link_libraries(test-bad_input PRIVATE sandbox)

# A program of its own, as it replaces the allocator that AddressSanitizer would watch.
if(TARGET surefoot::io)
    set(limits_properties TIMEOUT 120)
    surefoot_add_tests(limits limits_test.cpp ../support/allocations.cpp)
    target_link_libraries(test-limits PRIVATE surefoot::io)
endif()

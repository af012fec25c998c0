surefoot_add_tests(collision broad_phase_test.cpp brute_force_test.cpp cast_test.cpp filter_test.cpp
                   gather_test.cpp level_test.cpp reference.cpp samples.cpp walk_test.cpp
                   ../support/allocations.cpp)
target_link_libraries(test-collision PRIVATE surefoot-ccd)

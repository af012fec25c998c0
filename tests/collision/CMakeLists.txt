surefoot_add_tests(collision brute_force_test.cpp reference.cpp samples.cpp)
target_link_libraries(test-collision PRIVATE ccd)

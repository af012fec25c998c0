# The benchmark compiles the arena and the match too.
surefoot_add_tests(network
    ../support/allocations.cpp arena.cpp match.cpp arena_test.cpp others_test.cpp packets_test.cpp
    prediction_test.cpp server_test.cpp)

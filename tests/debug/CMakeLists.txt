surefoot_add_tests(debug debug_lines_test.cpp)

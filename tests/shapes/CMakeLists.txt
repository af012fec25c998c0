surefoot_add_tests(shapes hull_test.cpp mass_test.cpp mirror_test.cpp refusal_test.cpp
                   triangles_test.cpp)

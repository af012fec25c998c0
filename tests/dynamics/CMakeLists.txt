surefoot_add_tests(dynamics axis.cpp continuous.cpp hinges.cpp motion.cpp resting.cpp sleep.cpp
                   steps.cpp)

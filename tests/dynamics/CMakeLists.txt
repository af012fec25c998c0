surefoot_add_tests(dynamics axis.cpp continuous.cpp extremes.cpp hinges.cpp level.cpp motion.cpp
                   resting.cpp sleep.cpp steps.cpp)

surefoot_add_tests(world
    ../support/allocations.cpp characters.cpp drawing.cpp events.cpp refusals.cpp soak.cpp
    surroundings.cpp terrain.cpp)

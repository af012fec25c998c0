surefoot_add_tests(world
    ../support/allocations.cpp carried.cpp characters.cpp contacts.cpp drawing.cpp events.cpp
    refusals.cpp soak.cpp surroundings.cpp terrain.cpp triggers.cpp)

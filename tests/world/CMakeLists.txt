surefoot_add_tests(world
    characters.cpp drawing.cpp events.cpp refusals.cpp soak.cpp surroundings.cpp)

target_sources(surefoot PRIVATE
    bodies.cpp characters.cpp checks.cpp clock.cpp colliders.cpp crossing.cpp events.cpp hinges.cpp
    queries.cpp snapshot.cpp triggers.cpp world.cpp)

target_sources(surefoot PRIVATE
    bodies.cpp
    characters.cpp
    checks.cpp
    clock.cpp
    colliders.cpp
    crossing.cpp
    crowd.cpp
    events.cpp
    hash.cpp
    hinges.cpp
    origin.cpp
    queries.cpp
    rewind.cpp
    snapshot.cpp
    triggers.cpp
    world.cpp
)

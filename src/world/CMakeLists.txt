target_sources(surefoot PRIVATE
    bodies.cpp
    characters.cpp
    checks.cpp
    clock.cpp
    colliders.cpp
    crossing.cpp
    events.cpp
    hash.cpp
    hinges.cpp
    move_crowd.cpp
    origin.cpp
    queries.cpp
    rewind.cpp
    snapshot.cpp
    triggers.cpp
    world.cpp
)

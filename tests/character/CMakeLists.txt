surefoot_add_tests(character
    arena.cpp rig.cpp ../scenes/judge/distance.cpp ../scenes/judge/solid.cpp
    ../support/allocations.cpp
    bodies_test.cpp
    checks_test.cpp
    crowd_test.cpp
    determinism_test.cpp
    ground_test.cpp
    locomotion_test.cpp
    move_test.cpp
    params_test.cpp
    placing_test.cpp
    report_test.cpp
    riding_test.cpp
    soak_test.cpp
    surfaces_test.cpp
    view_smoother_test.cpp
)

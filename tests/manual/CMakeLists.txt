include(Blocks.cmake)

surefoot_add_tests(manual
    ../character/rig.cpp
    bodies_test.cpp
    character_test.cpp
    recipes_test.cpp
)
surefoot_use_manual_blocks(test-manual)

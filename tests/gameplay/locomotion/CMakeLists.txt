surefoot_add_tests(locomotion
    ../../character/rig.cpp ../../support/allocations.cpp course.cpp
    camera_boom_test.cpp climbing_test.cpp modes_test.cpp momentum_test.cpp water_test.cpp)

if(TARGET surefoot::io)
    target_sources(test-locomotion PRIVATE soak_test.cpp)
    target_link_libraries(test-locomotion PRIVATE scene-trials)
endif()

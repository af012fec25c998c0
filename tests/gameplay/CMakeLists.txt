surefoot_add_tests(gameplay dents_test.cpp latch_test.cpp projectiles_test.cpp vehicle_test.cpp)

add_subdirectory(locomotion)

if(TARGET surefoot-crash)
    target_sources(test-gameplay PRIVATE story_test.cpp)
    target_link_libraries(test-gameplay PRIVATE surefoot-crash-car)
endif()

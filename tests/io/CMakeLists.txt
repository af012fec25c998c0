if(NOT TARGET surefoot::io)
    return()
endif()

surefoot_add_tests(io level_test.cpp polygon_test.cpp scene_player_test.cpp scene_test.cpp)
target_link_libraries(test-io PRIVATE surefoot::io)

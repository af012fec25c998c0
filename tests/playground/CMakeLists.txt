if(NOT TARGET surefoot-game)
    return()
endif()

surefoot_add_tests(playground scenes_test.cpp session_test.cpp)
target_link_libraries(test-playground PRIVATE surefoot-game)

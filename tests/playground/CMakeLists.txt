if(NOT TARGET surefoot-game)
    return()
endif()

surefoot_add_tests(playground checker_test.cpp online_test.cpp scenes_test.cpp session_test.cpp)
target_link_libraries(test-playground PRIVATE surefoot-game)

if(NOT TARGET surefoot-playground)
    return()
endif()

foreach(case IN ITEMS "stairs:Keys climb the stairs, and the saved replay ends on the same bits"
                      "scenes:Every scene opens in the window, and each has a picture of its own"
                      "level:The window opens a level, and says what is wrong with a bad one"
                      "check:A click on a finding of the level check replays it"
                      "no_display:With no display the playground says so")
    string(REGEX MATCH "^([^:]+):(.*)" _ "${case}")
    add_test(NAME "${CMAKE_MATCH_2}"
             COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/window_test.sh ${CMAKE_MATCH_1}
                     $<TARGET_FILE:surefoot-playground> $<TARGET_FILE:surefoot-cli>)
    set_tests_properties("${CMAKE_MATCH_2}" PROPERTIES LABELS playground SKIP_RETURN_CODE 77
                                                       TIMEOUT 600)
endforeach()

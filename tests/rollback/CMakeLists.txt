surefoot_add_tests(rollback
    ../support/allocations.cpp crowd_test.cpp meetings_test.cpp network_test.cpp origin_test.cpp rewind_test.cpp
    snapshot_test.cpp step_test.cpp)
target_link_libraries(test-rollback PRIVATE fairground)
target_compile_definitions(test-rollback PRIVATE SUREFOOT_SAMPLES="${CMAKE_CURRENT_SOURCE_DIR}/samples")

target_sources(test-rollback PRIVATE bytes_test.cpp depot.cpp)
set_property(SOURCE bytes_test.cpp PROPERTY COMPILE_DEFINITIONS
             SUREFOOT_SAVED_WORLD="${PROJECT_SOURCE_DIR}/tests/fuzz/seeds/world")
set(saves "One process saves a game")
set(loads "Another process goes on from it with the same bits")
foreach(name IN ITEMS ${saves} ${loads})
    add_test(NAME ${name} COMMAND test-rollback ${name})
endforeach()
set_tests_properties(${saves} PROPERTIES LABELS rollback FIXTURES_SETUP saved_game)
set_tests_properties(${loads} PROPERTIES LABELS rollback FIXTURES_REQUIRED saved_game)

if(TARGET surefoot-crowd)
    add_test(NAME "The crowd demo gives one result on any number of threads" COMMAND surefoot-crowd)
    set_tests_properties("The crowd demo gives one result on any number of threads" PROPERTIES
        PASS_REGULAR_EXPRESSION " [1-9][0-9]+ bumps.*The results are the same" LABELS rollback)
    add_test(NAME "The prediction demo ends on the lift, in step" COMMAND surefoot-prediction)
    set_tests_properties("The prediction demo ends on the lift, in step" PROPERTIES LABELS rollback
        PASS_REGULAR_EXPRESSION "[12][0-9][0-9] predictions were confirmed, and 2 corrected.*ends on the lift.*agree to the bit")
endif()

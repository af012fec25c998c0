# Each is built as a game would be: on the public headers, with no test support.
set(games server shooter)
if(TARGET surefoot::io)
    list(APPEND games platformer)
endif()

foreach(game IN LISTS games)
    add_executable(game-${game} ${game}.cpp)
    surefoot_set_options(game-${game})
    target_link_libraries(game-${game} PRIVATE surefoot::surefoot)
    if(TARGET surefoot::io AND NOT game STREQUAL "shooter")
        target_link_libraries(game-${game} PRIVATE surefoot::io)
        target_compile_definitions(game-${game} PRIVATE GAMES_HAVE_IO)
    endif()
    if(NOT (WIN32 AND BUILD_SHARED_LIBS))
        set_target_properties(game-${game} PROPERTIES
                              RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
    endif()
    if(NOT MSVC)
        # They spend their time in the library, and higher levels only slow the build.
        target_compile_options(game-${game} PRIVATE $<$<NOT:$<CONFIG:Debug>>:-O1>)
    endif()
    add_test(NAME "The ${game} written for 1.0 still plays"
             COMMAND game-${game} ${CMAKE_CURRENT_SOURCE_DIR}/saved)
    set_tests_properties("The ${game} written for 1.0 still plays" PROPERTIES LABELS games)
endforeach()

include(Blocks.cmake)

surefoot_add_tests(manual
    ../character/rig.cpp
    bodies_test.cpp
    character_test.cpp
    check_test.cpp
    first_steps_test.cpp
    gameplay_test.cpp
    engines_test.cpp
    moves_test.cpp
    online_test.cpp
    playground_test.cpp
    queries_test.cpp
    rollback_test.cpp
    saving_test.cpp
)

if(TARGET surefoot::io)
    target_sources(test-manual PRIVATE formats_test.cpp)
    target_link_libraries(test-manual PRIVATE surefoot::io)
    set_property(SOURCE formats_test.cpp PROPERTY COMPILE_DEFINITIONS
        SUREFOOT_SAMPLE_LEVEL="${PROJECT_SOURCE_DIR}/tests/io/samples/yard.obj"
        SUREFOOT_SAVED_FOLDER="${PROJECT_SOURCE_DIR}/tests/games/saved")
endif()

surefoot_use_manual_blocks(test-manual)

set(check ${CMAKE_CURRENT_SOURCE_DIR}/CheckPages.cmake)
add_test(NAME "The manual's blocks are all compiled, and its links all lead somewhere"
         COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} -P ${check})
add_test(NAME "The check of the manual finds each kind of fault"
         COMMAND ${CMAKE_COMMAND} -DROOT=${CMAKE_CURRENT_SOURCE_DIR}/faulty -P ${check})
set_tests_properties("The manual's blocks are all compiled, and its links all lead somewhere"
                     "The check of the manual finds each kind of fault" PROPERTIES LABELS manual)
set_tests_properties("The check of the manual finds each kind of fault" PROPERTIES
    PASS_REGULAR_EXPRESSION "no mark.*unused.inc.*gone.md.*#no-such-heading.*leaves out lost.md")

# Each is a target of its own, so that its engine's flags reach no other file.
foreach(source engines_jolt.cpp engines_bullet.cpp)
    string(REGEX MATCH "jolt|bullet" engine ${source})
    if(TARGET surefoot::${engine})
        add_library(manual-${engine} OBJECT ${source})
        surefoot_set_options(manual-${engine})
        target_include_directories(manual-${engine} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/blocks)
        target_link_libraries(manual-${engine} PRIVATE surefoot::${engine} surefoot::${engine}_engine)
        target_link_libraries(test-manual PRIVATE manual-${engine} surefoot::${engine})
        string(TOUPPER ${engine} name)
        set_property(SOURCE engines_test.cpp APPEND PROPERTY COMPILE_DEFINITIONS SUREFOOT_HAS_${name})
    endif()
endforeach()

if(TARGET surefoot::c)
    add_executable(manual-c c_test.c)
    surefoot_set_c_options(manual-c)
    target_include_directories(manual-c PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/blocks)
    target_link_libraries(manual-c PRIVATE surefoot::c)
    add_test(NAME "The manual's C blocks do what it says" COMMAND manual-c)
    set_tests_properties("The manual's C blocks do what it says" PROPERTIES LABELS manual)
endif()

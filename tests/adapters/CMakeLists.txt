if(NOT TARGET surefoot::adapter OR NOT TARGET scene-trials)
    return()
endif()

# Every one of the controller's cases is a test over each engine.
set(folder ${PROJECT_SOURCE_DIR}/tests/scenes)
file(GLOB scenes CONFIGURE_DEPENDS RELATIVE ${folder} ${folder}/cases/*.json)
set(text "#include \"adapters/cases.hpp\"\n#include \"scenes/check_faults.hpp\"\n")
string(APPEND text "using namespace surefoot::test;\n")

surefoot_add_tests(adapters cases.cpp characters_test.cpp level_test.cpp platforms_test.cpp
                   moves_test.cpp sleep_test.cpp engine_host.cpp ../character/people_test.cpp
                   ../character/props_test.cpp ../character/carried_test.cpp
                   ../character/meetings_test.cpp calls_test.cpp ${CMAKE_CURRENT_BINARY_DIR}/cases_test.cpp)
target_link_libraries(test-adapters PRIVATE scene-trials)

foreach(name Jolt Bullet)
    string(TOLOWER ${name} engine)
    string(TOUPPER ${name} macro)
    if(NOT TARGET surefoot::${engine})
        continue()
    endif()
    # A target of its own, so that the engine's flags reach no other file.
    add_library(${engine}-physics OBJECT ${engine}_physics.cpp ${engine}_samples.cpp
                ${engine}_test.cpp)
    surefoot_set_options(${engine}-physics)
    target_include_directories(${engine}-physics PRIVATE ${PROJECT_SOURCE_DIR}/src
                                                         ${PROJECT_SOURCE_DIR}/tests)
    target_link_libraries(${engine}-physics PRIVATE surefoot::${engine} surefoot::${engine}_engine
                                                    Catch2::Catch2)
    target_compile_definitions(${engine}-physics PRIVATE
                               SUREFOOT_CATCH_MAJOR=${Catch2_VERSION_MAJOR})
    if(NOT MSVC)
        target_compile_options(${engine}-physics PRIVATE $<$<NOT:$<CONFIG:Debug>>:-O1>)
    endif()
    target_link_libraries(test-adapters PRIVATE ${engine}-physics surefoot::${engine})
    target_compile_definitions(test-adapters PRIVATE SUREFOOT_HAS_${macro})
    foreach(scene IN LISTS scenes)
        string(APPEND text "TEST_CASE(\"${scene} has its stated outcome over ${name}\") {"
               " check_no_faults(faults_over(EngineName::${engine}, \"${folder}/${scene}\")); }\n")
    endforeach()
endforeach()
file(CONFIGURE OUTPUT cases_test.cpp CONTENT "${text}" @ONLY)

foreach(case IN ITEMS "4.0:left out" "5.1:left out" "5.2:used" "10.0:used")
    string(REGEX MATCH "([0-9]+)\\.([0-9]+):(.*)" _ "${case}")
    set(name "Jolt ${CMAKE_MATCH_1}.${CMAKE_MATCH_2} is ${CMAKE_MATCH_3}")
    add_test(NAME ${name} COMMAND ${CMAKE_COMMAND} -S ${CMAKE_CURRENT_SOURCE_DIR}/jolt_version
             -B jolt-${CMAKE_MATCH_1}.${CMAKE_MATCH_2} -G ${CMAKE_GENERATOR}
             -DMAJOR=${CMAKE_MATCH_1} -DMINOR=${CMAKE_MATCH_2})
    set_tests_properties(${name} PROPERTIES LABELS adapters
                         PASS_REGULAR_EXPRESSION "The engine is ${CMAKE_MATCH_3}")
endforeach()

if(TARGET surefoot::jolt AND CMAKE_NM AND CMAKE_EXECUTABLE_FORMAT STREQUAL "ELF")
    set(name "No arithmetic that the core uses is compiled with Jolt's flags")
    add_test(NAME ${name} COMMAND ${CMAKE_COMMAND} -DNM=${CMAKE_NM}
             "-DOBJECTS=$<TARGET_OBJECTS:surefoot_jolt_objects>"
             -P ${CMAKE_CURRENT_SOURCE_DIR}/jolt_symbols.cmake)
    set_tests_properties(${name} PROPERTIES LABELS adapters)
endif()

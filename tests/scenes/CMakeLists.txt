if(NOT TARGET surefoot::io)
    return()
endif()

# Apart from the test cases, so that it is fully optimised.
add_library(scene-trials STATIC
    judge/body_rules.cpp judge/distance.cpp judge/expectations.cpp judge/obstacles.cpp
    judge/read_expectations.cpp judge/report_rules.cpp judge/rules.cpp judge/solid.cpp judge/trace.cpp
    laws.cpp levels.cpp scene_text.cpp trials.cpp wander.cpp)
surefoot_set_options(scene-trials)
target_include_directories(scene-trials PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(scene-trials PUBLIC surefoot::io PRIVATE surefoot-json)
target_compile_definitions(scene-trials PRIVATE
    SUREFOOT_SCENES_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}"
    SUREFOOT_FAULTS_FOLDER="${PROJECT_BINARY_DIR}/faults")

# Every file in cases/ and bodies/ is a test, and each in cases/ a second one with variations.
file(GLOB scenes CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} cases/*.json bodies/*.json)
set(text "#include \"scenes/check_faults.hpp\"\nusing namespace surefoot::test;\n")
foreach(scene IN LISTS scenes)
    string(APPEND text "TEST_CASE(\"${scene} has its stated outcome\") {"
                       " check_no_faults(faults_of_scene(\"${scene}\")); }\n")
    if(scene MATCHES "^cases/")
        string(APPEND text "TEST_CASE(\"${scene} breaks no rule from other starts and speeds\") {"
                           " check_no_faults(faults_of_variations(\"${scene}\")); }\n")
    endif()
endforeach()
file(CONFIGURE OUTPUT files_test.cpp CONTENT "${text}" @ONLY)

surefoot_add_tests(scenes judge_test.cpp laws_test.cpp walks_test.cpp ${CMAKE_CURRENT_BINARY_DIR}/files_test.cpp)
target_link_libraries(test-scenes PRIVATE scene-trials)

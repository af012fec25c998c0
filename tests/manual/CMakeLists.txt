include(Blocks.cmake)

surefoot_add_tests(manual
    ../character/rig.cpp
    bodies_test.cpp
    character_test.cpp
    playground_test.cpp
    recipes_test.cpp
)

if(TARGET surefoot::io)
    target_sources(test-manual PRIVATE formats_test.cpp)
    target_link_libraries(test-manual PRIVATE surefoot::io)
    set_source_files_properties(formats_test.cpp PROPERTIES COMPILE_DEFINITIONS
        SUREFOOT_SAMPLE_LEVEL="${PROJECT_SOURCE_DIR}/tests/io/samples/yard.obj")
endif()

surefoot_use_manual_blocks(test-manual)

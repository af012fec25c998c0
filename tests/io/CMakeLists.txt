if(NOT TARGET surefoot::io)
    return()
endif()

surefoot_add_tests(io level_test.cpp polygon_test.cpp scene_player_test.cpp scene_test.cpp
                   codes_test.cpp compression_test.cpp exports_test.cpp gltf_test.cpp
                   moves_test.cpp recording_test.cpp save_file_test.cpp start_test.cpp
                   tuning_test.cpp)
target_link_libraries(test-io PRIVATE surefoot::io)
target_compile_definitions(test-io PRIVATE SUREFOOT_DOCS_FOLDER="${PROJECT_SOURCE_DIR}/docs"
                           SUREFOOT_IO_TESTS_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}")

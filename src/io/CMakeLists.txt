add_library(surefoot_io
    json_document.cpp json_value.cpp level.cpp obj.cpp polygon.cpp
    refusal.cpp scene.cpp scene_bodies.cpp scene_player.cpp spelling.cpp stage.cpp text_file.cpp
    gltf.cpp gltf_data.cpp gltf_plain.cpp gltf_scene.cpp
    level_start.cpp recording.cpp save_file.cpp tuning_fields.cpp tuning_read.cpp tuning_write.cpp)
surefoot_publish(surefoot_io io)
surefoot_set_options(surefoot_io)
target_include_directories(surefoot_io PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(surefoot_io PUBLIC surefoot::surefoot)
surefoot_link_privately(surefoot_io surefoot-json surefoot-tinyobjloader surefoot-tinygltf)

# The readers use exceptions inside, whatever the game's own flags say. None gets out.
surefoot_use_exceptions(surefoot_io)

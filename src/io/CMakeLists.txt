add_library(surefoot_io
    refusal.cpp
    files/digits.cpp
    files/json_document.cpp
    files/json_value.cpp
    files/save_file.cpp
    files/spelling.cpp
    files/text_file.cpp
    levels/gltf.cpp
    levels/gltf_compression.cpp
    levels/gltf_data.cpp
    levels/gltf_model.cpp
    levels/gltf_pose.cpp
    levels/gltf_scene.cpp
    levels/level.cpp
    levels/level_start.cpp
    levels/obj.cpp
    levels/polygon.cpp
    scenes/packed_inputs.cpp
    scenes/recording.cpp
    scenes/scene.cpp
    scenes/scene_bodies.cpp
    scenes/scene_player.cpp
    scenes/stage.cpp
    tuning/tuning_fields.cpp
    tuning/tuning_read.cpp
    tuning/tuning_write.cpp
)
surefoot_publish(surefoot_io io)
surefoot_set_options(surefoot_io)
target_include_directories(surefoot_io PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(surefoot_io PUBLIC surefoot::surefoot)
surefoot_link_privately(surefoot_io surefoot-rapidjson surefoot-fastfloat
                        surefoot-draco surefoot-meshoptimizer)

# The readers use exceptions inside, whatever the game's own flags say. None gets out.
surefoot_use_exceptions(surefoot_io)

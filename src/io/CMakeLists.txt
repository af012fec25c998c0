find_package(nlohmann_json CONFIG REQUIRED)
find_package(tinyobjloader CONFIG REQUIRED)
find_package(TinyGLTF CONFIG QUIET)

add_library(surefoot_io
    json_document.cpp json_value.cpp level.cpp obj.cpp polygon.cpp
    refusal.cpp scene.cpp scene_bodies.cpp scene_player.cpp spelling.cpp stage.cpp text_file.cpp
    gltf.cpp gltf_data.cpp gltf_plain.cpp gltf_scene.cpp
    level_start.cpp recording.cpp save_file.cpp tuning_fields.cpp tuning_read.cpp tuning_write.cpp)
add_library(surefoot::io ALIAS surefoot_io)
surefoot_set_options(surefoot_io)
target_include_directories(surefoot_io PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(surefoot_io
    PUBLIC surefoot::surefoot
    PRIVATE $<BUILD_INTERFACE:nlohmann_json::nlohmann_json> tinyobjloader::tinyobjloader)
set_target_properties(surefoot_io PROPERTIES POSITION_INDEPENDENT_CODE ON EXPORT_NAME io)

# Debian builds tinygltf as a library. Elsewhere it is one header, which is compiled here.
if(TARGET TinyGLTF::TinyGLTF)
    target_link_libraries(surefoot_io PRIVATE TinyGLTF::TinyGLTF)
else()
    find_path(SUREFOOT_TINYGLTF_FOLDER tiny_gltf.h REQUIRED)
    file(CONFIGURE OUTPUT tinygltf.cpp CONTENT [[
#define TINYGLTF_IMPLEMENTATION
#define TINYGLTF_NO_INCLUDE_JSON
#include <nlohmann/json.hpp>
#include <tiny_gltf.h>
]] @ONLY)
    target_sources(surefoot_io PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/tinygltf.cpp)
    target_include_directories(surefoot_io SYSTEM PRIVATE ${SUREFOOT_TINYGLTF_FOLDER})
    target_compile_definitions(surefoot_io PRIVATE TINYGLTF_NO_STB_IMAGE TINYGLTF_NO_STB_IMAGE_WRITE)
endif()

# The readers use exceptions inside, whatever the game's own flags say. None gets out.
target_compile_options(surefoot_io PRIVATE $<IF:$<BOOL:${MSVC}>,/EHsc,-fexceptions>)

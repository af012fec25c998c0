# The objects alone, for a program that links the C API in, as WebAssembly does.
add_library(surefoot_c_objects OBJECT
    bodies.cpp
    cameras.cpp
    characters.cpp
    crowds.cpp
    errors.cpp
    handles.cpp
    online.cpp
    presets.cpp
    queries.cpp
    saving.cpp
    shapes.cpp
    worlds.cpp
)
surefoot_set_options(surefoot_c_objects)
if(NOT EMSCRIPTEN)
    # To catch a lack of memory. There it aborts, and catching would slow every call.
    surefoot_use_exceptions(surefoot_c_objects)
endif()
target_include_directories(surefoot_c_objects PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_compile_definitions(surefoot_c_objects PRIVATE SF_EXPORTS)
target_link_libraries(surefoot_c_objects PUBLIC surefoot)
set_target_properties(surefoot_c_objects PROPERTIES POSITION_INDEPENDENT_CODE ON
                      CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)

get_property(can_share GLOBAL PROPERTY TARGET_SUPPORTS_SHARED_LIBS)
if(NOT can_share)
    return()
endif()

add_library(surefoot_c SHARED)
surefoot_publish(surefoot_c c)
surefoot_set_arithmetic(surefoot_c)
target_include_directories(surefoot_c PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
target_sources(surefoot_c PRIVATE $<TARGET_OBJECTS:surefoot_c_objects>)
target_link_libraries(surefoot_c PRIVATE $<BUILD_INTERFACE:surefoot>)
# Its structs grow without a new build of the game, so the major version names the interface. C#
# looks for one name on every system.
set_target_properties(surefoot_c PROPERTIES SOVERSION ${PROJECT_VERSION_MAJOR} DEBUG_POSTFIX ""
                                            WINDOWS_EXPORT_ALL_SYMBOLS OFF)
if(WIN32)
    set_target_properties(surefoot_c PROPERTIES PREFIX "")
    # A game in C or C# has none of MinGW's C++ runtime beside it.
    if(MINGW AND NOT BUILD_SHARED_LIBS)
        target_link_options(surefoot_c PRIVATE -static)
    endif()
elseif(APPLE)
    target_link_options(surefoot_c PRIVATE LINKER:-exported_symbol,_sf_*)
else()
    target_link_options(surefoot_c PRIVATE
                        LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
endif()

find_package(Threads REQUIRED)

# The part that needs no window, so that it is tested everywhere.
add_library(surefoot-game STATIC camera.cpp game.cpp online.cpp)
surefoot_set_options(surefoot-game)
target_sources(surefoot-game PRIVATE checker.cpp)
target_link_libraries(surefoot-game PUBLIC surefoot-scenes Threads::Threads)

set(OpenGL_GL_PREFERENCE GLVND)
find_package(OpenGL QUIET)
find_package(glfw3 3.3 CONFIG QUIET)
find_package(PkgConfig QUIET)
if(PKG_CONFIG_FOUND)
    pkg_check_modules(SUREFOOT_IMGUI QUIET IMPORTED_TARGET imgui stb)
endif()
if(WIN32 OR NOT (TARGET OpenGL::GL AND TARGET glfw AND TARGET PkgConfig::SUREFOOT_IMGUI))
    message(STATUS "surefoot-playground is left out: it needs OpenGL, GLFW 3.3, and pkg-config's "
                   "imgui and stb (Debian: pkg-config libgl-dev libglfw3-dev libimgui-dev libstb-dev)")
    return()
endif()

add_executable(surefoot-playground
    compose.cpp devices.cpp main.cpp online_tab.cpp overlay.cpp renderer.cpp side_panel.cpp
    tuning_tab.cpp window.cpp)
surefoot_set_options(surefoot-playground)
target_sources(surefoot-playground PRIVATE check_tab.cpp)
list(TRANSFORM SUREFOOT_IMGUI_INCLUDE_DIRS APPEND /backends OUTPUT_VARIABLE backends)
target_include_directories(surefoot-playground SYSTEM PRIVATE ${backends})
target_link_libraries(surefoot-playground PRIVATE
    surefoot-game PkgConfig::SUREFOOT_IMGUI glfw OpenGL::GL surefoot-cli11 ${CMAKE_DL_LIBS})
add_dependencies(surefoot-programs surefoot-playground)

# A frame's time goes on the graphics card, and higher levels only slow the build.
target_compile_options(surefoot-playground PRIVATE $<$<NOT:$<CONFIG:Debug>>:-O1>)
set_source_files_properties(main.cpp PROPERTIES COMPILE_OPTIONS -O0)

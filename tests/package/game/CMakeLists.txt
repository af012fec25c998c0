# A game, as routes.sh builds it outside the checkout, with a copy of demos/hello in hello/.
#
#   SUREFOOT_FOLDER, SUREFOOT_URL  take Surefoot from there; with neither, it is an installed one
#   COMPONENTS                     to ask of an installed Surefoot
#   OWN_GLM, OWN_GLM_FOLDER        make a GLM target "before" or "after" Surefoot
#   WITHOUT_SUREFOOT               leave it out, to show what it adds
cmake_minimum_required(VERSION 3.22)
project(game LANGUAGES CXX)
enable_testing()

macro(make_own_glm)
    add_library(glm INTERFACE)
    add_library(glm::glm ALIAS glm)
    target_include_directories(glm SYSTEM INTERFACE ${OWN_GLM_FOLDER})
    target_compile_definitions(glm INTERFACE GAME_GLM GLM_FORCE_DEPTH_ZERO_TO_ONE
                                             GLM_FORCE_LEFT_HANDED GLM_FORCE_INTRINSICS)
endmacro()

if(OWN_GLM STREQUAL "before")
    make_own_glm()
endif()
if(SUREFOOT_FOLDER)
    add_subdirectory(${SUREFOOT_FOLDER} surefoot)
elseif(SUREFOOT_URL)
    include(FetchContent)
    FetchContent_Declare(surefoot GIT_REPOSITORY ${SUREFOOT_URL} GIT_TAG v1.0.0)
    FetchContent_MakeAvailable(surefoot)
elseif(NOT WITHOUT_SUREFOOT)
    find_package(surefoot 1.0 REQUIRED ${COMPONENTS})
endif()
if(OWN_GLM STREQUAL "after")
    make_own_glm()
endif()
if(WITHOUT_SUREFOOT)
    add_executable(probe probe.cpp)
    target_compile_features(probe PRIVATE cxx_std_20)
    return()
endif()

add_subdirectory(hello)

add_executable(probe probe.cpp)
target_link_libraries(probe PRIVATE surefoot::surefoot)
if(TARGET surefoot::io)
    target_sources(probe PRIVATE probe_io.cpp)
    target_compile_definitions(probe PRIVATE PROBE_IO)
    target_link_libraries(probe PRIVATE surefoot::io)
endif()

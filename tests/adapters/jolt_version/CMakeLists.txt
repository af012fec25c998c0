# A game with a target for Jolt MAJOR.MINOR, which has nothing but its version.
cmake_minimum_required(VERSION 3.22)
project(game LANGUAGES NONE)

file(WRITE ${PROJECT_BINARY_DIR}/Jolt/Core/Core.h
     "#define JPH_VERSION_MAJOR ${MAJOR}\n#define JPH_VERSION_MINOR ${MINOR}\n")
add_library(Jolt INTERFACE)
target_include_directories(Jolt INTERFACE $<BUILD_INTERFACE:${PROJECT_BINARY_DIR}>
                                          $<INSTALL_INTERFACE:include>)

include(../../../cmake/Engines.cmake)
surefoot_find_jolt()
if(TARGET surefoot::jolt_engine)
    message(STATUS "The engine is used")
else()
    message(STATUS "The engine is left out")
endif()

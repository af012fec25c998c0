# Copy this folder to start a game. Inside Surefoot's own build the target is already there.
cmake_minimum_required(VERSION 3.22)
project(hello LANGUAGES CXX)

if(NOT TARGET surefoot::surefoot)
    find_package(surefoot 1.0 REQUIRED)
endif()

add_executable(surefoot-hello main.cpp)
target_link_libraries(surefoot-hello PRIVATE surefoot::surefoot)

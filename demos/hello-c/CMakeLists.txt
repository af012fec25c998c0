# Copy this folder to start a game in C. Inside Surefoot's own build the target is already there.
cmake_minimum_required(VERSION 3.22)
project(hello-c LANGUAGES C)

if(NOT TARGET surefoot::c)
    find_package(surefoot 1.1 REQUIRED COMPONENTS c)
endif()

add_executable(surefoot-hello-c main.c)
target_link_libraries(surefoot-hello-c PRIVATE surefoot::c)

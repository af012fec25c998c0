# It needs only the core library, so it is also a project of its own: `./dev bits` builds it with
# each compiler.
if(CMAKE_SOURCE_DIR STREQUAL CMAKE_CURRENT_SOURCE_DIR)
    cmake_minimum_required(VERSION 3.22)
    project(same_bits LANGUAGES C CXX)
    set(CMAKE_PROJECT_surefoot_INCLUDE ${CMAKE_CURRENT_SOURCE_DIR}/../../cmake/Precompile.cmake)
    add_subdirectory(../.. surefoot)
endif()
find_package(Threads REQUIRED)

add_library(fairground STATIC fairground.cpp)
surefoot_set_options(fairground)
target_include_directories(fairground PUBLIC .. ../../src ../../demos)
target_link_libraries(fairground PUBLIC surefoot::surefoot Threads::Threads)

add_executable(same-bits main.cpp)
surefoot_set_options(same-bits)
target_link_libraries(same-bits PRIVATE fairground)
set_target_properties(same-bits PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR}/tests/bin)

# A path that the processor lacks falls back to its widest.
foreach(path scalar sse2 widest)
    add_test(NAME "The recorded hashes hold on the ${path} vector path"
             COMMAND same-bits ${CMAKE_CURRENT_SOURCE_DIR}/hashes.txt)
    set_tests_properties("The recorded hashes hold on the ${path} vector path" PROPERTIES
                         ENVIRONMENT SUREFOOT_VECTOR_PATH=${path} LABELS same_bits)
endforeach()

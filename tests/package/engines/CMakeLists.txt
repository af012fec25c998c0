# A game with an engine of its own, which runs the manual's code. ENGINE is jolt or bullet, MANUAL
# is tests/manual, and BLOCKS is where a build put the manual's blocks.
cmake_minimum_required(VERSION 3.22)
project(game LANGUAGES CXX)

find_package(surefoot 1.0 REQUIRED COMPONENTS ${ENGINE})

add_library(level STATIC ${MANUAL}/engines_${ENGINE}.cpp)
target_include_directories(level PRIVATE ${BLOCKS})
target_link_libraries(level PUBLIC surefoot::${ENGINE})
if(ENGINE STREQUAL "jolt")
    find_package(Jolt CONFIG REQUIRED)
    target_link_libraries(level PRIVATE Jolt::Jolt)
    target_compile_options(level PRIVATE -fno-rtti)
else()
    find_package(Bullet REQUIRED)
    target_include_directories(level PRIVATE ${BULLET_INCLUDE_DIRS})
    target_link_libraries(level PRIVATE ${BULLET_LIBRARIES})
endif()

file(CONFIGURE OUTPUT main.cpp @ONLY CONTENT [[
#include <surefoot/@ENGINE@.hpp>
std::optional<surefoot::Vec3> feet_in_manuals_@ENGINE@();
int main() { return std::abs(feet_in_manuals_@ENGINE@().value().x - 3) < 0.01F ? 0 : 1; }
]])
add_executable(game ${CMAKE_CURRENT_BINARY_DIR}/main.cpp)
target_link_libraries(game PRIVATE level)

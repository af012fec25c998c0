# The C API as one WebAssembly module. It is a project of its own, for Emscripten's toolchain:
# `./dev web` builds it.
cmake_minimum_required(VERSION 3.22)
project(surefoot_web LANGUAGES C CXX)
cmake_path(SET root NORMALIZE ${CMAKE_CURRENT_SOURCE_DIR}/../../..)

# A page downloads all of it, so it is built for size, but for what runs on every tick.
set(CMAKE_BUILD_TYPE MinSizeRel)
add_compile_options(-Oz -flto -msimd128 -msse2 -fno-exceptions -fno-rtti
                    $<$<COMPILE_LANGUAGE:CXX>:-include${CMAKE_CURRENT_SOURCE_DIR}/small_sorts.hpp>)
set(CMAKE_REQUIRED_FLAGS "-msimd128 -msse2")

set(SUREFOOT_BUILD_C ON)
set(CMAKE_PROJECT_surefoot_INCLUDE ${root}/cmake/Precompile.cmake)
add_subdirectory(${root} surefoot)
set_target_properties(surefoot surefoot_c_objects PROPERTIES POSITION_INDEPENDENT_CODE OFF)
target_precompile_headers(surefoot_c_objects PRIVATE ${root}/src/bindings/c/call.hpp)

get_target_property(brisk surefoot SOURCES)
set(fast ${brisk})
list(FILTER fast INCLUDE REGEX "/(controller|kernels_baseline|contact_solve)\\.cpp$")
list(FILTER brisk INCLUDE REGEX
     "/src/(geometry|collision|dynamics/solver)/|/world/(characters|commit)")
set_source_files_properties(${brisk} ${root}/src/bindings/c/characters.cpp
                            TARGET_DIRECTORY surefoot surefoot_c_objects
                            PROPERTIES COMPILE_OPTIONS -Os)
set_source_files_properties(${fast} TARGET_DIRECTORY surefoot PROPERTIES COMPILE_OPTIONS -O2
                            SKIP_PRECOMPILE_HEADERS ON)

# With none of Emscripten's JavaScript. Linking at -O1 leaves out Binaryen, which conda-forge has in
# a version that Emscripten cannot drive. ASSERTIONS picks the C library that it has ready built.
function(surefoot_link_module target)
    set_target_properties(${target} PROPERTIES SUFFIX .wasm
                                               RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR})
    target_link_options(${target} PRIVATE -O1 -sSTANDALONE_WASM -sFILESYSTEM=0 -sASSERTIONS=1
                        -sSTACK_OVERFLOW_CHECK=0 -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB
                        -Wl,--stack-first,--lto-O2)
endfunction()

set(header ${root}/include/surefoot/surefoot.h)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${header})
file(READ ${header} text)
string(REGEX MATCHALL " sf_[a-z_]+\\(" exports "${text}")
list(TRANSFORM exports REPLACE " (.+)\\(" "_\\1")
list(JOIN exports , exports)

add_executable(surefoot-module $<TARGET_OBJECTS:surefoot_c_objects>)
target_link_libraries(surefoot-module PRIVATE surefoot)
surefoot_link_module(surefoot-module)
target_link_options(surefoot-module PRIVATE --no-entry
                    -sEXPORTED_FUNCTIONS=_malloc,_free,_memcpy,${exports})
# Binaryen tidies up what LLVM leaves. With its own inlining, the result would compress worse.
add_custom_command(TARGET surefoot-module POST_BUILD
                   COMMAND wasm-opt -Os -fimfs=0 -ocimfs=0 --detect-features --strip-debug
                           surefoot-module.wasm -o surefoot.wasm)

add_subdirectory(${root}/tests/same_bits same_bits EXCLUDE_FROM_ALL)
surefoot_link_module(same-bits)

# The package carries the licences of what is compiled into it. Last, as GLM is chosen late.
function(surefoot_copy_licences)
    include(FetchContent)
    foreach(name ccd glm xsimd)
        FetchContent_GetProperties(surefoot_${name} SOURCE_DIR ${name})
        file(GLOB licences LIST_DIRECTORIES false ${${name}}/*LICENSE* ${${name}}/copying.txt)
        file(COPY ${licences} DESTINATION licences/${name})
    endforeach()
    file(COPY ${EMSCRIPTEN_ROOT_PATH}/LICENSE DESTINATION licences/emscripten)
endfunction()
cmake_language(DEFER CALL surefoot_copy_licences)

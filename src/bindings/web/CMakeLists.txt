# The C API as one WebAssembly module. It is a project of its own, for Emscripten's toolchain:
# `./dev web` builds it.
cmake_minimum_required(VERSION 3.22)
project(surefoot_web LANGUAGES C CXX)
cmake_path(SET root NORMALIZE ${CMAKE_CURRENT_SOURCE_DIR}/../../..)

# A page downloads all of it, so it is built for size, but for what runs on every tick.
set(CMAKE_BUILD_TYPE MinSizeRel)

# What gains from vectors is written for them. LLVM's own attempts widen the load of one float to
# four, which stalls after a store. Each -O turns them on again, so these options follow it.
set(as_written -fno-vectorize -fno-slp-vectorize)
add_compile_options(-Oz ${as_written} -mllvm=-disable-vector-combine -flto -msimd128 -msse2
                    -fno-exceptions -fno-rtti)
foreach(header quick_lanes small_sorts)
    set(option -include${CMAKE_CURRENT_SOURCE_DIR}/${header}.hpp)
    add_compile_options($<$<COMPILE_LANGUAGE:CXX>:${option}>)
endforeach()
set(CMAKE_REQUIRED_FLAGS "-msimd128 -msse2")

set(SUREFOOT_BUILD_C ON)
set(SUREFOOT_FETCH always)
set(CMAKE_PROJECT_surefoot_INCLUDE ${root}/cmake/Precompile.cmake)
add_subdirectory(${root} surefoot)
set_target_properties(surefoot surefoot_c_objects PROPERTIES POSITION_INDEPENDENT_CODE OFF)
target_precompile_headers(surefoot_c_objects PRIVATE ${root}/src/bindings/c/call.hpp)

get_target_property(brisk surefoot SOURCES)
set(fast ${brisk})
list(FILTER fast INCLUDE REGEX
     "/(controller|kernels_baseline|half_spaces|gather|cutter|contact_solve)\\.cpp$")
list(FILTER brisk INCLUDE REGEX
     "/src/(geometry|collision|dynamics/solver)/|/world/(characters|commit)")
set_source_files_properties(${brisk} TARGET_DIRECTORY surefoot
                            PROPERTIES COMPILE_OPTIONS "-Os;${as_written}")
set_source_files_properties(${fast} ${root}/src/bindings/c/characters.cpp
                            TARGET_DIRECTORY surefoot surefoot_c_objects
                            PROPERTIES SKIP_PRECOMPILE_HEADERS ON
                                       COMPILE_OPTIONS "-O2;${as_written}")

# An engine unrolls loops and chooses what to keep in registers by itself, so these only add bytes.
set(passes_off -vectorize-loops=false -vectorize-slp=false -disable-vector-combine -disable-lsr
               -unroll-runtime=false -disable-machine-licm -enable-pre=false -enable-load-pre=false)
list(TRANSFORM passes_off PREPEND -Wl,-mllvm,)

# With none of Emscripten's JavaScript. Linking at -O1 leaves out Binaryen, which conda-forge has in
# a version that Emscripten cannot drive. ASSERTIONS picks the C library that it has ready built.
# The constants follow the stack, and an address under a megabyte is a byte shorter.
function(surefoot_link_module target)
    set_target_properties(${target} PROPERTIES SUFFIX .wasm
                                               RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR})
    target_link_options(${target} PRIVATE -O1 -sSTANDALONE_WASM -sFILESYSTEM=0 -sASSERTIONS=1
                        -sSTACK_OVERFLOW_CHECK=0 -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=960KB
                        -sMALLOC=emmalloc -Wl,--stack-first,--lto-O2 ${passes_off})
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
target_link_options(surefoot-module PRIVATE --no-entry --profiling-funcs
                    -sEXPORTED_FUNCTIONS=_malloc,_free,_memcpy,${exports})
# Binaryen tidies up what LLVM leaves, and puts functions that are alike side by side. With its own
# inlining, the result would compress worse. The lowest addresses are the far end of the stack.
# Engines ignore hints of alignment, which compress best when all are the same.
set(tidy wasm-opt --detect-features --low-memory-unused --zero-filled-memory -fimfs=0 -ocimfs=0)
add_custom_command(TARGET surefoot-module POST_BUILD
                   COMMAND ${tidy} -Os --reorder-functions-by-name --strip-debug
                           surefoot-module.wasm -o surefoot.wasm
                   COMMAND ${tidy} -O3 -s 1 -aimfs=0 --dealign surefoot.wasm -o surefoot.wasm)

add_subdirectory(${root}/tests/same_bits same_bits EXCLUDE_FROM_ALL)
surefoot_link_module(same-bits)

# The package carries the licences of what is compiled into it. Last, as GLM is chosen late.
function(surefoot_copy_licences)
    include(FetchContent)
    foreach(name ccd glm xsimd)
        FetchContent_GetProperties(surefoot_${name} SOURCE_DIR source)
        file(GLOB licences LIST_DIRECTORIES false ${source}/*LICENSE* ${source}/copying.txt)
        if(NOT source OR NOT licences)
            message(FATAL_ERROR "The sources of ${name} in \"${source}\" have no licence")
        endif()
        file(COPY ${licences} DESTINATION licences/${name})
    endforeach()
    file(COPY ${EMSCRIPTEN_ROOT_PATH}/LICENSE DESTINATION licences/emscripten)
    file(COPY ${EMSCRIPTEN_ROOT_PATH}/system/lib/libc/musl/COPYRIGHT DESTINATION licences/musl)
endfunction()
cmake_language(DEFER CALL surefoot_copy_licences)

# One file for each instruction set that the target may have. kernels.cpp picks among them.
target_sources(surefoot PRIVATE kernels.cpp kernels_scalar.cpp)

include(CheckCXXSourceCompiles)
function(surefoot_target_is result condition)
    check_cxx_source_compiles("#if !(${condition})\n#error\n#endif\nint main() {}" ${result})
endfunction()
# A universal build for macOS passes only what holds for both of its processors.
set(x86_64 "defined(__x86_64__) || (defined(_M_X64) && !defined(_M_ARM64EC))")
surefoot_target_is(SUREFOOT_TARGET_IS_X86_64 "${x86_64}")
set(wasm_simd "(defined(__wasm__) && defined(__SSE2__))")
surefoot_target_is(SUREFOOT_TARGET_HAS_VECTORS "${x86_64} || defined(__aarch64__) || ${wasm_simd}")

set(with_avx2 ${SUREFOOT_TARGET_IS_X86_64})
set(avx2_configuration 1)
if(MSVC)
    # Unoptimised, the file would share its inline functions with code for any processor.
    set(avx2_configuration $<CONFIG:Release,RelWithDebInfo,MinSizeRel>)
    set(avx2_options /arch:AVX2)
else()
    # Optimised and without the standard library's asserts in every build, so that no inline
    # function is left for the linker to share.
    set(avx2_options -mavx2 -O3 -U_GLIBCXX_ASSERTIONS)
endif()
if(with_avx2 AND WIN32 AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # There g++ aligns the stack to 16 bytes, and still stores to it as if it were 32.
    include(CheckCXXCompilerFlag)
    check_cxx_compiler_flag(-Wa,-muse-unaligned-vector-move SUREFOOT_HAS_UNALIGNED_MOVES)
    set(with_avx2 ${SUREFOOT_HAS_UNALIGNED_MOVES})
    list(APPEND avx2_options -Wa,-muse-unaligned-vector-move)
endif()

if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND SUREFOOT_TARGET_IS_X86_64)
    # Interleaves the long chains of a triangle's three edges, which g++ does not by itself on x86.
    list(APPEND avx2_options -fschedule-insns -fsched-pressure)
endif()

set(paths)
if(SUREFOOT_TARGET_HAS_VECTORS)
    target_sources(surefoot PRIVATE kernels_baseline.cpp)
    list(APPEND paths SUREFOOT_WITH_BASELINE)
endif()
if(with_avx2)
    target_sources(surefoot PRIVATE
                   $<${avx2_configuration}:${CMAKE_CURRENT_SOURCE_DIR}/kernels_avx2.cpp>)
    list(APPEND paths $<${avx2_configuration}:SUREFOOT_WITH_AVX2>)
    set_source_files_properties(kernels_avx2.cpp TARGET_DIRECTORY surefoot
                                PROPERTIES COMPILE_OPTIONS "${avx2_options}"
                                           SKIP_PRECOMPILE_HEADERS ON)
endif()
set_source_files_properties(kernels.cpp TARGET_DIRECTORY surefoot
                            PROPERTIES COMPILE_DEFINITIONS "${paths}")

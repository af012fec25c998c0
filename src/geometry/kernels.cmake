# One file for each instruction set that the target may have. kernels.cpp picks among them.
target_sources(surefoot PRIVATE kernels.cpp kernels_scalar.cpp)

include(CheckCXXSourceCompiles)
function(surefoot_target_is result condition)
    check_cxx_source_compiles("#if !(${condition})\n#error\n#endif\nint main() {}" ${result})
endfunction()
surefoot_target_is(SUREFOOT_TARGET_IS_X86_64 "defined(__x86_64__) || defined(_M_X64)")
surefoot_target_is(SUREFOOT_TARGET_IS_ARM64 "defined(__aarch64__)")

set(paths)
if(SUREFOOT_TARGET_IS_X86_64 OR SUREFOOT_TARGET_IS_ARM64)
    target_sources(surefoot PRIVATE kernels_baseline.cpp)
    list(APPEND paths SUREFOOT_WITH_BASELINE)
endif()
if(SUREFOOT_TARGET_IS_X86_64)
    target_sources(surefoot PRIVATE kernels_avx2.cpp)
    list(APPEND paths SUREFOOT_WITH_AVX2)
    if(MSVC)
        set(avx2_options /arch:AVX2)
    else()
        # Optimised in every build, so that no inline function is left for the linker to share.
        set(avx2_options -mavx2 -O3)
    endif()
    set_source_files_properties(kernels_avx2.cpp TARGET_DIRECTORY surefoot
                                PROPERTIES COMPILE_OPTIONS "${avx2_options}")
endif()
set_source_files_properties(kernels.cpp TARGET_DIRECTORY surefoot
                            PROPERTIES COMPILE_DEFINITIONS "${paths}")

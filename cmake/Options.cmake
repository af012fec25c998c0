# Compiler options for Surefoot's own targets. All are private: a game inherits none.

# Arithmetic that gives the same bits everywhere, whatever the flags that come before these.
function(surefoot_set_arithmetic target)
    if(MSVC)
        target_compile_options(${target} PRIVATE /fp:precise
                               $<$<CXX_COMPILER_ID:Clang>:/clang:-ffp-contract=off>)
    else()
        target_compile_options(${target} PRIVATE -fno-fast-math -ffp-contract=off -fno-math-errno)
        # Linking with -ffast-math would make the whole process flush tiny numbers to zero.
        target_link_options(${target} PRIVATE -fno-fast-math)
    endif()
endfunction()

function(surefoot_silence target)
    target_compile_options(${target} PRIVATE $<IF:$<BOOL:${MSVC}>,/w,-w>)
endfunction()

function(surefoot_use_exceptions target)
    target_compile_options(${target} PRIVATE $<IF:$<BOOL:${MSVC}>,/EHsc,-fexceptions>)
endfunction()

function(surefoot_set_warnings target)
    if(NOT surefoot_IS_TOP_LEVEL AND NOT SUREFOOT_WARNINGS_AS_ERRORS)
        # A game's choice of warnings, and its -Werror, are meant for its own code.
        surefoot_silence(${target})
    elseif(MSVC)
        target_compile_options(${target} PRIVATE /W4 $<$<BOOL:${SUREFOOT_WARNINGS_AS_ERRORS}>:/WX>)
    else()
        target_compile_options(${target} PRIVATE
            -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wsign-conversion -Wold-style-cast
            -Woverloaded-virtual -Wnon-virtual-dtor
            $<$<BOOL:${SUREFOOT_WARNINGS_AS_ERRORS}>:-Werror>)
    endif()
endfunction()

# Standard C++20, with exact arithmetic and strict warnings.
function(surefoot_set_options target)
    target_compile_features(${target} PUBLIC cxx_std_20)
    set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF UNITY_BUILD OFF)
    # Forced inline, so that the linker cannot swap in a game's fast-math copy of a GLM function.
    target_compile_definitions(${target} PRIVATE GLM_FORCE_INLINE)
    surefoot_set_arithmetic(${target})
    surefoot_set_warnings(${target})
    if(WIN32)
        target_compile_definitions(${target} PRIVATE NOMINMAX _CRT_SECURE_NO_WARNINGS)
    endif()
    if(MSVC)
        target_compile_options(${target} PRIVATE /bigobj /utf-8)
    endif()
    if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND target STREQUAL "surefoot")
        # g++ 12's straight-line vectoriser drops the rounding from double to float and back.
        target_compile_options(${target} PRIVATE -fno-tree-slp-vectorize)
    endif()
    if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
        # g++ 12 gives this warning for a plain `"text" + std::string`.
        target_compile_options(${target} PRIVATE -Wno-restrict)
    endif()
endfunction()

# Standard C99, for the demo and the test that use the C library.
function(surefoot_set_c_options target)
    set_target_properties(${target} PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF)
    if(MSVC)
        target_compile_definitions(${target} PRIVATE _CRT_SECURE_NO_WARNINGS)
    else()
        target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wshadow -Wconversion
                               $<$<BOOL:${SUREFOOT_WARNINGS_AS_ERRORS}>:-Werror>)
    endif()
    if(CMAKE_CXX_FLAGS MATCHES "-fsanitize")
        # The C++ compiler brings the sanitizers' libraries.
        set_target_properties(${target} PROPERTIES LINKER_LANGUAGE CXX)
    endif()
endfunction()

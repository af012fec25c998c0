# Compiler options for Surefoot's own targets. All are private: a game inherits none.

# Standard C++20, strict warnings, and arithmetic that gives the same bits everywhere.
function(surefoot_set_options target)
    target_compile_features(${target} PUBLIC cxx_std_20)
    set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF)
    # Forced inline, so that the linker cannot swap in a game's fast-math copy of a GLM function.
    target_compile_definitions(${target} PRIVATE GLM_FORCE_INLINE)
    if(MSVC)
        target_compile_options(${target} PRIVATE /W4 /fp:precise
                               $<$<BOOL:${SUREFOOT_WARNINGS_AS_ERRORS}>:/WX>)
    else()
        target_compile_options(${target} PRIVATE
            -fno-fast-math -ffp-contract=off -fno-math-errno
            -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wsign-conversion -Wold-style-cast
            -Woverloaded-virtual -Wnon-virtual-dtor
            $<$<BOOL:${SUREFOOT_WARNINGS_AS_ERRORS}>:-Werror>)
    endif()
    if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND target STREQUAL surefoot)
        # g++ 12's straight-line vectoriser drops the rounding from double to float and back.
        target_compile_options(${target} PRIVATE -fno-tree-slp-vectorize)
    endif()
    if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
        # g++ 12 gives this warning for a plain `"text" + std::string`.
        target_compile_options(${target} PRIVATE -Wno-restrict)
    endif()
endfunction()

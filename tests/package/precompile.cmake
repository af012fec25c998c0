# -DCMAKE_PROJECT_surefoot_INCLUDE=THIS_FILE halves the time of a build that is made only once, by
# precompiling the headers that every file reads. clang-tidy cannot read such a build.

function(surefoot_precompile_in folder)
    get_directory_property(targets DIRECTORY ${folder} BUILDSYSTEM_TARGETS)
    foreach(target IN LISTS targets)
        get_target_property(type ${target} TYPE)
        if(target MATCHES "^surefoot(_io|-scenes)?$")
            target_precompile_headers(${target} PRIVATE <surefoot/surefoot.hpp> <algorithm> <cmath>)
        elseif(target STREQUAL "test-geometry")
            target_precompile_headers(${target} PRIVATE <support/catch.hpp> <surefoot/surefoot.hpp>
                                                        <filesystem> <fstream> <random>)
        elseif(target MATCHES "^test-" AND type STREQUAL "EXECUTABLE")
            target_precompile_headers(${target} REUSE_FROM test-geometry)
        endif()
    endforeach()
    get_directory_property(folders DIRECTORY ${folder} SUBDIRECTORIES)
    foreach(inner IN LISTS folders)
        surefoot_precompile_in(${inner})
    endforeach()
endfunction()

function(surefoot_precompile)
    surefoot_precompile_in(${PROJECT_SOURCE_DIR})
    set_source_files_properties(${PROJECT_SOURCE_DIR}/src/geometry/kernels_avx2.cpp
                                TARGET_DIRECTORY surefoot PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
endfunction()

cmake_language(DEFER CALL surefoot_precompile)

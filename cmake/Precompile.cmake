# -DCMAKE_PROJECT_surefoot_INCLUDE=THIS_FILE halves the time of a build, by precompiling the headers
# that every file reads. The presets use it. clang-tidy cannot read such a build.

# A source with options of its own cannot use what was compiled without them.
function(surefoot_leave_out_odd_sources target)
    get_target_property(folder ${target} SOURCE_DIR)
    get_target_property(sources ${target} SOURCES)
    foreach(source IN LISTS sources)
        cmake_path(ABSOLUTE_PATH source BASE_DIRECTORY ${folder})
        get_source_file_property(options ${source} TARGET_DIRECTORY ${target} COMPILE_OPTIONS)
        if(options)
            set_source_files_properties(${source} TARGET_DIRECTORY ${target}
                                        PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
        endif()
    endforeach()
endfunction()

function(surefoot_precompile_in folder)
    set(common <surefoot/surefoot.hpp> <algorithm> <cmath>)
    set(with_files ${common} <filesystem> <fstream> <map> <random>)
    get_directory_property(targets DIRECTORY ${folder} BUILDSYSTEM_TARGETS)
    foreach(target IN LISTS targets)
        get_target_property(type ${target} TYPE)
        if(target MATCHES "^surefoot(_io|-bench|-cli)$" AND warns_of_strings)
            continue()
        elseif(target MATCHES "^(surefoot|sandbox|surefoot-scenes)$")
            target_precompile_headers(${target} PRIVATE ${common})
        elseif(target MATCHES "^(surefoot_io|surefoot-(bench|cli|playground)|scene-trials)$")
            target_precompile_headers(${target} PRIVATE ${with_files})
        elseif(target STREQUAL "test-geometry")
            target_precompile_headers(${target} PRIVATE <support/catch.hpp> ${with_files})
        elseif(target MATCHES "^test-" AND type STREQUAL "EXECUTABLE")
            target_precompile_headers(${target} REUSE_FROM test-geometry)
        else()
            continue()
        endif()
        if(target MATCHES "^(test-|scene-trials$)" AND warns_of_strings)
            target_compile_options(${target} PRIVATE -Wno-array-bounds -Wno-stringop-overread
                                                     -Wno-stringop-overflow)
        endif()
        surefoot_leave_out_odd_sources(${target})
    endforeach()
    get_directory_property(folders DIRECTORY ${folder} SUBDIRECTORIES)
    foreach(inner IN LISTS folders)
        surefoot_precompile_in(${inner})
    endforeach()
endfunction()

function(surefoot_precompile)
    # Optimising g++ forgets a precompiled header's pragmas, and so warns of sound std::string code.
    # Programs that are full of strings do without the header, and tests without those warnings.
    set(warns_of_strings OFF)
    if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND NOT CMAKE_BUILD_TYPE STREQUAL "Debug")
        set(warns_of_strings ON)
    endif()
    surefoot_precompile_in(${PROJECT_SOURCE_DIR})
endfunction()

cmake_language(DEFER CALL surefoot_precompile)

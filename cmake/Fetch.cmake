# Downloads a dependency's sources at its pinned version. Its own CMake files are never run, so it
# adds no target, option or install rule to a game's build.

# surefoot_pin(NAME ARCHIVE SHA256), where ARCHIVE is a path on GitHub.
function(surefoot_pin name archive hash)
    set_property(GLOBAL PROPERTY surefoot_pin_${name}
                 URL https://github.com/${archive}.tar.gz URL_HASH SHA256=${hash})
endfunction()

surefoot_pin(glm g-truc/glm/archive/refs/tags/1.0.1
             9f3174561fd26904b23f0db5e560971cbf9b3cbda0b280f04d5c379d03bf234c)
surefoot_pin(xsimd xtensor-stack/xsimd/archive/14.2.0
             21e841ab684b05331e81e7f782431753a029ef7b7d9d6d3ddab837e7782a40ee)
surefoot_pin(ccd danfis/libccd/archive/v2.1
             542b6c47f522d581fbf39e51df32c7d1256ac0c626e7c2b41f1040d4b9d50d1e)
surefoot_pin(json nlohmann/json/archive/v3.12.0
             4b92eb0c06d10683f7447ce9406cb97cd4b453be18d7279320f7b2f025c10187)
surefoot_pin(rapidjson Tencent/rapidjson/archive/v1.1.0
             bf7ced29704a1e696fbccf2a2b4ea068e7774fa37f6d7dd4039d0787f8bed98e)
surefoot_pin(fastfloat fastfloat/fast_float/archive/refs/tags/v8.0.2
             e14a33089712b681d74d94e2a11362643bd7d769ae8f7e7caefe955f57f7eacd)
surefoot_pin(draco google/draco/archive/refs/tags/1.5.7
             bf6b105b79223eab2b86795363dfe5e5356050006a96521477973aba8f036fe1)
surefoot_pin(meshoptimizer zeux/meshoptimizer/archive/refs/tags/v0.18
             f5bc07d7322e6292fe0afce03462b5c394d111386236f926fdc44d2aff3b854b)
surefoot_pin(cli11 CLIUtils/CLI11/archive/v2.6.2
             c6ea6b2e5608b3ea8617999bd5f47420c71b2ebdb8dc4767c1034d1da5785711)
surefoot_pin(catch2 catchorg/Catch2/archive/refs/tags/v2.13.10
             d54a712b7b1d7708bc7a819a8e6e47b2fde9536f487b89ccbca295072a7d9943)

# find_package, unless everything is to be fetched.
macro(surefoot_look_for package)
    if(NOT SUREFOOT_FETCH STREQUAL "always")
        find_package(${package} CONFIG QUIET)
    endif()
endmacro()

# Sets `source` to the folder of NAME's sources. WANTED is what an installed copy would have to be.
function(surefoot_fetch name wanted)
    if(SUREFOOT_FETCH STREQUAL "never")
        message(FATAL_ERROR "Surefoot needs ${wanted}. Install it, add its prefix to "
                            "CMAKE_PREFIX_PATH, or set SUREFOOT_FETCH to missing to download it.")
    endif()
    string(TOUPPER FETCHCONTENT_SOURCE_DIR_SUREFOOT_${name} override)
    if(NOT ${override})
        message(STATUS "Surefoot fetches ${name}. With no network, install ${wanted}, or set "
                       "${override} to a copy of its sources.")
    endif()

    # Under a name of our own, which leaves a game free to fetch another version for itself.
    include(FetchContent)
    get_property(pin GLOBAL PROPERTY surefoot_pin_${name})
    FetchContent_Declare(surefoot_${name} ${pin} SOURCE_SUBDIR no-such-folder)
    FetchContent_MakeAvailable(surefoot_${name})
    FetchContent_GetProperties(surefoot_${name} SOURCE_DIR source)
    set(source ${source} PARENT_SCOPE)

    if(SUREFOOT_INSTALL AND NOT name STREQUAL "catch2")
        file(GLOB licences LIST_DIRECTORIES false ${source}/*LICENSE* ${source}/copying.txt
             ${source}/license.txt)
        install(FILES ${licences} DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/surefoot/licences/${name})
    endif()
endfunction()

# Compiles a dependency's SOURCES into every target that links DEPENDENCY, so that an installed
# Surefoot needs no second library.
function(surefoot_compile_in dependency)
    add_library(${dependency}-objects OBJECT ${ARGN})
    target_include_directories(${dependency}-objects SYSTEM PRIVATE
                               $<TARGET_PROPERTY:${dependency},INTERFACE_INCLUDE_DIRECTORIES>)
    target_compile_definitions(${dependency}-objects PRIVATE
                               $<TARGET_PROPERTY:${dependency},INTERFACE_COMPILE_DEFINITIONS>)
    set_target_properties(${dependency}-objects PROPERTIES
                          POSITION_INDEPENDENT_CODE ON UNITY_BUILD OFF C_VISIBILITY_PRESET hidden
                          CXX_VISIBILITY_PRESET hidden CXX_STANDARD 20 CXX_EXTENSIONS OFF)
    surefoot_set_arithmetic(${dependency}-objects)
    surefoot_silence(${dependency}-objects)
    target_sources(${dependency} INTERFACE $<TARGET_OBJECTS:${dependency}-objects>)
endfunction()

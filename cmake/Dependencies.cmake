# Makes a target surefoot-NAME for each dependency, from an installed copy or from fetched sources.
# None of these targets is exported: link them under $<BUILD_INTERFACE>.
include(${CMAKE_CURRENT_LIST_DIR}/Fetch.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/Glm.cmake)

# Links DEPENDENCY to an installed library. A static Surefoot passes that need on to its users.
function(surefoot_use_installed dependency package library)
    target_link_libraries(${dependency} INTERFACE ${library})
    set_target_properties(${dependency} PROPERTIES surefoot_package ${package}
                                                   surefoot_library ${library})
endfunction()

function(surefoot_choose_glm)
    get_target_property(SUREFOOT_FETCH surefoot-glm surefoot_fetch)
    surefoot_existing_glm(glm)
    if(NOT glm)
        surefoot_look_for(glm)
        surefoot_existing_glm(glm)
    endif()
    if(glm)
        target_link_libraries(surefoot-glm INTERFACE ${glm})
        return()
    endif()
    surefoot_fetch(glm "GLM (Debian: libglm-dev)")
    target_include_directories(surefoot-glm SYSTEM INTERFACE ${source})
    if(SUREFOOT_INSTALL)
        install(DIRECTORY ${source}/glm DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/surefoot/bundled
                FILES_MATCHING REGEX "\\.(h|hpp|inl)$")
    endif()
endfunction()

function(surefoot_need_glm)
    add_library(surefoot-glm INTERFACE)
    set_target_properties(surefoot-glm PROPERTIES surefoot_fetch ${SUREFOOT_FETCH})
    surefoot_existing_glm(glm)
    if(glm OR surefoot_IS_TOP_LEVEL)
        surefoot_choose_glm()
    else()
        # The game may yet make a GLM target, and one program must have one GLM.
        cmake_language(DEFER DIRECTORY ${CMAKE_SOURCE_DIR} CALL surefoot_choose_glm)
    endif()
endfunction()

function(surefoot_need_xsimd)
    add_library(surefoot-xsimd INTERFACE)
    if(NOT TARGET xsimd)
        # Its version file accepts only its own major version, so none is asked for.
        surefoot_look_for(xsimd)
        if(TARGET xsimd AND NOT TARGET xtl)
            # Debian's xsimd links to xtl without depending on it. Only its complex numbers use it.
            set_target_properties(xsimd PROPERTIES INTERFACE_LINK_LIBRARIES "")
        endif()
    endif()
    if(TARGET xsimd AND NOT (xsimd_VERSION AND xsimd_VERSION VERSION_LESS 8.1))
        target_link_libraries(surefoot-xsimd INTERFACE xsimd)
    else()
        surefoot_fetch(xsimd "xsimd 8.1 or later (Debian: libxsimd-dev)")
        target_include_directories(surefoot-xsimd SYSTEM INTERFACE ${source}/include)
    endif()
endfunction()

# In single precision libccd's penetration query can run away, so such a build is passed over.
function(surefoot_installed_ccd_is_double result)
    set(${result} FALSE PARENT_SCOPE)
    surefoot_look_for(ccd)
    if(NOT ccd_FOUND OR NOT TARGET ccd)
        return()
    endif()
    get_target_property(folders ccd INTERFACE_INCLUDE_DIRECTORIES)
    foreach(folder IN LISTS folders)
        if(EXISTS ${folder}/ccd/config.h)
            file(STRINGS ${folder}/ccd/config.h line REGEX "^#define CCD_DOUBLE")
            if(line)
                set(${result} TRUE PARENT_SCOPE)
            endif()
        endif()
    endforeach()
endfunction()

function(surefoot_build_ccd)
    surefoot_fetch(ccd "libccd in double precision (Debian: libccd-dev)")
    # Renamed, because a game may link a libccd of its own, in single precision.
    set(config "#pragma once\n#define CCD_DOUBLE\n")
    foreach(symbol __ccdSupport ccdFirstDirDefault ccdGJKIntersect ccdGJKPenetration ccdGJKSeparate
                   ccdMPRIntersect ccdMPRPenetration ccdPtAddEdge ccdPtAddFace ccdPtAddVertex
                   ccdPtDestroy ccdPtDumpSVT ccdPtDumpSVT2 ccdPtInit ccdPtNearest
                   ccdPtRecomputeDistances ccdVec3PointSegmentDist2 ccdVec3PointTriDist2
                   ccd_points_on_sphere ccd_points_on_sphere_len ccd_vec3_origin)
        string(APPEND config "#define ${symbol} surefoot_${symbol}\n")
    endforeach()
    set(generated ${CMAKE_CURRENT_BINARY_DIR}/generated)
    file(CONFIGURE OUTPUT ${generated}/ccd/config.h CONTENT "${config}" @ONLY)
    target_include_directories(surefoot-ccd SYSTEM INTERFACE ${generated} ${source}/src)
    target_compile_definitions(surefoot-ccd INTERFACE CCD_STATIC_DEFINE)
    set(files ccd.c mpr.c polytope.c support.c vec3.c)
    list(TRANSFORM files PREPEND ${source}/src/)
    surefoot_compile_in(surefoot-ccd ${files})
endfunction()

function(surefoot_need_json)
    add_library(surefoot-json INTERFACE)
    if(NOT TARGET nlohmann_json::nlohmann_json)
        surefoot_look_for(nlohmann_json)
    endif()
    if(TARGET nlohmann_json::nlohmann_json)
        target_link_libraries(surefoot-json INTERFACE nlohmann_json::nlohmann_json)
    else()
        surefoot_fetch(json "nlohmann-json (Debian: nlohmann-json3-dev)")
        target_include_directories(surefoot-json SYSTEM INTERFACE ${source}/include)
    endif()
endfunction()

# Compiles a library of one header into DEPENDENCY. Its NAMESPACE is renamed, because a game may
# compile another version of the same header.
function(surefoot_compile_header dependency folder namespace text)
    set(file ${CMAKE_CURRENT_BINARY_DIR}/generated/${namespace}.cpp)
    file(CONFIGURE OUTPUT ${file} CONTENT "${text}" @ONLY)
    target_include_directories(${dependency} SYSTEM INTERFACE ${folder})
    target_compile_definitions(${dependency} INTERFACE ${namespace}=surefoot_${namespace})
    surefoot_compile_in(${dependency} ${file})
    surefoot_use_exceptions(${dependency}-objects)
endfunction()

function(surefoot_need_tinyobjloader)
    add_library(surefoot-tinyobjloader INTERFACE)
    surefoot_look_for(tinyobjloader)
    if(tinyobjloader_FOUND AND TARGET tinyobjloader::tinyobjloader)
        surefoot_use_installed(surefoot-tinyobjloader tinyobjloader tinyobjloader::tinyobjloader)
    else()
        surefoot_fetch(tinyobjloader "tinyobjloader (Debian: libtinyobjloader-dev)")
        surefoot_compile_header(surefoot-tinyobjloader ${source} tinyobj [[
#define TINYOBJLOADER_IMPLEMENTATION
#include <tiny_obj_loader.h>
]])
    endif()
endfunction()

# Debian builds tinygltf as a library. Elsewhere it is one header, which is compiled here.
function(surefoot_need_tinygltf)
    add_library(surefoot-tinygltf INTERFACE)
    surefoot_look_for(TinyGLTF)
    if(TinyGLTF_FOUND AND TARGET TinyGLTF::TinyGLTF)
        surefoot_use_installed(surefoot-tinygltf TinyGLTF TinyGLTF::TinyGLTF)
        return()
    endif()
    surefoot_fetch(tinygltf "tinygltf (Debian: libtinygltf-dev)")
    target_compile_definitions(surefoot-tinygltf INTERFACE TINYGLTF_NO_STB_IMAGE
                                                           TINYGLTF_NO_STB_IMAGE_WRITE)
    surefoot_compile_header(surefoot-tinygltf ${source} tinygltf [[
#define TINYGLTF_IMPLEMENTATION
#define TINYGLTF_NO_INCLUDE_JSON
#include <nlohmann/json.hpp>
#include <tiny_gltf.h>
]])
    target_link_libraries(surefoot-tinygltf-objects PRIVATE surefoot-json)
endfunction()

function(surefoot_need_cli11)
    add_library(surefoot-cli11 INTERFACE)
    if(NOT TARGET CLI11::CLI11)
        surefoot_look_for(CLI11)
    endif()
    if(TARGET CLI11::CLI11)
        target_link_libraries(surefoot-cli11 INTERFACE CLI11::CLI11)
    else()
        surefoot_fetch(cli11 "CLI11 (Debian: libcli11-dev)")
        target_include_directories(surefoot-cli11 SYSTEM INTERFACE ${source}/include)
    endif()
endfunction()

surefoot_need_glm()
surefoot_need_xsimd()

add_library(surefoot-ccd INTERFACE)
surefoot_installed_ccd_is_double(usable)
if(usable)
    surefoot_use_installed(surefoot-ccd ccd ccd)
else()
    enable_language(C)
    surefoot_build_ccd()
endif()

if(SUREFOOT_BUILD_IO)
    surefoot_need_json()
    surefoot_need_tinyobjloader()
    surefoot_need_tinygltf()
    if(SUREFOOT_BUILD_DEMOS)
        surefoot_need_cli11()
    endif()
endif()

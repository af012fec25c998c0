# What every library that a game links has in common.

# Makes TARGET known as surefoot::NAME, in the build and in the installed package.
function(surefoot_publish target name)
    add_library(surefoot::${name} ALIAS ${target})
    # No declaration is marked for export, so a shared library exports them all. Public structs grow
    # with each minor version, which therefore names the binary interface.
    set_target_properties(${target} PROPERTIES
        EXPORT_NAME ${name} POSITION_INDEPENDENT_CODE ON
        WINDOWS_EXPORT_ALL_SYMBOLS ON
        VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR})
    if(BUILD_SHARED_LIBS)
        set_target_properties(${target} PROPERTIES CXX_VISIBILITY_PRESET default)
    endif()
    if(MSVC)
        set_target_properties(${target} PROPERTIES DEBUG_POSTFIX d)
        if(BUILD_SHARED_LIBS)
            # CMake cannot list the symbols of objects compiled for whole-program optimisation.
            target_compile_options(${target} PRIVATE /GL-)
        endif()
    endif()
    if(WIN32 AND BUILD_SHARED_LIBS AND NOT CMAKE_RUNTIME_OUTPUT_DIRECTORY)
        # Windows looks for a DLL beside the program, and a game's first program is built here.
        set_target_properties(${target} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR})
    endif()
    set_property(GLOBAL APPEND PROPERTY surefoot_libraries ${target})
endfunction()

# Links targets of Dependencies.cmake. Those that are installed libraries are named in the package.
function(surefoot_link_privately target)
    get_target_property(type ${target} TYPE)
    foreach(dependency IN LISTS ARGN)
        target_link_libraries(${target} PRIVATE $<BUILD_INTERFACE:${dependency}>)
        get_target_property(package ${dependency} surefoot_package)
        get_target_property(library ${dependency} surefoot_library)
        if(package AND type STREQUAL "STATIC_LIBRARY")
            target_link_libraries(${target} INTERFACE $<INSTALL_INTERFACE:$<LINK_ONLY:${library}>>)
            set_property(TARGET ${target} APPEND PROPERTY surefoot_packages ${package})
        endif()
    endforeach()
endfunction()

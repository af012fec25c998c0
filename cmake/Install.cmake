# The install rules, the package that find_package reads, and CPack's archive.
include(CMakePackageConfigHelpers)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/surefoot)

# TARGET, installed in FOLDER, finds Surefoot's shared libraries wherever the prefix is moved.
function(surefoot_set_run_path target folder)
    if(BUILD_SHARED_LIBS)
        file(RELATIVE_PATH way ${folder} ${CMAKE_INSTALL_FULL_LIBDIR})
        if(APPLE)
            set_property(TARGET ${target} APPEND PROPERTY INSTALL_RPATH @loader_path/${way})
        else()
            set_property(TARGET ${target} APPEND PROPERTY INSTALL_RPATH $ORIGIN/${way})
        endif()
    endif()
    if(NOT DEFINED CMAKE_INSTALL_RPATH_USE_LINK_PATH)
        # For a dependency that is installed outside the system's folders.
        set_target_properties(${target} PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
    endif()
endfunction()

# Each library is a component with a file of its own, so that a game needs only what it uses.
set(packages_by_component "")
get_property(libraries GLOBAL PROPERTY surefoot_libraries)
foreach(library IN LISTS libraries)
    get_target_property(component ${library} EXPORT_NAME)
    get_property(packages TARGET ${library} PROPERTY surefoot_packages)
    string(APPEND packages_by_component "    set(${component}_needs ${packages})\n")
    surefoot_set_run_path(${library} ${CMAKE_INSTALL_FULL_LIBDIR})
    install(TARGETS ${library} EXPORT ${component}-of-surefoot
            INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
    install(EXPORT ${component}-of-surefoot NAMESPACE surefoot:: DESTINATION ${package_folder}
            FILE ${component}-targets.cmake)
endforeach()

set(left_out)
foreach(component io adapter jolt bullet)
    if(NOT TARGET surefoot::${component})
        list(APPEND left_out REGEX "/include/surefoot/(adapters/)?${component}(\\.hpp)?$" EXCLUDE)
    endif()
endforeach()
if(TARGET surefoot::c)
    file(RELATIVE_PATH way_to_headers ${CMAKE_INSTALL_FULL_LIBDIR} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
    configure_file(cmake/surefoot.pc.in package/surefoot.pc @ONLY)
    install(FILES ${PROJECT_BINARY_DIR}/package/surefoot.pc
            DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
else()
    list(APPEND left_out REGEX "/include/surefoot/surefoot\\.h$" EXCLUDE)
endif()
install(DIRECTORY include/surefoot TYPE INCLUDE ${left_out})
install(FILES CHANGELOG.md LICENSE README.md DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/surefoot)
install(DIRECTORY docs demos DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/surefoot)

if(TARGET surefoot-cli)
    surefoot_set_run_path(surefoot-cli ${CMAKE_INSTALL_FULL_BINDIR})
    install(TARGETS surefoot-cli)
endif()

configure_package_config_file(cmake/surefoot-config.cmake.in package/surefoot-config.cmake
    INSTALL_DESTINATION ${package_folder} PATH_VARS CMAKE_INSTALL_INCLUDEDIR
    NO_SET_AND_CHECK_MACRO NO_CHECK_REQUIRED_COMPONENTS_MACRO)
write_basic_package_version_file(package/surefoot-config-version.cmake
                                 COMPATIBILITY SameMajorVersion)
install(FILES ${PROJECT_BINARY_DIR}/package/surefoot-config.cmake
              ${PROJECT_BINARY_DIR}/package/surefoot-config-version.cmake cmake/Glm.cmake
              cmake/Engines.cmake
        DESTINATION ${package_folder})

if(PROJECT_IS_TOP_LEVEL)
    if(WIN32)
        set(CPACK_GENERATOR ZIP)
    else()
        set(CPACK_GENERATOR TGZ)
    endif()
    set(CPACK_SYSTEM_NAME ${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR})
    set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
    set(CPACK_SOURCE_GENERATOR TGZ)
    set(CPACK_SOURCE_IGNORE_FILES ${PROJECT_SOURCE_DIR}/build/ ${PROJECT_BINARY_DIR}/ "/\\.git/")
    set(CPACK_VERBATIM_VARIABLES ON)
    include(CPack)
endif()

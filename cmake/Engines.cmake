# Finds the engines that the adapters are for. Each function makes an imported target that carries
# the engine's headers, flags and libraries, or makes none if the engine is not there.

# Makes surefoot::jolt_engine, from the game's own Jolt target or an installed Jolt 5.
function(surefoot_find_jolt)
    if(TARGET surefoot::jolt_engine)
        return()
    endif()
    if(NOT TARGET Jolt::Jolt AND NOT TARGET Jolt)
        find_package(Jolt CONFIG QUIET)
    endif()
    if(TARGET Jolt::Jolt)
        set(jolt Jolt::Jolt)
    elseif(TARGET Jolt)
        set(jolt Jolt)
    else()
        return()
    endif()

    # Jolt's package turns on its profiler and its debug renderer by our configuration. Its headers
    # must see what its library was built with, and a Distribution build has neither.
    get_target_property(configurations ${jolt} IMPORTED_CONFIGURATIONS)
    if(configurations STREQUAL "DISTRIBUTION")
        get_target_property(definitions ${jolt} INTERFACE_COMPILE_DEFINITIONS)
        string(REGEX REPLACE "\\$<\\$<CONFIG:[^>]*>:[^>]*>;?" "" definitions "${definitions}")
        set_target_properties(${jolt} PROPERTIES
                              INTERFACE_COMPILE_DEFINITIONS "${definitions};JPH_NO_DEBUG")
    endif()
    add_library(surefoot::jolt_engine INTERFACE IMPORTED)
    target_link_libraries(surefoot::jolt_engine INTERFACE ${jolt})
    # Jolt is usually built without RTTI, and then a class derived from one of its own cannot have it.
    target_compile_options(surefoot::jolt_engine INTERFACE $<IF:$<BOOL:${MSVC}>,/GR-,-fno-rtti>)
endfunction()

# Makes surefoot::bullet_engine, from an installed Bullet 3.
function(surefoot_find_bullet)
    if(TARGET surefoot::bullet_engine)
        return()
    endif()
    if(NOT BULLET_FOUND)
        find_package(Bullet MODULE QUIET)
    endif()
    if(NOT BULLET_FOUND)
        return()
    endif()
    # Bullet's own package gives its folders from its root.
    set(folders)
    foreach(folder IN LISTS BULLET_INCLUDE_DIRS)
        get_filename_component(folder ${folder} ABSOLUTE BASE_DIR "${BULLET_ROOT_DIR}")
        list(APPEND folders ${folder})
    endforeach()
    add_library(surefoot::bullet_engine INTERFACE IMPORTED)
    target_include_directories(surefoot::bullet_engine INTERFACE ${folders})
    target_compile_options(surefoot::bullet_engine INTERFACE ${BULLET_DEFINITIONS})
    target_link_libraries(surefoot::bullet_engine INTERFACE ${BULLET_LIBRARIES})
endfunction()

# Makes the targets surefoot-peer-jolt and surefoot-peer-bullet, for the peers that are installed.

find_package(Jolt CONFIG QUIET)
if(TARGET Jolt::Jolt)
    # Jolt's package turns on its profiler and its debug renderer by our configuration. Its headers
    # must see what its library was built with, and a Distribution build has neither.
    get_target_property(configurations Jolt::Jolt IMPORTED_CONFIGURATIONS)
    if(configurations STREQUAL DISTRIBUTION)
        get_target_property(definitions Jolt::Jolt INTERFACE_COMPILE_DEFINITIONS)
        string(REGEX REPLACE "\\$<\\$<CONFIG:[^>]*>:[^>]*>;?" "" definitions "${definitions}")
        set_target_properties(Jolt::Jolt PROPERTIES
                              INTERFACE_COMPILE_DEFINITIONS "${definitions};JPH_NO_DEBUG")
    endif()
    add_library(surefoot-peer-jolt INTERFACE)
    target_link_libraries(surefoot-peer-jolt INTERFACE Jolt::Jolt)
    target_compile_options(surefoot-peer-jolt INTERFACE $<IF:$<BOOL:${MSVC}>,/GR-,-fno-rtti>)
endif()

find_package(Bullet MODULE QUIET)
if(BULLET_FOUND)
    add_library(surefoot-peer-bullet INTERFACE)
    target_include_directories(surefoot-peer-bullet SYSTEM INTERFACE ${BULLET_INCLUDE_DIRS})
    target_link_libraries(surefoot-peer-bullet INTERFACE ${BULLET_LIBRARIES})
endif()

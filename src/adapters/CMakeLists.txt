if(NOT (SUREFOOT_BUILD_JOLT AND TARGET surefoot::jolt_engine) AND
   NOT (SUREFOOT_BUILD_BULLET AND TARGET surefoot::bullet_engine))
    return()
endif()

function(surefoot_add_adapter_library name)
    add_library(surefoot_${name} ${ARGN})
    surefoot_publish(surefoot_${name} ${name})
    surefoot_set_options(surefoot_${name})
    target_include_directories(surefoot_${name} PRIVATE ${PROJECT_SOURCE_DIR}/src)
endfunction()

# All that is no engine's own. It is compiled once, without any engine's flags.
surefoot_add_adapter_library(adapter adapter.cpp carried.cpp handover.cpp hulls.cpp impacts.cpp
                             pushes.cpp teleports.cpp)
target_link_libraries(surefoot_adapter PUBLIC surefoot::surefoot)

if(SUREFOOT_BUILD_JOLT AND TARGET surefoot::jolt_engine)
    # Jolt's flags reach these files, and neither the rest nor a game that links the adapter.
    add_library(surefoot_jolt_objects OBJECT jolt_engine.cpp jolt_held_shapes.cpp jolt_shapes.cpp)
    surefoot_set_options(surefoot_jolt_objects)
    target_include_directories(surefoot_jolt_objects PRIVATE ${PROJECT_SOURCE_DIR}/src)
    target_link_libraries(surefoot_jolt_objects PRIVATE surefoot::surefoot surefoot::jolt_engine)
    set_target_properties(surefoot_jolt_objects PROPERTIES POSITION_INDEPENDENT_CODE ON
                                                           CXX_VISIBILITY_PRESET default)

    surefoot_add_adapter_library(jolt jolt.cpp $<TARGET_OBJECTS:surefoot_jolt_objects>)
    add_library(surefoot_jolt_link INTERFACE)
    target_link_libraries(surefoot_jolt_link INTERFACE $<LINK_ONLY:surefoot::jolt_engine>)
    target_link_libraries(surefoot_jolt PUBLIC surefoot::adapter
                          PRIVATE $<BUILD_INTERFACE:surefoot_jolt_link>
                          INTERFACE $<INSTALL_INTERFACE:$<LINK_ONLY:surefoot::jolt_engine>>)
endif()

if(SUREFOOT_BUILD_BULLET AND TARGET surefoot::bullet_engine)
    surefoot_add_adapter_library(bullet bullet.cpp bullet_objects.cpp bullet_shapes.cpp)
    target_link_libraries(surefoot_bullet PUBLIC surefoot::adapter PRIVATE surefoot::bullet_engine)
endif()

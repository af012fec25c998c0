find_package(Threads REQUIRED)
if(NOT TARGET Catch2::Catch2)
    surefoot_look_for(Catch2)
endif()
if(NOT TARGET Catch2::Catch2)
    surefoot_fetch(catch2 "Catch2 2.13 or 3 (Debian: catch2)")
    add_library(Catch2::Catch2 INTERFACE IMPORTED)
    target_include_directories(Catch2::Catch2 INTERFACE ${source}/single_include)
    list(APPEND CMAKE_MODULE_PATH ${source}/contrib)
    set(Catch2_VERSION_MAJOR 2)
endif()
include(Catch)

# Catch2 2 is often packaged as a header alone.
if(NOT TARGET Catch2::Catch2WithMain)
    file(CONFIGURE OUTPUT catch_main.cpp
         CONTENT "#define CATCH_CONFIG_MAIN\n#include <catch2/catch.hpp>\n" @ONLY)
    add_library(catch-main STATIC ${CMAKE_CURRENT_BINARY_DIR}/catch_main.cpp)
    target_link_libraries(catch-main PUBLIC Catch2::Catch2)
    add_library(Catch2::Catch2WithMain ALIAS catch-main)
endif()

# surefoot_add_tests(ROOM SOURCES... ): the program test-ROOM, whose cases carry the label ROOM,
# and any test properties in the variable ROOM_properties.
function(surefoot_add_tests room)
    add_executable(test-${room} ${ARGN})
    surefoot_set_options(test-${room})
    target_include_directories(test-${room} PRIVATE ${PROJECT_SOURCE_DIR}/src
                                                    ${PROJECT_SOURCE_DIR}/tests)
    target_link_libraries(test-${room} PRIVATE surefoot::surefoot Catch2::Catch2WithMain
                                               Threads::Threads surefoot-xsimd)
    target_compile_definitions(test-${room} PRIVATE SUREFOOT_CATCH_MAJOR=${Catch2_VERSION_MAJOR})
    if(NOT (WIN32 AND BUILD_SHARED_LIBS))
        set_target_properties(test-${room} PROPERTIES
                              RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
    endif()
    if(NOT MSVC)
        # Catch2's macros take several times as long to compile at higher levels.
        target_compile_options(test-${room} PRIVATE
            $<$<NOT:$<CONFIG:Debug>>:$<IF:$<BOOL:${SUREFOOT_BUILD_FUZZERS}>,-O0,-O1>>)
    endif()
    catch_discover_tests(test-${room} PROPERTIES LABELS ${room} ${${room}_properties})
endfunction()

foreach(room structure geometry character shapes collision dynamics world gameplay same_bits bindings web rollback network audit debug io scenes adapters chart demos playground manual games package)
    add_subdirectory(${room})
endforeach()

add_subdirectory(bad_input)
add_subdirectory(slow)
if(SUREFOOT_BUILD_FUZZERS)
    add_subdirectory(fuzz)
elseif(TARGET surefoot::io)
    # Other builds compile these. This target, which none builds, gives the lint their flags.
    file(GLOB built_elsewhere fuzz/*.cpp package/game/*.cpp)
    add_library(built-elsewhere OBJECT EXCLUDE_FROM_ALL ${built_elsewhere})
    surefoot_set_options(built-elsewhere)
    target_include_directories(built-elsewhere PRIVATE ${CMAKE_CURRENT_SOURCE_DIR}
                                                       ${PROJECT_SOURCE_DIR}/src)
    target_compile_definitions(built-elsewhere PRIVATE PROBE_IO SUREFOOT_LEVEL_NAME="level.obj")
    target_link_libraries(built-elsewhere PRIVATE surefoot::io sandbox)
endif()

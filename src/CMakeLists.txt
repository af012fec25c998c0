add_library(surefoot)
surefoot_publish(surefoot surefoot)
surefoot_set_options(surefoot)
target_include_directories(surefoot PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
                                    PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
if(NOT PROJECT_IS_TOP_LEVEL)
    # As when installed, the headers are exempt from a game's warnings.
    target_include_directories(surefoot SYSTEM INTERFACE
                               $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
endif()
target_link_libraries(surefoot PUBLIC $<BUILD_INTERFACE:surefoot-glm>)
surefoot_link_privately(surefoot surefoot-ccd surefoot-xsimd)
if(CMAKE_EXECUTABLE_FORMAT STREQUAL "ELF")
    target_compile_options(surefoot PRIVATE -fno-semantic-interposition)
endif()

# surefoot_add_unit(NAME SOURCES...): compiles files of the calling folder as one, with room to
# inline their functions. -DCMAKE_UNITY_BUILD=OFF compiles each file alone, as the lint needs.
function(surefoot_add_unit name)
    if(DEFINED CMAKE_UNITY_BUILD AND NOT CMAKE_UNITY_BUILD)
        target_sources(surefoot PRIVATE ${ARGN})
        return()
    endif()
    get_filename_component(room ${CMAKE_CURRENT_SOURCE_DIR} NAME)
    list(TRANSFORM ARGN REPLACE ".+" "#include \"${room}/\\0\"\n" OUTPUT_VARIABLE includes)
    string(JOIN "" includes ${includes})
    set(unit ${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp)
    file(CONFIGURE OUTPUT ${unit} CONTENT "${includes}")
    target_sources(surefoot PRIVATE ${unit})
    if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
        set(options -finline-limit=600 --param=large-function-growth=400
                    --param=inline-unit-growth=150)
        set_source_files_properties(${unit} TARGET_DIRECTORY surefoot
                                    PROPERTIES COMPILE_OPTIONS "${options}"
                                               SKIP_PRECOMPILE_HEADERS ON)
    endif()
endfunction()

foreach(room base geometry character shapes collision dynamics world gameplay network audit debug adapters)
    add_subdirectory(${room})
endforeach()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # It warns of `SUREFOOT_INLINE` on a function that other files may call too.
    target_compile_options(surefoot PRIVATE -Wno-attributes)
    if(SUREFOOT_TARGET_IS_X86_64)
        # It would copy and clear structs with `rep movs` and `rep stos`, which are slow to start.
        target_compile_options(surefoot PRIVATE -mstringop-strategy=libcall)
    endif()
endif()
if(SUREFOOT_BUILD_IO)
    add_subdirectory(io)
endif()
if(SUREFOOT_BUILD_C)
    add_subdirectory(bindings/c)
endif()

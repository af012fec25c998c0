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

foreach(room base geometry character shapes collision dynamics world gameplay network debug adapters)
    add_subdirectory(${room})
endforeach()
if(SUREFOOT_BUILD_IO)
    add_subdirectory(io)
endif()

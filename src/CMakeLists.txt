add_library(surefoot result.cpp stamp.cpp version.cpp)
set_source_files_properties(version.cpp PROPERTIES
                            COMPILE_DEFINITIONS SUREFOOT_VERSION="${PROJECT_VERSION}")
add_library(surefoot::surefoot ALIAS surefoot)
surefoot_set_options(surefoot)
target_include_directories(surefoot PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
                                    PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(surefoot PUBLIC ${SUREFOOT_GLM} PRIVATE ccd $<BUILD_INTERFACE:xsimd>)
set_target_properties(surefoot PROPERTIES POSITION_INDEPENDENT_CODE ON)
if(NOT MSVC)
    target_compile_options(surefoot PRIVATE -fno-semantic-interposition)
endif()

foreach(room geometry character shapes collision dynamics world gameplay debug)
    add_subdirectory(${room})
endforeach()
if(SUREFOOT_BUILD_IO)
    add_subdirectory(io)
endif()

if(NOT TARGET surefoot::c)
    return()
endif()
set(header ${PROJECT_SOURCE_DIR}/include/surefoot/surefoot.h)

add_executable(courtyard courtyard.c)
surefoot_set_c_options(courtyard)
target_link_libraries(courtyard PRIVATE surefoot::c)
add_test(NAME "The recorded hashes hold from C"
         COMMAND courtyard ${PROJECT_SOURCE_DIR}/tests/same_bits/hashes.txt)
set_tests_properties("The recorded hashes hold from C" PROPERTIES LABELS bindings)

if(CMAKE_EXECUTABLE_FORMAT STREQUAL "ELF")
    add_test(NAME "The C library exports its header and nothing else"
             COMMAND ${CMAKE_COMMAND} -DNM=${CMAKE_NM} -DLIBRARY=$<TARGET_FILE:surefoot_c>
                     -DHEADER=${header} -P ${CMAKE_CURRENT_SOURCE_DIR}/Exports.cmake)
    set_tests_properties("The C library exports its header and nothing else" PROPERTIES
                         LABELS bindings)
endif()

surefoot_add_tests(bindings ../support/allocations.cpp online_test.cpp structs_test.cpp sweep_test.cpp
                   walking_test.cpp)
target_compile_definitions(test-bindings PRIVATE SUREFOOT_C_HEADER="${header}")
target_link_libraries(test-bindings PRIVATE surefoot_c_objects)

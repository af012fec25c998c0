surefoot_add_tests(geometry)

target_sources(test-geometry PRIVATE half_spaces_test.cpp kernels_test.cpp float3_test.cpp
                                     primitives_test.cpp round_sweep_test.cpp
                                     tree_search_test.cpp ../scenes/judge/distance.cpp)
if(SUREFOOT_TARGET_IS_X86_64 AND CMAKE_NM AND NOT MSVC)
    set(name "The AVX2 kernels share no function with the other paths")
    add_test(NAME ${name}
             COMMAND ${CMAKE_COMMAND} -DNM=${CMAKE_NM} "-DOBJECTS=$<TARGET_OBJECTS:surefoot>"
                     -P ${CMAKE_CURRENT_SOURCE_DIR}/kernels_symbols.cmake)
    set_tests_properties(${name} PROPERTIES LABELS geometry)
endif()

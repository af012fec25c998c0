# The routes that reuse this build. `./dev package` also takes those that compile Surefoot again.
if(NOT (UNIX AND SUREFOOT_INSTALL AND TARGET surefoot-cli AND TARGET glm::glm)
   OR CMAKE_CROSSCOMPILING OR CMAKE_CONFIGURATION_TYPES)
    return()
endif()

if(TARGET surefoot::adapter)
    set(engines "engines:An installed adapter runs in a game's engine, and leaks none of its flags")
endif()

# A C compiler would not link the sanitizers' libraries.
find_package(PkgConfig QUIET)
if(TARGET surefoot::c AND PKG_CONFIG_FOUND AND NOT CMAKE_CXX_FLAGS MATCHES "-fsanitize")
    set(in_c "c:A game in C finds Surefoot by CMake and by pkg-config")
endif()

string(REPLACE ";" ":" prefixes "${CMAKE_PREFIX_PATH};$ENV{CMAKE_PREFIX_PATH}")
foreach(case IN ITEMS
        "installed:An installed Surefoot can be moved, and leaks no flag"
        "archive:CPack's archive builds hello and runs a scene"
        "game_flags:A game's fast maths, warnings and lack of exceptions change no bit"
        "own_glm:A game's own GLM is used, whether made before or after Surefoot"
        "glm_macros:A game's macros either work or stop the build with advice"
        "guest:Inside a game Surefoot adds no test, demo, install rule or setting"
        "missing:A dependency that may not be fetched is named"
        ${engines} ${in_c})
    string(REGEX MATCH "^([^:]+):(.*)" _ "${case}")
    add_test(NAME "${CMAKE_MATCH_2}"
             COMMAND ${CMAKE_COMMAND} -E env CXX=${CMAKE_CXX_COMPILER} "CXXFLAGS=${CMAKE_CXX_FLAGS}"
                     CMAKE_PREFIX_PATH=${prefixes} CMAKE_GENERATOR=${CMAKE_GENERATOR}
                     bash ${CMAKE_CURRENT_SOURCE_DIR}/routes.sh --build ${PROJECT_BINARY_DIR}
                     ${CMAKE_MATCH_1})
    set_tests_properties("${CMAKE_MATCH_2}" PROPERTIES LABELS package RESOURCE_LOCK install)
endforeach()

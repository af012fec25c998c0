# Each public header compiles alone, as a game sees it, and each of its structs is an aggregate.
# The adapters' headers need their engines, and are the first includes of their own sources.
set(include ${PROJECT_SOURCE_DIR}/include)
file(GLOB headers CONFIGURE_DEPENDS RELATIVE ${include}
     ${include}/surefoot/*.hpp ${include}/surefoot/io/*.hpp)
list(FILTER headers EXCLUDE REGEX "jolt|bullet")

add_library(headers-alone OBJECT)
foreach(header IN LISTS headers)
    set(text "#include <${header}>\n#include <type_traits>\n")
    string(APPEND text "namespace surefoot {\nnamespace detail {}\nusing namespace detail;\n")
    string(APPEND text "namespace io {\n")
    file(STRINGS ${include}/${header} structs REGEX "^struct [A-Za-z]+ {")
    list(TRANSFORM structs REPLACE "^struct ([A-Za-z]+).*" "\\1")
    foreach(struct IN LISTS structs)
        string(APPEND text "static_assert(std::is_aggregate_v<${struct}>);\n")
    endforeach()
    string(APPEND text "}\n}\n")
    file(CONFIGURE OUTPUT ${header}.cpp CONTENT "@text@" @ONLY)
    target_sources(headers-alone PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${header}.cpp)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${include}/${header})
endforeach()
surefoot_set_options(headers-alone)
target_link_libraries(headers-alone PRIVATE surefoot::surefoot)
set_target_properties(headers-alone PROPERTIES EXPORT_COMPILE_COMMANDS OFF)

set(check ${CMAKE_CURRENT_SOURCE_DIR}/CheckRooms.cmake)
set(kept "Each folder includes only what the table of rooms allows")
add_test(NAME ${kept} COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} -P ${check})

# A small project with one of each fault.
set(faulty ${CMAKE_CURRENT_BINARY_DIR}/faulty)
file(WRITE ${faulty}/docs/architecture.md "| `src/gameplay/` | Cars | `geometry/open.hpp` |\n")
file(WRITE ${faulty}/src/character/move.cpp "#include <surefoot/world.hpp>\n#include <ccd/ccd.h>\n")
file(WRITE ${faulty}/src/gameplay/car.cpp "#include \"world/state.hpp\"\n#include \"geometry/open.hpp\"\n")
file(WRITE ${faulty}/src/geometry/open.hpp "#include \"geometry/shut.hpp\"\n")
file(WRITE ${faulty}/include/car.hpp "#include <xsimd/xsimd.hpp>\nstruct Car {\n    float mass;\n};\n")
set(found "The check of the rooms finds each kind of fault")
add_test(NAME ${found} COMMAND ${CMAKE_COMMAND} -DROOT=${faulty} -P ${check})
set_tests_properties(${found} PROPERTIES PASS_REGULAR_EXPRESSION
    "World.*libccd.*world/state.hpp.*more of its room.*xsimd.*mass has no initialiser")
set_tests_properties(${kept} ${found} PROPERTIES LABELS structure)

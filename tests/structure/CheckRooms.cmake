# cmake -DROOT=FOLDER -P CheckRooms.cmake fails unless each folder includes only what the table of
# rooms in docs/architecture.md allows it, no room that is built on the public API reads a
# character's own memory, and each member of a public struct has an initialiser.
cmake_minimum_required(VERSION 3.22)

function(fault file what)
    message(NOTICE "${file}: ${what}")
    set_property(GLOBAL PROPERTY failed TRUE)
endfunction()

# As they are written, with their opening quote or bracket.
function(includes_of file out)
    file(STRINGS ${ROOT}/${file} lines REGEX "^#include [\"<]")
    list(TRANSFORM lines REPLACE "^#include (.[^\">]*).*" "\\1")
    set(${out} ${lines} PARENT_SCOPE)
endfunction()

# Sets allowed_ROOM to the rooms and the single headers in the last column of its row.
file(STRINGS ${ROOT}/docs/architecture.md rows REGEX "^\\| `src/[a-z]+/` ")
foreach(row IN LISTS rows)
    string(REGEX MATCH "^\\| `src/([a-z]+)/`.*\\|([^|]*)\\|" match "${row}")
    set(room ${CMAKE_MATCH_1})
    string(REGEX MATCHALL "[a-z_/.]+" allowed_${room} "${room} ${CMAKE_MATCH_2}")
endforeach()

function(check_include file room header)
    string(REGEX REPLACE "/.*" "" other ${header})
    if(header IN_LIST allowed_${room})
        # A single header must not bring the rest of its room with it.
        includes_of(src/${header} brought)
        if(room MATCHES "gameplay|debug|io" AND brought MATCHES "\"")
            fault(${file} "${header} includes more of its room")
        endif()
    elseif(NOT other IN_LIST allowed_${room})
        fault(${file} "may not include ${header}")
    endif()
endfunction()

file(GLOB_RECURSE sources RELATIVE ${ROOT} ${ROOT}/src/*.cpp ${ROOT}/src/*.hpp)
foreach(file IN LISTS sources)
    string(REGEX REPLACE "^src/([a-z]*).*" "\\1" room ${file})
    includes_of(${file} headers)
    foreach(header IN LISTS headers)
        if(header MATCHES "^\"(.*)")
            check_include(${file} ${room} ${CMAKE_MATCH_1})
        elseif(header MATCHES "^<ccd/" AND NOT file STREQUAL src/geometry/convex/ccd.cpp)
            fault(${file} "only ccd.cpp calls libccd")
        elseif(header MATCHES "^<surefoot/(world|surefoot).hpp" AND
               room MATCHES "^(base|geometry|character|shapes|collision|dynamics|adapters)$")
            fault(${file} "may not know of World")
        endif()
    endforeach()

    # Vehicles and dents have a memory of their own.
    if(room MATCHES "^(gameplay|debug|io|audit)$" AND NOT file MATCHES "/(vehicles|damage)/")
        file(READ ${ROOT}/${file} text)
        if(text MATCHES "(\\.|->)memory[^a-z_]|CharacterMemory")
            fault(${file} "reads CharacterState::memory, which is the controller's own")
        endif()
    endif()
endforeach()

file(GLOB_RECURSE public RELATIVE ${ROOT} ${ROOT}/include/*.hpp)
foreach(file IN LISTS public)
    includes_of(${file} headers)
    list(FILTER headers EXCLUDE REGEX "^<(surefoot/.*|glm/.*|[a-z_]+)$")
    foreach(header IN LISTS headers)
        fault(${file} "is public, and may not include ${header}")
    endforeach()

    file(READ ${ROOT}/${file} text)
    string(REGEX REPLACE "//[^\n]*" "" text "${text}")
    string(REPLACE ";" "@" text "${text}")
    string(REGEX MATCHALL "\nstruct [A-Za-z]+ {(\n( [^\n]*)?)*" structs "${text}")
    string(REGEX MATCHALL "\n    [A-Za-z][^\n={}]* [a-z_0-9]+@" bare "${structs}")
    list(FILTER bare EXCLUDE REGEX "\\) (const|noexcept)@")
    list(TRANSFORM bare REPLACE ".* (.*)@" "\\1")
    foreach(member IN LISTS bare)
        fault(${file} "${member} has no initialiser")
    endforeach()
endforeach()

get_property(failed GLOBAL PROPERTY failed)
if(failed)
    message(FATAL_ERROR "See \"Rooms\" in docs/architecture.md")
endif()

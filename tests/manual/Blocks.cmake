# Takes marked code blocks out of README.md and docs/*.md, so that the tests run what the manual
# shows. The mark is the line just before the block's opening fence:
#
#   <!-- code: NAME -->     The block becomes NAME.inc, for a test here to #include.
#   <!-- copy of: PATH -->  The block must be the same as that file of the project.

# Writes the blocks of one page into `folder`, and adds their names to `block_names`.
function(surefoot_extract_page page folder)
    file(READ ${PROJECT_SOURCE_DIR}/${page} rest)
    set(line 1)
    while(rest MATCHES "<!-- (code|copy of): ([^ \n]+) -->\n(```[a-z]*\n)?")
        set(mark "${CMAKE_MATCH_0}")
        set(kind "${CMAKE_MATCH_1}")
        set(name "${CMAKE_MATCH_2}")
        if(NOT mark MATCHES "```")
            message(FATAL_ERROR "${page}: no code block follows the mark of '${name}'")
        endif()

        string(FIND "${rest}" "${mark}" start)
        string(LENGTH "${mark}" length)
        math(EXPR start "${start} + ${length}")
        string(SUBSTRING "${rest}" 0 ${start} passed)
        string(SUBSTRING "${rest}" ${start} -1 rest)
        string(REGEX REPLACE "[^\n]+" "" breaks "${passed}")
        string(LENGTH "${breaks}" count)
        math(EXPR line "${line} + ${count}")
        string(FIND "${rest}" "```" end)
        string(SUBSTRING "${rest}" 0 ${end} code)

        if(kind STREQUAL "code")
            if(name IN_LIST block_names)
                message(FATAL_ERROR "${page}: there is already a block named '${name}'")
            endif()
            list(APPEND block_names ${name})
            file(CONFIGURE OUTPUT ${folder}/${name}.inc @ONLY
                 CONTENT "#line @line@ \"@PROJECT_SOURCE_DIR@/@page@\"\n@code@")
        else()
            set(copy ${folder}/${page}/${name})
            file(CONFIGURE OUTPUT ${copy} CONTENT "@code@" @ONLY)
            add_test(NAME "${page} shows ${name} as it is" COMMAND ${CMAKE_COMMAND} -E
                     compare_files --ignore-eol ${copy} ${PROJECT_SOURCE_DIR}/${name})
            set_tests_properties("${page} shows ${name} as it is" PROPERTIES LABELS manual)
        endif()
    endwhile()
    set(block_names ${block_names} PARENT_SCOPE)
endfunction()

# Makes every marked block available to the target.
function(surefoot_use_manual_blocks target)
    set(folder ${CMAKE_CURRENT_BINARY_DIR}/blocks)
    target_include_directories(${target} PRIVATE ${folder})
    file(GLOB pages CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}
         ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/docs/*.md)
    set(block_names)
    foreach(page IN LISTS pages)
        set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${page})
        surefoot_extract_page(${page} ${folder})
    endforeach()
endfunction()

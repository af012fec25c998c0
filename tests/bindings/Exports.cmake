# Run with -P. Fails unless LIBRARY exports the functions that HEADER declares, and nothing else.
file(READ ${HEADER} text)
string(REGEX MATCHALL "\nSF_API [^(]*" declared "${text}")
list(TRANSFORM declared REPLACE ".*[ *]" "")
execute_process(COMMAND ${NM} --dynamic --defined-only ${LIBRARY} OUTPUT_VARIABLE symbols
                COMMAND_ERROR_IS_FATAL ANY)
string(REGEX MATCHALL "[^ \n]+\n" exported "${symbols}")
list(TRANSFORM exported STRIP)

set(missing ${declared})
list(REMOVE_ITEM missing ${exported})
list(REMOVE_ITEM exported ${declared})
if(missing OR exported OR NOT declared)
    message(FATAL_ERROR "Declared but not exported: ${missing}\nExported but not declared: ${exported}")
endif()

# Run with -P. Fails if OBJECTS, which are compiled with Jolt's flags, define an inline function of
# GLM's or of the core's that the linker could take in place of the core's own copy.
execute_process(COMMAND ${NM} ${OBJECTS} OUTPUT_VARIABLE symbols COMMAND_ERROR_IS_FATAL ANY)
if(NOT symbols MATCHES " T [^\n]*jolt_engine")
    message(FATAL_ERROR "Jolt's adapter is not in '${OBJECTS}':\n${symbols}")
endif()
string(REGEX MATCHALL " W _ZNK?(3glm|8surefoot(8geometry|9character|6shapes))[^\n]*" shared
       "${symbols}")
# A constructor or an assignment only copies.
list(FILTER shared EXCLUDE REGEX "EE(C[125]|aS)E")
if(shared)
    list(JOIN shared "\n" shared)
    message(FATAL_ERROR "Functions compiled with Jolt's flags are open to the linker:\n${shared}")
endif()

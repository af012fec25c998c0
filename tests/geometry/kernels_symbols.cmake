# Run with -P. Fails if the AVX2 object among OBJECTS defines a global or weak function, which the
# linker could hand to a processor without AVX2.
list(FILTER OBJECTS INCLUDE REGEX "kernels_avx2")
execute_process(COMMAND ${NM} ${OBJECTS} OUTPUT_VARIABLE symbols COMMAND_ERROR_IS_FATAL ANY)
if(NOT symbols MATCHES " [DRS] [^\n]*avx2_kernels")
    message(FATAL_ERROR "The table of kernels is not in '${OBJECTS}':\n${symbols}")
endif()
string(REGEX MATCHALL "[0-9a-f]+ [TWi] [^\n]*" shared "${symbols}")
if(shared)
    list(JOIN shared "\n" shared)
    message(FATAL_ERROR "Functions compiled for AVX2 are open to the linker:\n${shared}")
endif()

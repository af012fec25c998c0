if(TARGET surefoot::io)
    add_subdirectory(cli EXCLUDE_FROM_ALL)
endif()

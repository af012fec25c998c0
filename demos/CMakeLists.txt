add_custom_target(surefoot-programs)

add_subdirectory(hello)
surefoot_set_options(surefoot-hello)
add_dependencies(surefoot-programs surefoot-hello)

if(TARGET surefoot::c)
    add_subdirectory(hello-c)
    surefoot_set_c_options(surefoot-hello-c)
    add_dependencies(surefoot-programs surefoot-hello-c)
endif()

add_subdirectory(crash)
add_dependencies(surefoot-programs surefoot-crash)

add_subdirectory(crowd)
add_subdirectory(prediction)
add_dependencies(surefoot-programs surefoot-crowd surefoot-prediction)

if(TARGET surefoot::io)
    add_subdirectory(scenes)
    add_subdirectory(playground)
    add_subdirectory(cli)
    add_dependencies(surefoot-programs surefoot-cli)
endif()

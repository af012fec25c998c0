# The playground's scenes, and the recording and rewinding of them. They need no window.
add_library(surefoot-scenes STATIC
    findings.cpp model.cpp session.cpp stage.cpp venue.cpp
    car.cpp crates.cpp crowd.cpp planet.cpp platforms.cpp range.cpp side_on.cpp stairs.cpp
    triggers.cpp clutter.cpp door.cpp moves.cpp road.cpp)
surefoot_set_options(surefoot-scenes)
target_include_directories(surefoot-scenes PUBLIC ${PROJECT_SOURCE_DIR}/demos)
target_link_libraries(surefoot-scenes PUBLIC surefoot::io PRIVATE surefoot-crash-car)
if(NOT MSVC)
    # They spend their time in the library, and higher levels only slow the build.
    target_compile_options(surefoot-scenes PRIVATE $<$<NOT:$<CONFIG:Debug>>:-O1>)
endif()

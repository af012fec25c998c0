set(sources
    character.cpp
    checks.cpp
    move.cpp
    report.cpp
    phases/begin.cpp
    phases/depenetrate.cpp
    phases/fall.cpp
    phases/finish.cpp
    phases/keep_to_plane.cpp
    phases/meet_bodies.cpp
    phases/mover.cpp
    phases/push_bodies.cpp
    phases/resize.cpp
    phases/ride.cpp
    phases/separate.cpp
    phases/steer.cpp
    phases/take_knock.cpp
    phases/travel.cpp
    phases/walk.cpp
    query/cache.cpp
    query/capsule_query.cpp
    query/collector.cpp
    query/neighbours.cpp
    solve/air_substep.cpp
    solve/contact_planes.cpp
    solve/depenetration.cpp
    solve/free_spot.cpp
    solve/ground.cpp
    solve/ground_substep.cpp
    solve/slide.cpp
    solve/steep_ground.cpp
    solve/step_up.cpp
    solve/sweep.cpp
    solve/velocity.cpp
)

# A move is many short functions in many files. As one unit, with room to inline them, it is a tenth
# faster. -DCMAKE_UNITY_BUILD=OFF compiles each file alone, as the lint needs.
if(DEFINED CMAKE_UNITY_BUILD AND NOT CMAKE_UNITY_BUILD)
    target_sources(surefoot PRIVATE ${sources})
    return()
endif()
list(TRANSFORM sources REPLACE ".+" "#include \"character/\\0\"\n" OUTPUT_VARIABLE includes)
string(JOIN "" includes ${includes})
set(unit ${CMAKE_CURRENT_BINARY_DIR}/controller.cpp)
file(CONFIGURE OUTPUT ${unit} CONTENT "${includes}")
target_sources(surefoot PRIVATE ${unit})
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    set(options -finline-limit=600 --param=large-function-growth=400 --param=inline-unit-growth=150)
    set_source_files_properties(${unit} TARGET_DIRECTORY surefoot
                                PROPERTIES COMPILE_OPTIONS "${options}" SKIP_PRECOMPILE_HEADERS ON)
endif()

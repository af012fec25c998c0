surefoot_add_unit(dynamics
    stepper.cpp
    bodies/activity.cpp
    bodies/dispersal.cpp
    bodies/edits.cpp
    bodies/islands.cpp
    bodies/lifting.cpp
    bodies/mass.cpp
    contacts/continuous.cpp
    contacts/flat_axis.cpp
    contacts/limbs.cpp
    contacts/manifold_builder.cpp
    contacts/narrow_phase.cpp
    contacts/pair_updater.cpp
    contacts/pairs.cpp
    contacts/patch.cpp
    contacts/round_axis.cpp
    contacts/seams.cpp
    contacts/solid.cpp
    contacts/touches.cpp
    solver/batches.cpp
    solver/characters.cpp
    solver/contact_prepare.cpp
    solver/contact_solve.cpp
    solver/hinge_solver.cpp
    solver/pushes.cpp
    solver/solver.cpp
)

# g++ would copy and clear manifolds with `rep movs` and `rep stos`, which are slow to start.
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND SUREFOOT_TARGET_IS_X86_64)
    set_property(SOURCE ${CMAKE_CURRENT_BINARY_DIR}/dynamics.cpp TARGET_DIRECTORY surefoot
                 APPEND PROPERTY COMPILE_OPTIONS -mstringop-strategy=libcall)
endif()

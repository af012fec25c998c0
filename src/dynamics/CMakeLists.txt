target_sources(surefoot PRIVATE
    activity.cpp contact_prepare.cpp contact_solve.cpp continuous.cpp edits.cpp flat_axis.cpp
    hinge_solver.cpp islands.cpp manifold_builder.cpp mass.cpp narrow_phase.cpp pairs.cpp patch.cpp
    pushes.cpp round_axis.cpp seams.cpp solid.cpp solver.cpp stepper.cpp touches.cpp)

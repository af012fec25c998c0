// A character in the step. Its body has the character's mass and velocity, and cannot turn. The
// step does not move it: what it is dealt becomes a knock, which its next move takes.
#pragma once

#include "dynamics/scene.hpp"
#include "dynamics/solver/solver_body.hpp"

namespace surefoot::dynamics {

/// Turns the waiting pushes on characters into knocks.
void shove_characters(Scene& scene);

/// A slot for the character in one of its pairs, or none if the pair is to be left unsolved.
std::optional<Slot> add_character(const Scene& scene, const Pair& pair, SolverBodies& bodies);

/// Gives the character the opposite of what a pair that was solved gave the body.
void knock_character(Scene& scene, const Pair& pair);

}  // namespace surefoot::dynamics

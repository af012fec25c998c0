// One step of a scene, from finding pairs to putting islands to sleep.
#pragma once

#include "dynamics/bodies/dispersal.hpp"
#include "dynamics/bodies/islands.hpp"
#include "dynamics/contacts/narrow_phase.hpp"
#include "dynamics/solver/batches.hpp"

namespace surefoot::dynamics {

/// Holds nothing between steps but its memory.
class Stepper {
public:
    /// Leaves in `Scene::active` every body that moved or was changed, for the caller to look over
    /// and then hand to `retire`.
    void step(Scene& scene, float dt, const ParallelFor& parallel_for);

    /// Of the last step.
    std::vector<HingeBreak> breaks;
    std::uint32_t awake_bodies = 0;
    std::uint32_t manifolds = 0;

private:
    void prepare_bodies();
    void move_bodies();
    void update_touching(Pair& pair);
    void push_back_on_ground();
    void break_joints();

    Scene* scene_ = nullptr;
    float dt_ = 0;

    Dispersal dispersal_;
    NarrowPhase narrow_phase_;
    Islands islands_;
    Batches batches_;
    std::vector<std::array<ColliderId, 2>> found_;

    /// By a body's place in `Scene::active`.
    std::vector<Vec3> headings_;
};

/// A step in which no time passes. It uses up the forces and pushes, as any other does.
void pause(Scene& scene);

/// Takes out of `Scene::active` the bodies that the next step need not look at.
void retire(Scene& scene);

/// Whether a character's body was brought up to date between the last two steps.
inline bool was_committed(const Scene& scene, const Body& body) {
    return body.type == BodyType::character && body.character.committed == scene.steps;
}

}  // namespace surefoot::dynamics

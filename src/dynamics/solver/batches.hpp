// Solves the awake islands, a few at a time.
#pragma once

#include "dynamics/bodies/islands.hpp"
#include "dynamics/crew.hpp"
#include "dynamics/solver/solver.hpp"

namespace surefoot::dynamics {

/// What a step has found for a dynamic body.
struct Outcome {
    Movement movement{};

    /// How deep it lay in the level, or in a one-way surface, when the step began.
    float depth = 0;

    /// In the solver that had it.
    Slot slot = SolverBodies::still;
};

/// Holds nothing between steps but its memory.
class Batches {
public:
    /// For a step of `Scene::step_time`. It changes manifolds and hinges, and moves no body.
    void solve(Scene& scene, const Islands& islands, std::span<Pair* const> near_pairs,
               const ParallelFor& parallel_for);

    [[nodiscard]] const Outcome& outcome(const Body& body) const { return outcomes_[body.place]; }

    /// The impulse that one of `Scene::pushes` gave.
    [[nodiscard]] float given(std::size_t push) const { return given_[push]; }

    /// Of all that were solved.
    [[nodiscard]] std::uint32_t body_count() const;
    [[nodiscard]] std::uint32_t manifold_count() const;

private:
    /// Whole islands that take the same effort.
    struct Batch {
        int effort = 0;
        std::vector<const Body*> bodies;
        std::vector<Pair*> pairs;
        std::vector<Joint*> joints;
        std::vector<std::size_t> pushes;
        std::uint32_t manifolds = 0;
    };

    void deal_bodies(const Islands& islands);
    std::size_t new_batch(int effort);
    Batch& batch_of(const Body& body) { return batches_[batch_numbers_[body.place]]; }
    void solve(Solver& solver, Batch& batch);
    Slot slot_of(Solver& solver, const Body* body) const;
    void add_pair(Solver& solver, Pair& pair, Batch& batch);
    void add_joint(Solver& solver, Joint& joint) const;

    const Scene* scene_ = nullptr;
    Crew<Solver> solvers_;

    /// The first `count_` are in use.
    std::vector<Batch> batches_;
    std::size_t count_ = 0;

    /// By a body's place in `Scene::active`. An island's size is kept at its root.
    std::vector<std::size_t> batch_numbers_;
    std::vector<std::size_t> island_sizes_;
    std::vector<Outcome> outcomes_;

    std::vector<float> given_;
};

}  // namespace surefoot::dynamics

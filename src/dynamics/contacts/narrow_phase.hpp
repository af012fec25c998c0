// Brings the active bodies' pairs up to date, and wakes all that they reach.
#pragma once

#include "dynamics/contacts/pair_updater.hpp"
#include "dynamics/crew.hpp"

namespace surefoot::dynamics {

/// Holds nothing between steps but its memory.
class NarrowPhase {
public:
    void run(Scene& scene, float dt, const ParallelFor& parallel_for);

    /// The pairs that are touching or have manifolds, each once.
    [[nodiscard]] std::span<Pair* const> near_pairs() const { return near_; }

private:
    void visit_other(Body& body);
    void list_jobs(std::size_t first, std::size_t count);
    std::span<PairJob> jobs_of(std::size_t body);
    void update(PairUpdater& updater, std::size_t first, std::size_t end);
    void follow_up(Body& body, std::span<const PairJob> jobs);
    void wake_joined(Body& body);

    /// Lists a pair if it is near, and gives whether it is.
    bool note(Pair& pair);

    Scene* scene_ = nullptr;
    float dt_ = 0;

    Crew<PairUpdater> updaters_;
    std::vector<Pair*> near_;
    std::vector<Index> parted_;

    /// Of a round: its jobs, and where those of each of its bodies start.
    std::vector<PairJob> jobs_;
    std::vector<std::size_t> starts_;
};

}  // namespace surefoot::dynamics

// Brings the active bodies' pairs up to date, and wakes all that they reach.
#pragma once

#include "dynamics/contacts/manifold_builder.hpp"
#include "dynamics/scene.hpp"

namespace surefoot::dynamics {

/// Holds nothing between steps but its memory.
class NarrowPhase {
public:
    void run(Scene& scene, float dt);

    /// The pairs that are touching or have manifolds, each once.
    [[nodiscard]] std::span<const Index> near_pairs() const { return near_; }

private:
    void visit_dynamic(Body& body);
    void visit_other(Body& body);
    void wake_joined(Body& body);
    bool drop_if_parted(Index index);
    [[nodiscard]] bool is_reusable(const Pair& pair) const;
    void reuse(Pair& pair) const;
    bool update(Index index);
    void rebuild(std::span<const Index> group);
    void note(Index index);
    [[nodiscard]] Outlook outlook_of(const Pair& pair) const;
    [[nodiscard]] Placing placing_of(const Pair& pair) const;

    Scene* scene_ = nullptr;
    float dt_ = 0;

    PatchFinder finder_;
    ManifoldBuilder builder_;
    std::vector<Index> near_;
    std::vector<Index> ground_;
    std::vector<Patch*> sorted_;
};

}  // namespace surefoot::dynamics

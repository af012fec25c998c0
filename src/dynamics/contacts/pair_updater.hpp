// Brings one body's pairs up to date with where the bodies are.
#pragma once

#include "dynamics/contacts/manifold_builder.hpp"
#include "dynamics/scene.hpp"

namespace surefoot::dynamics {

struct PairJob {
    Pair* pair = nullptr;
    Index index = 0;

    /// The update sets these. A pair whose boxes have parted is left as it was, to be removed.
    bool had_manifolds = false;
    bool has_parted = false;
};

/// Holds nothing between calls but its memory.
class PairUpdater {
public:
    /// For a step of `dt`. It changes only these pairs and reads no other, so that other bodies'
    /// can be updated on other threads.
    void update(const Scene& scene, float dt, std::span<PairJob> jobs);

private:
    [[nodiscard]] bool is_reusable(const Pair& pair) const;
    void reuse(Pair& pair) const;
    void rebuild(std::span<Pair* const> group);
    [[nodiscard]] Outlook outlook_of(const Pair& pair) const;
    [[nodiscard]] Placing placing_of(const Pair& pair) const;

    const Scene* scene_ = nullptr;
    float dt_ = 0;

    PatchFinder finder_;
    ManifoldBuilder builder_;
    std::vector<Pair*> ground_;
    std::vector<Patch*> sorted_;
};

}  // namespace surefoot::dynamics

// Makes manifolds out of patches, and keeps them up with their bodies.
#pragma once

#include "dynamics/contacts/patch.hpp"

namespace surefoot::dynamics {

/// How two bodies lie: their rotations, and the way from `a`'s centre of mass to `b`'s.
struct Placing {
    glm::mat3 a{1.0F};
    glm::mat3 b{1.0F};
    Vec3 to_b{0.0F};

    /// What rounding has left out of `to_b`, and so out of the colliders' poses. Gaps allow for it.
    Vec3 remainder{0.0F};
};

/// Works out a manifold's normal, arms and gaps for where the bodies are now.
void refresh(Manifold& manifold, const Placing& placing, const Tolerances& tolerances);

/// Holds nothing between steps but its memory.
class ManifoldBuilder {
public:
    /// Replaces a contact's manifolds with those of its patches, which it uses up. The new ones
    /// take over the forces of the old.
    void build(std::span<Patch* const> own, Patches& patches, const Placing& placing,
               const Tolerances& tolerances, std::vector<Manifold>& manifolds);

private:
    struct Candidate {
        Touch touch{};
        Vec3 ahead{0.0F};
        float radius = 0;
    };

    void choose(Manifold& manifold, const Placing& placing, const Tolerances& tolerances);

    std::vector<Candidate> candidates_;
    std::vector<Manifold> old_;
};

}  // namespace surefoot::dynamics

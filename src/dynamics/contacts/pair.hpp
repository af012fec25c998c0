// Two solid colliders whose boxes overlap in the broad phase, as they are kept from step to step.
#pragma once

#include "base/prefetch.hpp"
#include "dynamics/contacts/manifold.hpp"
#include "dynamics/index.hpp"

#include <cstddef>
#include <vector>

namespace surefoot::dynamics {

struct ContactEnd {
    ColliderId collider = ColliderId::none;
    BodyId body = BodyId::none;

    /// Of the contact, in `Body::contacts`.
    Index place = 0;
};

/// What tells whose turn it is fills the first cache line, and the rest a second.
struct alignas(64) Pair {
    [[nodiscard]] BodyId other_than(BodyId body) const { return a.body == body ? b.body : a.body; }

    /// `a` is dynamic, and the smaller if both are. A free place has no bodies.
    ContactEnd a{};
    ContactEnd b{};

    /// The last step that looked at it.
    std::uint64_t seen = 0;

    /// `b` is not dynamic.
    bool one_sided = false;

    /// It is new, or one of the two has been changed, so its manifolds cannot be reused.
    bool stale = true;

    /// It has had its enter, in the list of events `entered`, and not yet its exit.
    bool touching = false;

    /// During the narrow phase: it was found near while its body slept.
    bool listed = false;

    /// When the manifolds were made: a gap that the two had, and where `a` was in `b`'s axes.
    float clearance = 0;
    Pose made_at{};

    std::uint64_t entered = 0;
    std::vector<Manifold> manifolds;
};

/// With its first two points. Most have one or two.
inline void prefetch(const Manifold& manifold) {
    base::prefetch(base::start_of(manifold, offsetof(Manifold, slots) + 2 * sizeof(ManifoldPoint)));
}

/// Calls `visit(pair)` for each. Pairs and their manifolds lie scattered, and a pile has more of
/// them than a cache holds, so it loads those that are coming.
template <class Visit>
void each_pair(std::span<Pair* const> pairs, const Visit& visit) {
    constexpr std::size_t lead = 3;
    for (std::size_t i = 0; i < pairs.size(); ++i) {
        if (i + 2 * lead < pairs.size()) base::prefetch(base::start_of(*pairs[i + 2 * lead]));
        if (i + lead < pairs.size() && !pairs[i + lead]->manifolds.empty())
            prefetch(pairs[i + lead]->manifolds.front());
        visit(*pairs[i]);
    }
}

}  // namespace surefoot::dynamics

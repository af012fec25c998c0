// Finding the moving colliders that may have crossed a box a short time ago. For the slow ones the
// box is widened by the speed of the fastest of them. The few fast ones have a tree of their own,
// of their trails, so that a bullet or a crate that fell off the level widens no search.
#pragma once

#include "collision/colliders.hpp"
#include "geometry/tree/tree_walk.hpp"

namespace surefoot::collision {

/// How a collider moved in a step.
struct Pace {
    /// Of its body's origin, and the most that turning added for any point of it, in metres a
    /// second.
    Vec3 velocity{0.0F};
    float turning = 0;

    bool is_kinematic = false;
};

/// How fast the moving colliders were in one step. A plain value.
class Speeds {
public:
    /// Forgets the last step. `fast` is the speed from which a collider is given a trail.
    void begin(float step_time, float fast);
    void add(const Collider& collider, const Pace& pace);
    void end();

    void shift_origin(Vec3 origin);

    [[nodiscard]] bool has_kinematic() const { return has_kinematic_; }

    /// Calls `visit(collider)` once for each in the moving tree that may have been in the box
    /// within the last `look_back` seconds.
    template <class Visit>
    void each_near(const Colliders& colliders, const Aabb& box, float look_back,
                   const Visit& visit) const {
        const Aabb near = geometry::widened(box, slow_speed_ * look_back);
        geometry::walk_overlaps(colliders.moving_phase().tree(), near, [&](std::uint32_t leaf) {
            if (geometry::overlaps(colliders.at(leaf).bounds, near)) visit(colliders.at(leaf));
            return true;
        });
        if (look_back == 0 || trails_.empty()) return;
        const float beyond = fast_speed_ * std::max(look_back - trail_time_, 0.0F);
        geometry::walk_overlaps(tree_, geometry::widened(box, beyond), [&](std::uint32_t leaf) {
            // It may have been changed or removed since the step.
            const Collider* const collider =
                colliders.find(fast_ids_[trails_[geometry::LeafRange(leaf).first].number]);
            if (collider != nullptr && collider->moving &&
                !geometry::overlaps(collider->bounds, near))
                visit(*collider);
            return true;
        });
    }

private:
    float fast_from_ = 0;
    float trail_time_ = 0;

    /// The greatest of each kind.
    float slow_speed_ = 0;
    float fast_speed_ = 0;
    bool has_kinematic_ = false;

    /// A trail's number is a place in `fast_ids_`.
    std::vector<ColliderId> fast_ids_;
    std::vector<geometry::TreeItem> trails_;
    std::vector<geometry::BoxNode> tree_;
};

}  // namespace surefoot::collision

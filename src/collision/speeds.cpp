#include "collision/speeds.hpp"

namespace surefoot::collision {
namespace {

// A character that moves less often than this looks at more of the fast colliders, and no others.
constexpr float steps_in_a_trail = 4;

}  // namespace

void Speeds::begin(float step_time, float fast) {
    fast_from_ = fast;
    trail_time_ = steps_in_a_trail * step_time;
    slow_speed_ = fast_speed_ = 0;
    has_kinematic_ = false;
    fast_ids_.clear();
    trails_.clear();
}

void Speeds::add(const Collider& collider, const Pace& pace) {
    const float speed = glm::length(pace.velocity) + pace.turning;
    has_kinematic_ = has_kinematic_ || (pace.is_kinematic && speed > 0);
    float& greatest = speed < fast_from_ ? slow_speed_ : fast_speed_;
    greatest = std::max(greatest, speed);
    if (speed < fast_from_) return;
    const Aabb trail =
        geometry::swept(collider.bounds, -pace.velocity * trail_time_, pace.turning * trail_time_);
    // A body that is sent across the world in one short step must not overflow the tree's areas.
    constexpr float limit = 10 * max_coordinate;
    trails_.push_back({glm::max(trail.min, -limit), static_cast<std::uint32_t>(fast_ids_.size()),
                       glm::min(trail.max, limit)});
    fast_ids_.push_back(collider.id);
}

void Speeds::end() {
    geometry::build_tree(trails_, 1, tree_);
}

void Speeds::shift_origin(Vec3 origin) {
    if (origin == Vec3(0.0F)) return;
    for (geometry::TreeItem& trail : trails_) {
        trail.min -= origin;
        trail.max -= origin;
    }
    end();
}

}  // namespace surefoot::collision

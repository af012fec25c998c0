#include "adapters/teleports.hpp"

#include "base/trigonometry.hpp"

namespace surefoot::adapters {
namespace {

// A solver moves a body this far, in metres and radians, without giving it any velocity.
constexpr float unexplained_shift = 0.05F;
constexpr float unexplained_turn = 0.05F;

// The velocity may have been anything from the old to the new, as over several substeps.
bool is_explained(Vec3 change, Vec3 old_rate, Vec3 new_rate, float dt, float slack) {
    return glm::length(change - new_rate * dt) <=
           slack + (glm::length(old_rate) + glm::length(new_rate)) * dt;
}

void observe(BodyMotion& seen, const BodyMotion& now, float dt) {
    const Pose& from = seen.pose;
    const Pose& to = now.pose;
    // Far from the origin, the spacing of floats is more than a solver's shift.
    const float rounding = 2.5e-7F * glm::length(to.position);
    const bool moved_there =
        is_explained(to.position - from.position, seen.velocity, now.velocity, dt,
                     unexplained_shift + rounding) &&
        (to.rotation == from.rotation ||
         is_explained(base::turn_of(to.rotation * glm::conjugate(from.rotation)), seen.spin,
                      now.spin, dt, unexplained_turn));
    const std::uint32_t teleports = seen.teleports + (moved_there ? 0 : 1);
    seen = now;
    seen.teleports = teleports;
}

}  // namespace

std::uint32_t Teleports::count(BodyId body, const BodyMotion& now) {
    const std::scoped_lock lock(mutex_);
    BodyMotion& seen = last_seen_.try_emplace(body, now).first->second;
    observe(seen, now, 0);
    return seen.teleports;
}

void Teleports::after_step(const Engine& engine, float dt) {
    for (auto watched = last_seen_.begin(); watched != last_seen_.end();) {
        const std::optional<BodyMotion> now = engine.motion(watched->first);
        if (now) observe(watched->second, *now, dt);
        watched = now ? std::next(watched) : last_seen_.erase(watched);
    }
}

}  // namespace surefoot::adapters

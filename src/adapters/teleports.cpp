#include "adapters/teleports.hpp"

#include "base/trigonometry.hpp"

#include <algorithm>

namespace surefoot::adapters {
namespace {

// A solver moves a body this far, in metres and radians, without giving it any velocity.
constexpr float unexplained_shift = 0.05F;
constexpr float unexplained_turn = 0.05F;

// A game may tell of frames that are shorter than the engine's step, so a step is taken to last at
// least this many seconds, which is Bullet's default.
constexpr float shortest_step = 1.0F / 60;

// The velocity may have been anything from the old to the new, as over several substeps.
bool is_explained(Vec3 change, Vec3 old_rate, Vec3 new_rate, float dt, float slack) {
    return glm::length(change - new_rate * dt) <=
           slack + (glm::length(old_rate) + glm::length(new_rate)) * dt;
}

bool moved_there(const Pose& from, const Pose& to, const BodyMotion& old, const BodyMotion& now,
                 float dt) {
    // Far from the origin, the spacing of floats is more than a solver's shift.
    const float rounding = 2.5e-7F * glm::length(to.position);
    return is_explained(to.position - from.position, old.velocity, now.velocity, dt,
                        unexplained_shift + rounding) &&
           (to.rotation == from.rotation ||
            is_explained(base::turn_of(to.rotation * glm::conjugate(from.rotation)), old.spin,
                         now.spin, dt, unexplained_turn));
}

}  // namespace

// The engine may measure a step's motion from its last step, or from where the game last put it.
void Teleports::observe(Seen& seen, const BodyMotion& now, const Pose& stepped, float dt) {
    const float time = dt > 0 ? std::max(dt, shortest_step) : 0;
    const bool stayed =
        stepped.position == seen.stepped.position && stepped.rotation == seen.stepped.rotation;
    const bool jumped = !stayed && !moved_there(seen.stepped, stepped, seen.motion, now, time) &&
                        !moved_there(seen.motion.pose, stepped, seen.motion, now, time);
    const std::uint32_t teleports = seen.motion.teleports + (jumped ? 1 : 0);
    seen = {now, stepped};
    seen.motion.teleports = teleports;
}

std::uint32_t Teleports::count(const Engine& engine, BodyId body, const BodyMotion& now) {
    const Pose stepped = engine.stepped_pose(body, now.pose);
    const std::scoped_lock lock(mutex_);
    Seen& seen = last_seen_.try_emplace(body, Seen{now, stepped}).first->second;
    observe(seen, now, stepped, 0);
    return seen.motion.teleports;
}

void Teleports::after_step(const Engine& engine, float dt) {
    for (auto watched = last_seen_.begin(); watched != last_seen_.end();) {
        const std::optional<BodyMotion> now = engine.motion(watched->first);
        if (now) observe(watched->second, *now, engine.stepped_pose(watched->first, now->pose), dt);
        watched = now ? std::next(watched) : last_seen_.erase(watched);
    }
}

}  // namespace surefoot::adapters

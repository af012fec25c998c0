// What the state of a character and of its legs means to an animation graph.
#include <surefoot/mode.hpp>

#include "base/subnormals.hpp"
#include "gameplay/locomotion/motion.hpp"
#include "gameplay/locomotion/params.hpp"
#include "gameplay/locomotion/probes/water.hpp"

namespace surefoot {
namespace {

using namespace locomotion;

// From the middle of a hold to each hand, in radii: about a shoulder.
constexpr float hand_radii = 0.75F;

std::optional<HandTargets> hands_of(const ModeAction& action, const Surroundings& world,
                                    const Character& who) {
    const std::optional<HeldPoint> grip = held_point(action.hold, world);
    if (!grip || action.mode == ModeId::swim) return std::nullopt;
    const Vec3 right = unit_or_zero(glm::cross(who.state.up, grip->normal));
    const Vec3 spread = right * (hand_radii * who.params.radius);
    return HandTargets{grip->point - spread, grip->point + spread, grip->normal};
}

}  // namespace

Result<AnimationInfo> Locomotion::animation(const Surroundings& world, const Character& who) const {
    const base::KeepSubnormals subnormals;
    base::Checks checks = check_walk(*this, who, {});
    check_modes(checks, *this, who, {});
    if (checks.failed()) return checks.error();

    const ModeState& modes = state.modes;
    const ModeAction& action = modes.action;
    const Vec3 up = who.state.up;
    const Vec3 velocity = who.state.velocity;
    const WaterContact water = params.water
                                   ? find_water(world, who, who.state.feet, params.water->layers)
                                   : WaterContact();
    return AnimationInfo{
        .mode = action.mode,
        .mode_time = action.time,
        .air_time = who.grounded() ? 0 : modes.air_time,
        .progress = action.duration > 0 ? std::min(action.time / action.duration, 1.0F) : 0,
        .facing = modes.facing,
        .forward_speed = glm::dot(velocity, modes.facing),
        .right_speed = glm::dot(velocity, glm::cross(modes.facing, up)),
        .rise_speed = glm::dot(velocity, up),
        .hands = hands_of(action, world, who),
        .water_depth = water.depth};
}

}  // namespace surefoot

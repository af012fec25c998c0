// The part of a tick that takes one stride on the ground, and decides whether to keep it.
#include "character/tick.hpp"

namespace surefoot::character {
namespace {

// The longest stride that counts as a shake, in radii.
constexpr float shake_radii = 0.02F;

// The part of a change of height that the slopes before and after it do not explain.
float stepped_height(Vec3 moved, const Floor& before, const Floor& after) {
    const float first = before.rise(moved);
    const float second = after.rise(moved);
    return moved.y - std::clamp(moved.y, std::min(first, second), std::max(first, second));
}

}  // namespace

void Tick::ground_stride(Vec3 motion) {
    capsule_.solidity.carries_riders = true;
    capsule_.solidity.air_velocity = Vec3(0.0F);
    if (params_.slope_speed == SlopeSpeed::along_surface && motion != Vec3(0.0F))
        motion *= character::run(motion) / glm::length(motion + upward(floor_.rise(motion)));

    Stride stride;
    plan_ground_stride(motion, stride);
    if (params_.max_drop) keep_off_brink(motion, stride);
    if (!stride.bumps.empty()) {
        absorb(stride);
        if (stride.ground && would_shake(motion, level(stride.centre - centre_)))
            plan_ground_stride(Vec3(0.0F), stride);
    }
    if (!stride.ground) {
        move_to(stride.centre);
        return leave_ground();
    }

    const Vec3 moved = stride.centre - centre_;
    if (std::abs(moved.y) > gauge_.rounding) {
        const float stepped = stepped_height(moved, floor_, stride.ground->floor);
        if (std::abs(stepped) > gauge_.rounding) report_.stepped.y += stepped;
    }
    if (level(moved) != Vec3(0.0F)) state_.memory.last_stride = frame().to_world(level(moved));
    move_to(stride.centre);
    support_ = stride.ground;
    floor_ = support_->floor;
    wedged_ = support_->wedged;
    velocity_.ground = support_->velocity + support_->conveyor;
}

void Tick::plan_ground_stride(Vec3 motion, Stride& stride) {
    std::optional<Standstill>& known = capsule_.scratch.standstill;
    const auto question = [&](bool recovered) {
        return Standstill::Question{
            capsule_.view.epoch,        stance(), motion, capsule_.length, capsule_.plane_normal,
            capsule_.solidity.dropping, recovered};
    };
    const auto only_level_matters = [this](const Aabb& looked_at) {
        if (overlapped_ || capsule_.filters()) return false;
        if (!capsule_.view.status.has_moving_bodies) return true;
        capsule_.cover(looked_at);
        return !capsule_.near().has_moving();
    };
    if (known && known->question.stance.centre == centre_ &&
        known->question == question(recovered_) && only_level_matters(known->looked_at)) {
        stride = known->stride;
        recovered_ = known->recovered;
        return;
    }

    const Vec3 start = centre_;
    const bool had_recovered = recovered_;
    capsule_.looked_at = capsule_.bounds(start, 0);
    work_out_ground_stride(motion, stride);

    // Rounding alone must not stir a capsule that stands still.
    const bool held = motion == Vec3(0.0F) || !stride.bumps.empty();
    if (!held || !stride.ground) return;
    const Vec3 moved = stride.centre - centre_;
    if (glm::dot(moved, moved) > gauge_.rounding * gauge_.rounding) return;
    stride.centre = centre_;
    if (centre_ == start && only_level_matters(capsule_.looked_at))
        known = {question(had_recovered), stride, recovered_, capsule_.looked_at};
}

void Tick::work_out_ground_stride(Vec3 motion, Stride& stride) {
    Plan plan{motion, 0};
    const auto directly = [&] {
        stride.bumps.truncate(0);
        stride.limited = false;
        stride.ground.reset();
        return !overlapped_ && stride_directly(capsule_, stance(), motion, stride, plan);
    };
    if (directly() || (depenetrate() && directly())) return;
    stride_with_care(capsule_, stance(), motion, plan, stride);
}

void Tick::keep_off_brink(Vec3 motion, Stride& stride) {
    constexpr int most_tries = 3;
    for (int tries = 1; motion != Vec3(0.0F); ++tries) {
        const std::optional<Vec3> brink = brink_ahead(capsule_, stance(), stride);
        if (!brink) return;
        const Bump edge{{.normal = -*brink}, BodyType::static_body, velocity_.ground};
        velocity_.stop_at_walls({&edge, 1});
        if (tries == most_tries || capsule_.plane_normal != Vec3(0.0F)) {
            motion = Vec3(0.0F);
        } else if (*brink == Vec3(0.0F)) {
            motion /= 2.0F;
        } else {
            motion -= *brink * std::max(glm::dot(motion, *brink), 0.0F);
        }
        plan_ground_stride(motion, stride);
    }
}

// Pressed into a rough corner, it could creep on by zigzags, each a small gain. It stops instead.
bool Tick::would_shake(Vec3 motion, Vec3 moved) const {
    const Vec3 last = frame().to_local(state_.memory.last_stride);
    if (glm::dot(last, moved) >= 0 || glm::dot(last, motion) <= 0) return false;
    const float length = character::run(moved);
    return length < shake_radii * gauge_.radius && length < character::run(motion) / 4 &&
           glm::dot(last, moved) < -0.5F * length * character::run(last);
}

}  // namespace surefoot::character

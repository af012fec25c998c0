// The part of a tick that takes one stride on the ground, and decides whether to keep it.
#include "character/tick.hpp"

namespace surefoot::character {
namespace {

// The longest stride that counts as a shake, in radii.
constexpr float shake_radii = 0.1F;

}  // namespace

void Tick::ground_stride(Float3 motion) {
    capsule_.solidity.carries_riders = true;
    capsule_.solidity.air_velocity = Float3(0.0F);
    if (params_.slope_speed == SlopeSpeed::along_surface) motion = along_surface(motion, floor_);

    Stride stride;
    plan_ground_stride(motion, stride);
    if (params_.max_drop) keep_off_brink(motion, stride);
    if (!stride.bumps.empty()) {
        absorb(stride);
        if (stride.ground && would_shake(motion, level(stride.centre - centre_)))
            plan_ground_stride(Float3(0.0F), stride);
    }
    if (!stride.ground) {
        move_to(stride.centre);
        return leave_ground();
    }

    const Float3 moved = stride.centre - centre_;
    stepped_ += upward(stepped_height(moved, floor_, stride.ground->floor, gauge_.rounding));
    if (level(moved) != Float3(0.0F)) state_.memory.last_stride = frame().to_world(level(moved));
    move_to(stride.centre);
    support_ = stride.ground;
    floor_ = support_->floor;
    wedged_ = support_->wedged;
    velocity_.ground = support_->velocity + support_->conveyor;
}

void Tick::plan_ground_stride(Float3 motion, Stride& stride) {
    Plan plan{motion, 0};
    const auto directly = [&] {
        stride.bumps.truncate(0);
        stride.limited = false;
        stride.ground.reset();
        return !overlapped_ && stride_directly(capsule_, stance(), motion, stride, plan);
    };
    if (!directly() && !(depenetrate() && directly()))
        stride_with_care(capsule_, stance(), motion, plan, stride);
    if (stride.bumps.size() > 1 && stride.ground) enter_crease(capsule_, stance(), motion, stride);

    // Rounding alone must not stir a capsule that stands still.
    const bool held = motion == Float3(0.0F) || !stride.bumps.empty();
    if (held && stride.ground && gauge_.is_rounding(stride.centre - centre_))
        stride.centre = centre_;
}

void Tick::keep_off_brink(Float3 motion, Stride& stride) {
    constexpr int most_tries = 3;
    for (int tries = 1; motion != Float3(0.0F); ++tries) {
        const std::optional<Float3> brink = brink_ahead(capsule_, stance(), stride);
        if (!brink) return;
        Bump edge{};
        edge.normal = -*brink;
        edge.velocity = velocity_.ground;
        velocity_.stop_at_walls({&edge, 1});
        if (tries == most_tries || capsule_.plane_normal != Float3(0.0F)) {
            motion = Float3(0.0F);
        } else if (*brink == Float3(0.0F)) {
            motion /= 2.0F;
        } else {
            motion -= *brink * std::max(dot(motion, *brink), 0.0F);
        }
        plan_ground_stride(motion, stride);
    }
}

// Pressed into a rough corner, it could creep on by zigzags, each a small gain. It stops instead.
bool Tick::would_shake(Float3 motion, Float3 moved) const {
    const Float3 last = frame().to_local(state_.memory.last_stride);
    if (dot(last, moved) >= 0 || dot(last, motion) <= 0) return false;
    const float length = geometry::run(moved);
    return length < shake_radii * gauge_.radius && length < geometry::run(motion) / 4 &&
           dot(last, moved) < -0.5F * length * geometry::run(last);
}

}  // namespace surefoot::character

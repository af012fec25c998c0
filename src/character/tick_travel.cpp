// The part of a tick in which the character moves itself: its motion is cut into strides, each
// flown, fallen or walked, and what each one meets changes the velocity and enters the report.
#include "character/recorder.hpp"
#include "character/tick.hpp"

namespace surefoot::character {
namespace {

// A rise that makes less than this share of its way under an overhang has ended.
constexpr float least_rise = 0.1F;

// The longest stride that counts as a shake, in radii.
constexpr float shake_radii = 0.02F;

// The part of a change of height that the slopes before and after it do not explain.
float stepped_height(Vec3 moved, const Floor& before, const Floor& after) {
    const float first = before.rise(moved);
    const float second = after.rise(moved);
    return moved.y - std::clamp(moved.y, std::min(first, second), std::max(first, second));
}

}  // namespace

void Tick::travel() {
    const float dt = request_.dt;
    const float gravity = flying() ? 0 : request_.gravity;
    const auto confined = [this](Vec3 v) {
        return v - capsule_.plane_normal * glm::dot(v, capsule_.plane_normal);
    };
    Vec3 displacement = frame().to_local(request_.displacement);
    if (request_.plane) {
        velocity_.own = confined(velocity_.own);
        drift_ = confined(drift_);
        displacement = confined(displacement);
    }
    fall_speed_ = velocity_.in_world().y;
    fall_height_ = centre_.y;
    float time_in_air = standing_ ? 0 : dt;
    velocity_.own.y -= gravity * time_in_air / 2;

    Vec3 rest = (velocity_.own + drift_) * dt + displacement;
    const Vec3 whole = standing_ ? level(rest) : rest;
    const Vec3 whole_drift = drift_ * dt;
    const Vec3 start =
        frame().to_local(Vec3(feet() - start_feet_)) - report_.pushed_out - report_.stepped;
    if (dt > 0) asked_velocity_ = velocity_.own + displacement / dt;
    capsule_.view.travel = whole;
    highest_ = centre_.y + params_.step_height + character::run(whole) * gauge_.max_gradient;

    for (float time_left = dt; may_stride();) {
        const bool stood = standing_;
        if (stood) rest.y = 0;
        const float pieces =
            std::max(character::run(rest) / gauge_.level_stride, std::abs(rest.y) / gauge_.stride);
        const float share = pieces <= 1 ? 1 : 1 / std::ceil(pieces);
        const Vec3 motion = rest * share;
        const Vec3 before = centre_;
        const bool rose = velocity_.in_world().y > 0;
        if (flying())
            fly_stride(motion);
        else if (stood)
            ground_stride(motion);
        else
            air_stride(motion);

        rest -= motion;
        time_left -= time_left * share;
        if (stood && !standing_) {
            time_in_air = time_left;
            fall_speed_ = velocity_.in_world().y;
            fall_height_ = centre_.y;
            velocity_.own.y -= gravity * time_in_air / 2;
            rest.y = velocity_.own.y * time_in_air;
        }
        if (rose && velocity_.in_world().y <= 0) rest.y = std::min(rest.y, 0.0F);
        if (share == 1 ||
            (stood == standing_ && glm::distance(before, centre_) < gauge_.epsilon / 8))
            break;
    }
    if (standing_ && !support_) ground_stride(Vec3(0.0F));
    if (!standing_) velocity_.own.y -= gravity * time_in_air / 2;

    // Where it was held back, the drift lost the same share as the whole.
    if (whole_drift == Vec3(0.0F)) return;
    const Vec3 made =
        frame().to_local(Vec3(feet() - start_feet_)) - report_.pushed_out - report_.stepped - start;
    const float asked2 = glm::dot(whole, whole);
    const bool hindered = asked2 > gauge_.tie * gauge_.tie;
    report_.carried +=
        whole_drift * (hindered ? std::clamp(glm::dot(made, whole) / asked2, 0.0F, 1.0F) : 1);
}

Slid Tick::slide_from_clear_start(Vec3 motion) {
    capsule_.solidity.carries_riders = false;
    capsule_.solidity.air_velocity = request_.dt > 0 ? velocity_.in_world() : Vec3(0.0F);
    Slid slid = slide(capsule_, centre_, motion);
    if (slid.overlapped && depenetrate()) slid = slide(capsule_, centre_, motion);
    return slid;
}

void Tick::fly_stride(Vec3 motion) {
    const Slid slid = slide_from_clear_start(motion);
    for (const Bump& bump : slid.bumps)
        report_bump(bump);
    if (slid.limited) report_.status = std::max(report_.status, MoveStatus::limited);
    velocity_.slide_along(slid.bumps);
    move_to(slid.end);
}

void Tick::air_stride(Vec3 motion) {
    const Slid straight = slide_from_clear_start(motion);
    if (standing_) return;
    support_.reset();
    if (straight.bumps.empty()) return move_to(straight.end);

    Stride stride;
    stride_in_air(capsule_, centre_, motion, straight, stride);
    absorb(stride);
    const float risen = stride.centre.y - centre_.y;
    if (motion.y > gauge_.epsilon && risen < least_rise * motion.y) velocity_.end_rise();
    move_to(stride.centre);
    if (!stride.ground) {
        support_ = stride.steep;
        return;
    }
    if (params_.step_in_air && risen > 0) report_.stepped.y += risen;

    // The speed at the height where it landed, which is the same at any dt.
    const float speed2 =
        fall_speed_ * fall_speed_ + 2 * request_.gravity * (fall_height_ - centre_.y);
    land(*stride.ground, std::sqrt(std::max(speed2, 0.0F)) + stride.ground->velocity.y);
}

void Tick::plan_ground_stride(Vec3 motion, Stride& stride) {
    Plan plan{motion, 0};
    const auto stance = [this] { return Stance{centre_, floor_, highest_, wedged_}; };
    if (!overlapped_ && stride_directly(capsule_, stance(), motion, stride, plan)) return;
    if (depenetrate() && !overlapped_) {
        stride = {};
        if (stride_directly(capsule_, stance(), motion, stride, plan)) return;
    }
    stride_with_care(capsule_, stance(), motion, plan, stride);
}

void Tick::ground_stride(Vec3 motion) {
    capsule_.solidity.carries_riders = true;
    capsule_.solidity.air_velocity = Vec3(0.0F);
    if (params_.slope_speed == SlopeSpeed::along_surface && motion != Vec3(0.0F))
        motion *= character::run(motion) / glm::length(motion + upward(floor_.rise(motion)));

    Stride stride;
    plan_ground_stride(motion, stride);
    for (int tries = 0; params_.max_drop && motion != Vec3(0.0F); ++tries) {
        const std::optional<Vec3> brink =
            brink_ahead(capsule_, {centre_, floor_, highest_, wedged_}, stride);
        if (!brink) break;
        const Bump edge{{.normal = -*brink}, BodyType::static_body, velocity_.ground};
        velocity_.stop_at_walls({&edge, 1});
        const Vec3 along = motion - *brink * std::max(glm::dot(motion, *brink), 0.0F);
        const bool may_turn = capsule_.plane_normal == Vec3(0.0F);
        motion = tries == 2             ? Vec3(0.0F)
                 : *brink == Vec3(0.0F) ? motion / 2.0F
                 : may_turn             ? along
                                        : Vec3(0.0F);
        stride = {};
        plan_ground_stride(motion, stride);
    }
    if (!stride.bumps.empty()) {
        absorb(stride);
        if (stride.ground && would_shake(motion, level(stride.centre - centre_))) {
            stride = {};
            plan_ground_stride(Vec3(0.0F), stride);
        }
    }
    if (!stride.ground) {
        move_to(stride.centre);
        return leave_ground();
    }

    // Rounding alone must not stir a capsule that stands still.
    const Vec3 moved = stride.centre - centre_;
    if (level(moved) != Vec3(0.0F) || std::abs(moved.y) > gauge_.epsilon / 16) {
        const float stepped = stepped_height(moved, floor_, stride.ground->floor);
        if (std::abs(stepped) > gauge_.epsilon / 16) report_.stepped.y += stepped;
        move_to(stride.centre);
        if (level(moved) != Vec3(0.0F)) state_.memory.last_stride = frame().to_world(level(moved));
    }
    support_ = stride.ground;
    floor_ = support_->floor;
    wedged_ = support_->wedged;
    velocity_.ground = support_->velocity + support_->conveyor;
}

// Pressed into a rough corner, it could creep on by zigzags, each a small gain. It stops instead.
bool Tick::would_shake(Vec3 motion, Vec3 moved) const {
    const float length = character::run(moved);
    if (length > shake_radii * gauge_.radius || length > character::run(motion) / 4) return false;
    const Vec3 last = frame().to_local(state_.memory.last_stride);
    return glm::dot(last, motion) > 0 && glm::dot(last, moved) < -0.5F * length * character::run(last);
}

void Tick::absorb(const Stride& stride) {
    if (stride.limited) report_.status = std::max(report_.status, MoveStatus::limited);
    ShortList<Bump, 6> walls;
    for (const Bump& bump : stride.bumps) {
        if (bump.contact.kind == ContactKind::floor) continue;
        report_bump(bump);
        if (standing_ || bump.contact.kind == ContactKind::wall) walls.push_back(bump);
    }
    if (!standing_ && params_.surf_steep_faces)
        velocity_.slide_along(walls);
    else
        velocity_.stop_at_walls(walls);
    for (const Bump& bump : stride.bumps) {
        if (standing_ || bump.contact.kind != ContactKind::ceiling) continue;
        if (!params_.slide_on_ceilings) velocity_.end_rise();
        velocity_.meet_ceiling(bump);
    }
}

void Tick::report_bump(const Bump& bump) {
    const Contact& local = bump.contact;
    const Vec3 point = frame().point_to_world(local.point);
    const float closing = glm::dot(bump.velocity - velocity_.in_world(), local.normal);
    record_contact(report_, {local.kind, local.target, point, frame().to_world(local.normal),
                             frame().to_world(local.face_normal), std::max(closing, 0.0F)});
    if (bump.type != BodyType::dynamic) return;

    // On the ground it pushes level, and never wedges a body into the floor or off it.
    const bool levelled = standing_ && character::run(local.normal) > 0;
    const Vec3 direction = -glm::normalize(levelled ? level(local.normal) : local.normal);
    const float speed = glm::dot(asked_velocity_ + velocity_.carried + velocity_.ground, direction);
    const float impulse = params_.push_force * request_.dt;
    if (impulse > 0 && speed > glm::dot(bump.velocity, direction))
        record_push(report_,
                    {local.target.body, point, frame().to_world(direction), speed, impulse});
}

void Tick::land(const Support& ground, float speed) {
    standing_ = true;
    support_ = ground;
    floor_ = ground.floor;
    wedged_ = ground.wedged;
    highest_ = std::max(highest_, centre_.y + params_.step_height);
    velocity_.land(ground.velocity + ground.conveyor);
    drift_ = ground.conveyor;
    report_.landed = true;
    report_.landing_speed = std::max(speed, 0.0F);
}

// The ride has already moved it with the ground for this tick, so what it inherits starts next
// tick.
void Tick::leave_ground() {
    standing_ = false;
    support_.reset();
    velocity_.take_off(request_.ride == BodyId::none ? params_.inherit : Inherit::none);
    report_.left_ground = true;
}

// It presses with its weight, but cannot drive the ground down faster than it would fall itself.
void Tick::weigh_on_ground() {
    const float gained = std::max(request_.gravity, 0.0F) * request_.dt + report_.landing_speed;
    if (gained <= 0) return;
    report_.pushes.truncate(3);
    report_.pushes.push_back({state_.ground.body, state_.ground.point, -state_.up,
                              gained - support_->velocity.y, params_.mass * gained});
}

}  // namespace surefoot::character

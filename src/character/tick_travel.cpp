// The part of a tick in which the character moves itself: its motion is cut into strides, each
// flown, fallen or walked, and what each one meets changes the velocity and enters the report.
#include "character/recorder.hpp"
#include "character/tick.hpp"

namespace surefoot::character {
namespace {

// A rise that makes less than this share of its way under an overhang has ended.
constexpr float least_rise = 0.1F;

// Cuts a motion into equal strides.
float share_of_one_stride(Float3 motion, const Gauge& gauge) {
    if (gauge.is_one_stride(motion)) return 1;
    return 1 / std::ceil(
                   std::max(run(motion) / gauge.level_stride, std::abs(motion.y()) / gauge.stride));
}

}  // namespace

void Tick::travel() {
    const float dt = request_.dt;
    const float gravity = flying() ? 0 : request_.gravity;
    const auto confined = [this](Float3 v) {
        return v - capsule_.plane_normal * dot(v, capsule_.plane_normal);
    };
    Float3 displacement = frame().to_local(request_.displacement);
    if (request_.plane) {
        velocity_.own = confined(velocity_.own);
        drift_ = confined(drift_);
        displacement = confined(displacement);
    }
    fall_speed_ = velocity_.own.y() + drift_.y();
    fall_height_ = centre_.y();
    float time_in_air = standing_ ? 0 : dt;
    velocity_.own.set_y(velocity_.own.y() - gravity * time_in_air / 2);

    Float3 rest = (velocity_.own + drift_) * dt + displacement;
    const Float3 whole = standing_ ? level(rest) : rest;
    const Float3 whole_drift = drift_ * dt;
    const bool drifts = whole_drift != Float3(0.0F);
    const auto made_so_far = [this] {
        return frame().between(start_feet_, feet()) - pushed_out_ - stepped_;
    };
    const Float3 start = drifts ? made_so_far() : Float3(0.0F);
    asked_motion_ = velocity_.own * dt + displacement;
    capsule_.view.travel = whole;
    highest_ = highest_step(params_, gauge_, centre_, whole);

    for (float time_left = dt; may_stride();) {
        const bool stood = standing_;
        if (stood) rest.set_y(0);
        const float share = share_of_one_stride(rest, gauge_);
        const Float3 motion = rest * share;
        const Float3 before = centre_;
        const bool rose = velocity_.in_world().y() > 0;
        if (flying())
            fly_stride(motion);
        else if (stood)
            ground_stride(motion);
        else
            air_stride(motion);

        // Ground that is gone was gone from the start, so that stride took no time.
        const bool left = stood && !standing_;
        const float used = left && centre_ == before ? 0 : share;
        rest -= rest * used;
        time_left -= time_left * used;
        if (left) {
            time_in_air = time_left;
            fall_speed_ = velocity_.own.y() + drift_.y();
            fall_height_ = centre_.y();
            velocity_.own.set_y(velocity_.own.y() - gravity * time_in_air / 2);
            rest.set_y(velocity_.own.y() * time_in_air);
        }
        if (rose && velocity_.in_world().y() <= 0) rest.set_y(std::min(rest.y(), 0.0F));
        if (used == 1 ||
            (stood == standing_ && distance_between(before, centre_) < gauge_.epsilon / 8))
            break;
    }
    if (standing_ && !support_) ground_stride(Float3(0.0F));
    if (!standing_) velocity_.own.set_y(velocity_.own.y() - gravity * time_in_air / 2);

    // Where it was held back, the drift lost the same share as the whole.
    if (!drifts) return;
    const Float3 made = made_so_far() - start;
    const float asked2 = dot(whole, whole);
    const bool hindered = asked2 > gauge_.tie * gauge_.tie;
    const Float3 drifted =
        standing_ && !report_.landed ? whole_drift + upward(floor_.rise(whole_drift)) : whole_drift;
    carried_ += drifted * (hindered ? std::clamp(dot(made, whole) / asked2, 0.0F, 1.0F) : 1);
}

Slid Tick::slide_from_clear_start(Float3 motion) {
    capsule_.solidity.carries_riders = false;
    capsule_.solidity.air_velocity = request_.dt > 0 ? velocity_.in_world() : Float3(0.0F);
    Slid slid = slide(capsule_, centre_, motion);
    if (slid.overlapped && depenetrate()) slid = slide(capsule_, centre_, motion);
    return slid;
}

void Tick::fly_stride(Float3 motion) {
    const Slid slid = slide_from_clear_start(motion);
    for (const Bump& bump : slid.bumps)
        report_bump(bump);
    if (slid.limited) report_.status = std::max(report_.status, MoveStatus::limited);
    velocity_.slide_along(slid.bumps);
    move_to(slid.end);
}

void Tick::air_stride(Float3 motion) {
    const Slid straight = slide_from_clear_start(motion);
    if (standing_) return;
    support_.reset();
    if (straight.bumps.empty() && !params_.flat_base) return move_to(straight.end);

    Stride stride;
    stride_in_air(capsule_, centre_, motion, straight, stride);
    absorb(stride);
    const float risen = stride.centre.y() - centre_.y();
    if (motion.y() > gauge_.epsilon && risen < least_rise * motion.y()) velocity_.end_rise();
    move_to(stride.centre);
    if (!stride.ground) {
        support_ = stride.steep;
        return;
    }
    if (params_.step_in_air && risen > 0) stepped_.set_y(stepped_.y() + risen);

    // The speed at the height where it landed, which is the same at any dt.
    const float speed2 =
        fall_speed_ * fall_speed_ + 2 * request_.gravity * (fall_height_ - centre_.y());
    const float coasting = velocity_.carried.y() - drift_.y();
    land(*stride.ground,
         std::sqrt(std::max(speed2, 0.0F)) - coasting + stride.ground->velocity.y());
}

void Tick::absorb(const Stride& stride) {
    if (stride.limited) report_.status = std::max(report_.status, MoveStatus::limited);
    ShortList<Bump, 6> walls;
    for (const Bump& bump : stride.bumps) {
        if (bump.kind == ContactKind::floor) continue;
        report_bump(bump);
        if (standing_ || bump.kind == ContactKind::wall) walls.push_back(bump);
    }
    if (!standing_ && params_.surf_steep_faces)
        velocity_.slide_along(walls);
    else
        velocity_.stop_at_walls(walls);
    for (const Bump& bump : stride.bumps) {
        if (standing_ || bump.kind != ContactKind::ceiling) continue;
        if (!params_.slide_on_ceilings) velocity_.end_rise();
        velocity_.meet_ceiling(bump);
    }
}

void Tick::report_bump(const Bump& bump) {
    const float closing = dot(bump.velocity - velocity_.in_world(), bump.normal);
    record_contact(report_, bump.in_world(frame(), std::max(closing, 0.0F)));
    if (bump.type != BodyType::dynamic) return;

    // On the ground it pushes level, and never wedges a body into the floor or off it.
    const bool levelled = standing_ && geometry::run(bump.normal) > 0;
    const Float3 direction = -normalize(levelled ? level(bump.normal) : bump.normal);
    const float impulse = params_.push_force * request_.dt;
    if (impulse == 0) return;
    const float speed =
        dot(asked_motion_ / request_.dt + velocity_.carried + velocity_.ground, direction);
    if (speed > dot(bump.velocity, direction))
        record_push(report_, {bump.target.body, frame().point_to_world(bump.point),
                              frame().to_world(direction), speed, impulse});
}

void Tick::land(const Support& ground, float speed) {
    standing_ = true;
    support_ = ground;
    floor_ = ground.floor;
    wedged_ = ground.wedged;
    highest_ = std::max(highest_, centre_.y() + params_.step_height);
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
    if (report_.pushes.full()) report_.pushes.truncate(report_.pushes.size() - 1);
    report_.pushes.push_back({state_.ground.body, state_.ground.point, -state_.up,
                              gained - support_->velocity.y(), params_.mass * gained});
}

}  // namespace surefoot::character

#include "character/tick.hpp"

#include "character/ground_state.hpp"
#include "character/recorder.hpp"

namespace surefoot::character {
namespace {

// Dropping through takes it this many radii down, past where a one-way surface would hold it.
constexpr float drop_radii = 0.35F;

}  // namespace

Tick::Tick(const Surroundings& world, const SurroundingsStatus& status, Character& who,
           const Move& request, detail::Workspace& workspace, MoveReport& report)
    : world_(world), params_(who.params), state_(who.state), request_(request), report_(report),
      capsule_(world, status, who, request.filter, workspace), gauge_(workspace.gauge) {}

void Tick::run() {
    begin();
    if (capsule_.view.status.has_moving_bodies || state_.memory.ride_body != BodyId::none)
        follow_bodies();
    if (request_.plane) keep_to_plane();
    depenetrate_if_needed();
    resize();
    take_request();
    capsule_.scratch.upcoming.step();
    travel();
    capsule_.scratch.upcoming.step();
    finish();
}

void Tick::begin() {
    CharacterMemory& memory = state_.memory;
    just_placed_ = !memory.placed || Float3(memory.feet) != Float3(state_.feet);
    if (just_placed_) {
        memory = {.steps = capsule_.view.status.steps.value_or(0)};
        state_.ground = {};
    }
    report_.path.push_back(state_.feet);
    start_feet_ = base_feet_ = Double3(state_.feet) + Double3(memory.remainder);
    state_.height = std::max(state_.height, 2 * params_.radius);
    capsule_.set_height(state_.height);
    if (request_.up) turn_up();
    centre_ = base_centre_ = capsule_.set_frame(base_feet_, state_.up);

    standing_ = state_.ground.footing == Footing::stable;
    velocity_.own = frame().to_local(state_.velocity);
    if (standing_) {
        velocity_.ground = frame().to_local(state_.ground.velocity);
        drift_ = frame().to_local(memory.conveyor);
        wedged_ = memory.wedged;
        floor_ = recall_floor(frame(), memory, centre_, params_.radius);
        if (folded_ || floor_.normal.y() < steepest_floor)
            floor_ = {centre_ - upward(gauge_.radius)};
    } else {
        drift_ = velocity_.carried = frame().to_local(state_.carried_velocity);
    }

    if (request_.drop_through) memory.dropping = drop_radii * gauge_.radius;
    capsule_.solidity.dropping = memory.dropping > 0;
    capsule_.solidity.carries_riders = standing_;
    if (!standing_) capsule_.solidity.air_velocity = velocity_.in_world();
    capsule_.view.travel = frame().to_local(heading_of(request_, state_)) * request_.dt;
    if (request_.in_crowd) {
        capsule_.view.crowding = {
            true, centre_, capsule_.length,
            crowd_reach(capsule_.view.travel + drift_ * request_.dt, request_, gauge_)};
    }
}

void Tick::take_request() {
    if (request_.velocity) velocity_.own = frame().to_local(*request_.velocity);
    if (request_.walk)
        velocity_.own = level(frame().to_local(*request_.walk)) + upward(velocity_.own.y());
    if (capsule_.view.status.has_moving_bodies) take_knock();

    const bool leaves = flying() || request_.leave_ground;
    if (just_placed_ && !leaves && !standing_ && velocity_.in_world().y() <= 0) {
        const Settled settled = find_first_ground(capsule_, centre_);
        if (settled.ground) {
            displace(settled.centre, stepped_);
            land(*settled.ground, -velocity_.in_world().y());
            report_.landed = report_.landing_speed > 0;
        }
    }
    if (standing_ && leaves) leave_ground();
    if (flying()) drift_ = velocity_.carried = Float3(0.0F);
    if (!standing_) return;
    velocity_.own = level(velocity_.own);
    drift_ = level(drift_);
}

void Tick::finish() {
    const Double3 end = feet();
    CharacterMemory& memory = state_.memory;
    store_feet(end, state_);
    memory.steps = capsule_.view.status.steps.value_or(0);
    memory.placed = true;
    record_point(report_, Vec3(end.rounded()), gauge_.tie);

    const Vec3 moved((end - start_feet_).rounded());
    const Vec3 stepped = report_.stepped = frame().to_world(stepped_);
    const Vec3 carried = report_.carried = frame().to_world(carried_);
    const Vec3 pushed_out = report_.pushed_out = frame().to_world(pushed_out_);
    report_.walked = Vec3(Float3(moved) - Float3(stepped) - Float3(carried) - Float3(pushed_out));
    if (memory.dropping > 0)
        memory.dropping =
            standing_ ? 0 : std::max(memory.dropping - std::abs(frame().to_local(moved).y()), 0.0F);

    if (request_.ride != BodyId::none) velocity_.carried = Float3(0.0F);
    state_.velocity = frame().to_world(velocity_.own);
    state_.carried_velocity = frame().to_world(velocity_.carried);

    BodyId ridden = request_.ride;
    if (support_) {
        store_ground(frame(), *support_, centre_ - upward(params_.radius),
                     standing_ ? Footing::stable : Footing::steep, state_);
    } else {
        state_.ground = {};
    }
    if (standing_) {
        Contact floor;
        describe(floor, frame(), *support_, report_.landing_speed);
        record_contact(report_, floor);
        if (support_->type == BodyType::dynamic) weigh_on_ground();
        if (ridden == BodyId::none && support_->type != BodyType::static_body)
            ridden = support_->target.body;
    }
    store_ride(world_, ridden, memory);
}

void Tick::record_turn() {
    record_point(report_, Vec3(feet().rounded()), gauge_.tie);
}

void Tick::displace(Float3 centre, Float3& account) {
    account += centre - centre_;
    floor_.point += centre - centre_;
    move_to(centre);
}

void Tick::bring_frame_near() {
    base_feet_ = feet();
    const Float3 centre = capsule_.set_frame(base_feet_, state_.up);
    const Float3 shift = centre - centre_;
    floor_.point += shift;
    highest_ += shift.y();
    fall_height_ += shift.y();
    if (support_) {
        support_->point += shift;
        support_->floor.point += shift;
    }
    centre_ = base_centre_ = centre;
}

}  // namespace surefoot::character

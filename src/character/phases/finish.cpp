#include "character/phases/phases.hpp"

namespace surefoot::character {
namespace {

// It presses with its weight, but cannot drive the ground down faster than it would fall itself.
// Feet that slip press square to the ground, or they would spin a ball up like a treadmill.
void weigh_on_ground(const Support& ground, const Move& request, const Nearby& nearby,
                     MoveReport& report) {
    const float gained = std::max(request.gravity, 0.0F) * request.dt + report.landing_speed;
    if (gained <= 0) return;
    const Float3 way = ground.slips && horizontal_length(ground.normal) > upright_normal_y
                           ? -ground.normal
                           : upward(-1);
    const float speed = dot(ground.velocity, way) - gained * way.y();
    if (report.pushes.full()) report.pushes.truncate(report.pushes.size() - 1);
    report.pushes.push_back({ground.target.body, nearby.frame.point_to_world(ground.point),
                             nearby.frame.to_world(way), speed,
                             nearby.params.mass * gained * -way.y()});
}

// Brings what a move made back within `max_coordinate`, so that neither its commit nor the next
// move refuses it. The edge of that range stops a character, as it does a body.
SUREFOOT_INLINE void keep_in_range(CharacterState& state, MoveReport& report) {
    const auto in_range = [](Vec3 v) { return glm::clamp(v, -max_coordinate, max_coordinate); };
    // A displacement in next to no time is a vast speed.
    for (Push& push : report.pushes) {
        push.point = in_range(push.point);
        push.speed = std::clamp(push.speed, -max_coordinate, max_coordinate);
        for (float* impulse : {&push.max_impulse, &push.brace.max_impulse})
            *impulse = std::min(*impulse, std::numeric_limits<float>::max());
    }
    if (geometry::are_within(max_coordinate / 2, state.feet, state.velocity, state.carried_velocity,
                             state.ground.velocity)) [[likely]]
        return;

    if (const Vec3 feet = in_range(state.feet); feet != state.feet) {
        report.pushed_out += feet - state.feet;
        report.status = std::max(report.status, MoveStatus::limited);
        state.feet = feet;
    }
    for (Vec3& feet : report.path)
        feet = in_range(feet);
    for (Vec3* velocity : {&state.velocity, &state.carried_velocity, &state.memory.coast_velocity,
                           &state.ground.velocity})
        *velocity = in_range(*velocity);
}

}  // namespace

SUREFOOT_INLINE void store_ground(const Support& support, Footing footing, Float3 centre,
                                  const Nearby& nearby, CharacterState& state) {
    const Frame& frame = nearby.frame;
    Ground& ground = state.ground;
    ground.footing = footing;
    ground.at_edge = support.at_edge;
    ground.material = support.target.material;
    ground.friction = support.friction;
    ground.body = support.target.body;
    ground.collider = support.target.collider;
    ground.part = support.target.part;
    ground.point = frame.point_to_world(support.point);
    ground.normal = frame.to_world(support.normal);
    ground.face_normal = frame.to_world(support.face_normal);
    ground.velocity = frame.to_world(support.velocity + support.conveyor);
    CharacterMemory& memory = state.memory;
    const Float3 feet = centre - upward(nearby.params.radius);
    memory.conveyor = frame.to_world(support.conveyor);
    memory.floor_offset = frame.to_world(support.floor.point - feet);
    memory.floor_normal = frame.to_world(support.floor.normal);
    memory.wedged = support.wedged;
}

void store_ride(const Surroundings& world, BodyId body, CharacterMemory& memory) {
    if (body == BodyId::none && memory.ride_body == BodyId::none) return;
    const auto motion = body == BodyId::none ? std::nullopt : world.motion(body);
    memory.ride_body = motion ? body : BodyId::none;
    memory.ride_pose = motion ? motion->pose : Pose{};
    memory.ride_teleports = motion ? motion->teleports : 0;
}

SUREFOOT_INLINE void finish(const Mover& mover, const Move& request, const Nearby& nearby,
                            Report& report, CharacterState& state) {
    const Frame& frame = nearby.frame;
    Double3 feet = mover.position.feet(frame);
    Float3 moved = (feet - mover.position.start_feet).rounded();
    Vec3 easing(0.0F);
    if (!is_zero(Float3(mover.easing)) || !is_zero(Float3(state.memory.easing))) [[unlikely]] {
        const Float3 way(mover.easing);
        if (const auto speed = nearby.params.recovery_speed)
            easing = Vec3(way - capped(way, *speed * request.dt));
        feet = feet - Double3(easing);
        moved += Float3(state.memory.easing - easing);
        report.motion(Cause::pushed_out) += frame.to_local(state.memory.easing - easing);
        report.out.path.truncate(1);
    }
    const Float3 rounded = feet.rounded();
    report.end_at(feet, moved);

    CharacterMemory& memory = state.memory;
    memory.feet = state.feet = Vec3(rounded);
    memory.remainder = Vec3((feet - Double3(rounded)).rounded());
    memory.steps = nearby.status.steps.value_or(0);
    memory.placed = true;
    memory.last_substep = mover.last_substep;
    const float dropped = std::abs(frame.turned(moved).y());
    memory.dropping = mover.standing ? 0 : std::max(mover.dropping - dropped, 0.0F);
    state.up = mover.up;
    state.height = mover.height;
    state.velocity = frame.to_world(mover.velocity.own);
    state.carried_velocity = frame.to_world(mover.velocity.carried);
    memory.coast_velocity = frame.to_world(mover.velocity.coast);
    memory.easing = easing;
    memory.held = mover.held;

    BodyId ridden = request.ride;
    if (mover.support)
        store_ground(*mover.support, mover.standing ? Footing::stable : Footing::steep,
                     mover.centre(), nearby, state);
    else
        state.ground = {};
    if (mover.standing) [[likely]] {
        const Support& ground = *mover.support;
        report.add_contact(ground, report.out.landing_speed * ground.normal.y());
        if (ground.type == BodyType::dynamic) weigh_on_ground(ground, request, nearby, report.out);
        if (ridden == BodyId::none && ground.type != BodyType::static_body)
            ridden = ground.target.body;
    }
    store_ride(nearby.world, ridden, memory);
    keep_in_range(state, report.out);
}

}  // namespace surefoot::character

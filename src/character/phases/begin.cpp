#include "character/phases/phases.hpp"

namespace surefoot::character {
namespace {

// Dropping through takes it this many radii down, past where a one-way surface would hold it.
constexpr float drop_radii = 0.35F;

// It turns about the centre of its lower sphere, which therefore stays clear. If its head would
// swing further than depenetration can safely undo, it folds into that sphere.
void turn_up(Mover& mover, Vec3 up, const Nearby& nearby, Report& report) {
    if (up == mover.up) return;
    Position& position = mover.position;
    const float radius = nearby.params.radius;
    const float swing = (mover.height - 2 * radius) * glm::distance(up, mover.up);
    mover.disturbed = true;
    mover.folded = swing > nearby.metrics.max_horizontal_substep;
    if (mover.folded) mover.height = 2 * radius;
    position.base_feet = position.base_feet + Double3((mover.up - up) * radius);
    mover.up = up;
    report.motion(Cause::pushed_out) =
        Frame(Vec3(0.0F), up).between(position.start_feet, position.base_feet);
}

void recall_ground(Mover& mover, const Ground& ground, const Nearby& nearby) {
    const Frame& frame = nearby.frame;
    const CharacterMemory& memory = mover.memory;
    mover.standing = true;
    mover.wedged = memory.wedged;
    Velocity& velocity = mover.velocity;
    velocity.ground = frame.to_local(ground.velocity);
    velocity.belt = frame.to_local(memory.conveyor);
    velocity.spent = velocity.ground - velocity.belt;
    const Float3 feet = mover.centre() - upward(nearby.params.radius);
    mover.floor = {feet + frame.to_local(memory.floor_offset), frame.to_local(memory.floor_normal)};
    if (mover.folded || mover.floor.normal.y() < steepest_floor) [[unlikely]]
        mover.floor = {mover.centre() - upward(nearby.metrics.radius)};
}

void recall_flight(Mover& mover, const Ground& ground, const Frame& frame) {
    mover.velocity.coast = frame.to_local(mover.memory.coast_velocity);
    if (ground.footing != Footing::steep) return;
    Collision face{};
    face.normal = frame.to_local(ground.normal);
    face.velocity = frame.to_local(ground.velocity - mover.memory.conveyor);
    mover.steep_faces.push_back(face);
}

// Tells the gathers about how far the move will go, and who is looking.
void expect_travel(const Mover& mover, const Move& request, Nearby& nearby, MoveReport& report) {
    const Vec3& likely = request.walk       ? *request.walk
                         : request.velocity ? *request.velocity
                                            : mover.last.velocity;
    nearby.travel = nearby.frame.to_local(likely) * request.dt;
    report.wanted = request.wanted.value_or(request.walk || request.velocity ? likely : Vec3(0.0F));
    Viewer& viewer = nearby.viewer;
    viewer.is_moving = true;
    if (!nearby.status.has_moving_bodies) return;
    viewer.in_crowd = request.in_crowd;
    viewer.length = mover.height - 2 * nearby.params.radius;
    viewer.ridden = mover.memory.ride_body;
    viewer.wanted = nearby.frame.to_local(report.wanted);
    viewer.dt = request.dt;
    if (!request.in_crowd) return;
    const float reach = length_of(nearby.travel + mover.velocity.drift() * request.dt) +
                        glm::length(request.displacement);
    viewer.reach = std::min(reach, 4 * nearby.metrics.radius);
}

}  // namespace

SUREFOOT_INLINE Mover begin(CharacterState& state, const Move& request, Nearby& nearby,
                            Report& report) {
    CharacterMemory& memory = state.memory;
    const bool was_written = !memory.placed || Float3(memory.feet) != Float3(state.feet);
    const bool teleported = was_written && was_teleported(state, nearby.params.radius);
    if (teleported) [[unlikely]] {
        memory = {.steps = nearby.status.steps.value_or(0)};
        state.ground = {};
    } else if (was_written) {
        memory.remainder = Vec3(0.0F);
    }
    report.out.path.push_back(state.feet);
    const Double3 feet = Double3(state.feet) + Double3(memory.remainder) + Double3(memory.easing);
    Mover mover(state, feet, std::max(state.height, 2 * nearby.params.radius));
    mover.disturbed = was_written;
    mover.teleported = teleported;
    mover.unseen_time = time_unseen(nearby.status, memory, request.dt);
    if (request.up) turn_up(mover, glm::normalize(*request.up), nearby, report);
    if (request.drop_through) mover.dropping = drop_radii * nearby.metrics.radius;

    Position& position = mover.position;
    position.centre = position.base_centre = nearby.set_frame(position.base_feet, mover.up);
    Velocity& velocity = mover.velocity;
    velocity.own = nearby.frame.to_local(state.velocity);
    velocity.carried = nearby.frame.to_local(state.carried_velocity);
    if (state.ground.footing == Footing::stable) [[likely]]
        recall_ground(mover, state.ground, nearby);
    else
        recall_flight(mover, state.ground, nearby.frame);
    expect_travel(mover, request, nearby, report.out);
    return mover;
}

}  // namespace surefoot::character

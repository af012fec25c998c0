#include "character/phases/phases.hpp"

namespace surefoot::character {
namespace {

// Dropping through takes it this many radii down, past where a one-way surface would hold it.
constexpr float drop_radii = 0.35F;

// A remembered floor whose normal has less than this along up is none: up has turned, or a game
// made the state.
constexpr float steepest_floor = 0.01F;

// It turns about the centre of its lower sphere, which therefore stays clear. If its head would
// swing further than depenetration can safely undo, it folds into that sphere.
void turn_up(Mover& mover, Vec3 up, const Nearby& nearby, Report& report) {
    if (up == mover.up) return;
    Position& position = mover.position;
    const float radius = nearby.params.radius;
    const float swing = (mover.height - 2 * radius) * glm::distance(up, mover.up);
    mover.disturbance.turned = true;
    mover.disturbance.folded = swing > nearby.metrics.max_horizontal_substep;
    if (mover.disturbance.folded) mover.height = 2 * radius;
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
    mover.velocity.ground = frame.to_local(ground.velocity);
    mover.velocity.drift = frame.to_local(memory.conveyor);
    const Float3 feet = mover.centre() - upward(nearby.params.radius);
    mover.floor = {feet + frame.to_local(memory.floor_offset), frame.to_local(memory.floor_normal)};
    if (mover.disturbance.folded || mover.floor.normal.y() < steepest_floor)
        mover.floor = {mover.centre() - upward(nearby.metrics.radius)};
}

// Tells the gathers about how far the move will go.
void expect_travel(const Mover& mover, const Vec3& velocity, const Move& request, Nearby& nearby) {
    const Vec3& likely = request.walk       ? *request.walk
                         : request.velocity ? *request.velocity
                                            : velocity;
    nearby.travel = nearby.frame.to_local(likely) * request.dt;
    if (!request.in_crowd) return;
    const float reach = length_of(nearby.travel + mover.velocity.drift * request.dt) +
                        glm::length(request.displacement);
    nearby.sharing = {true, mover.centre(), mover.height - 2 * nearby.params.radius,
                      std::min(reach, 4 * nearby.metrics.radius)};
}

}  // namespace

Mover begin(CharacterState& state, const Move& request, Nearby& nearby, Report& report) {
    CharacterMemory& memory = state.memory;
    const bool teleported = !memory.placed || Float3(memory.feet) != Float3(state.feet);
    if (teleported) {
        memory = {.steps = nearby.status.steps.value_or(0)};
        state.ground = {};
    }
    report.out.path.push_back(state.feet);
    const Double3 feet = Double3(state.feet) + Double3(memory.remainder);
    Mover mover(memory, feet, state.up, std::max(state.height, 2 * nearby.params.radius));
    mover.disturbance.teleported = teleported;
    if (request.up) turn_up(mover, glm::normalize(*request.up), nearby, report);
    if (request.drop_through) mover.dropping = drop_radii * nearby.metrics.radius;

    Position& position = mover.position;
    position.centre = position.base_centre = nearby.set_frame(position.base_feet, mover.up);
    Velocity& velocity = mover.velocity;
    velocity.own = nearby.frame.to_local(state.velocity);
    if (state.ground.footing == Footing::stable)
        recall_ground(mover, state.ground, nearby);
    else
        velocity.drift = velocity.carried = nearby.frame.to_local(state.carried_velocity);
    expect_travel(mover, state.velocity, request, nearby);
    return mover;
}

}  // namespace surefoot::character

// Each tick finds the ground under every wheel, foresees the step without the wheels, solves for
// the tyres' impulses, and hands them to the world as forces. What else acts on the chassis, such
// as cargo or a trailer, is learnt from how the last steps differed from what was foreseen.
#include <surefoot/vehicle.hpp>

#include "base/checks.hpp"
#include "base/subnormals.hpp"
#include "base/trigonometry.hpp"
#include "gameplay/vehicles/ground.hpp"
#include "gameplay/vehicles/tyres.hpp"
#include "gameplay/vehicles/vehicle_checks.hpp"

#include <algorithm>
#include <limits>

namespace surefoot {
namespace {

using gameplay::Carrier;
using gameplay::Ground;
using gameplay::Tyre;
using gameplay::unit_or_zero;
using Motion = detail::VehicleMemory::Motion;

// In seconds. The world moves nothing in a shorter step.
constexpr float shortest_step = 1e-6F;

// In seconds: how long a steady load takes to be learnt.
constexpr float learning_time = 0.15F;

// In seconds: how long a stopped tyre takes to pull back to its anchor.
constexpr float anchor_time = 0.25F;

// Of the radius: a contact further than this from its anchor has jumped, and takes a new one.
constexpr float anchor_reach = 0.25F;

// Of the top speed: the last stretch, over which the throttle fades.
constexpr float fade_share = 0.1F;

// Of unit length and at right angles, in the body's coordinates.
struct BodyAxes {
    explicit BodyAxes(const VehicleParams& params)
        : up(unit_or_zero(params.up)),
          side(unit_or_zero(glm::cross(unit_or_zero(params.forward), up))),
          forward(glm::cross(up, side)) {}

    Vec3 up;
    Vec3 side;
    Vec3 forward;
};

// The middle of the wheels that do not steer, or of all if each does. Every axle points at one
// spot that is level with it.
Vec3 fixed_axle(const VehicleParams& params) {
    const auto is_fixed = [](const WheelParams& wheel) { return wheel.max_steering == 0; };
    const bool any = std::any_of(params.wheels.begin(), params.wheels.end(), is_fixed);
    Vec3 sum(0.0F);
    float count = 0;
    for (const WheelParams& wheel : params.wheels) {
        if (any && !is_fixed(wheel)) continue;
        sum += wheel.mount;
        ++count;
    }
    return sum / std::max(count, 1.0F);
}

float wrapped(float angle) {
    constexpr double turn = 2.0 * base::pi;
    return static_cast<float>(angle - turn * std::floor(angle / turn + 0.5));
}

// One call of `drive`. It works on a copy of the state, which is kept only if the world agrees.
class Tick {
public:
    Tick(World& world, const Vehicle& vehicle, const BodyInfo& body, const Drive& request)
        : world_(world), params_(vehicle.params), body_(body), request_(request), dt_(request.dt),
          axes_(params_), fixed_axle_(fixed_axle(params_)), filter_(params_.filter),
          ignored_(filter_.also_ignore.begin(), filter_.also_ignore.end()),
          chassis_{vehicle.body, body.centre_of_mass, body.velocity, body.spin,
                   gameplay::Mobility(body)},
          state_(vehicle.state) {
        gameplay::add_with_parts(world, vehicle.body, ignored_);
        filter_.also_ignore = ignored_;
        state_.wheels.resize(params_.wheels.size());
        for (const WheelParams& wheel : params_.wheels)
            arm_ = std::max(arm_,
                            wheel.radius + glm::distance(gameplay::to_world(body.pose, wheel.mount),
                                                         body.centre_of_mass));
    }

    Result<VehicleState> run(const Shape& tyre) {
        learn_disturbance();
        foresee();
        for (std::size_t index = 0; index < params_.wheels.size(); ++index)
            place_wheel(index, tyre);
        gameplay::solve(chassis_, tyres_, dt_);
        for (const Tyre& solved : tyres_)
            record(solved);
        for (WheelState& wheel : state_.wheels)
            wheel.angle = wrapped(wheel.angle + wheel.spin * dt_);
        state_.memory.expected = Motion{chassis_.velocity, chassis_.spin};
        if (const Result<> applied = apply_forces(); !applied) return applied.error();
        return std::move(state_);
    }

private:
    // As the speed, or the acceleration, of a wheel.
    [[nodiscard]] float size_of(Vec3 linear, Vec3 angular) const {
        return glm::length(linear) + glm::length(angular) * arm_;
    }

    [[nodiscard]] float learning_share() const { return dt_ / (dt_ + learning_time); }

    [[nodiscard]] Vec3 weight() const {
        return world_.params().gravity * (body_.dynamics.gravity_scale * body_.mass);
    }

    // More than its weight and all its springs together is no load, but a crash or the game's
    // doing.
    void learn_disturbance() {
        const float time = world_.status().step_time;
        if (!state_.memory.expected || body_.asleep || time == 0) return;
        const Vec3 linear = (body_.velocity - state_.memory.expected->linear) / time;
        const Vec3 angular = (body_.spin - state_.memory.expected->angular) / time;
        float strength = glm::length(weight());
        for (const WheelParams& wheel : params_.wheels)
            strength += wheel.stiffness * wheel.travel;
        Motion& learnt = state_.memory.disturbance;
        if (size_of(linear, angular) * body_.mass > strength) {
            learnt = {learnt.linear * (1 - learning_share()),
                      learnt.angular * (1 - learning_share())};
        } else {
            learnt.linear += linear * learning_share();
            learnt.angular += angular * learning_share();
        }
    }

    void foresee() {
        chassis_.push(weight() * dt_, chassis_.centre);
        chassis_.velocity += state_.memory.disturbance.linear * dt_;
        chassis_.spin += state_.memory.disturbance.angular * dt_;
    }

    [[nodiscard]] float steering_of(const WheelParams& wheel) const {
        const float angle = wheel.max_steering * request_.steering;
        const float ahead = glm::dot(wheel.mount - fixed_axle_, axes_.forward);
        if (!params_.ackermann || angle == 0 || std::abs(ahead) < wheel.radius) return angle;
        const float aside = glm::dot(wheel.mount - fixed_axle_, axes_.side);
        const base::SineCosine turn = base::sine_cosine(angle);
        return base::angle_of(turn.cosine - turn.sine * aside / ahead, turn.sine);
    }

    // The throttle fades toward the top speed, and never takes a wheel past it.
    [[nodiscard]] float driven_spin(const WheelParams& wheel, float spin) const {
        const float torque = wheel.drive_torque * request_.throttle;
        const float top = params_.top_speed / wheel.radius;
        const float room = top - (torque < 0 ? -spin : spin);
        const float fade = std::clamp(room / (fade_share * top), 0.0F, 1.0F);
        return spin + torque * fade * dt_ / wheel.inertia;
    }

    void place_wheel(std::size_t index, const Shape& tyre) {
        const WheelParams& wheel = params_.wheels[index];
        const WheelControls extra =
            request_.wheels.empty() ? WheelControls{} : request_.wheels[index];
        WheelState& state = state_.wheels[index];
        state.steering = steering_of(wheel) + extra.steering;
        const base::SineCosine turn = base::sine_cosine(state.steering);
        const Quat rotation = body_.pose.rotation;
        const gameplay::Strut strut{
            gameplay::to_world(body_.pose, wheel.mount), rotation * axes_.up,
            rotation * (axes_.forward * turn.cosine + axes_.side * turn.sine)};
        const float spin =
            driven_spin(wheel, state.spin) + extra.drive_torque * dt_ / wheel.inertia;
        const float brake = wheel.brake_torque * request_.brake +
                            wheel.handbrake_torque * request_.handbrake + extra.brake_torque;

        const std::optional<Ground> ground = find_ground(world_, filter_, tyre, wheel, strut);
        if (ground) {
            tyres_.push_back({.wheel = &wheel, .brake_torque = brake, .free_spin = spin});
            stand(tyres_.back(), state, *ground, strut.heading);
        } else {
            restless_ = restless_ || state.contact.has_value();
            state = {.steering = state.steering,
                     .angle = state.angle,
                     .spin = gameplay::braked(spin, brake * dt_ / wheel.inertia)};
        }
    }

    // The ground is solved as immovable, since something mostly holds it. But tyres that answered
    // each move of a loose plank would shake it, so they follow the later, the lighter it is. Gives
    // the lag along each of the tyre's axes, in ticks.
    Vec3 follow_ground(const Tyre& tyre, WheelState& state, const BodyMotion& motion, bool is_new) {
        const BodyInfo ground = *world_.body(state.contact->target.body);
        Vec3 velocity = gameplay::velocity_at(ground, tyre.point);
        if (ground.type != BodyType::dynamic) {
            // A body that was moved to a pose has stopped there, but is likely to go on as it came.
            if (velocity == Vec3(0.0F))
                velocity =
                    motion.velocity + glm::cross(motion.spin, tyre.point - motion.pose.position);
            restless_ = restless_ || velocity != Vec3(0.0F);
            state.memory.ground_velocity = velocity;
            return Vec3(0.0F);
        }

        // The impulse with which all the wheels together answer a unit of speed.
        const float damper = (tyre.wheel->damping + tyre.wheel->stiffness * dt_) * dt_;
        Vec3 lag(body_.mass, body_.mass, damper * static_cast<float>(params_.wheels.size()));
        const gameplay::Mobility mobility(ground);
        for (int axis = 0; axis < 3; ++axis)
            lag[axis] *= mobility.along(tyre.axes[axis], tyre.point - ground.centre_of_mass);
        const Vec3 behind =
            is_new ? Vec3(0.0F) : (state.memory.ground_velocity - velocity) * tyre.axes;
        state.memory.ground_velocity = velocity + tyre.axes * (behind * lag / (1.0F + lag));
        return lag;
    }

    void stand(Tyre& tyre, WheelState& state, const Ground& ground, Vec3 heading) {
        const WheelParams& wheel = *tyre.wheel;
        const BodyMotion motion = *world_.motion(ground.target.body);
        const Vec3 normal = ground.normal;
        const Vec3 along = unit_or_zero(heading - normal * glm::dot(heading, normal));
        tyre.point = ground.point;
        tyre.axes = glm::mat3(along, glm::cross(along, normal), normal);
        tyre.length = ground.length;
        if (ground.friction < params_.full_grip_friction)
            tyre.grip = ground.friction / params_.full_grip_friction;

        const bool is_new = !state.contact || state.contact->target.body != ground.target.body ||
                            state.memory.ground_teleports != motion.teleports;
        const Vec3 belt = ground.belt - normal * glm::dot(ground.belt, normal);
        const bool on_belt = belt != Vec3(0.0F);
        restless_ = restless_ || is_new || on_belt;
        if (!is_new) tyre.impulse = (state.contact->force * dt_) * tyre.axes;
        state.contact = WheelContact{ground.target, ground.point, normal};
        const Vec3 lag = follow_ground(tyre, state, motion, is_new);

        const Vec3 here = gameplay::to_local(motion.pose, ground.point);
        if (is_new || on_belt || !state.memory.anchor ||
            glm::distance(*state.memory.anchor, here) > anchor_reach * wheel.radius)
            state.memory.anchor = here;
        const Vec3 back = (motion.pose.rotation * (*state.memory.anchor - here)) * tyre.axes;
        const Vec3 pull = back * Vec3(1, 1, 0) / (anchor_time + 4 * dt_ * (1.0F + lag));
        tyre.ground_velocity = state.memory.ground_velocity + belt + tyre.axes * pull;

        state.compression = wheel.travel - std::clamp(ground.length, 0.0F, wheel.travel);
        state.memory.ground_teleports = motion.teleports;
    }

    WheelState& state_of(const Tyre& tyre) {
        return state_.wheels[static_cast<std::size_t>(tyre.wheel - params_.wheels.data())];
    }

    void record(const Tyre& tyre) {
        WheelState& state = state_of(tyre);
        WheelContact& contact = *state.contact;
        contact.load = tyre.impulse.z / dt_;
        contact.force = tyre.axes * tyre.impulse / dt_;
        contact.slip_along = tyre.slip.x;
        contact.slip_across = tyre.slip.y;
        contact.sliding = tyre.sliding;
        state.spin = tyre.spin;
        if (tyre.sliding || tyre.spin != 0) state.memory.anchor.reset();
        restless_ = restless_ || tyre.spin != 0;
    }

    // Whether a sleeper that gained this much in each step would soon be too fast to sleep. A speed
    // that is lost in the rounding of the position is no motion.
    [[nodiscard]] bool is_stirring() const {
        const WorldParams rules = world_.params();
        const Vec3 size = glm::abs(chassis_.centre);
        const float rounding =
            std::numeric_limits<float>::epsilon() * std::max({size.x, size.y, size.z});
        return !tyres_.empty() && size_of(chassis_.velocity, chassis_.spin) >
                                      rules.sleep_speed * dt_ / rules.sleep_time + rounding / dt_;
    }

    Result<> apply_forces() {
        Force total;
        for (const Tyre& tyre : tyres_) {
            const Vec3 force = tyre.axes * tyre.impulse / dt_;
            total.force += force;
            total.torque += glm::cross(tyre.point - chassis_.centre, force);
        }
        const bool wake = restless_ || is_stirring();
        total.wake = wake;
        if (Result<> applied = world_.apply_force(chassis_.body, total); !applied) return applied;
        if (wake) world_.wake(chassis_.body).value();
        for (const Tyre& tyre : tyres_) {
            const Force back{
                .force = tyre.axes * tyre.impulse / -dt_, .point = tyre.point, .wake = wake};
            if (Result<> applied = world_.apply_force(state_of(tyre).contact->target.body, back);
                !applied)
                return applied;
        }
        return {};
    }

    World& world_;
    const VehicleParams& params_;
    const BodyInfo& body_;
    const Drive& request_;
    float dt_;
    BodyAxes axes_;
    Vec3 fixed_axle_;
    Filter filter_;
    std::vector<BodyId> ignored_;

    // From the centre of mass to the furthest tread, in metres.
    float arm_ = 0;

    Carrier chassis_;
    std::vector<Tyre> tyres_;
    VehicleState state_;

    // Whether something other than its own motion must keep the body awake.
    bool restless_ = false;
};

}  // namespace

VehicleParams VehicleParams::car(const CarParams& outline) {
    const float weight = outline.mass / CarParams{}.mass;
    VehicleParams params;
    for (const float end : {1.0F, -1.0F}) {
        for (const float side : {1.0F, -1.0F}) {
            WheelParams wheel;
            wheel.mount = {side * outline.track / 2, outline.mount_height,
                           end * outline.wheelbase / 2};
            wheel.max_steering = end > 0 ? 0.55F : 0;
            wheel.drive_torque = 550 * weight;
            wheel.handbrake_torque = end > 0 ? 0 : 3000 * weight;
            for (float* const field :
                 {&wheel.stiffness, &wheel.damping, &wheel.inertia, &wheel.brake_torque})
                *field *= weight;
            params.wheels.push_back(wheel);
        }
    }
    return params;
}

Vehicle::Vehicle(BodyId chassis, VehicleParams parameters)
    : params(std::move(parameters)), body(chassis), tyre_(gameplay::unit_tyre()) {}

Result<> Vehicle::drive(World& world, const Drive& request) {
    const base::KeepSubnormals subnormals;
    Result<> checked = gameplay::check(*this);
    if (checked) checked = gameplay::check(request, params.wheels.size());
    if (!checked) return checked;
    const std::optional<BodyInfo> chassis = world.body(body);
    if (!chassis || chassis->type != BodyType::dynamic)
        return base::coded(
            chassis ? ErrorCode::wrong_state : ErrorCode::stale_id,
            {"Vehicle::body", static_cast<double>(body), "must be a dynamic body of this world"});
    if (request.dt < shortest_step) return {};
    Result<VehicleState> next = Tick(world, *this, *chassis, request).run(tyre_);
    if (!next) return next.error();
    state = std::move(next).value();
    return {};
}

std::optional<Pose> Vehicle::wheel_pose(const World& world, std::size_t wheel, float blend) const {
    const std::optional<Pose> chassis = world.interpolated_pose(body, blend);
    if (!chassis || wheel >= params.wheels.size() || !gameplay::check(*this)) return std::nullopt;
    const WheelState now = wheel < state.wheels.size() ? state.wheels[wheel] : WheelState{};
    const WheelParams& fixed = params.wheels[wheel];
    const BodyAxes axes(params);
    const float early = blend < 1 ? (1 - std::max(blend, 0.0F)) * world.status().step_time : 0;
    const Quat rotation = base::rotation_by(axes.up * -now.steering) *
                          base::rotation_by(axes.side * -wrapped(now.angle - now.spin * early));
    return gameplay::to_world(
        *chassis, Pose{fixed.mount - axes.up * (fixed.travel - now.compression), rotation});
}

}  // namespace surefoot

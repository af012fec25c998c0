// Wheels under a dynamic body. They are cast against the ground, and are no bodies themselves.
#pragma once

#include <surefoot/world.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace surefoot {

/// The defaults suit a quarter of a 1,200 kg car. Torques are in newton metres, from 0 to 1e12.
struct WheelParams {
    /// The wheel's centre with its spring fully pressed, in the body's coordinates.
    Vec3 mount{0.0F};

    /// In metres, from 0.001 to 10,000.
    float radius = 0.35F;
    float width = 0.2F;

    /// How far below the mount it hangs with no load, in metres, from 0.001 to 10,000.
    float travel = 0.3F;

    /// Of the spring, in newtons a metre, from above 0 to 1e12. It sags by its load over this.
    float stiffness = 35000;

    /// In newton seconds a metre, from 0 to 1e12. Too little, and the body keeps bobbing.
    float damping = 3500;

    /// About the axle, in kilogram square metres, from 1e-9 to 1e12.
    float inertia = 1.2F;

    /// At full steering, in radians, from -1.5 to 1.5. Negative steers a rear wheel the other way.
    float max_steering = 0;

    /// At full throttle, full brake and full handbrake.
    float drive_torque = 0;
    float brake_torque = 2000;
    float handbrake_torque = 0;

    /// The most force that the tyre gives over its load, along and across its way, from 0 to 100.
    /// Too much across, and the vehicle rolls over where it would have slid.
    float grip_along = 1;
    float grip_across = 1;

    /// The speed of slip that full grip takes, as a share of the speed over the ground, from 0 to
    /// 1. Zero runs on rails, and more feels softer.
    float full_grip_slip = 0.08F;

    /// The force that slows its rolling, over its load, from 0 to 1.
    float rolling_resistance = 0.015F;
};

/// The outline of a car with y up and z forward, for `VehicleParams::car`. The wheels that it gives
/// must be within the ranges of `WheelParams`, which the first `Vehicle::drive` checks.
struct CarParams {
    /// Of the body, in kilograms. Springs, torques and the wheels' inertia are in proportion.
    float mass = 1200;

    /// Between the axles, and between the wheels of one, in metres, about the body's origin.
    float wheelbase = 2.6F;
    float track = 1.6F;

    /// Of the wheels' mounts above the body's origin, in metres.
    float mount_height = 0;
};

struct VehicleParams {
    /// Up to 64.
    std::vector<WheelParams> wheels{};

    /// In the body's coordinates, at right angles, and of any length but zero. Its side is
    /// `cross(forward, up)`.
    Vec3 up{0.0F, 1.0F, 0.0F};
    Vec3 forward{0.0F, 0.0F, 1.0F};

    /// The throttle fades out as a tyre nears this, in metres a second, from above 0 to 1e6.
    float top_speed = 50;

    /// On ground with less `Surface::friction` than this, grip shrinks in proportion: ice. From 0,
    /// which gives full grip on anything, to 1e6.
    float full_grip_friction = 0.5F;

    /// Turns inner wheels further than outer ones, so that none scrubs in a slow turn.
    bool ackermann = true;

    /// What the wheels stand on. They never meet the body, or what is hinged to it.
    Filter filter{};

    /// Four driven wheels: two in front that steer, and then two behind with the handbrake.
    [[nodiscard]] static VehicleParams car(const CarParams& outline = {});
};

/// Added to what the pedals and the steering give one wheel: for a tank, or a game's own gearbox.
struct WheelControls {
    /// In newton metres, within 1e12. The brake's is zero or more.
    float drive_torque = 0;
    float brake_torque = 0;

    /// In radians, from -pi to pi.
    float steering = 0;
};

/// What the driver asks for on one tick.
struct Drive {
    /// Of the world's next step, in seconds, from 0 to 1. Under a microsecond, nothing changes.
    float dt = 0;

    /// From -1, backward, to 1.
    float throttle = 0;

    /// From -1 to 1, toward the side: to the right in right-handed coordinates.
    float steering = 0;

    /// From 0 to 1.
    float brake = 0;
    float handbrake = 0;

    /// Empty, or one for each wheel.
    std::span<const WheelControls> wheels{};
};

/// Where a tyre meets the ground.
struct WheelContact {
    Target target{};

    /// In the world, and the ground's unit normal there.
    Vec3 point{0.0F};
    Vec3 normal{0.0F};

    /// The force along the normal, and all the force on the tyre, in newtons.
    float load = 0;
    Vec3 force{0.0F};

    /// How fast the tread slides over the ground, forward and to the side, in metres a second.
    /// Along, it is negative in wheelspin and positive in a forward skid.
    float slip_along = 0;
    float slip_across = 0;

    /// Whether the tyre is past its grip: the time for smoke and skid marks.
    bool sliding = false;
};

namespace detail {

struct WheelMemory {
    /// The spot, in the ground's coordinates, that a stopped tyre holds on to,
    /// the ground's `BodyMotion::teleports`, and its smoothed velocity in metres a second.
    std::optional<Vec3> anchor{};
    std::uint32_t ground_teleports = 0;
    Vec3 ground_velocity{0.0F};
};

struct VehicleMemory {
    /// A velocity and a spin, or the rates at which they change.
    struct Motion {
        Vec3 linear{0.0F};
        Vec3 angular{0.0F};
    };

    /// The motion that it expected of the last step, and the acceleration
    /// that other things lately gave the body.
    std::optional<Motion> expected{};
    Motion disturbance{};
};

}  // namespace detail

struct WheelState {
    /// Nothing in the air.
    std::optional<WheelContact> contact{};

    /// How far the spring is pressed, from 0 to `travel`, in metres.
    float compression = 0;

    /// Toward the side, and rolled forward from -pi to pi, in radians.
    float steering = 0;
    float angle = 0;

    /// Forward, in radians a second.
    float spin = 0;

    /// The solver's own. Copy it with the rest, and leave it alone.
    detail::WheelMemory memory{};
};

/// Copy it to save, and assign it to roll back, together with the world.
struct VehicleState {
    /// One for each of `VehicleParams::wheels`, from the first `drive` on.
    std::vector<WheelState> wheels{};

    /// The solver's own. Copy it with the rest, and leave it alone.
    detail::VehicleMemory memory{};
};

/// The wheels of one body.
class Vehicle {
public:
    VehicleParams params;
    VehicleState state;

    /// The chassis: a dynamic body, which the game adds and removes.
    BodyId body;

    explicit Vehicle(BodyId chassis = BodyId::none,
                     VehicleParams parameters = VehicleParams::car());

    /// Hands the wheels' forces to the world's next step. Call it before every step, also while the
    /// vehicle is parked: it lets the body sleep, and wakes it when the ground changes.
    Result<> drive(World& world, const Drive& request);

    /// In the world, for drawing, with `blend` as for `World::interpolated_pose`. A wheel's model
    /// has the body's axes. Nothing for a stale body, bad parameters or no such wheel.
    [[nodiscard]] std::optional<Pose> wheel_pose(const World& world, std::size_t wheel,
                                                 float blend = 1) const;

    /// Follows `World::shift_origin`, with the wheels' contacts.
    Result<> shift_origin(Vec3 origin);

private:
    Shape tyre_;
};

}  // namespace surefoot

#include "gameplay/vehicles/vehicle_checks.hpp"

#include "base/checks.hpp"
#include "base/trigonometry.hpp"
#include "gameplay/bodies.hpp"

namespace surefoot::gameplay {
namespace {

using base::Checks;

constexpr std::size_t most_wheels = 64;
constexpr float most_torque = 1e12F;
constexpr std::string_view torque_rule = "must be from 0 to 1e12";

// The cosine within which up and forward count as at right angles.
constexpr float square_enough = 1e-2F;

void check_one(Checks& checks, const WheelParams& wheel) {
    constexpr std::string_view size_rule = "must be from 0.001 to 10,000";
    checks.vector("WheelParams::mount", wheel.mount)
        .within("WheelParams::radius", wheel.radius, 1e-3F, 1e4F, size_rule)
        .within("WheelParams::width", wheel.width, 1e-3F, 1e4F, size_rule)
        .within("WheelParams::travel", wheel.travel, 1e-3F, 1e4F, size_rule)
        .that(wheel.stiffness > 0 && wheel.stiffness <= 1e12F, "WheelParams::stiffness",
              wheel.stiffness, "must be above 0 and at most 1e12")
        .within("WheelParams::damping", wheel.damping, 0, 1e12F, torque_rule)
        .within("WheelParams::inertia", wheel.inertia, 1e-9F, 1e12F, "must be from 1e-9 to 1e12")
        .within("WheelParams::max_steering", wheel.max_steering, -1.5F, 1.5F,
                "must be from -1.5 to 1.5 radians")
        .within("WheelParams::drive_torque", wheel.drive_torque, 0, most_torque, torque_rule)
        .within("WheelParams::brake_torque", wheel.brake_torque, 0, most_torque, torque_rule)
        .within("WheelParams::handbrake_torque", wheel.handbrake_torque, 0, most_torque,
                torque_rule)
        .within("WheelParams::grip_along", wheel.grip_along, 0, 100, "must be from 0 to 100")
        .within("WheelParams::grip_across", wheel.grip_across, 0, 100, "must be from 0 to 100")
        .share("WheelParams::full_grip_slip", wheel.full_grip_slip)
        .share("WheelParams::rolling_resistance", wheel.rolling_resistance);
}

void check_one(Checks& checks, const WheelState& wheel) {
    checks.load("WheelState::compression", Vec3(wheel.compression));
    checks.load("WheelState::spin", Vec3(wheel.spin));
    checks.load("WheelState::memory", wheel.memory.anchor.value_or(Vec3(0.0F)));
    checks.load("WheelState::memory", wheel.memory.ground_velocity);
    checks.within("WheelState::angle", wheel.angle, -7, 7, "must be within a turn")
        .within("WheelState::steering", wheel.steering, -7, 7, "must be within a turn");
}

void check_one(Checks& checks, const WheelControls& wheel) {
    checks
        .within("WheelControls::drive_torque", wheel.drive_torque, -most_torque, most_torque,
                "must be within 1e12")
        .within("WheelControls::brake_torque", wheel.brake_torque, 0, most_torque, torque_rule)
        .within("WheelControls::steering", wheel.steering, -base::pi, base::pi,
                "must be from -pi to pi");
}

// Goes on from checks that may already have failed.
template <class Wheels>
Result<> check_each(Checks& checks, const Wheels& wheels) {
    if (checks.failed()) return checks.error();
    for (std::size_t index = 0; index < wheels.size(); ++index) {
        check_one(checks, wheels[index]);
        if (checks.failed()) return base::at_index(checks.error(), index);
    }
    return {};
}

}  // namespace

Result<> check(const Vehicle& vehicle) {
    const VehicleParams& params = vehicle.params;
    const float cosine = glm::dot(unit_or_zero(params.up), unit_or_zero(params.forward));
    Checks checks;
    checks
        .that(params.wheels.size() <= most_wheels, "VehicleParams::wheels.size()",
              static_cast<double>(params.wheels.size()), "must be at most 64",
              ErrorCode::past_limit)
        .direction("VehicleParams::up", params.up)
        .direction("VehicleParams::forward", params.forward)
        .that(std::abs(cosine) <= square_enough, "VehicleParams::forward", cosine,
              "must be at right angles to up, with a cosine of zero")
        .that(params.filter.triggers <= Triggers::only, "VehicleParams::filter.triggers",
              static_cast<double>(params.filter.triggers), "must be skip, include or only")
        .positive_amount("VehicleParams::top_speed", params.top_speed)
        .amount("VehicleParams::full_grip_friction", params.full_grip_friction);
    if (Result<> checked = check_each(checks, params.wheels); !checked) return checked;

    const auto check_motion = [&](std::string_view field, const auto& motion) {
        checks.load(field, motion.linear);
        checks.load(field, motion.angular);
    };
    if (vehicle.state.memory.expected)
        check_motion("VehicleState::memory", *vehicle.state.memory.expected);
    check_motion("VehicleState::memory", vehicle.state.memory.disturbance);

    return check_each(checks, vehicle.state.wheels);
}

Result<> check(const Drive& request, std::size_t wheel_count) {
    Checks checks;
    checks.within("Drive::dt", request.dt, 0, 1, "must be from 0 to 1 second")
        .within("Drive::throttle", request.throttle, -1, 1, "must be from -1 to 1")
        .within("Drive::steering", request.steering, -1, 1, "must be from -1 to 1")
        .share("Drive::brake", request.brake)
        .share("Drive::handbrake", request.handbrake)
        .that(request.wheels.empty() || request.wheels.size() == wheel_count,
              "Drive::wheels.size()", static_cast<double>(request.wheels.size()),
              "must be zero or the number of wheels");
    return check_each(checks, request.wheels);
}

}  // namespace surefoot::gameplay

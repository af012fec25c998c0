// The gameplay pieces' states as bytes. Each piece checks its state again on every call, against
// its parameters, so here a field need only be in the range of its kind.
#include "base/archive.hpp"

#include <surefoot/camera_boom.hpp>
#include <surefoot/dents.hpp>
#include <surefoot/latch.hpp>
#include <surefoot/projectiles.hpp>
#include <surefoot/vehicle.hpp>
#include <surefoot/view_smoother.hpp>
#include <surefoot/world_bytes.hpp>

namespace surefoot {

struct detail::LatchAccess {
    static Hinge& hinge(Latch& latch) { return latch.hinge_; }
    static Pose& shut(Latch& latch) { return latch.shut_; }
};

namespace {

using base::Archive;
using base::Format;
namespace ranges = base::ranges;

constexpr Format projectiles_format{'P', 1, "must be 80, a P, for a ProjectilesState"};
constexpr Format vehicle_format{'V', 1, "must be 86, a V, for a VehicleState"};
constexpr Format latch_format{'H', 1, "must be 72, an H, for a Latch"};
constexpr Format dents_format{'D', 1, "must be 68, a D, for a DentsState"};
constexpr Format smoother_format{'S', 1, "must be 83, an S, for a ViewSmootherState"};
constexpr Format boom_format{'B', 1, "must be 66, a B, for a CameraBoomState"};

// As `Projectiles::step` and `Vehicle::drive` allow.
constexpr base::Range coordinate{-max_coordinate, max_coordinate, "must be finite and within 1e8"};
constexpr base::Range load{-1e15F, 1e15F, "must be finite and within 1e15"};
constexpr base::Range turn{-7, 7, "must be within a turn"};
constexpr std::size_t max_wheels = 64;

// A part with no dent takes one byte, so their number needs a limit of its own.
constexpr std::size_t max_dented_parts = std::size_t{1} << 20U;

void fields(Archive& archive, ProjectilesState& state) {
    archive.whole("ProjectilesState::fired", state.fired);
    archive.list("ProjectilesState::in_flight", state.in_flight, [&](Projectile& one) {
        archive.id(one.id);
        archive.vector("Shot::origin", one.shot.origin, coordinate);
        archive.vector("Shot::velocity", one.shot.velocity, coordinate);
        archive.id(one.shot.shooter);
        archive.list("Shot::also_ignore", one.shot.also_ignore,
                     [&](BodyId& id) { archive.id(id); });
        archive.whole("Shot::tag", one.shot.tag);
        archive.vector("Projectile::gravity", one.gravity, coordinate);
        archive.vector("Projectile::position", one.position, coordinate);
        archive.vector("Projectile::velocity", one.velocity);
        archive.real("Projectile::age", one.age);
        archive.real("Projectile::distance", one.distance);
        archive.require(one.age >= 0, "Projectile::age", one.age, "must be zero or more");
        archive.require(one.distance >= 0, "Projectile::distance", one.distance,
                        "must be zero or more");
    });
}

void fields(Archive& archive, WheelState& wheel) {
    archive.optional("WheelState::contact", wheel.contact, [&](WheelContact& contact) {
        archive.target(contact.target);
        archive.vector("WheelContact::point", contact.point, ranges::place);
        archive.normal("WheelContact::normal", contact.normal);
        archive.real("WheelContact::load", contact.load);
        archive.vector("WheelContact::force", contact.force);
        archive.real("WheelContact::slip_along", contact.slip_along);
        archive.real("WheelContact::slip_across", contact.slip_across);
        archive.flag("WheelContact::sliding", contact.sliding);
    });
    archive.real("WheelState::compression", wheel.compression, load);
    archive.real("WheelState::steering", wheel.steering, turn);
    archive.real("WheelState::angle", wheel.angle, turn);
    archive.real("WheelState::spin", wheel.spin, load);
    archive.optional("WheelState::memory", wheel.memory.anchor,
                     [&](Vec3& anchor) { archive.vector("WheelState::memory", anchor, load); });
    archive.whole("WheelState::memory", wheel.memory.ground_teleports);
    archive.vector("WheelState::memory", wheel.memory.ground_velocity, load);
}

void fields(Archive& archive, VehicleState& state) {
    const auto motion = [&](detail::VehicleMemory::Motion& it) {
        archive.vector("VehicleState::memory", it.linear, load);
        archive.vector("VehicleState::memory", it.angular, load);
    };
    archive.list(
        "VehicleState::wheels", state.wheels, [&](WheelState& it) { fields(archive, it); },
        max_wheels);
    archive.optional("VehicleState::memory", state.memory.expected, motion);
    motion(state.memory.disturbance);
}

// A repair makes the hinge again, shut, so its limits are always both zero.
void fields(Archive& archive, Latch& latch) {
    Hinge& hinge = detail::LatchAccess::hinge(latch);
    HingeParams& params = hinge.params;
    archive.whole("LatchState::phase", latch.state.phase, LatchPhase::torn_off);
    archive.id(latch.state.hinge);
    archive.id(hinge.a);
    archive.id(hinge.b);
    archive.vector("Hinge::pivot", hinge.pivot, ranges::place);
    archive.direction("Hinge::axis", hinge.axis);
    params.limits = HingeLimits{};
    archive.real("HingeMotor::speed", params.motor.speed,
                 {-1e4F, 1e4F, "must be from -10,000 to 10,000"});
    archive.real("HingeMotor::max_torque", params.motor.max_torque, ranges::amount);
    archive.real("HingeParams::friction", params.friction, ranges::amount);
    archive.optional("HingeParams::break_force", params.break_force, [&](float& force) {
        archive.real("HingeParams::break_force", force, ranges::positive);
    });
    archive.flag("HingeParams::collide", params.collide);
    archive.pose("the shut door's pose", detail::LatchAccess::shut(latch));
}

void fields(Archive& archive, DentsState& state) {
    const auto each_part = [&](std::vector<Vec3>& positions) {
        archive.list("DentsState::positions", positions, [&](Vec3& position) {
            archive.vector("DentsState::positions", position, load);
        });
    };
    archive.list("DentsState::positions", state.positions, each_part, max_dented_parts);
    archive.list("DentsState::memory", state.memory.impacts,
                 [&](detail::DentsMemory::Impact& impact) {
                     archive.id(impact.own);
                     archive.id(impact.other);
                     archive.normal("DentsState::memory", impact.normal);
                 });
}

void fields(Archive& archive, ViewSmootherState& state) {
    archive.vector("ViewSmootherState::offset", state.offset, ranges::place);
    archive.vector("ViewSmootherState::velocity", state.velocity, ranges::speed);
}

void fields(Archive& archive, CameraBoomState& state) {
    archive.real("CameraBoomState::pulled_in", state.pulled_in, ranges::place);
    archive.real("CameraBoomState::lowered", state.lowered, ranges::place);
}

template <class State>
Result<> encode_as(const Format& format, State copy, std::vector<std::byte>& bytes) {
    return Archive::write(format, bytes, [&](Archive& archive) { fields(archive, copy); });
}

template <class State>
Result<std::size_t> decode_as(const Format& format, std::span<const std::byte> bytes, State& state,
                              State found = {}) {
    Result<std::size_t> taken =
        Archive::read(format, bytes, [&](Archive& archive) { fields(archive, found); });
    if (taken) state = std::move(found);
    return taken;
}

}  // namespace

Result<> encode(const ProjectilesState& state, std::vector<std::byte>& bytes) {
    return encode_as(projectiles_format, state, bytes);
}

Result<std::size_t> decode(std::span<const std::byte> bytes, ProjectilesState& state) {
    return decode_as(projectiles_format, bytes, state);
}

Result<> encode(const VehicleState& state, std::vector<std::byte>& bytes) {
    return encode_as(vehicle_format, state, bytes);
}

Result<std::size_t> decode(std::span<const std::byte> bytes, VehicleState& state) {
    return decode_as(vehicle_format, bytes, state);
}

Result<> encode(const Latch& latch, std::vector<std::byte>& bytes) {
    return encode_as(latch_format, latch, bytes);
}

Result<std::size_t> decode(std::span<const std::byte> bytes, Latch& latch) {
    return decode_as(latch_format, bytes, latch, Latch(latch.params));
}

Result<> encode(const DentsState& state, std::vector<std::byte>& bytes) {
    return encode_as(dents_format, state, bytes);
}

Result<std::size_t> decode(std::span<const std::byte> bytes, DentsState& state) {
    return decode_as(dents_format, bytes, state);
}

Result<> encode(const ViewSmootherState& state, std::vector<std::byte>& bytes) {
    return encode_as(smoother_format, state, bytes);
}

Result<std::size_t> decode(std::span<const std::byte> bytes, ViewSmootherState& state) {
    return decode_as(smoother_format, bytes, state);
}

Result<> encode(const CameraBoomState& state, std::vector<std::byte>& bytes) {
    return encode_as(boom_format, state, bytes);
}

Result<std::size_t> decode(std::span<const std::byte> bytes, CameraBoomState& state) {
    return decode_as(boom_format, bytes, state);
}

}  // namespace surefoot

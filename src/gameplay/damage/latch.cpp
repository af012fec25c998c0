// A latch is a hinge whose limits are both zero until an impact widens them.
#include <surefoot/latch.hpp>

#include "base/checks.hpp"
#include "base/subnormals.hpp"
#include "base/trigonometry.hpp"
#include "gameplay/bodies.hpp"

#include <algorithm>

namespace surefoot {
namespace {

using gameplay::to_local;
using gameplay::to_world;

Result<> check(const Latch& latch, const World& world, const Hinge& hinge) {
    const LatchParams& params = latch.params;
    constexpr float turn = 2 * base::pi;
    base::Checks checks;
    checks
        .that(latch.state.phase <= LatchPhase::torn_off, "LatchState::phase",
              static_cast<double>(latch.state.phase), "must be shut, open or torn_off")
        .that(params.open_speed >= 0, "LatchParams::open_speed", params.open_speed,
              "must be zero or more")
        .that(params.tear_speed >= 0, "LatchParams::tear_speed", params.tear_speed,
              "must be zero or more")
        .within("LatchParams::limits.min", params.limits.min, -turn, 0, "must be from -2 pi to 0")
        .within("LatchParams::limits.max", params.limits.max, 0, turn, "must be from 0 to 2 pi")
        .within("LatchParams::pop_speed", params.pop_speed, 0, 100, "must be from 0 to 100");
    if (checks.failed()) return checks.error();
    const std::optional<BodyInfo> door = world.body(hinge.a);
    if (!door || door->type != BodyType::dynamic)
        return base::coded(door ? ErrorCode::wrong_state : ErrorCode::stale_id,
                           {"Hinge::a", static_cast<double>(hinge.a),
                            "must be a dynamic body of this world, given to Latch::attach"});
    return {};
}

// The world itself, for `none`.
std::optional<BodyInfo> chassis_of(const World& world, const Hinge& hinge) {
    return hinge.b == BodyId::none ? BodyInfo{} : world.body(hinge.b);
}

// A stay counts too: a door that scrapes along a level's floor can still strike its wall.
float fastest_impact(const World& world, BodyId body, BodyId other_than) {
    float fastest = 0;
    for (const CollisionEvent& event : world.collision_events({.body = body, .stays = true}))
        if (event.phase != Phase::exit && event.b.body != other_than)
            fastest = std::max(fastest, gameplay::closing_speed(event));
    return fastest;
}

// Swings the door about the hinge, and the chassis takes the recoil.
void pop(World& world, const HingeInfo& hinge, const LatchParams& params) {
    const BodyInfo door = *world.body(hinge.a);
    const float way = params.limits.max >= -params.limits.min ? 1 : -1;
    const Vec3 spin = hinge.axis * (way * std::max(params.pop_speed - way * hinge.speed, 0.0F));
    const Quat rotation = door.pose.rotation;
    const Impulse kick{.impulse = glm::cross(spin, door.centre_of_mass - hinge.pivot) * door.mass,
                       .point = door.centre_of_mass,
                       .angular_impulse =
                           rotation * (door.inertia * (glm::conjugate(rotation) * spin))};
    if (world.apply_impulse(hinge.a, kick) && hinge.b != BodyId::none)
        world.apply_impulse(hinge.b, {-kick.impulse, kick.point, -kick.angular_impulse}).value();
}

}  // namespace

Result<> Latch::attach(World& world, const Hinge& hinge) {
    if (world.hinge(state.hinge))
        return base::coded(ErrorCode::wrong_state,
                           {"LatchState::hinge", static_cast<double>(state.hinge),
                            "must be removed before another door is attached"});
    if (Result<> checked = check(*this, world, hinge); !checked) return checked;
    Hinge shut = hinge;
    shut.params.limits = HingeLimits{};
    const Result<HingeId> added = world.add_hinge(shut);
    if (!added) return added.error();

    const Pose chassis = chassis_of(world, hinge)->pose;
    hinge_ = shut;
    hinge_.pivot = to_local(chassis, hinge.pivot);
    hinge_.axis = glm::conjugate(chassis.rotation) * gameplay::unit_or_zero(hinge.axis);
    shut_ = to_local(chassis, world.body(hinge.a)->pose);
    state = {LatchPhase::shut, added.value()};
    return {};
}

Result<LatchReport> Latch::update(World& world) {
    const base::KeepSubnormals subnormals;
    if (const Result<> checked = check(*this, world, hinge_); !checked) return checked.error();
    if (state.phase == LatchPhase::torn_off) return LatchReport{};

    LatchReport report{.impact_speed = fastest_impact(world, hinge_.a, hinge_.b)};
    if (params.feels_chassis && hinge_.b != BodyId::none)
        report.impact_speed =
            std::max(report.impact_speed, fastest_impact(world, hinge_.b, hinge_.a));
    report.torn_off = report.impact_speed > params.tear_speed || !world.hinge(state.hinge);
    report.opened = !report.torn_off && state.phase == LatchPhase::shut &&
                    report.impact_speed > params.open_speed;
    if (report.opened || report.torn_off) {
        const Result<> done = report.opened ? open(world) : tear_off(world);
        if (!done) return done.error();
    }
    return report;
}

Result<> Latch::open(World& world) {
    if (Result<> checked = check(*this, world, hinge_); !checked) return checked;
    const std::optional<HingeInfo> hinge = world.hinge(state.hinge);
    if (!hinge || state.phase != LatchPhase::shut) return {};
    HingeParams loose = hinge->params;
    loose.limits = params.limits;
    if (Result<> set = world.set_hinge(state.hinge, loose); !set) return set;
    pop(world, *hinge, params);
    state.phase = LatchPhase::open;
    return {};
}

Result<> Latch::tear_off(World& world) {
    if (Result<> checked = gameplay::check_not_rewound(world); !checked) return checked;
    if (Result<> checked = check(*this, world, hinge_); !checked) return checked;
    if (const std::optional<HingeInfo> hinge = world.hinge(state.hinge)) {
        if (Result<> removed = world.remove(state.hinge); !removed) return removed;
        pop(world, *hinge, params);
    }
    state = {LatchPhase::torn_off, HingeId::none};
    return {};
}

Result<> Latch::repair(World& world) {
    if (Result<> checked = check(*this, world, hinge_); !checked) return checked;
    const std::optional<BodyInfo> chassis = chassis_of(world, hinge_);
    if (!chassis) return base::stale(hinge_.b, "Hinge::b");
    Hinge hinge = hinge_;
    hinge.pivot = to_world(chassis->pose, hinge_.pivot);
    hinge.axis = chassis->pose.rotation * hinge_.axis;
    base::Checks checks;
    if (checks.vector("Hinge::pivot", hinge.pivot).failed()) return checks.error();
    if (Result<> moved = world.teleport(hinge.a, to_world(chassis->pose, shut_)); !moved)
        return moved;

    if (world.hinge(state.hinge)) world.remove(state.hinge).value();
    state = {LatchPhase::torn_off, HingeId::none};
    const Result<HingeId> added = world.add_hinge(hinge);
    if (!added) return added.error();
    state = {LatchPhase::shut, added.value()};
    const Vec3 centre = world.body(hinge.a)->centre_of_mass;
    const Result<> moving = world.set_velocity(hinge.a, gameplay::velocity_at(*chassis, centre));
    return moving ? world.set_spin(hinge.a, chassis->spin) : moving;
}

}  // namespace surefoot

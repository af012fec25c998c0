// The calls on projectiles, vehicles, dents and latches. What the game may edit is edited on a
// copy, which is kept only if the call takes it.
#include "bad_input/sandbox.hpp"

namespace surefoot::test {
namespace {

template <class Part, class Outcome>
Error keep(Part& own, const Part& copy, const Outcome& outcome) {
    if (outcome) own = copy;
    return outcome.error();
}

Projectiles any_projectiles(const Sandbox& box, Inputs& in) {
    Projectiles bullets = box.bullets;
    bullets.params = {.radius = in.number("radius", 0.01F),
                      .mass = in.number("mass", 1),
                      .gravity_scale = in.number("gravity_scale", 1),
                      .lifetime = in.number("lifetime", 0.5F),
                      .max_distance = in.real("max_distance", 50, Takes::infinity),
                      .filter = box.filter(in),
                      .effect_offset = in.number("effect_offset", 0.02F),
                      .tolerance = in.number("tolerance", 0.01F)};
    return bullets;
}

Shot any_shot(const Sandbox& box, Inputs& in) {
    return {in.vector("origin", {2, 0.5F, 0}), in.vector("velocity", {-50, 0, 0}),
            box.body(in, "", BodyId::none, Stale::ignored)};
}

void add_projectiles(Calls& calls) {
    calls.add("Projectiles::fire", [](Sandbox& box, Inputs& in) {
        Projectiles bullets = any_projectiles(box, in);
        return keep(box.bullets, bullets, bullets.fire(box.world, any_shot(box, in)));
    });
    calls.add("Projectiles::step", [](Sandbox& box, Inputs& in) {
        Projectiles bullets = any_projectiles(box, in);
        bullets.state.in_flight.push_back({.shot = any_shot(box, in),
                                           .gravity = in.vector("gravity"),
                                           .position = in.vector("position", {2, 0.5F, 0}),
                                           .age = in.real("age", 0, Takes::infinity),
                                           .distance = in.real("distance", 0, Takes::infinity)});
        const auto report = bullets.step(box.world, in.number("dt", 0.05F));
        if (report)
            for (const ProjectileHit& hit : report.value().hits)
                box.see(hit.effect_point + hit.impulse + hit.time);
        return keep(box.bullets, bullets, report);
    });
    calls.add("Projectiles::predict", [](Sandbox& box, Inputs& in) {
        const auto path =
            any_projectiles(box, in).predict(box.world, any_shot(box, in), in.number("dt", 0.05F));
        if (path) box.see(path.value().points.back());
        return path.error();
    });
}

Vehicle any_vehicle(const Sandbox& box, Inputs& in) {
    Vehicle car = box.car;
    car.body = box.body(in, "body", car.body);
    WheelParams& wheel = car.params.wheels[0];
    in.vary("mount", wheel.mount);
    for (float* number : {&wheel.radius, &wheel.width, &wheel.travel, &wheel.stiffness,
                          &wheel.damping, &wheel.inertia, &wheel.max_steering, &wheel.drive_torque,
                          &wheel.brake_torque, &wheel.handbrake_torque, &wheel.grip_along,
                          &wheel.grip_across, &wheel.full_grip_slip, &wheel.rolling_resistance})
        in.vary("WheelParams", *number);
    in.vary("up", car.params.up);
    in.vary("forward", car.params.forward);
    in.vary("top_speed", car.params.top_speed);
    in.vary("full_grip_friction", car.params.full_grip_friction);
    car.params.filter = box.filter(in);
    WheelState& state = car.state.wheels[0];
    for (float* number : {&state.compression, &state.steering, &state.angle, &state.spin})
        in.vary("WheelState", *number);
    return car;
}

void add_vehicles(Calls& calls) {
    calls.add("Vehicle::drive", [](Sandbox& box, Inputs& in) {
        Vehicle car = any_vehicle(box, in);
        std::array<WheelControls, 4> wheels;
        wheels[1] = {in.number("drive_torque", 0), in.number("brake_torque", 0),
                     in.number("steering", 0)};
        const Drive drive{
            in.number("dt", 0.02F),      in.number("throttle", 1),
            in.number("steering", 0.5F), in.number("brake", 0),
            in.number("handbrake", 0),   std::span(wheels).first(in.pick("", 4, 5, 5))};
        return keep(box.car, car, car.drive(box.world, drive));
    });
    calls.add("VehicleParams::car", [](Sandbox& box, Inputs& in) {
        const CarParams outline{in.number("Wheel", 1200), in.number("Wheel", 2),
                                in.number("Wheel", 1.5F), in.number("Wheel", 0)};
        Vehicle car(box.car.body, VehicleParams::car(outline));
        return keep(box.car, car, car.drive(box.world, {.dt = 0.02F}));
    });
    calls.add("Vehicle::wheel_pose", [](Sandbox& box, Inputs& in) {
        Vehicle car = box.car;
        car.body = box.body(in, "", car.body, Stale::ignored);
        car.params.wheels[0].travel = in.real("", 0.3F, Takes::anything);
        car.state.wheels[0].angle = in.real("", 0, Takes::anything);
        const auto wheel = static_cast<std::size_t>(in.count(0));
        box.see(car.wheel_pose(box.world, wheel, in.real("", 1, Takes::anything)).value_or(Pose{}));
        return Error{};
    });
}

Dents any_dents(const Sandbox& box, Inputs& in) {
    Dents dents = box.dents;
    DentParams& params = dents.params;
    for (float* number :
         {&params.full_damage_speed, &params.vertical_share, &params.min_speed, &params.range,
          &params.max_move, &params.max_total, &params.standoff, &params.toward_centre})
        in.vary("DentParams", *number);
    params.up = in.maybe(in.vector("up", {0, 1, 0}));
    params.hull_vertices = static_cast<std::uint32_t>(in.count(8));
    return dents;
}

void add_dents(Calls& calls) {
    calls.add("Dents::add", [](Sandbox& box, Inputs& in) {
        std::vector<Vec3> points{
            {0, 0, 0}, {1, 0, 0}, {0, 0, 1}, in.vector("positions", {0, 1, 0})};
        std::vector<Vec3> normals(4, in.vector("normals", {0, 1, 0}));
        const std::array<std::array<std::uint32_t, 3>, 1> triangles{
            {{0, 1, static_cast<std::uint32_t>(in.count(3))}}};
        Dents dents;
        const auto added = dents.add(
            box.world, {points, normals, triangles, box.body(in, "body", box.crate),
                        in.pose(Vec3(0.0F)), in.vector("scale", Vec3(1.0F)), box.collider(in)});
        if (!added) return added.error();
        const auto dented = dents.dent(box.world, {{0.9F, 0.6F, 0}, 0.5F});
        box.see(points[0] + normals[0]);
        return dented.error();
    });
    calls.add("Dents::set_pose", [](Sandbox& box, Inputs& in) {
        return box.dents.set_pose(static_cast<std::size_t>(in.count(0)), in.pose(Vec3(0.0F)))
            .error();
    });
    calls.add("Dents::dent", [](Sandbox& box, Inputs& in) {
        Dents dents = any_dents(box, in);
        const Dent blow{in.vector("point", {0.8F, 0.9F, 0}), in.number("strength", 0.5F),
                        in.maybe(in.vector("direction", {0, -1, 0})),
                        in.maybe(in.vector("centre"))};
        return keep(box.dents, dents, dents.dent(box.world, blow));
    });
    calls.add("Dents::update", [](Sandbox& box, Inputs& in) {
        Dents dents = any_dents(box, in);
        return keep(box.dents, dents, dents.update(box.world));
    });
    calls.add("Dents::sync and repair", [](Sandbox& box, Inputs& in) {
        Dents dents = box.dents;
        dents.state.positions = {std::vector(in.pick("", 4, 6, 6), in.vector("positions"))};
        return keep(box.dents, dents, in.flag() ? dents.repair(box.world) : dents.sync());
    });
    calls.add("impact_strength", [](Sandbox& box, Inputs& in) {
        CollisionEvent impact{.a = {box.body(in, "::a", box.crate)},
                              .normal = in.vector("normal", {1, 0, 0}),
                              .relative_velocity = in.vector("velocity", {-9, 0, 0})};
        impact.points.push_back(in.vector("points"));
        const auto strength = impact_strength(box.world, impact, any_dents(box, in).params);
        if (strength) box.see(strength.value());
        return strength.error();
    });
}

LatchParams any_latch_params(Inputs& in) {
    return {in.real("open_speed", 10, Takes::infinity),
            in.real("tear_speed", 30, Takes::infinity),
            in.flag(),
            {in.number("min", 0), in.number("max", 1)},
            in.number("pop_speed", 3)};
}

template <auto Function>
Error on_latch(Sandbox& box, Inputs& in) {
    Latch latch = box.latch;
    latch.params = any_latch_params(in);
    latch.state = {in.choice("phase", latch.state.phase, LatchPhase::torn_off),
                   box.hinge(in, Stale::ignored)};
    return keep(box.latch, latch, (latch.*Function)(box.world));
}

void add_latches(Calls& calls) {
    calls.add("Latch::attach", [](Sandbox& box, Inputs& in) {
        Latch latch(any_latch_params(in));
        const Hinge hinge{box.body(in, "::a", box.crate), box.body(in, "::b", box.lift),
                          in.vector("pivot"), in.vector("axis", {0, 1, 0})};
        return keep(box.latch, latch, latch.attach(box.world, hinge));
    });
    calls.add("Latch::update", on_latch<&Latch::update>);
    calls.add("Latch::open", on_latch<&Latch::open>);
    calls.add("Latch::tear_off", on_latch<&Latch::tear_off>);
    calls.add("Latch::repair", on_latch<&Latch::repair>);
}

}  // namespace

void add_gameplay_calls(Calls& calls) {
    add_projectiles(calls);
    add_vehicles(calls);
    add_dents(calls);
    add_latches(calls);
}

}  // namespace surefoot::test

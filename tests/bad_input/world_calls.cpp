// The calls that build shapes and change a world.
#include "bad_input/sandbox.hpp"

namespace surefoot::test {
namespace {

// One that is made goes where the hero and the crate meet it.
Error put(Sandbox& box, const Result<Shape>& shape) {
    if (!shape) return shape.error();
    box.see(shape.value().bounds().max - shape.value().bounds().min);
    BodyParams params{.shape = shape.value(), .pose = {{0.4F, 0.1F, 0}}, .type = BodyType::dynamic};
    if (box.world.add(params)) return {};
    params.type = BodyType::static_body;
    return box.world.add(params).error();
}

std::uint32_t size(Inputs& in, int usual) {
    return static_cast<std::uint32_t>(in.count(usual));
}

DynamicParams any_dynamics(Inputs& in) {
    glm::mat3 inertia(in.number("inertia", 10));
    in.vary("inertia", inertia[0][0]);
    inertia[1][2] = inertia[2][1] = in.number("inertia", 0);
    return {.mass = in.maybe(in.number("mass", 50)),
            .density = in.number("density", 500),
            .centre_of_mass = in.maybe(in.vector("centre_of_mass")),
            .inertia = in.maybe(inertia),
            .gravity_scale = in.number("gravity_scale", 1),
            .damping = in.number("damping", 0),
            .spin_damping = in.number("spin_damping", 0),
            .locks = {.move = {.z = in.flag()}, .turn = {.x = in.flag(), .y = in.flag()}},
            .continuous = in.choice("continuous", Continuous::off, Continuous::all)};
}

ColliderParams any_collider(Inputs& in) {
    return {.shape = Sandbox::shape(in),
            .pose = in.pose({0, 0.1F, 0}),
            .scale = in.vector("scale", Vec3(in.number("scale", 1))),
            .surface = any_surface(in),
            .trigger = in.flag()};
}

HingeParams any_hinge(Inputs& in) {
    return {.limits = in.maybe(HingeLimits{in.number("min", -1), in.number("max", 1)}),
            .motor = {in.number("speed", 1), in.number("max_torque", 10)},
            .friction = in.number("friction", 1),
            .break_force = in.maybe(in.number("break_force", 1e5F)),
            .collide = in.flag()};
}

void add_solids(Calls& calls) {
    calls.add("Shape::box", [](Sandbox& box, Inputs& in) {
        return put(box, Shape::box(in.vector("half_extents", Vec3(0.3F))));
    });
    calls.add("Shape::sphere", [](Sandbox& box, Inputs& in) {
        return put(box, Shape::sphere(in.number("radius", 0.3F)));
    });
    calls.add("Shape::capsule", [](Sandbox& box, Inputs& in) {
        return put(box, Shape::capsule({in.number("radius", 0.3F), in.number("height", 1)}));
    });
    calls.add("Shape::cylinder", [](Sandbox& box, Inputs& in) {
        return put(
            box, Shape::cylinder({in.number("radius", 0.3F), in.number("height", 1), size(in, 8)}));
    });
    calls.add("Shape::hull", [](Sandbox& box, Inputs& in) {
        const std::array<Vec3, 5> points{
            {{0, 0, 0}, {1, 0, 0}, {0, 1, 0}, {0, 0, 1}, in.vector("points", Vec3(1.0F))}};
        return put(box, Shape::hull(points, {size(in, 64)}));
    });
    calls.add("Shape::compound", [](Sandbox& box, Inputs& in) {
        const ColliderParams part = any_collider(in);
        const std::array parts{CompoundPart{part.shape, part.pose, part.scale, part.surface}};
        return put(box, Shape::compound(parts));
    });
}

void add_triangles(Calls& calls) {
    calls.add("Shape::mesh", [](Sandbox& box, Inputs& in) {
        const std::array<Vec3, 3> corners{
            {{-1, 0, 0}, {0, 0, 1}, in.vector("vertices", {1, 0, -1})}};
        const std::array<std::array<std::uint32_t, 3>, 1> triangles{{{0, 1, size(in, 2)}}};
        const std::array surfaces{any_surface(in)};
        const std::array indices{size(in, 0)};
        return put(box, Shape::mesh({corners, triangles, surfaces, indices}));
    });
    calls.add("Shape::heightfield", [](Sandbox& box, Inputs& in) {
        const std::array<float, 6> heights{0, in.number("heights", 0), 0, 0, 0, 0};
        const std::array holes{size(in, 1)};
        return put(box, Shape::heightfield({size(in, 3),
                                            size(in, 2),
                                            heights,
                                            {in.number("spacing", 1), in.number("spacing", 1)},
                                            holes}));
    });
    calls.add(
        "Shape::refit, of a mesh",
        [](Sandbox& box, Inputs& in) {
            const std::array<Vec3, 4> corners{
                {{-1, 0, -1}, {-1, 0, 1}, {1, 0, 1}, in.vector("vertices", {1, 0, -1})}};
            return put(box, Sandbox::shape(in, "Shape", ShapeType::mesh).refit(corners));
        },
        ErrorCode::wrong_state);
    calls.add(
        "Shape::refit, of a heightfield",
        [](Sandbox& box, Inputs& in) {
            const std::array<float, 6> heights{in.number("heights", 0)};
            return put(box, Sandbox::shape(in, "Shape", ShapeType::heightfield).refit(heights));
        },
        ErrorCode::wrong_state);
    calls.add(
        "Shape::edit",
        [](Sandbox& box, Inputs& in) {
            const std::array<float, 1> heights{in.number("heights", 0)};
            const HeightEdit edit{size(in, 1), size(in, 1), size(in, 1), size(in, 1), heights};
            return put(box, Sandbox::shape(in, "Shape", ShapeType::heightfield).edit(edit));
        },
        ErrorCode::wrong_state);
}

void add_steps(Calls& calls) {
    calls.add("World::set_params", [](Sandbox& box, Inputs& in) {
        WorldParams params;
        in.vary("gravity", params.gravity);
        in.vary("substep_rate", params.substep_rate);
        in.vary("sleep_speed", params.sleep_speed);
        in.vary("sleep_time", params.sleep_time);
        in.vary("bounce_speed", params.bounce_speed);
        in.vary("max_speed", params.max_speed);
        in.vary("max_spin", params.max_spin);
        in.vary("units_per_metre", params.units_per_metre);
        return box.world.set_params(params).error();
    });
    calls.add("World::step", [](Sandbox& box, Inputs& in) {
        return box.world.step(in.number("dt", 0.02F)).error;
    });
    calls.add("World::save and restore", [](Sandbox& box, Inputs& in) {
        if (in.flag()) box.world.save(box.snapshot);
        return box.world.restore(in.pick("snapshot", 0, 1, 2) == 0 ? box.snapshot : Snapshot())
            .error();
    });
    calls.add("Clock::advance", [](Sandbox& box, Inputs& in) {
        Clock clock = box.clock;
        clock.params = {in.number("step_time", 0.02F), in.count(8)};
        const auto tick = clock.advance(in.number("frame_time", 0.05F));
        if (!tick) return tick.error();
        box.see(tick.value().blend);
        box.clock = clock;
        return Error{};
    });
}

void add_bodies(Calls& calls) {
    calls.add("World::add, of a body", [](Sandbox& box, Inputs& in) {
        const ColliderParams part = any_collider(in);
        BodyParams params{part.shape, part.pose, part.scale, {}, part.surface, part.trigger};
        params.type = in.choice("type", BodyType::dynamic, BodyType::dynamic);
        params.velocity = in.vector("velocity");
        params.spin = in.vector("spin");
        params.dynamics = any_dynamics(in);
        return box.world.add(params).error();
    });
    calls.add("World::remove, of a body", [](Sandbox& box, Inputs& in) {
        return box.world.remove(box.body(in, "body", box.crate)).error();
    });
    calls.add("World::teleport", [](Sandbox& box, Inputs& in) {
        return box.world.teleport(box.body(in, "body", box.door), in.pose({0, 1, 0})).error();
    });
    calls.add("World::move_to", [](Sandbox& box, Inputs& in) {
        return box.world.move_to(box.body(in, "body", box.lift), in.pose({0, 0, 0.5F})).error();
    });
    calls.add("World::set_type", [](Sandbox& box, Inputs& in) {
        const BodyType type = in.choice("type", BodyType::kinematic, BodyType::dynamic);
        return box.world.set_type(box.body(in, "body", box.crate), type).error();
    });
    calls.add("World::set_dynamics", [](Sandbox& box, Inputs& in) {
        return box.world.set_dynamics(box.body(in, "body", box.crate), any_dynamics(in)).error();
    });
}

void add_motions(Calls& calls) {
    calls.add("World::set_velocity", [](Sandbox& box, Inputs& in) {
        return box.world.set_velocity(box.body(in, "body", box.lift), in.vector("velocity"))
            .error();
    });
    calls.add("World::set_spin", [](Sandbox& box, Inputs& in) {
        return box.world.set_spin(box.body(in, "body", box.lift), in.vector("spin")).error();
    });
    calls.add("World::apply_force", [](Sandbox& box, Inputs& in) {
        const Force force{in.vector("force", Vec3(1.0F)), in.maybe(in.vector("point")),
                          in.vector("torque"), in.flag(true)};
        return box.world.apply_force(box.body(in, "body", box.crate), force).error();
    });
    calls.add("World::apply_impulse", [](Sandbox& box, Inputs& in) {
        const Impulse impulse{in.vector("impulse", Vec3(1.0F)), in.maybe(in.vector("point")),
                              in.vector("angular_impulse")};
        return box.world.apply_impulse(box.body(in, "body", box.crate), impulse).error();
    });
    calls.add("World::wake", [](Sandbox& box, Inputs& in) {
        return box.world.wake(box.body(in, "body", box.crate)).error();
    });
}

void add_colliders_and_hinges(Calls& calls) {
    calls.add("World::add, of a collider", [](Sandbox& box, Inputs& in) {
        return box.world.add(box.body(in, "body", box.crate), any_collider(in)).error();
    });
    calls.add("World::remove, of a collider",
              [](Sandbox& box, Inputs& in) { return box.world.remove(box.collider(in)).error(); });
    calls.add("World::set_collider", [](Sandbox& box, Inputs& in) {
        return box.world.set_collider(box.collider(in), any_collider(in)).error();
    });
    calls.add("World::set_layers", [](Sandbox& box, Inputs& in) {
        return box.world.set_layers(box.body(in, "body", box.crate), {in.count(2), in.count(-1)})
            .error();
    });
    calls.add("World::set_shape", [](Sandbox& box, Inputs& in) {
        return box.world.set_shape(box.body(in, "body", box.crate), Sandbox::shape(in)).error();
    });
    calls.add("World::add_hinge", [](Sandbox& box, Inputs& in) {
        const Hinge hinge{box.body(in, "::a", box.crate), box.body(in, "::b", box.lift),
                          in.vector("pivot"), in.vector("axis", {0, 1, 0}), any_hinge(in)};
        return box.world.add_hinge(hinge).error();
    });
    calls.add("World::set_hinge", [](Sandbox& box, Inputs& in) {
        return box.world.set_hinge(box.hinge(in), any_hinge(in)).error();
    });
    calls.add("World::remove, of a hinge",
              [](Sandbox& box, Inputs& in) { return box.world.remove(box.hinge(in)).error(); });
}

}  // namespace

void add_world_calls(Calls& calls) {
    add_solids(calls);
    add_triangles(calls);
    add_steps(calls);
    add_bodies(calls);
    add_motions(calls);
    add_colliders_and_hinges(calls);
}

}  // namespace surefoot::test

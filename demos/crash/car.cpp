#include "crash/car.hpp"

#include <cmath>

namespace crash {

using namespace surefoot;

namespace {

constexpr Vec3 chassis_size(0.9F, 0.3F, 2.1F);
constexpr float cell_size = 0.1F;

struct Flap {
    std::string_view name;
    Vec3 centre;
    Vec3 half_extents;
    Vec3 pivot;
    Vec3 axis;
    float tear_speed;
};

// The left door has the weakest hinge.
constexpr std::array<Flap, 3> flaps{{
    {"left door", {0.95F, 0.05F, 0}, {0.04F, 0.25F, 0.6F}, {0.95F, 0, 0.6F}, {0, -1, 0}, 30},
    {"right door", {-0.95F, 0.05F, 0}, {0.04F, 0.25F, 0.6F}, {-0.95F, 0, 0.6F}, {0, 1, 0}, 45},
    {"bonnet", {0, 0.34F, 1.4F}, {0.8F, 0.03F, 0.6F}, {0, 0.34F, 0.8F}, {-1, 0, 0}, 45},
}};

void add_face(Mesh& mesh, Vec3 normal, Vec3 centre, Vec3 across, Vec3 along, float cell) {
    const auto cells = [&](Vec3 half) {
        return static_cast<std::uint32_t>(std::ceil(2 * glm::length(half) / cell));
    };
    // From -1 to 1, and the same from either end, so that two faces agree on their edge.
    const auto place = [](std::uint32_t line, std::uint32_t count) {
        return (2 * static_cast<float>(line) - static_cast<float>(count)) /
               static_cast<float>(count);
    };
    const std::uint32_t columns = cells(across);
    const std::uint32_t rows = cells(along);
    for (std::uint32_t row = 0; row <= rows; ++row) {
        for (std::uint32_t column = 0; column <= columns; ++column) {
            const auto here = static_cast<std::uint32_t>(mesh.positions.size());
            mesh.positions.push_back(centre + across * place(column, columns) +
                                     along * place(row, rows));
            mesh.normals.push_back(normal);
            if (row == rows || column == columns) continue;
            mesh.triangles.push_back({here, here + 1, here + columns + 2});
            mesh.triangles.push_back({here, here + columns + 2, here + columns + 1});
        }
    }
}

BodyId add_box(World& world, Vec3 half_extents, const Pose& pose, float mass) {
    return world
        .add({.shape = Shape::box(half_extents).value(),
              .pose = pose,
              .type = BodyType::dynamic,
              .dynamics = {.mass = mass, .continuous = Continuous::static_bodies}})
        .value();
}

}  // namespace

Mesh box_mesh(Vec3 half_extents, float cell) {
    Mesh mesh;
    const glm::mat3 axes(1.0F);
    for (int axis = 0; axis < 3; ++axis)
        for (const float side : {1.0F, -1.0F})
            add_face(mesh, axes[axis] * side, axes[axis] * side * half_extents,
                     axes[(axis + 1) % 3] * side * half_extents,
                     axes[(axis + 2) % 3] * half_extents, cell);
    return mesh;
}

// A car crumples more widely than a panel does, and more nearly straight in.
Car::Car(World& world, const Pose& pose)
    : dents({.range = 1.2F, .max_total = 0.8F, .standoff = 2, .toward_centre = 0.5F}) {
    const BodyId chassis = add_box(world, chassis_size, pose, 1200);
    parts[0] = {"chassis", chassis, box_mesh(chassis_size, cell_size)};
    wheels = Vehicle(chassis, VehicleParams::car({.mass = 1200}));

    const auto on_car = [&](Vec3 point) { return pose.position + pose.rotation * point; };
    for (std::size_t index = 0; index < flaps.size(); ++index) {
        const Flap& flap = flaps[index];
        const BodyId body =
            add_box(world, flap.half_extents, {on_car(flap.centre), pose.rotation}, 20);
        parts[index + 1] = {flap.name, body, box_mesh(flap.half_extents, cell_size)};
        latches[index] = Latch({.tear_speed = flap.tear_speed, .feels_chassis = true});
        latches[index]
            .attach(world,
                    {body, chassis, on_car(flap.pivot), pose.rotation * flap.axis, {.friction = 2}})
            .value();
    }

    for (Part& part : parts) {
        DentPart panel{part.mesh.positions, part.mesh.normals, part.mesh.triangles, part.body};
        if (part.body == chassis) panel.collider = world.colliders(chassis)[0];
        dents.add(world, panel).value();
    }
}

DentReport Car::take_damage(World& world) {
    for (Latch& latch : latches)
        latch.update(world).value();
    return dents.update(world).value();
}

DentReport Car::repair(World& world) {
    DentReport report = dents.repair(world).value();
    for (Latch& latch : latches)
        latch.repair(world).value();
    return report;
}

Car::State Car::save() const {
    return {wheels.state, dents.state, {latches[0].state, latches[1].state, latches[2].state}};
}

DentReport Car::restore(const State& state) {
    wheels.state = state.wheels;
    dents.state = state.dents;
    for (std::size_t index = 0; index < latches.size(); ++index)
        latches[index].state = state.latches[index];
    return dents.sync().value();
}

void Car::place(World& world, const Pose& pose) const {
    const Pose old = world.body(wheels.body).value().pose;
    const Quat turn = pose.rotation * glm::conjugate(old.rotation);
    for (std::size_t index = 0; index < parts.size(); ++index) {
        if (index > 0 && latches[index - 1].state.phase == LatchPhase::torn_off) continue;
        const BodyId body = parts[index].body;
        const Pose now = world.body(body).value().pose;
        world
            .teleport(body,
                      {pose.position + turn * (now.position - old.position), turn * now.rotation})
            .value();
        world.set_velocity(body, Vec3(0.0F)).value();
        world.set_spin(body, Vec3(0.0F)).value();
    }
}

}  // namespace crash

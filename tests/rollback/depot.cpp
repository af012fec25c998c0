#include "rollback/depot.hpp"

namespace surefoot::test {
namespace {

Shape box(Vec3 half_extents) {
    return Shape::box(half_extents).value();
}

// Built with its rows in the opposite order, so its tree is not the one that it would be given now.
Shape refitted_ramp() {
    std::vector<Vec3> first;
    std::vector<Vec3> then;
    std::vector<std::array<std::uint32_t, 3>> triangles;
    for (std::uint32_t corner = 0; corner < 16; ++corner) {
        const Vec3 spot(corner % 4, 0, corner / 4);
        first.emplace_back(spot.z, 0, -3 * spot.x);
        then.push_back(spot * 0.5F + Vec3(0, 0.03F * spot.x * spot.z, 0));
        if (corner % 4 == 3 || corner >= 12) continue;
        triangles.push_back({corner, corner + 4, corner + 5});
        triangles.push_back({corner, corner + 5, corner + 1});
    }
    return Shape::mesh({first, triangles}).value().refit(then).value();
}

}  // namespace

Depot::Depot()
    : people{Character({}, {-2, 0.01F, 0}), Character({}, {2, 0.01F, 0.1F})},
      shield_shape_(box({0.05F, 0.3F, 0.3F})) {
    add_level();
    add_car();
    Random random(3);
    std::vector<Vec3> points(8);
    for (Vec3& point : points)
        point = random.direction() * 0.3F;
    const std::array inner{CompoundPart{box({0.4F, 0.1F, 0.4F})},
                           CompoundPart{Shape::sphere(0.2F).value(), {{0, 0.2F, 0}}}};
    const std::array outer{
        CompoundPart{
            Shape::hull(points).value(), {{0.3F, 0.3F, 0}}, Vec3(1.0F), Surface{.material = 4}},
        CompoundPart{Shape::compound(inner).value()}};
    constexpr BodyType type = BodyType::dynamic;
    sleeper =
        world.add({.shape = box(Vec3(0.25F)), .pose = {{-4, 0.25F, -4}}, .tag = 11, .type = type})
            .value();
    world
        .add({.shape = Shape::compound(outer).value(),
              .pose = {{-3.2F, 1.6F, 3.8F}},
              .type = type,
              .dynamics = {.can_sleep = false}})
        .value();
    world
        .add({.shape = Shape::cylinder({0.3F, 0.6F, 5}).value(),
              .pose = {{-1, 0.3F, 0.3F}},
              .type = type,
              .dynamics = {.mass = 20}})
        .value();
    world.remove(world.add({.shape = Shape::capsule({}).value()}).value()).value();
    for (Character& who : people)
        world.add(who, 20).value();
    shield = world.add(people[0].body, {.shape = shield_shape_}).value();
}

void Depot::add_level() {
    const std::array<float, 16> heights{};
    const std::array<std::uint32_t, 1> holes{0};
    const std::array surfaces{Surface{}, Surface{.friction = 0.8F, .material = 7, .max_slope = 1}};
    const std::array<std::uint32_t, 9> indices{0, 0, 0, 0, 1, 0, 0, 0, 0};
    const Shape field =
        Shape::heightfield({4, 4, heights, {20, 20}, holes, surfaces, indices}).value();
    terrain = world.add({.shape = field, .pose = {{-30, 0, -30}}}).value();
    world.add({.shape = refitted_ramp(), .pose = {{-4, 0.5F, 3}}}).value();
    world.add({.shape = box({0.5F, 1, 1}), .pose = {{0, 1, 0}}, .trigger = true, .tag = 12})
        .value();
    world
        .add({.shape = box({3, 2, 0.5F}),
              .pose = {{6, 2, 6}},
              .scale = {-1, 1, 1},
              .layers = {.group = 3}})
        .value();
    lift =
        world.add({.shape = box({1, 0.1F, 1}), .pose = {{0, 0, -5}}, .type = BodyType::kinematic})
            .value();
}

void Depot::add_car() {
    constexpr BodyType type = BodyType::dynamic;
    const Vec3 half(0.9F, 0.3F, 2);
    car.body = world
                   .add({.shape = box(half),
                         .pose = {{6, 0.6F, -4}},
                         .type = type,
                         .velocity = {0, 0, 13},
                         .dynamics = {.mass = 1200}})
                   .value();
    door = world
               .add({.shape = box({0.04F, 0.2F, 0.4F}),
                     .pose = {{7, 0.7F, -4}},
                     .type = type,
                     .velocity = {0, 0, 13},
                     .dynamics = {.mass = 20}})
               .value();
    latch.params.feels_chassis = true;
    latch.attach(world, {.a = door, .b = car.body, .pivot = {7, 0.7F, -3.6F}}).value();
    for (int corner = 0; corner < 8; ++corner)
        panel.push_back(half * (Vec3(corner % 2, corner / 2 % 2, corner / 4) * 2.0F - 1.0F));
    dents.params.range = 1.5F;
    dents
        .add(world,
             {.positions = panel, .body = car.body, .collider = world.colliders(car.body)[0]})
        .value();
}

std::uint64_t Depot::tick(int number) {
    const auto time = static_cast<float>(number) * fair_dt;
    Journal journal;
    if (number % 30 == 0)
        bullets
            .fire(world,
                  {.origin = {0, 3, 0}, .velocity = {6, 2, -1}, .also_ignore = {door}, .tag = 13})
            .value();
    if (number % 50 == 25) {
        const std::array heights{time};
        const Shape field = world.collider(world.colliders(terrain)[0])->params.shape;
        world.set_shape(terrain, field.edit({.column = 3, .row = 0, .heights = heights}).value())
            .value();
    }
    if (number == 150) {
        dents.repair(world).value();
        latch.repair(world).value();
    }
    world.move_to(lift, {{0, time, -5}}).value();
    car.drive(world, {.dt = fair_dt, .throttle = 0.5F}).value();
    world.step(fair_dt);
    world.set_collider(shield, {.shape = shield_shape_, .pose = {{0.2F, 1, 0.4F + time / 20}}})
        .value();
    for (Character& who : people) {
        const MoveReport report =
            world.move(who, {.dt = fair_dt, .walk = Vec3(&who == people.data() ? 2 : -2, 0, 0)});
        journal.note(who, report);
        journal.hash.add(view.follow({.stepped = {0, 0.01F, 0}}, fair_dt).value());
    }
    journal.hash.add(
        boom.follow(world, people[0], {.dt = fair_dt, .look = {0, time, 1}}).value().position);
    journal.hash.add(bullets.step(world, fair_dt).value().hits.size());
    journal.hash.add(latch.update(world).value().impact_speed);
    dents.update(world).value();
    for (const Vec3 position : panel)
        journal.hash.add(position);
    journal.note(world);
    return journal.hash.value();
}

std::vector<Encoded> Depot::save() const {
    return {encoded(world),      encoded(bullets.state),   encoded(car.state),
            encoded(latch),      encoded(dents.state),     encoded(view.state),
            encoded(boom.state), encoded(people[0].state), encoded(people[1].state)};
}

void Depot::load(const std::vector<Encoded>& parts) {
    std::size_t next = 0;
    const auto read = [&](auto&... states) { (decode(parts.at(next++), states).value(), ...); };
    read(world, bullets.state, car.state, latch, dents.state, view.state, boom.state,
         people[0].state, people[1].state);
    dents.sync().value();
}

}  // namespace surefoot::test

#include "support/yard.hpp"

namespace surefoot::test {
namespace {

constexpr std::size_t ground_kinds = 6;

// Level at zero, over 40 m each way: a box, a hull, a mesh, a fine mesh, a heightfield, or tiles.
void add_ground(Yard& yard, std::size_t kind, const Surface& surface = {}) {
    if (kind == 0) yard.floor(surface);
    if (kind == 1)
        yard.add(
            {.shape = Shape::cylinder({40, 2}).value(), .pose = {{0, -1, 0}}, .surface = surface});
    if (kind == 2) yard.add({.shape = flat_mesh(40, 1), .surface = surface});
    if (kind == 3) yard.add({.shape = flat_mesh(200, 0.2F), .surface = surface});
    if (kind == 4) {
        const std::vector<float> heights(std::size_t{41} * 41, 0.0F);
        yard.add({.shape = Shape::heightfield({41, 41, heights}).value(),
                  .pose = {{-20, 0, -20}},
                  .surface = surface});
    }
    const Shape tile = cube(0.5F);
    for (int i = 0; kind == 5 && i < 40 * 40; ++i)
        yard.add({.shape = tile,
                  .pose = {Vec3(glm::ivec3(i % 40, 0, i / 40)) - Vec3(19.5F, 0.5F, 19.5F)},
                  .surface = surface});
}

float lowest_point(const Yard& yard, BodyId body) {
    const Vec3 below = yard.at(body) - Vec3(0, 1000, 0);
    return yard.world.closest_point({.point = below, .max_distance = 2000}, body)->point.y;
}

TEST_CASE("Every solid comes to rest on every ground, and sleeps") {
    const std::size_t ground = GENERATE(range(std::size_t{0}, ground_kinds));
    Random random(ground);
    Yard yard;
    add_ground(yard, ground);
    std::vector<BodyId> bodies;
    for (std::size_t i = 0; i < 3 * solid_kinds; ++i) {
        const Vec3 at = Vec3(i % 6, 0, i / 6) * 4.0F + Vec3(-10, 2, -4) + random.point(0.5F);
        // Without damping a round body would roll for ever.
        bodies.push_back(yard.dynamic({.shape = solid(i % solid_kinds, 0.3F, random),
                                       .pose = {at, random.rotation()},
                                       .dynamics = {.spin_damping = 3}}));
    }
    yard.run(8);
    for (const BodyId body : bodies) {
        CAPTURE(ground, body);
        CHECK(yard[body].asleep);
        CHECK_THAT(lowest_point(yard, body), WithinAbs(0, 0.002));
    }
}

TEST_CASE("Bodies slide and roll over seams without a bump") {
    const std::size_t ground = GENERATE(range(std::size_t{2}, ground_kinds));
    const float rate = GENERATE(30.0F, 60.0F, 240.0F);
    Random random(ground + static_cast<std::size_t>(rate));
    Yard yard(rate);
    add_ground(yard, ground, {.friction = 0});
    const Quat lying = turned(pi / 2, {1, 0, 0});
    const Quat upright = glm::identity<Quat>();
    const std::array<std::pair<Shape, Quat>, 4> kinds{
        {{box({0.4F, 0.2F, 0.3F}), upright},
         {ball(0.2F), upright},
         {Shape::capsule({0.2F, 1}).value(), lying},
         {Shape::cylinder({0.3F, 0.4F}).value(), upright}}};
    std::vector<std::pair<BodyId, Vec3>> bodies;
    for (std::size_t i = 0; i < 24; ++i) {
        // Every third runs along the seams, and every second lands on them from a little way up.
        const Quat heading = turned(i % 3 == 0 ? 0 : random.between(0, 7), {0, 1, 0});
        const Quat yaw = turned(i % 3 == 0 ? 0 : random.between(0, 7), {0, 1, 0});
        const Vec3 velocity = heading * Vec3(random.between(0.3F, 14), 0, 0);
        const float height = 0.2F + (i / 4 % 2 == 0 ? 0 : random.between(0, 0.05F));
        bodies.emplace_back(yard.dynamic({.shape = kinds[i % 4].first,
                                          .pose = {{0, height, 0}, yaw * kinds[i % 4].second},
                                          .layers = {.group = 2, .mask = 1},
                                          .velocity = velocity}),
                            velocity);
    }
    yard.run(0.2F);
    float worst = 0;
    std::size_t events = 0;
    yard.run(1, [&] {
        for (const auto& [body, velocity] : bodies)
            worst = std::max(worst, glm::distance(yard[body].velocity, velocity));
        events += yard.world.collision_events().size();
    });
    CAPTURE(ground, rate);
    CHECK(worst < 0.03F);
    CHECK((events == 0 || ground == 5));
}

TEST_CASE("A sled keeps its energy over rolling hills of triangles") {
    const float spacing = GENERATE(0.25F, 1.0F);
    const Shape sled = GENERATE(ball(0.3F), box({0.4F, 0.3F, 0.4F}));
    Yard yard;
    const auto hills = [](float x, float z) { return 0.3F * std::cos(x / 4) * std::cos(z / 9); };
    yard.add({.shape = terrain(static_cast<std::uint32_t>(40 / spacing), spacing, hills),
              .surface = {.friction = 0}});
    const BodyId body =
        yard.dynamic({.shape = sled, .pose = {{0, 0.61F, 0}}, .velocity = {4, 0, 1}});
    yard.run(3.5F);
    const float speed = std::sqrt(17 + 2 * gravity * (0.61F - yard.at(body).y));
    CHECK_THAT(glm::length(yard[body].velocity), WithinRel(speed, 0.02F));
}

TEST_CASE("A box slides from a floor onto a ramp of another body") {
    Random random(GENERATE(range(0U, 8U)));
    Yard yard;
    yard.floor({.friction = 0});
    const std::array<Vec3, 6> wedge{Vec3(0, 0, -9), Vec3(0, 0, 9),   Vec3(20, 0, -9),
                                    Vec3(20, 0, 9), Vec3(20, 3, -9), Vec3(20, 3, 9)};
    yard.add({.shape = Shape::hull(wedge).value(), .surface = {.friction = 0}});
    const BodyId body = yard.dynamic(
        {.shape = box({0.4F, 0.2F, 0.4F}),
         .pose = {{random.between(-2, -1), 0.2F, 0}, turned(random.between(0, 0.4F), {0, 1, 0})},
         .velocity = {5, 0, 0}});
    float peak = 0;
    yard.run(4, [&] { peak = std::max(peak, yard.at(body).y - 0.2F); });
    CHECK_THAT(peak, WithinRel(25 / (2 * gravity), 0.05F));
}

TEST_CASE("A ledge of a centimetre is no seam") {
    Yard yard;
    yard.floor({.friction = 0});
    yard.add({.shape = box({1, 0.5F, 1}), .pose = {{3, -0.49F, 0}}, .surface = {.friction = 0}});
    const BodyId body = yard.dynamic(
        {.shape = box({0.5F, 0.05F, 0.5F}), .pose = {{0, 0.05F, 0}}, .velocity = {1, 0, 0}});
    yard.run(3);
    CHECK_THAT(yard.at(body).x, WithinAbs(1.5, 0.02));
}

TEST_CASE("A plank lies still across two rails of any shape") {
    const Shape rail =
        GENERATE(Shape::capsule({0.2F, 3}).value(), Shape::cylinder({0.2F, 3, 4}).value(),
                 Shape::cylinder({0.2F, 3}).value());
    const Shape plank = GENERATE(box({2, 0.1F, 0.3F}), Shape::cylinder({1.9F, 0.2F}).value());
    Yard yard;
    for (const float side : {-1.0F, 1.0F})
        yard.add(
            {.shape = rail,
             .pose = {{side, 0, 0}, turned(0.2F * side, {0, 1, 0}) * turned(pi / 2, {1, 0, 0})}});
    const BodyId body = yard.dynamic({.shape = plank, .pose = {{0, 0.35F, 0}}});
    yard.run(1.5F);
    CHECK(yard[body].asleep);
    CHECK(glm::distance(yard.at(body), Vec3(0, 0.3F, 0)) < 0.003F);
}

TEST_CASE("A tower of twenty stands and sleeps, whatever its size, rate and place") {
    Yard yard(GENERATE(30.0F, 120.0F));
    const float half = GENERATE(0.1F, 0.5F);
    const Shape shape = GENERATE_COPY(cube(half), Shape::cylinder({half, 2 * half}).value());
    const Vec3 base(900, 0, -700);
    Random random(1);
    yard.add({.shape = flat_mesh(4, 1), .pose = {base}});
    BodyId top = BodyId::none;
    for (int i = 0; i < 20; ++i) {
        const Vec3 at(0, half + static_cast<float>(i) * (2 * half + 0.005F), 0);
        const Vec3 aside = random.point(0.03F * half) * Vec3(1, 0, 1);
        top = yard.dynamic(
            {.shape = shape, .pose = {base + at + aside, turned(random.between(0, 1), {0, 1, 0})}});
    }
    yard.run(5);
    CAPTURE(half, shape.type(), yard.dt);
    CHECK(yard[top].asleep);
    CHECK(glm::distance(yard.at(top), base + Vec3(0, 39 * half, 0)) < 0.15F * half);
}

TEST_CASE("A crate bears one of 300 times its mass") {
    Yard yard(GENERATE(30.0F, 60.0F, 144.0F));
    yard.floor();
    yard.crate({0, 0.5F, 0});
    const BodyId heavy = yard.dynamic(
        {.shape = cube(0.6F), .pose = {{0.05F, 1.65F, 0}}, .dynamics = {.mass = 3000}});
    yard.run(3);
    CHECK(yard[heavy].asleep);
    CHECK_THAT(yard.at(heavy).y, WithinAbs(1.6, 0.005));
    CHECK(std::hypot(yard.at(heavy).x - 0.05F, yard.at(heavy).z) < 0.01F);
}

TEST_CASE("A heap of every solid settles in a bowl, apart from each other, and sleeps") {
    Random random(GENERATE(1U, 2U));
    Yard yard;
    yard.add({.shape = terrain(24, 0.5F, [](float x, float z) { return 0.4F * (x * x + z * z); })});
    std::vector<Shape> shapes;
    std::vector<BodyId> bodies;
    for (std::size_t i = 0; i < 72; ++i) {
        shapes.push_back(solid(i % solid_kinds, 0.25F, random));
        const Vec3 at = Vec3(i % 3, i / 9, i / 3 % 3) + Vec3(-1, 2, -1);
        bodies.push_back(yard.dynamic({.shape = shapes.back(),
                                       .pose = {at, random.rotation()},
                                       .dynamics = {.spin_damping = 0.5F}}));
    }
    yard.run(10);
    CHECK(yard.world.step(yard.dt).awake_bodies == 0);
    float deepest = 0;
    for (std::size_t i = 0; i < bodies.size(); ++i) {
        CHECK(yard.at(bodies[i]).y > 0);
        for (std::size_t j = 0; j < i; ++j) {
            if (shapes[i].type() == ShapeType::compound) continue;
            if (const auto overlap = yard.world.penetration(
                    PlacedShape{shapes[i], yard[bodies[i]].pose}, yard.collider(bodies[j])))
                deepest = std::max(deepest, overlap->depth);
        }
    }
    CHECK(deepest < 0.005F);
}

TEST_CASE("A scaled collider rests at its scaled height") {
    const Shape shape = GENERATE(cube(1), Shape::cylinder({1, 2}).value());
    Yard yard;
    yard.add({.shape = terrain(4, 1, [](float, float) { return 1.0F; }), .scale = {3, 2, 3}});
    const BodyId body =
        yard.dynamic({.shape = shape, .pose = {{4, 3, 4}}, .scale = {0.7F, 0.25F, 0.4F}});
    yard.run(2);
    CHECK(glm::distance(yard.at(body), Vec3(4, 2.25F, 4)) < 0.002F);
}

TEST_CASE("A game in centimetres behaves as one in metres") {
    const float unit = GENERATE(0.01F, 1.0F, 100.0F);
    Yard yard;
    yard.world
        .set_params({.gravity = {0, -gravity * unit, 0},
                     .sleep_speed = 0.02F * unit,
                     .bounce_speed = unit,
                     .units_per_metre = unit})
        .value();
    yard.add({.shape = flat_mesh(20, unit)});
    const BodyId body = yard.dynamic({.shape = box(Vec3(0.5F, 0.2F, 0.5F) * unit),
                                      .pose = {{0, 0.2F * unit, 0}},
                                      .velocity = {4 * unit, 0, 0},
                                      .dynamics = {.mass = 5}});
    yard.run(2);
    CHECK(yard[body].asleep);
    CHECK(glm::distance(yard.at(body) / unit, Vec3(16 / gravity, 0.2F, 0)) < 0.02F);
}

TEST_CASE("Bodies that start inside each other ease apart, and are not flung") {
    Random random(GENERATE(range(0U, 36U)));
    Yard yard;
    yard.weightless();
    const Shape first = solid(random.below(5), 0.4F, random);
    const BodyId a = yard.dynamic({.shape = first, .pose = {Vec3(0.0F), random.rotation()}});
    const BodyId b =
        yard.dynamic({.shape = solid(random.below(5), 0.4F, random),
                      .pose = {random.point(random.chance(0.3F) ? 0 : 0.2F), random.rotation()}});
    yard.run(2);
    const auto overlap = yard.world.penetration(PlacedShape{first, yard[a].pose}, yard.collider(b));
    CHECK((!overlap || overlap->depth < 0.005F));
    // A tenth of the speed that they are pushed apart at.
    CHECK(glm::length(yard[a].velocity) < 0.3F);
}

}  // namespace
}  // namespace surefoot::test

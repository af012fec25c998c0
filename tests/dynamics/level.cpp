// With default settings a body stays in the level, whatever is done to it or to the ground.
#include "support/yard.hpp"

namespace surefoot::test {
namespace {

// Any solid, or a board, a rod or a dumbbell.
Shape prop(Random& random) {
    const std::size_t kind = random.below(solid_kinds + 3);
    const float size = random.between(0.02F, 0.3F);
    if (kind < solid_kinds) return solid(kind, size, random);
    if (kind == solid_kinds) return box({2 * size, 0.004F, size});
    if (kind == solid_kinds + 1) return Shape::capsule({0.006F, 4 * size}).value();
    const std::array ends{CompoundPart{ball(size / 5), {{size, 0, 0}}},
                          CompoundPart{ball(size / 5), {{-size, 0, 0}}}};
    return Shape::compound(ends).value();
}

Shape field(float height, float slope = 0) {
    std::vector<float> heights;
    heights.reserve(std::size_t{21} * 21);
    for (int i = 0; i < 21 * 21; ++i)
        heights.push_back(height + slope * static_cast<float>(i % 21 - 10));
    return Shape::heightfield({21, 21, heights}).value();
}

const Pose centred{{-10, 0, -10}};

// Level squares of triangles at these heights, as one mesh.
Shape storeys(std::initializer_list<float> heights) {
    std::vector<Vec3> vertices;
    std::vector<std::array<std::uint32_t, 3>> triangles;
    for (const float y : heights) {
        const auto first = static_cast<std::uint32_t>(vertices.size());
        vertices.insert(vertices.end(), {{0, y, 0}, {0, y, 20}, {20, y, 20}, {20, y, 0}});
        triangles.push_back({first, first + 1, first + 2});
        triangles.push_back({first, first + 2, first + 3});
    }
    return Shape::mesh({vertices, triangles}).value();
}

TEST_CASE("Nothing that is thrown or spun leaves a room, by default") {
    const unsigned seed = GENERATE(range(0U, 8U));
    Random random(seed);
    Yard yard(random.between(20, 120));
    const Pose room{random.point(seed % 2 == 0 ? 0 : 500), random.rotation()};
    const Shape wall = flat_mesh(4, 1.5F);
    for (const Quat side :
         {turned(0, {1, 0, 0}), turned(pi / 2, {1, 0, 0}), turned(pi / 2, {0, 0, 1})})
        for (const float way : {-3.0F, 3.0F})
            yard.add({.shape = wall,
                      .pose = {room.position + room.rotation * side * Vec3(0, way, 0),
                               room.rotation * side}});
    std::vector<BodyId> props(40);
    for (BodyId& body : props)
        body =
            yard.dynamic({.shape = prop(random),
                          .pose = {room.position + random.point(1.3F), random.rotation()},
                          .surface = {.bounce = random.between(0, 0.8F)},
                          .velocity = random.direction() * std::pow(10.0F, random.between(0, 2.7F)),
                          .spin = random.direction() * std::pow(10.0F, random.between(0, 2.7F))});
    float furthest = 0;
    yard.run(1.5F, [&] {
        for (const BodyId body : props) {
            const Vec3 at = glm::abs((yard.at(body) - room.position) * room.rotation);
            furthest = std::max({furthest, at.x, at.y, at.z});
        }
    });
    CAPTURE(seed);
    CHECK(furthest < 3);
}

TEST_CASE("Nothing is pressed through a floor by a weight, a ram, a force or a push") {
    const unsigned seed = GENERATE(range(0U, 160U));
    Random random(seed);
    Yard yard(random.between(30, 120));
    const Vec3 spot = random.point(seed % 3 == 0 ? 1000 : 0);
    yard.add({.shape = random.chance(0.7F) ? flat_mesh(8, 500) : box({2000, 0.002F, 2000}),
              .pose = {spot - Vec3(3, 0, 7)}});
    const BodyId body = yard.dynamic({.shape = prop(random),
                                      .pose = {spot + Vec3(0, 0.7F, 0), random.rotation()},
                                      .dynamics = {.mass = random.between(0.05F, 2)}});
    yard.run(1);
    const float speed = std::pow(10.0F, random.between(-0.3F, 1.3F));
    BodyParams press{.shape = box({3, 0.5F, 3}),
                     .pose = {yard.at(body) + Vec3(0, 1, 0)},
                     .velocity = {0, -speed, 0},
                     .dynamics = {.mass = 20000}};
    if (seed % 4 == 0) yard.dynamic(press);
    if (seed % 4 == 1) yard.kinematic(press);
    float lowest = 1;
    yard.run(2, [&] {
        if (seed % 4 == 2) yard.world.apply_force(body, {.force = {0, -1e5F, 0}}).value();
        MoveReport report;
        report.pushes.push_back({body, yard.at(body), {0, -1, 0}, speed, 500});
        if (seed % 4 == 3) yard.world.commit(Character(), report).value();
        lowest = std::min(lowest, yard[body].centre_of_mass.y - spot.y);
    });
    CAPTURE(seed);
    CHECK(lowest > 0);
}

TEST_CASE("What a ram crushes against a wall stays on this side, and is not shot out") {
    const unsigned seed = GENERATE(range(0U, 60U));
    Random random(seed);
    Yard yard(random.between(30, 120));
    yard.add({.shape = flat_mesh(2, 50)});
    yard.add({.shape = flat_mesh(2, 50), .pose = {Vec3(0.0F), turned(pi / 2, {0, 0, 1})}});
    const BodyId body =
        yard.dynamic({.shape = prop(random), .pose = {{-0.8F, 0.7F, 0}, random.rotation()}});
    const float speed = random.between(0.7F, 3);
    const BodyId ram =
        yard.kinematic({.shape = box({1, 3, 9}), .pose = {{-3, 2, 0}}, .velocity = {speed, 0, 0}});
    const float turn_at = random.between(-1.05F, 0);
    float fastest = 0;
    yard.run(6 / speed, [&] {
        if (yard.at(ram).x > turn_at) yard.world.set_velocity(ram, {-speed, 0, 0}).value();
        fastest = std::max(fastest, glm::length(yard[body].velocity));
        REQUIRE((yard[body].centre_of_mass.x < 0 && yard[body].centre_of_mass.y > 0));
    });
    CAPTURE(seed);
    CHECK(fastest < 2 * speed + 8);
}

TEST_CASE("A spinning rod does not pass through a post") {
    Random random(GENERATE(range(0U, 40U)));
    Yard yard(random.between(30, 120));
    yard.weightless();
    const Vec3 post(random.between(0.3F, 0.9F), 0, 0);
    yard.add({.shape = box({0.01F, 2, 0.01F}), .pose = {post}});
    const BodyId rod = yard.dynamic(
        {.shape = random.chance(0.5F) ? box({0.02F, 1, 0.02F}) : Shape::capsule({0.02F, 2}).value(),
         .pose = {Vec3(0.0F), turned(pi / 2, {1, 0, 0})},
         .spin = {0, random.between(10, 400), 0}});
    // It meets the post after a quarter of a turn.
    float angle = 0;
    while (angle < pi && yard.world.collision_events().empty()) {
        yard.step();
        angle += yard.world.motion(rod)->spin.y * yard.dt;
    }
    CHECK(angle < pi);
    CHECK(glm::dot(post - yard.at(rod), yard[rod].pose.rotation * Vec3(1, 0, 0)) > 0);
}

TEST_CASE("A plank that is struck from rest does not pass through a doorway that is too narrow") {
    Random random(GENERATE(range(0U, 20U)));
    Yard yard(random.between(30, 120));
    yard.weightless();
    for (const float side : {-1.5F, 1.5F})
        yard.add({.shape = flat_mesh(1, 2), .pose = {{side, 0, 0}}});
    const BodyId plank = yard.dynamic(
        {.shape = box({1, 0.02F, 0.2F}), .pose = {{0, 0.1F, 0}}, .dynamics = {.mass = 5}});
    yard.dynamic({.shape = ball(0.1F),
                  .pose = {{0, random.between(1, 2), 0}},
                  .velocity = {0, -random.between(5, 14), 0},
                  .dynamics = {.mass = 20}});
    yard.run(0.6F, [&] { REQUIRE(yard.at(plank).y > -0.01F); });
}

TEST_CASE("A rolling ball slows by its resistance, and sleeps") {
    Yard yard(GENERATE(30.0F, 120.0F));
    const float radius = GENERATE(0.03F, 0.5F);
    const float resistance = GENERATE(Surface().rolling_resistance, 0.1F);
    yard.floor({.rolling_resistance = resistance});
    const BodyId body = yard.dynamic({.shape = ball(radius),
                                      .pose = {{0, radius, 0}},
                                      .velocity = {0.8F, 0, 0},
                                      .spin = {0, 0, -0.8F / radius}});
    // Two sevenths of a ball's energy are in its spin.
    const float braking = resistance * gravity * 5 / 7;
    yard.run(0.8F / braking + 1);
    CHECK(yard[body].asleep);
    CHECK_THAT(yard.at(body).x, WithinRel(0.64F / (2 * braking), 0.02F));
}

TEST_CASE("A ball that spins on the spot stops, unless it has no resistance") {
    const float resistance = GENERATE(0.0F, 0.005F);
    Yard yard;
    yard.floor({.rolling_resistance = resistance});
    const BodyId body = yard.dynamic({.shape = ball(0.1F),
                                      .pose = {{0, 0.1F, 0}},
                                      .surface = {.rolling_resistance = 0},
                                      .spin = {0, 10, 0}});
    yard.run(4);
    CHECK_THAT(yard[body].spin.y, WithinRel(10 - 4 * resistance * gravity / 0.04F, 0.01F));
    yard.run(5);
    CHECK(yard[body].asleep == (resistance > 0));
}

TEST_CASE("Ground that is raised lifts a stack and what flies low, but not what flies high") {
    const bool is_mesh = GENERATE(false, true);
    const float rise = GENERATE(0.02F, 0.5F, 0.8F, 6.0F);
    Yard yard;
    const BodyId ground = yard.add({.shape = is_mesh ? storeys({0}) : field(0), .pose = centred});
    const BodyId lower = yard.crate({0, 0.5F, 0});
    const BodyId upper = yard.crate({0, 1.5F, 0});
    yard.run(1);
    const BodyId low = yard.dynamic({.shape = ball(0.1F), .pose = {{3, 0.3F, 0}}});
    const BodyId high = yard.dynamic({.shape = ball(0.1F), .pose = {{5, 9, 0}}});
    yard.world.set_shape(ground, is_mesh ? storeys({rise}) : field(rise)).value();
    CHECK_THAT(yard.at(low).y, WithinAbs(std::max(0.3F, rise + 0.1F), 0.002));
    CHECK(yard.at(high).y == 9);
    yard.run(1, [&] {
        REQUIRE(glm::distance(yard.at(lower), Vec3(0, rise + 0.5F, 0)) < 0.005F);
        REQUIRE(glm::distance(yard.at(upper), Vec3(0, rise + 1.5F, 0)) < 0.005F);
    });
}

TEST_CASE("Each storey of a mesh keeps its own bodies when it is raised or lowered") {
    const float rise = GENERATE(-1.0F, 1.0F, 4.0F);
    Yard yard;
    const BodyId tower = yard.add({.shape = storeys({0, 3, 6}), .pose = centred});
    const std::array crates{yard.crate({0, 0.5F, 0}), yard.crate({0, 3.5F, 0}),
                            yard.crate({0, 6.5F, 0})};
    yard.run(1);
    yard.world
        .set_collider(yard.collider(tower), {.shape = storeys({0, 3, 6}), .pose = {{0, rise, 0}}})
        .value();
    yard.run(1);
    for (std::size_t i = 0; i < 3; ++i)
        CHECK_THAT(yard.at(crates[i]).y, WithinAbs(rise + 0.5F + 3 * static_cast<float>(i), 0.005));
}

TEST_CASE("A body that is put under a heightfield comes out on top, unless it is in a cave") {
    const bool is_cave = GENERATE(false, true);
    const bool is_teleported = GENERATE(false, true);
    const float depth = GENERATE(0.1F, 3.0F, 30.0F);
    Yard yard;
    const BodyId body = yard.crate({0, is_teleported ? 50 : -depth, 0});
    const BodyId ground = yard.add({.shape = field(0, 0.2F), .pose = centred});
    yard.add({.shape = box({50, 1, 50}), .pose = {{0, -41, 0}}, .trigger = !is_cave});
    if (is_teleported) {
        yard.step();
        yard.world.teleport(body, {{0, -depth, 0}}).value();
    }
    SECTION("as it is") {}
    SECTION("and the ground is raised") {
        yard.world.set_shape(ground, field(0.01F, 0.2F)).value();
    }
    yard.run(4);
    CHECK_THAT(yard.at(body).y, WithinAbs(is_cave ? -39.5 : 0.51, 0.05));
}

TEST_CASE("Terrain that rises over a floor leaves what stands on that floor") {
    Yard yard;
    yard.floor();
    const BodyId ground = yard.add({.shape = field(-3), .pose = centred});
    const BodyId body = yard.crate({0, 0.5F, 0});
    yard.run(1);
    yard.world.set_shape(ground, field(4)).value();
    yard.run(1);
    CHECK_THAT(yard.at(body).y, WithinAbs(0.5, 0.005));
}

TEST_CASE("A body that is put with its middle in a mesh floor comes out on top") {
    Random random(GENERATE(range(0U, 12U)));
    Yard yard;
    yard.add({.shape = flat_mesh(20, 1)});
    const BodyId body = yard.dynamic({.shape = solid(random.below(4), 0.2F, random),
                                      .pose = {{1, 0, random.between(0, 1)}, random.rotation()}});
    yard.run(1);
    CHECK(yard.at(body).y > 0.09F);
}

TEST_CASE("A one-way deck lets a body up through it, and holds it from above") {
    const unsigned seed = GENERATE(range(0U, 48U));
    Random random(seed);
    Yard yard(random.between(30, 120));
    yard.add({.shape = seed % 2 == 0 ? flat_mesh(20, 2) : box({20, 0.1F, 20}),
              .pose = {{0, seed % 2 == 0 ? 0 : -0.1F, 0}},
              .surface = {.one_way = {0, 3, 0}},
              .type = random.chance(0.3F) ? BodyType::kinematic : BodyType::static_body});
    const float speed = random.between(9, 40);
    const BodyId body = yard.dynamic({.shape = prop(random),
                                      .pose = {{0, -2, 0}, random.rotation()},
                                      .velocity = {0, speed, 0}});
    yard.run(0.5F, [&] { REQUIRE(yard.world.collision_events().empty()); });
    CAPTURE(seed);
    CHECK_THAT(yard[body].velocity.y, WithinAbs(speed - gravity / 2, 0.2));
    yard.run(2 * speed / gravity + 1);
    CHECK((yard[body].centre_of_mass.y > 0 && yard.at(body).y < 1));
}

TEST_CASE("What falls short of a one-way deck, or comes from the side, is not caught") {
    const Shape shape = GENERATE(cube(0.3F), ball(0.3F));
    const Shape deck = GENERATE(flat_mesh(2, 2), box({2, 0.001F, 2}));
    Yard yard;
    yard.add({.shape = deck, .surface = {.one_way = {0, 1, 0}}});
    // At the top of its flight it still has 6 cm to go.
    const BodyId thrown = yard.dynamic(
        {.shape = shape, .pose = {{0, -1, 0}}, .velocity = {0, std::sqrt(2 * gravity * 1.24F), 0}});
    const BodyId level = yard.dynamic({.shape = shape,
                                       .pose = {{-3, 0.1F, 1}},
                                       .velocity = {4, 0, 0},
                                       .dynamics = {.gravity_scale = 0}});
    yard.run(1.5F, [&] { REQUIRE(yard.world.collision_events().empty()); });
    CHECK(yard.at(thrown).y < -3);
    CHECK(yard[level].velocity == Vec3(4, 0, 0));
}

TEST_CASE("A one-way deck bears a board under a falling weight") {
    Yard yard;
    yard.add({.shape = flat_mesh(4, 2), .surface = {.one_way = {0, 1, 0}}});
    const BodyId board = yard.dynamic(
        {.shape = box({0.5F, 0.05F, 0.5F}), .pose = {{0, 0.05F, 0}}, .dynamics = {.mass = 0.5F}});
    yard.dynamic({.shape = cube(0.3F), .pose = {{0, 3, 0}}, .dynamics = {.mass = 500}});
    yard.run(2);
    CHECK_THAT(yard.at(board).y, WithinAbs(0.05, 0.01));
}

}  // namespace
}  // namespace surefoot::test

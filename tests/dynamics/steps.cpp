// Neither the lengths of the steps nor the size of an island may change what happens.
#include "support/yard.hpp"

namespace surefoot::test {
namespace {

BodyId restless(Yard& yard, const Shape& shape, Vec3 at, float mass) {
    return yard.dynamic(
        {.shape = shape, .pose = {at}, .dynamics = {.mass = mass, .can_sleep = false}});
}

// Stacks of mixed masses, a beam across two of them, a ball, a box on a slope, a chain that hangs
// from a hinge with little strength to spare, and a flap that lies on its limit.
void furnish(Yard& yard, Random& random) {
    yard.add({.shape = random.chance(0.5F) ? flat_mesh(20, 2) : box({20, 1e-4F, 20})});
    const auto mass = [&] { return std::pow(10.0F, random.between(0, 1.7F)); };
    for (const float x : {0.0F, 2.0F, 4.0F}) {
        const std::size_t count = x == 0 ? 2 + random.below(6) : 2;
        for (std::size_t i = 0; i < count; ++i)
            restless(yard, cube(0.4F), {x, 0.4F + 0.8F * static_cast<float>(i), 0}, mass());
    }
    restless(yard, box({1.3F, 0.1F, 0.3F}), {3, 1.7F, 0}, mass());
    restless(yard, ball(0.2F), {0, 0.2F, 3}, mass());

    const Quat slope = turned(0.3F, {0, 0, 1});
    yard.add({.shape = cube(1), .pose = {{0, 0, -5}, slope}});
    yard.dynamic({.shape = cube(0.2F),
                  .pose = {Vec3(0, 0, -5) + slope * Vec3(0, 1.2F, 0), slope},
                  .dynamics = {.can_sleep = false}});

    BodyId last = BodyId::none;
    const float end_mass = mass();
    for (int i = 0; i < 5; ++i) {
        const Vec3 top(-5, 4 - 0.5F * static_cast<float>(i), 0);
        const BodyId link = restless(yard, box({0.1F, 0.24F, 0.1F}), top - Vec3(0, 0.25F, 0),
                                     i == 4 ? end_mass : 2);
        yard.world.add_hinge({link, last, top, {0, 0, 1}, {.break_force = 25 * (8 + end_mass)}})
            .value();
        last = link;
    }
    const BodyId flap = restless(yard, box({0.5F, 0.05F, 0.5F}), {-4.5F, 2, 5}, mass());
    yard.world.add_hinge({flap, BodyId::none, {-5, 2, 5}, {0, 0, 1}, {HingeLimits{0, 1}}}).value();
}

TEST_CASE("Any sequence of step lengths leaves a resting scene at rest") {
    const unsigned seed = GENERATE(range(0U, 16U));
    Random random(seed);
    Yard yard;
    furnish(yard, random);
    yard.run(4);
    const std::vector<BodyId> bodies = yard.world.bodies();
    std::vector<Vec3> places(bodies.size());
    std::transform(bodies.begin(), bodies.end(), places.begin(),
                   [&](BodyId body) { return yard.at(body); });

    float fastest = 0;
    float furthest = 0;
    for (int burst = 0; burst < 40; ++burst) {
        const float dt = random.chance(0.1F) ? 0 : std::pow(10.0F, random.between(-6.2F, 0));
        const bool alternates = random.chance(0.5F);
        for (std::size_t left = dt > 0.05F ? 1 : 1 + random.below(20); left > 0; --left) {
            yard.world.step(alternates && left % 2 == 0 ? yard.dt : dt);
            REQUIRE(yard.world.hinge_breaks().empty());
            REQUIRE(yard.world.collision_events().empty());
            for (std::size_t i = 0; i < bodies.size(); ++i) {
                fastest = std::max(fastest, glm::length(yard[bodies[i]].velocity));
                furthest = std::max(furthest, glm::distance(yard.at(bodies[i]), places[i]));
            }
        }
    }
    // What the default parameters call rest.
    CAPTURE(seed);
    CHECK(fastest < 0.02F);
    CHECK(furthest < 0.01F);
}

TEST_CASE("A crate lands on another and comes to rest in steps of a tenth of a millisecond") {
    Yard yard(10000);
    yard.floor();
    yard.crate({0, 0.5F, 0});
    const BodyId upper = yard.crate({0.1F, 1.7F, 0});
    yard.run(1.2F);
    CHECK(yard[upper].asleep);
    CHECK(glm::distance(yard.at(upper), Vec3(0.1F, 1.5F, 0)) < 0.005F);
}

TEST_CASE("A pause stores up neither forces nor pushes") {
    Yard yard;
    yard.weightless();
    const BodyId forced = yard.crate({0, 0, 0});
    const BodyId pushed = yard.crate({5, 0, 0});
    MoveReport report;
    report.pushes.push_back({.body = pushed,
                             .point = {5, 0, 0},
                             .direction = {0, 1, 0},
                             .speed = 100,
                             .max_impulse = 2});
    for (int left = GENERATE(0, 50); left >= 0; --left) {
        yard.world.apply_force(forced, {.force = {60, 0, 0}, .torque = {0, 100, 0}}).value();
        yard.world.commit(Character(), report).value();
        yard.world.step(left > 0 ? 0 : yard.dt);
    }
    CHECK_THAT(yard[forced].velocity.x, WithinRel(60 * yard.dt / 10, 1e-4F));
    CHECK_THAT(yard[forced].spin.y, WithinRel(100 * yard.dt / (10.0F / 6), 1e-4F));
    CHECK_THAT(yard[pushed].velocity.y, WithinRel(0.2F, 1e-3F));
}

TEST_CASE("A tower and a heavy load stand as firmly among many bodies as alone") {
    const bool is_tower = GENERATE(true, false);
    const auto sag_among = [&](int side) {
        Yard yard;
        yard.floor();
        for (int i = 0; i < side * side; ++i)
            restless(yard, cube(0.2F), Vec3(i % side, 0, i / side) * 0.405F + Vec3(0, 0.2F, 0), 2);
        BodyId top = BodyId::none;
        float height = 0.2F;
        for (int i = 0; i < (is_tower ? 19 : 1); ++i)
            top = restless(yard, cube(0.2F), {0, height += 0.4F, 0}, is_tower ? 2 : 600);
        yard.run(1.5F);
        return glm::distance(yard.at(top), Vec3(0, height, 0));
    };
    const float alone = sag_among(1);
    CHECK(alone < 0.01F);
    CHECK_THAT(sag_among(GENERATE(8, 17)), WithinAbs(alone, 0.001));
}

TEST_CASE("A long bridge holds together under a car") {
    const int count = GENERATE(40, 140, 270);
    Yard yard;
    std::vector<BodyId> planks;
    // It is built hanging as a V, with a slope of 3 in 4.
    const auto joint = [&](int i) {
        return Vec3(0.4F * static_cast<float>(i),
                    -0.3F * static_cast<float>(std::min(i, count - i)), 0);
    };
    for (int i = 0; i < count; ++i) {
        const BodyId last = planks.empty() ? BodyId::none : planks.back();
        planks.push_back(
            yard.dynamic({.shape = box({0.24F, 0.05F, 1.5F}),
                          .pose = {(joint(i) + joint(i + 1)) / 2.0F,
                                   turned(std::atan(2 * i < count ? -0.75F : 0.75F), {0, 0, 1})},
                          .dynamics = {.mass = 10}}));
        yard.world.add_hinge({planks.back(), last, joint(i), {0, 0, 1}}).value();
    }
    yard.world.add_hinge({planks.back(), BodyId::none, joint(count), {0, 0, 1}}).value();
    const BodyId car = yard.dynamic({.shape = box({1, 0.4F, 0.8F}),
                                     .pose = {joint(count / 2) + Vec3(0, 1.25F, 0)},
                                     .dynamics = {.mass = 1000}});
    const auto end = [&](BodyId plank, float way) {
        return yard.at(plank) + yard[plank].pose.rotation * Vec3(0.25F * way, 0, 0);
    };
    float widest = 0;
    yard.run(2, [&] {
        for (std::size_t i = 1; i < planks.size(); ++i)
            widest = std::max(widest, glm::distance(end(planks[i - 1], 1), end(planks[i], -1)));
    });
    CHECK(widest < 0.02F);
    CHECK(yard.at(car).y > yard.at(planks[planks.size() / 2]).y);
}

}  // namespace
}  // namespace surefoot::test

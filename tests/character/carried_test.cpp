// Colliders on a character's body. These tests run in a `World`, and again in each engine.
#include "support/street.hpp"

using namespace surefoot;
using namespace surefoot::test;
using Catch::Matchers::WithinAbs;

namespace {

ColliderParams shield(float ahead, Layers layers = {}) {
    return {.shape = Shape::box({0.05F, 0.8F, 2}).value(),
            .pose = {{ahead, 1, 0}},
            .layers = layers,
            .tag = 900};
}

}  // namespace

TEST_CASE("A hit box of any solid shape follows its character, and never blocks it") {
    // Each has its top 0.2 m above its origin.
    const Shape slab = Shape::box({0.2F, 0.1F, 0.2F}).value();
    const std::array parts{CompoundPart{slab, {{0, 0.1F, 0}}}, CompoundPart{slab, {{0, -0.3F, 0}}}};
    const std::array shapes{Shape::sphere(0.2F).value(), Shape::capsule({0.1F, 0.4F}).value(),
                            Shape::box(Vec3(0.2F)).value(), Shape::cylinder({0.2F, 0.4F}).value(),
                            Shape::compound(parts).value()};
    Street street(EACH_HOST);
    const Person& hero = street.person({0, 0, 0}, {5, 0, 0});
    const ColliderId head =
        street.host->carry(hero.who.body, {.shape = shapes.at(GENERATE(range(0U, 5U))),
                                           .pose = {{0.2F, 1.9F, 0}},
                                           .scale = {-2, 2, 2}});

    street.run(1, [&] {
        const auto [collider, distance] = street.host->ray_down(hero.feet() + Vec3(0.2F, 3, 0));
        REQUIRE(collider == head);
        REQUIRE_THAT(distance, WithinAbs(3 - 1.9 - 2 * 0.2, 0.005));
    });

    CHECK_THAT(hero.feet().x, WithinAbs(5, 1e-3));
}

TEST_CASE("A shield stops a stone on the side that it was moved to, unless its layers let it by") {
    Street street(EACH_HOST);
    const float ahead = GENERATE(0.8F, -0.8F);
    const bool is_hit_box = GENERATE(false, true);
    const Person& hero = street.person({0, 0, 0});
    ColliderParams params = shield(0, {.mask = is_hit_box ? layer(5) : all_layers});
    const ColliderId id = street.host->carry(hero.who.body, params);
    street.run(0.5F);
    params.pose.position.x = ahead;
    street.host->set_collider(id, params);
    const BodyId stone = street.ball({1.5F, 1.4F, 0}, 0.1F, 0.1F, {-4, 0, 0});

    float nearest = 9;
    street.run(0.4F, [&] { nearest = std::min(nearest, street.at(stone).x); });

    // Within a step's travel.
    CHECK_THAT(nearest, WithinAbs(ahead > 0 && !is_hit_box ? 0.95 : 0.4, 0.07));
}

TEST_CASE("A shield blocks another character, as a part of its own character's body") {
    Street street(EACH_HOST);
    const bool blocks = GENERATE(true, false);
    const Person& knight = street.person({0, 0, 0});
    const ColliderId id = street.host->carry(knight.who.body, shield(1, {.mask = blocks ? 1 : 2}));
    const Person& other = street.person({3, 0, 1}, {-2, 0, 0});

    street.run(2);

    CHECK_THAT(other.feet().x, WithinAbs(blocks ? 1.36 : -1, 0.011));
    const Target met = other.report.contacts[0].target;
    CHECK((met.body == knight.who.body && met.collider == id && met.tag == 900) == blocks);
}

TEST_CASE("A shield that is walked into another character moves it along") {
    Street street(EACH_HOST);
    street.host->carry(street.person({0, 0, 0}, {2, 0, 0}).who.body, shield(1));
    const Person& other = street.person({2, 0, 1});

    street.run(1);

    CHECK_THAT(other.feet().x, WithinAbs(2 + 1.36, 0.011));
}

TEST_CASE("A car that hits a shield goes on, and takes the character with it") {
    Street street(EACH_HOST, 0);
    const BodyId car = street.box({-5, 0, 0}, {2, 0.7F, 0.9F}, 1520, {10, 0, 0}, 0);
    const Person& knight = street.person({0, 0, 0});
    street.host->carry(knight.who.body, shield(-1));

    street.run(0.5F);

    CHECK_THAT(street.velocity(car).x, WithinAbs(10 * 1520 / 1600.0, 0.3));
    CHECK_THAT(knight.who.world_velocity().x, WithinAbs(10 * 1520 / 1600.0, 0.5));
}

TEST_CASE("A sensor on a character notices what it passes, and not its own character") {
    Street street(EACH_HOST);
    const Person& hero = street.person({0, 0, 0}, {5, 0, 0});
    const ColliderId sensor = street.host->carry(
        hero.who.body,
        {.shape = Shape::sphere(1).value(), .pose = {{0, 1.2F, 0}}, .trigger = true});
    const int kind = GENERATE(0, 1, 2);
    const BodyId other = kind == 0   ? street.wall({3, 1, 0.8F}, {3.1F, 1.4F, 0.9F})
                         : kind == 1 ? street.box({3, 0, 1.2F}, {0.4F, 0.7F, 0.4F}, 50)
                                     : street.person({3, 0, 0.9F}).who.body;

    std::string told;
    street.run(1.2F, [&] {
        const char inside = street.host->senses(sensor, other) ? '+' : '-';
        if (!told.ends_with(inside)) told += inside;
        CHECK_FALSE(street.host->senses(sensor, hero.who.body));
    });

    CHECK(told == "-+-");
    CHECK_THAT(hero.feet().x, WithinAbs(6, 1e-3));
}

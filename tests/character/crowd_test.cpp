// Characters among characters and triggers.
#include "character/rig.hpp"
#include "support/catch.hpp"
#include "support/random.hpp"

using namespace surefoot;
using namespace surefoot::test;

namespace {

// Five rows of ten, before a wall at x = 0.
std::vector<Character> crowd_in(World& world, Random& random) {
    std::vector<Character> crowd;
    for (const float x : {-2.0F, -3.0F, -4.0F, -5.0F, -6.0F}) {
        for (int z = -5; z < 5; ++z) {
            const Vec3 feet = Vec3(x, skin, z) + level(random.point(0.15F));
            world.add(crowd.emplace_back(CharacterParams{}, feet)).value();
        }
    }
    return crowd;
}

}  // namespace

TEST_CASE("Characters block each other or pass, by layers") {
    const bool blocks = GENERATE(true, false);
    const float speed = GENERATE(2.0F, 30.0F);
    const Layers layers{.group = 2, .mask = blocks ? 3 : 1};
    Rig rig(GENERATE(30.0F, 240.0F), {.layers = layers});
    CAPTURE(blocks, speed, rig.dt);
    rig.add(floor_at(0));
    rig.spawn({0, skin, 0});
    Character other({.layers = layers, .presence = Presence::immovable}, {2, skin, 0});
    rig.world.add(other).value();

    const Totals totals = rig.run(2, {.walk = Vec3(speed, 0, 0)}, [&](const MoveReport&) {
        rig.world.move(other, {.dt = rig.dt});
    });

    CHECK(rig.feet() == about({blocks ? 2 - radius - girth : 2 * speed, skin, 0}, 0.002F));
    CHECK(totals.most.y == about(skin));
    CHECK(other.state.feet == about({2, skin, 0}));
}

TEST_CASE("A stride into another character ends at the free point nearest its target") {
    const float angle = GENERATE(0.0F, 0.3F, 1.0F);
    const float apart = radius + girth;
    Rig rig;
    rig.add(floor_at(0));
    const Vec3 start = Vec3(-std::cos(angle), 0, std::sin(angle)) * (apart + 0.01F);
    rig.spawn(start + skin * y_axis);
    Character other({}, {0, skin, 0});
    rig.world.add(other).value();

    const Vec3 stride(0.08F, 0, 0);
    const MoveReport report = rig.world.move(rig.hero, {.dt = rig.dt, .walk = stride / rig.dt});

    const Vec3 outward = glm::normalize(start + stride);
    CHECK(rig.feet() == about(outward * apart + skin * y_axis, 1e-4F));
    REQUIRE(report.contacts.size() == 2);
    CHECK(report.contacts[0].target.body == other.body);
    CHECK(report.contacts[0].normal == about(outward, 1e-3F));
    CHECK(level(report.contacts[0].point) == about(outward * radius, 1e-3F));
}

TEST_CASE("Two characters that walk into each other come to rest") {
    const float speed = GENERATE(1.0F, 8.0F);
    Rig rig(GENERATE(30.0F, 240.0F));
    rig.add(floor_at(0));
    rig.spawn({-1, skin, 0});
    Character other({}, {1, skin, 0});
    rig.world.add(other).value();
    const auto meet = [&](const MoveReport&) {
        rig.world.move(other, {.dt = rig.dt, .walk = Vec3(-speed, 0, 0)});
    };

    rig.run(1, {.walk = Vec3(speed, 0, 0)}, meet);
    const Totals totals = rig.run(1, {.walk = Vec3(speed, 0, 0)}, meet);

    CHECK(totals.most == about(totals.least, 1e-4F));
    CHECK(other.state.feet - rig.feet() == about({radius + girth, 0, 0}));
}

TEST_CASE("Characters that start on one spot part, and neither goes through a wall") {
    const float offset = GENERATE(0.0F, 0.05F, 0.3F);
    Rig rig;
    CAPTURE(offset);
    rig.add(floor_at(0));
    rig.add(sheet({girth, 0, -5}, {girth, 5, -5}, {girth, 5, 5}, {girth, 0, 5}));
    rig.spawn({0, skin, 0});
    Character other({}, {-offset, skin, 0});
    rig.world.add(other).value();

    const Totals totals = rig.run(1, {}, [&](const MoveReport&) {
        rig.world.move(other, {.dt = rig.dt});
        REQUIRE(other.state.feet.x < millimetre);
    });

    CHECK(totals.most.x < millimetre);
    CHECK(glm::length(level(rig.feet() - other.state.feet)) == about(radius + girth, 0.02F));
    CHECK(rig.feet().y == about(skin));
    CHECK(other.state.feet.y == about(skin));
}

TEST_CASE("A character stands on another, and goes where that one goes") {
    const bool lower_first = GENERATE(true, false);
    Rig rig(GENERATE(30.0F, 240.0F));
    CAPTURE(lower_first, rig.dt);
    rig.add(floor_at(0));
    Character lower({}, {0, skin, 0});
    rig.world.add(lower).value();
    rig.spawn({0.05F, 2.5F, 0});
    const auto go = [&](Vec3 walk) {
        for (int tick = 0; tick < rig.ticks_in(1); ++tick) {
            rig.world.step(rig.dt);
            if (lower_first) rig.world.move(lower, {.dt = rig.dt, .walk = walk});
            rig.move({.dt = rig.dt});
            if (!lower_first) rig.world.move(lower, {.dt = rig.dt, .walk = walk});
        }
    };

    go(zero);
    CHECK(rig.hero.state.ground.body == lower.body);
    CHECK(rig.feet() == about({0.05F, 1.8F + 2 * skin, 0}, 0.005F));
    go({2, 0, 1});
    go(zero);

    CHECK(lower.state.feet == about({2, skin, 1}, 0.005F));
    CHECK(rig.feet() == about({2.05F, 1.8F + 2 * skin, 1}, 0.01F));
}

TEST_CASE("Characters that move at the same time share the gap or the overlap between them") {
    const float start = GENERATE(0.1F, 1.0F, 1.37F);
    // Two who start deep in each other do not block until they have parted.
    const float speed = start < radius ? 0 : GENERATE(0.0F, 2.0F, 20.0F);
    const float dt = 1 / GENERATE(30.0F, 240.0F);
    CAPTURE(start, speed, dt);
    World world;
    world.add(floor_at(0)).value();
    Character left({}, {-start, skin, 0});
    Character right({}, {start, skin, 0});
    world.add(left).value();
    world.add(right).value();

    for (float time = 0; time < 1; time += dt) {
        world.step(dt);
        const MoveReport first =
            left.move(world, {.dt = dt, .walk = speed * x_axis, .in_crowd = true});
        const MoveReport second =
            right.move(world, {.dt = dt, .walk = -speed * x_axis, .in_crowd = true});
        world.commit(left, first).value();
        world.commit(right, second).value();
        if (right.state.feet.x - left.state.feet.x < 2 * std::min(start, radius))
            FAIL("They overlap");
    }

    const float end = speed == 0 && start > girth ? start : radius + skin / 2;
    CHECK(right.state.feet == about({end, skin, 0}, 0.002F));
    CHECK(left.state.feet == about({-end, skin, 0}, 0.002F));
}

TEST_CASE("Fifty characters crowd through a door, and neither shake nor enter a wall") {
    const float dt = 1 / GENERATE(30.0F, 60.0F);
    Random random(GENERATE(1U, 2U));
    World world;
    world.add(floor_at(0)).value();
    constexpr float half_door = 0.7F;
    world.add(block({0, 0, half_door}, {0.1F, 3, 30})).value();
    world.add(block({0, 0, -30}, {0.1F, 3, -half_door})).value();
    std::vector<Character> crowd = crowd_in(world, random);

    std::vector<Vec3> last_motion(crowd.size(), zero);
    std::vector<int> reversals(crowd.size(), 0);
    int longest_shake = 0;
    float wall_gap = 1;
    float highest = 0;
    for (float time = 0; time < 20; time += dt) {
        world.step(dt);
        for (std::size_t i = 0; i < crowd.size(); ++i) {
            const Vec3 from = crowd[i].state.feet;
            const Vec3 heading = from.x < 0 ? glm::normalize(level(0.5F * x_axis - from)) : x_axis;
            world.move(crowd[i], {.dt = dt, .walk = 3.0F * heading});
            const Vec3 to = crowd[i].state.feet;
            const Vec3 to_wall(to.x - std::clamp(to.x, 0.0F, 0.1F), 0,
                               std::max(half_door - std::abs(to.z), 0.0F));
            wall_gap = std::min(wall_gap, glm::length(to_wall) - radius);
            highest = std::max(highest, to.y);
            const bool reversed = glm::dot(to - from, last_motion[i]) < -millimetre * millimetre;
            reversals[i] = reversed ? reversals[i] + 1 : 0;
            longest_shake = std::max(longest_shake, reversals[i]);
            last_motion[i] = to - from;
        }
    }

    CHECK(wall_gap > 0);
    CHECK(highest == about(skin));
    CHECK(longest_shake < 4);
    CHECK(std::ranges::count_if(crowd, [](auto& one) { return one.state.feet.x > 1; }) == 50);
}

TEST_CASE("Rays and bodies meet a character where it was last committed") {
    Rig rig;
    rig.add(floor_at(0));
    rig.spawn({0, skin, 0});
    rig.run(1, {.walk = Vec3(2, 0, 0)});
    rig.tick({.walk = zero, .height = 1.0F});

    const auto hit = rig.world.cast(Ray{{2, 5, 0}, -y_axis});
    REQUIRE(hit);
    CHECK(hit->target.body == rig.hero.body);
    CHECK(hit->point == about({2, 1 + skin, 0}));

    BodyParams lid = dynamic(block({1.5F, 2, -0.5F}, {2.5F, 2.2F, 0.5F}), 5);
    lid.dynamics.locks.turn = {true, true, true};
    const BodyId resting = rig.add(lid);
    rig.run(2, {.height = 1.0F});
    CHECK(rig.body(resting).pose.position == about({2, 1.1F + skin, 0}, 0.02F));
    CHECK(rig.feet() == about({2, skin, 0}));
}

TEST_CASE("A thin trigger crossed at any speed gives one enter and one exit") {
    const float speed = GENERATE(1.0F, 60.0F, 300.0F);
    const float start = GENERATE(-2.0F, -2.37F, -2.71F);
    Rig rig(GENERATE(30.0F, 60.0F));
    CAPTURE(speed, start, rig.dt);
    rig.add(floor_at(0));
    const BodyId gate = rig.add(trigger(block({0, 0, -1}, {0.1F, 2, 1})));
    rig.spawn({start, skin, 0});

    std::vector<Phase> phases;
    rig.run(0.1F + 4 / speed, {.walk = Vec3(speed, 0, 0)}, [&](const MoveReport&) {
        for (const TriggerEvent& event : rig.world.trigger_events()) {
            CHECK(event.trigger.body == gate);
            CHECK(event.visitor.body == rig.hero.body);
            phases.push_back(event.phase);
        }
    });

    CHECK(phases == std::vector{Phase::enter, Phase::exit});
}

TEST_CASE("A replay can ask which triggers its path crossed, bends included") {
    Rig rig;
    rig.add(floor_at(0));
    rig.add(wall_at(2 + girth));
    const BodyId at_bend = rig.add(trigger(block({1.9F, 0, 1.9F}, {2, 2, 2})));
    rig.add(trigger(block({0.9F, 0, 4.9F}, {1, 2, 5})));  // On the straight line from end to end.
    rig.spawn({0, skin, 0});

    const MoveReport report = rig.hero.move(rig.world, {.dt = 1, .walk = Vec3(10, 0, 10)});
    const std::vector<Target> crossed = rig.world.triggers_on_path(rig.hero, report).value();

    REQUIRE(crossed.size() == 1);
    CHECK(crossed[0].body == at_bend);
    CHECK(rig.world.trigger_events().empty());
}

TEST_CASE("Two on one spot in a 2.5D game part along its plane") {
    Rig rig;
    rig.add(floor_at(0));
    rig.spawn({0, skin, 0});
    Character other({}, {0, skin, 0});
    rig.world.add(other, GENERATE(range(0U, 4U))).value();
    const Move move{.dt = rig.dt, .plane = Plane{.normal = x_axis}};

    rig.run(1, move, [&](const MoveReport&) { rig.world.move(other, move); });

    CHECK(glm::abs(rig.feet() - other.state.feet) == about({0, 0, radius + girth}, 0.005F));
}

// What the fuzzers found.
#include "bad_input/sequence.hpp"
#include "support/yard.hpp"

namespace surefoot::test {
namespace {

TEST_CASE("A thin hull keeps a corner at which two of its points nearly meet") {
    const std::vector<Vec3> points{
        {442.043243F, 1326.72803F, 1730.27026F}, {414.998352F, 427.242279F, 431.297302F},
        {416.998352F, 404.755768F, 400.702698F}, {414.998352F, 910.701721F, 1119.29736F},
        {417, 404.756744F, 400.702698F},         {375, 1304.21619F, 1651.18921F},
        {543.197876F, 404.872955F, 489.243225F}, {415, 416, 415.297302F}};
    World world;
    world.add({.shape = Shape::hull(points).value()}).value();
    for (const Vec3 point : points)
        CHECK(world.closest_point({point})->distance < 0.02F);
}

TEST_CASE("A displacement in next to no time still pushes a crate") {
    Yard yard;
    yard.floor();
    yard.crate({0.82F, 0.5F, 0});
    Character hero;
    const MoveReport report = yard.world.move(hero, {.dt = 1e-11F, .displacement = {0.1F, 0, 0}});
    CHECK(report.status == MoveStatus::done);
    CHECK(report.pushes.size() == 1);
}

TEST_CASE("The largest coordinate stops a character, which can then come back") {
    World world;
    Character hero({}, {max_coordinate - 16, 0, 0});
    world.add(hero).value();
    Move move{.dt = 1, .velocity = Vec3(64, 0, 0), .mode = MoveMode::fly};
    CHECK(world.move(hero, move).status == MoveStatus::limited);
    CHECK(hero.state.feet.x == max_coordinate);
    move.velocity = Vec3(-64, 0, 0);
    CHECK(world.move(hero, move).status == MoveStatus::done);
    CHECK(hero.state.feet.x == max_coordinate - 64);
}

TEST_CASE("A move to a height that no body can have is refused before it changes anything") {
    World world;
    Character giant({.radius = 10'000, .height = 20'000}, {0, 0, 0});
    world.add(giant).value();
    Move move{.dt = 1.0F / 60, .displacement = {1, 0, 0}};
    move.height = 1'000'050;
    const MoveReport report = world.move(giant, move);
    CHECK(report.status == MoveStatus::refused);
    CHECK(report.error.field == "Move::height");
    CHECK(giant.state.height == 20'000);
    CHECK(giant.state.feet == Vec3(0, 0, 0));

    move.height = 1'000'000;
    CHECK(world.move(giant, move).status == MoveStatus::done);
    CHECK(giant.state.height == 1'000'000);
}

TEST_CASE("A door is not torn off while the world is rewound") {
    Yard yard;
    Latch latch;
    latch.attach(yard.world, {yard.crate({0, 0, 0})}).value();
    Moment moment;
    yard.world.save(moment);
    yard.world.rewind(moment).value();
    CHECK(latch.tear_off(yard.world).error().field == "World::rewind");
    CHECK(latch.state.phase == LatchPhase::shut);
}

TEST_CASE("Random sequences of calls with odd arguments harm nothing") {
    Random random(1);
    for (int trial = 0; trial < 300; ++trial) {
        std::string bytes(200, '\0');
        for (char& byte : bytes)
            byte = static_cast<char>(random.below(256));
        const std::string fault = fault_of_sequence(bytes);
        INFO(fault);
        CHECK(fault.empty());
    }
}

}  // namespace
}  // namespace surefoot::test

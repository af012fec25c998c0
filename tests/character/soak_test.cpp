#include "character/arena.hpp"
#include "character/rig.hpp"
#include "support/allocations.hpp"
#include "support/catch.hpp"

#include <cstdlib>

using namespace surefoot;
using namespace surefoot::test;

namespace {

// Empty if the move kept to the rules.
std::string_view broken_rule(const Arena& arena, const Character& hero, const MoveReport& report,
                             Vec3 up_before = y_axis) {
    constexpr double slack = 0.002;
    const Vec3 base = hero.state.feet + hero.state.up * hero.params.radius;
    if (report.status == MoveStatus::refused) return "refused";
    if (report.status == MoveStatus::stuck) return "stuck";
    if (arena.clearance(hero, BodyType::static_body) < -slack) return "inside the level";
    if (arena.went_through_level(hero, report, up_before)) return "went through the level";
    if (std::max(std::abs(base.x), std::abs(base.z)) > Arena::half_width || base.y < 0 ||
        base.y > Arena::ceiling)
        return "outside the room";
    if (!report.crush && arena.clearance(hero, BodyType::kinematic) < -slack)
        return "inside a kinematic body with no crush";
    return {};
}

void require_rules(const Arena& arena, const Character& hero, const MoveReport& report,
                   std::uint64_t seed, int tick, Vec3 up_before = y_axis) {
    const std::string_view rule = broken_rule(arena, hero, report, up_before);
    if (rule.empty()) return;
    CAPTURE(rule, seed, tick, report.path[0], hero.state.feet, hero.state.up, report.pushed_out);
    CAPTURE(arena.clearance(hero, BodyType::static_body),
            arena.clearance(hero, BodyType::kinematic));
    FAIL();
}

std::uint64_t first_seed() {
    const char* const text = std::getenv("SUREFOOT_TEST_SEED");
    return text != nullptr ? 1000 * std::strtoull(text, nullptr, 10) : 0;
}

}  // namespace

TEST_CASE("The soak's judge sees a character in a wall, in a door and through a wall") {
    Arena arena(1);
    Character hero = arena.spawn();
    const MoveReport honest = arena.world.move(hero, {});
    CHECK(broken_rule(arena, hero, honest).empty());

    MoveReport detour = honest;
    detour.path.push_back({20, 1, 0});
    CHECK(broken_rule(arena, hero, detour) == "went through the level");
    hero.state.feet = {Arena::half_width - radius + 0.005F, 3, 0};
    CHECK(broken_rule(arena, hero, honest) == "inside the level");
    for (const BodyId body : arena.world.bodies()) {
        const BodyInfo info = arena.world.body(body).value();
        hero.state.feet = info.pose.position - y_axis;
        if (info.type == BodyType::kinematic) CHECK(arena.clearance(hero, info.type) < 0);
    }
}

TEST_CASE("Among platforms, doors and crates, the level always wins and every crush is told") {
    const std::uint64_t seed = first_seed() + GENERATE(range(0U, 60U));
    const float dt = 1 / std::array{30.0F, 60.0F, 144.0F}.at(seed % 3);
    const std::array<CharacterParams, 4> kinds{
        {{},
         {.radius = 0.2F, .height = 1.2F, .step_height = 0.5F},
         {.radius = 0.5F, .height = 2, .skin = 0.02F, .max_slope = 1, .flat_base = true},
         {.surf_steep_faces = true, .step_in_air = true, .max_drop = 1.0F}}};
    Arena arena(seed);
    Character hero = arena.spawn(kinds.at(seed % 4));

    float way = 0;
    for (int tick = 0; tick < 3000; ++tick) {
        arena.step(dt);
        const MoveReport report = arena.world.move(hero, arena.wander(hero, dt));
        way += glm::length(report.walked);
        require_rules(arena, hero, report, seed, tick);
    }
    CHECK(way > 3000 * dt / 2);
}

TEST_CASE("The level also wins over a crowd that flies, turns over and moves out of step") {
    const std::uint64_t seed = first_seed() + GENERATE(range(200U, 220U));
    Random random(seed);
    Arena arena(seed);
    std::vector<Character> crowd;
    while (crowd.size() < 3)
        crowd.push_back(arena.spawn({.slide_on_ceilings = random.chance(0.5F)}));

    int crushes = 0;
    for (int tick = 0; tick < 2000; ++tick) {
        const float dt = random.chance(0.05F) ? 0.1F : random.between(0, 0.03F);
        if (random.chance(0.5F)) arena.step(dt);
        Character& hero = crowd[random.below(crowd.size())];
        Move move = arena.wander(hero, dt);
        move.anchor = std::array{Anchor::feet, Anchor::centre, Anchor::head}.at(random.below(3));
        if (random.chance(0.02F)) move.up = random.direction();
        if (random.chance(0.05F)) move.mode = MoveMode::fly;
        if (random.chance(0.05F)) move.displacement = random.point(3);
        if (random.chance(0.02F)) move.velocity = random.point(60);
        const Vec3 up_before = hero.state.up;
        const MoveReport report = arena.world.move(hero, move);
        crushes += report.crush ? 1 : 0;
        require_rules(arena, hero, report, seed, tick, up_before);
    }
    CHECK(crushes < 1000);  // Or reporting one on every tick would pass.
}

TEST_CASE("A warm move allocates nothing") {
    Arena arena(GENERATE(1U, 2U, 3U));
    Character hero = arena.spawn();
    const float dt = 1.0F / 60;

    // Each move is made twice: the first time lets the memory grow to what this place needs.
    std::size_t count = 0;
    for (int tick = 0; tick < 600; ++tick) {
        arena.step(dt);
        const Move move = arena.wander(hero, dt);
        const CharacterState saved = hero.state;
        hero.move(arena.world, move);
        hero.state = saved;
        const std::size_t start = allocations();
        const MoveReport report = hero.move(arena.world, move);
        count += allocations() - start;
        arena.world.commit(hero, report).value();
    }
    CHECK(count == 0);
}

TEST_CASE("On a course that it has run before, committed moves allocate nothing") {
    Rig rig;
    rig.add(floor_at(0));
    rig.add(block({1, 0, -9}, {3, 0.2F, 9}));
    rig.add(kinematic(block({-6, 0, -2}, {-2, 0.1F, 2}), zero, y_axis));
    rig.add(trigger(block({3, 0, -9}, {4, 2, 9})));
    rig.add(dynamic(block({6, 0, -2}, {8, 2, 2}), 5000));
    rig.spawn({-4, 0.1F + skin, 0});
    const auto lap = [&] {
        std::size_t count = 0;
        for (int tick = 0; tick < 360; ++tick) {
            rig.world.step(rig.dt);
            const Vec3 goal(tick < 180 ? 9 : -4, 0, 0);
            const Move move{.dt = rig.dt,
                            .walk = glm::clamp(8.0F * level(goal - rig.feet()), -5.0F, 5.0F)};
            const std::size_t start = allocations();
            rig.world.move(rig.hero, move);
            count += allocations() - start;
        }
        return count;
    };

    CHECK(lap() > 0);
    lap();
    CHECK(lap() == 0);
}

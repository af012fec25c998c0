// Same input, same bits: whatever the kernels, the cache, the order of gathering or the past.
#include "character/arena.hpp"
#include "character/move.hpp"
#include "character/rig.hpp"
#include "support/catch.hpp"

#include <thread>

using namespace surefoot;
using namespace surefoot::test;

namespace {

// Keeps what a world hands over, a triangle or a solid at a time, each with its collider.
class Recording final : public Gatherer {
public:
    std::vector<std::function<void(Gatherer&)>> items;

    std::optional<Aabb> begin(const GatheredCollider& collider) override {
        collider_ = collider;
        surface_ = collider.surface;
        return Aabb{Vec3(-1e6F), Vec3(1e6F)};
    }
    void surface(const Surface& surface) override { surface_ = surface; }
    void triangles(std::span<const GatheredTriangle> triangles) override {
        for (const GatheredTriangle& one : triangles)
            keep([one](Gatherer& out) { out.triangles({&one, 1}); });
    }
    void box(const GatheredBox& box) override {
        keep([box](Gatherer& out) { out.box(box); });
    }
    void capsule(const GatheredCapsule& capsule) override {
        keep([capsule](Gatherer& out) { out.capsule(capsule); });
    }
    void hull(const GatheredHull& /*hull*/) override { FAIL("An arena has no hulls"); }

private:
    void keep(const std::function<void(Gatherer&)>& hand_over) {
        items.emplace_back([hand_over, collider = collider_, surface = surface_](Gatherer& out) {
            if (!out.begin(collider)) return;
            out.surface(surface);
            hand_over(out);
        });
    }

    GatheredCollider collider_;
    Surface surface_;
};

// A world as another engine might show it.
class Relay final : public Surroundings {
public:
    enum class Flaw : std::uint8_t { no_stamp, shuffled };

    Relay(const World& world, Flaw flaw) : world_(world), flaw_(flaw) {}

    void gather(const Gather& request, Gatherer& out) const override {
        if (flaw_ != Flaw::shuffled) return world_.gather(request, out);
        Recording recording;
        world_.gather(request, recording);
        auto& items = recording.items;
        for (; !items.empty(); items.pop_back()) {
            std::swap(items[random_.below(items.size())], items.back());
            items.back()(out);
        }
    }
    [[nodiscard]] std::optional<BodyMotion> motion(BodyId body) const override {
        return world_.motion(body);
    }
    [[nodiscard]] SurroundingsStatus status() const override {
        SurroundingsStatus status = world_.status();
        if (flaw_ == Flaw::no_stamp) status.stamp = Stamp::none;
        return status;
    }
    [[nodiscard]] std::optional<PushResponse> response(BodyId body, Vec3 point,
                                                       Vec3 direction) const override {
        return world_.response(body, point, direction);
    }

private:
    const World& world_;
    Flaw flaw_;
    mutable Random random_{7};
};

using Mover = std::function<MoveReport(Character&, const World&, const Move&)>;

// A twin that is moved in another way must keep to the same bits through whole walks.
void check_twin(const Mover& move_twin) {
    const std::uint64_t seed = GENERATE(range(100U, 108U));
    const float dt = seed % 2 == 0 ? 1.0F / 30 : 1.0F / 90;
    Arena arena(seed);
    Character hero = arena.spawn({.flat_base = seed % 4 == 3});
    Character twin = hero;
    for (int tick = 0; tick < 1500; ++tick) {
        arena.step(dt);
        const Move move = arena.wander(hero, dt);
        const MoveReport other = move_twin(twin, arena.world, move);
        const MoveReport report = arena.world.move(hero, move);
        if (identical(hero.state, twin.state) && identical(report, other)) continue;
        CAPTURE(seed, tick, 1e6F * (hero.state.feet - twin.state.feet));
        REQUIRE(identical(hero.state, twin.state));
        REQUIRE(identical(report, other));
    }
    CHECK(identical(hero.state, twin.state));
}

}  // namespace

TEST_CASE("Every set of kernels makes the same walk") {
    const geometry::Kernels* const kernels = GENERATE(
        from_range(geometry::available_kernels().begin(), geometry::available_kernels().end()));
    CAPTURE(kernels->name);
    detail::Workspace workspace(*kernels);
    check_twin([&](Character& twin, const World& world, const Move& move) {
        return character::move(twin, world, move, workspace);
    });
}

TEST_CASE("A cold cache on every tick makes the same walk") {
    check_twin([](Character& twin, const World& world, const Move& move) {
        Character copy = twin;
        const MoveReport report = copy.move(world, move);
        twin = copy;
        return report;
    });
}

TEST_CASE("A character that stones hold still moves as one that remembers nothing") {
    Random random(GENERATE(range(1U, 5U)));
    World world;
    world.add({.shape = Shape::box({50, 1, 50}).value(), .pose = {{0, -1, 0}}}).value();
    for (int stone = 0; stone < 500; ++stone)
        world
            .add({.shape = Shape::box(Vec3(0.4F) + random.point(0.2F)).value(),
                  .pose = {random.point(8) * Vec3(1, 0, 1), random.rotation()}})
            .value();
    Character hero({}, {0, 1, 0});
    Move move{.dt = 1.0F / 60};
    int held = 0;
    for (int tick = 0; tick < 2400; ++tick) {
        if (tick % 80 == 0) move.walk = (random.point(8) - hero.state.feet) * Vec3(0.3F, 0, 0.3F);
        Character cold = hero;
        const Vec3 before = hero.state.feet;
        const MoveReport report = hero.move(world, move);
        CAPTURE(tick);
        REQUIRE(identical(report, cold.move(world, move)));
        REQUIRE(identical(hero.state, cold.state));
        held += hero.state.feet == before ? 1 : 0;
    }
    CHECK(held > 50);
}

TEST_CASE("A character that stood still feels a body that comes, and the loss of one") {
    World world;
    world.add({.shape = Shape::box({50, 1, 50}).value(), .pose = {{0, -1, 0}}}).value();
    world.add({.shape = Shape::box({1, 2, 5}).value(), .pose = {{2, 2, 0}}}).value();
    Character hero({}, {0, 0, 0});
    if (GENERATE(false, true)) world.add(hero).value();
    const Move move{.dt = 1.0F / 60, .walk = Vec3(3, 0, 0)};
    const auto lean_on_wall = [&] {
        for (int tick = 0; tick < 30; ++tick) {
            world.step(move.dt);
            Character cold = hero;
            const MoveReport expected = cold.move(world, move);
            REQUIRE(identical(world.move(hero, move), expected));
            REQUIRE(identical(hero.state, cold.state));
        }
    };
    lean_on_wall();
    const float on_floor = hero.state.feet.y;

    // A thin plate appears under its feet, and goes again. The level's stamp stays the same.
    const BodyId plate = world
                             .add({.shape = Shape::box({1, 0.01F, 1}).value(),
                                   .pose = {{0, 0.01F, 0}},
                                   .type = BodyType::kinematic})
                             .value();
    lean_on_wall();
    CHECK(hero.state.ground.body == plate);
    CHECK(std::abs(hero.state.feet.y - on_floor - 0.02F) < 1e-3F);
    world.remove(plate).value();
    lean_on_wall();
    CHECK(std::abs(hero.state.feet.y - on_floor) < 1e-3F);
}

TEST_CASE("A character that is given another body forgets the level that the first one saw") {
    // Two worlds stand for one whose wall is hidden from every character with a body.
    struct ByAsker final : Surroundings {
        World open;
        World walled;
        void gather(const Gather& request, Gatherer& out) const override {
            (request.asker == BodyId::none ? walled : open).gather(request, out);
        }
        [[nodiscard]] std::optional<BodyMotion> motion(BodyId /*body*/) const override {
            return std::nullopt;
        }
        [[nodiscard]] SurroundingsStatus status() const override {
            return {.stamp = walled.status().stamp, .has_moving_bodies = false};
        }
    } level;
    for (World* world : {&level.open, &level.walled})
        world->add({.shape = Shape::box({50, 1, 50}).value(), .pose = {{0, -1, 0}}}).value();
    level.walled.add({.shape = Shape::box({1, 2, 5}).value(), .pose = {{2, 2, 0}}}).value();
    Character hero({}, {0, 0, 0});
    const auto walk_a_second = [&] {
        for (int tick = 0; tick < 60; ++tick)
            hero.move(level, {.dt = 1.0F / 60, .walk = Vec3(3, 0, 0)});
        return hero.state.feet.x;
    };

    const float at_wall = walk_a_second();
    hero.body = BodyId{7};

    CHECK(at_wall < 1);
    CHECK(std::abs(walk_a_second() - at_wall - 3) < 1e-3F);
}

TEST_CASE("A world with no stamp makes the same walk") {
    check_twin([](Character& twin, const World& world, const Move& move) {
        return twin.move(Relay(world, Relay::Flaw::no_stamp), move);
    });
}

TEST_CASE("More geometry than was asked for, in a shuffled order, makes the same walk") {
    check_twin([](Character& twin, const World& world, const Move& move) {
        return twin.move(Relay(world, Relay::Flaw::shuffled), move);
    });
}

TEST_CASE("Moves that are rolled back by assigning the state leave no trace") {
    Random random(5);
    check_twin([&](Character& twin, const World& world, const Move& move) {
        const CharacterState saved = twin.state;
        twin.move(world, {.dt = 0.1F, .velocity = random.point(9), .height = 1.0F});
        if (random.chance(0.1F)) twin.move(world, {.dt = 0.1F, .up = random.direction()});
        twin.state = saved;
        return twin.move(world, move);
    });
}

TEST_CASE("Characters that move on several threads at once make the same walks") {
    Arena arena(9);
    std::vector<Character> crowd;
    while (crowd.size() < 4)
        crowd.push_back(arena.spawn());
    std::vector<Character> alone = crowd;
    const auto walk = [&](Character& who) {
        Random random(3);
        for (int tick = 0; tick < 500; ++tick)
            who.move(arena.world, {.dt = 0.05F, .walk = random.point(6)});
    };

    std::vector<std::thread> threads;
    threads.reserve(crowd.size());
    for (Character& who : crowd)
        threads.emplace_back(walk, std::ref(who));
    for (std::size_t i = 0; i < crowd.size(); ++i) {
        walk(alone[i]);
        threads[i].join();
        CHECK(identical(crowd[i].state, alone[i].state));
    }
}

TEST_CASE("One character may be moved in two worlds by turns") {
    std::array<World, 2> worlds;
    worlds[0].add(floor_at(0)).value();
    worlds[1].add(floor_at(-0.2F)).value();
    Character hero({}, {0, skin, 0});

    for (int round = 0; round < 2; ++round) {
        hero.move(worlds[0], {.dt = 0.01F});
        CHECK(hero.state.feet.y == about(skin));
        hero.move(worlds[1], {.dt = 0.01F});
        CHECK(hero.state.feet.y == about(skin - 0.2F));
    }
}

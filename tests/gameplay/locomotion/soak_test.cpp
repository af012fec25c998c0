// Every move at once, under random buttons, in random levels with ladders and water in them.
#include "scenes/levels.hpp"
#include "support/catch.hpp"

#include <surefoot/io/scene_player.hpp>
#include <surefoot/network.hpp>

#include <set>

namespace surefoot::test {
namespace {

constexpr float seconds = 40;

// The level's moving bodies keep their first motion. Every fifth body is a ladder.
World flooded(const MadeLevel& level, Random& random) {
    io::Scene scene{.bodies = level.bodies};
    for (std::size_t i = 1; i < scene.bodies.size(); i += 5)
        scene.bodies[i].surface.material = 1;
    const auto player = io::ScenePlayer::create(scene);
    World world;
    world.restore(player.value().world().save()).value();
    for (std::size_t i = 0; i < scene.bodies.size(); ++i) {
        const auto& moves = scene.bodies[i].moves;
        if (!moves || moves->empty()) continue;
        world.set_velocity(player.value().body(i), Vec3(moves->front().velocity) / 8.0F).value();
        world.set_spin(player.value().body(i), Vec3(moves->front().spin)).value();
    }
    const Vec3 size = level.bounds.max - level.bounds.min;
    world
        .add({.shape = Shape::box(size * Vec3(0.2F, 0.3F, 0.2F)).value(),
              .pose = {level.bounds.min + size * Vec3(0.3F, 0.1F, 0.3F)},
              .layers = {WaterParams().layers},
              .surface = {.conveyor = random.point(1)},
              .trigger = true})
        .value();
    return world;
}

std::vector<Controls> random_controls(Random& random, float dt) {
    std::vector<Controls> all;
    Controls held{.dt = dt};
    while (static_cast<float>(all.size()) * dt < seconds) {
        if (random.chance(dt))
            held.direction = random.chance(0.9F) ? 2.0F * random.direction() : Vec3(0.0F);
        if (random.chance(5 * dt)) held.jump = random.chance(0.5F);
        if (random.chance(2 * dt)) held.sprint = random.chance(0.6F);
        if (random.chance(3 * dt)) held.crouch = random.chance(0.2F);
        if (random.chance(3 * dt)) held.dash = random.chance(0.1F);
        if (random.chance(2 * dt)) held.fly = random.chance(0.06F);
        held.knock_back = random.chance(0.1F * dt) ? random.point(5) : Vec3(0.0F);
        all.push_back(held);
    }
    return all;
}

bool is_in_level(const World& world, const Character& hero) {
    const float radius = hero.params.radius;
    const CharacterState& state = hero.state;
    const Capsule core{state.feet + state.up * radius,
                       state.feet + state.up * (state.height - radius), radius - 0.002F};
    const auto is_static = [&](const Target& target) {
        return world.body(target.body)->type == BodyType::static_body;
    };
    return static_cast<bool>(world.overlap_any(core, {.rule = is_static}));
}

// With crouch held, and nothing else, every mode but those of water must let go.
bool can_leave(const World& world, Character hero, Locomotion legs, float dt) {
    for (int tick = 0; static_cast<float>(tick) * dt < 1.5F; ++tick) {
        const ModeId mode = legs.mode();
        if (mode == ModeId::walk || mode == ModeId::swim || mode == ModeId::wade) return true;
        hero.move(world, legs.steer(world, hero, {.dt = dt, .crouch = mode != ModeId::slide}));
    }
    return false;
}

// Gives the hash of the end. With `seen` it checks each tick, and without, it passes the legs
// through their encoding on each.
std::uint64_t soak(World& world, Character hero, const std::vector<Controls>& all,
                   std::set<ModeId>* seen) {
    Locomotion legs(LocomotionParams::every_move());
    legs.params.wall_run->min_speed = 3;  // A random stick seldom has a run-up.
    std::vector<std::byte> bytes;
    for (const Controls& controls : all) {
        world.step(controls.dt);
        const MoveReport report = hero.move(world, legs.steer(world, hero, controls));
        if (seen == nullptr) {
            bytes.clear();
            encode(legs.state, bytes).value();
            legs.state = {};
            decode(bytes, legs.state).value();
            continue;
        }
        seen->insert(legs.mode());
        const char* const fault =
            report.refused()                        ? "it is refused"
            : is_in_level(world, hero)              ? "it is in the level"
            : glm::length(hero.state.velocity) > 30 ? "it is faster than any move or fall allows"
            : legs.began(legs.mode()) && !can_leave(world, hero, legs, controls.dt)
                ? "it cannot leave its mode"
                : nullptr;
        if (fault != nullptr)
            FAIL("on tick " << &controls - all.data() << ", in mode "
                            << static_cast<int>(legs.mode()) << ", " << fault);
    }
    return hash_of(hero.state) ^ hash_of(legs.state);
}

TEST_CASE("A cache that serves many characters and worlds changes no sweep and no fit") {
    QueryCache cache;
    Random random(1);
    int hits = 0;
    for (const auto make : {rough_terrain, rubble, building, machinery}) {
        const MadeLevel level = make(random);
        World world = flooded(level, random);
        Vec3 feet = (level.bounds.min + level.bounds.max) / 2.0F;
        for (int i = 0; i < 500; ++i) {
            world.step(1.0F / 60);
            feet = glm::clamp(feet + random.point(0.5F), level.bounds.min, level.bounds.max);
            const Character who({.radius = i % 50 < 45 ? 0.3F : 0.2F}, feet);
            const Sweep sweep{.motion = random.point(4)};
            const auto cold = who.sweep(world, sweep);
            const auto warm = who.sweep(world, sweep, cache);
            REQUIRE(!warm == !cold);
            REQUIRE(!who.fits(world, {feet}, cache) == !who.fits(world, {feet}));
            if (!cold) continue;
            ++hits;
            REQUIRE(warm->feet == cold->feet);
            REQUIRE(warm->contact.normal == cold->contact.normal);
        }
    }
    CHECK(hits > 200);
}

TEST_CASE("Random buttons reach every mode, never enter the level, never stick, and replay") {
    std::set<ModeId> seen;
    std::uint64_t seed = 0;
    for (const float rate : {30.0F, 60.0F, 30.0F, 60.0F, 240.0F}) {
        for (const auto make : {rough_terrain, rubble, building, machinery}) {
            CAPTURE(rate, ++seed);
            Random random(seed);
            const MadeLevel level = make(random);
            World world = flooded(level, random);
            Character hero;
            const Vec3 middle = (level.bounds.min + level.bounds.max) / 2.0F;
            REQUIRE(hero.place(world, {middle, 6}).status == PlaceStatus::placed);
            const std::vector<Controls> all = random_controls(random, 1 / rate);
            const Snapshot start = world.save();

            const std::uint64_t first = soak(world, hero, all, &seen);
            world.restore(start).value();
            CHECK(soak(world, hero, all, nullptr) == first);
        }
    }
    CHECK(seen.size() == static_cast<std::size_t>(ModeId::wade) + 1);
}

}  // namespace
}  // namespace surefoot::test

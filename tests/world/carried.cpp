#include "support/yard.hpp"

namespace surefoot::test {
namespace {

struct Knight : Yard {
    Knight() {
        floor();
        world.add(hero).value();
    }

    ColliderId carry(const ColliderParams& params) { return world.add(hero.body, params).value(); }

    template <class After>
    void walk(Vec3 velocity, float seconds, After after) {
        run(seconds, [&] {
            world.move(hero, {.dt = dt, .walk = velocity});
            after();
        });
    }

    Character hero{{}, {0, 0.01F, 0}};
};

std::string phases(const std::vector<TriggerEvent>& events) {
    std::string told;
    for (const TriggerEvent& event : events)
        told += event.phase == Phase::enter ? '+' : '-';
    return told;
}

TEST_CASE(
    "A hit box follows commits, syncs, rewinds, restores and shifts, and never blocks its own") {
    Knight knight;
    World& world = knight.world;
    Character& hero = knight.hero;
    const ColliderId head =
        knight.carry({.shape = ball(0.2F), .pose = {{0.2F, 1.9F, 0}}, .tag = 1});
    const auto has_head_at = [&](Vec3 feet) {
        const auto hit = world.cast(Ray{feet + Vec3(0.2F, 3, 0), {0, -1, 0}});
        return hit && hit->target.collider == head && std::abs(hit->distance - 0.9F) < 1e-4F;
    };
    knight.walk({5, 0, 0}, 1, [&] { REQUIRE(has_head_at(hero.state.feet)); });
    CHECK_THAT(hero.state.feet.x, WithinAbs(5, 1e-3));
    const Vec3 then = hero.state.feet;
    const Snapshot snapshot = world.save();
    Moment moment;
    world.save(moment);

    hero.state.feet.z = 20;
    hero.params.layers.group = 4;
    world.sync(hero).value();
    CHECK(has_head_at(hero.state.feet));
    CHECK(world.collider(head)->params.layers.group == LayerBits(1));
    world.shift_origin({16, 0, 0}, {&hero, 1}).value();
    CHECK(has_head_at(hero.state.feet));
    world.rewind(moment).value();
    CHECK(has_head_at(then - Vec3(16, 0, 0)));
    world.resume();
    CHECK(has_head_at(hero.state.feet));
    world.remove(head).value();
    CHECK_FALSE(has_head_at(hero.state.feet));
    world.restore(snapshot).value();
    CHECK(has_head_at(then));
}

TEST_CASE("A shield stops a ball on the side that it is turned to") {
    const float facing = GENERATE(0.0F, pi);
    Knight knight;
    ColliderParams params{.shape = box({0.05F, 0.5F, 0.4F}), .pose = {{0.6F, 1, 0}}};
    const ColliderId shield = knight.carry(params);
    for (int tick = 1; tick <= 20; ++tick) {
        const Quat turn = turned(facing * static_cast<float>(tick) / 20, {0, 1, 0});
        params.pose = {turn * Vec3(0.6F, 1, 0), turn};
        knight.world.set_collider(shield, params).value();
        knight.walk({}, knight.dt, [] {});
    }
    const BodyId stone = knight.dynamic({.shape = ball(0.1F),
                                         .pose = {{3, 1, 0}},
                                         .velocity = {-10, 0, 0},
                                         .dynamics = {.mass = 0.1F, .gravity_scale = 0}});
    std::vector<CollisionEvent> hits;
    knight.walk({}, 0.4F, [&] {
        if (hits.empty()) hits = knight.world.collision_events({stone});
    });
    REQUIRE(hits.size() == 1);
    CHECK((hits[0].b.collider == shield) == (facing == 0));
    CHECK_THAT(hits[0].points[0].x, WithinAbs(facing == 0 ? 0.65 : 0.3, 0.02));
}

TEST_CASE("A sensor on a character notices what it passes, and what flies through it") {
    Knight knight;
    knight.carry({.shape = ball(1), .pose = {{0, 1.5F, 0}}, .trigger = true});
    Vec3 velocity(GENERATE(10.0F, 200.0F), 0, 0);
    Character other({}, {5, 0.01F, 0.9F});
    const float seconds = 10 / velocity.x;
    SECTION("a coin") {
        knight.add({.shape = ball(0.1F), .pose = {{5, 1.5F, 0.9F}}});
    }
    SECTION("a character") {
        knight.world.add(other).value();
    }
    SECTION("an arrow") {
        knight.dynamic({.shape = ball(0.01F),
                        .pose = {{5, 1.5F, 0.9F}},
                        .velocity = -std::exchange(velocity, Vec3(0.0F)),
                        .dynamics = {.gravity_scale = 0}});
    }
    std::string told;
    knight.walk(velocity, seconds, [&] {
        if (other.body != BodyId::none) knight.world.move(other, {.dt = knight.dt});
        told += phases(knight.world.trigger_events());
    });
    CHECK(told == "+-");
}

TEST_CASE("A sensor neither loses nor finds a character that keeps pace with it") {
    const float ahead = GENERATE(-1.35F, -1.25F, 1.25F, 1.35F);
    Knight knight;
    knight.carry({.shape = ball(1), .pose = {{0, 1.2F, 0}}, .trigger = true});
    Character other({}, {ahead, 0.01F, 0});
    knight.world.add(other).value();
    const auto follow = [&](float speed) {
        std::string told;
        knight.walk({speed, 0, 0}, 0.5F, [&] {
            knight.world.move(other, {.dt = knight.dt, .walk = Vec3(speed, 0, 0)});
            told += phases(knight.world.trigger_events());
        });
        return told;
    };
    CHECK(follow(0) == (std::abs(ahead) < 1.3F ? "+" : ""));
    CHECK(follow(10).empty());
}

}  // namespace
}  // namespace surefoot::test

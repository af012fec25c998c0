#include "rollback/party.hpp"
#include "support/allocations.hpp"
#include "support/yard.hpp"

namespace surefoot::test {
namespace {

TEST_CASE("A snapshot on each tick takes memory for what moves, and not for the rest") {
    const BodyType type = GENERATE(BodyType::static_body, BodyType::dynamic);
    const bool removed = GENERATE(false, true);
    const auto bytes_beside = [&](int others) {
        Yard yard;
        yard.add({.shape = box({900, 1, 900}), .pose = {{0, -1, 0}}});
        for (int i = 0; i < 10; ++i)
            yard.dynamic({.shape = cube(0.5F),
                          .pose = {Vec3(-9, 0.5F, 2 * i)},
                          .dynamics = {.can_sleep = false}});
        const Shape prop = cube(0.5F);
        std::vector<BodyId> props;
        props.reserve(static_cast<std::size_t>(others));
        for (int i = 0; i < others; ++i)
            props.push_back(yard.add(
                {.shape = prop, .pose = {Vec3(i % 100 * 2, 0.5F, i / 100 * 2)}, .type = type}));
        yard.run(0.7F);
        for (const BodyId body : props)
            if (removed) yard.world.remove(body).value();
        yard.run(0.1F);

        const std::size_t before = bytes_held();
        std::array<Snapshot, 8> ring;
        for (Snapshot& snapshot : ring) {
            yard.world.save(snapshot);
            yard.step();
        }
        return bytes_held() - before;
    };
    CHECK(bytes_beside(5000) < 2 * bytes_beside(50));
}

TEST_CASE("Saving changes nothing, and a snapshot outlives all that is done to its world") {
    Party unsaved(4);
    World other;
    std::vector<std::pair<Snapshot, std::uint64_t>> kept;
    {
        Party saved(4);
        for (int tick = 0; tick < 200; ++tick) {
            kept.emplace_back(saved.world.save(), saved.world.hash());
            REQUIRE(saved.tick(tick) == unsaved.tick(tick));
        }
    }
    Random random(1);
    for (int restores = 0; restores < 100; ++restores) {
        const auto& [snapshot, hash] = kept[random.below(kept.size())];
        other.restore(snapshot).value();
        REQUIRE(other.hash() == hash);
        other.remove(other.bodies().at(random.below(5))).value();
        other.step(fair_dt);
    }
}

TEST_CASE("A shape is let go with its body and the last snapshot of it") {
    Yard yard;
    const BodyType type = GENERATE(BodyType::static_body, BodyType::kinematic);
    const BodyId level = yard.add({.shape = flat_mesh(200, 1), .type = type});
    const std::size_t mesh = yard.world.collider(yard.collider(level))->params.shape.bytes();
    yard.run(0.1F);
    Snapshot snapshot = yard.world.save();
    yard.world.remove(level).value();
    const std::size_t before = bytes_held();

    snapshot = {};

    CHECK(before - bytes_held() >= mesh);
}

TEST_CASE("An id from the ticks that a restore undid names nothing else") {
    Yard yard;
    World& world = yard.world;
    const BodyId post = yard.crate({0, 9, 0});
    const Snapshot snapshot = world.save();
    BodyParams params{.shape = cube(1), .type = BodyType::dynamic};
    const auto build = [&] {
        const BodyId body = yard.add(params);
        return std::tuple(body, yard.collider(body), world.add_hinge({body, post}).value());
    };
    const auto undone = build();
    world.restore(snapshot).value();
    CHECK(build() == undone);
    world.restore(snapshot).value();

    SECTION("another shape") {
        params.shape = ball(1);
    }
    SECTION("another place") {
        params.pose.position.x = 0.001F;
    }
    SECTION("another tag") {
        params.tag = 1;
    }
    SECTION("another step") {
        yard.step();
    }
    build();

    CHECK_FALSE(world.remove(std::get<HingeId>(undone)));
    CHECK_FALSE(world.remove(std::get<ColliderId>(undone)));
    CHECK_FALSE(world.remove(std::get<BodyId>(undone)));
    CHECK(world.bodies().size() == 2);
}

TEST_CASE("A snapshot that was saved during a rewind brings back the present") {
    Party party(2);
    Moment past;
    party.world.save(past);
    for (int tick = 0; tick < 30; ++tick)
        party.tick(tick);
    const std::uint64_t present = party.world.hash();
    party.world.rewind(past).value();
    REQUIRE(party.world.hash() != present);
    const Snapshot snapshot = party.world.save();

    World other;
    for (World* const world : {&other, &party.world}) {
        world->restore(snapshot).value();
        CHECK(world->hash() == present);
        CHECK_FALSE(world->step(fair_dt).error);
    }
    CHECK(other.hash() == party.world.hash());
}

}  // namespace
}  // namespace surefoot::test

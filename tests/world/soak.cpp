#include "support/forgery.hpp"
#include "support/yard.hpp"

#include <bit>
#include <functional>
#include <set>

namespace surefoot::test {
namespace {

using Key = std::pair<ColliderId, ColliderId>;

// Follows one kind of event, and holds it to the rules.
class Ledger {
public:
    void take(Phase phase, ColliderId a, ColliderId b) {
        const Key key = std::minmax(a, b);
        if (phase == Phase::enter) REQUIRE(open.insert(key).second);
        if (phase == Phase::exit) REQUIRE(open.erase(key) == 1);
        if (phase == Phase::stay) REQUIRE(open.contains(key));
        enters += phase == Phase::enter ? 1 : 0;
    }

    std::set<Key> open;
    int enters = 0;
};

// A game that does anything, at random. With the world's snapshot, a copy of it is a whole save.
class Game {
public:
    Game(World& world, std::uint64_t seed) : world_(&world), random_(seed) {
        world
            .add({.shape =
                      terrain(12, 1, [](float x, float z) { return 0.1F * (x * x + z * z) - 3; })})
            .value();
        world.add(hero_).value();
    }

    void play_in(World& world) { world_ = &world; }

    void tick(const std::function<void()>& before_call = [] {}) {
        for (std::size_t edits = random_.below(4); edits > 0; --edits) {
            before_call();
            edit();
        }
        before_call();
        world_->step(random_.chance(0.02F) ? random_.between(0, 0.1F) : 1.0F / 60);
        before_call();
        if (random_.chance(0.02F)) {
            hero_.state.feet = random_.point(2);
            world_->sync(hero_).value();
        }
        if (random_.chance(0.8F))
            world_->move(hero_, {.dt = 1.0F / 60, .walk = random_.point(3) - hero_.state.feet});
    }

    void remove_everything() {
        for (const BodyId body : world_->bodies())
            world_->remove(body).value();
    }

private:
    BodyType any_type() {
        return random_.chance(0.7F) ? BodyType::dynamic : static_cast<BodyType>(random_.below(2));
    }

    Pose any_pose(float reach) { return {random_.point(reach), random_.rotation()}; }

    Shape any_shape() {
        return solid(random_.below(solid_kinds), random_.between(0.1F, 0.6F), random_);
    }

    DynamicParams any_dynamics() {
        return {
            .mass = std::pow(10.0F, random_.between(-1, 2)),
            .locks = {{.z = random_.chance(0.1F)}, {random_.chance(0.1F), random_.chance(0.1F)}},
            .continuous = static_cast<Continuous>(random_.below(3))};
    }

    void edit() {
        if (bodies_.size() < 10 || (bodies_.size() < 40 && random_.chance(0.2F))) {
            bodies_.push_back(world_
                                  ->add({.shape = any_shape(),
                                         .pose = any_pose(2),
                                         .surface = {.bounce = random_.between(0, 0.5F)},
                                         .trigger = random_.chance(0.35F),
                                         .type = any_type(),
                                         .dynamics = any_dynamics()})
                                  .value());
            return;
        }
        edit(bodies_[random_.below(bodies_.size())], bodies_[random_.below(bodies_.size())]);
    }

    // Some of these are refused, such as a velocity for a static body.
    void edit(BodyId body, BodyId other) {
        World& world = *world_;
        const std::vector<ColliderId> colliders = world.colliders(body);
        const ColliderId collider = colliders.empty() ? ColliderId::none : colliders.back();
        const Vec3 at = world.motion(body).value_or(BodyMotion{}).pose.position;
        const auto part = [&] {
            return ColliderParams{
                .shape = any_shape(), .pose = any_pose(0.5F), .trigger = random_.chance(0.3F)};
        };
        switch (random_.below(16)) {
        case 0:
            world.remove(body).value();
            std::erase(bodies_, body);
            break;
        case 1:
            world.teleport(body, any_pose(2)).value();
            break;
        case 2:
            world.set_type(body, any_type()).value();
            break;
        case 3:
            world.set_layers(body, {1 + random_.below(3), 1 + random_.below(3)}).value();
            break;
        case 4:
            world.set_dynamics(body, any_dynamics()).value();
            break;
        case 5:
            world.add(body, part()).value();
            break;
        case 6:
            (void)world.remove(collider);
            break;
        case 7:
            (void)world.set_collider(collider, part());
            break;
        case 8:
            (void)world.set_velocity(body, random_.point(random_.chance(0.1F) ? 100 : 2));
            break;
        case 9:
            (void)world.move_to(body, {at + random_.point(0.1F)});
            break;
        case 10:
            world.apply_force(body, {.force = random_.point(50), .wake = random_.chance(0.5F)})
                .value();
            break;
        case 11:
            (void)world.add_hinge(
                {body,
                 other,
                 at,
                 random_.direction(),
                 {.limits = HingeLimits{-1, 1}, .break_force = random_.between(10, 3000)}});
            break;
        default:
            break;
        }
    }

    World* world_;
    Random random_;
    Character hero_;
    std::vector<BodyId> bodies_;
};

// Every bit that a game can see of the bodies and the events.
std::vector<std::uint64_t> bits_of(const World& world) {
    std::vector<std::uint64_t> bits;
    const auto add = [&](Vec3 v) {
        for (const float part : {v.x, v.y, v.z})
            bits.push_back(std::bit_cast<std::uint32_t>(part));
    };
    const auto add_ids = [&](auto... ids) {
        (bits.push_back(static_cast<std::uint64_t>(ids)), ...);
    };
    for (const BodyId id : world.bodies()) {
        const BodyInfo body = world.body(id).value_or(BodyInfo{});
        add_ids(id, body.asleep);
        for (const Vec3 v :
             {body.pose.position, body.pose.rotation * Vec3(1), body.velocity, body.spin})
            add(v);
    }
    for (const CollisionEvent& event : world.collision_events({.stays = true})) {
        add_ids(event.phase, event.a.collider, event.b.collider);
        add(event.impulse);
    }
    for (const TriggerEvent& event : world.trigger_events({.stays = true}))
        add_ids(event.phase, event.trigger.collider, event.visitor.collider);
    for (const HingeBreak& event : world.hinge_breaks())
        add_ids(event.hinge);
    return bits;
}

bool is_sound(const BodyInfo& body) {
    const Vec3 sum = body.pose.position + body.velocity + body.spin;
    return std::isfinite(sum.x + sum.y + sum.z) &&
           std::abs(glm::length(body.pose.rotation) - 1) < 1e-5F;
}

TEST_CASE("Random adds, removes, teleports and steps keep events balanced and the state finite") {
    World world;
    Game game(world, GENERATE(range(0U, 6U)));
    Ledger collisions;
    Ledger triggers;
    const auto read = [&] {
        for (const CollisionEvent& event : world.collision_events({.stays = true}))
            collisions.take(event.phase, event.a.collider, event.b.collider);
        for (const TriggerEvent& event : world.trigger_events({.stays = true}))
            triggers.take(event.phase, event.trigger.collider, event.visitor.collider);
    };
    for (int tick = 0; tick < 1600; ++tick) {
        game.tick();
        read();
        for (const BodyId id : world.bodies())
            REQUIRE(is_sound(world.body(id).value_or(BodyInfo{})));
    }
    game.remove_everything();
    world.step(1.0F / 60);
    read();
    CHECK(collisions.open.empty());
    CHECK(triggers.open.empty());
    CHECK(collisions.enters > 200);
    CHECK(triggers.enters > 200);
}

TEST_CASE("Stepping on from a restore gives the same bits and events, in that world or another") {
    World world;
    World other;
    Game game(world, GENERATE(range(10U, 13U)));
    Snapshot snapshot;
    for (int round = 0; round < 12; ++round) {
        world.save(snapshot);
        const Game saved = game;
        std::vector<std::vector<std::uint64_t>> history{bits_of(world)};
        for (int tick = 0; tick < 30; ++tick) {
            game.tick();
            history.push_back(bits_of(world));
        }
        for (World* replayed : {&other, &world}) {
            replayed->restore(Snapshot(snapshot)).value();
            game = saved;
            game.play_in(*replayed);
            REQUIRE(bits_of(*replayed) == history[0]);
            for (std::size_t tick = 1; tick < history.size(); ++tick) {
                game.tick();
                REQUIRE(bits_of(*replayed) == history[tick]);
            }
        }
    }
}

TEST_CASE("A world that is saved before every call plays as one that never is") {
    const unsigned seed = GENERATE(20U, 21U);
    World plain;
    World saved;
    std::array games{Game(plain, seed), Game(saved, seed)};
    plain.step(1.0F / 60);
    saved.step(1.0F / 60);
    Snapshot snapshot;
    for (int tick = 0; tick < 400; ++tick) {
        games[0].tick();
        games[1].tick([&] { saved.save(snapshot); });
        REQUIRE(bits_of(saved) == bits_of(plain));
    }
}

TEST_CASE("A world that is made again from its bytes between any two calls plays as the first") {
    const unsigned seed = GENERATE(range(30U, 34U));
    World plain;
    World decoded;
    std::array games{Game(plain, seed), Game(decoded, seed)};
    Random random(seed);
    for (int tick = 0; tick < 500; ++tick) {
        games[0].tick();
        games[1].tick([&] {
            if (!random.chance(0.2F)) return;
            World fresh;
            decode(encoded(decoded), fresh).value();
            decoded = std::move(fresh);
        });
        REQUIRE(bits_of(decoded) == bits_of(plain));
    }
    CHECK((encoded(decoded) == encoded(plain)));
}

TEST_CASE("A heap falls the same whatever else is in the broad phase") {
    const auto heap = [](int far_away) {
        Random random(5);
        Yard yard;
        yard.floor();
        std::vector<BodyId> bodies;
        for (std::size_t i = 0; i < 30; ++i)
            bodies.push_back(yard.dynamic(
                {.shape = solid(i % solid_kinds, 0.3F, random),
                 .pose = {random.point(0.3F) + Vec3(0, 1 + i, 0), random.rotation()}}));
        for (int i = 0; i < far_away; ++i)
            yard.add({.shape = ball(1),
                      .pose = {random.point(40) + Vec3(0, 90, 0)},
                      .type = static_cast<BodyType>(i % 2)});
        yard.run(4);
        std::vector<Vec3> places;
        places.reserve(bodies.size());
        for (const BodyId body : bodies)
            places.push_back(yard.at(body));
        return places;
    };
    CHECK(heap(0) == heap(500));
}

TEST_CASE("Masses, sizes and speeds at the ends of their ranges leave the state finite") {
    Random random(GENERATE(range(0U, 20U)));
    Yard yard(random.chance(0.5F) ? 1 : 1e5F);
    const BodyId witness =
        yard.dynamic({.shape = ball(1), .pose = {{1e7F, 0, 0}}, .layers = {.mask = 0}});
    yard.floor({.friction = 3e38F, .conveyor = Vec3(1e8F)});
    const auto extreme = [&](float low, float high) { return random.chance(0.5F) ? low : high; };
    BodyId last = BodyId::none;
    for (int i = 0; i < 8; ++i) {
        const BodyId body =
            yard.add({.shape = solid(random.below(solid_kinds), 1, random),
                      .pose = {random.point(1), random.rotation()},
                      .scale = Vec3(extreme(1e-6F, 1e5F)),
                      .surface = {.bounce = 1},
                      .type = i == 0 ? BodyType::kinematic : BodyType::dynamic,
                      .velocity = random.point(extreme(0, 1e8F)),
                      .spin = random.point(extreme(0, 1e8F)),
                      .dynamics = {.mass = extreme(1e-6F, 1e12F),
                                   .continuous = static_cast<Continuous>(random.below(3))}});
        yard.world.apply_force(body, {random.point(1e15F), random.point(1e8F)}).value();
        yard.world.apply_impulse(body, {random.point(extreme(0, 1e15F)), random.point(1e8F)})
            .value();
        if (i % 3 == 0) yard.world.add_hinge({body, last, random.point(1e8F)}).value();
        last = body;
    }
    for (int step = 0; step < 10; ++step) {
        yard.step();
        for (const BodyId body : yard.world.bodies())
            REQUIRE(is_sound(yard[body]));
        Encoded bytes;
        World decoded;
        REQUIRE(encode(yard.world, bytes));
        REQUIRE(decode(bytes, decoded));
    }
    CHECK_THAT(yard[witness].velocity.y, WithinRel(-10 * gravity * yard.dt, 1e-4F));
}

}  // namespace
}  // namespace surefoot::test

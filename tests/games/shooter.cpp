// A first-person shooter with no window: the player crosses a level along +x, shooting on the way.
#include <surefoot/surefoot.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <exception>
#include <vector>

using namespace surefoot;

// The game's names are in a namespace of their own, so that none that the library gains can clash.
namespace shooter {

constexpr float dt = 1.0F / 60;
constexpr float earth = 9.81F;  // The world's default gravity.
constexpr float skin = 0.01F;   // The character's default gap to every surface.

enum Layer : std::uint8_t {
    solid = 1,
    glass = 2,
    force_field = 4,
    player = 8,
    enemy = 16,
    loose = 32
};
enum Tag : std::uint8_t { ammo = 1, medkit, secret, pane, guard };

int failures = 0;

void expect(bool holds, const char* what) {
    if (holds) return;
    std::fprintf(stderr, "Failed: %s\n", what);
    ++failures;
}

void expect_near(double found, double wanted, double tolerance, const char* what) {
    if (std::abs(found - wanted) <= tolerance) return;
    std::fprintf(stderr, "Failed: %s is %g, not %g within %g\n", what, found, wanted, tolerance);
    ++failures;
}

BodyId add_block(World& world, Vec3 min, Vec3 max, BodyParams body = {}) {
    body.shape = Shape::box((max - min) / 2.0F).value();
    body.pose.position = (min + max) / 2.0F;
    return world.add(body).value();
}

struct Game {
    World world;
    Character hero{{.layers = {.group = player, .mask = all_but(force_field)}}};
    Locomotion legs{{.speed = 4, .gravity = 20, .crouch_share = 0.5F}};
    ViewSmoother view;
    Vec3 eye{0.0F};
    MoveReport report;
    std::vector<std::uint64_t> picked_up;

    Game() {
        add_block(world, {-50, -1, -50}, {50, 0, 50});
        const PlaceReport spawn = hero.place(world, {.feet = {0, -0.1F, 0}, .search_distance = 1});
        expect(spawn.status == PlaceStatus::placed && hero.grounded(), "the player spawns");
        world.add(hero).value();
        tick();
    }

    void tick(Controls controls = {}) {
        controls.dt = dt;
        expect(!world.step(dt).error, "a step is made");
        report = world.move(hero, legs.steer(hero, controls));
        expect(!report.error && report.status != MoveStatus::stuck, "a move is made");
        eye = hero.state.feet + hero.state.up * (hero.state.height - 0.1F) +
              view.follow(report, dt).value();
        for (const TriggerEvent& event : world.trigger_events({.body = hero.body})) {
            if (event.phase != Phase::enter) continue;
            picked_up.push_back(event.trigger.tag);
            world.remove(event.trigger.body).value();
        }
    }

    void hold(int ticks, const Controls& controls = {}) {
        for (int i = 0; i < ticks; ++i)
            tick(controls);
    }

    void walk_to(float x, bool crouch = false) {
        for (int i = 0; i < 600 && hero.state.feet.x < x; ++i)
            tick({.direction = {1, 0, 0}, .crouch = crouch});
        expect(hero.state.feet.x >= x, "the way is clear");
    }

    ProjectileHit shoot(Projectiles& gun, const Shot& shot) {
        gun.fire(world, shot).value();
        while (!gun.state.in_flight.empty()) {
            tick();
            const ProjectileReport shots = gun.step(world, dt).value();
            if (!shots.hits.empty()) return shots.hits.front();
        }
        expect(false, "a shot hits");
        return {};
    }
};

void climb_the_stairs(Game& game) {
    for (const float stair : {1.0F, 2.0F, 3.0F, 4.0F})
        add_block(game.world, {1 + stair / 2, 0, -2}, {6, stair / 4, 2});
    float jolt = 0;
    for (int tick = 0; tick < 70; ++tick) {
        const float before = game.eye.y;
        game.tick({.direction = {1, 0, 0}});
        jolt = std::max(jolt, game.eye.y - before);
    }
    // The flight rises by a half, so an even glide at 4 m/s would be 2 m/s.
    expect_near(jolt, 2 * dt, 2 * dt, "the view's greatest rise in a tick");
    game.hold(60);
    expect_near(game.eye.y, 1 + skin + 1.7, 0.02, "the eye's height on the landing");

    for (int tick = 0; tick < 120 && !game.report.landed; ++tick)
        game.tick({.direction = {1, 0, 0}});
    // The round base sinks a little over the edge before the fall starts.
    expect_near(game.report.landing_speed, std::sqrt(2 * 20 * 1.0), 0.6, "the landing speed");
}

void crawl_through_the_duct(Game& game) {
    add_block(game.world, {10, 1.2F, -2}, {14, 3, 2});
    add_block(game.world, {15, 0, -2}, {15.1F, 3, 2}, {.layers = {.group = force_field}});
    const auto pick_up = [&](Vec3 at, Tag tag, LayerBits takers) {
        add_block(game.world, at - 0.2F, at + 0.2F,
                  {.layers = {.mask = takers}, .trigger = true, .tag = tag});
    };
    pick_up({12, 0.5F, 0}, ammo, only(player));
    pick_up({13, 0.5F, 0}, secret, only(enemy));
    pick_up({16, 1.6F, 0}, medkit, all_layers);
    pick_up({16, 1, 0.6F}, secret, all_layers);  // A tenth of a metre out of reach.

    game.hold(90, {.direction = {1, 0, 0}});
    expect_near(game.hero.state.feet.x, 10 - 0.3 - skin, 0.02, "where the duct stops the player");
    expect(!game.report.contacts.empty() && game.report.contacts[0].kind == ContactKind::wall,
           "the duct's face is a wall");
    game.walk_to(12, true);
    game.tick();
    expect(game.report.no_room, "there is no room to stand in the duct");
    expect_near(game.hero.state.height, 0.9, 0.001, "the crouched height");
    game.walk_to(18);
    game.hold(30);
    expect_near(game.hero.state.height, 1.8, 0.001, "the height past the duct");
    expect(game.picked_up == std::vector<std::uint64_t>{ammo, medkit}, "two things are picked up");
}

void shoot_the_guard(Game& game) {
    World& world = game.world;
    const Vec3 muzzle = game.hero.state.feet + Vec3(0, 1, 0);
    add_block(world, {16, 0, -4.1F}, {20, 3, -4}, {.layers = {.group = glass}, .tag = pane});
    Character target({.radius = 0.4F, .layers = {.group = enemy}}, {muzzle.x, skin, -9});
    world.add(target, guard).value();

    const Ray aim{.origin = muzzle, .direction = {0, 0, -1}, .max_distance = 100};
    const auto first = world.cast(aim, {.ignore = game.hero.body});
    expect(first && first->target.tag == pane && first->normal.z > 0.99F, "a ray meets the glass");
    const auto wound = world.cast(aim, {.mask = all_but(glass, player)});
    expect(wound && wound->target.body == target.body, "a mask lets it through to the guard");
    expect_near(wound ? wound->distance : 0, 9 - 0.4, 0.02, "the range to the guard");
    std::array<Hit, 4> buffer;
    const auto all = world.cast_all(aim, buffer, {.ignore = game.hero.body});
    expect(all.size() == 2 && all[1].target.tag == guard, "a bolt goes through both, in order");
    expect(!world.cast_any(Line{muzzle, {muzzle.x, 1, -9}}, {.mask = solid}), "the guard is seen");
    expect(world.cast(Ray{muzzle, Vec3(0.0F)}).refused(), "a ray with no direction is refused");

    Projectiles grenades({.radius = 0.1F});
    const Shot lob{.origin = muzzle, .velocity = {0, 6, 8}, .shooter = game.hero.body};
    const double flight = (6 + std::sqrt(6 * 6 + 2.0 * earth * (muzzle.y - 0.1))) / earth;
    const Trajectory arc = grenades.predict(world, lob, dt).value();
    expect_near(arc.hit ? arc.hit->projectile.age : 0, flight, 0.01, "the predicted flight");
    expect_near(game.shoot(grenades, lob).point.z, 8 * flight, 0.05, "the grenade's range");
}

void knock_a_crate_about(Game& game) {
    World& world = game.world;
    const Vec3 start{game.hero.state.feet.x, 0.5F, 5};
    const BodyParams wood{.layers = {loose}, .type = BodyType::dynamic, .dynamics = {.mass = 20}};
    const BodyId box = add_block(world, start - 0.5F, start + 0.5F, wood);
    Projectiles cannon({.mass = 0.2F, .gravity_scale = 0});
    const Shot slug{.origin = start - Vec3(0, 0, 4), .velocity = {0, 0, 300}};
    expect(game.shoot(cannon, slug).target.body == box, "the slug hits the crate");
    game.hold(150);
    const double speed = 0.2 * 300 / 20.2;  // The two share the slug's momentum.
    const BodyInfo rest = world.body(box).value();
    expect_near(rest.pose.position.z - 5, speed * speed / (2 * 0.5 * earth), 0.1, "its slide");
    expect(rest.asleep, "the crate falls asleep");

    std::array<Target, 4> buffer;
    for (const Target& caught : world.overlap(Sphere{start, 3}, buffer, {.mask = loose}))
        world.apply_impulse(caught.body, {.impulse = {0, 20 * 5, 0}}).value();
    float peak = 0;
    float thud = 0;
    for (int tick = 0; tick < 90; ++tick) {
        game.tick();
        peak = std::max(peak, world.body(box).value().pose.position.y - 0.5F);
        for (const CollisionEvent& hit : world.collision_events({.body = box}))
            if (hit.phase == Phase::enter) thud = std::max(thud, -hit.relative_velocity.y);
    }
    expect_near(peak, 5 * 5 / (2 * earth), 0.08, "the height that a blast throws it to");
    expect_near(thud, 5, 0.4, "the speed that it comes down at");
}

void push_through_the_door(Game& game) {
    World& world = game.world;
    const BodyId door = add_block(world, {21.97F, 0.05F, -0.7F}, {22.03F, 2.05F, 0.7F},
                                  {.type = BodyType::dynamic, .dynamics = {.mass = 25}});
    const HingeLimits swing{.min = 0, .max = 1.6F};
    const Hinge post{
        .a = door, .pivot = {22, 1, -0.7F}, .params = {.limits = swing, .friction = 10}};
    const HingeId hinge = world.add_hinge(post).value();
    game.walk_to(25);
    // The leaf's tip clears a capsule on z = 0 at acos(0.4 / 1.4), which is 1.28.
    expect_near(world.hinge(hinge).value().angle, 1.4, 0.25, "the open door's angle");
    world.set_hinge(hinge, {.limits = swing, .motor = {.speed = -2, .max_torque = 200}}).value();
    game.hold(120);
    expect_near(world.hinge(hinge).value().angle, 0, 0.03, "the shut door's angle");
}

void crash_the_car(Game& game) {
    World& world = game.world;
    add_block(world, {30, 0, 20}, {40, 3, 21});
    const DynamicParams heavy{.mass = 1200, .continuous = Continuous::static_bodies};
    const BodyId chassis = add_block(world, {34.1F, 0.4F, -2}, {35.9F, 1, 2},
                                     {.type = BodyType::dynamic, .dynamics = heavy});
    Vehicle car(chassis, VehicleParams::car({.mass = 1200}));
    std::vector<Vec3> nose;
    for (int column = -9; column <= 9; ++column)
        for (int row = -3; row <= 3; ++row)
            nose.emplace_back(Vec3(column, row, 20) / 10.0F);
    const std::vector<Vec3> undamaged = nose;
    Dents dents({.full_damage_speed = 50, .max_move = 1});
    dents.add(world, {.positions = nose, .body = chassis}).value();
    const auto drive = [&](float throttle) {
        car.drive(world, {.dt = dt, .throttle = throttle}).value();
        game.tick();
        return !dents.update(world).value().changes.empty();
    };

    for (int tick = 0; tick < 120; ++tick)
        drive(0);
    float load = 0;
    for (const WheelState& wheel : car.state.wheels)
        load += wheel.contact ? wheel.contact->load : 0;
    expect_near(load, 1200 * earth, 400, "the load on the tyres");
    expect_near(car.wheel_pose(world, 0).value().position.y, car.params.wheels[0].radius, 0.02,
                "the height of an axle");

    float speed = 0;
    for (int tick = 0; tick < 900 && !drive(1); ++tick)
        speed = world.body(chassis).value().velocity.z;
    float depth = 0;
    for (const Vec3& vertex : nose)
        depth = std::max(depth, 2 - vertex.z);
    expect(speed > 5 && speed * speed < 2 * earth * 18, "it gains no more speed than grip allows");
    expect_near(depth, speed / 50, 0.04, "the dent's depth");
    dents.repair(world).value();
    expect(nose == undamaged, "a repair gives back the mesh");
}

}  // namespace shooter

int main() try {
    shooter::Game game;
    shooter::climb_the_stairs(game);
    shooter::crawl_through_the_duct(game);
    shooter::shoot_the_guard(game);
    shooter::knock_a_crate_about(game);
    shooter::push_through_the_door(game);
    shooter::crash_the_car(game);
    return shooter::failures == 0 ? 0 : 1;
} catch (const std::exception& error) {
    std::fprintf(stderr, "Failed: %s\n", error.what());
    return 1;
}

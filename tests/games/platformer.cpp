// A side-on platformer with no window. Its argument is the folder of its tuning, level and scene.
#include <surefoot/io/level.hpp>
#include <surefoot/io/scene_player.hpp>
#include <surefoot/io/tuning.hpp>
#include <surefoot/surefoot.hpp>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <exception>
#include <filesystem>
#include <string>
#include <vector>

using namespace surefoot;

// The game's names are in a namespace of their own, so that none that the library gains can clash.
namespace platformer {

constexpr float dt = 1.0F / 60;
constexpr float skin = 0.01F;  // The character's default gap to every surface.

enum Tag : std::uint8_t { coin = 1, pit };
enum Material : std::uint8_t { grass, ice, belt };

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

BodyId add_box(World& world, Vec3 half_extents, Vec3 at, BodyParams body) {
    body.shape = Shape::box(half_extents).value();
    body.pose.position = at;
    return world.add(body).value();
}

io::Tuning read_tuning(const std::filesystem::path& saved) {
    const io::Tuning tuning = io::load_tuning(saved / "tuning.json").value();
    const CharacterParams& body = tuning.character;
    expect(body.radius == 0.25F && body.height == 1 && body.inherit == Inherit::no_descent &&
               body.flat_base && body.recovery_speed == 8.0F && !body.max_drop &&
               body.layers == Layers{.group = layer(40), .mask = all_but(4)},
           "the tuning has its character");
    expect_near(body.max_slope, glm::radians(50.0), 1e-6, "the tuning's slope");
    expect(tuning.view.catch_up_time == 0.125F, "the tuning has its view");
    io::save_tuning("platformer-tuning.json", tuning).value();
    expect(io::load_tuning("platformer-tuning.json").value().character == body, "it saves again");
    const auto slip = io::parse_tuning("{\n\"character\": {\"radious\": 1}}");
    expect(!slip && slip.error().line == 2, "a misspelt key is refused, with its line");
    return tuning;
}

// Grass up to x = 10, ice to 20, a belt to 26, grass to 30, a gap, and grass from 34 to 40.
Shape read_course(const std::filesystem::path& saved) {
    const io::Level level =
        io::load_level(saved / "course.obj", {.scale = 0.01, .up = io::UpAxis::z}).value();
    expect(level.triangles.size() == 10, "the level has five quads");
    expect(level.material_names == std::vector<std::string>{"grass", "ice", "belt"},
           "the level names its materials");
    expect_near(level.bounds().max.x, 40, 0.001, "the level's far end");
    const std::vector<Surface> surfaces{{.material = grass},
                                        {.friction = 0.1F, .material = ice},
                                        {.material = belt, .conveyor = {2, 0, 0}}};
    return Shape::mesh({.vertices = level.vertices,
                        .triangles = level.triangles,
                        .surfaces = surfaces,
                        .surface_indices = level.materials})
        .value();
}

struct Pad {
    float stick = 0;
    bool jump = false;
    bool down = false;
};

// The tuning runs at 6 m/s, brakes at 40 m/s^2, and jumps 2 m against a gravity of 25 m/s^2.
struct Game {
    World world;
    Character hero;
    Locomotion legs;
    Vec3 checkpoint{0.0F};
    int coins = 0;
    int deaths = 0;

    Game(const io::Tuning& tuning, const Shape& course)
        : hero(tuning.character), legs(tuning.locomotion) {
        world.add({.shape = course}).value();
        add_box(world, {50, 1, 5}, {20, -4, 0}, {.trigger = true, .tag = pit});
        for (const Vec3 at : {Vec3(4, 2, 0), Vec3(15, 0.5F, 0), Vec3(15, 4, 0), Vec3(47, 3.5F, 0)})
            add_box(world, Vec3(0.2F), at, {.trigger = true, .tag = coin});
        world.add(hero).value();
        respawn();
    }

    [[nodiscard]] Vec3 feet() const { return hero.state.feet; }

    void respawn() {
        const PlaceReport spawn = hero.place(world, {.feet = checkpoint, .search_distance = 1});
        expect(spawn.status == PlaceStatus::placed, "there is room at the checkpoint");
        world.sync(hero).value();
        legs.state = {};
    }

    void tick(Pad pad = {}) {
        world.step(dt);
        Move move = legs.steer(hero, {.dt = dt, .direction = {pad.stick, 0, 0}, .jump = pad.jump});
        move.displacement.z += 0.01F;  // A side wind, which the plane must cancel.
        move.plane = Plane{.point = {0, 0, 0}, .normal = {0, 0, 1}};
        move.drop_through = pad.down;
        expect(!world.move(hero, move).error, "a move is made");
        expect_near(feet().z, 0, 0.001, "the distance from the plane");
        for (const TriggerEvent& event : world.trigger_events({.body = hero.body})) {
            if (event.phase != Phase::enter) continue;
            if (event.trigger.tag == coin) {
                world.remove(event.trigger.body).value();
                ++coins;
            } else {
                respawn();
                ++deaths;
            }
        }
    }

    /// Gives the greatest height that the feet reach.
    float hold(int ticks, Pad pad = {}) {
        float peak = feet().y;
        for (int i = 0; i < ticks; ++i) {
            tick(pad);
            peak = std::max(peak, feet().y);
        }
        return peak;
    }

    void run_to(float x) {
        for (int i = 0; i < 600 && feet().x < x; ++i)
            tick({.stick = 1});
        expect(feet().x >= x, "the way is clear");
    }
};

void jump_through_the_deck(Game& game) {
    add_box(game.world, {1.5F, 0.1F, 1}, {4.5F, 1.4F, 0}, {.surface = {.one_way = {0, 1, 0}}});
    expect_near(game.hold(60, {.jump = true}), 2 + skin, 0.03, "the height of a held jump");
    game.tick();
    game.tick({.jump = true});
    // It leaves at 10 m/s, rises for a tick, and then keeps half of what speed is left.
    const double kept = (10 - 25 * dt) / 2;
    expect_near(game.hold(60), 10 * dt + kept * kept / (2 * 25), 0.12, "the height of a tap");

    game.run_to(3.6F);
    game.hold(20);
    game.hold(60, {.jump = true});
    expect_near(game.feet().y, 1.5 + skin, 0.02, "the height on the deck");
    expect(game.hero.grounded() && game.coins == 1, "it stands on the deck with a coin");
    game.tick({.down = true});
    game.hold(40);
    expect_near(game.feet().y, skin, 0.02, "the height after dropping through");
}

void cross_the_ice_and_the_belt(Game& game) {
    game.run_to(11);
    const float let_go = game.feet().x;
    game.hold(90);
    expect(game.hero.state.ground.material == ice, "it stands on ice");
    // A fifth of the friction that full grip needs leaves a fifth of the braking.
    expect_near(game.feet().x - let_go, 6 * 6 / (2 * 40 / 5.0), 0.15, "the slide on ice");

    game.run_to(21);
    game.hold(30);
    const float stood = game.feet().x;
    game.hold(60);
    expect(game.hero.state.ground.material == belt, "it stands on the belt");
    expect_near(game.feet().x - stood, 2, 0.03, "a second's ride on the belt");
}

void leap_the_gap(Game& game) {
    game.checkpoint = {27, 0, 0};
    const auto jump_late = [&](int ticks) {
        for (int tick = 0; tick < 300 && game.hero.grounded(); ++tick)
            game.tick({.stick = 1});
        game.hold(ticks, {.stick = 1});
        for (int tick = 0; tick < 90 && !game.hero.grounded(); ++tick)
            game.tick({.stick = 1, .jump = true});
        game.hold(30);
    };
    jump_late(12);  // The coyote time is 6 ticks.
    expect(game.deaths == 1 && game.feet().x < 30, "a jump that is too late ends in the pit");
    jump_late(3);  // It then lasts 0.8 s, which is 4.8 m.
    expect(game.deaths == 1 && game.feet().x > 34, "a jump within the coyote time clears the gap");
}

void ride_the_lift(Game& game) {
    const Vec3 dock{41.5F, -0.25F, 0};
    const BodyId lift = add_box(game.world, {1.5F, 0.25F, 1}, dock, {.type = BodyType::kinematic});
    game.run_to(41);
    game.hold(30);
    const Vec3 boarded = game.feet();
    const Vec3 trip{6, 3, 0};
    for (int tick = 1; tick <= 180; ++tick) {
        game.world.move_to(lift, {.position = dock + trip * (static_cast<float>(tick) / 180)})
            .value();
        game.tick({.jump = tick > 30 && tick < 90});  // It keeps the lift's speed in the air.
    }
    expect(game.hero.state.ground.body == lift, "it lands on the lift again");
    expect_near(glm::distance(game.feet(), boarded + trip), 0, 0.1, "its drift on the lift");
    expect(game.coins == 3, "it has every coin but the high one");
}

void play_the_title_screen(const std::filesystem::path& saved) {
    auto player = io::ScenePlayer::create(io::load_scene(saved / "scene.json").value()).value();
    const io::Scene& scene = player.scene();
    expect(scene.hz == 50 && scene.bodies.size() == 9 && scene.hinges.size() == 1 &&
               scene.runs.size() == 2 && scene.character.step_height == 0.25F,
           "the scene is whole");
    const auto body = [&](std::size_t index) { return player.world().body(player.body(index)); };
    const auto play = [&](std::size_t run) {
        int gates = 0;
        player.start(run).value();
        while (!player.finished()) {
            player.advance().value();
            for (const io::SceneEvent& event : player.events())
                if (event.phase == Phase::enter && event.b == io::scene_character &&
                    scene.bodies[event.a].name == "gate")
                    ++gates;
        }
        return gates;
    };

    expect(play(0) == 1 && player.tick() == 100, "the first run passes the gate once");
    expect_near(player.character()->state.feet.x, 3 * 2, 0.05, "the length of the walk");
    expect_near(player.character()->state.feet.y, 0.5 + skin, 0.02, "the height on the ledge");
    const Pose mill = body(3).value().pose;
    expect_near(mill.position.y, 5 + 1.5, 0.01, "the mill's height");
    expect_near((mill.rotation * Vec3(1, 0, 0)).z, -1, 0.01, "the mill's quarter turn");
    expect_near(body(4).value().pose.position.y, 30 - 10 * 2 * 2 / 2.0, 0.25, "the ball's fall");
    expect_near(body(4).value().pose.position.z, 0, 0.001, "the ball's locked axis");
    expect_near(glm::distance(body(5).value().pose.position, Vec3(20, 6, 0)), 1, 0.02,
                "the sign's distance from its hinge");
    expect(!body(6), "the rock has been removed");

    play(1);
    expect_near(player.character()->state.feet.y, 3 + 2 * 0.5, 0.05, "the height of the flight");
    expect_near(player.character()->state.height, 1, 0.001, "the flier's own height");
}

}  // namespace platformer

int main(int count, char** arguments) try {
    const std::filesystem::path saved = count > 1 ? arguments[1] : "saved";
    platformer::Game game(platformer::read_tuning(saved), platformer::read_course(saved));
    platformer::jump_through_the_deck(game);
    platformer::cross_the_ice_and_the_belt(game);
    platformer::leap_the_gap(game);
    platformer::ride_the_lift(game);
    platformer::play_the_title_screen(saved);
    return platformer::failures == 0 ? 0 : 1;
} catch (const std::exception& error) {
    std::fprintf(stderr, "Failed: %s\n", error.what());
    return 1;
}

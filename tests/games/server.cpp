// A game server with no window. Its argument is the folder of its saved files.
#include <surefoot/surefoot.hpp>
#ifdef GAMES_HAVE_IO
#include <surefoot/io/recording.hpp>
#endif

#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <exception>
#include <filesystem>
#include <fstream>
#include <span>
#include <vector>

using namespace surefoot;

// The game's names are in a namespace of their own, so that none that the library gains can clash.
namespace server {

constexpr float dt = 1.0F / 60;
constexpr float skin = 0.01F;  // The character's default gap to every surface.

int failures = 0;

void expect(bool holds, const char* what) {
    if (holds) return;
    std::fprintf(stderr, "Failed: %s\n", what);
    ++failures;
}

void expect_near(Vec3 found, Vec3 wanted, float tolerance, const char* what) {
    if (glm::distance(found, wanted) <= tolerance) return;
    std::fprintf(stderr, "Failed: %s is (%g, %g, %g), not (%g, %g, %g) within %g\n", what, found.x,
                 found.y, found.z, wanted.x, wanted.y, wanted.z, tolerance);
    ++failures;
}

// A field at y = 0, and a ferry whose deck is at y = 1 and sails along +x at 1 m/s.
BodyId build_map(World& world) {
    const std::vector<float> heights(std::size_t{17} * 17, 0.0F);
    const HeightfieldParams field{.columns = 17, .rows = 17, .heights = heights, .spacing = {4, 4}};
    world.add({.shape = Shape::heightfield(field).value(), .pose = {{-10, 0, -10}}}).value();
    const BodyParams ferry{.shape = Shape::box({4, 0.25F, 4}).value(),
                           .pose = {{0, 0.75F, -20}},
                           .type = BodyType::kinematic,
                           .velocity = {1, 0, 0}};
    return world.add(ferry).value();
}

// Bots walk along +x at 3 m/s, each in its own lane, but for the last, which meets the first.
struct Match {
    static constexpr std::size_t lanes = 40;
    World world;
    std::vector<Character> bots;
    BodyId ball = BodyId::none;

    Match() {
        build_map(world);
        for (std::size_t lane = 0; lane < lanes; ++lane)
            bots.emplace_back(CharacterParams{}, Vec3(0, skin, lane));
        bots.emplace_back(CharacterParams{}, Vec3(4, skin, 0));
        for (Character& bot : bots)
            world.add(bot).value();
        const Shape round = Shape::sphere(0.5F).value();
        ball =
            world.add({.shape = round, .pose = {{20, 25, 5}}, .type = BodyType::dynamic}).value();
    }

    void tick(const ParallelFor& jobs = {}) {
        world.step(dt);
        std::vector<Move> moves(bots.size(), Move{.dt = dt, .walk = Vec3(3, 0, 0)});
        moves.back().walk = Vec3(-3, 0, 0);
        std::vector<MoveReport> reports(bots.size());
        world.move({.characters = bots, .moves = moves, .reports = reports}, jobs).value();
        for (const MoveReport& report : reports)
            expect(!report.error, "a bot's move is made");
    }

    [[nodiscard]] std::vector<std::uint64_t> hashes() const {
        std::vector<std::uint64_t> all{world.hash()};
        for (const Character& bot : bots)
            all.push_back(hash_of(bot.state));
        return all;
    }
};

void run_on_the_clock(Match& match) {
    Clock clock({.step_time = dt, .max_steps = 4});
    int ticks = 0;
    for (int frame = 0; frame < 67; ++frame) {  // 33 pairs of 0.06 s, and 0.025 s: 120.3 ticks.
        const ClockReport due = clock.advance(frame % 2 == 0 ? 0.025 : 0.035).value();
        for (int step = 0; step < due.steps; ++step, ++ticks)
            match.tick();
    }
    expect(ticks == 120, "uneven frames make even ticks");
    const ClockReport stall = clock.advance(1).value();
    expect(stall.steps == 4 && stall.dropped > 0.9, "the time of a stall is dropped");

    for (std::size_t lane = 1; lane < Match::lanes; ++lane)
        expect_near(match.bots[lane].state.feet, Vec3(3 * 2, skin, lane), 0.02F, "a bot");
    expect_near(match.bots.front().state.feet, {2 - 0.3F, skin, 0}, 0.05F, "a blocked bot");
    expect_near(match.bots.back().state.feet, {2 + 0.3F, skin, 0}, 0.05F, "the bot in its way");
    expect_near(match.world.interpolated_pose(match.bots[1].body, 0.5F).value().position,
                match.bots[1].state.feet - Vec3(3 * dt / 2, 0, 0), 0.005F,
                "a bot between two ticks");
}

void roll_the_match_back(Match& match) {
    const Snapshot saved = match.world.save();
    const std::vector<Character> saved_bots = match.bots;
    const auto before = match.hashes();
    for (int tick = 0; tick < 30; ++tick)
        match.tick();
    const auto after = match.hashes();
    expect(after[0] != before[0], "the world's hash follows its bodies");

    match.world.remove(match.ball).value();
    match.world.restore(saved).value();
    for (std::size_t i = 0; i < saved_bots.size(); ++i)
        match.bots[i].state = saved_bots[i].state;
    expect(match.hashes() == before && match.world.body(match.ball), "a restore undoes it all");
    const ParallelFor backward = [](std::size_t count, const Task& task) {
        while (count > 0)
            task(--count);
    };
    for (int tick = 0; tick < 30; ++tick)
        match.tick(backward);
    expect(match.hashes() == after, "a replay gives the same bits, in any order of jobs");
}

void allow_for_lag_and_shift(Match& match) {
    const Character& victim = match.bots[9];
    const Ray shot{.origin = victim.state.feet + Vec3(0, 5, 0), .direction = {0, -1, 0}};
    Moment seen;
    match.world.save(seen);
    for (int tick = 0; tick < 20; ++tick)
        match.tick();
    const std::uint64_t now = match.world.hash();
    expect(match.world.cast(shot).value().target.body != victim.body, "a late shot misses");
    match.world.rewind(seen).value();
    expect(match.world.cast(shot).value().target.body == victim.body, "it hits in the past");
    expect(!match.world.remove(match.ball), "the past cannot be changed");
    match.world.resume();
    expect(match.world.hash() == now, "a rewind leaves no trace");

    const Vec3 origin{1000, 0, -500};
    const Vec3 feet = victim.state.feet;
    match.world.shift_origin(origin, match.bots).value();
    for (int tick = 0; tick < 60; ++tick)
        match.tick();
    expect_near(Vec3(match.world.origin()), origin, 0, "the origin");
    expect_near(victim.state.feet + origin, feet + Vec3(3, 0, 0), 0.02F, "a bot after the shift");
}

// One machine's view of one player on the ferry.
struct Peer {
    World world;
    BodyId ferry = BodyId::none;
    Character hero;
    Locomotion legs{{.speed = 2, .acceleration = 40}};

    /// Each spare body gives the map other ids.
    explicit Peer(int spare_bodies = 0) {
        for (int i = 0; i < spare_bodies; ++i)
            world.add({.shape = Shape::sphere(1).value(), .pose = {{0, -50, 0}}}).value();
        ferry = build_map(world);
        hero.place(world, {.feet = {0, 1 + skin, -20}});
        world.add(hero).value();
    }
};

void predict_and_reconcile() {
    Peer host;
    Peer client(3);
    const Controls pad{.dt = dt, .direction = {0, 0, 1}};
    const std::size_t confirmed_tick = 30;
    std::vector<Moment> history(60);
    std::vector<std::byte> packet;
    for (std::size_t tick = 0; tick < history.size(); ++tick) {
        client.world.step(dt);
        client.world.save(history[tick]);
        client.world.move(client.hero, client.legs.steer(client.hero, pad));

        host.world.step(dt);
        Move move = host.legs.steer(host.hero, pad);
        if (tick == 20) move.displacement.x += 0.5F;  // A shove that the client did not foresee.
        host.world.move(host.hero, move);
        if (tick != confirmed_tick) continue;
        encode(host.hero.state, packet).value();
        encode(host.legs.state, packet).value();
    }
    expect(hash_of(client.hero.state) != hash_of(host.hero.state), "the hashes show a desync");

    CharacterState confirmed;
    expect(!decode(std::span(packet).first(20), confirmed), "a cut packet is refused");
    const std::size_t taken = decode(packet, confirmed).value();
    decode(std::span(packet).subspan(taken), client.legs.state).value();
    client.world.rewind(history[confirmed_tick]).value();
    const auto own_id = [&](BodyId id) { return id == host.ferry ? client.ferry : BodyId::none; };
    adopt(confirmed, client.world, {.body = own_id}).value();
    client.hero.state = confirmed;
    for (const Moment& past : std::span(history).subspan(confirmed_tick + 1)) {
        client.world.rewind(past).value();
        client.hero.move(client.world, client.legs.steer(client.hero, pad));
    }
    client.world.resume();
    client.world.sync(client.hero).value();
    expect(hash_of(client.hero.state) == hash_of(host.hero.state) &&
               hash_of(client.legs.state) == hash_of(host.legs.state),
           "the replay ends on the host's bits");
    // Getting up to speed costs v^2 / 2a, which is 5 cm.
    expect_near(client.hero.state.feet, {1 + 0.5F, 1 + skin, -20 + 2 - 0.05F}, 0.04F, "the player");
}

template <class State>
State read_state(const std::filesystem::path& file) {
    std::vector<std::byte> bytes;
    std::ifstream in(file, std::ios::binary);
    for (char byte = 0; in.get(byte);)
        bytes.push_back(static_cast<std::byte>(byte));
    State state;
    expect(decode(bytes, state).value() == bytes.size(), "a saved state is read to its end");
    return state;
}

void load_a_saved_game(const std::filesystem::path& saved) {
    // Saved after a second on the ferry, crouched to 1 m and walking along +z at 2 m/s.
    auto state = read_state<CharacterState>(saved / "character.bin");
    expect_near(state.feet, {1, 1 + skin, -18}, 0.01F, "the saved feet");
    expect_near(state.velocity, {0, 0, 2}, 0.001F, "the saved velocity");
    expect_near(state.ground.velocity, {1, 0, 0}, 0.001F, "the saved ground's velocity");
    expect(state.height == 1 && state.up == Vec3(0, 1, 0) &&
               state.ground.footing == Footing::stable && state.ground.material == 7 &&
               state.ground.friction == 0.75F,
           "the saved character crouches on the deck");
    const auto legs = read_state<LocomotionState>(saved / "locomotion.bin");
    expect(legs.coyote_time == 0.0625F && legs.jump_buffer == 0.125F &&
               legs.knock_back_time == 0.25F && legs.air_jumps_made == 2 && legs.jump_was_down &&
               !legs.jumping,
           "the saved locomotion is whole");

    Peer game(1);
    game.world.teleport(game.ferry, {.position = {1, 0.75F, -20}}).value();
    adopt(state, game.world, {.body = [&](BodyId) { return game.ferry; }}).value();
    game.hero.state = state;
    game.world.sync(game.hero).value();
    for (int tick = 0; tick < 30; ++tick) {
        game.world.step(dt);
        game.world.move(game.hero, {.dt = dt});
    }
    expect_near(game.hero.state.feet, {1.5F, 1 + skin, -17}, 0.02F, "the loaded player");
}

#ifdef GAMES_HAVE_IO
void play_a_recording(const std::filesystem::path& saved) {
    expect(io::is_recording(saved / "recording.json"), "the recording is known for one");
    const io::Recording tape = io::load_recording(saved / "recording.json").value();
    expect(tape.inputs.size() == 180 && tape.changes.size() == 1, "the recording is whole");
    const io::PlayerInput buttons{.sprint = true, .crouch = true, .use = true};
    expect(tape.inputs.at(116) == buttons, "the recording has its buttons");
    const io::Level level =
        io::load_level(tape.venue.file, {.scale = tape.venue.scale, .up = tape.venue.up}).value();
    World world;
    const MeshParams mesh{.vertices = level.vertices, .triangles = level.triangles};
    world.add({.shape = Shape::mesh(mesh).value()}).value();
    Character hero(tape.tuning.character);
    Locomotion legs(tape.tuning.locomotion);
    const Vec3 start = io::find_start(level, hero.params).value().value();
    hero.place(world, {.feet = start});

    int landings = 0;
    for (std::size_t tick = 0; tick < tape.inputs.size(); ++tick) {
        for (const io::TuningChange& change : tape.changes)
            if (change.tick == tick) legs.params = change.tuning.locomotion;
        const io::PlayerInput& input = tape.inputs[tick];
        const Vec3 right = glm::normalize(glm::cross(input.look, hero.state.up));
        const Vec3 stick = right * input.stick.x + glm::cross(hero.state.up, right) * input.stick.y;
        world.step(dt);
        const Controls pad{.dt = dt, .direction = stick, .jump = input.jump};
        if (world.move(hero, legs.steer(hero, pad)).landed) ++landings;
    }
    // A second along -x at 2 m/s, a jump on the spot, and a second at the new speed of 4 m/s. The
    // first stop makes up for the first start, and the second start costs v^2 / 2a, which is 0.2 m.
    expect_near(hero.state.feet - start, {-(2 + 4 - 0.2F), 0, 0}, 0.08F, "the recorded walk");
    expect(landings == 1, "the recorded jump lands");
    const io::Ending ending = tape.ending.value_or(io::Ending{});
    expect(ending.library == "1.0.0" && ending.hash == 0xacd13475d0d1d393,
           "its ending is as saved");
}
#endif

}  // namespace server

int main(int count, char** arguments) try {
    const std::filesystem::path saved = count > 1 ? arguments[1] : "saved";
    server::Match match;
    server::run_on_the_clock(match);
    server::roll_the_match_back(match);
    server::allow_for_lag_and_shift(match);
    server::predict_and_reconcile();
    server::load_a_saved_game(saved);
#ifdef GAMES_HAVE_IO
    server::play_a_recording(saved);
#endif
    return server::failures == 0 ? 0 : 1;
} catch (const std::exception& error) {
    std::fprintf(stderr, "Failed: %s\n", error.what());
    return 1;
}

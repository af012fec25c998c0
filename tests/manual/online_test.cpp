// Runs the code of docs/online.md.
#include "support/yard.hpp"

#include <surefoot/online.hpp>
#include <surefoot/simulated_link.hpp>
#include <surefoot/world_bytes.hpp>

#include <map>

using namespace surefoot;
using namespace surefoot::test;

namespace {

constexpr float dt = 1.0F / 60;
constexpr std::uint32_t fire = 1;

struct Message {
    int peer = 0;
    bool connected = false;
    bool disconnected = false;
    std::vector<std::byte> bytes{};
};

// One end of the game's own transport.
struct Socket {
    std::vector<Message> poll() {
        in.advance(dt).value();
        for (auto packet = in.receive(); !packet.empty(); packet = in.receive())
            waiting.push_back({.bytes = {packet.begin(), packet.end()}});
        return std::exchange(waiting, {});
    }
    void send(std::span<const std::byte> packet) { out.send(packet).value(); }
    void send(int /*peer*/, std::span<const std::byte> packet) { send(packet); }

    SimulatedLink& in;
    SimulatedLink& out;
    std::vector<Message> waiting{};
};

void log(const std::string& message) {
    FAIL(message);
}

// It runs beside the bot, jumps once and shoots once.
void run_client(World& world, BodyId door, Socket socket,
                const std::function<void()>& server_frame) {
    Controls pad{.direction = {1, 0, 0}};
    const auto read_pad = [&] { return pad; };
    std::vector<Vec3> drawn;
    const auto draw = [&](Vec3 feet) { drawn.push_back(feet); };
    int thuds = 0;
    const auto play_thud = [&] { ++thuds; };
#include "online_client.inc"
    for (int i = 0; i < 300; ++i) {
        drawn.clear();
        play(dt);
        server_frame();
        pad.jump = i == 100;
        pad.custom_buttons = i == 200 ? fire : 0;
        if (drawn.size() == 2) pad.aim = drawn[1] - drawn[0] - Vec3(0, 0.5F, 0);
    }
    CHECK(thuds == 1);
    CHECK(drawn.at(0).x > 20);
    CHECK(world.body(door)->pose.position.y > 13);
}

}  // namespace

TEST_CASE("The manual's client joins late, plays on its server, and shoots what it sees") {
#include "online_link.inc"
    const Vec3 spawn(0, 0.01F, 0);
    Yard yard;
    yard.add({.shape = box({99, 1, 99}), .pose = {{0, -1, 0}}});
    const BodyId door =
        yard.kinematic({.shape = box({1, 1, 1}), .pose = {{0, 9, 0}}, .velocity = {0, 1, 0}});

    std::vector<PlayerId> hurt;
    const auto damage = [&](PlayerId player, std::uint64_t /*tag*/) { hurt.push_back(player); };
    World& world = yard.world;
    Socket socket{up, down};
#include "online_server.inc"
    const PlayerId bot = server.add(Character({}, {0, 0.01F, 9}), Locomotion()).value();
    server.set_controls(bot, {.direction = {1, 0, 0}}).value();
    for (int i = 0; i < 30; ++i)
        serve(dt);

    World client_world;
#include "online_welcome.inc"
    REQUIRE(client_world.bodies().size() == 2);
    socket.waiting.push_back({.connected = true});

    run_client(client_world, door, {down, up}, [&] {
        serve(dt);
#include "online_shots.inc"
    });
    CHECK(hurt == std::vector{bot});
    for (int i = 0; i < 10; ++i)
        serve(dt);
    socket.waiting.push_back({.disconnected = true});
    serve(dt);
    CHECK(server.players().size() == 1);
}

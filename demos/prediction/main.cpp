// Online play over a laggy link. The player boards a lift and jumps about on it, and twice the
// server shoves them, which the client cannot foresee.
#include <surefoot/network.hpp>
#include <surefoot/online.hpp>
#include <surefoot/simulated_link.hpp>

#include <cstdio>
#include <cstdlib>

namespace {

using namespace surefoot;

constexpr float dt = 1.0F / 60;

// Both sides know where the lift is on any tick. It waits, goes up on a slant, and stops.
Pose lift_pose(std::uint32_t tick) {
    const float time = glm::clamp(static_cast<float>(tick) * dt - 3, 0.0F, 6.0F);
    return {Vec3(5, 0, 0) + Vec3(0, 2, 0.5F) * time};
}

NamedBody build_level(World& world) {
    world.add({.shape = Shape::box({30, 1, 30}).value(), .pose = {{0, -1, 0}}}).value();
    const BodyParams lift{.shape = Shape::box({3, 0.2F, 3}).value(),
                          .pose = lift_pose(0),
                          .type = BodyType::kinematic};
    return {.body = world.add(lift).value(), .name = "lift", .scripted = true};
}

Controls player(std::uint32_t tick) {
    if (tick < 60 || tick > 600) return {};
    const float sideways = tick / 20 % 2 == 0 ? 0.4F : -0.4F;
    return {.direction = tick < 120 ? Vec3(1, 0, 0) : Vec3(0, 0, sideways),
            .jump = tick > 200 && tick % 120 < 15};
}

}  // namespace

int main() {
    World server_world;
    NetServer server(server_world);
    const NamedBody server_lift = build_level(server_world);
    server.name(server_lift).value();
    const PlayerId id = server.add(Character(), Locomotion()).value();

    World world;
    NetClient client(world, Character(), Locomotion());
    const NamedBody lift = build_level(world);
    client.name(lift).value();

    SimulatedLink up({.delay = 0.075F, .jitter = 0.03F, .loss = 0.05F}, 1);
    SimulatedLink down(up.params, 2);
    std::puts("Packets take 45 to 105 ms each way, and 5% are lost.");

    for (std::uint32_t corrections = 0; server.next_tick() <= 720;) {
        up.advance(dt).value();
        down.advance(dt).value();

        for (auto packet = down.receive(); !packet.empty(); packet = down.receive())
            client.receive(packet).value();
        for (int steps = client.advance(dt).value().steps; steps > 0; --steps) {
            world.move_to(lift.body, lift_pose(client.next_tick())).value();
            client.step(player(client.next_tick()));
            up.send(client.packet()).value();
        }
        if (const ClientStats stats = client.stats(); stats.corrections > corrections) {
            std::printf("On tick %u a correction moved the player %.2f m.\n", client.next_tick(),
                        static_cast<double>(stats.last_correction));
            corrections = stats.corrections;
        }

        for (auto packet = up.receive(); !packet.empty(); packet = up.receive())
            server.receive(id, packet).value();
        if (server.next_tick() == 280) server.knock_back(id, {3, 0, 0}).value();
        if (server.next_tick() == 440) server.knock_back(id, {-3, 2, 0}).value();
        server_world.move_to(server_lift.body, lift_pose(server.next_tick())).value();
        server.step();
        down.send(server.packet(id)).value();
    }

    const CharacterState& state = client.character().state;
    const bool agree = hash_of(state) == hash_of(server.character(id)->state);
    const PlayerStats sent = server.stats(id).value();
    std::printf("%u predictions were confirmed, and %u corrected, by updates of %.0f bytes.\n",
                client.stats().confirmations, client.stats().corrections,
                sent.own_bytes / sent.updates);
    std::printf("The player ends %s the lift, %.2f m up, and the two sides %s.\n",
                state.ground.body == lift.body ? "on" : "off", static_cast<double>(state.feet.y),
                agree ? "agree to the bit" : "differ");
    return agree ? EXIT_SUCCESS : EXIT_FAILURE;
}

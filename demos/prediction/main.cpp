// Prediction and reconciliation over a laggy link. The player boards a lift and jumps about on it,
// and twice the server shoves them.
#include "client.hpp"
#include "link.hpp"
#include "server.hpp"

#include <cinttypes>
#include <cstdio>

namespace {

using namespace demo;

constexpr int ticks = 600;

// The client runs this far ahead, so that its input reaches the server in time.
constexpr int lead = Link<Input>::most_delay + 2;

Controls player(int tick) {
    const float sideways = tick / 20 % 2 == 0 ? 0.4F : -0.4F;
    return {.dt = dt,
            .direction = tick < 60 ? Vec3(1, 0, 0) : Vec3(0, 0, sideways),
            .jump = tick > 100 && tick % 120 < 15};
}

Vec3 shove(int tick) {
    return tick == 200 ? Vec3(3, 0, 0) : tick == 440 ? Vec3(-3, 2, 0) : Vec3(0.0F);
}

}  // namespace

int main() {
    Server server;
    Client client;
    client.own_ids = {{server.game.floor, client.game.floor}, {server.game.lift, client.game.lift}};
    Link<Input> up(1);
    Link<Update> down(2);
    std::printf("Packets take %d to %d ticks each way, and %u%% are lost.\n", up.least_delay,
                up.most_delay, up.percent_lost);
    std::printf("The lift is body %" PRIx64 " on the server, and %" PRIx64 " on the client.\n",
                static_cast<std::uint64_t>(server.game.lift),
                static_cast<std::uint64_t>(client.game.lift));

    for (int now = 0; now < ticks + lead; ++now) {
        if (now < ticks) up.send(now, client.predict(now, player(now)));
        while (const std::optional<Input> input = up.receive(now))
            server.receive(*input);
        if (now >= lead) down.send(now, server.run(now - lead, shove(now - lead)));
        while (const std::optional<Update> update = down.receive(now))
            if (const std::optional<float> moved = client.reconcile(*update))
                std::printf(
                    "Tick %d was mispredicted: replaying %d ticks moved the player %.2f m.\n",
                    update->tick, now - update->tick, static_cast<double>(*moved));
    }

    const CharacterState& state = client.game.hero.state;
    const bool agree = hash_of(state) == hash_of(server.game.hero.state) &&
                       client.game.world.hash() == server.game.world.hash();
    std::printf("%d predictions were confirmed, and %d corrected.\n", client.confirmed,
                client.corrected);
    std::printf("The player ends %s the lift, %.2f m up, and the two worlds %s.\n",
                state.ground.body == client.game.lift ? "on" : "off",
                static_cast<double>(state.feet.y), agree ? "agree to the bit" : "differ");
    return agree ? 0 : 1;
}

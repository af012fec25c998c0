// The packets of online play, to the server or to a client. A match is played, and the input says
// how to change each packet on its way. The checksum is then made to fit, as a forger's would.
#include "fuzz/fuzz.hpp"
#include "network/packets/bits.hpp"

#include <surefoot/network.hpp>

namespace surefoot::test {
namespace {

#ifdef SUREFOOT_FUZZ_INPUTS
constexpr bool at_server = true;
#else
constexpr bool at_server = false;
#endif

// A byte for the length of the change, one for where it starts, and the bits to flip from there.
// An odd length also ends the packet with the change.
std::vector<std::byte> forged(std::span<const std::byte> packet, std::string_view& changes) {
    std::vector<std::byte> bytes(packet.begin(), packet.end() - network::checksum_size);
    const auto length = static_cast<unsigned char>(changes[0]);
    const std::size_t start = static_cast<unsigned char>(changes[1]) % (bytes.size() + 1);
    const std::string_view flips = changes.substr(2, length / 2);
    changes.remove_prefix(2 + flips.size());
    if (length % 2 == 1 || start + flips.size() > bytes.size()) bytes.resize(start + flips.size());
    for (std::size_t i = 0; i < flips.size(); ++i)
        bytes[start + i] ^= static_cast<std::byte>(flips[i]);
    network::seal(bytes);
    return bytes;
}

NamedBody build(World& world) {
    static const Shape box = Shape::box({2, 0.5F, 2}).value();
    world.add({.shape = box, .pose = {{0, -1.5F, 0}}}).value();
    return {world
                .add({.shape = box,
                      .pose = {{0, -0.5F, 0}},
                      .type = BodyType::dynamic,
                      .spin = {0, 3, 0}})
                .value(),
            "raft"};
}

}  // namespace

void fuzz(std::string_view bytes) {
    constexpr NetParams params{.step_time = 0.05F, .send_interval = 2};
    const Locomotion legs({.facing = FacingParams(), .dash = DashParams{.uses_root_motion = true}});
    World served;
    NetServer server(served, params);
    server.name(build(served)).value();
    const PlayerId player = server.add(Character(), legs).value();
    const PlayerId bot = server.add(Character({}, {1, 0, 0}), legs).value();
    server.set_controls(bot, {.direction = {0, 0, 0.2F}}).value();
    World world;
    NetClient client(world, Character(), legs, params);
    client.name(build(world)).value();

    const auto deliver = [&](std::span<const std::byte> packet, bool to_server) {
        const auto take = [&](std::span<const std::byte> taken) {
            return accepted(to_server ? server.receive(player, taken) : client.receive(taken));
        };
        if (packet.empty()) return;
        if (to_server == at_server && bytes.size() >= 2) {
            const float silence = server.stats(player)->silence;
            const ClientStats before = client.stats();
            if (!take(forged(packet, bytes)))
                require(server.stats(player)->silence == silence &&
                            client.stats().silence == before.silence &&
                            client.stats().lead == before.lead,
                        "a packet that is refused is not heard");
        }
        take(packet);
    };
    for (int tick = 0, after = 0; tick < 60 && after < 6;
         ++tick, after += bytes.size() < 2 ? 1 : 0) {
        for (int steps = client.advance(params.step_time).value().steps; steps > 0; --steps) {
            client.step({.direction = {0.3F, 0, 0}, .aim = {1, 0, tick}, .custom_buttons = 1});
            deliver(client.packet(), true);
        }
        require(!server.step().refused() && !server.last_tick(player)->report.refused(),
                "the server plays on");
        require(!server.cast(player, Ray{{0, 1, 0}, {1, 0, 0}}).refused(), "a shot can be judged");
        deliver(server.packet(player), false);
        const Vec3 view = client.view_feet(0.5F);
        require(std::isfinite(view.x + view.y + view.z), "the view is finite");
    }
}

}  // namespace surefoot::test

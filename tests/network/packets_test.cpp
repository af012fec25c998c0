// Bytes from the network are hostile.
#include "network/arena.hpp"
#include "network/packets/bits.hpp"
#include "support/catch.hpp"

#include <surefoot/network.hpp>

using namespace surefoot;
using namespace surefoot::test;

namespace {

using Bytes = std::vector<std::byte>;

Result<> deliver(Match& match, Seat& seat, std::span<const std::byte> packet, bool to_server) {
    return to_server ? match.server.receive(seat.player, packet) : seat.client.receive(packet);
}

Bytes mutated(std::span<const std::byte> packet, Random& random) {
    Bytes bytes(packet.begin(), packet.end());
    const std::size_t at = random.below(bytes.size());
    switch (random.below(4)) {
    case 0:
        bytes.resize(at);
        break;
    case 1:
        bytes.insert(bytes.begin() + static_cast<std::ptrdiff_t>(at),
                     static_cast<std::byte>(random.below(256)));
        break;
    case 2:
        bytes[at] ^= static_cast<std::byte>(1 + random.below(255));
        break;
    default:
        bytes[at] ^= static_cast<std::byte>(1U << random.below(8));
    }
    return bytes;
}

// With a checksum that fits, so that it reaches the decoder.
Bytes forged(std::span<const std::byte> packet, Random& random) {
    Bytes bytes = mutated(packet.first(packet.size() - network::checksum_size), random);
    network::seal(bytes);
    return bytes;
}

std::uint64_t outcome_of(Match& match) {
    std::uint64_t sum = match.world.hash();
    for (const Seat& seat : match.seats)
        sum += seat.world.hash() + hash_of(seat.client.character().state) + seat.bytes_sent;
    return sum;
}

}  // namespace

TEST_CASE(
    "Packets that are cut short, altered, huge or misdirected are refused, and change nothing") {
    Arena quiet({.players = 2});
    Arena besieged({.players = 2});
    Match& match = besieged.match;
    Random random(1);
    const Bytes huge(10'000'000);
    match.intercept = [&](Seat& seat, std::span<const std::byte> packet, bool to_server) {
        for (int i = 0; i < 50; ++i)
            REQUIRE(deliver(match, seat, mutated(packet, random), to_server).error().code ==
                    ErrorCode::bad_bytes);
        REQUIRE(deliver(match, seat, huge, to_server).error().value == 1e7);
        REQUIRE(deliver(match, seat, packet, !to_server).error().field == "the packet's kind");
        deliver(match, seat, packet, to_server).value();
    };
    quiet.match.run(4);
    match.run(4);
    CHECK(outcome_of(match) == outcome_of(quiet.match));
}

TEST_CASE("Forged packets are refused with a reason, or leave both sides running") {
    const bool at_server = GENERATE(true, false);
    int accepted = 0;
    int refused = 0;
    for (std::uint32_t seed = 1; seed <= 10; ++seed) {
        Arena arena({.players = 2, .seed = seed});
        Match& match = arena.match;
        match.run(1);
        Seat& seat = match.seats[0];
        Random random(seed);
        const auto forge = [&](std::span<const std::byte> packet, bool to_server) {
            for (int i = 0; i < 20 && to_server == at_server && !packet.empty(); ++i) {
                const Result<> taken = deliver(match, seat, forged(packet, random), to_server);
                ++(taken ? accepted : refused);
                if (!taken) REQUIRE(!taken.error().rule.empty());
            }
            if (!packet.empty()) static_cast<void>(deliver(match, seat, packet, to_server));
        };
        for (int tick = 0; tick < 60; ++tick) {
            for (int steps = seat.client.advance(1.0 / 60).value().steps; steps > 0; --steps) {
                seat.client.step({.direction = random.direction(), .aim = random.direction()});
                forge(seat.client.packet(), true);
            }
            REQUIRE(!match.server.step().refused());
            REQUIRE(!match.server.last_tick(seat.player)->report.refused());
            forge(match.server.packet(seat.player), false);
            REQUIRE(std::isfinite(glm::length(seat.client.view_feet(0.5F))));
            REQUIRE(!match.server.cast(seat.player, Ray{{0, 1, 0}, {0, 0, 1}}).refused());
        }
    }
    CHECK(accepted > 100);
    CHECK(refused > 100);
}

TEST_CASE("A client says why it cannot use a server's packets") {
    World served;
    NetServer server(served, {.send_interval = 1});
    const PlayerId first = server.add(Character(), Locomotion()).value();
    const PlayerId second = server.add(Character({}, {5, 0, 0}), Locomotion()).value();
    server.step();
    const std::span<const std::byte> packet = server.packet(first);
    CHECK(server.packet(first).empty());

    World world;
    CHECK(NetClient(world, Character(), Locomotion()).receive(packet).error().message() ==
          "the server's NetParams::send_interval is 1: must be the same as this client's");
    NetClient client(world, Character(), Locomotion(), {.send_interval = 1});
    Bytes newer(packet.begin(), packet.end() - network::checksum_size);
    newer[0] ^= std::byte{3};
    network::seal(newer);
    CHECK(client.receive(newer).error().code == ErrorCode::newer_version);
    CHECK(client.player() == PlayerId::none);
    client.receive(packet).value();
    CHECK(client.receive(server.packet(second)).error().field == "the packet's player");
}

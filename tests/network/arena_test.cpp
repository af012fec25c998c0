// Whole matches over a bad link.
#include "network/arena.hpp"
#include "support/allocations.hpp"
#include "support/catch.hpp"

#include <surefoot/network.hpp>

#include <algorithm>
#include <cstring>

using namespace surefoot;
using namespace surefoot::test;

namespace {

void check_agreement(Match& match) {
    for (Seat& seat : match.seats) {
        CHECK(hash_of(seat.client.character().state) == hash_of(match.truth(seat.index).state));
        CHECK(seat.client.legs().state.modes.facing ==
              match.server.legs(seat.player)->state.modes.facing);
        CHECK(seat.client.others().size() == match.seats.size() - 1);
        for (const RemotePlayer& other : seat.client.others())
            CHECK(glm::distance(other.feet, match.server.character(other.player)->state.feet) <
                  0.003F);
        for (std::size_t i = 0; i < match.named.size(); ++i)
            CHECK(glm::distance(seat.world.body(seat.named[i].body)->pose.position,
                                match.world.body(match.named[i].body)->pose.position) < 0.003F);
    }
}

// `growth` is what the seventeen worlds may add to their lists, in bytes, from the second
// third of the match to the last.
void play_lossy_match(float seconds, std::size_t growth) {
    Arena arena({});
    arena.match.run(seconds / 3);

    // What the histories hold swings by a megabyte with the number of crates that are awake.
    const auto mean_held_over_a_third = [&] {
        constexpr int samples = 20;
        std::size_t sum = 0;
        for (int i = 0; i < samples; ++i) {
            arena.match.run(seconds / 3 / samples);
            sum += bytes_held();
        }
        return sum / samples;
    };
    const std::size_t early = mean_held_over_a_third();
    CHECK(mean_held_over_a_third() <= early + growth);

    const ArenaFigures figures = arena.figures();
    CHECK(figures.input_bytes <= 12);
    CHECK(figures.own_bytes <= 32);
    CHECK(figures.other_bytes <= 12);
    CHECK(figures.guessed < 0.01);
    CHECK(figures.corrections > 0);
    CHECK(arena.rides > 0);
    CHECK(arena.pushes > 0);

    // The network adds no more than a tick of walking to the motion that there is without it.
    const float walk = 1.001F * LocomotionParams().speed / 60;
    CHECK(arena.view_jump <= walk);
    CHECK(arena.view_stride <= arena.true_stride + walk);
    CHECK(arena.other_stride <= arena.true_stride + walk);

    arena.settle();
    check_agreement(arena.match);
}

}  // namespace

TEST_CASE(
    "Sixteen players on a lossy link end in agreement, with small packets and a steady view") {
    play_lossy_match(15, 2'000'000);
}

TEST_CASE("Sixteen players do so for ten minutes, and memory stays flat", "[.soak]") {
    play_lossy_match(600, 1'000'000);
}

TEST_CASE("On a still level, with no input lost, nothing is ever corrected") {
    Arena arena({.players = 3, .still = true, .seed = GENERATE(1U, 2U)});
    arena.match.run(30);
    CHECK(arena.figures().corrections == 0);
    CHECK(arena.figures().guessed == 0);
    CHECK(arena.match.client().stats().confirmations > 400);
    arena.settle();
    check_agreement(arena.match);
}

TEST_CASE("Once it is warm, a tick allocates nothing on either side, even with corrections") {
    const auto circle = [](Seat& seat) {
        const float angle = static_cast<float>(seat.ticks) / 20;
        return Controls{.direction = {std::cos(angle), 0, std::sin(angle)},
                        .jump = seat.ticks % 70 < 9};
    };
    const auto build = [](World& world) {
        const BodyId deck = add_box(world, {0, -1, 0}, {30, 1, 30}, BodyType::kinematic);
        world.set_spin(deck, {0, 0.1F, 0}).value();
        return std::vector<NamedBody>{{deck, "deck"}};
    };
    Match match({.build = build,
                 .play = circle,
                 .starts = {{0, 0.01F, 0}, {9, 0.01F, 0}},
                 .up = lossy,
                 .down = lossy});
    match.run(30);
    const std::uint32_t corrections = match.client().stats().corrections;
    const std::size_t before = allocations();
    match.run(5);
    const std::size_t made = allocations() - before;
    CHECK(made == 0);
    CHECK(match.client().stats().corrections > corrections);
}

TEST_CASE("A simulated link delays, reorders, loses and repeats as it is told") {
    SimulatedLink link({.delay = 0.1F, .jitter = 0.03F, .loss = 0.2F, .duplication = 0.1F}, 7);
    constexpr int count = 4000;
    std::vector<int> copies(count);
    int overtaken = 0;
    int newest = 0;
    for (int now = 0; now < count + 200; ++now) {
        if (now < count) link.send(std::as_bytes(std::span(&now, 1))).value();
        for (auto packet = link.receive(); !packet.empty(); packet = link.receive()) {
            int sent = 0;
            std::memcpy(&sent, packet.data(), sizeof sent);
            REQUIRE(std::abs(now - sent - 100) <= 31);
            ++copies.at(static_cast<std::size_t>(sent));
            overtaken += sent < newest ? 1 : 0;
            newest = std::max(newest, sent);
        }
        link.advance(0.001).value();
    }
    const auto share = [&](int times) {
        return static_cast<double>(std::ranges::count(copies, times)) / count;
    };
    CHECK_THAT(share(0), WithinAbs(0.2, 0.02));
    CHECK_THAT(share(2), WithinAbs(0.08, 0.015));
    CHECK(overtaken > 0);

    link.params.loss = 2;
    CHECK(link.send({}).error().field == "LinkParams::loss");
    CHECK(link.advance(-1).refused());
}

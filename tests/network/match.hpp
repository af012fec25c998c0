// A server and its clients in one process, each with a world of its own, joined by simulated links.
#pragma once

#include <surefoot/online.hpp>
#include <surefoot/simulated_link.hpp>

#include <ctime>
#include <deque>
#include <functional>

namespace surefoot::test {

/// 150 ms there and back, up to 30 ms more or less each way, and one packet in twenty lost.
inline constexpr LinkParams lossy{.delay = 0.075F, .jitter = 0.03F, .loss = 0.05F};
inline constexpr LinkParams lossless{.delay = 0.075F, .jitter = 0.03F};

struct Seat;

struct MatchParams {
    /// Builds the level in one world, and gives the bodies to name.
    std::function<std::vector<NamedBody>(World&)> build{};

    /// Moves those bodies before a tick. A client is handed them too, and moves only scripted ones.
    std::function<void(World&, std::span<const NamedBody>, std::uint32_t tick, bool serves)>
        drive{};

    /// What a player does on the next tick.
    std::function<Controls(Seat&)> play{};

    /// Called after each step of a client that has joined.
    std::function<void(Seat&, const MoveReport&)> watch{};

    /// One player starts at each.
    std::vector<Vec3> starts{Vec3(0, 0.01F, 0)};

    CharacterParams character{};
    Locomotion legs = Locomotion();
    NetParams net{};
    LinkParams up = lossless;
    LinkParams down = lossless;
    std::uint32_t seed = 1;
};

struct Seat {
    Seat(const MatchParams& params, std::size_t number, PlayerId id);

    std::size_t index;
    PlayerId player;
    World world;
    std::vector<NamedBody> named;
    NetClient client;
    SimulatedLink up;
    SimulatedLink down;

    /// How fast this machine's clock runs, and whether it has hung.
    double clock_rate = 1;
    bool hangs = false;
    double unspent = 0;

    float blend = 0;

    /// The ticks that it has made since it joined, and all the bytes that it has sent since.
    std::uint32_t ticks = 0;
    std::size_t bytes_sent = 0;

    /// Of the processor, spent on corrections.
    std::clock_t replay_time = 0;
};

class Match {
public:
    explicit Match(MatchParams parameters);

    Seat& join(Vec3 feet);

    /// One tick of the server's time: a frame of each client, and a step of the server.
    void tick();
    void run(float seconds);

    /// The character on the server.
    Character& truth(std::size_t seat = 0) { return *server.character(seats[seat].player); }
    NetClient& client(std::size_t seat = 0) { return seats[seat].client; }

    MatchParams params;
    World world;
    std::vector<NamedBody> named;
    NetServer server;
    std::deque<Seat> seats;

    /// Called with each packet before it is delivered.
    std::function<void(Seat&, std::span<const std::byte>, bool to_server)> intercept;

private:
    void frame(Seat& seat);
};

BodyId add_box(World& world, Vec3 centre, Vec3 half, BodyType type = BodyType::static_body);

/// Its top is at zero.
BodyId add_floor(World& world, float half = 200);

}  // namespace surefoot::test

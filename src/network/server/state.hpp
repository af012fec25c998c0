// What lies behind a `NetServer`.
#pragma once

#include "network/server/inbox.hpp"
#include "network/timeline.hpp"

namespace surefoot::network {

/// A player on the server, and all that is known of their client.
struct Player {
    Player(const Character& who, const Locomotion& moves, const Rules& rules, float units_per_metre)
        : character(who), legs(moves), trail(rules.history, {who.state.feet}), inbox(rules),
          timeline(rules, units_per_metre) {}

    Character character;
    Locomotion legs;
    std::uint64_t tag = 0;

    /// Those of a player with no client.
    std::optional<Controls> controls;
    Vec3 knock_back{0.0F};

    PlayerTick last;
    PlayerStats stats;
    Ring<Pose> trail;

    /// As `PlayerSample::frame`, and how long it is kept in the air.
    Key frame = Key::none;
    Tick frame_until = no_tick;

    /// The times at which the player saw others, and themself, while giving the last input.
    double seen = 0;
    double drawn = 0;

    Inbox inbox;
    Timeline timeline;
    Tick baseline = no_tick;
    std::size_t turn = 0;
    std::vector<std::byte> packet;
    bool is_due = false;
};

struct ServedBody {
    BodyId id = BodyId::none;
    Aabb bounds{};

    /// Added to its teleports, so that a body which takes over a name does not glide from the last.
    std::uint32_t serial = 0;

    bool scripted = false;
    Ring<Pose> trail{1};
};

}  // namespace surefoot::network

namespace surefoot::detail {

class NetServerState {
public:
    NetServerState(World& served, const NetParams& params)
        : world(served), ready(network::check(params).result()), rules(params), names(served),
          moments(rules.ticks(rules.max_lag) + 1) {}

    network::Player* find(PlayerId id) {
        const auto found = players.find(id);
        return found == players.end() ? nullptr : &found->second;
    }

    World& world;
    const Result<> ready;
    const network::Rules rules;
    network::Names names;

    std::map<PlayerId, network::Player> players;
    std::vector<PlayerId> ids;
    std::map<network::Key, network::ServedBody> bodies;
    std::uint32_t players_added = 0;
    std::uint32_t bodies_named = 0;

    /// The last that was made.
    network::Tick tick = 0;

    /// The world as each earlier tick was left.
    network::Ring<Moment> moments;

    /// Working memory.
    network::InputPacket received;
    std::vector<network::Record> records;
};

}  // namespace surefoot::detail

namespace surefoot::network {

/// Where a player saw a named body while giving the last input, if they saw it.
std::optional<Pose> shown_pose(const detail::NetServerState& state, const Player& viewer, Key key);

/// Sets `seen`, `drawn` and `PlayerTick::view_feet`, after the move.
void note_view(const detail::NetServerState& state, const Turn& turn, Player& player);

inline Error stale(PlayerId player) {
    return base::coded(ErrorCode::stale_id,
                       {"player", static_cast<double>(player),
                        "must be one that this server added, and has not removed"});
}

}  // namespace surefoot::network

// What a server sends: the difference between one update and the last that the client acknowledged.
// The player's own state is left out when the client's digest shows that it predicted it.
#pragma once

#include "network/packets/bits.hpp"
#include "network/packets/records.hpp"

#include <optional>

namespace surefoot::network {

/// How early an input packet came.
struct Slack {
    /// The packet's last tick.
    Tick tick = no_tick;

    /// How many ticks later it could have come with none of its new inputs late. Below zero if
    /// late.
    Tick ticks = 0;
};

/// All that one client is told of one tick.
struct Update {
    Tick tick = no_tick;

    /// Whether the client has it, as far as this side knows.
    bool received = false;

    /// Whether it has room for all that changed, and whether it rests on an earlier update.
    bool complete = true;
    bool is_delta = false;

    /// Without it, `own` is the last state that was sent, and the prediction was right.
    bool has_own = false;
    OwnWords own{};

    /// In order of key.
    std::vector<Record> records;

    /// The least since the last update.
    std::optional<Slack> slack;

    PlayerId player = PlayerId::none;

    [[nodiscard]] const Record* find(Key key) const;
};

class Timeline;

/// In bits.
struct UpdateSizes {
    std::size_t others = 0;
    std::size_t bodies = 0;
};

/// `update` has all but its `records`, which become what the client will make of the bytes: those
/// of `wanted` but the player's own, as far as they fit. `turn` says where to go on if not all do.
UpdateSizes encode(Update& update, std::span<const Record> wanted, const Update* baseline,
                   const Rules& rules, std::size_t& turn, std::vector<std::byte>& bytes);

/// One that is too old to use is accepted, with `no_tick`. After a refusal, `update` holds nothing
/// of use. The own state is not checked.
Result<> decode(std::span<const std::byte> bytes, const Timeline& known, const Rules& rules,
                Update& update);

}  // namespace surefoot::network

// One player's inputs on the server. Each tick takes exactly one, whatever the client sends.
#pragma once

#include "network/packets/input.hpp"
#include "network/packets/update.hpp"

#include <tuple>
#include <utility>

namespace surefoot::network {

/// What to play on a tick.
struct Turn {
    Input input{};

    /// The tick that the player made it for, or `no_tick` before the first.
    Tick made_for = no_tick;

    std::uint32_t pressed = 0;
    bool guessed = true;
};

class Inbox {
public:
    explicit Inbox(const Rules& rules) : rules_(rules), slots_(rules.history) {}

    /// `now` is the last tick that was taken.
    void put(const InputPacket& packet, Tick now);

    /// Once for each tick, in order.
    Turn take(Tick tick);

    /// Whether the client said that it has predicted a state with this hash.
    [[nodiscard]] bool predicted(Tick tick, std::uint64_t hash) const;

    /// The least since this was last called.
    std::optional<Slack> take_slack() { return std::exchange(slack_, std::nullopt); }

private:
    struct Slot {
        Tick tick = no_tick;
        Input input{};
        std::optional<std::uint16_t> digest{};
    };

    void put_late(const Input& input, Tick tick);

    Rules rules_;
    Ring<Slot> slots_;

    /// The newest input whose tick has passed, which stands in for one that is missing.
    Slot held_;

    /// The presses of inputs that came too late, with the aim and the view of the first.
    std::optional<Slot> owed_;

    std::int32_t buttons_played_ = 0;

    /// `Input::seen` and `Input::drawn`, as last told.
    std::pair<std::int32_t, std::int32_t> view_{};

    /// The newest tick that has come, and when it did.
    Tick heard_ = no_tick;
    Tick heard_at_ = no_tick;
    std::optional<Slack> slack_;
};

}  // namespace surefoot::network

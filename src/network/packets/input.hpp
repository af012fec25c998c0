// What a client sends. Controls are rounded to whole numbers first, and both sides play the rounded
// ones, so rounding causes no correction. No numbers stand for a longer tick or a longer stick.
#pragma once

#include "network/packets/bits.hpp"

#include <array>

namespace surefoot::network {

/// One tick's controls. All zeros is a player who does nothing.
struct Input {
    enum Field : std::uint8_t {
        buttons,
        custom_buttons,
        aim_yaw,
        aim_pitch,
        stick_yaw,
        stick_pitch,
        stick_length,
        up_yaw,
        up_pitch,
        root_yaw,
        root_pitch,
        root_length,
        seen,   ///< How far before this tick others were in the last frame, in `tick_parts`.
        drawn,  ///< The same for the player. With a `seen` of zero, both are as last told.
        field_count,
    };

    /// Those of `buttons` that a player presses. The other bits say whether there is an aim or up.
    static constexpr std::int32_t pressable = 31;

    std::array<std::int32_t, field_count> fields{};

    std::int32_t& operator[](Field field) { return fields[field]; }
    std::int32_t operator[](Field field) const { return fields[field]; }
};

/// Of all that `Locomotion::steer` would refuse in controls.
base::Checks check(const Controls& controls);

/// The controls have been checked.
Input input_of(const Controls& controls, const LocomotionParams& legs, const Rules& rules);
Controls controls_of(const Input& input, const LocomotionParams& legs, const Rules& rules);

struct InputPacket {
    static constexpr std::size_t max_inputs = 32;
    static constexpr int earlier_width = 7;

    /// The newest update that the client has. Without one, the packet holds nothing else.
    Tick acknowledged = no_tick;

    /// A bit for each update before that one, the latest lowest, which is set if it has not come.
    std::uint32_t missing = 0;

    /// The inputs of the ticks that end with `last`.
    std::size_t count = 0;
    Tick last = no_tick;
    std::array<Input, max_inputs> inputs{};

    /// Of the state that was predicted for the last tick that ends in an update.
    std::uint16_t digest = 0;
};

void encode(const InputPacket& packet, std::vector<std::byte>& bytes);

/// `now` is the server's last tick. After a refusal, `packet` holds nothing of use.
Result<> decode(std::span<const std::byte> bytes, Tick now, const Rules& rules,
                InputPacket& packet);

}  // namespace surefoot::network

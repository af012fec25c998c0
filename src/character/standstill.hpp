#pragma once

#include "character/frame.hpp"

#include <surefoot/character_state.hpp>
#include <surefoot/move.hpp>

namespace surefoot::character {

/// A move on the ground that went nowhere, with all that decided it. A character that stands idle
/// or is pressed into a corner asks for the same one on every tick.
struct Standstill {
    /// Where it stands, which the move left as it was.
    struct Spot {
        Float3 feet, remainder, floor_offset, floor_normal, last_stride;
        float height;
        bool wedged;

        friend bool operator==(const Spot& a, const Spot& b) = default;
    };

    struct Question {
        Spot spot;
        Float3 velocity;
        Float3 displacement;
        float dt;
        std::uint64_t epoch;

        friend bool operator==(const Question& a, const Question& b) = default;
    };

    /// No epoch is zero, so at first it is never asked.
    Question question{};
    Box3 looked_at{};

    Vec3 velocity{0.0F};
    Ground ground{};
    MoveStatus status = MoveStatus::done;
    decltype(MoveReport::contacts) contacts;
};

}  // namespace surefoot::character

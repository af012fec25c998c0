// Fills in a `MoveReport` as a move goes on, and decides what to keep when a list of it is full.
#pragma once

#include "character/query/capsule_query.hpp"

namespace surefoot::character {

/// Why a capsule moved, if it did not walk: see the fields of these names in `MoveReport`.
enum class Cause : std::uint8_t { stepped, carried, pushed_out };

class Report {
public:
    MoveReport& out;
    bool has_moved = false;  ///< From then on, the capsule is at a turn whenever it moves again.

    Report(MoveReport& report, const Nearby& nearby) : out(report), nearby_(nearby) {}

    /// So far, in the move's frame.
    Float3& motion(Cause cause) { return motions_[static_cast<std::size_t>(cause)]; }

    void set_limited() { out.status = std::max(out.status, MoveStatus::limited); }

    /// Extends the path. A point within the contact tolerance of a straight line is not a turn.
    void add_turn(const Double3& at);

    /// The same surface met again counts once, at its first place and its hardest impact. A full
    /// list always ends with the latest contact.
    void add_contact(const Collision& met, float impact_speed = 0);

    /// The same body pushed again in the same direction counts once. Gives whether it was added.
    bool add_push(const Push& push);

    /// Ends the path. What no other cause explains of the whole motion, in the world, was walked.
    void end_at(const Double3& feet, Float3 whole);

private:
    const Nearby& nearby_;
    std::array<Float3, 3> motions_{Float3(0.0F), Float3(0.0F), Float3(0.0F)};
};

}  // namespace surefoot::character

#pragma once

#include <surefoot/move.hpp>

namespace surefoot::character {

/// Each of these fills one of a report's lists, and decides what to keep when it is full.

/// Extends the path. A point within `tolerance` of a straight line is not a turn.
void record_point(MoveReport& report, Vec3 feet, float tolerance);

/// The same surface met again counts once, at its first place and its hardest impact. A full
/// list always ends with the latest contact.
void record_contact(MoveReport& report, const Contact& contact);

/// The same body pushed again in the same direction counts once.
void record_push(MoveReport& report, const Push& push);

}  // namespace surefoot::character

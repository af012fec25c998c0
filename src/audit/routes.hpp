// The controls that take a player from the start to a finding.
#pragma once

#include "audit/graph.hpp"

namespace surefoot::audit {

/// Says whether the pilot has ended where it should.
using ShowsIt = std::function<bool(const Pilot& pilot)>;

/// Plays every manoeuvre from the pilot's stance at the start, with `last` as the last. A fall goes
/// on until it is well under the level, and a rest lasts a moment.
std::vector<HeldControls> find_route(const Setting& setting, const Graph& graph,
                                     const Stance& start, const WayIn& last,
                                     const ShowsIt& shows_it);

}  // namespace surefoot::audit

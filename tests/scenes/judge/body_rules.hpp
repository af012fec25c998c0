// The rules that hold for the bodies and the events of every run.
//
//   trace    a body's row is missing, left over or not finite, or its rotation is not of unit
//   length sleep    a body moved while it was asleep event    two things had an event that their
//   kinds or their layers rule out order    a pair did not have one enter, a stay on each later
//   tick, and one exit pair     a pair's enters or exits were not those expected; a trigger pair
//   not named has none
#pragma once

#include "scenes/judge/expectations.hpp"

namespace surefoot::judge {

Faults check_body_rules(const io::Scene& scene, const io::SceneRun& run, const Trace& trace,
                        const std::vector<PairExpectation>& expected);

}  // namespace surefoot::judge

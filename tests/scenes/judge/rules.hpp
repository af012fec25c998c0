// The rules that hold in every run of a character. Lengths are for a radius of 0.3 m and scale with
// it. Dynamic bodies are not checked. From "tunnel" on, a rule leaves out what a platform carried,
// and the ticks on which a body pushed the character or a dynamic one touched it.
//
//   trace    a row is missing or not finite
//   overlap  the capsule ended a tick more than 5 mm inside a body
//   hover    grounded, with nothing within the skin and 3 cm of the capsule's lower end
//   tunnel   flew its full distance straight through a surface
//   boost    went over the ground more than 10% and 5 mm further in a tick than it was asked to
//   pop      rose from the ground, without a jump, by more than a step and a slope allow
//   jitter   under steady input, went back and forth by over 1 mm on 5 ticks in a row
//   snag     stood still for 0.1 s while asked to walk into free space
//   hang     stayed put for 0.5 s without being grounded, so that it could not jump out
//   flicker  under steady input, left the ground for a moment three times within 0.5 s
//
// These hold the report and the velocity to the path:
//
//   report    the path, the parts of the motion, the flags or the last contact are untrue
//   velocity  with no new contact, the feet did not move by the mean of the two velocities
//   energy    over still ground, fell faster than a free fall from the top of its flight
#pragma once

#include "scenes/judge/trace.hpp"

namespace surefoot::judge {

struct RuleParams {
    /// The time from which the rules hold. Without it, only "trace" does.
    std::optional<double> clear_from = 0.0;

    /// Whether a kinematic body may reach into the capsule on a tick that reports a crush.
    bool may_be_crushed = false;
};

Faults check_rules(const io::Scene& scene, const io::SceneRun& run, const Trace& trace,
                   Obstacles& obstacles, const RuleParams& params = {});

}  // namespace surefoot::judge

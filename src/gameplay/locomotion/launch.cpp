// On the ground the own velocity is level, and the slope supplies the rise. So a crest shows as a
// slope that gives the same velocity less rise than the last one did.
#include "gameplay/locomotion/launch.hpp"

#include "base/trigonometry.hpp"
#include "gameplay/locomotion/motion.hpp"

namespace surefoot::locomotion {

void launch_off_ramp(SteeringTick& tick) {
    const std::optional<LaunchParams>& params = tick.params.launch;
    if (!params || (tick.last.mode != ModeId::walk && tick.last.mode != ModeId::slide)) return;
    const Vec3 level = across(tick.velocity, tick.up);
    const float speed = glm::length(level);
    const float rise = rise_on(tick.state.modes.ground_normal, level, tick.up);
    if (speed < params->min_speed || rise <= 0) return;

    // On a crest the contact may lean over before the face changes, or the other way round.
    const Ground& ground = tick.who.state.ground;
    const float rise_now = tick.grounded ? std::min(rise_on(ground.normal, level, tick.up),
                                                    rise_on(ground.face_normal, level, tick.up))
                                         : 0;
    if (base::angle_of(speed, rise) - base::angle_of(speed, rise_now) <= params->min_angle) return;

    tick.velocity = level + tick.up * rise;
    if (tick.who.params.slope_speed == SlopeSpeed::along_surface)
        tick.velocity = no_longer_than(speed, tick.velocity);
    tick.grounded = false;
}

}  // namespace surefoot::locomotion

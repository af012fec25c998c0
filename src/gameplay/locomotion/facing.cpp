#include "gameplay/locomotion/facing.hpp"

#include "base/trigonometry.hpp"
#include "gameplay/locomotion/motion.hpp"

namespace surefoot::locomotion {

void choose_heading(SteeringTick& tick) {
    const std::optional<FacingParams>& params = tick.params.facing;
    const Vec3 way = unit_or_zero(tick.stick);
    tick.heading = way;
    if (!params || !params->follows_aim) return;
    const Vec3 aim = level_direction(tick.controls.aim, tick.up);
    if (aim == Vec3(0.0F)) return;

    tick.heading = aim;
    const float ahead = glm::dot(way, tick.state.modes.facing);
    const float straight = ahead < 0 ? params->back_share : 1;
    tick.speed_share = glm::mix(params->strafe_share, straight, ahead * ahead);
}

void turn_facing(SteeringTick& tick) {
    Vec3& facing = tick.state.modes.facing;
    const Vec3 heading = level_direction(tick.heading, tick.up);
    if (heading == Vec3(0.0F)) return;
    const std::optional<FacingParams>& params = tick.params.facing;
    facing = params && facing != Vec3(0.0F)
                 ? turned_toward(facing, heading, tick.up, params->turn_rate * tick.dt)
                 : heading;
}

Vec3 turned_toward(Vec3 from, Vec3 to, Vec3 up, float angle) {
    const Vec3 side = glm::cross(up, from);
    const float between = base::angle_of(glm::dot(from, to), glm::dot(side, to));
    if (std::abs(between) <= angle) return to;
    const base::SineCosine turn = base::sine_cosine(std::copysign(angle, between));
    return from * turn.cosine + side * turn.sine;
}

}  // namespace surefoot::locomotion

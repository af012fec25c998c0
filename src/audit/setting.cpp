#include "audit/setting.hpp"

#include <algorithm>

namespace surefoot::audit {
namespace {

// The lattice's spacing, in radii: a metre for a human. Walls and brinks are followed more closely.
constexpr float pace_radii = 10.0F / 3;

// Under two radii, so that no wall fits between two spots that count as one.
constexpr float same_radii = 1.4F;

// A round base catches a ledge that is this many radii above the feet.
constexpr float catch_radii = 0.6F;

// In paces. They bound the work for a character on ice, or one that flies.
constexpr float longest_run_up = 16;
constexpr float longest_range = 32;

// A flight with no end to its fuel counts as this long, in seconds.
constexpr float endless_flight = 20;

// That `CharacterParams` takes, in metres.
constexpr float least_radius = 0.001F;

glm::mat3 axes_about(Vec3 direction) {
    const Vec3 up = glm::normalize(direction);
    const Vec3 other = std::abs(up.z) < 0.9F ? Vec3(0, 0, 1) : Vec3(0, -1, 0);
    const Vec3 east = glm::normalize(glm::cross(up, other));
    return {east, up, glm::cross(east, up)};
}

float flown(const std::optional<FlyParams>& fly) {
    if (!fly) return 0;
    const float speed = std::max(fly->speed, fly->sprint_speed) + fly->climb_speed;
    return speed * fly->fuel_time.value_or(endless_flight);
}

}  // namespace

Setting::Setting(const Surroundings& surroundings, const LevelCheck& asked)
    : world(surroundings), check(asked), axes(axes_about(asked.up)),
      radius(asked.character.radius + asked.character.skin),
      pace(pace_radii * asked.character.radius), origin(flat(to_local(asked.start))),
      same_across(same_radii * radius) {
    const CharacterParams& body = check.character;
    const LocomotionParams& legs = check.locomotion;
    same_along = std::clamp(std::max(body.step_height, legs.jump_height), radius / 4, radius);
    low_height = legs.crouch_speed > 0 ? std::max(body.height * legs.crouch_share, 2 * body.radius)
                                       : body.height;
    top_speed = std::max(legs.speed, legs.sprint_speed);
    run_up = std::min(top_speed * top_speed / (2 * legs.acceleration) + 2 * radius,
                      longest_run_up * pace);
    range = std::min(furthest(0, -2 * body.height) + pace, longest_range * pace);
}

Flat Setting::on_lattice(Flat place) const {
    return origin + glm::floor((place - origin) / pace + 0.5F) * pace;
}

int Setting::ticks_in(float seconds) const {
    constexpr float an_hour = 3600;
    return static_cast<int>(std::min(seconds, an_hour) / check.dt) + 1;
}

// As `Locomotion` has it, a jump leaves a slope at four fifths of its speed at least.
float Setting::take_off_speed(float climb) const {
    const float speed = std::sqrt(2 * check.locomotion.gravity * check.locomotion.jump_height);
    return std::max(speed, climb + 0.8F * speed);
}

float Setting::highest(float climb) const {
    const CharacterParams& body = check.character;
    const LocomotionParams& legs = check.locomotion;
    float grasp = std::max(catch_radii * radius, body.step_in_air ? body.step_height + radius : 0);
    if (legs.mantle) grasp = std::max(grasp, legs.mantle->max_height + radius);
    if (legs.vault) grasp = std::max(grasp, legs.vault->max_height + radius);
    if (legs.hang) grasp = std::max(grasp, legs.hang->height + radius);
    if (legs.crouch_jump) grasp += body.height - low_height;
    if (legs.wall_jump) grasp += legs.wall_jump->height;
    const float speed = take_off_speed(climb);
    return speed * speed / (2 * legs.gravity) +
           static_cast<float>(legs.air_jumps) * legs.jump_height + grasp + flown(legs.fly);
}

float Setting::furthest(float climb, float height) const {
    const LocomotionParams& legs = check.locomotion;
    const float rising =
        take_off_speed(climb) + static_cast<float>(legs.air_jumps) * 2 * take_off_speed(0);
    const float falling = std::sqrt(2 * legs.gravity * std::max(highest(climb) - height, 0.0F));
    float time = legs.coyote_time + (rising + falling) / legs.gravity;
    if (legs.wall_run) time += legs.wall_run->duration;
    float dashed = 0;
    if (legs.dash)
        dashed = legs.dash->speed * legs.dash->duration * static_cast<float>(legs.dash->air_dashes);
    return top_speed * time + dashed + flown(legs.fly) + 2 * radius;
}

Character Setting::feeler(float share) const {
    const float width = std::max(radius * share, least_radius);
    Character ball({.radius = width,
                    .height = 2 * width,
                    .skin = 0,
                    .step_height = 0,
                    .snap_distance = 0,
                    .layers = check.character.layers});
    ball.state.up = axes[1];
    return ball;
}

}  // namespace surefoot::audit

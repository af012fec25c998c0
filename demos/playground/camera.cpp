// A sphere is cast from the head back along the view. The camera comes in at once to where that
// stops, and eases out again. The sphere holds all of the near plane, so no wall is seen through.
#include "camera.hpp"

#include <glm/gtc/matrix_transform.hpp>

#include <algorithm>
#include <cmath>

namespace surefoot::playground {
namespace {

using scenes::x_axis;
using scenes::y_axis;
using scenes::z_axis;

// In radians: short of straight up, where forward would mean nothing.
constexpr float steepest = 1.5F;
constexpr float field_of_view = 1.0F;

// How far to go toward a goal in a frame, to close the gap at this rate per second.
float eased(float rate, float seconds) {
    return 1 - std::exp(-rate * seconds);
}

float eye_height_of(const scenes::Stage& stage) {
    return glm::distance(stage.eye(), stage.hero.state.feet);
}

}  // namespace

Quat turn_between(Vec3 from, Vec3 to) {
    const float cosine = glm::dot(from, to);
    if (cosine > -0.99999F) return glm::normalize(Quat(1 + cosine, glm::cross(from, to)));
    return {0, glm::normalize(glm::cross(from, std::abs(from.x) < 0.5F ? x_axis : z_axis))};
}

Camera::Camera(const scenes::Stage& stage)
    : first_person(stage.framing.first_person), horizon_(turn_between(y_axis, stage.hero.state.up)),
      fixed_(stage.framing.fixed), yaw_(glm::radians(stage.framing.yaw)),
      pitch_(glm::radians(stage.framing.pitch)), distance_(stage.framing.distance),
      boom_(distance_), eye_height_(eye_height_of(stage)) {
    place(stage, 1, 0);
}

void Camera::turn(glm::vec2 angles) {
    if (fixed_ || angles == glm::vec2(0.0F)) return;
    yaw_ = std::remainder(yaw_ + angles.x, glm::two_pi<float>());
    pitch_ = std::clamp(pitch_ + angles.y, -steepest, steepest);
    seconds_unturned_ = 0;
}

void Camera::zoom(float clicks) {
    distance_ = std::clamp(distance_ * std::pow(0.88F, clicks), 8 * clearance_, 600 * clearance_);
}

void Camera::aim(Vec3 direction) {
    const Vec3 way = glm::conjugate(horizon_) * direction;
    turn({std::atan2(-way.x, -way.z) - yaw_, std::atan2(way.y, std::hypot(way.x, way.z)) - pitch_});
}

void Camera::follow_tick(const scenes::Stage& stage) {
    horizon_ = glm::normalize(turn_between(horizon_ * y_axis, stage.hero.state.up) * horizon_);
    turn({stage.report.ground_turn, 0});
    offsets_ = {offsets_[1], stage.smoother.state.offset};

    // Left alone, it swings in behind a vehicle that is on its way.
    seconds_unturned_ += stage.dt;
    const auto vehicle = stage.world.body(stage.framing.vehicle);
    if (!vehicle || seconds_unturned_ < 1 || glm::length(vehicle->velocity) < 2) return;
    const Vec3 nose = vehicle->pose.rotation * z_axis;
    yaw_ += std::remainder(std::atan2(-nose.x, -nose.z) - yaw_, glm::two_pi<float>()) *
            eased(2.5F, stage.dt);
}

void Camera::place(const scenes::Stage& stage, float blend, float seconds) {
    const float radius = stage.hero.params.radius;
    const Vec3 up = horizon_ * y_axis;
    clearance_ = radius * 0.45F;
    eye_height_ += (eye_height_of(stage) - eye_height_) * eased(14, seconds);

    const auto vehicle = stage.world.interpolated_pose(stage.framing.vehicle, blend);
    const Vec3 base = vehicle ? vehicle->position
                              : stage.world.interpolated_pose(stage.hero.body, blend)->position;
    const Vec3 inside = base + up * radius;
    const Vec3 rise = up * (eye_height_ - radius) + glm::mix(offsets_[0], offsets_[1], blend);
    focus_ = inside + rise;
    if (const float length = glm::length(rise); length > 0)
        focus_ = inside + rise * (clear_distance(stage, inside, rise) / length);

    const float room = fixed_ ? distance_ : clear_distance(stage, focus_, -look() * distance_);
    boom_ = std::min(room, boom_ + (room - boom_) * eased(5, seconds));
    first_person = first_person && !fixed_;
    position_ = first_person ? focus_ : focus_ - look() * boom_;
}

// Crates and crowds are looked past, or the view would jump about.
float Camera::clear_distance(const scenes::Stage& stage, Vec3 from, Vec3 way) const {
    const auto is_wall = [&](const Target& target) {
        const BodyType type = stage.world.body(target.body)->type;
        return type == BodyType::static_body || type == BodyType::kinematic;
    };
    const Layers& layers = stage.hero.params.layers;
    const auto hit =
        stage.world.cast(ShapeCast{Sphere{from, clearance_}, way, glm::length(way)},
                         {.mask = layers.mask, .group = layers.group, .rule = is_wall});
    // A hair short, so that the next cast does not start in the wall.
    return hit ? std::max(0.0F, hit->distance - clearance_ / 50) : glm::length(way);
}

Vec3 Camera::look() const {
    const float level = std::cos(pitch_);
    const Vec3 way(-std::sin(yaw_) * level, std::sin(pitch_), -std::cos(yaw_) * level);
    return glm::clamp(horizon_ * way, -1.0F, 1.0F);
}

glm::mat4 Camera::projection(float aspect) const {
    const float to_corner =
        std::hypot(1.0F, std::tan(field_of_view / 2) * std::hypot(1.0F, aspect));
    return glm::infinitePerspective(field_of_view, aspect, clearance_ / to_corner) *
           glm::lookAt(Vec3(0.0F), look(), horizon_ * y_axis);
}

}  // namespace surefoot::playground

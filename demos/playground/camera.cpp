// The player turns it, and the library's boom places it. The boom's sphere holds all of the near
// plane, so no wall is seen through.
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

// The limit of `CameraBoomParams::length`, which the wheel must not pass.
constexpr float longest_radii = 10'000;

// How far to go toward a goal in a frame, to close the gap at this rate per second.
float eased(float rate, float seconds) {
    return 1 - std::exp(-rate * seconds);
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
      pitch_(glm::radians(stage.framing.pitch)) {
    place(stage, 1, 0);
}

void Camera::turn(glm::vec2 angles) {
    if (fixed_ || angles == glm::vec2(0.0F)) return;
    yaw_ = std::remainder(yaw_ + angles.x, glm::two_pi<float>());
    pitch_ = std::clamp(pitch_ + angles.y, -steepest, steepest);
    seconds_unturned_ = 0;
}

void Camera::zoom(float clicks) {
    zoom_ = std::clamp(zoom_ * std::pow(0.88F, clicks), 0.1F, 20.0F);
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
    const Character& hero = stage.hero;
    const auto vehicle = stage.world.interpolated_pose(stage.framing.vehicle, blend);
    CameraAim aim{.dt = seconds,
                  .look = look(),
                  .offset = glm::mix(offsets_[0], offsets_[1], blend),
                  .feet = vehicle ? vehicle->position : stage.feet_at(blend)};
    boom_.params = stage.camera;
    boom_.params.length *= zoom_;

    // A side view looks in through the near wall, and a first-person one is a boom of no length.
    if (fixed_) aim.filter.mask = 0;
    first_person = first_person && !fixed_;
    if (first_person) {
        boom_.params.length = 0;
        boom_.params.pivot_share = 1;
        aim.offset += stage.eye() - (hero.state.feet + hero.state.up * hero.state.height);
    }

    clearance_ = std::min(boom_.params.radius, hero.params.radius);
    boom_.params.length = std::min(boom_.params.length, longest_radii * clearance_);
    if (const Result<CameraPlace> placed = boom_.follow(stage.world, hero, aim)) {
        focus_ = placed.value().pivot;
        position_ = placed.value().position;
    }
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

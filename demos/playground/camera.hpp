#pragma once

#include "scenes/stage.hpp"

namespace surefoot::playground {

/// Follows the character or its vehicle, from its eyes or from behind, under any up. It plays no
/// part in the simulation but through `look`, which is recorded, so it may use libm and frame
/// times.
class Camera {
public:
    Camera() = default;
    explicit Camera(const scenes::Stage& stage);

    bool first_person = false;

    /// To the left and upward, in radians.
    void turn(glm::vec2 angles);

    /// Nearer by so many clicks of a wheel.
    void zoom(float clicks);

    /// Looks that way, for a replay.
    void aim(Vec3 direction);

    /// After each tick: turns with the ground, and with up.
    void follow_tick(const scenes::Stage& stage);

    /// For each frame, which lies `blend` of the way through the last tick and takes `seconds`.
    void place(const scenes::Stage& stage, float blend, float seconds);

    [[nodiscard]] Vec3 look() const;
    [[nodiscard]] Vec3 position() const { return position_; }
    [[nodiscard]] Vec3 focus() const { return focus_; }

    /// Takes y to the present up.
    [[nodiscard]] Quat horizon() const { return horizon_; }

    /// To clip space, from the world as measured from `position`.
    [[nodiscard]] glm::mat4 projection(float aspect) const;

private:
    Quat horizon_ = glm::identity<Quat>();
    bool fixed_ = false;
    float yaw_ = 0;
    float pitch_ = 0;

    CameraBoom boom_;

    // What the wheel has made of the tuning's length, as a factor.
    float zoom_ = 1;

    // How near it may come to a wall, in metres.
    float clearance_ = 0;

    float seconds_unturned_ = 0;

    // The view smoother's, before the last tick and after it.
    std::array<Vec3, 2> offsets_{Vec3(0.0F), Vec3(0.0F)};

    Vec3 focus_{0.0F};
    Vec3 position_{0.0F};
};

/// The shortest turn from one unit vector to another.
Quat turn_between(Vec3 from, Vec3 to);

}  // namespace surefoot::playground

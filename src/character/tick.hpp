#pragma once

#include "character/stride.hpp"
#include "character/velocity.hpp"

namespace surefoot::character {

/// One move of one character, whose input has passed its checks. Its parts are in tick.cpp (the
/// outline, the start and the end), tick_bodies.cpp, tick_shape.cpp, tick_travel.cpp and
/// tick_ground.cpp.
class Tick {
public:
    Tick(const Surroundings& world, Character& who, const Move& request,
         detail::Workspace& workspace, MoveReport& report);

    void run();

private:
    void begin();
    void take_request();
    void finish();

    // The world acts on the character.
    void ride();
    void coast();
    void meet_fast_bodies(Vec3 before_ride);
    void be_swept_by(const FastBody& fast, Vec3 before_ride);
    void keep_to_plane();
    void depenetrate_if_needed();
    bool depenetrate();
    void take_knock();

    // The capsule changes.
    void turn_up();
    void resize();

    // The character acts.
    void travel();
    void fly_stride(Vec3 motion);
    void air_stride(Vec3 motion);
    void ground_stride(Vec3 motion);
    void plan_ground_stride(Vec3 motion, Stride& stride);
    void work_out_ground_stride(Vec3 motion, Stride& stride);
    void keep_off_brink(Vec3 motion, Stride& stride);
    Slid slide_from_clear_start(Vec3 motion);
    [[nodiscard]] bool would_shake(Vec3 motion, Vec3 moved) const;
    void absorb(const Stride& stride);
    void report_bump(const Bump& bump);
    void land(const Support& ground, float speed);
    void leave_ground();
    void weigh_on_ground();

    // Moves the capsule for a reason that is not its own, and adds that to `account`.
    void displace(Vec3 centre, Vec3& account);

    // The same for a motion of any length, which slides along the level. Gives what was in the way.
    std::optional<Bump> glide(Vec3 motion, Vec3& account);

    void move_to(Vec3 centre) {
        if (centre == centre_) return;
        if (has_moved_) record_turn();
        has_moved_ = true;
        capsule_.solidity.centre = centre_ = centre;
    }
    void record_turn();

    bool may_stride() {
        const Vec3 away = glm::abs(centre_);
        if (std::max(std::max(away.x, away.y), away.z) > 2 * gauge_.grid) bring_frame_near();
        if (strides_left_ == 0) {
            report_.status = std::max(report_.status, MoveStatus::limited);
            return false;
        }
        --strides_left_;
        return true;
    }
    void bring_frame_near();

    [[nodiscard]] glm::dvec3 feet() const {
        return base_feet_ + glm::dvec3(frame().to_world(centre_ - base_centre_));
    }
    [[nodiscard]] Stance stance() const { return {centre_, floor_, highest_, wedged_}; }
    [[nodiscard]] const Frame& frame() const { return capsule_.view.frame; }
    [[nodiscard]] bool flying() const { return request_.mode == MoveMode::fly; }

    // Bounds the time that one move takes: some 4 km in the air, or 2 km on the ground, for a
    // human.
    static constexpr int most_strides = 20'000;

    const Surroundings& world_;
    const CharacterParams& params_;
    CharacterState& state_;
    const Move& request_;
    MoveReport& report_;
    Capsule capsule_;
    const Gauge& gauge_;

    // The feet are kept as a motion from a base, so that a capsule which stays put keeps its bits.
    glm::dvec3 start_feet_{0.0};
    glm::dvec3 base_feet_{0.0};
    Vec3 base_centre_{0.0F};
    Vec3 centre_{0.0F};

    Velocity velocity_;

    // The velocity that is not its own and still has to move it in this tick.
    Vec3 drift_{0.0F};

    // The own motion asked of it, root motion included.
    Vec3 asked_motion_{0.0F};

    // The speed along up when the part of the tick in the air began, and the height then.
    float fall_speed_ = 0;
    float fall_height_ = 0;

    bool standing_ = false;
    bool wedged_ = false;
    Floor floor_;
    float highest_ = 0;
    std::optional<Support> support_;

    bool has_moved_ = false;
    bool just_placed_ = false;
    bool turned_ = false;
    bool folded_ = false;
    bool recovered_ = false;
    bool overlapped_ = false;
    int strides_left_ = most_strides;
};

}  // namespace surefoot::character

#pragma once

#include "character/stride.hpp"
#include "character/velocity.hpp"

namespace surefoot::character {

/// The velocity that a move is likely to have.
inline const Vec3& heading_of(const Move& request, const CharacterState& state) {
    return request.walk ? *request.walk : request.velocity ? *request.velocity : state.velocity;
}

/// `Crowding::most`, for a move whose velocities take it this far.
inline float crowd_reach(Float3 travel, const Move& request, const Gauge& gauge) {
    return std::min(length_of(travel) + glm::length(request.displacement), 4 * gauge.radius);
}

/// One move of one character, whose input has passed its checks. Its parts are in tick.cpp (the
/// outline, the start and the end), tick_bodies.cpp, tick_shape.cpp, tick_travel.cpp and
/// tick_ground.cpp.
class Tick {
public:
    Tick(const Surroundings& world, const SurroundingsStatus& status, Character& who,
         const Move& request, detail::Workspace& workspace, MoveReport& report);

    void run();

    /// Afterwards: whether it stood where it was, and no moving body had a say in that.
    [[nodiscard]] bool only_stood() const {
        return standing_ && !has_moved_ && !capsule_.has_met_moving && !report_.landed &&
               !report_.left_ground && !report_.contacts_truncated && report_.knock == Vec3(0.0F);
    }
    [[nodiscard]] const Box3& looked_at() const { return capsule_.looked_at; }

private:
    void begin();
    void take_request();
    void finish();

    // The world acts on the character.
    void follow_bodies();
    void ride();
    void coast();
    void meet_fast_bodies(Float3 before_ride);
    void be_swept_by(const FastBody& fast, Float3 before_ride);
    void keep_to_plane();
    void depenetrate_if_needed();
    bool depenetrate();
    void take_knock();

    // The capsule changes.
    void turn_up();
    void resize();

    // The character acts.
    void travel();
    void fly_stride(Float3 motion);
    void air_stride(Float3 motion);
    void ground_stride(Float3 motion);
    void plan_ground_stride(Float3 motion, Stride& stride);

    void keep_off_brink(Float3 motion, Stride& stride);
    Slid slide_from_clear_start(Float3 motion);
    [[nodiscard]] bool would_shake(Float3 motion, Float3 moved) const;
    void absorb(const Stride& stride);
    void report_bump(const Bump& bump);
    void land(const Support& ground, float speed);
    void leave_ground();
    void weigh_on_ground();

    // Moves the capsule for a reason that is not its own, and adds that to `account`.
    void displace(Float3 centre, Float3& account);

    // The same for a motion of any length, which slides along the level. Gives what was in the way.
    std::optional<Bump> glide(Float3 motion, Float3& account);

    void move_to(Float3 centre) {
        if (centre == centre_) return;
        if (has_moved_) record_turn();
        has_moved_ = true;
        capsule_.solidity.centre = centre_ = centre;
    }
    void record_turn();

    bool may_stride() {
        if (!at_most(absolute(centre_), Float3(2 * gauge_.grid))) bring_frame_near();
        if (strides_left_ == 0) {
            report_.status = std::max(report_.status, MoveStatus::limited);
            return false;
        }
        --strides_left_;
        return true;
    }
    void bring_frame_near();

    [[nodiscard]] Double3 feet() const { return frame().moved(base_feet_, centre_ - base_centre_); }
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
    Double3 start_feet_{0.0};
    Double3 base_feet_{0.0};
    Float3 base_centre_{0.0F};
    Float3 centre_{0.0F};

    Velocity velocity_;

    // The parts of the motion so far that were not walked: see `MoveReport`.
    Float3 stepped_{0.0F};
    Float3 carried_{0.0F};
    Float3 pushed_out_{0.0F};

    // The velocity that is not its own and still has to move it in this tick.
    Float3 drift_{0.0F};

    // The own motion asked of it, root motion included.
    Float3 asked_motion_{0.0F};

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

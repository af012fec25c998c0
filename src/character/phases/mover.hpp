// A character in the middle of a move: its state, in the move's frame. `begin` makes one, each
// phase changes it, and `finish` writes it back.
#pragma once

#include "character/catch_up.hpp"
#include "character/report.hpp"
#include "character/solve/substep.hpp"
#include "character/solve/velocity.hpp"

namespace surefoot::character {

/// Where the capsule is. The feet are kept as a motion from a base in double precision, so that a
/// capsule which stays put keeps its bits.
struct Position {
    Float3 centre;  ///< Of its lower sphere.
    Float3 base_centre;
    Double3 base_feet;
    Double3 start_feet;

    [[nodiscard]] Double3 feet(const Frame& frame) const {
        return frame.moved(base_feet, centre - base_centre);
    }
};

struct Mover {
    const CharacterState& last;  ///< What the last move left.
    const CharacterMemory& memory = last.memory;

    Position position;
    Vec3 up;
    float height;
    Velocity velocity{};

    bool disturbed = false;   ///< The game wrote its feet or turned it, maybe into something.
    bool teleported = false;  ///< It wrote them by more than a nudge.
    bool folded = false;      ///< It turned so far that it is a sphere, for `resize` to unfold.
    Overlap overlap = Overlap::untested;

    /// In the world: the velocity that it came with, and the one that it tries to move at, root
    /// motion included. Only the first is momentum, since legs cannot change a speed at once.
    Float3 momentum{0.0F};
    Float3 attempted{0.0F};

    /// The direction in which a knock drives it, if one does. Against that, legs can only brake.
    Float3 driven{0.0F};

    /// Whether it has run into a dynamic body, and whether that held it back.
    bool met_dynamic = false;
    bool held = false;

    bool standing = false;
    bool wedged = false;
    bool slipping = false;  ///< See `slips_on`.
    Floor floor{};

    /// What it stands on or slides down, once this move has found that.
    std::optional<Support> support{};
    ShortList<Collision, 3> steep_faces{};  ///< All that it is sliding down.

    /// How long the world has moved since the last move, and how far bodies have pushed it since.
    float unseen_time = 0;
    Float3 shoved{0.0F};

    /// From where its ride would have taken it to where the level stopped that.
    Float3 held_back{0.0F};

    /// How far it was put out of a kinematic wall in the air. Its travel tries to go back by that,
    /// and so meets the wall in a substep unless it is outrunning it.
    Float3 given_way{0.0F};

    /// One step above where this move began, and what a slope could have added since.
    float step_ceiling = 0;

    /// The centre's height, and its speed along up, when the part of this move in the air began.
    float fall_height = 0;
    float fall_speed = 0;

    /// As in `CharacterMemory`.
    Vec3 last_substep = memory.last_substep;
    Vec3 easing = memory.easing;
    float dropping = memory.dropping;

    /// Bounds the time that a move takes: 4 km in the air, or 2 km on the ground, for a human.
    int substeps_left = 20'000;

    Mover(const CharacterState& state, const Double3& feet, float height_now)
        : last(state), position{Float3(0.0F), Float3(0.0F), feet, feet}, up(state.up),
          height(height_now) {}

    [[nodiscard]] Float3 centre() const { return position.centre; }
    [[nodiscard]] Stride stride(Float3 motion) const {
        return {centre(), floor, motion, step_ceiling, wedged};
    }
    [[nodiscard]] BodyId ground_body() const {
        return support ? support->target.body : last.ground.body;
    }

    /// What is solid to it as it is now.
    [[nodiscard]] Obstacles obstacles() const {
        return {.centre = centre(),
                .air_velocity = standing ? Float3(0.0F) : velocity.in_world(),
                .drops_through = dropping > 0,
                .in_flight = !standing && !teleported,
                .unseen_time = unseen_time,
                .coast = velocity.spent,
                .ignores_riders = standing,
                .kicks = standing,
                .ground = ground_body()};
    }

    [[nodiscard]] CapsuleQuery query(Nearby& nearby, const Obstacles& solid) const {
        return {nearby, height, solid, velocity.plane_normal};
    }
    [[nodiscard]] CapsuleQuery query(Nearby& nearby) const { return query(nearby, obstacles()); }
};

inline void move_to(Mover& mover, Float3 centre, const Frame& frame, Report& report) {
    if (centre == mover.centre()) return;
    if (std::exchange(report.has_moved, true)) report.add_turn(mover.position.feet(frame));
    mover.position.centre = centre;
}

/// Moves the capsule, and the floor under it, for a cause that is not its own.
void displace(Mover& mover, Float3 centre, Cause cause, const Frame& frame, Report& report);

enum class Along : std::uint8_t { static_bodies, all_but_characters };

/// The same for a motion of any length, which slides. Gives what was in the way.
std::optional<Collision> carry(Mover& mover, Float3 motion, Cause cause, Nearby& nearby,
                               Report& report, Along along = Along::static_bodies);

/// How fast it is going into a surface. Negative if the two are parting.
inline float closing_speed(const Mover& mover, const Collision& collision) {
    return dot(collision.velocity - mover.velocity.in_world(), collision.normal);
}

/// Where it touched its ground when the move began, carried along since.
inline Vec3 foothold(const Mover& mover, const Frame& frame, Report& report) {
    return mover.last.ground.point + frame.to_world(report.motion(Cause::carried));
}

/// How far it has gone in this move, less what it was pushed out and stepped.
inline Float3 made_so_far(const Mover& mover, const Frame& frame, Report& report) {
    return frame.between(mover.position.start_feet, mover.position.feet(frame)) -
           report.motion(Cause::pushed_out) - report.motion(Cause::stepped);
}

/// Call it before each substep. False once the move has made all that it may.
bool start_substep(Mover& mover, Nearby& nearby, Report& report);

void land(Mover& mover, const Support& ground, float speed, const CharacterParams& params,
          Report& report);

/// The same before it travels, on any ground just below it. False if there is none.
bool land_at_once(Mover& mover, float speed, Cause cause, Nearby& nearby, Report& report);

void leave_ground(Mover& mover, const Move& request, const CharacterParams& params, Report& report);

}  // namespace surefoot::character

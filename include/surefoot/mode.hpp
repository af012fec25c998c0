// What a movement mode is made of. The built-in ones and a game's own are made alike.
#pragma once

#include <surefoot/locomotion.hpp>

namespace surefoot {

/// A `BodyHold`, where it is now in the world.
struct HeldPoint {
    Vec3 point{0.0F};
    Vec3 normal{0.0F};

    /// Of the body.
    Pose pose{};

    /// Of the body at `point`, in metres a second.
    Vec3 velocity{0.0F};
};

/// Nothing if nothing is held, or if the body was removed or teleported.
[[nodiscard]] std::optional<HeldPoint> held_point(const BodyHold& hold, const Surroundings& world);

/// The water that a character is in.
struct WaterContact {
    /// From the feet up to the surface, in metres. Zero out of the water.
    float depth = 0;

    BodyId body = BodyId::none;

    /// Over that body, in metres a second.
    Vec3 current{0.0F};
};

/// One tick of `Locomotion::steer`, as a mode sees it. Its input has been checked.
class SteeringTick {
public:
    const Surroundings& world;
    const Character& who;
    const Controls& controls;
    const Filter& filter;
    const LocomotionParams& params;
    LocomotionState& state;

    /// For a mode's own calls of `Character::sweep` and `Character::fits`.
    QueryCache& cache;

    /// Of the mode that is being asked: the place for all that it remembers.
    ModeAction& action;

    /// As the last tick left it.
    ModeAction last;

    /// In seconds. It is zero in a pause.
    float dt;

    /// Of unit length.
    Vec3 up;

    /// What the move will begin with.
    CatchUp catch_up;

    /// Where the feet are once they have caught up with what they ride, which has made its step
    /// already. Measure and sweep from here.
    Vec3 feet;

    /// `Controls::direction`, turned level and no longer than 1.
    Vec3 stick;

    WaterContact water{};

    /// The own velocity, and whether it stands. A mode that ends may change both for what follows.
    Vec3 velocity;
    bool grounded;

    /// The way to turn the facing, which a mode may change. Zero leaves it as it is.
    Vec3 heading{0.0F};

    /// The share of its usual speed that `walk` asks for.
    float speed_share = 1;

    /// Whether `action` starts on this tick.
    [[nodiscard]] bool is_new() const { return action.mode != last.mode; }

    /// Whether jump was pressed on this tick or within the jump buffer, and not used yet.
    [[nodiscard]] bool wants_jump() const;

    /// The same, and uses the press up.
    bool take_jump();

    /// `Character::sweep`, with the tick's filter and cache.
    [[nodiscard]] std::optional<SweepHit> sweep(Vec3 from, Vec3 motion,
                                                std::optional<float> height = {}) const;

    /// Takes hold of a body, at a point in the world and with a normal of unit length.
    void hold(BodyId body, Vec3 point, Vec3 normal);
    [[nodiscard]] std::optional<HeldPoint> held() const { return held_point(action.hold, world); }

    /// `velocity`, as seen from a body that it is about to ride.
    [[nodiscard]] Vec3 velocity_over(const HeldPoint& grip) const;

    /// A weightless move that rides the held body, at this velocity over it.
    [[nodiscard]] Move fly(Vec3 over_body) const;

    /// The move of plain walking, jumping and falling. Ask for it at most once, and return it.
    [[nodiscard]] Move walk();

private:
    friend class Locomotion;
    SteeringTick(Locomotion& legs, const Surroundings& in, const Character& steered,
                 const Controls& asked, const Filter& narrowed);
    void finish(const Move& move);

    bool walked_ = false;
};

/// The rules of one mode. It keeps nothing in itself, so one may serve many characters and threads.
class MovementMode {
public:
    const ModeId id;

    /// Otherwise a blow or a crush ends it, and a game's own does not begin while
    /// `ModeState::regrab_time` runs. One that survives must act on `Controls::knock_back`.
    const bool survives_blows;

    /// Whether it starts now. It is asked while no mode that comes before it is active.
    [[nodiscard]] virtual bool begin(SteeringTick& tick) const = 0;

    /// The move for each tick, the first included. Nothing ends the mode, and leaves the tick to
    /// those after it. `dt`, `up` and `filter` are filled in afterward.
    [[nodiscard]] virtual std::optional<Move> steer(SteeringTick& tick) const = 0;

    /// Called when it ends for any reason. Its action is then `tick.last`.
    virtual void end(SteeringTick& /*tick*/) const {}

protected:
    constexpr explicit MovementMode(ModeId mode, bool survives = false)
        : id(mode), survives_blows(survives) {}
    MovementMode(const MovementMode&) = default;
    ~MovementMode() = default;
};

}  // namespace surefoot

// A player who makes short manoeuvres with the stick and the buttons, from rest to rest. The same
// stance and manoeuvre always give the same ticks, so a chain of manoeuvres is a replay.
#pragma once

#include "audit/setting.hpp"

namespace surefoot::audit {

struct Manoeuvre {
    enum class Kind : std::uint8_t {
        walk,      ///< To `place`.
        rub,       ///< Along the wall that it touches at `place`, whose normal is `way`.
        step_off,  ///< To the brink at `place`, and slowly over it along `way`.
        leap,      ///< From `place`, along `way` or at `target`.
    };

    Kind kind = Kind::walk;
    Flat place{0.0F};
    Flat way{0.0F};
    std::optional<Vec3> target{};

    /// For a walk or a rub all along, and for a leap once it is in the air.
    bool crouches = false;

    /// For a rub: the other way along the wall.
    bool backward = false;

    /// For a leap: it backs off and takes a run; it puts off each jump, for distance rather than
    /// height; it jumps off the walls that it meets; it lets go of the button early, to rise no
    /// higher than its target.
    bool runs_up = false;
    bool stretches = false;
    bool rebounds = false;
    bool hops = false;

    /// Whether `Pilot::settle` follows.
    bool settles = false;
};

/// All that changes as a player moves.
struct Stance {
    CharacterState body{};
    LocomotionState legs{};
};

struct Buttons {
    bool jump = false;
    bool sprint = false;
    bool crouch = false;
    bool dash = false;
    bool fly = false;

    friend bool operator==(const Buttons& a, const Buttons& b) = default;
};

/// What was asked for on a tick, and where it ended.
struct Tick {
    Flat stick{0.0F};
    Buttons buttons{};
    Vec3 feet{0.0F};
    bool grounded = false;
};

/// A contact that stood in the way across up.
struct Touch {
    Vec3 feet{0.0F};
    Vec3 point{0.0F};
    Flat normal{0.0F};
};

class Pilot {
public:
    explicit Pilot(const Setting& setting);

    Character who;
    Locomotion legs;

    /// Each of these starts a new trail. `put` says whether there was room within the distance.
    bool put(Vec3 feet, float search_distance, std::optional<float> height = {});
    void resume(const Stance& stance);

    /// Each ends at rest, or out of the level.
    void play(const Manoeuvre& manoeuvre);
    void come_to_rest();

    /// Walks on to the nearest point of the lattice, if only open ground lies between.
    void settle();

    /// The parts of manoeuvres, which end in motion. `walk_to` says whether it got there.
    bool walk_to(Flat place, bool crouches = false);
    void tick(Flat stick, Buttons buttons = {});

    [[nodiscard]] Stance stance() const { return {who.state, legs.state}; }
    [[nodiscard]] Vec3 feet() const { return trail_.back().feet; }
    [[nodiscard]] bool has_fallen() const;

    /// The first entry is where it began, and each of the others is a tick.
    [[nodiscard]] const std::vector<Tick>& trail() const { return trail_; }

    /// On this trail: the first wall met, and all those of the last tick that met one.
    [[nodiscard]] const std::optional<Touch>& first_touch() const { return first_touch_; }
    [[nodiscard]] const std::vector<Touch>& last_touches() const { return touches_; }

    /// Whether those are still within touch.
    [[nodiscard]] bool is_at_wall() const;

    [[nodiscard]] std::uint64_t ticks_made() const { return ticks_made_; }

    [[nodiscard]] static Controls controls_of(const Setting& setting, const Tick& tick);

private:
    // A moment to go back to, as if what followed had never been played.
    struct Mark {
        Stance stance;
        std::size_t ticks;
    };
    [[nodiscard]] Mark mark() const { return {stance(), trail_.size()}; }
    void go_back(const Mark& mark);

    void rub(const Manoeuvre& manoeuvre);
    void step_off(const Manoeuvre& manoeuvre);

    // Away from the edge that it stands on, if it hangs well over that.
    [[nodiscard]] std::optional<Flat> lean() const;

    // In pilot_leap.cpp.
    void leap(const Manoeuvre& manoeuvre);
    void back_off(Flat place);
    void run_to_take_off(const Manoeuvre& manoeuvre, Flat way);
    void fly(const Manoeuvre& manoeuvre, Flat way);
    [[nodiscard]] std::optional<Flat> velocity_to_land_on(Vec3 target, float rise) const;
    [[nodiscard]] Buttons buttons_to_go_further(const Manoeuvre& manoeuvre, float take_off_y) const;

    [[nodiscard]] Vec3 velocity() const { return setting_.to_local(who.world_velocity()); }
    [[nodiscard]] float acceleration() const;

    // Whether it has got nowhere for a while, since that entry of the trail.
    [[nodiscard]] bool is_stalled(std::size_t since) const;

    // Whether the manoeuvre must end: it has left the level, or has gone on for too long.
    [[nodiscard]] bool is_over() const;

    const Setting& setting_;
    std::vector<Tick> trail_;
    std::optional<Touch> first_touch_;
    std::vector<Touch> touches_;
    bool touched_ = false;
    std::uint64_t ticks_made_ = 0;
};

}  // namespace surefoot::audit

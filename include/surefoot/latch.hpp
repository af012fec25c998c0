// A door or a bonnet that stays shut until it is hit, and comes off when it is hit harder.
#pragma once

#include <surefoot/world.hpp>

#include <cstdint>

namespace surefoot {

namespace detail {
struct LatchAccess;
}

/// An impact's speed is that at which two bodies close along the normal, so a scrape has none.
struct LatchParams {
    /// A faster impact opens it, in metres a second, zero or more.
    float open_speed = 10;

    /// A faster impact tears it off, in metres a second, zero or more. `unlimited` never does.
    float tear_speed = 30;

    /// Whether impacts on the chassis count, as well as those on the door.
    bool feels_chassis = false;

    /// How far it swings once open, in radians, within 2 pi. They must include zero, which is shut.
    /// The default is 50 degrees.
    HingeLimits limits{0, 0.87266463F};

    /// How fast it springs toward the further limit as it lets go, in radians a second, from 0 to
    /// 100. With zero, a door that the impact has already stopped hangs where it is.
    float pop_speed = 3;
};

enum class LatchPhase : std::uint8_t { shut, open, torn_off };

/// What an update did. A door that is torn off while shut does not also open.
struct LatchReport {
    bool opened = false;
    bool torn_off = false;

    /// Of the step's fastest impact that counts, in metres a second.
    float impact_speed = 0;
};

/// Copy it to save, and assign it to roll back, together with the world.
struct LatchState {
    LatchPhase phase = LatchPhase::shut;

    /// `none` while it is torn off. A repair makes a new one.
    HingeId hinge = HingeId::none;
};

/// Holds one door on one hinge. While that door is not a dynamic body of the world, as before
/// `attach` or once the game has removed it, the calls that act on it are refused.
class Latch {
public:
    LatchParams params;
    LatchState state;

    explicit Latch(const LatchParams& parameters = {}) : params(parameters) {}

    /// Hangs the door `hinge.a`, a dynamic body, shut as it lies now, on the chassis `hinge.b` or
    /// on the world. The latch sets the hinge's limits. It is refused while it holds another door.
    Result<> attach(World& world, const Hinge& hinge);

    /// Call it once after each step. A hinge that broke or was removed counts as torn off.
    Result<LatchReport> update(World& world);

    /// As an impact would. Neither does anything to a door that is already so, or torn off.
    Result<> open(World& world);
    Result<> tear_off(World& world);

    /// Puts the door back from wherever it is, shut, and moving with the chassis.
    Result<> repair(World& world);

    /// Follows `World::shift_origin`, for a door that hangs on the world.
    Result<> shift_origin(Vec3 origin);

private:
    friend struct detail::LatchAccess;

    // The hinge and the shut door, in the chassis's coordinates.
    Hinge hinge_;
    Pose shut_;
};

}  // namespace surefoot

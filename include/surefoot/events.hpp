// What happened in a step, to be read after it.
#pragma once

#include <surefoot/ids.hpp>
#include <surefoot/math.hpp>
#include <surefoot/short_list.hpp>

#include <cstdint>

namespace surefoot {

/// A pair of colliders has one enter and, however it ends, one exit. Between them it stays.
enum class Phase : std::uint8_t { enter, stay, exit };

/// Which events to read.
struct EventFilter {
    /// Only this body's. In each collision it is then `a`. It may have been removed.
    BodyId body = BodyId::none;

    /// Whether to add, after the enters and exits, a stay for each pair that is together now and
    /// did not enter since the last step began.
    bool stays = false;

    /// Whether collisions also take in the contacts of characters' moves: with the ground, walls,
    /// any body and other characters. Each pair is still told once.
    bool contacts = false;
};

/// Exactly one of the two is a trigger, and at least one is not static. In an exit, either may
/// have been removed. The targets name no `part` or `material`.
struct TriggerEvent {
    Phase phase = Phase::enter;
    Target trigger{};
    Target visitor{};
};

/// Neither of the two is a trigger, and at least one is dynamic or, with `EventFilter::contacts`, a
/// character. An exit holds only the two names, and either may have been removed. Where the pair
/// touches in several places, all but `impulse` tell of the one that was pressed hardest. A move's
/// contact has one point, and only the parts of velocity and impulse that lie along the normal.
struct CollisionEvent {
    Phase phase = Phase::enter;
    Target a{};
    Target b{};

    /// Where they touch, in the world: the corners of the patch.
    ShortList<Vec3, 4> points{};

    /// From `b` toward `a`: the way that `a` is pushed.
    Vec3 normal{0.0F};

    /// Of `a` less that of `b`, amid the points, before the step's impact, in metres a second.
    Vec3 relative_velocity{0.0F};

    /// All that `a` took from `b` in the step, friction included, in newton seconds. Sleepers keep
    /// that of their last step awake.
    Vec3 impulse{0.0F};
};

/// The hinge is gone, and its id stale.
struct HingeBreak {
    HingeId hinge = HingeId::none;
    BodyId a = BodyId::none;
    BodyId b = BodyId::none;

    /// Where it was, in the world.
    Vec3 pivot{0.0F};

    /// What it was asked to bear, on `a`, in newtons.
    Vec3 force{0.0F};
};

}  // namespace surefoot

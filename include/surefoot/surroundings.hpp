// All that a character asks of a world. `World` is one; an adapter to another engine is another.
#pragma once

#include <surefoot/character_params.hpp>
#include <surefoot/ids.hpp>
#include <surefoot/layers.hpp>
#include <surefoot/math.hpp>
#include <surefoot/surface.hpp>

#include <array>
#include <cstdint>
#include <optional>
#include <span>

namespace surefoot {

enum class BodyType : std::uint8_t {
    static_body,  ///< Stays where it is put.
    kinematic,    ///< Moves as the game says, and nothing stops it.
    dynamic,      ///< Moves by forces and collisions.
    character,    ///< Follows a `Character`.
};

/// Where a body is, and how it moved in the world's last step.
struct BodyMotion {
    Pose pose{};

    /// Of the point `pose.position`, in metres a second.
    Vec3 velocity{0.0F};

    /// About world axes, in radians a second.
    Vec3 spin{0.0F};

    /// Changes whenever the body is put somewhere without moving there. It leaves riders behind.
    std::uint32_t teleports = 0;

    /// Of a character's body: the change of velocity that impacts and shoves gave it since its last
    /// commit, in metres a second.
    Vec3 knock{0.0F};

    /// Of a dynamic body or a character, in kilograms. With zero, no momentum is shared with it.
    float mass = 0;

    /// Of a dynamic body: from its centre to its furthest point, in metres. Zero if unknown.
    float radius = 0;
};

/// One point of a dynamic body, as something that pushes it along a direction finds it.
struct PushResponse {
    /// Along that direction, at this moment, in metres a second.
    float speed = 0;

    /// The speed that it gains for each newton second: one over its effective mass there. It is
    /// more where the body can turn away, and zero where a hinge or a lock holds it.
    float inverse_mass = 0;
};

/// What one character knows of another, beside its body's motion.
struct CharacterMotion {
    /// As `MoveReport::wanted` in its last commit.
    Vec3 wanted{0.0F};

    /// If the world has stepped since that commit: how far its ground has carried it meanwhile.
    Vec3 lag{0.0F};

    /// As in `CharacterParams`.
    Presence presence = Presence::solid;
    bool can_be_stood_on = true;
};

/// What a character wants to be handed.
struct Gather {
    enum class Bodies : std::uint8_t {
        static_bodies,
        moving_bodies,     ///< All that are not static.
        kinematic_bodies,  ///< Handing over the other moving ones as well only costs time.
    };

    /// In the world.
    Aabb box{};
    Layers layers{};
    Bodies bodies = Bodies::static_bodies;

    /// A moving collider also counts if, at its last velocity, it crossed the box within this many
    /// seconds before now: zero or more.
    float look_back = 0;

    /// The asking character's own body, if it has one, for an engine that filters pairs of bodies.
    /// Its own colliders may be left out.
    BodyId asker = BodyId::none;

    /// Asks for triggers in place of solids, each marked `GatheredCollider::is_trigger`. A world
    /// that has none may ignore this, which only costs time.
    bool triggers = false;

    /// Whether `GatheredCollider::fingerprint` will be read.
    bool fingerprints = false;
};

/// A collider, announced before its geometry.
struct GatheredCollider {
    BodyId body = BodyId::none;
    ColliderId collider = ColliderId::none;
    std::uint64_t tag = 0;
    BodyType type = BodyType::static_body;

    /// Takes the geometry that follows into the world: scaled first, then posed. Round shapes take
    /// their radius times the size of `scale.x`.
    Pose pose{};
    Vec3 scale{1.0F};

    /// Its body's. Not read for a static one.
    BodyMotion motion{};

    /// Holds until `Gatherer::surface` changes it. Its directions are turned by `pose`.
    Surface surface{};

    /// For a heightfield: what is under its triangles, with no floor beneath it, is buried.
    bool is_terrain = false;

    /// Only in answer to `Gather::triggers`.
    bool is_trigger = false;

    /// Read only for `BodyType::character`.
    CharacterMotion character{};

    /// A number for the geometry and the changes of surface that would follow, which no other
    /// geometry is ever given, or zero. In a world that has no stamp, a character reuses what it
    /// gathered while all the static colliders there have one, and are as they were.
    std::uint64_t fingerprint = 0;
};

// Geometry is in the collider's own coordinates, in metres before its scale. A `part` is handed
// back as `Target::part`.

/// Both sides block. It may be degenerate.
struct GatheredTriangle {
    std::array<Vec3, 3> corners{Vec3(0.0F), Vec3(0.0F), Vec3(0.0F)};
    std::uint32_t part = no_part;
};

/// About the origin.
struct GatheredBox {
    Vec3 half_extents{0.0F};
    std::uint32_t part = no_part;
};

/// `a` and `b` are the centres of its ends. A sphere has them the same.
struct GatheredCapsule {
    Vec3 a{0.0F};
    Vec3 b{0.0F};
    float radius = 0;
    std::uint32_t part = no_part;
};

/// A convex solid, given by the whole of its surface, wound either way. It may be flat.
struct GatheredHull {
    std::span<const Vec3> vertices{};
    std::span<const std::array<std::uint32_t, 3>> triangles{};
    std::uint32_t part = no_part;
};

/// Takes geometry from a `Surroundings`. It copies what it needs, so no span outlives its call.
/// Nothing that it is handed is checked: numbers must be finite, scales not zero, rotations of unit
/// length, indices in range, and surfaces within the ranges of `Surface`.
class Gatherer {
public:
    /// Starts a collider; one with parts at different poses starts once for each. Gives the box, in
    /// the collider's own unscaled coordinates, whose geometry is wanted, or nothing to skip it.
    /// Handing over more than was wanted costs time and changes no result.
    virtual std::optional<Aabb> begin(const GatheredCollider& collider) = 0;

    /// Sets the surface of the geometry that follows, for a mesh of several materials.
    virtual void surface(const Surface& surface) = 0;

    virtual void triangles(std::span<const GatheredTriangle> triangles) = 0;
    virtual void box(const GatheredBox& box) = 0;
    virtual void capsule(const GatheredCapsule& capsule) = 0;
    virtual void hull(const GatheredHull& hull) = 0;

protected:
    Gatherer() = default;
    Gatherer(const Gatherer&) = default;
    Gatherer& operator=(const Gatherer&) = default;
    ~Gatherer() = default;
};

/// Stands for one state of one world's static bodies.
enum class Stamp : std::uint64_t { none = 0 };

/// A stamp that no world in this process has had. Safe from any thread.
[[nodiscard]] Stamp new_stamp();

/// What lets a character skip work. Every default is safe.
struct SurroundingsStatus {
    /// A new stamp whenever a static body comes, goes or changes in any way. While it stays, a
    /// character reuses what it gathered. With `none` it gathers on every move, though it
    /// skips the geometry if `GatheredCollider::fingerprint` lets it.
    Stamp stamp = Stamp::none;

    /// False promises that there are only static bodies.
    bool has_moving_bodies = true;

    /// False promises that no body has a `BodyMotion::knock`.
    bool has_knocks = true;

    /// How many steps the world has made, and the length of the last, in seconds. They tell a
    /// character how far bodies came since its last move. Without them it assumes its own `dt`.
    std::optional<std::uint32_t> steps{};
    float step_time = 0;

    /// False promises that no gather of static bodies reads `Gather::asker`, so neighbours in a
    /// crowd may share one.
    bool reads_asker = true;

    /// False promises that no kinematic body moved in the last step.
    bool has_kinematic_motion = true;
};

/// Its functions are called from many threads at once, while nothing changes the world.
class Surroundings {
public:
    virtual ~Surroundings() = default;

    /// Hands over, in any order, each solid collider on these layers that may touch the box.
    virtual void gather(const Gather& request, Gatherer& out) const = 0;

    /// Nothing for a stale id.
    [[nodiscard]] virtual std::optional<BodyMotion> motion(BodyId body) const = 0;

    [[nodiscard]] virtual SurroundingsStatus status() const { return {}; }

    /// Of a point in the world, along a direction of unit length. Nothing unless the body is
    /// dynamic. Without it, a character meets the whole of `BodyMotion::mass` at any point.
    [[nodiscard]] virtual std::optional<PushResponse> response(BodyId /*body*/, Vec3 /*point*/,
                                                               Vec3 /*direction*/) const {
        return std::nullopt;
    }

protected:
    Surroundings() = default;
    Surroundings(const Surroundings&) = default;
    Surroundings& operator=(const Surroundings&) = default;
};

}  // namespace surefoot

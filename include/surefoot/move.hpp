// What a game asks of a character on each tick, and what it is told.
#pragma once

#include <surefoot/ids.hpp>
#include <surefoot/layers.hpp>
#include <surefoot/math.hpp>
#include <surefoot/result.hpp>
#include <surefoot/short_list.hpp>

#include <cstdint>
#include <optional>

namespace surefoot {

/// The default of a `dt`. It equals zero, but its sign tells a time that was forgotten from a
/// pause.
inline constexpr float unset_time = -0.0F;

enum class MoveMode : std::uint8_t {
    walk,  ///< Gravity, ground, slopes and steps.
    fly,   ///< None of those: it slides along whatever it meets, and is never on the ground.
};

/// The point of the capsule that stays put when its height changes.
enum class Anchor : std::uint8_t { feet, centre, head };

struct Plane {
    /// Any point of it, in the world.
    Vec3 point{0.0F};

    /// Of any length but zero.
    Vec3 normal{0.0F, 0.0F, 1.0F};
};

/// One tick's request.
///
/// What each contact does to the velocity, relative to the surface that is touched:
/// - A wall or a ceiling takes away the part that goes into it. A wall leaves the speed along up.
/// - A landing takes away the part along up. The rest, in the world, becomes the own velocity.
/// - A steep face is a wall to level speed, unless it is surfed, and turns a fall along itself.
/// - A step, a snap and a push out of an overlap change the position only.
/// - No still surface adds speed. For a body's impact, see `MoveReport::knock`.
struct Move {
    /// In seconds, from 0 to 3,600. At zero it still resizes, rides and leaves overlaps. A move
    /// that asks for a velocity and does not set this is refused.
    float dt = unset_time;

    /// The pull against up, in metres a second squared, within 1e8. Half is applied before the move
    /// and half after, so an arc is the same at any `dt`.
    float gravity = 9.81F;

    /// Replaces the own velocity across up, in metres a second, and lets a jump or a fall go on.
    std::optional<Vec3> walk{};

    /// Replaces the whole own velocity, in metres a second, before `walk` does its part. With
    /// neither, it goes on. One that rises faster than the ground ahead is a jump.
    std::optional<Vec3> velocity{};

    /// Further motion that never enters the velocity, in metres: an animation's root motion. On the
    /// ground, only its part across up counts.
    Vec3 displacement{0.0F};

    MoveMode mode = MoveMode::walk;

    /// Lets go of the ground even if `velocity` does not rise from it, as for a launch off a ramp.
    bool leave_ground = false;

    /// The height wanted, in metres, from 0 to 100 radii; without one, `CharacterParams::height`.
    /// It shrinks at once, to no less than two radii, and grows when there is room for all of it.
    std::optional<float> height{};
    Anchor anchor = Anchor::feet;

    /// Passes down through one-way surfaces.
    bool drop_through = false;

    /// A new up, of any length but zero. The capsule turns about the centre of its base.
    std::optional<Vec3> up{};

    /// A body to move with even in the air, in place of the ground: a ship's deck, a ladder. A
    /// stale one carries it nowhere.
    BodyId ride = BodyId::none;

    /// A plane for the feet to stay in, for a 2.5D game. Up must lie in it, to 0.01 radians.
    std::optional<Plane> plane{};

    /// Narrows `CharacterParams::layers` for this move. Its own body is always ignored.
    Filter filter{};

    /// Set it when other characters move at the same time, each seeing the rest where they were
    /// last committed. It then uses half of the gap to each, and yields half of an overlap, unless
    /// one stands on the other.
    bool in_crowd = false;

    /// For a layer that makes moves, such as `Locomotion`: its own input was bad, so the move is to
    /// be refused for this reason.
    Error error{};

    /// For a game that speeds up gradually: the velocity that it is making for, in metres a second.
    /// Other characters give way by it, and legs brace by it against a knock. Without it, the
    /// `walk`, or else the `velocity`.
    std::optional<Vec3> wanted{};
};

enum class MoveStatus : std::uint8_t {
    done,
    refused,  ///< Bad input, named in `MoveReport::error`. Nothing changed.
    limited,  ///< It stopped short at a safe place: out of iterations, substeps or coordinates.
    stuck,    ///< It is inside static geometry, and no way out was found.
};

enum class ContactKind : std::uint8_t { floor, wall, ceiling };

struct Contact {
    ContactKind kind = ContactKind::wall;
    Target target{};

    /// On the surface, in the world.
    Vec3 point{0.0F};

    /// From that point toward the capsule.
    Vec3 normal{0.0F};

    /// Of the face that was touched, on the capsule's side.
    Vec3 face_normal{0.0F};

    /// How fast the two were closing along `normal`, in metres a second.
    float impact_speed = 0;
};

/// A moving body left no room. The character stays out of the level and inside that body.
struct Crush {
    Target by{};
    Target against{};

    /// How far `by` reaches into the capsule, in metres.
    float depth = 0;
};

/// The dynamic body that a character stands on while it pushes, and that its feet push back on.
struct Brace {
    BodyId body = BodyId::none;

    /// In the world.
    Vec3 point{0.0F};

    /// It takes the opposite of the push's impulse up to this, in newton seconds, zero or more.
    float max_impulse = 0;
};

/// What a move would do to a dynamic body or another character: drive one point of it along a
/// direction, with a limited impulse. Only a commit applies it.
struct Push {
    BodyId body = BodyId::none;

    /// In the world.
    Vec3 point{0.0F};

    /// Of unit length, to within a hundredth.
    Vec3 direction{0.0F};

    /// The push ends once the point is this fast along `direction`, in metres a second, within 1e8.
    float speed = 0;

    /// The most that it may give, in newton seconds, zero or more.
    float max_impulse = 0;

    Brace brace{};
};

/// What happened in one move. It is a plain value that owns no memory.
struct MoveReport {
    MoveStatus status = MoveStatus::done;

    /// Why the move was refused.
    Error error{};
    [[nodiscard]] bool refused() const { return static_cast<bool>(error); }

    /// The feet in the world at the start, at each turn, and at the end. When there are too many
    /// turns, the slightest are left out. Empty for a refused move.
    ShortList<Vec3, 12> path{};

    /// The motion of the feet by its cause, in metres. The four add up to the whole.
    Vec3 walked{0.0F};      ///< Own velocity and displacement, the rise of slopes included.
    Vec3 stepped{0.0F};     ///< Along up, by steps and snaps: what a camera should smooth.
    Vec3 carried{0.0F};     ///< By the ground, a ridden body or the carried velocity.
    Vec3 pushed_out{0.0F};  ///< By overlaps, moving walls, resizing and turning.

    /// How far what it rides turned about up, in right-handed radians. Add it to the view's yaw.
    float ground_turn = 0;

    /// Whether it came down on ground, and how fast along up, in metres a second.
    bool landed = false;
    float landing_speed = 0;

    /// Whether it jumped, flew or walked off the ground.
    bool left_ground = false;

    /// Whether it was asked to grow and had no room.
    bool no_room = false;

    /// What it ran into, in the order of the path, and then the ground that it ends on.
    ShortList<Contact, 8> contacts{};

    /// Whether there were more contacts than the list holds.
    bool contacts_truncated = false;

    std::optional<Crush> crush{};

    /// For a commit to apply. Those that do not fit are left out, but never that of its weight.
    ShortList<Push, 6> pushes{};

    /// What blows from dynamic bodies and other characters added to `carried_velocity`, in metres a
    /// second. One that the ground's friction takes up at once is left out.
    Vec3 knock{0.0F};

    /// Where it is heading, as others see it: `Move::wanted`, or else the `walk`, or else the
    /// `velocity`. Zero if the move gave none of them.
    Vec3 wanted{0.0F};
};

}  // namespace surefoot

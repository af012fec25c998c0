// What a world is made of: bodies, and the colliders that they carry.
#pragma once

#include <surefoot/layers.hpp>
#include <surefoot/math.hpp>
#include <surefoot/shape.hpp>
#include <surefoot/surface.hpp>
#include <surefoot/surroundings.hpp>

#include <cstdint>
#include <optional>

namespace surefoot {

/// What a dynamic body never passes through, however fast it is and however hard it is pressed.
enum class Continuous : std::uint8_t {
    off,            ///< It may pass through what is thin, once it covers half a metre in a step.
    static_bodies,  ///< No static body.
    all,            ///< No body at all.
};

/// A choice of the world's axes.
struct Axes {
    bool x = false;
    bool y = false;
    bool z = false;
};

/// What a dynamic body cannot do.
/// For a 2D game: `{.move = {.z = true}, .turn = {.x = true, .y = true}}`.
struct Locks {
    /// The axes that it cannot move along, and those that it cannot turn about.
    Axes move{};
    Axes turn{};
};

/// As a `DynamicParams::density`, 1,000 kilograms a cubic metre in any `units_per_metre`. It is the
/// next float after 1,000, which tells it from a 1,000 that a game sets.
inline constexpr float water_density = 1000.00006F;

/// How a body behaves while it is dynamic.
struct DynamicParams {
    /// In kilograms, from 1e-6 to 1e12. Without it, `density` times the colliders' volume, brought
    /// within that range. Triggers count only if there is nothing else.
    std::optional<float> mass{};

    /// In kilograms a cubic unit of the game's length, above zero.
    float density = water_density;

    /// In the body's coordinates. Without it, that of the volume. Moving it leaves the inertia.
    std::optional<Vec3> centre_of_mass{};

    /// About the centre of mass, in the body's axes, in kilogram square metres: symmetric, positive
    /// definite and within 1e30. Without it, that of the mass spread evenly through the volume.
    std::optional<glm::mat3> inertia{};

    /// Multiplies the world's gravity, from -1,000 to 1,000.
    float gravity_scale = 1;

    /// The rates at which velocity and spin fade, per second, zero or more.
    float damping = 0;
    float spin_damping = 0;

    Locks locks{};
    Continuous continuous = Continuous::static_bodies;

    /// False keeps it awake, and all the dynamic bodies that it touches.
    bool can_sleep = true;
};

/// A body with one collider. `World::add` can give it more.
struct BodyParams {
    /// Any but `ShapeType::none`.
    Shape shape{};

    /// In the world.
    Pose pose{};

    /// Applied before the pose, each from 1e-6 to 1e6 in size. A negative one mirrors the shape,
    /// and the directions of its surfaces. The sizes are the same for a round shape, and for a
    /// compound with a round or turned part. It must keep the shape within 1e8 of its origin.
    Vec3 scale{1.0F};

    Layers layers{};
    Surface surface{};

    /// A trigger notices what enters it, and never blocks.
    bool trigger = false;

    /// The game's own number, handed back in hits and contacts.
    std::uint64_t tag = 0;

    /// Any but `character`. A dynamic body cannot hold a mesh or a heightfield.
    BodyType type = BodyType::static_body;

    /// Of the centre of mass, in metres a second. Zero for a static body. A dynamic body's is cut
    /// to what its locks and `WorldParams` allow, as is its spin.
    Vec3 velocity{0.0F};

    /// About world axes through the centre of mass, in radians a second. Zero for a static body.
    Vec3 spin{0.0F};

    /// Kept whatever the type, for when it is dynamic.
    DynamicParams dynamics{};
};

/// One piece of a body. The fields mean what they do in `BodyParams`.
struct ColliderParams {
    Shape shape{};

    /// In the body's coordinates.
    Pose pose{};
    Vec3 scale{1.0F};

    Layers layers{};
    Surface surface{};
    bool trigger = false;
    std::uint64_t tag = 0;
};

/// A body as it is now.
struct BodyInfo {
    BodyType type = BodyType::static_body;
    Pose pose{};

    /// In the world. For any but a dynamic body it is `pose.position`.
    Vec3 centre_of_mass{0.0F};

    /// Of the centre of mass, in metres a second, and about world axes, in radians a second.
    Vec3 velocity{0.0F};
    Vec3 spin{0.0F};

    /// In kilograms, and in kilogram square metres in the body's axes. Zero unless it is dynamic.
    float mass = 0;
    glm::mat3 inertia{0.0F};

    /// Only a dynamic body sleeps.
    bool asleep = false;

    /// As they were given, whatever the type.
    DynamicParams dynamics{};
};

/// A collider as it is now.
struct ColliderInfo {
    BodyId body = BodyId::none;

    /// What `World::set_collider` would take to leave it as it is.
    ColliderParams params{};

    /// In the world.
    Pose pose{};
    Aabb bounds{};
};

/// Acts all through the next step, even one of no time, and then ends. Each part of a force or a
/// torque is within 1e15.
struct Force {
    /// In the world's axes, in newtons.
    Vec3 force{0.0F};

    /// Where it acts, in the world. Without it, at the centre of mass.
    std::optional<Vec3> point{};

    /// A further torque, about the world's axes, in newton metres.
    Vec3 torque{0.0F};

    /// False for a force that holds a body at rest, such as a spring's: it lets the body fall
    /// asleep, and acts on a sleeper only if something else wakes it in that step.
    bool wake = true;
};

/// Changes a velocity at once. Each part of an impulse is within 1e15.
struct Impulse {
    /// In the world's axes, in newton seconds.
    Vec3 impulse{0.0F};

    /// Where it acts, in the world. Without it, at the centre of mass.
    std::optional<Vec3> point{};

    /// A further one about the world's axes, in newton metre seconds.
    Vec3 angular_impulse{0.0F};
};

}  // namespace surefoot

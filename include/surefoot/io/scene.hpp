// A scene as plain data: a world, a character's settings and scripted runs. docs/formats.md
// describes the file. Its angles are degrees; here they are radians.
#pragma once

#include <surefoot/body.hpp>
#include <surefoot/character_params.hpp>
#include <surefoot/hinge.hpp>
#include <surefoot/io/level.hpp>
#include <surefoot/io/load_error.hpp>
#include <surefoot/locomotion.hpp>

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace surefoot::io {

enum class SceneShapeKind : std::uint8_t { box, sphere, capsule, cylinder, hull, mesh, parts };

/// Only the fields of its kind mean anything. Lengths are metres, above zero.
struct SceneShape {
    SceneShapeKind kind = SceneShapeKind::box;

    /// Of a box.
    Vec3 half_extents{0.0F};

    /// Of a sphere, a capsule or a cylinder. The height is from tip to tip, along the local y axis.
    float radius = 0;
    float height = 0;

    /// The solid is their convex hull.
    std::vector<Vec3> points{};

    /// Triangles that block from both sides.
    Level mesh{};
};

/// A convex shape within a body.
struct ScenePart {
    SceneShape shape{};
    Pose pose{};
};

/// A kinematic body's motion until its next one. In doubles, so that a long run does not drift.
struct SceneMotion {
    /// In seconds, zero or more.
    double from = 0;

    /// In metres a second.
    glm::dvec3 velocity{0.0};

    /// In radians a second, about a world axis through the body's position.
    glm::dvec3 spin{0.0};
};

/// Static, unless it has `moves` (kinematic) or `dynamics.mass` (dynamic).
struct SceneBody {
    /// For hinges, traces and messages. It may be empty.
    std::string name{};

    SceneShape shape{};

    /// What the shape is made of, when its kind is `parts`.
    std::vector<ScenePart> parts{};

    Pose pose{};
    Surface surface{};
    Layers layers{};
    bool trigger = false;

    /// In order of time.
    std::optional<std::vector<SceneMotion>> moves{};

    DynamicParams dynamics{};

    /// Of a dynamic body at time 0, in metres a second and radians a second.
    Vec3 velocity{0.0F};
    Vec3 spin{0.0F};

    /// When it leaves the world, in seconds, zero or more.
    std::optional<double> remove_at{};

    /// Where it is in the file, for messages.
    std::size_t line = 0;

    [[nodiscard]] BodyType type() const;
};

struct SceneHinge {
    /// Indices into `Scene::bodies`. Without `b`, `a` hangs on the world.
    std::size_t a = 0;
    std::optional<std::size_t> b{};

    /// In the world at time 0. The axis has any length but zero.
    Vec3 pivot{0.0F};
    Vec3 axis{0.0F, 1.0F, 0.0F};

    HingeParams params{};

    /// Where it is in the file, for messages.
    std::size_t line = 0;
};

/// Those of `Controls`.
struct SceneButtons {
    bool jump = false;
    bool sprint = false;
    bool crouch = false;
    bool dash = false;
    bool fly = false;
};

/// A change to what the character is asked to do. What it leaves out stays as it was.
struct SceneInput {
    /// In seconds, zero or more.
    double from = 0;

    /// In metres a second: across up, or in any direction and without gravity until the next walk.
    std::optional<Vec3> walk{};
    std::optional<Vec3> fly{};

    /// Take-off speed in metres a second, zero or more: on that tick, and only from the ground.
    std::optional<float> jump{};

    /// As for `Move::height`, in metres.
    std::optional<float> height{};

    /// Puts the feet there, at rest, before that tick's move.
    std::optional<Vec3> teleport{};

    /// Where it is in the file, for messages.
    std::size_t line = 0;

    /// With `Scene::locomotion`, these take the place of `walk`, `fly`, `jump` and `height`. They
    /// are as in `Controls`, but the root motion is in metres a second. A blow lasts one tick.
    std::optional<Vec3> stick{};
    std::optional<Vec3> aim{};
    std::optional<SceneButtons> buttons{};
    std::optional<Vec3> root_motion{};
    std::optional<Vec3> knock_back{};
};

struct SceneRun {
    /// The character's feet. Without it the run has no character.
    std::optional<Vec3> start{};

    /// How long it lasts, in seconds, zero or more.
    double seconds = 0;

    /// In order of time.
    std::vector<SceneInput> inputs{};

    /// Where it is in the file, for messages.
    std::size_t line = 0;
};

struct Scene {
    std::string about{};

    /// Ticks a second, above zero, and 1 or more if any body can move, leave or is a trigger.
    double hz = 60;

    /// In metres a second squared. Up is against it, so it may be zero only without a character.
    Vec3 gravity{0.0F, -20.0F, 0.0F};

    std::vector<SceneBody> bodies{};
    std::vector<SceneHinge> hinges{};
    CharacterParams character{};
    std::vector<SceneRun> runs{};

    /// Where it came from, for messages.
    std::filesystem::path file{};

    /// With these, a `Locomotion` steers the character.
    std::optional<LocomotionParams> locomotion{};

    /// The number of ticks in so many seconds, to the nearest.
    [[nodiscard]] std::int64_t ticks_in(double seconds) const;
};

[[nodiscard]] Loaded<Scene> load_scene(const std::filesystem::path& file);

/// Reads a scene that is already in memory. `file` is for messages, and its folder is where the
/// scene's levels are looked for.
[[nodiscard]] Loaded<Scene> parse_scene(std::string_view text,
                                        const std::filesystem::path& file = {});

}  // namespace surefoot::io

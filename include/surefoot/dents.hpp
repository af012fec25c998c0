// Impacts that bend the game's own meshes.
#pragma once

#include <surefoot/world.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace surefoot {

namespace detail {

struct Panel;

struct DentsMemory {
    /// Two colliders that closed on each other, and the way that the first was pushed.
    struct Impact {
        ColliderId own = ColliderId::none;
        ColliderId other = ColliderId::none;
        Vec3 normal{0.0F};
    };

    /// Those of the last update, so that one that takes two steps dents once.
    std::vector<Impact> impacts{};
};

}  // namespace detail

/// Lengths are in metres and speeds in metres a second, each at most 1e6.
struct DentParams {
    /// The speed of an impact whose strength is 1, above zero.
    float full_damage_speed = 50;

    /// The share of an impact's vertical speed that counts, from 0 to 1. It spares landings.
    float vertical_share = 0.1F;

    /// Slower impacts leave no mark. Zero or more.
    float min_speed = 1;

    /// How far from the impact vertices move, above zero.
    float range = 0.5F;

    /// How far a strength of 1 moves a vertex right at the impact, zero or more.
    float max_move = 1;

    /// How far from its first place any number of dents can take a vertex, zero or more.
    float max_total = 1;

    /// Vertices move away from a spot this far outside the impact, zero or more. Too small, and a
    /// panel spreads sideways instead of going in.
    float standoff = 0.2F;

    /// Turns that way toward the body's centre, level with the ground, from 0 to 1.
    float toward_centre = 0;

    /// Of any length but zero. Without it, against the world's gravity.
    std::optional<Vec3> up{};

    /// The most corners of a collider that follows the dents, from 4 to 4,096.
    std::uint32_t hull_vertices = 64;
};

/// A view of the game's positions or normals, on their own or amid other data.
class VertexArray {
public:
    VertexArray() = default;
    VertexArray(std::span<Vec3> items)
        : first_(reinterpret_cast<std::byte*>(items.data())), size_(items.size()) {}
    VertexArray(std::vector<Vec3>& items) : VertexArray(std::span(items)) {}

    /// One member of each vertex: `{vertices, &Vertex::position}`.
    template <class Vertices, class Vertex>
    VertexArray(Vertices& vertices, Vec3 Vertex::*member)
        : size_(std::size(vertices)), stride_(sizeof(*std::data(vertices))) {
        if (size_ > 0) first_ = reinterpret_cast<std::byte*>(&(std::data(vertices)->*member));
    }

    [[nodiscard]] std::size_t size() const { return size_; }

    /// `index` is under `size()`.
    Vec3& operator[](std::size_t index) const {
        return *reinterpret_cast<Vec3*>(first_ + index * stride_);
    }

private:
    std::byte* first_ = nullptr;
    std::size_t size_ = 0;
    std::size_t stride_ = sizeof(Vec3);
};

/// A mesh to dent. Its positions and normals are written in place, so they must stay where they are
/// for as long as the `Dents` is used.
struct DentPart {
    /// In the part's own coordinates; from 1 to 2^26 of them.
    VertexArray positions{};

    /// None, or one for each position. They turn with the surface, so hard edges stay hard.
    VertexArray normals{};

    /// Indices into `positions`, up to 2^26 triangles. Needed only for normals. They are copied.
    std::span<const std::array<std::uint32_t, 3>> triangles{};

    /// The body that carries it. With `none` it stands in the world.
    BodyId body = BodyId::none;

    /// In the body's coordinates: scaled first, each from 1e-6 to 1e6, and then posed.
    Pose pose{};
    Vec3 scale{1.0F};

    /// A collider of that body to follow the dents, as the hull of the positions, which must
    /// not lie in one plane.
    ColliderId collider = ColliderId::none;

    /// The shape, pose and scale that a repair gives that collider. Without it, those that it has
    /// now. Set it in a world that was decoded, where the collider may be dented already.
    std::optional<ColliderParams> undamaged{};
};

/// One blow.
struct Dent {
    /// On the surface, in the world.
    Vec3 point{0.0F};

    /// From 0 to 1.
    float strength = 0;

    /// Into the surface, of any length but zero. Without it, square to the mesh there.
    std::optional<Vec3> direction{};

    /// The body's centre, in the world. Without it, the first part's body's centre of mass.
    std::optional<Vec3> centre{};
};

/// What to upload again.
struct DentChange {
    /// As `Dents::add` numbered it.
    std::size_t part = 0;

    /// Every position and normal that changed is in this run of vertices.
    std::size_t first = 0;
    std::size_t count = 0;

    /// Of all the part's positions, in its own coordinates.
    Aabb bounds{};
};

struct DentReport {
    /// The blows that moved a vertex, with every field filled in.
    std::vector<Dent> dents{};

    /// At most one for a part, in order.
    std::vector<DentChange> changes{};
};

/// Copy it to save. To roll back, assign it together with the world, and call `Dents::sync`.
struct DentsState {
    /// For each part its positions, or none while it has no dent.
    std::vector<std::vector<Vec3>> positions{};

    /// The library's own. Copy it with the rest, and leave it alone.
    detail::DentsMemory memory{};
};

/// The meshes of one thing, such as a car. A blow bends all that are in range, as one surface.
class Dents {
public:
    DentParams params;
    DentsState state;

    explicit Dents(const DentParams& parameters = {}) : params(parameters) {}

    /// Takes the mesh as it is now for undamaged, and gives its number, counting from 0.
    Result<std::size_t> add(const World& world, const DentPart& part);

    /// Gives a part another pose on its body. Its collider follows when it is next dented.
    Result<> set_pose(std::size_t part, const Pose& pose);

    /// Dents by what struck the parts' bodies, other than each other. Call it once after each step.
    Result<DentReport> update(World& world);

    Result<DentReport> dent(World& world, const Dent& blow);

    /// Gives back every position and normal to the bit, and each collider its first shape.
    Result<DentReport> repair(World& world);

    /// Writes `state` to the game's arrays, after a rollback.
    Result<DentReport> sync();

    /// Follows `World::shift_origin`, with the parts that stand in the world.
    Result<> shift_origin(Vec3 origin);

private:
    struct Part {
        std::shared_ptr<const detail::Panel> panel;
        Pose pose;
    };
    class Hammer;

    std::vector<Part> parts_;
};

/// From 0 to 1, for the body `impact.a`: the relative speed, with its part along `up` cut to
/// `vertical_share`, times the cosine between the normal and the way from the middle of the points
/// to the body's centre of mass, over `full_damage_speed`. Zero under `min_speed`.
[[nodiscard]] Result<float> impact_strength(const World& world, const CollisionEvent& impact,
                                            const DentParams& params = {});

}  // namespace surefoot

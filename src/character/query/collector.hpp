// Turns what a world hands over into primitives in a move's frame.
#pragma once

#include "character/query/neighbours.hpp"

#include <surefoot/character.hpp>

namespace surefoot::character {

/// Whose geometry is gathered, and from where.
struct GatherContext {
    const Surroundings& world;
    const SurroundingsStatus status;
    const CharacterParams& params;
    const Metrics& metrics;
    const geometry::Kernels& kernels;
    const Layers layers;
    const BodyId own_body;
    const Frame& frame;
    Viewer viewer{};

    /// Roughly how far the character will move. It only shapes what is cached.
    Float3 travel{0.0F};
};

/// What a piece of geometry becomes does not depend on `box`, which only decides whether it is
/// kept.
class Collector final : public Gatherer {
public:
    Collector(Primitives& out, const GatherContext& context, const Box3& box)
        : out_(out), context_(context), frame_(context.frame), box_(box),
          radius_(context.metrics.radius) {}

    std::optional<Aabb> begin(const GatheredCollider& collider) override;
    void surface(const Surface& surface) override;
    void triangles(std::span<const GatheredTriangle> triangles) override;
    void box(const GatheredBox& box) override;
    void capsule(const GatheredCapsule& capsule) override;
    void hull(const GatheredHull& hull) override;

    /// Call it at the end. What is gathered next starts a new block.
    void flush();

private:
    using Given = std::array<Vec3, 3>;

    // The large parts cancel first, so that a far mesh keeps the precision that it has.
    [[nodiscard]] Float3 placed(const Vec3& point) const {
        const Float3 arm = Float3(point) - anchor_;
        return (axes_match_ ? arm : matrix_ * arm) + offset_;
    }
    [[nodiscard]] glm::dmat3 precise_matrix() const { return {glm::mat3(matrix_)}; }
    [[nodiscard]] glm::dvec3 placed_precisely(Vec3 point) const;
    [[nodiscard]] bool is_huge(const Box3& bounds) const;
    Aabb take_pose(const Pose& pose, const Vec3& scale);
    void take_body(const GatheredCollider& collider);
    SurfacePart surface_part(std::uint32_t part);
    void add(const Corners& corners, float radius, SurfacePart from, bool is_wanted = true);
    void add_if_near(const Corners& corners, SurfacePart from);
    void add_faces_with_care(const GatheredHull& hull, const ConvexSolid& shape, SurfacePart from);
    void add_clipped(const Given& given, SurfacePart from);

    Primitives& out_;
    const GatherContext& context_;
    const Frame& frame_;
    Box3 box_;
    float radius_;

    // Primitives wait here, to be laid out in blocks many at a time.
    geometry::Batch batch_;
    std::array<SurfacePart, geometry::Batch::capacity> batch_parts_;
    std::uint32_t waiting_ = 0;

    // The collider that was begun.
    CachedSurface surface_{};
    bool surface_is_stored_ = false;
    CharacterMotion character_{};
    bool is_clutter_ = false;
    Float3x3 rotation_;
    Float3x3 matrix_;
    bool axes_match_ = true;
    Float3 anchor_{0.0F};  // Its own point that lies nearest the frame's origin.
    Float3 offset_{0.0F};  // Where that point lies in the frame.
    float round_scale_ = 1;
};

}  // namespace surefoot::character

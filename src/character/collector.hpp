#pragma once

#include "character/frame.hpp"
#include "character/primitives.hpp"

#include <surefoot/surroundings.hpp>

namespace surefoot::character {

/// For a move made at the same time as other characters'. Each of those is made thicker by half the
/// gap to it, or thinner by half the overlap, so that the two moves cannot claim the same space.
struct Crowding {
    bool is_on = false;

    /// The capsule as the move begins.
    Float3 centre{0.0F};
    float length = 0;

    /// About as far as it will move, which is all the thickening that can matter.
    float most = 0;
};

/// Turns what a world hands over into primitives in a move's frame. What a piece of geometry
/// becomes depends on the frame and the radius alone; `box` only decides whether it is kept.
class Collector final : public Gatherer {
public:
    Collector(Primitives& out, const Frame& frame, const Box3& box, float radius, BodyId own_body)
        : out_(out), frame_(frame), box_(box), radius_(radius), own_body_(own_body) {}

    void share_gaps(const Crowding& crowding) { crowding_ = crowding; }

    std::optional<Aabb> begin(const GatheredCollider& collider) override;
    void surface(const Surface& surface) override;
    void triangles(std::span<const GatheredTriangle> triangles) override;
    void box(const GatheredBox& box) override;
    void capsule(const GatheredCapsule& capsule) override;
    void hull(const GatheredHull& hull) override;

private:
    using Given = std::array<Vec3, 3>;

    // The large parts cancel first, so that a far mesh keeps the precision that it has.
    [[nodiscard]] Float3 placed(const Vec3& point) const {
        const Float3 arm = Float3(point) - anchor_;
        return (axes_match_ ? arm : matrix_ * arm) + offset_;
    }
    [[nodiscard]] glm::dvec3 placed_precisely(Vec3 point) const;
    [[nodiscard]] bool is_huge(const Box3& bounds) const;
    Aabb take_pose(const Pose& pose, const Vec3& scale);
    Provenance provenance(std::uint32_t part);
    void add_triangle(const Corners& corners, const Vec3& a, const Vec3& b, const Vec3& c,
                      Provenance from);
    void add_clipped(const Given& given, Provenance from);

    Primitives& out_;
    const Frame& frame_;
    Box3 box_;
    float radius_;
    BodyId own_body_;
    Crowding crowding_;

    // The collider that was begun.
    Source source_{};
    bool source_is_stored_ = false;
    geometry::Float3x3 rotation_;
    geometry::Float3x3 matrix_;
    bool axes_match_ = true;
    Float3 anchor_{0.0F};  // Its own point that lies nearest the frame's origin.
    Float3 offset_{0.0F};  // Where that point lies in the frame.
    float round_scale_ = 1;
};

}  // namespace surefoot::character

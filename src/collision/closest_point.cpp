// The closest point: nearest first through the trees, so that what is found soon rules out the
// rest.
#include "collision/hits.hpp"
#include "collision/queries.hpp"

namespace surefoot::collision {
namespace {

using geometry::Frame;
using geometry::Impact;

// For a point on or in a box or a hull: the plane that it is least far behind.
shapes::Plane nearest_plane(const Piece& piece, DVec3 point) {
    const auto height = [&](const shapes::Plane& plane) {
        return glm::dot(plane.normal, point) - plane.offset;
    };
    shapes::Plane nearest = shapes::scaled_plane(piece.shape->hull.faces[0], piece.scale);
    for (const shapes::Hull::Face& face : piece.shape->hull.faces) {
        const shapes::Plane plane = shapes::scaled_plane(face, piece.scale);
        if (height(plane) > height(nearest)) nearest = plane;
    }
    return nearest;
}

Impact closest_on_solid(const Piece& piece, DVec3 point, double tolerance) {
    const Convex solid = shapes::convex_of(piece, Frame());
    const geometry::Separation gap = geometry::separation(Convex::sphere(point, 0), solid);
    if (gap.distance > 0) return {gap.distance, gap.on_second, gap.normal};
    if (piece.shape->is_round()) {
        const DVec3 across = geometry::perpendicular(solid.corners[1] - solid.corners[0]);
        return {0, point, gap.cores_meet ? across : gap.normal, gap.distance < -tolerance};
    }
    const shapes::Plane plane = nearest_plane(piece, point);
    return {0, point, plane.normal, glm::dot(plane.normal, point) - plane.offset < -tolerance};
}

Impact closest_on_triangle(const geometry::Corners& corners, DVec3 point, double tolerance) {
    const DVec3 closest = geometry::blend(corners, geometry::closest_weights(point, corners));
    const double distance = glm::distance(point, closest);
    if (distance > tolerance) return {distance, closest, (point - closest) / distance};
    const DVec3 front = glm::cross(corners[1] - corners[0], corners[2] - corners[0]);
    return {distance, closest,
            front == DVec3(0.0) ? geometry::perpendicular(corners[1] - corners[0])
                                : glm::normalize(front)};
}

class Closest {
public:
    Closest(const Nearby& nearby, const Filter& filter)
        : point_(nearby.point), magnitude_(geometry::magnitude(point_)),
          hits_(Hits::Wanted::closest, {&closest_, 1}, filter) {
        hits_.set_limit(std::min(nearby.max_distance, beyond_everything));
    }

    void search(const Colliders& colliders) {
        each_collider(colliders, hits_.filter(), geometry::NearbyProbe{{{point_, point_}, Vec3(1)}},
                      hits_.limit(), [&](const Collider& collider) { search(collider); });
    }

    void search(const Collider& collider) {
        each_piece_nearest(
            collider.piece(), [&](const Piece& whole) { return probe_for(whole); }, hits_.limit(),
            [&](const Piece& piece) { search(collider, piece); });
    }

    [[nodiscard]] std::optional<Hit> found() const { return hits_.closest(); }

private:
    [[nodiscard]] geometry::NearbyProbe probe_for(const Piece& piece) const {
        const Aabb box = geometry::widened({point_, point_}, touch_share * magnitude_);
        return {{geometry::to_local(box, piece.pose, piece.scale), glm::abs(piece.scale)}};
    }

    void search(const Collider& collider, const Piece& piece) {
        const Frame frame(piece.pose);
        const DVec3 point = frame.to_local(point_);
        const double tolerance = touch_tolerance(magnitude_, piece);
        const auto offer = [&](const Impact& impact, std::uint32_t triangle) {
            if (impact.distance <= hits_.limit())
                hits_.offer(target_of(collider, piece, triangle), impact, frame);
        };
        if (!piece.shape->has_triangles())
            return offer(closest_on_solid(piece, point, tolerance), no_part);
        const auto test = [&](Vec3 a, Vec3 b, Vec3 c, std::uint32_t part) {
            offer(closest_on_triangle(scaled_corners(piece, a, b, c), point, tolerance), part);
        };
        shapes::each_triangle_nearest(piece.shape->triangles, probe_for(piece), hits_.limit(),
                                      test);
    }

    Vec3 point_;
    float magnitude_;
    Hit closest_;
    Hits hits_;
};

Result<> check(const Nearby& nearby) {
    base::Checks checks;
    checks.vector("Nearby::point", nearby.point);
    check_distance(checks, "Nearby::max_distance", nearby.max_distance);
    return checks.result();
}

}  // namespace

Found<Hit> closest_point(const Colliders& colliders, const Nearby& nearby, const Filter& filter) {
    if (const Result<> checked = check(nearby); !checked) return checked.error();
    Closest closest(nearby, filter);
    closest.search(colliders);
    return closest.found();
}

Found<Hit> closest_point(const Colliders& colliders, const Nearby& nearby,
                         std::span<const ColliderId> among) {
    if (const Result<> checked = check(nearby); !checked) return checked.error();
    const Filter everything;
    Closest closest(nearby, everything);
    for (const ColliderId id : among)
        closest.search(colliders.at(index_of(id)));
    return closest.found();
}

}  // namespace surefoot::collision

// Rays and lines. Each piece is met in its own frame, in doubles.
#include "collision/hits.hpp"
#include "geometry/convex/ray.hpp"

namespace surefoot::collision {
namespace {

using geometry::Frame;
using geometry::Impact;
using geometry::Sweep;

// The sine of the angle under which a ray may be lying in a surface that rounding has crumpled.
constexpr double grazing = 1e-2;

// A ray that ends within this many tolerances of a surface hits it. It is more than one, so that
// the next ray, which takes one to mean that it starts on the surface, cannot be through.
constexpr double end_reach = 2;

std::optional<Impact> cast_at_box(DVec3 origin, const Sweep& sweep, DVec3 half_extents) {
    geometry::RayClipper clipper(origin, sweep);
    for (int axis = 0; axis < 3; ++axis) {
        DVec3 normal(0.0);
        normal[axis] = 1;
        if (!clipper.clip(normal, half_extents[axis]) || !clipper.clip(-normal, half_extents[axis]))
            return std::nullopt;
    }
    return clipper.impact();
}

std::optional<Impact> cast_at_hull(DVec3 origin, const Sweep& sweep, const Piece& piece) {
    geometry::RayClipper clipper(origin, sweep);
    for (const shapes::Hull::Face& face : piece.shape->hull.faces) {
        const shapes::Plane plane = shapes::scaled_plane(face, piece.scale);
        if (!clipper.clip(plane.normal, plane.offset)) return std::nullopt;
    }
    return clipper.impact();
}

bool touches_triangles(const Piece& piece, DVec3 point, double tolerance) {
    const DVec3 scale(piece.scale);
    const Aabb box = geometry::box_between(Vec3((point - 2 * tolerance) / scale),
                                           Vec3((point + 2 * tolerance) / scale));
    bool touches = false;
    shapes::each_triangle(piece.shape->triangles, box, [&](Vec3 a, Vec3 b, Vec3 c, std::uint32_t) {
        const geometry::Corners corners = scaled_corners(piece, a, b, c);
        const DVec3 closest = geometry::blend(corners, geometry::closest_weights(point, corners));
        touches = touches || glm::distance(point, closest) <= tolerance;
    });
    return touches;
}

class RayCaster {
public:
    RayCaster(Vec3 origin, DVec3 direction, double length, Hits& hits)
        : origin_(origin), direction_(direction), length_(length),
          magnitude_(geometry::magnitude(origin)), hits_(hits) {}

    void run(const Colliders& colliders) {
        const float margin = touch_share * (magnitude_ + 1);
        // As wide as a search among triangles must be.
        const Aabb start{origin_ - 2 * margin, origin_ + 2 * margin};
        const double beyond = geometry::look_beyond * end_reach * (margin + touch_share * length_);
        hits_.set_limit(static_cast<float>(length_ + beyond));
        hits_.merge_within(4 * margin);
        const auto probe_for = [&](const Piece& whole) {
            return local_probe(whole, start, direction_);
        };
        const geometry::SweptProbe probe(start, Vec3(direction_));
        each_collider(
            colliders, hits_.filter(), probe, hits_.limit(), [&](const Collider& collider) {
                each_piece_nearest(collider.piece(), probe_for, hits_.limit(),
                                   [&](const Piece& piece) { cast_at(collider, piece, probe); });
            });
    }

private:
    // The ray as one piece sees it.
    struct Local {
        const Collider& collider;
        const Piece& piece;
        Frame frame;
        DVec3 origin;
        Sweep sweep;
    };

    void cast_at(const Collider& collider, const Piece& piece, const geometry::SweptProbe& probe) {
        const double tolerance = touch_tolerance(magnitude_, piece);
        const shapes::ShapeData& shape = *piece.shape;
        Local ray{collider, piece, {}, origin_, {direction_, length_, tolerance}};
        if (shape.has_triangles() && is_as_built(piece))
            return cast_at_triangles(ray, probe, ray.origin, direction_);
        ray.frame = Frame(piece.pose);
        ray.origin = ray.frame.to_local(origin_);
        ray.sweep.direction = ray.frame.turn_back(direction_);
        if (shape.has_triangles()) return cast_at_scaled_triangles(ray);
        const std::optional<Impact> impact =
            shape.is_round() ? cast_ray(ray.origin, shapes::convex_of(piece, Frame()), ray.sweep)
            : shape.type == ShapeType::box
                ? cast_at_box(ray.origin, ray.sweep,
                              DVec3(shape.bounds.max) * DVec3(glm::abs(piece.scale)))
                : cast_at_hull(ray.origin, ray.sweep, piece);
        if (impact) offer(ray, no_part, *impact);
    }

    void cast_at_scaled_triangles(const Local& ray) {
        const DVec3 inverse_scale = 1.0 / DVec3(ray.piece.scale);
        const DVec3 origin = ray.origin * inverse_scale;
        const DVec3 direction = ray.sweep.direction * inverse_scale;
        const DVec3 margin = glm::abs(inverse_scale) * (2 * ray.sweep.tolerance);
        const geometry::SweptProbe probe({Vec3(origin - margin), Vec3(origin + margin)},
                                         Vec3(direction));
        cast_at_triangles(ray, probe, origin, direction);
    }

    // The probe and the line are in the shape's own unscaled coordinates.
    void cast_at_triangles(const Local& ray, const geometry::SweptProbe& probe, const DVec3& origin,
                           const DVec3& direction) {
        const geometry::TriangleRay line(origin, direction,
                                         geometry::magnitude(ray.piece.shape->bounds));
        shapes::each_crossing(
            ray.piece.shape->triangles, probe, line, hits_.limit(),
            [&](const auto& crossing, std::uint32_t part) { judge(ray, crossing, part); });
    }

    void judge(const Local& ray, const geometry::TriangleRay::Crossing& crossing,
               std::uint32_t triangle) {
        const double tolerance = ray.sweep.tolerance;
        if (crossing.distance > hits_.limit()) return;
        if (crossing.distance < -geometry::look_beyond * tolerance) return;
        const DVec3 front = glm::normalize(crossing.normal / DVec3(ray.piece.scale));
        const double closing = -glm::dot(front, ray.sweep.direction);
        const double height = crossing.distance * std::abs(closing);
        if (height <= tolerance) {
            // It starts on the plane. Only a heightfield has a side that is inward.
            const bool is_terrain = ray.piece.shape->type == ShapeType::heightfield;
            if (!is_terrain || height < -tolerance || crossing.edge_on || closing <= 0) return;
        } else if (crossing.edge_on && std::abs(closing) < grazing &&
                   touches_triangles(ray.piece, ray.origin, tolerance)) {
            return;
        }
        const double distance = std::max(crossing.distance, 0.0);
        offer(
            ray, triangle,
            {distance, ray.origin + ray.sweep.direction * distance, closing > 0 ? front : -front});
    }

    void offer(const Local& ray, std::uint32_t triangle, Impact impact) {
        if (impact.distance > length_) {
            const double closing = -glm::dot(impact.normal, ray.sweep.direction);
            const double tolerance = ray.sweep.tolerance + touch_share * length_;
            if ((impact.distance - length_) * closing > end_reach * tolerance) return;
            impact.distance = length_;
        }
        hits_.offer(target_of(ray.collider, ray.piece, triangle), impact, ray.frame);
    }

    Vec3 origin_;
    DVec3 direction_;
    double length_;
    float magnitude_;
    Hits& hits_;
};

}  // namespace

Result<> find_hits(const Colliders& colliders, const Ray& ray, Hits& hits) {
    base::Checks checks;
    checks.vector("Ray::origin", ray.origin).direction("Ray::direction", ray.direction);
    check_distance(checks, "Ray::max_distance", ray.max_distance);
    if (checks.failed()) return checks.error();
    RayCaster(ray.origin, glm::normalize(DVec3(ray.direction)),
              std::min(ray.max_distance, beyond_everything), hits)
        .run(colliders);
    return {};
}

Result<> find_hits(const Colliders& colliders, const Line& line, Hits& hits) {
    base::Checks checks;
    checks.vector("Line::from", line.from).vector("Line::to", line.to);
    if (checks.failed()) return checks.error();
    const DVec3 path = DVec3(line.to) - DVec3(line.from);
    const double length = glm::length(path);
    RayCaster(line.from, length > 0 ? path / length : DVec3(0, -1, 0), length, hits).run(colliders);
    return {};
}

}  // namespace surefoot::collision

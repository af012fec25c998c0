// Casts of a solid. Its box is swept through the trees, each triangle that this finds is tried
// against a few separating planes, and only those that are left get the exact cast.
#include "collision/hits.hpp"
#include "collision/volume.hpp"

namespace surefoot::collision {
namespace {

using geometry::Corners;
using geometry::Frame;
using geometry::Sweep;

// The box around a moving solid's path that is turned to run along it.
class Corridor {
public:
    Corridor(const Convex& moving, const Sweep& sweep) : moving_(moving), sweep_(sweep) {
        // Across a capsule's axis it is as narrow as can be.
        const DVec3 across = glm::cross(sweep.direction, moving.corners[1] - moving.corners[0]);
        axes_[0] = sweep.direction;
        axes_[1] = geometry::squared_length(across) > sweep.tolerance * sweep.tolerance
                       ? glm::normalize(across)
                       : geometry::perpendicular(sweep.direction);
        axes_[2] = glm::cross(axes_[0], axes_[1]);
        for (int axis = 0; axis < 3; ++axis) {
            low_[axis] = -moving.reach(-axes_[axis]) - sweep.tolerance;
            high_[axis] = moving.reach(axes_[axis]) + sweep.tolerance;
        }
    }

    [[nodiscard]] bool may_meet(const Corners& corners, double limit) const {
        return within(corners, 1, 0) && within(corners, 2, 0) && within(corners, 0, limit) &&
               reaches_plane(corners, limit);
    }

private:
    [[nodiscard]] bool within(const Corners& corners, int axis, double extension) const {
        const DVec3 places(glm::dot(corners[0], axes_[axis]), glm::dot(corners[1], axes_[axis]),
                           glm::dot(corners[2], axes_[axis]));
        return geometry::largest_part(places) >= low_[axis] &&
               geometry::smallest_part(places) <= high_[axis] + extension;
    }

    [[nodiscard]] bool reaches_plane(const Corners& corners, double limit) const {
        DVec3 normal = glm::cross(corners[1] - corners[0], corners[2] - corners[0]);
        if (glm::dot(normal, moving_.centre() - corners[0]) < 0) normal = -normal;
        const double height = glm::dot(normal, moving_.support(-normal) - corners[0]);
        const double lowest = height + std::min(glm::dot(normal, sweep_.direction), 0.0) * limit;
        const double reach = moving_.radius + sweep_.tolerance;
        return lowest <= 0 || lowest * lowest <= reach * reach * geometry::squared_length(normal);
    }

    const Convex& moving_;
    const Sweep& sweep_;
    geometry::DMat3 axes_{1.0};
    DVec3 low_{0.0};
    DVec3 high_{0.0};
};

class ShapeCaster {
public:
    ShapeCaster(const Convex& moving, DVec3 direction, float length, Hits& hits)
        : moving_(moving), bounds_(moving.bounds()), magnitude_(geometry::magnitude(bounds_)),
          direction_(direction), length_(length), hits_(hits) {}

    void run(const Colliders& colliders) {
        const Aabb start = geometry::widened(bounds_, touch_share * magnitude_);
        const auto probe_for = [&](const Piece& whole) {
            return local_probe(whole, start, direction_);
        };
        const geometry::SweptProbe probe(start, Vec3(direction_));
        each_collider(colliders, hits_.filter(), probe, hits_.limit(),
                      [&](const Collider& collider) {
                          each_piece_nearest(collider.piece(), probe_for, hits_.limit(),
                                             [&](const Piece& piece) { cast_at(collider, piece); });
                      });
    }

private:
    void cast_at(const Collider& collider, const Piece& piece) {
        const Frame frame(piece.pose);
        const Convex moving = moving_.seen_from(frame);
        const Sweep sweep{frame.turn_back(direction_), length_, touch_tolerance(magnitude_, piece)};
        const auto cast_at_part = [&](const Convex& still, std::uint32_t triangle) {
            if (const auto impact = geometry::cast(moving, still, sweep, hits_.limit()))
                hits_.offer(target_of(collider, piece, triangle), *impact, frame);
        };
        if (!piece.shape->has_triangles())
            return cast_at_part(shapes::convex_of(piece, Frame()), no_part);

        const shapes::TriangleSet& set = piece.shape->triangles;
        const Aabb box = geometry::widened(moving.bounds(), static_cast<float>(sweep.tolerance));
        const geometry::SweptProbe probe({box.min / piece.scale, box.max / piece.scale},
                                         Vec3(sweep.direction) / piece.scale);
        const Corridor corridor(moving, sweep);
        geometry::walk_nearest(set.tree, probe, hits_.limit(), [&](std::uint32_t leaf) {
            set.each_in_leaf(leaf, [&](Vec3 a, Vec3 b, Vec3 c, std::uint32_t triangle) {
                const Corners corners = scaled_corners(piece, a, b, c);
                if (corridor.may_meet(corners, hits_.limit()))
                    cast_at_part(Convex::triangle(corners[0], corners[1], corners[2]), triangle);
            });
        });
    }

    const Convex& moving_;
    Aabb bounds_;
    float magnitude_;
    DVec3 direction_;
    double length_;
    Hits& hits_;
};

}  // namespace

Result<> find_hits(const Colliders& colliders, const ShapeCast& cast, Hits& hits) {
    if (const Result<> checked = check_solid(cast.volume); !checked) return checked;
    geometry::Checks checks;
    checks.direction("ShapeCast::direction", cast.direction);
    check_distance(checks, "ShapeCast::max_distance", cast.max_distance);
    if (checks.failed()) return checks.error();
    if (!std::holds_alternative<PlacedShape>(cast.volume)) {
        const Convex primitive = convex_of(cast.volume);
        if (primitive.core == Convex::Core::point && primitive.radius == 0)
            return find_hits(colliders,
                             Ray{Vec3(primitive.corners[0]), cast.direction, cast.max_distance},
                             hits);
    }
    const float length = std::min(cast.max_distance, beyond_everything);
    hits.set_limit(length);
    each_convex(cast.volume, [&](const Convex& moving) {
        ShapeCaster(moving, glm::normalize(DVec3(cast.direction)), length, hits).run(colliders);
    });
    return {};
}

}  // namespace surefoot::collision

// Casts of a solid. Its box is swept through the trees, the triangles that this finds are thinned
// out by a cheap test, and only those that are left get the exact cast.
#include "collision/hits.hpp"
#include "collision/volume.hpp"
#include "geometry/convex/round_sweep.hpp"
#include "geometry/kernels/kernels.hpp"

#include <algorithm>

namespace surefoot::collision {
namespace {

using geometry::Corners;
using geometry::Frame;
using geometry::Sweep;

// A corner within this share of the tolerance of a plane lies in it.
constexpr double level_share = 1.0 / 64;

// The box around a moving solid's path that is turned to run along it.
class Corridor {
public:
    Corridor(const Convex& moving, const Sweep& sweep) {
        axes_[0] = sweep.direction;
        axes_[1] = geometry::perpendicular(sweep.direction);
        axes_[2] = glm::cross(axes_[0], axes_[1]);
        for (int axis = 0; axis < 3; ++axis) {
            low_[axis] = -moving.reach(-axes_[axis]) - sweep.tolerance;
            high_[axis] = moving.reach(axes_[axis]) + sweep.tolerance;
        }
    }

    [[nodiscard]] bool may_meet(const Corners& corners, double limit) const {
        return within(corners, 1, 0) && within(corners, 2, 0) && within(corners, 0, limit);
    }

private:
    [[nodiscard]] bool within(const Corners& corners, int axis, double extension) const {
        const DVec3 places(glm::dot(corners[0], axes_[axis]), glm::dot(corners[1], axes_[axis]),
                           glm::dot(corners[2], axes_[axis]));
        return geometry::largest_part(places) >= low_[axis] &&
               geometry::smallest_part(places) <= high_[axis] + extension;
    }

    geometry::DMat3 axes_{1.0};
    DVec3 low_{0.0};
    DVec3 high_{0.0};
};

// Finds boxes up to the end of a cast, whatever has been hit so far. Which of two triangles wins a
// near tie depends on their order, so that must not depend on which colliders came before.
struct WholeWay {
    void list(const geometry::BoxTree& tree, std::uint32_t top, float /*limit*/,
              geometry::Listing& out) const {
        probe.list(tree, top, length, out);
    }

    const geometry::SweptProbe& probe;
    float length;
};

// One convex solid against a mesh or a heightfield, in that piece's frame.
class TriangleCaster {
public:
    TriangleCaster(const Convex& moving, const Sweep& sweep, const Collider& collider,
                   const Piece& piece, const Frame& frame, Hits& hits)
        : moving_(moving), sweep_(sweep), collider_(collider), piece_(piece), frame_(frame),
          hits_(hits) {}

    void run(const Aabb& bounds) {
        const Aabb box = geometry::widened(bounds, static_cast<float>(sweep_.tolerance));
        run(geometry::SweptProbe(geometry::unscaled(box, piece_.scale),
                                 Vec3(sweep_.direction) / piece_.scale));
    }

    // The probe is in the shape's own unscaled coordinates, and allows for the tolerance.
    void run(const geometry::SweptProbe& probe) {
        if (moving_.core <= Convex::Core::segment) return run_round(probe);
        const Corridor corridor(moving_, sweep_);
        const auto test = [&](Vec3 a, Vec3 b, Vec3 c, std::uint32_t triangle) {
            const Corners corners = scaled_corners(piece_, a, b, c);
            if (corridor.may_meet(corners, hits_.limit())) cast_at(corners, triangle, 0);
        };
        shapes::each_triangle_nearest(piece_.shape->triangles, probe, hits_.limit(), test);
    }

private:
    void run_round(const geometry::SweptProbe& probe) {
        const shapes::TriangleSet& set = piece_.shape->triangles;
        const WholeWay way{probe, static_cast<float>(sweep_.max_distance)};
        // It is set up while the first leaf loads, if there is one.
        std::optional<geometry::RoundSweep> sweep;
        shapes::each_leaf_nearest(set, way, hits_.limit(), [&](const shapes::Leaf& leaf) {
            if (!sweep) sweep = geometry::round_sweep(moving_, sweep_, piece_.scale);
            cast_at(*sweep, leaf);
        });
    }

    // Nearest first, and of a tie the one that would win it, which mostly rules out the rest.
    void cast_at(const geometry::RoundSweep& sweep, const shapes::Leaf& leaf) {
        std::array<float, shapes::max_leaf_size> distances{};
        unsigned lanes = geometry::chosen_kernels().sweep_round(sweep, leaf.eight(), hits_.limit(),
                                                                distances.data());
        const auto tie = static_cast<float>(sweep_.tolerance);
        // Most of those that are left lie beyond the first hit.
        const auto within_limit = [&](std::size_t first) {
            const geometry::Four four = geometry::four_of(
                distances[first], distances[first + 1], distances[first + 2], distances[first + 3]);
            return geometry::lane_bits(four <= geometry::Four(hits_.limit())) << first;
        };
        while ((lanes &= within_limit(0) | within_limit(4)) != 0) {
            auto lane = static_cast<std::size_t>(std::countr_zero(lanes));
            for (unsigned rest = lanes & (lanes - 1); rest != 0; rest &= rest - 1) {
                const auto other = static_cast<std::size_t>(std::countr_zero(rest));
                const float lead = leaf.part(other) < leaf.part(lane) ? tie : -tie;
                lane = distances[other] < distances[lane] + lead ? other : lane;
            }
            lanes &= ~(1U << lane);
            cast_at(scaled_corners(piece_, leaf.corner(lane, 0), leaf.corner(lane, 1),
                                   leaf.corner(lane, 2)),
                    leaf.part(lane), distances[lane]);
        }
    }

    void cast_at(const Corners& corners, std::uint32_t triangle, double known_free) {
        if (is_beaten(corners, triangle)) return;
        const Convex still = Convex::triangle(corners[0], corners[1], corners[2]);
        const auto impact = geometry::cast(moving_, still, sweep_, hits_.limit(), known_free);
        if (!impact || !hits_.offer(target_of(collider_, piece_, triangle), *impact, frame_))
            return;
        const bool is_round = moving_.radius > 2 * sweep_.tolerance;
        if (is_round && hits_.wants_closest() && !impact->started_inside)
            closest_ = {*impact, triangle};
    }

    // A triangle behind the plane of a round solid's closest hit so far, as its neighbours at an
    // edge are, can at best tie with it, and a tie goes to the lower number.
    [[nodiscard]] bool is_beaten(const Corners& corners, std::uint32_t triangle) const {
        if (!closest_ || triangle < closest_->triangle) return false;
        const geometry::Impact& impact = closest_->impact;
        return std::ranges::all_of(corners, [&](const DVec3& corner) {
            return glm::dot(corner - impact.point, impact.normal) <= level_share * sweep_.tolerance;
        });
    }

    const Convex& moving_;
    const Sweep& sweep_;
    const Collider& collider_;
    const Piece& piece_;
    const Frame& frame_;
    Hits& hits_;

    struct Closest {
        geometry::Impact impact;
        std::uint32_t triangle;
    };
    std::optional<Closest> closest_;
};

void cast_convex(const Colliders& colliders, const Convex& moving, DVec3 direction, double length,
                 Hits& hits) {
    const Aabb bounds = moving.bounds();
    const float magnitude = geometry::magnitude(bounds);
    const Aabb start = geometry::widened(bounds, touch_share * (magnitude + 1));
    const geometry::SweptProbe probe(start, Vec3(direction));
    const Frame world;
    const auto cast_at = [&](const Collider& collider, const Piece& piece) {
        Sweep sweep{direction, length, touch_tolerance(magnitude, piece)};
        if (!piece.shape->has_triangles()) {
            if (const auto impact = cast(moving, shapes::convex_of(piece), sweep, hits.limit()))
                hits.offer(target_of(collider, piece, no_part), *impact, world);
        } else if (is_as_built(piece)) {
            TriangleCaster(moving, sweep, collider, piece, world, hits).run(probe);
        } else {
            const Frame frame(piece.pose);
            const Convex local = moving.seen_from(frame);
            sweep.direction = frame.turn_back(direction);
            TriangleCaster(local, sweep, collider, piece, frame, hits).run(local.bounds());
        }
    };
    const auto probe_for = [&](const Piece& whole) { return local_probe(whole, start, direction); };
    each_collider(colliders, hits.filter(), probe, hits.limit(), [&](const Collider& collider) {
        each_piece_nearest(collider.piece(), probe_for, hits.limit(),
                           [&](const Piece& piece) { cast_at(collider, piece); });
    });
}

}  // namespace

Result<> find_hits(const Colliders& colliders, const ShapeCast& cast, Hits& hits) {
    if (const Result<> checked = check_solid(cast.volume); !checked) return checked;
    base::Checks checks;
    checks.direction("ShapeCast::direction", cast.direction);
    check_distance(checks, "ShapeCast::max_distance", cast.max_distance);
    if (checks.failed()) return checks.error();
    const Sphere* const sphere = std::get_if<Sphere>(&cast.volume);
    if (sphere != nullptr && sphere->radius == 0)
        return find_hits(colliders, Ray{sphere->centre, cast.direction, cast.max_distance}, hits);
    const float length = std::min(cast.max_distance, beyond_everything);
    const DVec3 direction = glm::normalize(DVec3(cast.direction));
    hits.set_limit(length);
    each_convex(cast.volume, [&](const Convex& moving) {
        cast_convex(colliders, moving, direction, length, hits);
    });
    return {};
}

}  // namespace surefoot::collision

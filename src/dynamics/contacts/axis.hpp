// Contact between two solids, in two stages: the axis that parts them best, and the points on it.
#pragma once

#include "dynamics/contacts/solid.hpp"
#include "dynamics/tolerances.hpp"

#include <optional>

namespace surefoot::dynamics {

struct Touch {
    /// On `a`'s surface.
    Vec3 point{0.0F};
    float gap = 0;
};

struct Axis {
    /// From `b` toward `a`.
    Vec3 normal{0.0F};

    /// Along the normal. The solids are at least this far apart.
    float gap = 0;

    /// The face that parts them best, and whose it is. The normal is its own unless `off_face`.
    std::uint32_t face = 0;
    bool face_of_a = false;
    bool off_face = false;

    /// The other solid's vertex that is deepest under that face, in that solid's coordinates.
    Vec3 deepest{0.0F};

    /// Where they are nearest, if that is known. It always is when `off_face`.
    std::optional<Touch> nearest{};
};

/// Beyond `reach` it settles for any axis that shows them to be that far apart.
Axis find_axis(const Solid& a, const Solid& b, float reach, const Tolerances& tolerances);

/// Memory that clipping reuses.
struct Polygons {
    std::vector<Vec3> kept;
    std::vector<Vec3> next;
};

/// Adds the points of contact on an axis, however wide their gaps. There may be none.
void add_touches(const Solid& a, const Solid& b, const Axis& axis, const Tolerances& tolerances,
                 Polygons& polygons, std::vector<Touch>& touches);

// The two halves of the above: for two flat-faced solids, and for pairs with a round one.

Axis find_flat_axis(const Solid& a, const Solid& b, float reach, const Tolerances& tolerances);
Axis find_round_axis(const Solid& a, const Solid& b, float reach, const Tolerances& tolerances);
void add_round_touches(const Solid& a, const Solid& b, const Axis& axis,
                       std::vector<Touch>& touches);

/// An axis across two edges takes the points of a face too, if the cosine between them is over
/// this. One point alone would let a nearly level body rock.
inline constexpr float nearly_on_face = 0.99F;

/// Whether a point lies over a face and at least `inset` within its sides, in the solid's own
/// coordinates.
bool is_over(const Solid& solid, const Solid::Face& face, Vec3 point, float inset);

/// Among the outward normals that each of four edges has between its faces' `left` and `right`, the
/// one at right angles to a direction, not of unit length. Zero if there is none.
inline FourVectors edge_normals_across(const FourVectors& left, const FourVectors& right,
                                       const FourVectors& direction) {
    const Four on_left = dot(left, direction);
    const Four on_right = dot(right, direction);
    const auto is_none = on_left * on_right >= Four(0.0F);
    const Four to_left = select(is_none, Four(0.0F), geometry::absolute(on_right));
    const Four to_right = select(is_none, Four(0.0F), geometry::absolute(on_left));
    const Four sum = select(is_none, Four(1.0F), to_right + to_left);
    return left * (to_left / sum) + right * (to_right / sum);
}

/// The squared length under which such a normal is mostly rounding.
inline constexpr float least_across = 1e-8F;

}  // namespace surefoot::dynamics

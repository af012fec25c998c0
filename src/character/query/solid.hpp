// A box or a hull, kept whole beside its triangles to tell its inside from its outside. Few solids
// are ever asked that, so a face is worked out only when it is needed.
#pragma once

#include "character/query/frame.hpp"

#include <array>
#include <cstdint>
#include <span>

namespace surefoot::character {

using Indices = std::array<std::uint32_t, 3>;

struct SolidFace {
    Float3 outward;  ///< Not of unit length.
    Float3 point;

    /// A sliver's normal is mostly rounding, and its neighbours bound the solid nearly as well.
    bool is_sliver;
};

struct ConvexSolid {
    std::span<const Float3> vertices;
    std::span<const Indices> triangles;

    /// The mean of its vertices.
    Float3 middle;

    /// It is flat if it is no thicker than this, in metres.
    float flatness;

    [[nodiscard]] SolidFace face(const Indices& triangle) const;

    /// Whether all of it lies in the plane of this face. It then has no inside, and only rounding
    /// would say which way its faces look.
    [[nodiscard]] bool lies_in(const SolidFace& face) const;

    /// Whether any of the upright line of this length from `centre` is inside.
    [[nodiscard]] bool is_pierced(Float3 centre, float length) const;
};

}  // namespace surefoot::character

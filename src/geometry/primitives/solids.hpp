// Boxes and hulls, kept whole beside their triangles to tell their inside from their outside. Few
// solids are ever asked that, so a face is worked out only when it is needed.
#pragma once

#include "geometry/kernels/kernels.hpp"

#include <algorithm>
#include <optional>
#include <vector>

namespace surefoot::geometry {

using Indices = std::array<std::uint32_t, 3>;

/// The caller's own numbers for where a primitive or a solid came from.
struct Source {
    std::uint32_t surface;
    std::uint32_t part;
};

/// Stands in for the primitive of a contact that is with a solid's inside.
inline constexpr std::uint32_t no_primitive = 0xFFFFFFFF;

inline std::uint32_t count_of(const auto& list) {
    return static_cast<std::uint32_t>(list.size());
}

/// Grows a list of which only the start is in use, so that it has at least this many items.
template <class Item>
Item* room_for(std::vector<Item>& items, std::size_t count) {
    constexpr std::size_t spare_items = 32;
    if (items.size() < count) [[unlikely]]
        items.resize(count + count / 4 + spare_items);
    return items.data();
}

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

    /// If a capsule's axis is inside: the face through which it would leave by the shortest way.
    [[nodiscard]] std::optional<ContactPlane> way_out(const ContactQuery& capsule) const;

    /// The height of the lowest point of the upright face that a contact is with. As the face
    /// leans, by up to `lean` radians, it rises to that of the contact.
    [[nodiscard]] float foot_of(const ContactPlane& contact, float lean) const;
};

/// Where a solid's vertices and triangles are kept, and which primitives were cut from it.
struct Solid {
    Box3 bounds;
    Float3 middle;
    float flatness;
    Source source;
    std::uint32_t first_vertex, end_vertex;
    std::uint32_t first_triangle, end_triangle;
    std::uint32_t first_primitive, end_primitive;

    [[nodiscard]] bool owns(std::uint32_t primitive) const {
        return primitive >= first_primitive && primitive < end_primitive;
    }
};

class Solids {
public:
    [[nodiscard]] const Solid* begin() const { return solids_.data(); }
    [[nodiscard]] const Solid* end() const { return begin() + solids_.size(); }
    [[nodiscard]] std::size_t size() const { return solids_.size(); }

    [[nodiscard]] ConvexSolid shape_of(const Solid& solid) const {
        return {{vertices_.data() + solid.first_vertex, vertices_.data() + solid.end_vertex},
                {triangles_.data() + solid.first_triangle, triangles_.data() + solid.end_triangle},
                solid.middle,
                solid.flatness};
    }

    /// Where the vertices of the next solid are to be written, before it is added.
    std::span<Float3> next_vertices(std::size_t count) {
        const std::uint32_t first = solids_.empty() ? 0 : solids_.back().end_vertex;
        return {room_for(vertices_, first + count) + first, count};
    }

    void add(const ConvexSolid& shape, const Box3& bounds, Source source,
             std::uint32_t first_primitive, std::uint32_t end_primitive);

    void truncate(std::uint32_t count) { solids_.erase(solids_.begin() + count, solids_.end()); }

private:
    std::vector<Solid> solids_;
    std::vector<Float3> vertices_;
    std::vector<Indices> triangles_;
};

}  // namespace surefoot::geometry

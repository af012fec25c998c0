// Gathered geometry: triangles with a radius, each with the surface that it belongs to.
#pragma once

#include "character/query/metrics.hpp"
#include "geometry/primitives/primitive_list.hpp"

#include <surefoot/surroundings.hpp>

#include <tuple>

namespace surefoot::character {

using geometry::block_width, geometry::count_of, geometry::no_primitive;
using geometry::ContactFeature, geometry::ContactPlane, geometry::Solid, geometry::Source;

/// How a body gives way to a character that walks into it.
enum class Yield : std::uint8_t {
    never,    ///< The level, a kinematic body, or a character that is immovable.
    by_mass,  ///< The two share their momentum, and the legs push.
    light,    ///< The same, but it is too light to push the character out of an overlap.
    kicked,   ///< Light and small: it is no obstacle on the ground, and the feet knock it aside.
    in_flow,  ///< A character that is going the same way, and so is not shoved.
    passed,   ///< A character that is soft, or too deep in this one to block it.
};

/// One `Surface` of one gathered collider, as `Collector::surface` copies it. Its vectors are in
/// the move's frame.
struct CachedSurface {
    BodyId body;
    ColliderId collider;
    std::uint64_t tag;
    std::uint32_t material;
    float friction;
    BodyType type;
    bool steppable;
    bool is_terrain;
    Yield yield;
    float mass;        ///< As `BodyMotion::mass`, but zero if it never yields.
    float walkable_y;  ///< From the surface's own slope limit; zero when it has none.

    /// For another character: how far the moving one must step away, and how fast it may.
    float crowding;
    float parting_speed;

    Float3 one_way;  ///< Of unit length, or zero.
    Float3 conveyor;
    Float3 velocity;  ///< Of the body's point at the frame's origin.
    Float3 spin;

    /// Whether it is solid only at times. Where nothing is, a query skips those tests.
    [[nodiscard]] bool is_conditional() const {
        return !is_zero(one_way) || type == BodyType::character || yield == Yield::kicked;
    }
    [[nodiscard]] Target target(std::uint32_t part) const {
        return {body, collider, part, material, tag};
    }
    [[nodiscard]] Float3 velocity_at(Float3 point) const {
        return type == BodyType::static_body ? Float3(0.0F) : velocity + cross(spin, point);
    }
};

struct Primitives : geometry::PrimitiveList {
    std::vector<CachedSurface> surfaces;
    std::uint32_t plain_surfaces = 0;  ///< How many come before the first that is conditional.

    void truncate(std::uint32_t blocks, std::uint32_t solid_count, std::uint32_t surface_count) {
        PrimitiveList::truncate(blocks, solid_count);
        surfaces.erase(surfaces.begin() + surface_count, surfaces.end());
        plain_surfaces = std::min(plain_surfaces, surface_count);
    }

    [[nodiscard]] const CachedSurface& surface(std::uint32_t index) const {
        return surfaces[source(index).surface];
    }

    /// Whether keeping in front of one contact's plane also keeps off the other's primitive. A
    /// moving body's plane may have to give way, so it cannot stand in for another's.
    [[nodiscard]] bool hides(const ContactPlane& near, const ContactPlane& far, float slack) const {
        if (far.primitive == no_primitive || near.primitive == no_primitive) return false;
        if (!lies_behind(far.primitive, near, slack)) return false;
        const CachedSurface& front = surface(near.primitive);
        return front.type == BodyType::static_body || front.body == surface(far.primitive).body;
    }

    /// The order in which ties are broken. It does not depend on the order of gathering, and
    /// coordinates come before ids, so two worlds that number their bodies differently agree.
    [[nodiscard]] bool precedes(std::uint32_t a, std::uint32_t b) const {
        const auto ids = [this](std::uint32_t index) {
            const CachedSurface& of = surface(index);
            return std::tuple(of.type, of.body, of.collider, source(index).part, of.material);
        };
        const std::partial_ordering order = compare(a, b);
        return std::is_eq(order) ? ids(a) < ids(b) : std::is_lt(order);
    }

    /// That order, as a function, for contacts: the nearest comes first.
    [[nodiscard]] auto nearer() const {
        return [this](const ContactPlane& a, const ContactPlane& b) {
            return a.gap != b.gap ? a.gap < b.gap : precedes(a.primitive, b.primitive);
        };
    }
};

}  // namespace surefoot::character

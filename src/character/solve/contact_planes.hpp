// The half-spaces that some contacts leave for a motion, and the best motion within them.
//
// A primitive is convex, so a capsule that stays in front of its contact plane cannot enter it. A
// primitive that lies wholly behind a nearer plane is kept off by that plane, so its own is
// dropped. That removes the ghost edges of seams, between separate bodies too, with no adjacency.
#pragma once

#include "character/query/primitives.hpp"
#include "geometry/half_spaces.hpp"

namespace surefoot::character {

/// Stands in for the primitive of a contact that is with a solid's inside.
inline constexpr std::uint32_t no_primitive = 0xFFFFFFFF;

/// An order of contacts that the cache cannot change.
inline bool is_nearer(const geometry::ContactPlane& a, const geometry::ContactPlane& b,
                      const Primitives& primitives) {
    return a.gap != b.gap ? a.gap < b.gap : primitives.precedes(a.primitive, b.primitive);
}

/// Whether keeping in front of one contact's plane also keeps off the other's primitive.
bool hides(const geometry::ContactPlane& near, const geometry::ContactPlane& far,
           const Primitives& primitives, float epsilon);

class ContactPlanes {
public:
    struct Solution {
        Float3 motion;

        /// Labelled with the numbers of their contacts.
        geometry::Projection::Active active;

        /// If false, `motion` may break any of the planes.
        bool meets_all;
    };

    /// Starts afresh. Contacts with a solid's inside come first, in a fixed order; the rest in any.
    void reset(std::span<const geometry::ContactPlane> contacts, const Primitives& primitives,
               float epsilon);

    /// A contact may give several half-spaces, or none.
    void add(const geometry::HalfSpace& half_space) {
        planes_.push_back({half_space, Use::untried});
    }

    /// Gives each half-space the gap `gap_of(label)`. What is known of ghosts is kept.
    void set_gaps(const auto& gap_of) {
        for (Plane& plane : planes_)
            plane.half_space.gap = gap_of(plane.half_space.label);
    }

    Solution nearest_to(Float3 wanted);

    /// The share of a motion that stays within all of them, when no gap is negative.
    [[nodiscard]] float safe_share(Float3 motion) const;

private:
    enum class Use : std::uint8_t { untried, needed, dropped };

    struct Plane {
        geometry::HalfSpace half_space;
        Use use;
    };

    [[nodiscard]] bool is_before(const Plane& a, const Plane& b) const;
    bool is_ghost(const Plane& plane);
    Plane* worst_broken_by(Float3 motion);

    std::vector<Plane> planes_;
    std::span<const geometry::ContactPlane> contacts_;
    const Primitives* primitives_ = nullptr;

    // Those that may hide an edge, found when the first edge is in the way.
    const geometry::ContactPlane* nearest_ = nullptr;
    std::vector<const geometry::ContactPlane*> faces_;

    float epsilon_ = 0;
};

}  // namespace surefoot::character

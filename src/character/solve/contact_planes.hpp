// The half-spaces that some contacts leave for a motion, and the best motion within them.
//
// A primitive is convex, so a capsule that stays in front of its contact plane cannot enter it. A
// primitive that lies wholly behind a nearer plane is kept off by that plane, so its own is
// dropped. That removes the ghost edges of seams, between separate bodies too, with no adjacency.
#pragma once

#include "character/query/primitives.hpp"
#include "geometry/half_spaces.hpp"

namespace surefoot::character {

/// Each half-space is labelled with the number of its contact, which may give several, or none.
class ContactPlanes : public geometry::HalfSpaceSet {
public:
    /// Starts afresh. Contacts with a solid's inside come first, in a fixed order; the rest in any.
    void reset(std::span<const ContactPlane> contacts, const Primitives& primitives, float epsilon);

    Solution nearest_to(Float3 wanted);

private:
    [[nodiscard]] bool is_before(const Member& a, const Member& b) const;
    bool is_ghost(const ContactPlane& contact);

    std::span<const ContactPlane> contacts_;
    const Primitives* primitives_ = nullptr;
    float epsilon_ = 0;

    // Those that may hide an edge, found when the first edge is in the way.
    const ContactPlane* nearest_ = nullptr;
    std::vector<const ContactPlane*> faces_;
};

}  // namespace surefoot::character

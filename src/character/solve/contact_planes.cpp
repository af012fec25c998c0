#include "character/solve/contact_planes.hpp"

#include <algorithm>

namespace surefoot::character {
namespace {

using geometry::ContactPlane;

// A plane is met to within this share of epsilon: a little above rounding.
constexpr float met_share = 0.02F;

// Each round takes the point further from the target, so only rounding could make it cycle.
constexpr int max_rounds = 32;

}  // namespace

bool hides(const ContactPlane& near, const ContactPlane& far, const Primitives& primitives,
           float epsilon) {
    if (far.primitive == no_primitive || near.primitive == no_primitive) return false;
    const float limit = epsilon - primitives.radius(far.primitive);
    for (std::size_t i = 0; i < 3; ++i)
        if (dot(primitives.corner(far.primitive, i) - near.point, near.normal) > limit)
            return false;

    // A moving body's plane may have to give way, so it cannot stand in for another's.
    const CachedSurface& surface = primitives.surface(near.primitive);
    return surface.type == BodyType::static_body ||
           surface.body == primitives.surface(far.primitive).body;
}

void ContactPlanes::reset(std::span<const ContactPlane> contacts, const Primitives& primitives,
                          float epsilon) {
    planes_.clear();
    contacts_ = contacts;
    primitives_ = &primitives;
    epsilon_ = epsilon;
    nearest_ = nullptr;
}

bool ContactPlanes::is_before(const Plane& a, const Plane& b) const {
    const std::uint32_t first = a.half_space.label;
    const std::uint32_t second = b.half_space.label;
    if (contacts_[first].primitive == no_primitive || contacts_[second].primitive == no_primitive ||
        first == second)
        return &a < &b;
    return is_nearer(contacts_[first], contacts_[second], *primitives_);
}

// Only faces and the nearest contact of all are asked to hide an edge. They are few even on a dense
// mesh, and are never dropped themselves.
bool ContactPlanes::is_ghost(const Plane& plane) {
    const ContactPlane& contact = contacts_[plane.half_space.label];
    if (contact.feature != geometry::ContactFeature::edge) return false;
    if (nearest_ == nullptr) {
        const auto before = [this](const Plane& a, const Plane& b) { return is_before(a, b); };
        nearest_ = &contacts_[std::ranges::min_element(planes_, before)->half_space.label];
        faces_.clear();
        for (const Plane& other : planes_)
            if (contacts_[other.half_space.label].feature != geometry::ContactFeature::edge)
                faces_.push_back(&contacts_[other.half_space.label]);
    }
    if (&contact == nearest_) return false;
    if (hides(*nearest_, contact, *primitives_, epsilon_)) return true;
    return std::ranges::any_of(faces_, [&](const ContactPlane* face) {
        return face->gap <= contact.gap + epsilon_ && hides(*face, contact, *primitives_, epsilon_);
    });
}

// Ghosts are dropped as they are found, so that a plane is tested only if it is about to be used.
ContactPlanes::Plane* ContactPlanes::worst_broken_by(Float3 motion) {
    Plane* worst = nullptr;
    float lowest = -met_share * epsilon_;
    for (Plane& plane : planes_) {
        const float clearance = plane.half_space.clearance(motion);
        if (clearance > lowest || plane.use == Use::dropped) continue;
        if (plane.use == Use::untried) plane.use = is_ghost(plane) ? Use::dropped : Use::needed;
        if (plane.use == Use::dropped) continue;
        if (worst == nullptr || clearance < lowest || is_before(plane, *worst)) worst = &plane;
        lowest = clearance;
    }
    return worst;
}

ContactPlanes::Solution ContactPlanes::nearest_to(Float3 wanted) {
    geometry::Projection projection(wanted, met_share * epsilon_);
    for (int round = 0; round < max_rounds; ++round) {
        const Plane* const worst = worst_broken_by(projection.point());
        if (worst == nullptr) return {projection.point(), projection.active(), true};
        if (!projection.add(worst->half_space)) break;
    }
    return {projection.point(), projection.active(), false};
}

float ContactPlanes::safe_share(Float3 motion) const {
    float share = 1;
    for (const Plane& plane : planes_) {
        const geometry::HalfSpace& half_space = plane.half_space;
        if (half_space.clearance(motion) >= -met_share * epsilon_) continue;
        share = std::min(share, half_space.gap / -dot(half_space.normal, motion));
    }
    return share;
}

}  // namespace surefoot::character

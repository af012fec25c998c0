#include "character/solve/contact_planes.hpp"

namespace surefoot::character {

void ContactPlanes::reset(std::span<const ContactPlane> contacts, const Primitives& primitives,
                          float epsilon) {
    constexpr float met_share = 0.02F;  // A plane is met to within a little more than rounding.
    HalfSpaceSet::reset(met_share * epsilon);
    contacts_ = contacts;
    primitives_ = &primitives;
    epsilon_ = epsilon;
    nearest_ = nullptr;
}

bool ContactPlanes::is_before(const Member& a, const Member& b) const {
    const ContactPlane& first = contacts_[a.label];
    const ContactPlane& second = contacts_[b.label];
    if (first.primitive == no_primitive || second.primitive == no_primitive || a.label == b.label)
        return &a < &b;
    return primitives_->nearer()(first, second);
}

// Only faces and the nearest contact of all are asked to hide an edge. They are few even on a dense
// mesh, and are never dropped themselves.
bool ContactPlanes::is_ghost(const ContactPlane& contact) {
    if (contact.feature != ContactFeature::edge) return false;
    if (nearest_ == nullptr) {
        const auto before = [this](const Member& a, const Member& b) { return is_before(a, b); };
        nearest_ = &contacts_[std::ranges::min_element(members(), before)->label];
        faces_.clear();
        for (const Member& other : members())
            if (contacts_[other.label].feature != ContactFeature::edge)
                faces_.push_back(&contacts_[other.label]);
    }
    if (&contact == nearest_) return false;
    if (primitives_->hides(*nearest_, contact, epsilon_)) return true;
    return std::ranges::any_of(faces_, [&](const ContactPlane* face) {
        return face->gap <= contact.gap + epsilon_ && primitives_->hides(*face, contact, epsilon_);
    });
}

ContactPlanes::Solution ContactPlanes::nearest_to(Float3 wanted) {
    return HalfSpaceSet::nearest_to(
        wanted, [this](const Member& plane) { return !is_ghost(contacts_[plane.label]); },
        [this](const Member& a, const Member& b) { return is_before(a, b); });
}

}  // namespace surefoot::character

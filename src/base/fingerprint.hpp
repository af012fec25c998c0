// Tells whether a gather would hand over what an earlier one did, without taking its geometry.
#pragma once

#include <surefoot/surroundings.hpp>

namespace surefoot::base {

/// Of all the static colliders of one gather, in any order: see `GatheredCollider::fingerprint`.
class Fingerprint {
public:
    Fingerprint() = default;
    explicit Fingerprint(const Gather& request)
        : request_(request), is_known_(request.fingerprints) {}

    void add(const GatheredCollider& collider) {
        is_known_ = is_known_ && collider.fingerprint != 0;
        if (is_known_) sum_ += hash_of(collider);
    }

    /// Whether it is known that its request still gives the same.
    [[nodiscard]] bool still_holds(const Surroundings& world) const;

private:
    static std::uint64_t hash_of(const GatheredCollider& collider);

    Gather request_{};
    std::uint64_t sum_ = 0;
    bool is_known_ = false;
};

}  // namespace surefoot::base

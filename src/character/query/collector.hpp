// Takes the colliders that a world hands over: it has their geometry near a box cut into
// primitives, and says what each surface is to a character.
#pragma once

#include "character/query/nearby.hpp"
#include "geometry/primitives/cutter.hpp"

namespace surefoot::character {

class Collector final : public Gatherer {
public:
    Collector(Primitives& out, const Nearby& nearby, const Box3& box, base::Fingerprint* taken);

    std::optional<Aabb> begin(const GatheredCollider& collider) override;
    void surface(const Surface& surface) override;
    void triangles(std::span<const GatheredTriangle> triangles) override;
    void box(const GatheredBox& box) override;
    void capsule(const GatheredCapsule& capsule) override;
    void hull(const GatheredHull& hull) override;

    void flush() { cutter_.flush(); }  ///< Call it at the end.

private:
    void take_body(const GatheredCollider& collider);
    Source source(std::uint32_t part);

    Primitives& out_;
    const Nearby& nearby_;
    base::Fingerprint* fingerprint_;  // Unless it is null, it is told of every collider.
    geometry::Cutter cutter_;

    // The collider that was begun.
    CachedSurface surface_{};
    CharacterMotion character_{};
    bool surface_is_stored_ = false;
    bool is_clutter_ = false;
};

/// Gives the radius that another character is seen with, and sets how its surface yields and
/// crowds. `core` is round the line between the centres of its two spheres.
float see_neighbour(const Nearby& nearby, const CharacterMotion& other, const Box3& core,
                    float radius, CachedSurface& surface);

}  // namespace surefoot::character

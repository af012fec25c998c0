// A gather that lists colliders, and takes none of their geometry.
#pragma once

#include <surefoot/surroundings.hpp>

namespace surefoot::base {

/// Calls `visit(collider)` for each.
template <class Visit>
class BodyFinder final : public Gatherer {
public:
    explicit BodyFinder(Visit visit) : visit_(visit) {}

    std::optional<Aabb> begin(const GatheredCollider& collider) override {
        visit_(collider);
        return std::nullopt;
    }
    void surface(const Surface& /*surface*/) override {}
    void triangles(std::span<const GatheredTriangle> /*triangles*/) override {}
    void box(const GatheredBox& /*box*/) override {}
    void capsule(const GatheredCapsule& /*capsule*/) override {}
    void hull(const GatheredHull& /*hull*/) override {}

private:
    Visit visit_;
};

}  // namespace surefoot::base

#pragma once

#include <surefoot/surroundings.hpp>

namespace surefoot::character {

/// Wants to know which colliders a gather meets, and none of their geometry.
class Onlooker : public Gatherer {
public:
    void surface(const Surface& /*surface*/) final {}
    void triangles(std::span<const GatheredTriangle> /*triangles*/) final {}
    void box(const GatheredBox& /*box*/) final {}
    void capsule(const GatheredCapsule& /*capsule*/) final {}
    void hull(const GatheredHull& /*hull*/) final {}

protected:
    ~Onlooker() = default;
};

}  // namespace surefoot::character

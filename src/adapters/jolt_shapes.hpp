// Jolt's shapes, as the geometry that a character gathers.
#pragma once

#include "adapters/handover.hpp"
#include "adapters/jolt_held_shapes.hpp"

#include <surefoot/jolt.hpp>

#include <Jolt/Jolt.h>

#if JPH_VERSION_MAJOR * 100 + JPH_VERSION_MINOR < 502
#error "surefoot::jolt needs Jolt 5.2 or later"
#endif

#include <Jolt/Geometry/AABox.h>
#include <Jolt/Physics/Body/Body.h>

namespace surefoot::adapters {

/// For `JPH::Vec3`, and for `JPH::RVec3` in either precision.
template <class Vector>
Vec3 from_jolt(const Vector& v) {
    return {static_cast<float>(v.GetX()), static_cast<float>(v.GetY()),
            static_cast<float>(v.GetZ())};
}

inline Quat from_jolt(JPH::Quat q) {
    return {q.GetW(), Vec3(q.GetX(), q.GetY(), q.GetZ())};
}

inline JPH::Vec3 to_jolt(Vec3 v) {
    return {v.x, v.y, v.z};
}

inline JPH::Quat to_jolt(Quat q) {
    return {q.x, q.y, q.z, q.w};
}

inline JPH::AABox to_jolt(const Aabb& box) {
    return {to_jolt(box.min), to_jolt(box.max)};
}

/// Hands over the pieces of a body that may touch a box in the world.
void hand_over_shapes(const JPH::Body& body, const Aabb& box, const JoltParams& params,
                      HeldShapes& held, Handover& out);

}  // namespace surefoot::adapters

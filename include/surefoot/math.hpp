// Vectors, rotations, poses and boxes. Units are metres, seconds, kilograms and radians.
//
// These ranges hold in every header, where a field states no other: each number is finite, each
// part of a vector is within `max_coordinate` of zero, and a normal that is handed back has unit
// length. "In the world" and "in the body's coordinates" mark positions, which are in metres. A
// direction "of any length but zero" is over 1e-12 long.
#pragma once

#include <glm/glm.hpp>
#include <glm/gtc/quaternion.hpp>

#include <cstddef>
#include <type_traits>

// Each of these changes how GLM's types are laid out or passed, with no error from the linker.
#if defined(GLM_FORCE_QUAT_DATA_WXYZ)
#error "Surefoot stores quaternions as x, y, z, w: build without GLM_FORCE_QUAT_DATA_WXYZ"
#endif
#if defined(GLM_FORCE_CTOR_INIT)
#error "Surefoot passes GLM's types as trivial ones: build without GLM_FORCE_CTOR_INIT"
#endif
#if defined(GLM_FORCE_DEFAULT_ALIGNED_GENTYPES)
#error "Surefoot needs a 12-byte glm::vec3: build without GLM_FORCE_DEFAULT_ALIGNED_GENTYPES"
#endif

namespace surefoot {

using Vec3 = glm::vec3;
using Quat = glm::quat;

static_assert(std::is_same_v<Vec3, glm::vec<3, float, glm::packed_highp>>,
              "Surefoot needs a glm::vec3 of full precision: build without GLM_PRECISION_*_FLOAT");
static_assert(std::is_same_v<glm::length_t, int>,
              "Surefoot counts a vector's parts in int: build without GLM_FORCE_SIZE_T_LENGTH");
static_assert(std::is_trivially_copyable_v<Vec3> && std::is_trivially_copyable_v<Quat>,
              "Surefoot passes GLM's types as trivial ones: build without GLM_FORCE_CXX98 or 03");
static_assert(offsetof(Quat, x) == 0,
              "Surefoot stores quaternions as x, y, z, w: build with GLM_FORCE_QUAT_DATA_XYZW");

/// No coordinate of a position may be further than this from zero, in metres.
inline constexpr float max_coordinate = 1e8F;

/// Where something is: it is turned first, then moved.
struct Pose {
    /// In metres.
    Vec3 position{0.0F};

    /// Of unit length, to within a hundredth.
    Quat rotation = glm::identity<Quat>();
};

/// A box along the axes, in metres. No part of `min` is above that of `max`.
struct Aabb {
    Vec3 min{0.0F};
    Vec3 max{0.0F};
};

}  // namespace surefoot

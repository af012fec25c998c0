// Vectors, rotations, poses and boxes. Units are metres, seconds, kilograms and radians.
#pragma once

#include <glm/glm.hpp>
#include <glm/gtc/quaternion.hpp>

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

/// No coordinate of a position may be further than this from zero, in metres.
inline constexpr float max_coordinate = 1e8F;

/// Where something is: it is turned first, then moved.
struct Pose {
    Vec3 position{0.0F};

    /// Of unit length.
    Quat rotation = glm::identity<Quat>();
};

/// A box along the axes.
struct Aabb {
    Vec3 min{0.0F};
    Vec3 max{0.0F};
};

}  // namespace surefoot

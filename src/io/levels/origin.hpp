// Where a level's coordinates become floats, which is too coarse for those of a map or a survey.
#pragma once

#include <surefoot/math.hpp>

#include <algorithm>

namespace surefoot::io {

/// In the file's own units and axes.
struct Origin {
    glm::dvec3 point{0.0};

    /// The furthest that `place` has moved a coordinate.
    double worst_rounding = 0;

    /// The difference must be within the range of a float.
    Vec3 place(glm::dvec3 vertex) {
        const glm::dvec3 exact = vertex - point;
        Vec3 rounded(0.0F);
        for (int axis = 0; axis < 3; ++axis) {
            // Volatile, as g++ 12's vectoriser drops the rounding from double to float and back.
            const volatile auto part = static_cast<float>(exact[axis]);
            rounded[axis] = part;
            worst_rounding = std::max(worst_rounding, std::abs(exact[axis] - part));
        }
        return rounded;
    }
};

}  // namespace surefoot::io

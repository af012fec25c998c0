// Brute force in doubles, sharing no code with the library. Every shape is a list of blobs, and the
// gap between two blobs is the widest over every direction that could be the one between them.
#pragma once

#include <surefoot/ids.hpp>
#include <surefoot/math.hpp>

#include <optional>
#include <vector>

namespace surefoot::test {

/// The convex hull of some points, grown by a radius.
struct Blob {
    std::vector<glm::dvec3> points{};
    double radius = 0;
    std::uint32_t part = no_part;

    [[nodiscard]] double reach(glm::dvec3 direction) const;
    [[nodiscard]] Blob placed(const Pose& pose, Vec3 scale) const;
    [[nodiscard]] Blob moved(glm::dvec3 offset) const;

    /// All that it passes through on the way.
    [[nodiscard]] Blob swept(glm::dvec3 offset) const;
};

using Blobs = std::vector<Blob>;

/// The distance between them, or minus the depth of their overlap.
double gap(const Blob& a, const Blob& b);

/// The least between any two, of the second's blobs that have this part if one is given.
double gap(const Blobs& a, const Blobs& b, std::optional<std::uint32_t> part = {});

/// By libccd's portal refinement, which the library does not use.
bool overlap_by_libccd(const Blobs& a, const Blobs& b);

}  // namespace surefoot::test

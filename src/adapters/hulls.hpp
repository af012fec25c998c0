// Faces for the convex shapes of which an engine knows only the points or the support function.
#pragma once

#include <surefoot/math.hpp>

#include <array>
#include <cstdint>
#include <memory>
#include <shared_mutex>
#include <span>
#include <unordered_map>
#include <vector>

namespace surefoot::adapters {

/// A convex shape, in its own coordinates.
class Support {
public:
    /// Its furthest point along a direction of unit length.
    [[nodiscard]] virtual Vec3 furthest(Vec3 direction) const = 0;

    /// If it is the hull of a list of points: how many, and each.
    [[nodiscard]] virtual std::size_t point_count() const { return 0; }
    [[nodiscard]] virtual Vec3 point(std::size_t /*index*/) const { return Vec3(0.0F); }

protected:
    ~Support() = default;
};

struct Faces {
    std::vector<Vec3> vertices{};
    std::vector<std::array<std::uint32_t, 3>> triangles{};
};

/// Faces are slow to find, so they are kept. They are filed by what the shape measures, so one that
/// is edited, or freed and replaced, is never served stale ones. Safe from any thread.
class Hulls {
public:
    /// Of the shape swollen by a margin, with bevelled edges. `identity` tells apart shapes that
    /// have no list of points and measure the same in the few directions that are tried.
    std::shared_ptr<const Faces> faces_of(const Support& shape, float margin,
                                          std::uintptr_t identity);

private:
    std::shared_mutex mutex_;
    std::unordered_map<std::uint64_t, std::shared_ptr<const Faces>> kept_;
    std::size_t vertices_kept_ = 0;
};

}  // namespace surefoot::adapters

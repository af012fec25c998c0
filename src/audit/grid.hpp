// The level seen from above: directions in it, and a grid that finds things by their place.
#pragma once

#include <surefoot/math.hpp>

#include <cmath>
#include <cstdint>
#include <unordered_map>
#include <vector>

namespace surefoot::audit {

/// The x and z of a point or a direction.
using Flat = glm::vec2;

inline Flat flat(Vec3 vector) {
    return {vector.x, vector.z};
}
inline Vec3 raised(Flat place, float y = 0) {
    return {place.x, y, place.y};
}
inline Vec3 upward(float y) {
    return {0, y, 0};
}
inline Flat beside(Flat way) {
    return {-way.y, way.x};
}
inline float apart(Vec3 a, Vec3 b) {
    return glm::distance(flat(a), flat(b));
}

inline Flat unit_or_zero(Flat way) {
    const float length = glm::length(way);
    return length > 0 ? way / length : Flat(0.0F);
}

/// An index into a list of spots, brinks or other places.
using Id = std::uint32_t;
inline constexpr Id no_id = ~Id{0};

using Cell = glm::vec<2, std::int64_t>;

inline Cell cell_of(Flat place, float size) {
    return {glm::floor(place / size)};
}

/// Cells that are 2^32 apart share one, and no level is so wide.
inline std::uint64_t key_of(Cell cell) {
    return static_cast<std::uint64_t>(cell.x) << 32U | static_cast<std::uint32_t>(cell.y);
}

/// Places are numbered from zero as they are added.
class Grid {
public:
    explicit Grid(float cell_size) : size_(cell_size) {}

    void add(Flat place) {
        Id& last = last_.try_emplace(key_of(cell_of(place, size_)), no_id).first->second;
        before_.push_back(last);
        last = static_cast<Id>(before_.size() - 1);
    }

    /// Visits all within that distance, and some beyond it, always in the same order.
    template <class Visit>
    void around(Flat place, float distance, const Visit& visit) const {
        const Cell low = cell_of(place - distance, size_);
        const Cell high = cell_of(place + distance, size_);
        for (Cell cell = low; cell.x <= high.x; ++cell.x) {
            for (cell.y = low.y; cell.y <= high.y; ++cell.y) {
                const auto found = last_.find(key_of(cell));
                if (found == last_.end()) continue;
                for (Id id = found->second; id != no_id; id = before_[id])
                    visit(id);
            }
        }
    }

private:
    float size_;
    std::unordered_map<std::uint64_t, Id> last_;
    std::vector<Id> before_;
};

}  // namespace surefoot::audit

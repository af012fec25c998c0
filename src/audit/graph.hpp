// The spots where the player has come to rest, and which of them it has got to from which.
#pragma once

#include "audit/pilot.hpp"

#include <deque>

namespace surefoot::audit {

/// What it takes to get somewhere from the start.
struct Effort {
    int jumps = 0;
    std::int64_t ticks = 0;

    // clang-tidy 14 takes the zero that this compares with for a pointer.
    // NOLINTNEXTLINE(modernize-use-nullptr)
    friend auto operator<=>(const Effort& a, const Effort& b) = default;
};

/// How a spot, or a fall, was first got to.
struct WayIn {
    /// None for the start.
    Id from = no_id;
    Manoeuvre manoeuvre{};
    Effort effort{};
};

struct Spot {
    Vec3 feet{0.0F};

    /// The normal of a wall that it touches, or zero.
    Flat wall{0.0F};

    /// Uphill, and as long as the ground is steep: rise over run.
    Flat gradient{0.0F};

    WayIn way_in{};
};

/// Spots that can all be got to from each other have the same number. The start's is `home`.
using Regions = std::vector<Id>;
inline constexpr Id home = 0;

class Graph {
public:
    explicit Graph(const Setting& setting);

    [[nodiscard]] Id size() const { return static_cast<Id>(spots_.size()); }
    [[nodiscard]] const Spot& operator[](Id id) const { return spots_[id]; }
    [[nodiscard]] const Stance& stance(Id id) const { return stances_[id]; }
    [[nodiscard]] const std::vector<std::pair<Id, Id>>& links() const { return links_; }

    /// Of the lattice's squares that have a spot, on each storey. It is for showing progress.
    [[nodiscard]] double area() const { return area_; }

    /// The nearest spot that counts as the same as these feet, with so much more leeway, or none.
    [[nodiscard]] Id spot_at(Vec3 feet, float leeway = 0) const;

    /// As `Grid::around`, for distances of several paces.
    template <class Visit>
    void around(Flat place, float distance, const Visit& visit) const {
        coarse_.around(place, distance, visit);
    }

    Id add(const Spot& spot, const Stance& stance);
    void link(Id from, Id to);

    [[nodiscard]] Regions regions() const;

private:
    const Setting& setting_;
    std::vector<Spot> spots_;

    // By far the most of the memory, so it must not double as it grows.
    std::deque<Stance> stances_;

    std::vector<std::pair<Id, Id>> links_;
    Grid fine_;
    Grid coarse_;
    double area_ = 0;
};

}  // namespace surefoot::audit

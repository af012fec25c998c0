// What is tried from a spot or at a brink. A scout only reads the chart, and notes what it finds,
// so that many can work at once.
#pragma once

#include "audit/brinks.hpp"
#include "audit/graph.hpp"
#include "audit/near_miss.hpp"

namespace surefoot::audit {

struct Fall {
    /// The last of the level that was under it.
    Vec3 rim{0.0F};
    WayIn way_in{};
};

/// All that is known of the level.
struct Chart {
    explicit Chart(const Setting& setting)
        : graph(setting), brink_grid(setting.pace), goals_reached(setting.check.goals.size()) {}

    Graph graph;
    std::vector<Brink> brinks;
    Grid brink_grid;

    /// As of the last time that they were worked out.
    Regions regions;

    std::vector<Fall> falls;

    /// Each with the way up against it.
    std::vector<std::pair<WayIn, NearMiss>> near_misses;

    std::vector<bool> goals_reached;
    std::uint64_t ticks = 0;
};

/// A rest at a place that had no spot when the scout set out.
struct Arrival {
    Spot spot{};
    Stance stance{};
};

struct Notes {
    std::vector<std::pair<Id, Id>> links;
    std::vector<Arrival> arrivals;
    std::vector<Fall> falls;
    std::vector<std::pair<WayIn, NearMiss>> near_misses;
    std::vector<std::size_t> goals_reached;
    std::uint64_t ticks = 0;
};

/// Which spots a brink is aimed at from, and how hard.
struct Aim {
    /// Those before this one have had their turn.
    Id first = 0;

    /// From each region that does not lead home, rather than at brinks that were never reached.
    bool escapes = false;

    bool thorough = false;
};

class Scout {
public:
    Scout(const Setting& setting, const Chart& chart);

    /// Walks to the neighbouring spots, rubs along the walls, and goes over the brinks.
    void explore(Id spot);

    /// Leaps at a brink from the spots that suit best.
    void aim_at(const Brink& brink, const Aim& aim);

    /// Tries every manoeuvre in every direction.
    void comb(Id spot);

    /// Goes for a goal from the nearest spots that are not before `first`.
    void seek(std::size_t goal, Id first);

    Notes notes() &&;

private:
    // A spot that a leap might be made from.
    struct Launch {
        Id region;
        float difficulty;
        Id spot;

        // Launches from the same side, height and distance fail for the same reasons.
        int sort;

        // clang-tidy 14 takes the zero that this compares with for a pointer.
        // NOLINTNEXTLINE(modernize-use-nullptr)
        friend auto operator<=>(const Launch& a, const Launch& b) = default;
    };

    // Gives the feet where the manoeuvre itself ended.
    Vec3 attempt(Id spot, Manoeuvre manoeuvre);

    void explore_brinks(Id spot);
    void explore_wall(Id spot, const Touch& wall);
    void examine(Id spot, Vec3 feet, Flat way);
    void examine_rub(Id spot);

    [[nodiscard]] std::vector<Launch> launches_for(const Brink& brink, const Aim& aim) const;
    bool leap_at(const Brink& brink, Id spot, bool thorough);
    [[nodiscard]] bool is_in_sight(const Brink& brink, Id spot) const;
    [[nodiscard]] Vec3 find_rim() const;

    const Setting& setting_;
    const Chart& chart_;
    const Graph& graph_;
    Pilot pilot_;

    // It has no part in any route, so it is put wherever it is needed.
    Pilot examiner_;

    Character feeler_;
    Notes notes_;
};

/// Whether the character that ends a tick with these feet has reached the goal.
bool touches(const Setting& setting, Vec3 feet, Vec3 goal);

}  // namespace surefoot::audit

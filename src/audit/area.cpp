// Points are spread evenly over the lattice's squares. Each counts once for every storey on which a
// spot nearby has a clear line to it, and finds ground there.
#include "audit/area.hpp"

#include "audit/search.hpp"
#include "base/trigonometry.hpp"

#include <algorithm>
#include <numeric>
#include <unordered_set>

namespace surefoot::audit {
namespace {

// In radii: the height of the line, which is inside even a crouched capsule, and the radius of the
// ball that follows it, which stops that far short of a wall.
constexpr float line_height = 1.5F;
constexpr float line_width = 1.0F / 64;

// Those that have a spot, and their neighbours.
std::vector<Cell> squares_near_spots(const Setting& setting, const Graph& graph) {
    std::unordered_set<std::uint64_t> known;
    std::vector<Cell> squares;
    for (Id id = 0; id < graph.size(); ++id) {
        const Cell own = cell_of(flat(graph[id].feet), setting.pace);
        for (int i = 0; i < 9; ++i) {
            const Cell square = own + Cell(i % 3 - 1, i / 3 - 1);
            if (known.insert(key_of(square)).second) squares.push_back(square);
        }
    }
    return squares;
}

// Roberts's R2 sequence, any run of which covers the unit square evenly.
Flat spread(std::size_t index) {
    const auto number = static_cast<std::uint32_t>(index);
    return Flat(number * 0xC13FA9A9U, number * 0x91E10DA5U) * 0x1p-32F;
}

// Counts the floors that lie one above another.
class StoreyCounter {
public:
    StoreyCounter(const Setting& setting, const Graph& graph)
        : setting_(setting), graph_(graph), feeler_(setting.feeler(line_width)),
          walkable_(base::sine_cosine(setting.check.character.max_slope).cosine) {}

    std::size_t storeys_at(Flat point) {
        nearby_.clear();
        graph_.around(point, setting_.pace, [&](Id id) {
            const float distance = glm::distance(point, flat(graph_[id].feet));
            if (distance < setting_.pace) nearby_.emplace_back(distance, id);
        });
        std::sort(nearby_.begin(), nearby_.end());
        heights_.clear();
        for (const auto& [distance, id] : nearby_) {
            if (is_counted(graph_[id].feet.y)) continue;
            const std::optional<float> height = ground_seen_from(id, point);
            if (height && !is_counted(*height)) heights_.push_back(*height);
        }
        return heights_.size();
    }

private:
    [[nodiscard]] bool is_counted(float height) const {
        return std::any_of(heights_.begin(), heights_.end(), [&](float other) {
            return std::abs(height - other) < setting_.low_height;
        });
    }

    // The line is level, so a slope is seen from its top. A swimmer's ground is the water. What
    // shows through a gap in the spot's own wall is left to the spots beyond.
    [[nodiscard]] std::optional<float> ground_seen_from(Id spot, Flat point) const {
        const Vec3 feet = graph_[spot].feet;
        if (glm::dot(flat(feet) - point, graph_[spot].wall) > setting_.radius) return std::nullopt;
        const float lift = line_height * setting_.radius;
        const Vec3 from = feet + upward(lift);
        const Vec3 over = raised(point, from.y);
        if (feeler_.sweep(setting_.world,
                          {setting_.to_world(over - from), setting_.to_world(from)}))
            return std::nullopt;
        if (graph_.stance(spot).body.ground.footing == Footing::air) return feet.y;

        const Vec3 drop = upward(-2 * lift - apart(from, over));
        const auto hit =
            feeler_.sweep(setting_.world, {setting_.to_world(drop), setting_.to_world(over)});
        if (!hit || hit.refused() || setting_.to_local(hit->contact.face_normal).y < walkable_)
            return std::nullopt;
        return over.y - hit->distance;
    }

    const Setting& setting_;
    const Graph& graph_;
    Character feeler_;
    float walkable_;
    std::vector<std::pair<float, Id>> nearby_;
    std::vector<float> heights_;
};

}  // namespace

double measure_area(const Setting& setting, const Graph& graph, const ParallelFor& parallel_for) {
    // Enough for an error of about a hundredth, which in a large level takes one point a square.
    constexpr std::size_t points_a_level = 8000;
    constexpr std::size_t most_points_a_square = 48;
    constexpr std::size_t squares_a_task = 256;

    const std::vector<Cell> squares = squares_near_spots(setting, graph);
    const std::size_t points =
        std::clamp<std::size_t>(points_a_level / squares.size(), 1, most_points_a_square);
    std::vector<std::size_t> counts((squares.size() + squares_a_task - 1) / squares_a_task);
    share_out(parallel_for, counts.size(), [&](std::size_t task) {
        StoreyCounter counter(setting, graph);
        const std::size_t end = std::min((task + 1) * squares_a_task, squares.size());
        for (std::size_t i = task * squares_a_task * points; i < end * points; ++i)
            counts[task] +=
                counter.storeys_at((Flat(squares[i / points]) + spread(i)) * setting.pace);
    });
    const std::size_t count = std::accumulate(counts.begin(), counts.end(), std::size_t{0});
    return static_cast<double>(count) / static_cast<double>(points) * setting.pace * setting.pace;
}

}  // namespace surefoot::audit

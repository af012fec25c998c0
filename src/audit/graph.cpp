#include "audit/graph.hpp"

#include <algorithm>
#include <numeric>

namespace surefoot::audit {
namespace {

// The links, listed by the spot that they leave or by the one that they enter.
struct Neighbours {
    Neighbours(const Graph& graph, bool backward)
        : first(graph.size() + 1), ids(graph.links().size()) {
        for (const auto& [from, to] : graph.links())
            ++first[backward ? to : from];
        std::partial_sum(first.begin(), first.end(), first.begin());
        for (const auto& [from, to] : graph.links())
            ids[--first[backward ? to : from]] = backward ? from : to;
    }

    std::vector<std::size_t> first;
    std::vector<Id> ids;
};

// The order in which a depth-first search from the start, which reaches them all, leaves the spots.
std::vector<Id> finishing_order(const Graph& graph) {
    const Neighbours onward(graph, false);
    std::vector<Id> order;
    std::vector<bool> seen(graph.size());
    std::vector<std::pair<Id, std::size_t>> path{{0, onward.first[0]}};
    seen[0] = true;
    while (!path.empty()) {
        const Id id = path.back().first;
        if (path.back().second == onward.first[id + 1]) {
            order.push_back(id);
            path.pop_back();
            continue;
        }
        const Id next = onward.ids[path.back().second++];
        if (!seen[next]) path.emplace_back(next, onward.first[next]);
        seen[next] = true;
    }
    return order;
}

// A capsule can stand half way through a one-way wall, and so spots on its two sides may be close.
bool is_wall_between(const Setting& setting, Vec3 from, Vec3 to) {
    Character ball(setting.check.character);
    ball.state.up = setting.axes[1];
    const Vec3 lift = upward((setting.low_height - 2 * ball.params.radius) / 2);
    const auto hit = ball.sweep(setting.world,
                                {setting.to_world(to - from), setting.to_world(from + lift), 0.0F});
    return hit && hit->contact.kind == ContactKind::wall;
}

}  // namespace

Graph::Graph(const Setting& setting)
    : setting_(setting), fine_(setting.pace), coarse_(4 * setting.pace) {}

Id Graph::spot_at(Vec3 feet, float leeway) const {
    Id nearest = no_id;
    float least = setting_.same_across + leeway;
    fine_.around(flat(feet), least, [&](Id id) {
        const float distance = apart(feet, spots_[id].feet);
        if (distance >= least ||
            std::abs(feet.y - spots_[id].feet.y) > setting_.same_along + leeway)
            return;
        if (setting_.has_one_way_walls && is_wall_between(setting_, feet, spots_[id].feet)) return;
        least = distance;
        nearest = id;
    });
    return nearest;
}

Id Graph::add(const Spot& spot, const Stance& stance) {
    const Flat square = setting_.on_lattice(flat(spot.feet));
    bool is_counted = false;
    fine_.around(square, setting_.pace / 2, [&](Id id) {
        is_counted = is_counted ||
                     (setting_.on_lattice(flat(spots_[id].feet)) == square &&
                      std::abs(spot.feet.y - spots_[id].feet.y) < setting_.check.character.height);
    });
    if (!is_counted) area_ += double{setting_.pace} * setting_.pace;
    spots_.push_back(spot);
    stances_.push_back(stance);
    fine_.add(flat(spot.feet));
    coarse_.add(flat(spot.feet));
    return size() - 1;
}

void Graph::link(Id from, Id to) {
    if (from != to) links_.emplace_back(from, to);
}

// Strongly connected components, by Kosaraju's method. The start is left last, and so comes first.
Regions Graph::regions() const {
    std::vector<Id> order = finishing_order(*this);
    const Neighbours backward(*this, true);
    Regions regions(size(), no_id);
    Id count = home;
    std::vector<Id> waiting;
    std::ranges::reverse(order);
    for (const Id seed : order) {
        if (regions[seed] != no_id) continue;
        regions[seed] = count;
        for (waiting.push_back(seed); !waiting.empty();) {
            const Id id = waiting.back();
            waiting.pop_back();
            for (std::size_t i = backward.first[id]; i < backward.first[id + 1]; ++i) {
                if (regions[backward.ids[i]] != no_id) continue;
                regions[backward.ids[i]] = count;
                waiting.push_back(backward.ids[i]);
            }
        }
        ++count;
    }
    return regions;
}

}  // namespace surefoot::audit

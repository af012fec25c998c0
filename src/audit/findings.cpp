// Falls, lost spots and near misses come by the thousand. Neighbours are joined into one finding,
// which is shown at the one of them that is easiest to get to.
#include "audit/findings.hpp"

#include "audit/routes.hpp"
#include "audit/search.hpp"

#include <algorithm>
#include <map>
#include <numeric>
#include <set>

namespace surefoot::audit {
namespace {

// Places within this many radii of each other are neighbours.
constexpr float neighbour_radii = 8;

// A lost region with fewer spots is a ledge on the way down, or a piece of a groove, unless it is
// all alone.
constexpr std::size_t least_own_trap = 16;

// Sets of numbers that are joined into ever fewer.
class Groups {
public:
    explicit Groups(std::size_t count) : leaders_(count) {
        std::iota(leaders_.begin(), leaders_.end(), Id{0});
    }

    Id leader(Id id) {
        while (leaders_[id] != id)
            id = leaders_[id] = leaders_[leaders_[id]];
        return id;
    }

    /// The second's leader leads both.
    void join(Id first, Id second) { leaders_[leader(first)] = leader(second); }

private:
    std::vector<Id> leaders_;
};

// One of the places of a finding.
struct Witness {
    Vec3 at;
    Effort effort;

    // Into the list that it came from.
    Id index;
};

// A finding in the setting's axes, and what its route needs.
struct Draft {
    Finding finding{};
    Effort effort{};
    WayIn way_in{};
    ShowsIt shows_it{};
};

class Drafter {
public:
    Drafter(const Setting& setting, const Chart& chart)
        : setting_(setting), chart_(chart), graph_(chart.graph),
          neighbour_(neighbour_radii * setting.radius) {}

    std::vector<Draft> draft_all() && {
        draft_falls();
        draft_traps();
        for (std::size_t goal = 0; goal < chart_.goals_reached.size(); ++goal)
            if (!chart_.goals_reached[goal])
                draft_goal(setting_.to_local(setting_.check.goals[goal]));
        for (const Limit limit :
             {Limit::step, Limit::jump, Limit::slope, Limit::width, Limit::height, Limit::crouch})
            draft_near_misses(limit);
        std::stable_sort(drafts_.begin(), drafts_.end(), [](const Draft& a, const Draft& b) {
            return std::tie(a.finding.kind, a.effort) < std::tie(b.finding.kind, b.effort);
        });
        return std::move(drafts_);
    }

private:
    // A void goes all the way down, so rims that lie over one another are those of one gap.
    void draft_falls() {
        std::vector<Witness> all;
        all.reserve(chart_.falls.size());
        for (const Fall& fall : chart_.falls)
            all.push_back({fall.rim, fall.way_in.effort, static_cast<Id>(all.size())});
        for (const std::vector<Witness>& group : neighbourhoods(thinned(all), max_coordinate)) {
            Draft& draft = begin_draft(FindingKind::fall, group);
            draft.way_in = chart_.falls[group[0].index].way_in;
            draft.shows_it = [rim = group[0].at, near = neighbour_ / 2](const Pilot& pilot) {
                return pilot.has_fallen() &&
                       std::any_of(pilot.trail().begin(), pilot.trail().end(),
                                   [&](const Tick& made) { return apart(made.feet, rim) < near; });
            };
        }
    }

    // A trap is shown in the region that its small ones lead to.
    void draft_traps() {
        const Regions& regions = chart_.regions;
        Groups groups = join_small_regions();
        std::map<Id, std::vector<Witness>> traps;
        for (Id id = 0; id < graph_.size(); ++id)
            if (regions[id] != home)
                traps[groups.leader(regions[id])].push_back(
                    {graph_[id].feet, graph_[id].way_in.effort, id});
        for (const auto& [leader, spots] : traps) {
            const Id region = leader;
            const auto rank = [&](const Witness& spot) {
                return std::pair(regions[spot.index] != region, spot.effort);
            };
            std::vector<Witness> group = thinned(spots);
            group.insert(group.begin(), *std::min_element(spots.begin(), spots.end(),
                                                          [&](const Witness& a, const Witness& b) {
                                                              return rank(a) < rank(b);
                                                          }));
            Draft& draft = begin_draft(FindingKind::trap, group);
            draft.way_in = graph_[group[0].index].way_in;
            draft.shows_it = [&graph = graph_, &regions, region](const Pilot& pilot) {
                const Id spot = graph.spot_at(pilot.feet());
                return spot != no_id && regions[spot] == region;
            };
        }
    }

    [[nodiscard]] Groups join_small_regions() const {
        const Regions& regions = chart_.regions;
        std::vector<std::size_t> sizes(*std::max_element(regions.begin(), regions.end()) + 1);
        for (const Id region : regions)
            ++sizes[region];
        Groups groups(sizes.size());
        const auto join_if_small = [&](Id spot, Id other) {
            if (regions[spot] == home || regions[other] == home) return;
            const Id leader = groups.leader(regions[spot]);
            if (sizes[leader] < least_own_trap) groups.join(leader, regions[other]);
        };
        for (const auto& [from, to] : graph_.links())
            join_if_small(from, to);
        for (Id id = 0; id < graph_.size(); ++id) {
            if (regions[id] == home || sizes[regions[id]] >= least_own_trap) continue;
            graph_.around(flat(graph_[id].feet), neighbour_, [&](Id other) {
                if (glm::distance(graph_[id].feet, graph_[other].feet) < neighbour_ / 2 &&
                    sizes[regions[other]] < least_own_trap)
                    join_if_small(id, other);
            });
        }
        return groups;
    }

    // From the nearest spot it walks on toward the goal, or along a wall that is in the way, if
    // that brings it nearer.
    void draft_goal(Vec3 goal) {
        const auto distance = [&](Vec3 feet) { return glm::distance(feet, goal); };
        Id nearest = 0;
        for (Id id = 1; id < graph_.size(); ++id)
            if (distance(graph_[id].feet) < distance(graph_[nearest].feet)) nearest = id;
        const Spot& spot = graph_[nearest];
        Draft& draft = begin_draft(FindingKind::unreachable, {{goal, spot.way_in.effort, nearest}});

        Manoeuvre walk{.place = flat(goal)};
        Pilot pilot(setting_);
        pilot.resume(graph_.stance(nearest));
        pilot.play(walk);
        if (pilot.is_at_wall()) {
            const Touch wall = pilot.last_touches()[0];
            walk.place -= wall.normal * glm::dot(flat(goal - wall.feet), wall.normal);
            pilot.resume(graph_.stance(nearest));
            pilot.play(walk);
        }
        const bool is_nearer = !pilot.has_fallen() && distance(pilot.feet()) < distance(spot.feet);
        const Vec3 end = is_nearer ? pilot.feet() : spot.feet;
        draft.finding.nearest = end;
        draft.way_in = is_nearer ? WayIn{nearest, walk} : spot.way_in;
        draft.shows_it = [end, near = setting_.radius / 3](const Pilot& player) {
            return glm::distance(player.feet(), end) < near;
        };
    }

    // A ledge that is too high to jump onto is no fault where there is another way up.
    void draft_near_misses(Limit limit) {
        std::vector<Witness> all;
        for (Id i = 0; i < chart_.near_misses.size(); ++i) {
            const auto& [way_in, miss] = chart_.near_misses[i];
            if (miss.limit != limit) continue;
            const Id beyond = graph_.spot_at(miss.beyond, 2 * setting_.radius);
            if (limit == Limit::jump && beyond != no_id &&
                chart_.regions[beyond] == chart_.regions[way_in.from])
                continue;
            all.push_back({miss.feet, way_in.effort, i});
        }
        for (const std::vector<Witness>& group :
             neighbourhoods(thinned(all), setting_.check.character.height)) {
            const auto& [way_in, miss] = chart_.near_misses[group[0].index];
            Draft& draft = begin_draft(FindingKind::near_miss, group);
            draft.finding.limit = limit;
            draft.finding.miss = miss.miss;
            draft.way_in = way_in;
            draft.shows_it = [at = miss.feet, near = setting_.same_across](const Pilot& pilot) {
                return glm::distance(pilot.feet(), at) < near;
            };
        }
    }

    // The easiest in each cube of a pace, and those in order of ease.
    [[nodiscard]] std::vector<Witness> thinned(std::vector<Witness> all) const {
        std::stable_sort(all.begin(), all.end(),
                         [](const Witness& a, const Witness& b) { return a.effort < b.effort; });
        std::set<std::pair<std::uint64_t, float>> cubes;
        std::vector<Witness> kept;
        for (const Witness& each : all)
            if (cubes
                    .emplace(key_of(cell_of(flat(each.at), setting_.pace)),
                             std::floor(each.at.y / setting_.pace))
                    .second)
                kept.push_back(each);
        return kept;
    }

    // Each keeps the order that its members had.
    [[nodiscard]] std::vector<std::vector<Witness>> neighbourhoods(const std::vector<Witness>& all,
                                                                   float most_height) const {
        Groups groups(all.size());
        Grid grid(neighbour_);
        for (Id id = 0; id < all.size(); ++id) {
            grid.around(flat(all[id].at), neighbour_, [&](Id other) {
                if (apart(all[id].at, all[other].at) < neighbour_ &&
                    std::abs(all[id].at.y - all[other].at.y) < most_height)
                    groups.join(id, other);
            });
            grid.add(flat(all[id].at));
        }
        std::vector<std::vector<Witness>> found(all.size());
        for (Id id = 0; id < all.size(); ++id)
            found[groups.leader(id)].push_back(all[id]);
        std::erase_if(found, [](const std::vector<Witness>& group) { return group.empty(); });
        return found;
    }

    Draft& begin_draft(FindingKind kind, const std::vector<Witness>& group) {
        Draft& draft = drafts_.emplace_back();
        draft.effort = group[0].effort;
        draft.finding = {.kind = kind, .at = group[0].at, .jumps = group[0].effort.jumps};
        for (const Witness& each : group)
            if (&each == group.data() || each.index != group[0].index)
                draft.finding.places.push_back(each.at);
        return draft;
    }

    const Setting& setting_;
    const Chart& chart_;
    const Graph& graph_;
    float neighbour_;
    std::vector<Draft> drafts_;
};

void turn_to_world(const Setting& setting, Finding& finding) {
    finding.at = setting.to_world(finding.at);
    if (finding.nearest) finding.nearest = setting.to_world(*finding.nearest);
    finding.bounds = {finding.at, finding.at};
    for (Vec3& place : finding.places) {
        place = setting.to_world(place);
        finding.bounds = {glm::min(finding.bounds.min, place), glm::max(finding.bounds.max, place)};
    }
}

}  // namespace

std::vector<Finding> draw_findings(const Setting& setting, const Chart& chart, const Stance& start,
                                   const ParallelFor& parallel_for) {
    std::vector<Draft> drafts = Drafter(setting, chart).draft_all();
    std::vector<Finding> findings(drafts.size());
    share_out(parallel_for, drafts.size(), [&](std::size_t i) {
        Draft& draft = drafts[i];
        draft.finding.route = find_route(setting, chart.graph, start, draft.way_in, draft.shows_it);
        findings[i] = std::move(draft.finding);
        turn_to_world(setting, findings[i]);
    });
    return findings;
}

}  // namespace surefoot::audit

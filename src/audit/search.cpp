// The order of the search, from cheap to costly. Whenever one stage finds a new spot it all begins
// again from walking, so a route has a jump in it only where no walk would do.
//
// Work is done in batches. A batch's scouts read the chart as it was before the batch, and their
// notes are entered in the order of the batch, so the threads have no say in the result.
#include "audit/search.hpp"

#include "base/checks.hpp"
#include "base/subnormals.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

namespace surefoot::audit {
namespace {

// A batch is short enough to show progress, and a task long enough to pay for its scout.
constexpr std::size_t tasks_a_batch = 256;
constexpr std::size_t light_jobs_a_task = 8;

// How many of a region's spots are combed before it counts as a trap, in rounds of so many.
constexpr std::size_t combed_a_region = 96;
constexpr std::size_t combed_a_round = 12;

// The spacing of the walk that tells a level that is far too large, in paces.
constexpr float coarse_paces = 32;

class Search {
public:
    Search(const Setting& setting, Chart& chart, const ParallelFor& parallel_for)
        : setting_(setting), chart_(chart), graph_(chart.graph), parallel_for_(parallel_for),
          tile_size_(tile_paces * setting.pace) {}

    Result<> run() {
        check_size();
        while (!error_ && (explore() || admit_leaps() || discover() || escape() || seek_goals())) {
        }
        if (error_) return error_;
        update_regions();
        return {};
    }

private:
    bool explore() {
        const Id first = explored_;
        const Id count = std::min<Id>(graph_.size() - first, tasks_a_batch * light_jobs_a_task);
        explored_ += count;
        survey_around(first, explored_);
        return work(count, light_jobs_a_task, [&](Scout& scout, std::size_t i) {
            scout.explore(first + static_cast<Id>(i));
        });
    }

    bool admit_leaps() {
        const bool any = !leaps_.empty();
        for (; !leaps_.empty(); leaps_.pop_front())
            admit(leaps_.front());
        return any;
    }

    // Leaps at the brinks that no spot is at.
    bool discover() {
        return aim(discovery_, [](Id) { return true; });
    }

    // Looks ever harder for a way out of each region that does not lead home.
    bool escape() {
        update_regions();
        const auto is_lost = [&](Id id) { return chart_.regions[id] != home; };
        return aim(quick_escape_, is_lost) || aim(thorough_escape_, is_lost) ||
               comb(spots_to_comb());
    }

    // A goal that is missed gets the same from the spots about it.
    bool seek_goals() {
        std::vector<std::size_t> missed;
        for (std::size_t i = 0; i < chart_.goals_reached.size(); ++i)
            if (!chart_.goals_reached[i]) missed.push_back(i);
        if (missed.empty()) return false;
        if (const Id first = std::exchange(sought_, graph_.size()); first < sought_)
            return work(missed.size(), 1,
                        [&](Scout& scout, std::size_t i) { scout.seek(missed[i], first); });

        std::vector<bool> is_near(graph_.size());
        std::vector<Id> to_comb;
        for (const std::size_t goal : missed) {
            const Vec3 point = setting_.to_local(setting_.check.goals[goal]);
            std::vector<std::pair<float, Id>> spots(graph_.size());
            for (Id id = 0; id < graph_.size(); ++id)
                spots[id] = {glm::distance(graph_[id].feet, point), id};
            const std::size_t count = std::min(spots.size(), combed_a_region);
            std::partial_sort(spots.begin(), spots.begin() + static_cast<std::ptrdiff_t>(count),
                              spots.end());
            for (const auto& [distance, id] : spots)
                if (distance < spots[0].first + setting_.range) is_near[id] = true;
            for (std::size_t i = 0; i < count && !has_combed_goals_; ++i)
                to_comb.push_back(spots[i].second);
        }
        if (aim(goal_discovery_, [&](Id id) { return bool{is_near[id]}; })) return true;
        has_combed_goals_ = true;
        return comb(to_comb);
    }

    // Aims at each brink that may be in range of a spot that is wanted and has not had its turn.
    template <class Wanted>
    bool aim(Aim& kept, const Wanted& is_wanted) {
        const Aim now = kept;
        kept.first = graph_.size();
        std::vector<Id> brinks;
        for (const auto& [x, z] : tiles_around(now.first, graph_.size(), is_wanted))
            for (auto [id, end] = tiles_[{x, z}]; id < end; ++id)
                brinks.push_back(id);
        return work(brinks.size(), light_jobs_a_task, [&](Scout& scout, std::size_t i) {
            scout.aim_at(chart_.brinks[brinks[i]], now);
        });
    }

    bool comb(const std::vector<Id>& spots) {
        combed_.insert(spots.begin(), spots.end());
        return work(spots.size(), 1, [&](Scout& scout, std::size_t i) { scout.comb(spots[i]); });
    }

    // Spread evenly over each lost region's spots by walls, and then over its others.
    [[nodiscard]] std::vector<Id> spots_to_comb() const {
        struct Region {
            std::size_t combed = 0;
            std::vector<Id> by_walls;
            std::vector<Id> others;
        };
        std::map<Id, Region> regions;
        for (Id id = 0; id < graph_.size(); ++id) {
            if (chart_.regions[id] == home) continue;
            Region& region = regions[chart_.regions[id]];
            if (combed_.contains(id))
                ++region.combed;
            else
                (graph_[id].wall != Flat(0.0F) ? region.by_walls : region.others).push_back(id);
        }
        std::vector<Id> chosen;
        for (const auto& [number, region] : regions) {
            if (region.combed >= combed_a_region) continue;
            for (const std::vector<Id>* spots : {&region.by_walls, &region.others}) {
                const std::size_t count = std::min(
                    spots->size(), spots == &region.others ? combed_a_round / 3 : combed_a_round);
                for (std::size_t i = 0; i < count; ++i)
                    chosen.push_back((*spots)[(i * combed_a_region + region.combed) *
                                              spots->size() / (count * combed_a_region)]);
            }
        }
        return chosen;
    }

    using Tile = std::pair<std::int64_t, std::int64_t>;

    // All that are within a leap of those spots.
    template <class Wanted>
    [[nodiscard]] std::set<Tile> tiles_around(Id first, Id end, const Wanted& is_wanted) const {
        std::set<Tile> tiles;
        std::pair<Cell, Cell> last{Cell(1), Cell(0)};
        for (Id id = first; id < end; ++id) {
            if (!is_wanted(id)) continue;
            const Flat place = flat(graph_[id].feet);
            const std::pair corners(cell_of(place - setting_.range, tile_size_),
                                    cell_of(place + setting_.range, tile_size_));
            if (corners == std::exchange(last, corners)) continue;
            for (std::int64_t x = corners.first.x; x <= corners.second.x; ++x)
                for (std::int64_t z = corners.first.y; z <= corners.second.y; ++z)
                    tiles.insert({x, z});
        }
        return tiles;
    }

    void survey_around(Id first, Id end) {
        std::vector<Tile> fresh;
        for (const Tile& tile : tiles_around(first, end, [](Id) { return true; }))
            if (!tiles_.contains(tile)) fresh.push_back(tile);
        std::vector<std::vector<Brink>> found(fresh.size());
        share_out(parallel_for_, fresh.size(), [&](std::size_t i) {
            found[i] = find_brinks(setting_, {fresh[i].first, fresh[i].second});
        });
        for (std::size_t i = 0; i < fresh.size(); ++i) {
            const std::size_t before = chart_.brinks.size();
            for (const Brink& brink : found[i]) {
                chart_.brinks.push_back(brink);
                chart_.brink_grid.add(flat(brink.feet));
            }
            tiles_[fresh[i]] = {static_cast<Id>(before), static_cast<Id>(chart_.brinks.size())};
        }
    }

    // Says whether there was anything to do.
    bool work(std::size_t jobs, std::size_t jobs_a_task,
              const std::function<void(Scout& scout, std::size_t job)>& job) {
        for (std::size_t first = 0; first < jobs && !error_; first += tasks_a_batch * jobs_a_task) {
            std::vector<Notes> notes(
                std::min(tasks_a_batch, (jobs - first + jobs_a_task - 1) / jobs_a_task));
            share_out(parallel_for_, notes.size(), [&](std::size_t task) {
                Scout scout(setting_, chart_);
                const std::size_t from = first + task * jobs_a_task;
                for (std::size_t i = from; i < std::min(from + jobs_a_task, jobs); ++i)
                    job(scout, i);
                notes[task] = std::move(scout).notes();
            });
            for (const Notes& each : notes)
                enter(each);
            const auto& progress = setting_.check.progress;
            if (progress && !progress({graph_.area(), chart_.ticks}))
                error_ = base::coded(ErrorCode::cancelled,
                                     {"LevelCheck::progress", 0, "cancelled the check"});
        }
        return jobs > 0;
    }

    void enter(const Notes& notes) {
        for (const auto& [from, to] : notes.links)
            graph_.link(from, to);
        for (const Arrival& arrival : notes.arrivals) {
            if (arrival.spot.way_in.manoeuvre.kind == Manoeuvre::Kind::leap)
                leaps_.push_back(arrival);
            else
                admit(arrival);
        }
        chart_.falls.insert(chart_.falls.end(), notes.falls.begin(), notes.falls.end());
        chart_.near_misses.insert(chart_.near_misses.end(), notes.near_misses.begin(),
                                  notes.near_misses.end());
        for (const std::size_t goal : notes.goals_reached)
            chart_.goals_reached[goal] = true;
        chart_.ticks += notes.ticks;
    }

    void admit(const Arrival& arrival) {
        Id id = graph_.spot_at(arrival.spot.feet);
        if (id == no_id && graph_.size() >= setting_.check.max_spots) return refuse_size();
        if (id == no_id) id = graph_.add(arrival.spot, arrival.stance);
        graph_.link(arrival.spot.way_in.from, id);
    }

    void update_regions() {
        if (std::exchange(links_in_regions_, graph_.links().size()) != graph_.links().size() ||
            chart_.regions.empty())
            chart_.regions = graph_.regions();
    }

    // A level in the wrong units would take minutes to reach the limit, so a wide one is first
    // crossed in long strides.
    void check_size() {
        const auto most = static_cast<float>(setting_.check.max_spots);
        const Flat paces = flat(setting_.bounds.max - setting_.bounds.min) / setting_.pace;
        if (paces.x * paces.y <= most) return;
        Pilot pilot(setting_);
        std::set<Tile> seen{{0, 0}};
        std::deque<std::pair<Tile, Stance>> waiting{{{0, 0}, graph_.stance(0)}};
        for (; !waiting.empty(); waiting.pop_front()) {
            if (static_cast<float>(seen.size() - 1) * coarse_paces * coarse_paces > most)
                return refuse_size();
            const auto [x, z] = waiting.front().first;
            for (const Tile& next :
                 {Tile(x + 1, z), Tile(x, z + 1), Tile(x - 1, z), Tile(x, z - 1)}) {
                if (seen.contains(next)) continue;
                pilot.resume(waiting.front().second);
                const Flat offset(static_cast<float>(next.first), static_cast<float>(next.second));
                if (!pilot.walk_to(setting_.origin + offset * (coarse_paces * setting_.pace)))
                    continue;
                seen.insert(next);
                waiting.emplace_back(next, pilot.stance());
            }
        }
    }

    void refuse_size() {
        error_ =
            base::coded(ErrorCode::past_limit,
                        {"LevelCheck::max_spots", static_cast<double>(setting_.check.max_spots),
                         "must be more than the spots that the level has to stand on"});
    }

    const Setting& setting_;
    Chart& chart_;
    Graph& graph_;
    const ParallelFor& parallel_for_;
    float tile_size_;
    Error error_;

    // Of each tile that has been surveyed: its first brink, and the one after its last.
    std::map<Tile, std::pair<Id, Id>> tiles_;

    // Where leaps have ended. They wait until walking finds nothing more.
    std::deque<Arrival> leaps_;

    // How far each stage has come through the spots.
    Id explored_ = 0;
    Id sought_ = 0;
    Aim discovery_{};
    Aim quick_escape_{.escapes = true};
    Aim thorough_escape_{.escapes = true, .thorough = true};
    Aim goal_discovery_{.thorough = true};
    std::set<Id> combed_;
    bool has_combed_goals_ = false;

    std::size_t links_in_regions_ = 0;
};

}  // namespace

Result<> search(const Setting& setting, Chart& chart, const ParallelFor& parallel_for) {
    return Search(setting, chart, parallel_for).run();
}

void share_out(const ParallelFor& parallel_for, std::size_t count, const Task& task) {
    const Task exact = [&](std::size_t index) {
        const base::KeepSubnormals subnormals;
        task(index);
    };
    if (parallel_for && count > 1) return parallel_for(count, exact);
    for (std::size_t i = 0; i < count; ++i)
        exact(i);
}

}  // namespace surefoot::audit

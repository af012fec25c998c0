// The manoeuvres that first led to a spot give its very bits again, but they stop at every pace. So
// a route is first played with its walks joined into long strides, and that is kept if it still
// shows the finding.
#include "audit/routes.hpp"

#include <algorithm>

namespace surefoot::audit {
namespace {

// The most manoeuvres that one stride replaces.
constexpr std::size_t longest_stride = 64;

// A fall is followed to this many of the character's heights under the level.
constexpr float fall_heights = 12;

// In seconds: the most that this takes, and how long a rest is shown.
constexpr float longest_fall = 5;
constexpr float pause = 1;

struct Leg {
    Manoeuvre manoeuvre;

    // Where it ended, for all but the last.
    Vec3 end;
};

class Router {
public:
    Router(const Setting& setting, const Stance& start) : setting_(setting), pilot_(setting) {
        pilot_.resume(start);
        pilot_.come_to_rest();
        keep();
    }

    void follow(const std::vector<Leg>& legs, bool strides) {
        for (std::size_t i = 0; i < legs.size();) {
            const std::size_t skipped = strides ? stride(legs, i) : 0;
            if (skipped == 0) {
                pilot_.resume(stance_);
                pilot_.play(legs[i].manoeuvre);
            }
            keep();
            i += std::max<std::size_t>(skipped, 1);
        }
    }

    [[nodiscard]] const Pilot& pilot() const { return pilot_; }

    std::vector<HeldControls> finish() && {
        const float depth = setting_.bounds.min.y - fall_heights * pilot_.who.params.height;
        pilot_.resume(stance_);
        for (int ticks = setting_.ticks_in(pilot_.has_fallen() ? longest_fall : pause);
             ticks > 0 && pilot_.feet().y > depth; --ticks)
            pilot_.tick(Flat(0.0F));
        keep();
        return std::move(route_);
    }

private:
    // Walks straight to the end of as many legs as it can, and says how many.
    std::size_t stride(const std::vector<Leg>& legs, std::size_t first) {
        for (std::size_t count = std::min(longest_stride, legs.size() - 1 - first); count > 1;
             count /= 2) {
            const Vec3 end = legs[first + count - 1].end;
            pilot_.resume(stance_);
            pilot_.play({.place = flat(end)});
            if (glm::distance(pilot_.feet(), end) < setting_.radius / 3) return count;
        }
        return 0;
    }

    void keep() {
        stance_ = pilot_.stance();
        for (auto made = pilot_.trail().begin() + 1; made != pilot_.trail().end(); ++made) {
            if (route_.empty() || made->stick != last_.stick || made->buttons != last_.buttons)
                route_.push_back({0, Pilot::controls_of(setting_, *made)});
            ++route_.back().ticks;
            last_ = *made;
        }
    }

    const Setting& setting_;
    Pilot pilot_;
    Stance stance_;
    Tick last_;
    std::vector<HeldControls> route_;
};

}  // namespace

std::vector<HeldControls> find_route(const Setting& setting, const Graph& graph,
                                     const Stance& start, const WayIn& last,
                                     const ShowsIt& shows_it) {
    std::vector<Leg> legs;
    Vec3 end(0.0F);
    for (const WayIn* way = &last; way->from != no_id; way = &graph[way->from].way_in) {
        legs.push_back({way->manoeuvre, end});
        end = graph[way->from].feet;
    }
    std::reverse(legs.begin(), legs.end());

    Router smooth(setting, start);
    smooth.follow(legs, true);
    if (shows_it(smooth.pilot())) return std::move(smooth).finish();
    Router exact(setting, start);
    exact.follow(legs, false);
    return std::move(exact).finish();
}

}  // namespace surefoot::audit

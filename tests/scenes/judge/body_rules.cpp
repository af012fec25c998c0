#include "scenes/judge/body_rules.hpp"

#include <algorithm>

namespace surefoot::judge {
namespace {

using Pair = std::pair<std::size_t, std::size_t>;
using Phases = std::vector<Phase>;

Pair pair_of(std::size_t a, std::size_t b) {
    return {std::min(a, b), std::max(a, b)};
}

bool is_sound(const BodyRow& row) {
    return std::isfinite(glm::length(Vector(row.pose.position))) &&
           std::abs(glm::length(row.pose.rotation) - 1) < 1e-3F;
}

bool moved_asleep(const BodyRow& before, const BodyRow& after) {
    return before.asleep && after.asleep &&
           (before.pose.position != after.pose.position ||
            before.pose.rotation != after.pose.rotation);
}

class BodyRules {
public:
    BodyRules(const io::Scene& scene, const io::SceneRun& run, const Trace& trace)
        : scene_(scene), trace_(trace),
          end_(tick_at(run.seconds, scene)), character_{.name = "character",
                                                        .layers = scene.character.layers} {
        character_.moves.emplace();
    }

    Faults check(const std::vector<PairExpectation>& expected) {
        if (trace_.events.size() != end_ + 1 || trace_.bodies.size() != scene_.bodies.size())
            return {
                {"trace", "there must be " + std::to_string(end_ + 1) + " ticks of every body"}};
        for (std::size_t i = 0; i < scene_.bodies.size(); ++i)
            check_rows(i);
        if (faults_.contains("trace")) return faults_;

        for (const PairExpectation& pair : expected)
            windows_[pair_of(find_body(scene_, pair.names[0]), find_body(scene_, pair.names[1]))] =
                pair.windows;
        for (std::size_t tick = 1; tick <= end_; ++tick)
            for (const io::SceneEvent& event : trace_.events[tick])
                note(event, tick);
        for (const auto& entry : said_)
            check_order(entry.first);
        for (const auto& [pair, phases] : windows_)
            for (const auto& [phase, windows] : phases)
                check_windows(pair, phase, windows);
        return faults_;
    }

private:
    [[nodiscard]] const io::SceneBody& body(std::size_t index) const {
        return index == io::scene_character ? character_ : scene_.bodies.at(index);
    }

    [[nodiscard]] std::string names(Pair pair) const {
        return body(pair.first).name + " and " + body(pair.second).name;
    }

    [[nodiscard]] std::size_t last_tick_of(std::size_t index) const {
        const auto removed = body(index).remove_at;
        return removed ? std::min(end_, tick_at(*removed, scene_)) : end_;
    }

    // On this tick or the one before.
    [[nodiscard]] bool is_dozing(std::size_t index, std::size_t tick) const {
        if (index == io::scene_character || trace_.bodies[index].empty()) return false;
        return trace_.bodies[index][tick - 1].asleep || trace_.bodies[index][tick].asleep;
    }

    void check_rows(std::size_t index) {
        const std::vector<BodyRow>& rows = trace_.bodies[index];
        const bool is_static = body(index).type() == BodyType::static_body;
        if (rows.size() != (is_static ? 0 : last_tick_of(index) + 1) ||
            !std::all_of(rows.begin(), rows.end(), is_sound))
            faults_.emplace("trace", "the rows of " + body(index).name + " are wrong");
        if (std::adjacent_find(rows.begin(), rows.end(), moved_asleep) != rows.end())
            faults_.emplace("sleep", body(index).name + " moved while asleep");
    }

    [[nodiscard]] bool is_allowed(const io::SceneEvent& event) const {
        const io::SceneBody& a = body(event.a);
        const io::SceneBody& b = body(event.b);
        if (event.a == event.b || b.trigger || !meet(a.layers, b.layers)) return false;
        const bool dynamic = a.dynamics.mass || b.dynamics.mass;
        if (event.kind == io::SceneEventKind::trigger)
            return a.trigger && (dynamic || a.moves || b.moves);
        return !a.trigger && dynamic && std::max(event.a, event.b) != io::scene_character;
    }

    void note(const io::SceneEvent& event, std::size_t tick) {
        const Pair pair = pair_of(event.a, event.b);
        if (!is_allowed(event)) {
            faults_.emplace("event", names(pair) + " had one on tick " + std::to_string(tick));
            return;
        }
        said_[pair][tick].push_back(event.phase);
        if (event.kind == io::SceneEventKind::trigger && !windows_.contains(pair))
            windows_[pair][Phase::enter] = {};
    }

    [[nodiscard]] std::vector<Phases> may_say(Pair pair, std::size_t tick, bool together) const {
        const bool both_exist =
            tick <= std::min(last_tick_of(pair.first), last_tick_of(pair.second));
        if (!both_exist) return {together ? Phases{Phase::exit} : Phases{}};
        if (!together) return {{}, {Phase::enter}, {Phase::enter, Phase::exit}};
        if (is_dozing(pair.first, tick) || is_dozing(pair.second, tick))
            return {{}, {Phase::stay}, {Phase::exit}};
        return {{Phase::stay}, {Phase::exit}};
    }

    void check_order(Pair pair) {
        bool together = false;
        for (std::size_t tick = 1; tick <= end_; ++tick) {
            const Phases& said = said_[pair][tick];
            const std::vector<Phases> allowed = may_say(pair, tick, together);
            if (std::find(allowed.begin(), allowed.end(), said) == allowed.end()) {
                faults_.emplace("order", names(pair) + " on tick " + std::to_string(tick));
                return;
            }
            if (!said.empty()) together = said.back() != Phase::exit;
        }
    }

    void check_windows(Pair pair, Phase phase, const std::vector<Range>& windows) {
        std::vector<std::size_t> ticks;
        for (const auto& [tick, said] : said_[pair])
            if (std::find(said.begin(), said.end(), phase) != said.end()) ticks.push_back(tick);
        const auto is_within = [&](std::size_t tick, const Range& seconds) {
            return Range{std::round(seconds.least * scene_.hz),
                         std::round(seconds.most * scene_.hz)}
                .holds(static_cast<double>(tick));
        };
        if (std::equal(ticks.begin(), ticks.end(), windows.begin(), windows.end(), is_within))
            return;

        std::string text =
            names(pair) + (phase == Phase::enter ? " enter" : " exit") + " on ticks:";
        for (const std::size_t tick : ticks)
            text += " " + std::to_string(tick);
        faults_.emplace("pair", text);
    }

    const io::Scene& scene_;
    const Trace& trace_;
    std::size_t end_;
    io::SceneBody character_;
    std::map<Pair, std::map<std::size_t, Phases>> said_;
    std::map<Pair, std::map<Phase, std::vector<Range>>> windows_;
    Faults faults_;
};

}  // namespace

Faults check_body_rules(const io::Scene& scene, const io::SceneRun& run, const Trace& trace,
                        const std::vector<PairExpectation>& expected) {
    return BodyRules(scene, run, trace).check(expected);
}

}  // namespace surefoot::judge

// A character and a body are checked alike: each gives its measures for every tick of the window.
#include "scenes/judge/expectations.hpp"

#include <algorithm>
#include <sstream>
#include <stdexcept>

namespace surefoot::judge {
namespace {

struct Sample {
    Vector place{0.0};
    std::map<std::string, double> measures{};
};

struct Window {
    std::size_t first = 0;
    std::size_t last = 0;
};

Window window_of(const MotionExpectation& motion, const io::Scene& scene, std::size_t end) {
    const std::size_t first = motion.from ? tick_at(*motion.from, scene) : motion.to ? 1 : end;
    const std::size_t last = motion.to ? tick_at(*motion.to, scene) : end;
    if (first > last || last > end) throw std::invalid_argument("a window lies outside its run");
    return {first, last};
}

std::vector<Sample> sample_character(const MotionExpectation& motion, const io::Scene& scene,
                                     const Trace& trace, Window window) {
    const io::SceneBody world;
    const io::SceneBody& carrier =
        motion.frame ? scene.bodies.at(find_body(scene, *motion.frame)) : world;
    std::vector<Vector> feet;
    Frame frame(carrier.pose);
    for (const CharacterRow& row : trace.character) {
        feet.push_back(frame.to_local(row.feet));
        frame = advanced(frame, carrier, scene, feet.size());
    }

    const Vector up = up_of(scene);
    std::vector<Sample> samples;
    for (std::size_t tick = window.first; tick <= window.last; ++tick) {
        const Vector place = feet.at(tick);
        const Vector velocity = (place - feet[tick > 0 ? tick - 1 : 0]) * scene.hz;
        samples.push_back({place,
                           {{"height", trace.character[tick].height},
                            {"grounded", trace.character[tick].grounded ? 1 : 0},
                            {"speed", glm::length(across(velocity, up))},
                            {"rise", glm::dot(velocity, up)},
                            {"peak", glm::dot(place, up)},
                            {"still", glm::distance(place, feet[window.first])}}});
    }
    return samples;
}

double degrees_between(const BodyRow& a, const BodyRow& b) {
    const glm::dquat turn = Frame(a.pose).rotation * glm::conjugate(Frame(b.pose).rotation);
    return glm::degrees(2 * std::atan2(std::hypot(turn.x, turn.y, turn.z), std::abs(turn.w)));
}

std::vector<Sample> sample_body(const MotionExpectation& motion, const io::Scene& scene,
                                const Trace& trace, Window window, const std::string& name) {
    const std::vector<BodyRow>& rows = trace.bodies.at(find_body(scene, name));
    const auto place_at = [&](std::size_t tick) {
        const Vector place = Frame(rows.at(tick).pose).to_world(motion.point);
        if (!motion.frame) return place;
        return Frame(trace.bodies.at(find_body(scene, *motion.frame)).at(tick).pose)
            .to_local(place);
    };
    std::vector<Sample> samples;
    for (std::size_t tick = window.first; tick <= window.last; ++tick) {
        const std::size_t before = tick > 0 ? tick - 1 : 0;
        const Vector place = place_at(tick);
        const Vector velocity = (place - place_at(before)) * scene.hz;
        samples.push_back({place,
                           {{"vx", velocity.x},
                            {"vy", velocity.y},
                            {"vz", velocity.z},
                            {"speed", glm::length(velocity)},
                            {"spin", degrees_between(rows[tick], rows[before]) * scene.hz},
                            {"moved", glm::distance(place, place_at(0))},
                            {"turned", degrees_between(rows[tick], rows[0])},
                            {"peak", place.y},
                            {"asleep", rows[tick].asleep ? 1 : 0}}});
    }
    return samples;
}

double measure(const Sample& sample, const std::string& key) {
    if (key == "x" || key == "y" || key == "z") return sample.place[key[0] - 'x'];
    if (!sample.measures.contains(key)) throw std::invalid_argument("unknown expectation: " + key);
    return sample.measures.at(key);
}

void check_samples(const std::vector<Sample>& samples, const MotionExpectation& motion,
                   Window window, const std::string& who, Faults& faults) {
    const auto highest = std::max_element(samples.begin(), samples.end(), [](auto& a, auto& b) {
        return measure(a, "peak") < measure(b, "peak");
    });
    for (const auto& [key, range] : motion.ranges) {
        for (std::size_t i = 0; i < samples.size(); ++i) {
            const double value = measure(samples[i], key);
            if (range.holds(value) || (key == "peak" && &samples[i] != &*highest)) continue;
            std::ostringstream text;
            text << who << " has " << figure_at(value, window.first + i, samples[i].place)
                 << ", not from " << range.least << " to " << range.most;
            faults.emplace("expect " + key, text.str());
            break;
        }
    }
}

}  // namespace

Faults check_expectations(const io::Scene& scene, const std::vector<MotionExpectation>& motions,
                          const Trace& trace) {
    Faults faults;
    const std::size_t end = std::max(trace.character.size(), trace.events.size()) - 1;
    for (const MotionExpectation& motion : motions) {
        const Window window = window_of(motion, scene, end);
        if (motion.bodies.empty())
            check_samples(sample_character(motion, scene, trace, window), motion, window,
                          "the character", faults);
        for (const std::string& name : motion.bodies)
            check_samples(sample_body(motion, scene, trace, window, name), motion, window, name,
                          faults);
    }
    return faults;
}

}  // namespace surefoot::judge

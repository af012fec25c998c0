#include "scenes/judge/expectations.hpp"

#include <nlohmann/json.hpp>

namespace surefoot::judge {
namespace {

using Json = nlohmann::json;

Range read_range(const Json& value) {
    if (value.is_boolean()) return value.get<bool>() ? Range{1, 1} : Range{0, 0};
    if (value.is_number()) return {.most = value.get<double>()};
    Range range;
    if (!value.at(0).is_null()) range.least = value[0].get<double>();
    if (!value.at(1).is_null()) range.most = value[1].get<double>();
    return range;
}

MotionExpectation read_motion(const Json& entry) {
    MotionExpectation motion;
    for (const auto& [key, value] : entry.items()) {
        if (key == "from") {
            motion.from = value.get<double>();
        } else if (key == "to") {
            motion.to = value.get<double>();
        } else if (key == "frame") {
            motion.frame = value.get<std::string>();
        } else if (key == "point") {
            const auto [x, y, z] = value.get<std::array<double, 3>>();
            motion.point = {x, y, z};
        } else if (key == "body") {
            for (const Json& name : value)
                motion.bodies.push_back(name.get<std::string>());
        } else {
            motion.ranges[key] = read_range(value);
        }
    }
    return motion;
}

PairExpectation read_pair(const Json& entry) {
    const std::map<std::string, Phase> phases = {{"enter", Phase::enter}, {"exit", Phase::exit}};
    PairExpectation pair{.names = entry["pair"].get<std::array<std::string, 2>>()};
    for (const auto& [key, value] : entry.items()) {
        if (key == "pair") continue;
        std::vector<Range>& windows = pair.windows[phases.at(key)];
        for (const Json& window : value)
            windows.push_back(read_range(window));
    }
    return pair;
}

}  // namespace

std::vector<Expectations> read_expectations(const std::string& text) {
    const Json scene = Json::parse(text);
    std::vector<Expectations> runs;
    for (const Json& run : scene.at("runs")) {
        Expectations& expected = runs.emplace_back();
        const Json from = run.value("clear_from", Json(0));
        expected.clear_from = from.is_null() ? std::nullopt : std::optional(from.get<double>());
        for (const Json& entry : run.value("expect", Json::array())) {
            if (entry.contains("pair")) {
                expected.pairs.push_back(read_pair(entry));
            } else {
                expected.motions.push_back(read_motion(entry));
            }
        }
    }
    return runs;
}

}  // namespace surefoot::judge

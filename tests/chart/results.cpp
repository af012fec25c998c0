#include "chart/chart.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <map>
#include <stdexcept>

namespace surefoot::chart {
namespace {

using Json = nlohmann::json;

// The benchmark library writes a name's bytes as they are, and a bare NaN. Neither is JSON.
Json parse(std::string text) {
    for (const std::string bare : {"-NaN,\n", "-NaN\n", "NaN,\n", "NaN\n"})
        for (auto at = text.find(bare); at != std::string::npos; at = text.find(bare, at))
            text.replace(at, bare.find_first_of(",\n"), "null");
    const auto is_control = [](unsigned char byte) { return byte < ' ' && byte != '\n'; };
    std::replace_if(text.begin(), text.end(), is_control, ' ');
    const std::string quoted = Json(text).dump(-1, ' ', false, Json::error_handler_t::replace);
    return Json::parse(Json::parse(quoted).get<std::string>());
}

struct Runs {
    std::string name;
    std::vector<double> means;
    std::vector<double> slows;
};

double median(std::vector<double> values) {
    std::sort(values.begin(), values.end());
    return (values[values.size() / 2] + values[(values.size() - 1) / 2]) / 2;
}

double time_in(const Json& row, const std::string& field, const std::string& name) {
    const double time = row.at(field).get<double>();
    if (!(time >= 1e-3 && time <= 1e15))
        throw std::runtime_error(name + ": " + field + " is " + row.at(field).dump() +
                                 ": must be from 0.001 to 1e15");
    return time;
}

// A median among the repetitions that it is of leaves their median as it is.
void take(const Json& row, std::map<int, Runs>& all) {
    const std::string manual = "/manual_time";
    const std::map<std::string, double> units{{"ns", 1}, {"us", 1e3}, {"ms", 1e6}, {"s", 1e9}};
    std::string name = row.at("run_name").get<std::string>();
    if (!name.starts_with("walk/") || row.value("aggregate_name", "median") != "median") return;
    if (row.value("error_occurred", false))
        throw std::runtime_error(name + " failed: " + row.value("error_message", ""));
    const auto unit = units.find(row.at("time_unit").get<std::string>());
    if (unit == units.end()) throw std::runtime_error(name + ": time_unit must be ns, us, ms or s");

    const bool is_manual = name.ends_with(manual);
    if (is_manual) name.resize(name.size() - manual.size());
    Runs& runs = all[row.at("family_index").get<int>()];
    runs.name = name.substr(name.find('/') + 1);
    runs.means.push_back(time_in(row, is_manual ? "real_time" : "cpu_time", name) * unit->second);
    runs.slows.push_back(time_in(row, "p99.9_ns", name));
}

}  // namespace

std::vector<Course> read_results(std::string json) {
    std::map<int, Runs> all;
    try {
        const Json results = parse(std::move(json));
        for (const Json& row : results.at("benchmarks"))
            take(row, all);
    } catch (const Json::exception& error) {
        throw std::runtime_error(std::string("it is not what --benchmark_out writes: ") +
                                 error.what());
    }
    if (all.empty()) throw std::runtime_error("it has no walk/ benchmark");

    std::vector<Course> courses;
    for (const auto& [family, runs] : all) {
        const std::size_t slash = runs.name.rfind('/');
        const std::string course = runs.name.substr(0, slash);
        if (courses.empty() || courses.back().name != course) courses.push_back({course});
        courses.back().figures.push_back(
            {runs.name.substr(slash + 1), median(runs.means), median(runs.slows)});
    }
    return courses;
}

}  // namespace surefoot::chart

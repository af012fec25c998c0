#include "files.hpp"

#include "scenes/findings.hpp"

#include <surefoot/io/save_file.hpp>

#include <nlohmann/json.hpp>

#include <fstream>
#include <map>

namespace surefoot::cli {
namespace {

using Json = nlohmann::ordered_json;

// Of a list of findings. A scene that has a locomotion is of version 2.
constexpr int findings_version = 1;
constexpr int scene_version = 2;

Json exact(Vec3 vector) {
    return {vector.x, vector.y, vector.z};
}

double rounded(double number, double parts) {
    return std::round(number * parts) / parts + 0.0;
}

Json to_millimetres(Vec3 point) {
    return {rounded(point.x, 1000), rounded(point.y, 1000), rounded(point.z, 1000)};
}

std::string path_text(const std::filesystem::path& path) {
    const std::u8string text = path.generic_u8string();
    return {text.begin(), text.end()};
}

// Comments are allowed, so that a studio can say why it accepts a finding.
Json read_json(const std::filesystem::path& file) {
    std::ifstream stream(file, std::ios::binary);
    if (!std::filesystem::is_regular_file(file) || !stream)
        throw std::runtime_error("is not a file that can be read");
    return Json::parse(stream, nullptr, true, true);
}

// The subject's bodies, with each level named as seen from the replays' folder.
Json bodies_of(const Subject& subject, const CheckOptions& options) {
    const auto from_out = [&](const std::filesystem::path& level) {
        const std::filesystem::path folder = std::filesystem::absolute(level).parent_path();
        return path_text(std::filesystem::proximate(folder, options.out) / level.filename());
    };
    if (io::is_level_file(subject.file)) {
        const io::LevelParams& level = options.level;
        Json mesh{{"file", from_out(subject.file)},
                  {"scale", level.scale},
                  {"up", std::string(1, "xyz"[static_cast<int>(level.up)])}};
        if (level.origin) mesh["origin"] = {level.origin->x, level.origin->y, level.origin->z};
        return Json::array({Json{{"name", "level"}, {"mesh", mesh}}});
    }
    Json bodies = read_json(subject.file).at("bodies");
    for (Json& body : bodies) {
        if (!body.contains("mesh") || !body["mesh"].contains("file")) continue;
        const std::string name = body["mesh"]["file"];
        body["mesh"]["file"] =
            from_out(subject.file.parent_path() / std::u8string(name.begin(), name.end()));
    }
    return bodies;
}

Json buttons_of(const Controls& controls) {
    Json down = Json::array();
    for (const auto& [name, is_down] : {std::pair("jump", controls.jump),
                                        {"sprint", controls.sprint},
                                        {"crouch", controls.crouch},
                                        {"dash", controls.dash},
                                        {"fly", controls.fly}})
        if (is_down) down.push_back(name);
    return down;
}

// Times are given to a hundred-thousandth of a second, which tells any two ticks apart.
Json run_of(const Finding& finding, Vec3 start, double hz) {
    Json inputs = Json::array();
    Json down = Json::array();
    double ticks = 0;
    for (const HeldControls& held : finding.route) {
        Json input{{"from", rounded(ticks / hz, 1e5)}, {"stick", exact(held.controls.direction)}};
        if (buttons_of(held.controls) != down) input["down"] = down = buttons_of(held.controls);
        inputs.push_back(std::move(input));
        ticks += held.ticks;
    }
    return {{"start", exact(start)},
            {"seconds", rounded(ticks / hz, 1e5)},
            {"inputs", std::move(inputs)}};
}

Vec3 read_point(const Json& entry, const std::string& key) {
    const auto is_number = [](const Json& part) { return part.is_number(); };
    const Json point = entry.value(key, Json());
    if (!point.is_array() || point.size() != 3 ||
        !std::all_of(point.begin(), point.end(), is_number))
        throw std::runtime_error('"' + key + "\" must be [x, y, z], but is " + point.dump());
    return {point[0].get<float>(), point[1].get<float>(), point[2].get<float>()};
}

Accepted read_accepted(const Json& entry) {
    if (!entry.is_object()) throw std::runtime_error(R"(must be an object with "kind" and "at")");
    const Json name = entry.value("kind", Json());
    for (const FindingKind kind :
         {FindingKind::fall, FindingKind::trap, FindingKind::unreachable, FindingKind::near_miss}) {
        if (name != std::string(name_of(kind))) continue;
        Accepted accepted{kind, read_point(entry, "at")};
        if (entry.contains("from") || entry.contains("to"))
            accepted.bounds = {read_point(entry, "from"), read_point(entry, "to")};
        return accepted;
    }
    throw std::runtime_error(
        R"("kind" must be "fall", "trap", "unreachable" or "near_miss", but is )" + name.dump());
}

}  // namespace

io::Loaded<> save_replays(const Subject& subject, const CheckOptions& options, Vec3 start,
                          std::vector<Entry>& entries) try {
    const double hz = subject.player.scene().hz;
    const Json tuning = Json::parse(io::tuning_text(subject.tuning).value());
    Json scene{{"version", scene_version},
               {"about", ""},
               {"hz", hz},
               {"character", tuning.at("character")},
               {"locomotion", tuning.at("locomotion")},
               {"bodies", bodies_of(subject, options)}};
    std::map<FindingKind, int> counts;
    for (Entry& entry : entries) {
        const Finding& finding = entry.finding;

        const std::string kind(name_of(finding.kind));
        scene["about"] =
            kind + " at " + scenes::point_text(finding.at) + ": " + scenes::describe(finding);
        scene["runs"] = Json::array({run_of(finding, start, hz)});
        entry.scene = options.out / (kind + "-" + std::to_string(++counts[finding.kind]) + ".json");
        if (auto saved = io::save_file(entry.scene, scene.dump() + "\n"); !saved) return saved;
    }
    return {};
} catch (const std::exception& error) {
    return io::LoadError{.file = subject.file,
                         .cause = std::string("no replay could be made of it: ") + error.what()};
}

std::string findings_json(const CheckReport& report, const std::vector<Entry>& entries) {
    Json findings = Json::array();
    for (const auto& [finding, accepted, scene] : entries) {
        Json entry{{"kind", name_of(finding.kind)},
                   {"at", to_millimetres(finding.at)},
                   {"scene", scene.empty() ? Json() : Json(path_text(scene))},
                   {"about", scenes::describe(finding)},
                   {"from", to_millimetres(finding.bounds.min)},
                   {"to", to_millimetres(finding.bounds.max)},
                   {"jumps", finding.jumps},
                   {"accepted", accepted}};
        if (finding.nearest) entry["nearest"] = to_millimetres(*finding.nearest);
        if (finding.kind == FindingKind::near_miss) {
            entry["limit"] = name_of(finding.limit);
            entry["miss"] = rounded(finding.miss, 1000);
        }
        findings.push_back(std::move(entry));
    }
    const Json all{{"version", findings_version},
                   {"start", to_millimetres(report.start)},
                   {"area", rounded(report.explored.area, 100)},
                   {"ticks", report.explored.ticks},
                   {"findings", std::move(findings)}};
    return all.dump(2, ' ', false, Json::error_handler_t::replace) + "\n";
}

io::Loaded<std::vector<Accepted>> load_accepted(const std::filesystem::path& file) {
    std::string place;
    try {
        const Json all = read_json(file);
        if (!all.is_object() || !all.value("findings", Json()).is_array())
            throw std::runtime_error(R"(needs the list "findings", as --json prints it)");
        if (const Json version = all.value("version", Json(findings_version));
            version != findings_version)
            throw std::runtime_error("has the version " + version.dump() +
                                     ", and this release reads version 1");
        std::vector<Accepted> accepted;
        for (const Json& entry : all.at("findings")) {
            place = "findings[" + std::to_string(accepted.size()) + "]";
            accepted.push_back(read_accepted(entry));
        }
        return accepted;
    } catch (const std::exception& error) {
        return io::LoadError{.file = file, .place = place, .cause = error.what()};
    }
}

}  // namespace surefoot::cli

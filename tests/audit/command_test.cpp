// `surefoot check`, run as a user runs it.
#include "support/catch.hpp"
#include "support/program.hpp"

#include <glm/glm.hpp>
#include <nlohmann/json.hpp>

#include <sstream>

namespace surefoot::test {
namespace {

using nlohmann::json;

// In centimetres with z up, 5 km along x. The faces look outward.
std::string obj_of(const std::vector<std::pair<glm::vec3, glm::vec3>>& boxes) {
    std::ostringstream text;
    for (const auto& [low, high] : boxes) {
        for (int corner = 0; corner < 8; ++corner) {
            const glm::vec3 at =
                glm::mix(low, high, glm::bvec3(corner & 1, corner & 2, corner & 4));
            text << "v " << 500000 + std::lround(100 * at.x) << ' ' << -100 * at.z << ' '
                 << 100 * at.y << '\n';
        }
        text << "f -8 -6 -5 -7\nf -4 -3 -1 -2\nf -8 -7 -3 -4\nf -6 -2 -1 -5\nf -8 -4 -2 -6\nf -7 "
                "-5 -1 -3\n";
    }
    return text.str();
}

// A room of 6 by 4 m whose wall at x = 3 is a metre thick. From x = 2 it has a pit 2 m deep, and
// from x = -2 down it has no floor.
struct Room {
    ScratchFolder folder;
    std::vector<std::pair<glm::vec3, glm::vec3>> boxes{
        {{-2, -3, -2}, {2, 0, 2}}, {{2, -3, -2}, {3, -2, 2}},     {{-3.1F, -3, -2}, {-3, 4, 2}},
        {{3, -3, -2}, {4, 4, 2}},  {{-3, -3, -2.1F}, {3, 4, -2}}, {{-3, -3, 2}, {3, 4, 2.1F}}};

    [[nodiscard]] Outcome check(const std::vector<std::string>& more,
                                const std::string& name = "my room.obj") const {
        std::vector<std::string> words{
            SUREFOOT_CLI, "check",    folder.write(name, obj_of(boxes)).string(),
            "--scale",    "0.01",     "--up",
            "z",          "--origin", "500000,0,0"};
        words.insert(words.end(), more.begin(), more.end());
        return run(words);
    }

    [[nodiscard]] std::string path(const std::string& name) const {
        return (folder.path() / name).string();
    }
};

glm::vec3 end_of_replay(const json& finding) {
    const Outcome played = run({SUREFOOT_CLI, "run", finding.at("scene")});
    REQUIRE(played.succeeded);
    const json row = json::parse('[' + played.output.substr(played.output.rfind("\n0,")) + ']');
    return {row[2].get<float>(), row[3].get<float>(), row[4].get<float>()};
}

bool has(const std::string& text, const std::string& part) {
    return text.find(part) != std::string::npos;
}

TEST_CASE("The check's scenes replay its findings, whatever the threads") {
    const Room room;
    std::vector<std::string> words{"--json", "--out", room.path("a/b"), "--start", "-1,0,0",
                                   "--goal", "0,0,1", "--goal",         "0,0,-5",  "--threads",
                                   "3"};
    const Outcome checked = room.check(words);
    REQUIRE(checked.status == 3);
    const json findings = json::parse(checked.output).at("findings");
    REQUIRE(findings.size() == 3);
    CHECK(findings[0]["kind"] == "fall");
    CHECK_THAT(findings[0]["at"][0].get<double>(), WithinAbs(-2, 0.35));
    CHECK(end_of_replay(findings[0]).y < -20);
    CHECK(findings[1]["kind"] == "trap");
    CHECK_THAT(end_of_replay(findings[1]).y, WithinAbs(-1.99, 0.01));
    CHECK(findings[2]["kind"] == "unreachable");
    CHECK(glm::distance(end_of_replay(findings[2]), glm::vec3(0, 0, -1.69F)) < 0.2F);

    words.back() = "1";
    CHECK(room.check(words).output == checked.output);

    // A scene is checked as its level is.
    const Outcome of_scene =
        run({SUREFOOT_CLI, "check", findings[0]["scene"], "--json", "--out", room.path("c")});
    CHECK_THAT(end_of_replay(json::parse(of_scene.output).at("findings").at(1)).y,
               WithinAbs(-1.99, 0.01));
}

TEST_CASE("A mended level passes the check, with the start that is found for it") {
    Room room;
    room.boxes.push_back({{-3, -3, -2}, {-2, 0, 2}});
    const std::string tuning =
        room.folder.write("t.json", R"({"locomotion": {"mantle": {}}})").string();
    const Outcome checked = room.check({"--tuning", tuning});
    CHECK(checked.status == 0);
    CHECK(checked.output.starts_with("No findings"));
}

TEST_CASE("Accepted findings fail no check, until they grow") {
    const Room room;
    json known = json::parse(room.check({"--json", "--start", "0,0,0"}).output);
    const auto check_with = [&](const std::string& text) {
        return room.check(
            {"--start", "0,0,0", "--accept", room.folder.write("known.json", text).string()});
    };
    const Outcome accepted = check_with("// Both are meant.\n" + known.dump());
    CHECK(accepted.status == 0);
    CHECK(has(accepted.output, "2 findings (2 accepted)"));

    known["findings"][0]["to"] = known["findings"][0]["from"];
    const Outcome grown = check_with(known.dump());
    CHECK(grown.status == 3);
    CHECK(has(grown.errors, "the accepted fall at"));

    const Outcome bad = check_with(R"({"findings": [{"kind": "trap", "at": [1, 2]}]})");
    CHECK(bad.status == 1);
    CHECK(has(bad.errors, R"(known.json: findings[0]: "at" must be [x, y, z], but is [1,2])"));
}

TEST_CASE("The report has a map of each floor, loads nothing, and keeps a name as text") {
    Room room;
    room.boxes.push_back({{-3, 2.3F, -2}, {-1, 2.4F, 2}});
    room.boxes.push_back({{0.5F, 0, -2}, {1, 1.2F, -1}});
#ifdef _WIN32
    const auto [name, shown] = std::pair("a&b.obj", "a&amp;b.obj");
#else
    const auto [name, shown] = std::pair("<img src=x>&.obj", "&lt;img src=x&gt;&amp;.obj");
#endif
    for (std::size_t wall = 2; wall < 6; ++wall)
        room.boxes[wall].second.y = 6;
    CHECK(room.check({"--start", "0,0,0", "--report", room.path("r.html")}, name).status == 3);
    const std::string page = read_file(room.path("r.html"));
    CHECK(has(page, "<h1>Check of " + std::string(shown) + "</h1>"));
    CHECK(has(page, "Floor 1: y from -2.0 to"));
    CHECK(has(page, " to 2.4 m</h2>"));
    CHECK(has(page, "Floor 2"));
    CHECK(has(page, "href=\"#finding-2\""));
    for (const char* part : {"<img", "<script", "<link", "url(", "Floor 3"})
        CHECK_FALSE(has(page, part));
}

// Of a map's paths of that colour, which are rows of boxes two pixels high.
double pixels_of(const std::string& page, const std::string& colour) {
    const std::size_t end = page.find("z\" fill=\"" + colour);
    REQUIRE(end != std::string::npos);
    double sum = 0;
    for (std::size_t at = page.rfind("d=\"", end); (at = page.find("h-", at + 1)) < end;)
        sum += 2 * std::stod(page.substr(at + 2, 10));
    return sum;
}

TEST_CASE("The report's map has ground up to the walls and rims, and no further") {
    Room room;
    room.boxes.push_back({{-3, -3, -2}, {-2, 0, 2}});
    CHECK(room.check({"--start", "0.3,0,0.2", "--report", room.path("r.html")}).status == 3);
    const std::string page = read_file(room.path("r.html"));
    const auto x_of_mark = [&](const std::string& mark) {
        const std::size_t text = page.rfind("<text x=\"", page.find('>' + mark + "</text>"));
        return std::stod(page.substr(text + 9, 10));
    };
    const double metre = (x_of_mark("2") - x_of_mark("-2")) / 4;
    CHECK_THAT(pixels_of(page, "#62aa77") / (metre * metre), WithinRel(5.0 * 4, 0.02));
    CHECK_THAT(pixels_of(page, "#d9c8f2") / (metre * metre), WithinRel(1.0 * 4, 0.04));
}

TEST_CASE("The check says what is wrong with a start or an argument") {
    const Room room;
    const auto [option, value, status, words] =
        GENERATE(table<std::string, std::string, int, std::string>({
            {"--start", "3.5,0,0", 1, "the start at 3.5, 0.0, 0.0 is inside a wall"},
            {"--start", "0,0,2", 1, "the start at 0.0, 0.0, 2.0 "},
            {"--start", "9,0,0", 1, "the start at 9.0, 0.0, 0.0 must have ground under it"},
            {"--start", "1,2", 2, "--start: must be three numbers"},
            {"--goal", "1,nan,2", 2, "--goal: must be three numbers"},
            {"--report", "level.obj", 2, "must end in .html"},
            {"--report", "no such folder/r.html", 1, "its folder does not exist"},
        }));
    const Outcome refused = room.check({option, value});
    INFO(refused.errors);
    CHECK(refused.status == status);
    CHECK(has(refused.errors, words));
}

}  // namespace
}  // namespace surefoot::test

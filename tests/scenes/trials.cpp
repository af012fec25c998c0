#include "scenes/trials.hpp"

#include "scenes/judge/body_rules.hpp"
#include "scenes/judge/rules.hpp"
#include "scenes/scene_text.hpp"
#include "support/files.hpp"
#include "support/random.hpp"

#include <cstdlib>

namespace surefoot::test {
namespace {

namespace fs = std::filesystem;

void record_bodies(const io::ScenePlayer& player, judge::Trace& trace) {
    const std::vector<io::SceneBody>& bodies = player.scene().bodies;
    trace.bodies.resize(bodies.size());
    for (std::size_t i = 0; i < bodies.size(); ++i) {
        if (bodies[i].type() == BodyType::static_body) continue;
        if (const auto body = player.world().body(player.body(i)))
            trace.bodies[i].push_back({body->pose, body->asleep});
    }
    trace.events.push_back(player.events());
}

enum class Record : std::uint8_t { character, everything };

judge::Trace record(io::ScenePlayer& player, std::size_t run, Record what) {
    judge::Trace trace;
    const auto is_dynamic = [&](BodyId id) {
        const std::optional<BodyInfo> body = player.world().body(id);
        return body && body->type == BodyType::dynamic;
    };
    for (player.start(run).value();; player.advance().value()) {
        if (const Character* hero = player.character())
            trace.character.push_back(
                {hero->state.feet, hero->state.height, hero->grounded(),
                 player.report().crush.has_value(),
                 judge::told_by(*hero, player.report(), player.world(), is_dynamic)});
        if (what == Record::everything) record_bodies(player, trace);
        if (player.finished()) return trace;
    }
}

std::string save_run(io::Scene scene, std::size_t run, const std::string& name) {
    scene.runs = {scene.runs[run]};
    const fs::path file =
        fs::path(SUREFOOT_FAULTS_FOLDER) / (name + "-" + std::to_string(run) + ".json");
    write_file(file, scene_text(scene));
    return "replay it with: surefoot run " + file.string() + "\n";
}

// Up to half a radius aside, and lifted clear of a slope if need be. A run that is meant to start
// inside something stays where it is.
Vec3 shifted(Vec3 start, const io::Scene& scene, const judge::Obstacles& obstacles,
             Random& random) {
    const judge::Vector up = judge::up_of(scene);
    const double radius = scene.character.radius;
    const auto is_free = [&](Vec3 feet) {
        return obstacles.clearance(feet, scene.character.height) > 0;
    };
    if (!is_free(start)) return start;
    const judge::Vector aside = judge::across(random.direction(), up) * (radius / 2);
    for (const double lift : {0.0, radius / 4, radius / 2})
        if (const Vec3 feet = judge::Vector(start) + aside + up * lift; is_free(feet)) return feet;
    return start;
}

}  // namespace

std::uint64_t trial_seed() {
    const char* seed = std::getenv("SUREFOOT_TEST_SEED");
    return seed != nullptr ? std::stoull(seed) : 1;
}

std::string faults_of_scene(const std::string& file) {
    const fs::path path = fs::path(SUREFOOT_SCENES_FOLDER) / file;
    auto player = io::ScenePlayer::create(io::load_scene(path).value()).value();
    const io::Scene& scene = player.scene();
    const std::vector<judge::Expectations> expected = judge::read_expectations(read_file(path));
    judge::Obstacles obstacles(scene);

    std::string text = scene.runs.empty() ? "the scene has no runs" : "";
    for (std::size_t i = 0; i < scene.runs.size(); ++i) {
        const io::SceneRun& run = scene.runs[i];
        const judge::Trace trace = record(player, i, Record::everything);
        judge::Faults faults = judge::check_body_rules(scene, run, trace, expected[i].pairs);
        // A scene about the character alone does not say when it meets its triggers.
        if (!file.starts_with("bodies/")) faults.erase("pair");
        if (run.start)
            faults.merge(
                judge::check_rules(scene, run, trace, obstacles, {expected[i].clear_from}));
        if (!faults.contains("trace"))
            faults.merge(judge::check_expectations(scene, expected[i].motions, trace));
        if (!faults.empty()) text += "run " + std::to_string(i) + "\n" + judge::describe(faults);
    }
    return text;
}

std::string faults_of_variations(const std::string& file) {
    const fs::path path = fs::path(SUREFOOT_SCENES_FOLDER) / file;
    const io::Scene original = io::load_scene(path).value();
    const std::vector<judge::Expectations> stated = judge::read_expectations(read_file(path));
    const judge::Obstacles obstacles(original);
    Random random(trial_seed());

    io::Scene scene = original;
    scene.runs.clear();
    std::vector<judge::Expectations> expected;
    for (std::size_t i = 0; i < original.runs.size(); ++i) {
        for (const float pace : {0.3F, 0.7F, 1.0F, 1.0F, 1.4F, 2.5F}) {
            io::SceneRun& run = scene.runs.emplace_back(original.runs[i]);
            run.start = shifted(run.start.value(), original, obstacles, random);
            for (io::SceneInput& input : run.inputs) {
                if (input.walk) *input.walk *= pace;
                if (input.fly) *input.fly *= pace;
            }
            expected.push_back({.clear_from = stated[i].clear_from.value_or(0.0)});
        }
    }
    return faults_of_made_up(scene, expected, path.stem().string());
}

std::string faults_of_made_up(const io::Scene& scene,
                              const std::vector<judge::Expectations>& expected,
                              const std::string& name) {
    constexpr std::size_t most_told = 3;

    // By way of its text, so that a saved run gives the very same bits.
    auto player = io::ScenePlayer::create(io::parse_scene(scene_text(scene)).value()).value();
    const io::Scene& played = player.scene();
    judge::Obstacles obstacles(played);
    std::string text;
    std::size_t faulty = 0;
    for (std::size_t i = 0; i < played.runs.size(); ++i) {
        const judge::Trace trace = record(player, i, Record::character);
        judge::Faults faults =
            judge::check_rules(played, played.runs[i], trace, obstacles,
                               {.clear_from = expected.at(i).clear_from, .may_be_crushed = true});
        faults.merge(judge::check_expectations(played, expected[i].motions, trace));
        if (!faults.empty() && ++faulty <= most_told)
            text += judge::describe(faults) + save_run(scene, i, name);
    }
    if (faulty == 0) return played.runs.empty() ? "the scene has no runs" : "";
    return text + std::to_string(faulty) + " of " + std::to_string(played.runs.size()) +
           " runs are faulty\n";
}

}  // namespace surefoot::test

#include "scenes/check_faults.hpp"
#include "scenes/levels.hpp"
#include "scenes/wander.hpp"

namespace surefoot::test {
namespace {

struct Walker {
    std::string name;
    CharacterParams params{};
    double hz = 60;
    std::size_t runs = 8;
};

std::vector<Walker> walkers() {
    return {
        {.name = "default", .runs = 40},
        {"slim", {.radius = 0.15F, .height = 1.2F, .skin = 0.005F, .step_height = 0.3F}},
        {"stout", {.radius = 0.55F, .height = 1.5F, .skin = 0.02F, .step_height = 0.25F}},
        {"ball", {.radius = 0.4F, .height = 0.8F, .step_height = 0.2F}},
        {"no-steps", {.step_height = 0, .snap_distance = 0}},
        {"tall-steps", {.step_height = 0.7F, .snap_distance = 0.7F}},
        {"slope-25", {.max_slope = glm::radians(25.0F)}},
        {"slope-70", {.max_slope = glm::radians(70.0F)}},
        {.name = "20-hz", .hz = 20},
        {.name = "240-hz", .hz = 240, .runs = 3},
    };
}

void check_walks(const std::string& level_name, MadeLevel (*make_level)(Random&), Style style) {
    Random random(2 * trial_seed() + (style == Style::abuse ? 1 : 0));
    for (const Walker& walker : walkers()) {
        const auto [bodies, bounds] = make_level(random);
        io::Scene scene{.hz = walker.hz, .bodies = bodies, .character = walker.params};
        scene.runs = random_runs(scene, bounds, style, walker.runs, random);
        const judge::MotionExpectation within_bounds{
            .from = 0.0,
            .ranges = {{"x", {bounds.min.x, bounds.max.x}},
                       {"y", {bounds.min.y, bounds.max.y}},
                       {"z", {bounds.min.z, bounds.max.z}}}};
        const std::vector expected(walker.runs, judge::Expectations{.motions = {within_bounds}});
        const std::string name =
            level_name + (style == Style::abuse ? "-abuse-" : "-walk-") + walker.name;

        check_no_faults(faults_of_made_up(scene, expected, name));
    }
}

TEST_CASE("Random walks over rough terrain break no rule") {
    check_walks("terrain", rough_terrain, Style::walk);
}

TEST_CASE("Random abuse over rough terrain breaks no rule") {
    check_walks("terrain", rough_terrain, Style::abuse);
}

TEST_CASE("Random walks through rubble break no rule") {
    check_walks("rubble", rubble, Style::walk);
}

TEST_CASE("Random abuse through rubble breaks no rule") {
    check_walks("rubble", rubble, Style::abuse);
}

TEST_CASE("Random walks round a building break no rule") {
    check_walks("building", building, Style::walk);
}

TEST_CASE("Random abuse round a building breaks no rule") {
    check_walks("building", building, Style::abuse);
}

}  // namespace
}  // namespace surefoot::test

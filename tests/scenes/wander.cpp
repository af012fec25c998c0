#include "scenes/wander.hpp"

#include "scenes/judge/obstacles.hpp"
#include "scenes/trials.hpp"

#include <stdexcept>

namespace surefoot::test {
namespace {

constexpr double run_seconds = 10;

Vec3 free_spot(const CharacterParams& who, const Aabb& bounds, const judge::Obstacles& obstacles,
               const std::vector<judge::Triangle>& triangles, Random& random) {
    for (int attempt = 0; attempt < 100'000; ++attempt) {
        const judge::Triangle& floor = triangles[random.below(triangles.size())];
        const judge::Vector normal = judge::area_normal(floor);
        if (normal.y <= 0.8 * glm::length(normal)) continue;
        const judge::Vector on_edge = glm::mix(floor[0], floor[1], random.between(0, 1));
        const Vec3 feet =
            Vec3(glm::mix(on_edge, floor[2], random.between(0, 0.7F))) + Vec3(0, who.radius / 2, 0);
        if (glm::clamp(feet, bounds.min, bounds.max) == feet &&
            obstacles.clearance(feet, who.height) > who.radius / 10)
            return feet;
    }
    throw std::runtime_error("there is no room to stand in this level");
}

std::vector<io::SceneInput> random_inputs(const CharacterParams& who, Style style, Random& random) {
    const bool abuse = style == Style::abuse;
    std::vector<io::SceneInput> inputs;
    for (double time = 0; time < run_seconds;) {
        const float angle = random.between(0, 2 * glm::pi<float>());
        const Vec3 heading(std::cos(angle), 0, std::sin(angle));
        if (abuse && random.chance(0.2F)) {
            const Vec3 way = glm::normalize(heading + Vec3(0, random.between(-1.5F, 0.5F), 0));
            inputs.push_back({.from = time, .fly = way * random.between(20, 300)});
            inputs.push_back({.from = time + 0.05, .fly = Vec3(0.0F)});
            time += 0.1;
            continue;
        }
        const float speed = abuse ? random.between(0.2F, 20) : random.between(1.5F, 7);
        io::SceneInput input{.from = time, .walk = heading * (random.chance(0.1F) ? 0 : speed)};
        if (random.chance(0.2F)) input.jump = random.between(5, abuse ? 12 : 7);
        if (abuse)
            input.height =
                random.chance(0.3F) ? std::max(who.height / 2, 2 * who.radius) : who.height;
        inputs.push_back(input);
        time += random.between(0.4F, 2);
    }
    return inputs;
}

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

}  // namespace

std::vector<io::SceneRun> random_runs(const io::Scene& scene, const Aabb& bounds, Style style,
                                      std::size_t count, Random& random) {
    const judge::Obstacles obstacles(scene);
    const std::vector<judge::Triangle> triangles = obstacles.triangles();
    std::vector<io::SceneRun> runs;
    while (runs.size() < count)
        runs.push_back({.start = free_spot(scene.character, bounds, obstacles, triangles, random),
                        .seconds = run_seconds,
                        .inputs = random_inputs(scene.character, style, random)});
    return runs;
}

Walks walk_level(const std::string& level_name, MadeLevel (*make_level)(Random&), Style style,
                 std::uint64_t seed) {
    Random random(2 * seed + (style == Style::abuse ? 1 : 0));
    Walks walks;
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
        const std::string name = level_name + (style == Style::abuse ? "-abuse-" : "-walk-") +
                                 walker.name + "-seed-" + std::to_string(seed);
        walks.faults += faults_of_made_up(scene, expected, name);
        walks.ticks += scene.ticks_in(run_seconds) * static_cast<std::int64_t>(walker.runs);
    }
    return walks;
}

}  // namespace surefoot::test

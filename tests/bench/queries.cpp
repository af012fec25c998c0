#include "bench/queries.hpp"

#include "support/random.hpp"

namespace surefoot::bench {
namespace {

constexpr std::size_t question_count = 20000;

const World& standard_world() {
    static const World world = world_of(standard_level());
    return world;
}

Capsule capsule_at(Vec3 centre, float radius = capsule_radius) {
    const Vec3 half(0, capsule_half_length, 0);
    return {centre - half, centre + half, radius};
}

float cast_ray(const Question& question) {
    const auto hit =
        standard_world().cast(Ray{question.start, question.direction, question.length});
    return hit ? hit->distance : miss;
}

float cast_capsule(const Question& question) {
    const auto hit = standard_world().cast(
        ShapeCast{capsule_at(question.start), question.direction, question.length});
    return hit ? hit->distance : miss;
}

float overlap_capsule(const Question& question) {
    return standard_world().overlap_any(capsule_at(question.start)) ? 0 : miss;
}

// Between two heights over whatever is on top at a random place, so never inside a hut.
Vec3 spot_above(test::Random& random, float low, float high) {
    const Vec3 spot = random.point(standard_level().reach - 1);
    const auto top = standard_world().cast(Ray{{spot.x, 50, spot.z}, {0, -1, 0}});
    return top.value().point + Vec3(0, random.between(low, high), 0);
}

// From open air, mostly level, as a game's casts are.
std::vector<Question> casts(float length, float (*engine)(const Question&)) {
    test::Random random(2);
    std::vector<Question> questions;
    while (questions.size() < question_count) {
        Question question{spot_above(random, 1, 3),
                          glm::normalize(random.direction() * Vec3(1, 0.4F, 1)), length};
        if (standard_world().overlap_any(capsule_at(question.start, 0.35F))) continue;
        question.answer = engine(question);
        questions.push_back(question);
    }
    return questions;
}

void ray(benchmark::State& state) {
    time_answers(state, ray_questions(), cast_ray);
}

void capsule_cast(benchmark::State& state) {
    time_answers(state, capsule_cast_questions(), cast_capsule);
}

void overlap(benchmark::State& state) {
    time_answers(state, overlap_questions(), overlap_capsule);
}

void mesh_build(benchmark::State& state) {
    const Level& level = standard_level();
    std::size_t bytes = 0;
    for ([[maybe_unused]] auto iteration : state)
        bytes = Shape::mesh({level.vertices, level.triangles}).value().bytes();
    state.counters["bytes_per_triangle"] =
        static_cast<double>(bytes) / static_cast<double>(level.triangles.size());
}

void mesh_refit(benchmark::State& state) {
    const Level& level = standard_level();
    const Shape mesh = Shape::mesh({level.vertices, level.triangles}).value();
    for ([[maybe_unused]] auto iteration : state)
        benchmark::DoNotOptimize(mesh.refit(level.vertices).value());
}

// One iteration adds a collider to the level, moves it and removes it.
void edit(benchmark::State& state) {
    World world = world_of(standard_level());
    const Shape crate = Shape::box(Vec3(0.5F)).value();
    const std::vector<Question>& places = ray_questions();
    std::size_t next = 0;
    for ([[maybe_unused]] auto iteration : state) {
        const BodyId body = world.add({.shape = crate, .pose = {places[next].start}}).value();
        next = (next + 1) % places.size();
        world.teleport(body, {places[next].start}).value();
        world.remove(body).value();
    }
}

BENCHMARK(ray)->Name("ray/surefoot");
BENCHMARK(capsule_cast)->Name("capsule_cast/surefoot");
BENCHMARK(overlap)->Name("overlap/surefoot");
BENCHMARK(mesh_build)->Name("mesh_build/surefoot")->Unit(benchmark::kMillisecond);
BENCHMARK(mesh_refit)->Name("mesh_refit/surefoot")->Unit(benchmark::kMillisecond);
BENCHMARK(edit)->Name("edit/surefoot");

}  // namespace

const std::vector<Question>& ray_questions() {
    static const std::vector<Question> questions = casts(50, cast_ray);
    return questions;
}

const std::vector<Question>& capsule_cast_questions() {
    static const std::vector<Question> questions = casts(10, cast_capsule);
    return questions;
}

const std::vector<Question>& overlap_questions() {
    static const std::vector<Question> questions = [] {
        test::Random random(3);
        std::vector<Question> made(question_count);
        for (Question& question : made) {
            question.start = spot_above(random, 0.6F, 1.6F);
            question.answer = overlap_capsule(question);
        }
        return made;
    }();
    return questions;
}

}  // namespace surefoot::bench

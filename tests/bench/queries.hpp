// The work of `ray`, `capsule_cast` and `overlap`, on the standard level. An engine is a function
// from a question to an answer; its answers are compared with Surefoot's before it is timed.
#pragma once

#include "bench/bench.hpp"
#include "bench/level.hpp"

#include <cmath>

namespace surefoot::bench {

/// The capsule stands upright, with its centre at a question's `start`.
inline constexpr float capsule_radius = 0.3F;
inline constexpr float capsule_half_length = 0.6F;

/// The answer of a cast that hits nothing, and of an overlap that finds nothing. Any other is the
/// distance to the hit, or zero for an overlap.
inline constexpr float miss = -1;

struct Question {
    Vec3 start{0.0F};

    /// Of unit length.
    Vec3 direction{0.0F};
    float length = 0;

    /// Surefoot's.
    float answer = miss;
};

const std::vector<Question>& ray_questions();
const std::vector<Question>& capsule_cast_questions();
const std::vector<Question>& overlap_questions();

/// One iteration is one question.
template <class Engine>
void time_answers(benchmark::State& state, const std::vector<Question>& questions, Engine engine) {
    // Engines part ways on grazing hits, by their margins and by when they stop iterating.
    constexpr float same_distance = 0.02F;
    constexpr double least_agreement = 0.98;
    double hits = 0;
    double agreed = 0;
    for (const Question& question : questions) {
        const float answer = engine(question);
        hits += answer == miss ? 0 : 1;
        agreed += std::abs(answer - question.answer) <= same_distance ? 1 : 0;
    }
    const auto count = static_cast<double>(questions.size());
    if (agreed < least_agreement * count)
        return fail(state, "only " + std::to_string(agreed / count) + " of the answers agree");
    std::size_t next = 0;
    for ([[maybe_unused]] auto iteration : state) {
        benchmark::DoNotOptimize(engine(questions[next]));
        next = next + 1 == questions.size() ? 0 : next + 1;
    }
    state.counters["hit"] = hits / count;
    state.counters["agree"] = agreed / count;
}

}  // namespace surefoot::bench

#include "adapters/pushes.hpp"

#include <algorithm>

namespace surefoot::adapters {
namespace {

// When what held a body back lets go, it leaves too fast by at most this, in metres a second.
constexpr float most_speed_lost = 4;

// Two pushes are one that goes on if the cosine between them is above this.
constexpr float same_way = 0.9F;

// A body that keeps pace is not run into on every tick, so a push may skip a step and still go on.
constexpr int most_steps = 2;

// A push is steady if from step to step its point stays within this many metres, and its direction,
// speed and limit within this share.
constexpr float steady_distance = 1e-3F;
constexpr float steady_share = 0.01F;

bool is_steady(const Push& before, const Push& now) {
    return glm::distance(before.point, now.point) <= steady_distance &&
           glm::distance(before.direction, now.direction) <= steady_share &&
           std::abs(before.speed - now.speed) <= steady_share * (1 + std::abs(now.speed)) &&
           std::abs(before.max_impulse - now.max_impulse) <= steady_share * now.max_impulse;
}

}  // namespace

std::optional<Pushes::Effort> Pushes::take_effort(const Push& push) {
    for (auto [effort, end] = efforts_.equal_range(push.body); effort != end; ++effort) {
        const Effort last = effort->second;
        if (last.steps_since == 0 || glm::dot(last.push.direction, push.direction) < same_way)
            continue;
        efforts_.erase(effort);
        return last;
    }
    return std::nullopt;
}

void Pushes::apply(Engine& engine, const Push& push) {
    const std::optional<Lever> lever = engine.lever(push);
    if (!lever || !(lever->response > 0)) return;
    const std::optional<Effort> last = take_effort(push);
    const bool goes_on = last && is_steady(last->push, push);
    if (goes_on && lever->is_asleep) {
        efforts_.insert({push.body, {last->push, last->speed, 0, true}});
        return;
    }

    // Along the last push, or on a moving deck a slight turn would read as a loss of speed.
    const Lever then =
        last ? engine.lever({push.body, push.point, last->push.direction}).value_or(*lever)
             : *lever;
    const float lost =
        last ? (last->speed - then.speed) / static_cast<float>(last->steps_since) : 0;
    const float wanted = push.speed - lever->speed + std::min(lost, most_speed_lost);
    const float impulse = std::clamp(wanted / lever->response, 0.0F, push.max_impulse);
    if (!goes_on && (impulse > 0 || (last && last->is_slept_under))) engine.wake(push.body);
    if (impulse > 0) engine.apply(push, impulse);
    if (const Push back{push.brace.body, push.brace.point, -push.direction};
        impulse > 0 && engine.lever(back)) {
        engine.wake(back.body);
        engine.apply(back, std::min(impulse, push.brace.max_impulse));
    }
    if (is_stepped_) efforts_.insert({push.body, {push, lever->speed + impulse * lever->response}});
}

void Pushes::after_step(Engine& engine) {
    is_stepped_ = true;
    for (auto effort = efforts_.begin(); effort != efforts_.end();) {
        const bool has_ended = ++effort->second.steps_since > most_steps;
        if (has_ended && effort->second.is_slept_under) engine.wake(effort->first);
        effort = has_ended ? efforts_.erase(effort) : std::next(effort);
    }
}

}  // namespace surefoot::adapters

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

}  // namespace

float Pushes::take_speed_lost(const Push& push, float speed) {
    for (auto [effort, end] = efforts_.equal_range(push.body); effort != end; ++effort) {
        const Effort& last = effort->second;
        if (last.steps_since == 0 || glm::dot(last.direction, push.direction) < same_way) continue;
        const float lost = (last.speed - speed) / static_cast<float>(last.steps_since);
        efforts_.erase(effort);
        return std::min(lost, most_speed_lost);
    }
    return 0;
}

void Pushes::apply(Engine& engine, const Push& push) {
    const std::optional<Lever> lever = engine.lever(push);
    if (!lever || !(lever->response > 0)) return;
    const float wanted = push.speed - lever->speed + take_speed_lost(push, lever->speed);
    const float impulse = std::clamp(wanted / lever->response, 0.0F, push.max_impulse);
    if (impulse > 0) engine.apply(push, impulse);
    if (is_stepped_)
        efforts_.insert({push.body, {push.direction, lever->speed + impulse * lever->response}});
}

void Pushes::after_step() {
    is_stepped_ = true;
    for (auto effort = efforts_.begin(); effort != efforts_.end();)
        effort =
            ++effort->second.steps_since > most_steps ? efforts_.erase(effort) : std::next(effort);
}

}  // namespace surefoot::adapters

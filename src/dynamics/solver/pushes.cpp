// A character that stands on a crate, or leans on one too heavy to shift, pushes on every tick. So
// a body may sleep under a push, and wakes when the push starts, changes or ends.
#include "dynamics/solver/pushes.hpp"

#include <algorithm>

namespace surefoot::dynamics {
namespace {

// A push is steady while it stays within this share of what it was.
constexpr float steady_share = 0.02F;

bool differs(const PushSum& a, const PushSum& b, const Body& body, float speed) {
    const float force = steady_share * std::max(glm::length(a.force), glm::length(b.force));
    const float power = steady_share * std::max(std::abs(a.power), std::abs(b.power));
    return glm::distance(a.force, b.force) > force ||
           glm::distance(a.torque, b.torque) > force * body.radius ||
           std::abs(a.power - b.power) > power + force * speed;
}

void compare(Scene& scene, Body& body, const PushSum& sum) {
    if (body.asleep && !differs(sum, body.pushed, body, scene.tolerances.walk)) return;
    if (body.asleep) wake(scene, body);
    body.pushed = sum;
}

}  // namespace

void fit_pushes(Scene& scene, float dt) {
    if (dt >= scene.step_time / 2) return;
    for (Push& push : scene.pushes)
        push.max_impulse *= dt / scene.step_time;
}

void wake_pushed(Scene& scene, float dt) {
    if (scene.pushes.empty() && scene.pushed.empty()) return;
    std::erase_if(scene.pushes, [&](const Push& push) {
        const Body* const body = scene.bodies.find(push.body);
        return body == nullptr || !body->is_dynamic();
    });
    const auto by_body = [](const Push& a, const Push& b) { return a.body < b.body; };
    std::stable_sort(scene.pushes.begin(), scene.pushes.end(), by_body);

    for (const BodyId id : scene.pushed) {
        Body* const body = scene.bodies.find(id);
        if (body != nullptr &&
            !std::binary_search(scene.pushes.begin(), scene.pushes.end(), Push{id}, by_body))
            compare(scene, *body, {});
    }
    scene.pushed.clear();
    for (auto push = scene.pushes.begin(); push != scene.pushes.end();) {
        Body& body = scene.bodies[push->body];
        PushSum sum;
        for (; push != scene.pushes.end() && push->body == body.id; ++push) {
            const float force = push->max_impulse / dt;
            sum.force += push->direction * force;
            sum.torque += glm::cross(push->point - body.centre, push->direction * force);
            sum.power += force * push->speed;
        }
        compare(scene, body, sum);
        scene.pushed.push_back(body.id);
    }
}

}  // namespace surefoot::dynamics

// Where the feet should be is a function of time, so a climb takes as long at any tick rate. Each
// tick is an ordinary move, which collides: a path that something closes is given up.
#include "gameplay/locomotion/path.hpp"

#include "gameplay/locomotion/motion.hpp"

namespace surefoot::locomotion {
namespace {

using Path = decltype(ModeAction::path);

float length_of(const Path& path) {
    float length = 0;
    for (std::size_t i = 1; i < path.size(); ++i)
        length += glm::distance(path[i - 1], path[i]);
    return length;
}

Vec3 place_at(const Path& path, float share) {
    float rest = share * length_of(path);
    for (std::size_t i = 1; i < path.size(); ++i) {
        const float leg = glm::distance(path[i - 1], path[i]);
        if (rest < leg) return path[i - 1] + (path[i] - path[i - 1]) * (rest / leg);
        rest -= leg;
    }
    return path.back();
}

}  // namespace

void start_path(SteeringTick& tick, const std::array<Vec3, 3>& places, float speed) {
    ModeAction& action = tick.action;
    const Pose pose = tick.held().value_or(HeldPoint()).pose;
    action.path[0] = to_local(pose, tick.feet);
    for (std::size_t i = 0; i < places.size(); ++i)
        action.path[i + 1] = to_local(pose, places[i]);
    count_up(action.duration, length_of(action.path) / speed);
}

std::optional<Move> follow_path(SteeringTick& tick) {
    const ModeAction& action = tick.action;
    const std::optional<HeldPoint> grip = tick.held();
    if (!grip || action.time >= action.duration) return std::nullopt;
    const Vec3 from = place_at(action.path, action.time / action.duration);
    const Vec3 to = place_at(action.path, (action.time + tick.dt) / action.duration);
    const Vec3 lag = to_world(grip->pose, from) - tick.feet;
    if (glm::length(lag) > tick.who.params.radius) return std::nullopt;

    tick.heading = -grip->normal;
    Move move = tick.fly(tick.dt > 0 ? grip->pose.rotation * (to - from) / tick.dt : Vec3(0.0F));
    move.displacement = lag;
    return move;
}

}  // namespace surefoot::locomotion

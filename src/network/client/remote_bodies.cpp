#include "network/client/remote_bodies.hpp"

#include "base/trigonometry.hpp"

namespace surefoot::network {
namespace {

// The finest detail of a body that a camera could show out of place, in metres or radians.
constexpr float finest_detail = 0.1F;

// A guess that goes no further than this many metres meets no wall.
constexpr float least_onward = 1e-4F;

// A pushed body follows its updates again once it is this many of the player's radii from them.
constexpr float astray_radii = 1;

// The least time in which a body comes to be predicted, in seconds. Faster, it could run backward.
constexpr float blend_time = 0.5F;

// A wrong guess is made up no faster than this, in metres and in radians a second, since the body
// takes its riders along.
constexpr float ease_speed = 4;

}  // namespace

Result<> RemoteBodies::add(Key key, BodyId body) {
    const BodyType type = world_.body(body)->type;
    if (type == BodyType::dynamic)
        if (Result<> changed = world_.set_type(body, BodyType::kinematic); !changed) return changed;
    bodies_[key] = {.id = body,
                    .type = type,
                    .bounds = bounds_of(world_, body),
                    .trail = Ring<Vec3>(type == BodyType::dynamic ? rules_.history : 1)};
    return {};
}

bool RemoteBodies::stays_loose(Key key, const Body& body, double time, Tick tick,
                               float radius) const {
    const Tick newest = timeline_.newest();
    const auto at = static_cast<double>(newest);
    const std::optional<BodyTrack> told = timeline_.body(key, at, at, 0);
    if (!told || time > static_cast<double>(body.touched_at + rules_.patience)) return false;
    if (newest < body.loose_since || newest >= tick) return true;
    return glm::distance(told->pose.position, body.trail[newest]) < astray_radii * radius;
}

// A kinematic body goes where the game says, but a crate that falls is about to be stopped.
void RemoteBodies::stop_at_walls(const Body& body, BodyTrack& track) const {
    constexpr float shrunk = 0.95F;  // So that it does not start in the floor that it slides on.
    const float distance = glm::length(track.onward);
    const Vec3 half = (body.bounds.max - body.bounds.min) / 2.0F;
    const float radius = shrunk * std::min({half.x, half.y, half.z});
    if (body.type != BodyType::dynamic || distance <= least_onward) return;
    const Vec3 start = to_world(track.pose, body.bounds.min + half) - track.onward;
    const Found<Hit> wall =
        world_.cast(ShapeCast{Sphere{start, radius}, track.onward, distance},
                    {.rule = [this](const Target& target) {
                        return world_.body(target.body)->type == BodyType::static_body;
                    }});
    if (!wall || wall.refused() || wall->started_inside) return;
    const Vec3 rest = track.onward * (1 - wall->distance / distance);
    track.pose.position -= wall->normal * glm::dot(rest, wall->normal);
    track.velocity -= wall->normal * glm::dot(track.velocity, wall->normal);
}

// The world refuses only a pose beyond its range, and then the body stays where it is.
void RemoteBodies::follow(Body& body, BodyTrack track, bool rejoins) {
    const Pose now = world_.motion(body.id)->pose;
    stop_at_walls(body, track);
    Pose pose = track.pose;
    const bool leaps =
        !body.last || body.last->teleports != track.teleports || body.type == BodyType::static_body;
    if (leaps) {
        body.offset = body.turn = Vec3(0.0F);
    } else if (rejoins || body.last->guess != track.guess) {
        // A guess has given way to a better one. It goes on from where it is, at the new speed.
        const Vec3 way = track.velocity * rules_.step_time;
        const Quat turned = base::rotation_by(track.spin * rules_.step_time) * now.rotation;
        body.offset = now.position + way - pose.position;
        body.turn = turned == pose.rotation ? Vec3(0.0F)
                                            : base::turn_of(turned * glm::conjugate(pose.rotation));
    }
    body.last = track;
    if (!leaps) {
        // Catching up to the present doubles its speed at most.
        const float pace = 2 * glm::length(track.velocity) * rules_.step_time;
        const float metre = world_.params().units_per_metre;
        body.offset = rules_.eased(body.offset, finest_detail * metre, ease_speed * metre,
                                   now.position - pose.position, pace);
        body.turn = rules_.eased(body.turn, finest_detail, ease_speed);
    }
    if (body.offset != Vec3(0.0F)) pose.position += body.offset;
    if (body.turn != Vec3(0.0F)) pose.rotation = base::rotation_by(body.turn) * pose.rotation;

    const BodyInfo info = *world_.body(body.id);
    const bool is_there = pose.position == now.position && pose.rotation == now.rotation;
    if (leaps && !is_there) static_cast<void>(world_.teleport(body.id, pose));
    if (info.type == BodyType::kinematic &&
        (!is_there || info.velocity != Vec3(0.0F) || info.spin != Vec3(0.0F)))
        static_cast<void>(world_.move_to(body.id, pose));
}

void RemoteBodies::aim(double time, Tick tick, const Character& player, const Locomotion& legs) {
    std::erase_if(bodies_, [&](const auto& entry) { return !world_.motion(entry.second.id); });
    const auto present = static_cast<double>(tick);
    const float fastest = rules_.step_time / blend_time;
    for (auto& [key, body] : bodies_) {
        const bool was_loose = body.loose_since != no_tick;
        if (was_loose) {
            body.trail[tick - 1] = world_.motion(body.id)->pose.position;
            if (body.last && stays_loose(key, body, time, tick, player.params.radius)) continue;
            body.loose_since = no_tick;
            static_cast<void>(world_.set_type(body.id, BodyType::kinematic));
        }
        const float wanted =
            timeline_.nearness(key, body.bounds, time, present, player, legs, body.id);
        body.share =
            body.last ? std::clamp(wanted, body.share - fastest, body.share + fastest) : wanted;
        if (const std::optional<BodyTrack> track = timeline_.body(key, time, present, body.share))
            follow(body, *track, was_loose);
    }
}

bool RemoteBodies::loosen(const MoveReport& report, Tick tick) {
    bool any = false;
    for (const Contact& contact : report.contacts) {
        if (contact.kind == ContactKind::floor) continue;
        for (auto& [key, body] : bodies_) {
            if (body.id != contact.target.body || body.type != BodyType::dynamic) continue;
            body.touched_at = tick;
            if (body.loose_since != no_tick || !world_.set_type(body.id, BodyType::dynamic))
                continue;
            if (body.last) {
                static_cast<void>(world_.set_velocity(body.id, body.last->velocity));
                static_cast<void>(world_.set_spin(body.id, body.last->spin));
            }
            body.loose_since = tick;
            any = true;
        }
    }
    return any;
}

void RemoteBodies::set_near_types(BodyType type) {
    for (const auto& [key, body] : bodies_)
        if (body.type == BodyType::dynamic && body.loose_since == no_tick && body.share > 0)
            static_cast<void>(world_.set_type(body.id, type));  // The game may have removed it.
}

void RemoteBodies::restart() {
    for (auto& [key, body] : bodies_)
        body.last.reset();
}

void RemoteBodies::leave() {
    for (const auto& [key, body] : bodies_)
        static_cast<void>(world_.set_type(body.id, body.type));  // The game may have removed it.
    bodies_.clear();
}

}  // namespace surefoot::network

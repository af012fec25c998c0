// Lag compensation. A client shows each thing at a time of its own, mostly between two ticks, so no
// one rewind gives what it saw. The world is rewound to the nearest tick, and each thing that was
// shown elsewhere is asked by itself, with the cast moved as far the other way.
#include "base/subnormals.hpp"
#include "network/server/state.hpp"

#include <algorithm>

namespace surefoot {
namespace {

using namespace network;
using State = detail::NetServerState;

Pose inverse(const Pose& pose) {
    return {to_local(pose, Vec3(0.0F)), glm::conjugate(pose.rotation)};
}

struct Shift {
    Pose by;

    void operator()(Sphere& sphere) const { sphere.centre = to_world(by, sphere.centre); }
    void operator()(Capsule& capsule) const {
        capsule.a = to_world(by, capsule.a);
        capsule.b = to_world(by, capsule.b);
    }
    void operator()(Box& box) const { box.pose = to_world(by, box.pose); }
    void operator()(PlacedShape& placed) const { placed.pose = to_world(by, placed.pose); }
    void operator()(Line& line) const { line = {to_world(by, line.from), to_world(by, line.to)}; }
    void operator()(Ray& ray) const {
        ray.origin = to_world(by, ray.origin);
        ray.direction = by.rotation * ray.direction;
    }
    void operator()(ShapeCast& cast) const {
        std::visit(*this, cast.volume);
        cast.direction = by.rotation * cast.direction;
    }
};

// A whole body, or one collider of a player.
struct Sighting {
    BodyId body = BodyId::none;
    ColliderId collider = ColliderId::none;
    Pose shown{};

    // Of the collider from the feet, in the world's axes, on the tick before.
    Pose carried{};
};

// `time` is no later than `now`.
Pose pose_at(const Ring<Pose>& trail, double time, Tick now) {
    const auto tick = static_cast<Tick>(time);
    return blend(trail[tick], trail[std::min(tick + 1, now)],
                 static_cast<float>(time - static_cast<double>(tick)));
}

Pose carried_pose(const World& world, const Sighting& part) {
    const Pose pose = world.collider(part.collider)->pose;
    return {pose.position - world.motion(part.body)->pose.position, pose.rotation};
}

// Adds to `hidden` each body that the shooter did not see where a rewind puts it.
std::vector<Sighting> sightings_of(const State& state, const Player& shooter,
                                   std::vector<BodyId>& hidden) {
    std::vector<Sighting> sightings;
    for (const auto& [key, body] : state.bodies) {
        const std::optional<BodyMotion> motion = state.world.motion(body.id);
        const std::optional<Pose> shown = shown_pose(state, shooter, key);
        if (!motion || !shown) continue;
        if (shown->position == motion->pose.position && shown->rotation == motion->pose.rotation)
            continue;
        hidden.push_back(body.id);
        sightings.push_back({.body = body.id, .shown = *shown});
    }
    for (const auto& [id, player] : state.players) {
        hidden.push_back(player.character.body);
        const std::optional<PlayerTrack> track = shooter.timeline.player(key_of(id), shooter.seen);
        if (!track) continue;
        const Pose frame = shown_pose(state, shooter, track->frame).value_or(Pose());
        for (const ColliderId collider : state.world.colliders(player.character.body))
            sightings.push_back({player.character.body,
                                 collider,
                                 {to_world(frame, track->shown.feet + track->onward)}});
    }
    return sightings;
}

Result<> show(State& state, Tick tick) {
    if (tick < state.tick) return state.world.rewind(state.moments[tick]);
    state.world.resume();
    return {};
}

Found<Hit> cast_at(const World& world, const Sighting& part, const Pose& actual, Cast cast,
                   const Filter& filter) {
    const Pose shift = to_world(actual, inverse(part.shown));
    std::visit(Shift{shift}, cast);
    Filter only = filter;
    only.rule = [&](const Target& target) {
        return target.body == part.body &&
               (part.collider == ColliderId::none || target.collider == part.collider) &&
               (!filter.rule || filter.rule(target));
    };
    Found<Hit> hit = world.cast(cast, only);
    if (!hit || hit.refused()) return {};
    hit->point = to_local(shift, hit->point);
    hit->normal = glm::conjugate(shift.rotation) * hit->normal;
    return hit;
}

Found<Hit> cast_as_seen(State& state, const Player& shooter, const Cast& cast,
                        const Filter& filter) {
    const World& world = state.world;
    const auto tick = static_cast<Tick>(shooter.seen);
    const auto share = static_cast<float>(shooter.seen - static_cast<double>(tick));
    std::vector<BodyId> hidden(filter.also_ignore.begin(), filter.also_ignore.end());

    // Hit boxes move on a player, so each is noted on the tick before and blended with the next.
    if (const Result<> shown = show(state, tick + 1); !shown) return shown.error();
    std::vector<Sighting> sightings = sightings_of(state, shooter, hidden);
    if (const Result<> shown = show(state, tick); !shown) return shown.error();
    for (Sighting& part : sightings)
        if (part.collider != ColliderId::none) part.carried = carried_pose(world, part);
    show(state, tick + 1).value();

    Filter rest = filter;
    rest.also_ignore = hidden;
    Found<Hit> nearest = world.cast(cast, rest);
    if (nearest.refused()) return nearest;
    for (Sighting& part : sightings) {
        Pose actual = world.motion(part.body)->pose;
        if (part.collider != ColliderId::none) {
            actual = world.collider(part.collider)->pose;
            part.shown =
                to_world(part.shown, blend(part.carried, carried_pose(world, part), share));
        }
        const Found<Hit> hit = cast_at(world, part, actual, cast, filter);
        if (hit && (!nearest || hit->distance < nearest->distance)) nearest = hit;
    }
    return nearest;
}

}  // namespace

std::optional<Pose> network::shown_pose(const State& state, const Player& viewer, Key key) {
    const auto found = state.bodies.find(key);
    if (found == state.bodies.end()) return std::nullopt;
    const ServedBody& body = found->second;
    if (body.scripted) return pose_at(body.trail, viewer.drawn, state.tick);
    const float share = viewer.timeline.nearness(key, body.bounds, viewer.seen, viewer.drawn,
                                                 viewer.character, viewer.legs, body.id);
    const std::optional<BodyTrack> track =
        viewer.timeline.body(key, viewer.seen, viewer.drawn, share);
    return track ? std::optional(track->pose) : std::nullopt;
}

// A client may claim to have seen any time, so it is believed only within `max_lag`.
void network::note_view(const State& state, const Turn& turn, Player& player) {
    const auto now = static_cast<double>(state.tick);
    const double oldest = std::max(now - static_cast<double>(state.moments.size() - 1), 1.0);
    const auto time = [&](Input::Field field) {
        if (turn.made_for == no_tick) return now;
        const double before = static_cast<double>(turn.input[field]) / tick_parts;
        return std::clamp(static_cast<double>(turn.made_for) - before, oldest, now);
    };
    player.seen = time(Input::seen);
    player.drawn = std::max(time(Input::drawn), player.seen);
    Vec3& feet = player.last.view_feet;
    feet = pose_at(player.trail, player.drawn, state.tick).position;

    // A rider saw from where their client had the body, which may have been a wrong guess.
    if (const std::optional<Pose> shown = shown_pose(state, player, player.frame)) {
        const Pose truth = pose_at(state.bodies.at(player.frame).trail, player.drawn, state.tick);
        feet = to_world(*shown, to_local(truth, feet));
    }
}

Found<Hit> NetServer::cast(PlayerId shooter, const Cast& cast, const Filter& filter) {
    const base::KeepSubnormals subnormals;
    State& state = *state_;
    const Player* const found = state.find(shooter);
    if (found == nullptr) return stale(shooter);
    if (found->seen >= static_cast<double>(state.tick)) {
        std::vector<BodyId> hidden(filter.also_ignore.begin(), filter.also_ignore.end());
        hidden.push_back(found->character.body);
        Filter others = filter;
        others.also_ignore = hidden;
        return state.world.cast(cast, others);
    }
    Found<Hit> hit = cast_as_seen(state, *found, cast, filter);
    state.world.resume();
    return hit;
}

}  // namespace surefoot

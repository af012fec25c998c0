#include "network/timeline.hpp"

#include "base/trigonometry.hpp"

namespace surefoot::network {
namespace {

// A body is wholly predicted within this many of the player's radii, and not at all beyond the
// second. The way between is long enough that a lift's change of pace goes unnoticed.
constexpr float near_radii = 6;
constexpr float far_radii = 20;

bool is_one_way(const PlayerSample& from, const PlayerSample& to) {
    return from.frame == to.frame && from.teleports == to.teleports;
}

Vec3 turned(Vec3 from, Vec3 to, float share) {
    constexpr float shortest = 1e-3F;  // Two that are opposite have no way between them.
    const Vec3 between = glm::mix(from, to, share);
    return from != to && glm::length(between) > shortest ? glm::normalize(between) : from;
}

float ticks_between(const Record& from, double time) {
    return static_cast<float>(time - static_cast<double>(from.tick));
}

}  // namespace

const Update* Timeline::at(Tick tick) const {
    const Update& update = updates_[tick / rules_.send_interval];
    return update.tick == tick && update.received ? &update : nullptr;
}

void Timeline::acknowledge(Tick tick) {
    if (tick <= 0 || slot(tick).tick != tick) return;
    slot(tick).received = true;
    newest_ = std::max(newest_, tick);
}

Timeline::Around Timeline::around(Key key, double time) const {
    Around found;
    for (Tick age = 0; age < updates_.size(); ++age) {
        const Tick tick = newest_ - age * rules_.send_interval;
        if (found.earlier != nullptr && tick <= found.earlier->tick) break;
        const Update* const update = at(tick);
        const Record* const record = update != nullptr ? update->find(key) : nullptr;
        if (record == nullptr) continue;
        if (static_cast<double>(record->tick) > time) {
            if (found.next == nullptr || record->tick < found.next->tick) found.next = record;
        } else if (found.last == nullptr || record->tick > found.last->tick) {
            found.earlier = std::exchange(found.last, record);
        } else if (record->tick < found.last->tick &&
                   (found.earlier == nullptr || record->tick > found.earlier->tick)) {
            found.earlier = record;
        }
    }
    return found;
}

std::optional<PlayerTrack> Timeline::player(Key key, double time) const {
    const auto [earlier, last, next] = around(key, time);
    if (last == nullptr) {
        if (next == nullptr) return std::nullopt;
        return PlayerTrack{player_in(next->words)};
    }
    PlayerTrack track{player_in(last->words)};
    RemotePlayer& shown = track.shown;
    const float since = ticks_between(*last, time);
    if (next == nullptr) {
        const Update* const newest = at(newest_);
        if (newest != nullptr && newest->complete && newest->find(key) == nullptr)
            return std::nullopt;
    } else if (const PlayerSample to = player_in(next->words); is_one_way(track, to)) {
        const auto span = static_cast<float>(next->tick - last->tick);
        track.pace = (to.shown.feet - shown.feet) / span;
        shown.feet += track.pace * since;
        shown.up = turned(shown.up, to.shown.up, since / span);
        shown.aim = turned(shown.aim, to.shown.aim, since / span);
        shown.facing = turned(shown.facing, to.shown.facing, since / span);
        return track;
    }

    track.guess.from = last->tick;
    if (earlier == nullptr) return track;
    track.guess.since = earlier->tick;
    const PlayerSample from = player_in(earlier->words);
    if (!is_one_way(from, track)) return track;
    const Vec3 pace =
        (shown.feet - from.shown.feet) / static_cast<float>(last->tick - earlier->tick);
    const auto patience = static_cast<float>(rules_.patience);
    track.onward = pace * std::min(since, patience);
    if (since < patience) track.pace = pace;
    return track;
}

// That of a fall or a swing, which has held for two updates. A jolt has not, and counts as none.
Vec3 Timeline::acceleration(const Record& last, const Record* earlier, Guess& guess) const {
    if (earlier == nullptr || earlier->words == last.words) return Vec3(0.0F);
    const Record* const earliest = around(last.key, static_cast<double>(earlier->tick)).earlier;
    if (earliest == nullptr) return Vec3(0.0F);
    guess.since = earliest->tick;
    const auto between = [&](const Record& from, const Record& to) {
        return (body_in(to.words, units_per_metre_).velocity -
                body_in(from.words, units_per_metre_).velocity) /
               (static_cast<float>(to.tick - from.tick) * rules_.step_time);
    };
    const Vec3 latest = between(*earlier, last);
    const bool holds =
        glm::distance(latest, between(*earliest, *earlier)) < glm::length(latest) / 2;
    return holds ? latest : Vec3(0.0F);
}

std::optional<BodyTrack> Timeline::body(Key key, double time, double present, float share) const {
    const double furthest = static_cast<double>(newest_ + rules_.patience);
    const bool waits = time >= furthest;
    time = std::min(time, furthest) + share * (present - time);
    const auto [earlier, last, next] = around(key, time);
    if (last == nullptr && next == nullptr) return std::nullopt;
    BodyTrack track{body_in((last != nullptr ? last : next)->words, units_per_metre_)};
    if (last == nullptr) return track;

    const float since = ticks_between(*last, time);
    if (next != nullptr) {
        if (const BodyMotion to = body_in(next->words, units_per_metre_);
            to.teleports == track.teleports) {
            const auto span = static_cast<float>(next->tick - last->tick);
            const float seconds = span * rules_.step_time;
            track.velocity = (to.pose.position - track.pose.position) / seconds;
            track.spin =
                base::turn_of(to.pose.rotation * glm::conjugate(track.pose.rotation)) / seconds;
            track.pose = blend(track.pose, to.pose, since / span);
            return track;
        }
    }
    // One that updates have had no room for, or that has gone, does not fly on for ever.
    const double past_newest = std::max(time - static_cast<double>(newest_), 0.0);
    const float ahead =
        std::min(since, static_cast<float>(past_newest + static_cast<double>(rules_.patience)));
    const float seconds = ahead * rules_.step_time;
    track.guess.from = last->tick;
    const Vec3 gain = acceleration(*last, earlier, track.guess) * seconds;
    track.onward = (track.velocity + gain / 2.0F) * seconds;
    track.velocity += gain;
    if (track.onward != Vec3(0.0F)) track.pose.position += track.onward;
    if (track.spin != Vec3(0.0F))
        track.pose.rotation =
            glm::normalize(base::rotation_by(track.spin * seconds) * track.pose.rotation);
    if (waits || ahead < since) track.velocity = track.spin = Vec3(0.0F);
    return track;
}

float Timeline::nearness(Key key, const Aabb& bounds, double time, double present,
                         const Character& player, const Locomotion& legs, BodyId id) const {
    const CharacterState& state = player.state;
    if (player.ridden() == id || legs.state.modes.action.hold.body == id) return 1;
    const std::optional<BodyTrack> track = body(key, time, present, 1);
    if (!track) return 0;
    const Vec3 middle = to_local(track->pose, state.feet + state.up * (state.height / 2));
    const float gap = glm::distance(middle, glm::clamp(middle, bounds.min, bounds.max));
    const float radii = (gap - state.height / 2) / player.params.radius;
    return radii < far_radii ? std::min((far_radii - radii) / (far_radii - near_radii), 1.0F) : 0;
}

Aabb bounds_of(const World& world, BodyId body) {
    Aabb box;
    for (const ColliderId id : world.colliders(body)) {
        const ColliderParams params = world.collider(id)->params;
        const Aabb own = params.shape.bounds();
        for (int corner = 0; corner < 8; ++corner) {
            const glm::bvec3 high((corner & 1) != 0, (corner & 2) != 0, (corner & 4) != 0);
            const Vec3 point =
                to_world(params.pose, glm::mix(own.min, own.max, high) * params.scale);
            box = {glm::min(box.min, point), glm::max(box.max, point)};
        }
    }
    return box;
}

Pose blend(const Pose& from, const Pose& to, float share) {
    Pose pose = from;
    if (from.position != to.position) pose.position += (to.position - from.position) * share;
    if (from.rotation != to.rotation)
        pose.rotation = glm::normalize(
            base::rotation_by(base::turn_of(to.rotation * glm::conjugate(from.rotation)) * share) *
            from.rotation);
    return pose;
}

}  // namespace surefoot::network

#include "network/client/remote_players.hpp"

namespace surefoot::network {
namespace {

// A wrong guess is made up no faster than this many radii a second, which is a person's walk.
constexpr float ease_radii = 16;

// The local player cannot move it, as only the server can. Its skin is the default's share.
CharacterParams params_of(const PlayerSample& sample) {
    const RemotePlayer& shown = sample.shown;
    return {.radius = shown.radius,
            .height = std::clamp(shown.height, 2 * shown.radius, 100 * shown.radius),
            .skin = shown.radius / 30,
            .step_height = 0,
            .snap_distance = 0,
            .mass = sample.mass,
            .layers = sample.layers,
            .presence = sample.soft ? Presence::soft : Presence::immovable,
            .can_be_stood_on = sample.can_be_stood_on};
}

// The offset for this tick, given the one that would keep it where it was. `pace` is the track's,
// in the world's axes.
Vec3 smoothed(Vec3 offset, const PlayerTrack& last, const PlayerTrack& track, Vec3 staying,
              Vec3 pace, const Rules& rules) {
    // When a guess gives way to a better one, it goes on from where it is at the new speed.
    const bool guessed = last.guess.from != no_tick && last.guess != track.guess;
    if (guessed || last.frame != track.frame) offset = staying + pace;
    const float radius = track.shown.radius;
    return rules.eased(offset, radius, ease_radii * radius, staying, glm::length(pace));
}

}  // namespace

Vec3 RemotePlayers::carried_on(const Character& character, Vec3 feet, Vec3 motion) {
    if (motion == Vec3(0.0F)) return feet;
    scout_.params = character.params;
    scout_.state = {.feet = feet, .up = character.state.up, .height = character.state.height};
    const auto is_level = [this](const Target& target) {
        return !is_player(names_.given_key(target.body));
    };
    scout_.move(
        world_,
        {.dt = 0, .displacement = motion, .mode = MoveMode::fly, .filter = {.rule = is_level}});
    return scout_.state.feet;
}

// Gives false if the player has gone.
bool RemotePlayers::show(Key key, Puppet& puppet, double time) {
    const std::optional<PlayerTrack> track = timeline_.player(key, time);
    if (!track) return false;
    Pose frame;
    Pose frame_before;
    if (const BodyId ridden = names_.given_body(track->frame); ridden != BodyId::none) {
        frame = *world_.interpolated_pose(ridden, 1);
        frame_before = *world_.interpolated_pose(ridden, 0);
    } else if (track->frame != Key::none) {
        const std::optional<BodyTrack> told = timeline_.body(track->frame, time, time, 0);
        if (!told) return false;
        frame = frame_before = told->pose;
    }

    Character& character = puppet.character;
    CharacterState& state = character.state;
    const Vec3 before = state.feet;
    character.params = params_of(*track);
    state.up = track->shown.up;
    state.height = character.params.height;
    const Vec3 target =
        carried_on(character, to_world(frame, track->shown.feet), frame.rotation * track->onward);
    const std::optional<PlayerTrack> last = std::exchange(puppet.last, track);
    const bool leaps = !last || last->teleports != track->teleports;
    const Vec3 pace = frame.rotation * track->pace;
    const Vec3 staying = before - to_world(frame_before, to_local(frame, target));
    puppet.offset =
        leaps ? Vec3(0.0F) : smoothed(puppet.offset, *last, *track, staying, pace, rules_);
    state.feet = target + puppet.offset;
    state.velocity = leaps ? Vec3(0.0F) : (state.feet - before) / rules_.step_time;

    if (!world_.motion(character.body)) {
        names_.remove(character.body);
        if (!world_.add(character, track->tag)) return false;
        names_.add(static_cast<PlayerId>(key), character.body);
    }
    RemotePlayer shown = track->shown;
    shown.player = static_cast<PlayerId>(key);
    shown.body = character.body;
    shown.feet = state.feet;
    shown.velocity = pace / rules_.step_time;
    if (!world_.commit(character, {.path = {leaps ? state.feet : before, state.feet},
                                   .wanted = shown.velocity}))
        return false;
    list_.push_back(shown);
    return true;
}

void RemotePlayers::show(double time) {
    if (const Update* const newest = timeline_.at(timeline_.newest()))
        for (const Record& record : newest->records)
            if (is_player(record.key)) puppets_.try_emplace(record.key);
    list_.clear();
    for (auto entry = puppets_.begin(); entry != puppets_.end();) {
        if (show(entry->first, entry->second, time)) {
            ++entry;
        } else {
            remove(entry->second);
            entry = puppets_.erase(entry);
        }
    }
}

void RemotePlayers::remove(const Puppet& puppet) {
    names_.remove(puppet.character.body);
    static_cast<void>(world_.remove(puppet.character.body));  // It may never have been added.
}

void RemotePlayers::restart() {
    for (auto& [key, puppet] : puppets_)
        puppet.last.reset();
}

void RemotePlayers::leave() {
    for (const auto& [key, puppet] : puppets_)
        remove(puppet);
    puppets_.clear();
    list_.clear();
}

}  // namespace surefoot::network

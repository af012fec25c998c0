#include "network/client/prediction.hpp"

#include <surefoot/network.hpp>

namespace surefoot::network {
namespace {

// A view that is this many radii behind is not eased, since it would fly through the level.
constexpr float snap_radii = 50;

// Two landings within this many seconds, with only a correction between them, are one.
constexpr double same_landing = 0.5;

}  // namespace

// The world shows the tick of the state.
void Prediction::take(const OwnState& sent) {
    const IdMap ids{.body = [this](BodyId key) { return names_.body_of(static_cast<Key>(key)); }};
    character.state = sent.character;
    legs.state = sent.legs;
    teleports_ = sent.teleports;
    // Neither is refused, as the names give only bodies that are here.
    adopt(character.state, world_, ids).value();
    adopt(legs.state, world_, ids).value();
    confirmed = character.state;
}

void Prediction::remember(Tick tick) {
    history[tick].state = character.state;
    history[tick].hash = hash_of(OwnState{character.state, legs.state, teleports_});
}

void Prediction::hide_jump(Vec3 from, bool teleported) {
    offset_ += from - character.state.feet;
    if (!teleported && glm::length(offset_) < snap_radii * character.params.radius) return;
    offset_ = Vec3(0.0F);
    view_from_ = view_to_ = character.state.feet;
}

void Prediction::restart(const Update& update) {
    take(own_state_in(update.own));
    static_cast<void>(world_.sync(character));  // A state that it refuses, the next move does too.
    hide_jump(character.state.feet, true);
    history[update.tick].sent_at.reset();
    world_.save(history[update.tick].moment);
    remember(update.tick);
    landed_at_ = no_tick;
    untold_landing_.reset();
}

MoveReport Prediction::move(const Input& input, Tick tick) {
    before_move_ = {character.state, legs.state};
    Past& past = history[tick];
    past.input = input;
    past.sent_at.reset();
    world_.save(past.moment);
    return character.move(world_,
                          legs.steer(world_, character, controls_of(input, legs.params, rules_)));
}

void Prediction::undo() {
    character.state = before_move_.character;
    legs.state = before_move_.legs;
}

MoveReport Prediction::commit(MoveReport report, Tick tick) {
    if (const Result<> committed = world_.commit(character, report); !committed) {
        undo();
        report = {.status = MoveStatus::refused, .error = committed.error()};
    }
    remember(tick);

    const float radius = character.params.radius;
    const float speed = std::max(legs.params.speed, radius);
    // What is only guessed at may come to overlap the player deeply, so that push is eased too.
    if (glm::length(report.pushed_out) > speed * rules_.step_time) offset_ -= report.pushed_out;
    offset_ = rules_.eased(offset_, radius, speed);
    view_from_ = std::exchange(view_to_, character.state.feet + offset_);

    if (const std::optional<float> untold = std::exchange(untold_landing_, std::nullopt);
        untold && !report.landed) {
        report.landed = true;
        report.landing_speed = *untold;
    }
    if (report.landed) {
        const bool is_repeat = std::exchange(repeats_landing_, false) && landed_at_ != no_tick &&
                               tick - landed_at_ <= rules_.ticks(same_landing);
        if (is_repeat) {
            report.landed = false;
            report.landing_speed = 0;
        } else {
            landed_at_ = tick;
        }
    }
    if (report.left_ground && !character.grounded()) landed_at_ = no_tick;
    return report;
}

// A correction may undo a landing that the game has been told of, or make one that it has not.
void Prediction::match_landings(bool stood, float fall_speed, Tick now) {
    if (stood == character.grounded()) return;
    const bool was_told = landed_at_ != no_tick && now - landed_at_ <= rules_.ticks(same_landing);
    repeats_landing_ = stood && was_told;
    untold_landing_.reset();
    if (!stood && !was_told && fall_speed > 0) untold_landing_ = fall_speed;
}

bool Prediction::confirm(const Update& update) {
    const Past& then = history[update.tick];
    if (update.has_own && hash_of(own_state_in(update.own)) != then.hash) return false;
    confirmed = then.state;
    ++stats.confirmations;
    return true;
}

void Prediction::correct(const Update& update, Tick now) {
    if (!world_.rewind(history[update.tick].moment)) return;
    const OwnState sent = own_state_in(update.own);
    const Vec3 predicted = character.state.feet;
    const bool stood = character.grounded();
    const float fall_speed = -glm::dot(character.state.velocity, character.state.up);
    const bool teleported = sent.teleports != teleports_;
    take(sent);
    remember(update.tick);
    for (Tick tick = update.tick + 1; tick <= now && world_.rewind(history[tick].moment); ++tick) {
        const Controls controls = controls_of(history[tick].input, legs.params, rules_);
        character.move(world_, legs.steer(world_, character, controls));
        remember(tick);
        ++stats.replayed_ticks;
    }
    world_.resume();
    if (character.state.feet != predicted) static_cast<void>(world_.sync(character));

    ++stats.corrections;
    stats.last_correction = teleported ? 0 : glm::distance(predicted, character.state.feet);
    stats.total_correction += stats.last_correction;
    hide_jump(predicted, teleported);
    if (!teleported) match_landings(stood, fall_speed, now);
}

Vec3 Prediction::view_feet(float blend) const {
    return blend < 1 ? view_from_ + (view_to_ - view_from_) * std::max(blend, 0.0F) : view_to_;
}

}  // namespace surefoot::network

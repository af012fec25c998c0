// The pilot's ticks, and its manoeuvres on foot.
#include "audit/pilot.hpp"

#include <algorithm>

namespace surefoot::audit {
namespace {

// The stick has this many positions each way, like a gamepad's, so that it is often held still.
constexpr float stick_steps = 128;

// In radii: a walk has arrived within this, and a character that moves less than this has stalled.
constexpr float arrived = 0.2F;
constexpr float stalled = 0.1F;

// In seconds. In the air it stalls only after longer than the top of a jump takes.
constexpr float stall_in_air = 0.5F;
constexpr float longest_manoeuvre = 60;
constexpr float longest_drop = 600;

// A current or a bouncing wedge may never let it rest, so it waits no longer than this, in seconds.
constexpr float longest_wait = 3;

// In radii a second: brisk along a wall, and slow enough over a brink to drop into a narrow gap.
constexpr float rub_speed = 8;
constexpr float step_off_speed = 4;

// In radii. A rub that has turned by more than this cosine goes further, to get through a doorway.
constexpr float straight_rub = 2;
constexpr float turned_rub = 4.5F;
constexpr float turned = 0.9F;

// Enough to find the way between the rims of a corner.
constexpr int most_hops = 4;

// A contact whose normal has less than this across up is a ceiling and no more.
constexpr float least_across = 0.1F;

// As in `Locomotion`, even ice gives this share of the acceleration.
constexpr float least_grip = 0.02F;

}  // namespace

Pilot::Pilot(const Setting& setting)
    : who(setting.check.character), legs(setting.check.locomotion), setting_(setting) {}

bool Pilot::put(Vec3 feet, float search_distance, std::optional<float> height) {
    const Vec3 spot = setting_.to_world(feet);
    who.state = {.feet = spot, .up = setting_.axes[1], .height = who.params.height};
    const PlaceReport report = who.place(setting_.world, {spot, search_distance, height});
    resume({who.state, {}});
    return report.status == PlaceStatus::placed;
}

void Pilot::resume(const Stance& stance) {
    who.state = stance.body;
    legs.state = stance.legs;
    trail_.assign(1, {.feet = setting_.to_local(who.state.feet), .grounded = who.grounded()});
    first_touch_.reset();
    touches_.clear();
    touched_ = false;
}

void Pilot::go_back(const Mark& mark) {
    who.state = mark.stance.body;
    legs.state = mark.stance.legs;
    trail_.resize(mark.ticks);
    touched_ = false;
}

Controls Pilot::controls_of(const Setting& setting, const Tick& tick) {
    return {.dt = setting.check.dt,
            .direction = setting.to_world(raised(tick.stick)) + 0.0F,
            .jump = tick.buttons.jump,
            .sprint = tick.buttons.sprint,
            .crouch = tick.buttons.crouch,
            .dash = tick.buttons.dash,
            .fly = tick.buttons.fly};
}

void Pilot::tick(Flat stick, Buttons buttons) {
    Tick made{glm::floor(stick * stick_steps + 0.5F) / stick_steps, buttons};
    const MoveReport report =
        who.move(setting_.world, legs.steer(setting_.world, who, controls_of(setting_, made)));
    made.feet = setting_.to_local(who.state.feet);
    made.grounded = who.grounded();
    trail_.push_back(made);
    ++ticks_made_;

    touched_ = false;
    for (const Contact& contact : report.contacts) {
        if (contact.kind == ContactKind::floor) continue;
        const Flat normal = flat(setting_.to_local(contact.normal));
        if (glm::length(normal) < least_across) continue;
        if (!touched_) touches_.clear();
        touched_ = true;
        touches_.push_back({made.feet, setting_.to_local(contact.point), unit_or_zero(normal)});
        if (!first_touch_) first_touch_ = touches_.back();
    }
}

// A stray vertex may put the level's lowest point further down than any drop can be followed.
bool Pilot::has_fallen() const {
    return feet().y + who.params.height < setting_.bounds.min.y ||
           static_cast<float>(trail_.size()) * setting_.check.dt > longest_drop;
}

bool Pilot::is_at_wall() const {
    return !touches_.empty() && glm::distance(touches_[0].feet, feet()) < setting_.radius / 2;
}

bool Pilot::is_over() const {
    return has_fallen() ||
           static_cast<float>(trail_.size()) * setting_.check.dt > longest_manoeuvre;
}

float Pilot::acceleration() const {
    const LocomotionParams& params = legs.params;
    const float friction = who.state.ground.friction;
    if (!who.grounded() || friction >= params.full_grip_friction) return params.acceleration;
    return params.acceleration * std::max(friction / params.full_grip_friction, least_grip);
}

// On the ground it waits twice as long as the distance takes from rest.
bool Pilot::is_stalled(std::size_t since) const {
    const float distance = stalled * setting_.radius;
    const float wait = who.grounded() ? 2 * std::max(std::sqrt(2 * distance / acceleration()),
                                                     2 * distance / legs.params.speed)
                                      : stall_in_air;
    const auto ticks = static_cast<std::size_t>(setting_.ticks_in(wait)) + 1;
    if (trail_.size() < since + ticks) return false;
    return std::all_of(
        trail_.end() - static_cast<std::ptrdiff_t>(ticks) - 1, trail_.end(),
        [&](const Tick& past) { return glm::distance(past.feet, feet()) < distance; });
}

void Pilot::play(const Manoeuvre& manoeuvre) {
    switch (manoeuvre.kind) {
    case Manoeuvre::Kind::walk:
        walk_to(manoeuvre.place, manoeuvre.crouches);
        break;
    case Manoeuvre::Kind::rub:
        rub(manoeuvre);
        break;
    case Manoeuvre::Kind::step_off:
        step_off(manoeuvre);
        break;
    case Manoeuvre::Kind::leap:
        leap(manoeuvre);
        break;
    }
    come_to_rest();
    if (manoeuvre.settles) settle();
}

// It never goes faster than it can stop from in the way that is left. Time in the air or on a
// ladder is not counted against it.
bool Pilot::walk_to(Flat place, bool crouches) {
    const LocomotionParams& params = legs.params;
    const std::size_t since = trail_.size();
    const float length = glm::distance(place, flat(feet()));
    const float slowest =
        params.crouch_speed > 0 ? std::min(params.speed, params.crouch_speed) : params.speed;
    int ticks_left =
        setting_.ticks_in(1.5F * length / slowest + 4 * std::sqrt(length / acceleration()));
    while (!is_over()) {
        const Flat offset = place - flat(feet());
        const float distance = glm::length(offset);
        if (distance < arrived * setting_.radius) return true;
        if (ticks_left < 0 || is_stalled(since)) return false;

        const float braking = acceleration() * std::min(params.braking / params.acceleration, 1.0F);
        const float speed = braking > 0 ? std::sqrt(1.4F * braking * distance) : params.speed;
        const bool is_low = crouches || who.state.height < who.params.height;
        const float full = is_low && params.crouch_speed > 0 ? params.crouch_speed : params.speed;
        const bool climbs = legs.mode() == ModeId::ladder;
        const float share =
            climbs ? 1 : std::min(std::min(speed, distance / setting_.check.dt) / full, 1.0F);
        tick(offset * (share / distance), {.crouch = crouches});
        if (who.grounded() || legs.mode() == ModeId::swim) --ticks_left;
    }
    return false;
}

// It presses into the wall as hard as it goes along it. When the wall ends it circles the point
// last touched, and that takes it round a jamb into the narrowest doorway.
void Pilot::rub(const Manoeuvre& manoeuvre) {
    const float radius = setting_.radius;
    const float full = manoeuvre.crouches ? legs.params.crouch_speed : legs.params.speed;
    const float speed = std::min(rub_speed * radius, full);
    const std::size_t since = trail_.size();
    const Vec3 from = feet();
    Flat normal = manoeuvre.way;
    Flat pivot = manoeuvre.place;
    bool has_touched = false;
    float length = straight_rub * radius;
    int ticks_left = setting_.ticks_in(3 * turned_rub * radius / speed + speed / acceleration());
    while (apart(feet(), from) < length && ticks_left-- > 0 && !is_stalled(since) && !is_over()) {
        const Flat along = manoeuvre.backward ? -beside(normal) : beside(normal);
        tick(unit_or_zero(along - normal) * (speed / full), {.crouch = manoeuvre.crouches});

        // Another wall, such as the far jamb, must not take it over.
        float nearest = has_touched ? radius : setting_.pace;
        const Flat last = pivot;
        for (std::size_t i = 0; touched_ && i < touches_.size(); ++i) {
            const float distance = glm::distance(flat(touches_[i].point), last);
            if (distance > nearest) continue;
            nearest = distance;
            pivot = flat(touches_[i].point);
            has_touched = true;
        }
        const Flat offset = flat(feet()) - pivot;
        if (has_touched && glm::length(offset) > radius / 4) normal = unit_or_zero(offset);
        if (glm::dot(normal, manoeuvre.way) < turned) length = turned_rub * radius;
    }
}

// On an edge it goes the way that its round base leans, as a ball would roll. Between the rims of
// a gap that leads to the middle, where the gap is widest.
void Pilot::step_off(const Manoeuvre& manoeuvre) {
    const float radius = setting_.radius;
    const float clear = 1.1F * radius;
    walk_to(manoeuvre.place, manoeuvre.crouches);
    const float full = manoeuvre.crouches ? legs.params.crouch_speed : legs.params.speed;
    const float speed = std::min(step_off_speed * radius, full);
    const std::size_t since = trail_.size();
    int ticks_left = setting_.ticks_in(4 * radius / speed + speed / acceleration());
    while (who.grounded() && glm::distance(flat(feet()), manoeuvre.place) < 2 * radius &&
           ticks_left-- > 0 && !is_stalled(since)) {
        tick(lean().value_or(manoeuvre.way) * (speed / full), {.crouch = manoeuvre.crouches});
    }

    // One that keeps from drops must hop over, and again from each rim that it lands on.
    Flat over = manoeuvre.place + manoeuvre.way * clear;
    for (int hop = 0; hop < most_hops && who.grounded() && who.params.max_drop; ++hop) {
        leap({.place = flat(feet()),
              .target = raised(over, feet().y),
              .crouches = manoeuvre.crouches});
        come_to_rest();
        const std::optional<Flat> way = lean();
        if (!way) return;
        over = flat(setting_.to_local(who.state.ground.point)) + *way * clear;
    }
}

std::optional<Flat> Pilot::lean() const {
    const Flat offset = flat(feet() - setting_.to_local(who.state.ground.point));
    const bool leans =
        who.grounded() && who.state.ground.at_edge && glm::length(offset) > setting_.radius / 3;
    return leans ? std::optional(unit_or_zero(offset)) : std::nullopt;
}

// It lets go of whatever it holds, and waits until it could jump or dash again.
void Pilot::come_to_rest() {
    const std::size_t since = trail_.size();
    float lowest = feet().y;
    int ticks_left = setting_.ticks_in(longest_wait);
    while (!has_fallen() && ticks_left-- > 0) {
        const ModeId mode = legs.mode();
        tick(Flat(0.0F), {.crouch = mode == ModeId::hang || mode == ModeId::ladder});
        if (feet().y < lowest - setting_.radius) {
            lowest = feet().y;
            ticks_left = setting_.ticks_in(longest_wait);
        }
        if (legs.state.jump_buffer > 0 || legs.state.modes.dash_cooldown > 0) continue;
        const bool is_still = who.state.velocity + who.state.carried_velocity == Vec3(0.0F);
        if ((who.grounded() && is_still) || is_stalled(since)) return;
    }
}

void Pilot::settle() {
    if (is_over()) return;
    const Mark before = mark();
    const bool got_there = walk_to(setting_.on_lattice(flat(feet())));
    come_to_rest();
    const auto is_grounded = [](const Tick& made) { return made.grounded; };
    if (!got_there || !std::all_of(trail_.begin() + static_cast<std::ptrdiff_t>(before.ticks),
                                   trail_.end(), is_grounded))
        go_back(before);
}

}  // namespace surefoot::audit

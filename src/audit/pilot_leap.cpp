// A leap: the run-up, the take-off and the flight. One that has a target steers to land on it, and
// uses the game's further moves only while it would fall short. One without uses them all.
#include "audit/pilot.hpp"

#include <algorithm>

namespace surefoot::audit {
namespace {

// In seconds: how long it flies or swims with no target. More air jumps than these count as flight.
constexpr float longest_cruise = 3;
constexpr int many_air_jumps = 4;

// Within this many radii of a ledge that is still above it, it presses against the wall.
constexpr float under_ledge = 2;

}  // namespace

void Pilot::leap(const Manoeuvre& manoeuvre) {
    const Flat way =
        manoeuvre.target ? unit_or_zero(flat(*manoeuvre.target) - manoeuvre.place) : manoeuvre.way;
    if (manoeuvre.runs_up) {
        back_off(manoeuvre.place - way * setting_.run_up);
        run_to_take_off(manoeuvre, way);
    }
    fly(manoeuvre, way);
}

// If the ground ends on the way there, it goes only as far as there is ground.
void Pilot::back_off(Flat place) {
    const Mark before = mark();
    const Vec3 from = feet();
    walk_to(place);
    const auto off = std::find_if(trail_.begin() + static_cast<std::ptrdiff_t>(before.ticks),
                                  trail_.end(), [](const Tick& made) { return !made.grounded; });
    if (off == trail_.end()) return;
    const float length = apart(off->feet, from) - 1.5F * setting_.radius;
    go_back(before);
    if (length > 0) walk_to(flat(from) + unit_or_zero(place - flat(from)) * length);
}

void Pilot::run_to_take_off(const Manoeuvre& manoeuvre, Flat way) {
    const LocomotionParams& params = legs.params;
    const Buttons run{.sprint = params.sprint_speed > params.speed};
    const std::size_t since = trail_.size();
    int late_ticks = manoeuvre.stretches ? setting_.ticks_in(params.coyote_time) - 3 : 0;
    while (!is_stalled(since) && !is_over()) {
        // It steers for the line through the place, which it may have left to back off.
        const Flat offset = flat(feet()) - manoeuvre.place;
        const float past = glm::dot(offset, way);
        if (past > setting_.run_up + 2 * setting_.pace) return;
        if (past >= 0 && !manoeuvre.stretches) {
            if (!manoeuvre.target || touched_ || who.state.ground.at_edge) return;
            const auto needed =
                velocity_to_land_on(*manoeuvre.target, setting_.take_off_speed(velocity().y));
            if (needed && glm::length(*needed) <= glm::length(flat(velocity()))) return;
        }
        const Mark before = mark();
        tick(unit_or_zero(way * (setting_.pace + past) - offset), run);
        if (!who.grounded() && late_ticks-- <= 0) return go_back(before);
    }
}

// Nothing if its arc does not come down on the target's height.
std::optional<Flat> Pilot::velocity_to_land_on(Vec3 target, float rise) const {
    const float gravity = legs.params.gravity;
    const float squared = rise * rise - 2 * gravity * (target.y - feet().y);
    const float time = squared > 0 ? (rise + std::sqrt(squared)) / gravity : 0;
    if (time <= 0) return std::nullopt;
    return flat(target - feet()) / std::max(time, setting_.check.dt);
}

// A button that is down must be let go for a tick before it can be pressed again.
Buttons Pilot::buttons_to_go_further(const Manoeuvre& manoeuvre, float take_off_y) const {
    const LocomotionParams& params = legs.params;
    const LocomotionState& state = legs.state;
    const ModeId mode = legs.mode();
    Buttons buttons{.jump = true, .fly = params.fly.has_value()};
    if (mode == ModeId::fly && manoeuvre.target)
        buttons.jump = feet().y < manoeuvre.target->y + who.params.height;
    if (mode == ModeId::hang) buttons.jump = !state.jump_was_down;
    const bool is_free =
        mode == ModeId::walk || mode == ModeId::wall_slide || mode == ModeId::wall_run;
    if (!is_free || who.grounded() || velocity().y > 0) return buttons;

    const bool at_wall = touched_ || mode == ModeId::wall_slide;
    if (manoeuvre.rebounds && at_wall) {
        buttons.jump = !state.jump_was_down;
    } else if (mode == ModeId::wall_run) {
        return buttons;
    } else if (state.air_jumps_made < params.air_jumps) {
        if (!manoeuvre.stretches || feet().y < take_off_y) buttons.jump = !state.jump_was_down;
    } else if (params.dash && !at_wall) {
        buttons.dash = !state.modes.dash_was_down;
    }
    return buttons;
}

void Pilot::fly(const Manoeuvre& manoeuvre, Flat way) {
    const LocomotionParams& params = legs.params;
    const float control = params.acceleration * params.air_control;
    const std::size_t since = trail_.size();
    const float take_off_y = feet().y;
    bool has_let_go = false;
    int cruise_left = setting_.ticks_in(
        longest_cruise + (manoeuvre.target ? setting_.range / setting_.top_speed : 0));
    while (!is_over() && !is_stalled(since) && cruise_left > 0) {
        const bool takes_off = trail_.size() == since;
        Flat stick = way;
        bool falls_short = true;
        if (manoeuvre.target) {
            const Vec3 now = velocity();
            const Vec3 offset = *manoeuvre.target - feet();
            const auto needed = velocity_to_land_on(
                *manoeuvre.target, takes_off ? setting_.take_off_speed(now.y) : now.y);
            falls_short = !needed || glm::length(*needed) > setting_.top_speed;
            const bool is_under =
                offset.y > 0 && glm::length(flat(offset)) < under_ledge * setting_.radius;
            stick = unit_or_zero(flat(offset));
            if (!falls_short && !is_under) {
                const Flat change = *needed - flat(now);
                const bool is_on_course = glm::length(change) < control * setting_.check.dt;
                stick = is_on_course ? Flat(0.0F) : unit_or_zero(change);
            }
        }
        Buttons buttons{.jump = true};
        if (falls_short && !takes_off) buttons = buttons_to_go_further(manoeuvre, take_off_y);
        if (manoeuvre.hops && manoeuvre.target && !takes_off) {
            const float rise = velocity().y * params.jump_release;
            has_let_go =
                has_let_go || feet().y + rise * rise / (2 * params.gravity) > manoeuvre.target->y;
            buttons.jump = buttons.jump && !has_let_go;
        }
        buttons.sprint = params.sprint_speed > params.speed;
        buttons.crouch = manoeuvre.crouches && !takes_off;
        tick(stick, buttons);

        const ModeId mode = legs.mode();
        if (legs.began(ModeId::wall_jump)) way = unit_or_zero(flat(velocity()));
        if (mode == ModeId::fly || mode == ModeId::swim ||
            legs.state.air_jumps_made > many_air_jumps)
            --cruise_left;
        if (who.grounded() && mode != ModeId::mantle && mode != ModeId::vault) return;
    }
}

}  // namespace surefoot::audit

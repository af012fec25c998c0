// The calls on a character. What the game may edit is edited on a copy, which replaces the hero
// only if the call takes it.
#include "bad_input/sandbox.hpp"

#include <surefoot/level_check.hpp>

#include <bit>

namespace surefoot::test {
namespace {

void vary_params(Inputs& in, CharacterParams& params) {
    in.vary("radius", params.radius);
    in.vary("height", params.height);
    in.vary("skin", params.skin);
    in.vary("max_slope", params.max_slope);
    in.vary("step_height", params.step_height);
    in.vary("snap_distance", params.snap_distance);
    in.vary("mass", params.mass);
    in.vary("push_force", params.push_force);
    params.max_iterations = in.count(params.max_iterations);
    params.recovery_speed = in.maybe(in.number("recovery_speed", 5));
    params.max_drop = in.maybe(in.number("max_drop", 1));
    params.slope_speed = in.choice("slope_speed", params.slope_speed, SlopeSpeed::along_surface);
    params.inherit = in.choice("inherit", params.inherit, Inherit::none);
    for (bool* flag : {&params.slide_on_ceilings, &params.surf_steep_faces, &params.step_in_air,
                       &params.flat_base})
        *flag = in.flag(*flag);
}

// What its body is made from.
Character any_capsule(const Sandbox& box, Inputs& in) {
    Character who = box.hero;
    in.vary("radius", who.params.radius);
    in.vary("skin", who.params.skin);
    in.vary("mass", who.params.mass);
    in.vary("feet", who.state.feet);
    in.vary("up", who.state.up);
    in.vary("height", who.state.height);
    return who;
}

// `Filter::triggers` is not read.
Filter any_filter(const Sandbox& box, Inputs& in) {
    return {.ignore = box.body(in, "", BodyId::none, Stale::ignored),
            .triggers = static_cast<Triggers>(in.count(0))};
}

Move any_move(const Sandbox& box, Inputs& in) {
    return {.dt = in.number("dt", 0.02F),
            .gravity = in.number("gravity", 10),
            .walk = in.maybe(in.vector("walk", {2, 0, 0})),
            .velocity = in.maybe(in.vector("velocity")),
            .displacement = in.vector("displacement"),
            .mode = in.choice("mode", MoveMode::walk, MoveMode::fly),
            .leave_ground = in.flag(),
            .height = in.maybe(in.number("height", 1.5F)),
            .anchor = in.choice("anchor", Anchor::feet, Anchor::head),
            .drop_through = in.flag(),
            .up = in.maybe(in.vector("up", {0, 1, 0})),
            .ride = box.body(in, "", BodyId::none, Stale::ignored),
            .plane = in.maybe(Plane{in.vector("point"), in.vector("normal", {0, 0, 1})}),
            .filter = any_filter(box, in),
            .wanted = in.maybe(in.vector("wanted"))};
}

Error move(Sandbox& box, Character who,
           const Move& request = {.dt = 0.02F, .walk = Vec3(2, 0, 1)}) {
    const Character before = who;
    const MoveReport report = box.world.move(who, request);
    box.see(report);
    std::vector<DebugLine> lines;
    draw_move(who, report, lines);
    const auto bits = [](Vec3 vector) { return std::bit_cast<std::array<int, 3>>(vector); };
    if (report.status != MoveStatus::refused || bits(who.state.feet) != bits(before.state.feet))
        box.hero = who;
    return report.error;
}

MoveReport any_path(const Character& who, Inputs& in) {
    MoveReport report;
    report.path.push_back(in.vector("path", {-1, 0, 0}));
    report.path.push_back(who.state.feet);
    return report;
}

void add_moves(Calls& calls) {
    calls.add("World::move, by its request",
              [](Sandbox& box, Inputs& in) { return move(box, box.hero, any_move(box, in)); });
    calls.add("World::move, by the parameters", [](Sandbox& box, Inputs& in) {
        Character who = box.hero;
        vary_params(in, who.params);
        who.params = who.params.scaled(in.number("CharacterParams", 1));
        return move(box, who);
    });
    calls.add("World::move, by the state", [](Sandbox& box, Inputs& in) {
        Character who = any_capsule(box, in);
        CharacterState& state = who.state;
        in.vary("velocity", state.velocity);
        in.vary("carried_velocity", state.carried_velocity);
        in.vary("ground.velocity", state.ground.velocity);
        state.ground.footing = in.choice("footing", state.ground.footing, Footing::stable);
        state.ground.body = box.body(in, "", state.ground.body, Stale::ignored);
        state.ground.point = in.vector("", state.ground.point, Takes::anything);
        state.ground.normal = in.vector("", state.ground.normal, Takes::anything);
        state.ground.face_normal = in.vector("", state.ground.face_normal, Takes::anything);
        who.body = box.body(in, "body", who.body);
        return move(box, who);
    });
}

void add_placings(Calls& calls) {
    calls.add("Character::place and fits", [](Sandbox& box, Inputs& in) {
        const Place place{in.vector("feet", {0.8F, 0.2F, 0}), in.number("search_distance", 2),
                          in.maybe(in.number("height", 1.8F)), in.maybe(in.vector("up", {0, 1, 0})),
                          any_filter(box, in)};
        const Found<> fits = box.hero.fits(box.world, place);
        const PlaceReport report = box.hero.place(box.world, place);
        box.see(report.offset);
        return fits.error().field == report.error.field ? report.error : Error{"THEY DIFFER"};
    });
    calls.add("Character::sweep", [](Sandbox& box, Inputs& in) {
        const Sweep sweep{in.vector("motion", {2, 0, 0}), in.maybe(in.vector("from", {0, 0.1F, 0})),
                          in.maybe(in.number("height", 1)), any_filter(box, in)};
        const auto hit = box.hero.sweep(box.world, sweep);
        if (hit) box.see(hit->feet + hit->contact.normal);
        return hit.error();
    });
    calls.add("World::triggers_on_path", [](Sandbox& box, Inputs& in) {
        const Character who = any_capsule(box, in);
        return box.world.triggers_on_path(who, any_path(who, in)).error();
    });
}

void add_bodies(Calls& calls) {
    calls.add("World::add, of a character", [](Sandbox& box, Inputs& in) {
        Character who = any_capsule(box, in);
        return box.world.add(who).error();
    });
    calls.add("World::sync", [](Sandbox& box, Inputs& in) {
        Character who = any_capsule(box, in);
        who.body = box.body(in, "body", who.body);
        return box.world.sync(who).error();
    });
    calls.add("World::commit", [](Sandbox& box, Inputs& in) {
        Character who = any_capsule(box, in);
        who.body = box.body(in, "body", who.body);
        MoveReport report = any_path(box.hero, in);
        report.pushes.push_back({box.body(in, "", box.crate, Stale::ignored),
                                 in.vector("point", {0.3F, 0.5F, 0}),
                                 in.vector("direction", {1, 0, 0}), in.number("speed", 1),
                                 in.number("max_impulse", 10)});
        return box.world.commit(who, report).error();
    });
}

LocomotionParams any_moves(Inputs& in) {
    const auto any = [&](float usual) { return in.number("", usual); };
    return {.air_strafe = AirStrafeParams{any(1), any(100)},
            .facing = FacingParams{any(12), in.flag(true), any(0.8F), any(0.6F)},
            .launch = LaunchParams{any(1), any(0.1F)},
            .slide = SlideParams{any(1), any(0.5F), any(0.2F), any(1)},
            .dash = DashParams{any(20), any(0.2F), any(0.5F), any(5), in.count(1), in.flag(),
                               in.flag(), in.flag()},
            .fly = FlyParams{any(8), any(16), any(30), any(1), any(2)},
            .mantle = MantleParams{any(1.5F), any(0.4F), any(4)},
            .vault = VaultParams{any(1.2F), any(0.6F), any(0.8F), any(6)},
            .hang = HangParams{any(1.9F), any(0.3F), any(1.5F), any(3), any(4)},
            .wall_slide = WallSlideParams{any(2), any(40)},
            .wall_jump = WallJumpParams{any(1), any(5), any(0.2F)},
            .wall_run = WallRunParams{any(6), any(1.5F), any(0.1F)},
            .ladder = LadderParams{0, any(2.5F), any(0.2F), any(4)},
            .water = WaterParams{all_layers, any(0.7F), any(0.8F), any(0.5F), any(3), any(12),
                                 any(1), any(0.7F)}};
}

// The state may be any that a packet could hold.
Error steer_moves(Sandbox& box, Inputs& in) {
    Locomotion legs(any_moves(in));
    ModeAction& action = legs.state.modes.action;
    action.mode = static_cast<ModeId>(in.pick("", 0, 14, 14));
    action.time = in.number("time", 0);
    action.duration = in.number("duration", 1);
    action.hold.point = in.vector("point");
    action.hold.normal = in.vector("normal", {1, 0, 0});
    action.path[1] = in.vector("path");
    action.course = in.vector("course", {1, 0, 0});
    legs.state.modes.facing = in.vector("facing");
    const Controls controls{.dt = in.number("dt", 0.02F),
                            .direction = in.vector("direction", {1, 0, 0}),
                            .jump = in.flag(true),
                            .crouch = in.flag(),
                            .aim = in.vector("aim", {0, 0, 1}),
                            .dash = in.flag(),
                            .fly = in.flag(),
                            .root_motion = in.vector("root_motion")};
    return move(box, box.hero, legs.steer(box.world, box.hero, controls));
}

Error follow_with_boom(Sandbox& box, Inputs& in) {
    CameraBoom boom({in.number("length", 4), in.number("radius", 0.2F),
                     in.number("pivot_share", 0.8F), in.number("ease_time", 0.5F)});
    boom.state = {in.number("pulled_in", 0), in.number("lowered", 0)};
    const CameraAim aim{in.number("dt", 0.02F), in.vector("look", {1, 0, 0}), in.vector("offset"),
                        in.maybe(in.vector("feet"))};
    const Result<CameraPlace> place = boom.follow(box.world, box.hero, aim);
    if (place) box.seen.insert(box.seen.end(), {place.value().position.x, place.value().length});
    return place.error();
}

// In a closet, since a check explores all that it can reach.
Error check_closet(Sandbox& box, Inputs& in) {
    World closet;
    const Shape block = Shape::box({0.4F, 2, 0.4F}).value();
    for (const Vec3 place : {Vec3(0, -2, 0), Vec3(0, 4.5F, 0), Vec3(0.8F, 2, 0), Vec3(-0.8F, 2, 0),
                             Vec3(0, 2, 0.8F), Vec3(0, 2, -0.8F)})
        closet.add({.shape = block, .pose = {place}}).value();
    LevelCheck check{.start = in.vector("start", {0, 0.1F, 0}),
                     .goals = {in.vector("goals", {0, 3, 0})},
                     .up = in.vector("up", {0, 1, 0}),
                     .dt = in.number("dt", 0.05F),
                     .max_spots = static_cast<std::size_t>(in.count(50)),
                     .progress = [](const CheckProgress& made) { return made.ticks < 20'000; }};
    vary_params(in, check.character);
    LocomotionParams& feel = check.locomotion;
    for (float* number : {&feel.speed, &feel.sprint_speed, &feel.acceleration, &feel.braking,
                          &feel.gravity, &feel.jump_height, &feel.max_fall_speed})
        in.vary("Locomotion", *number);

    const Result<CheckReport> checked = check_level(closet, check);
    if (!checked) return checked.error();
    box.see(checked.value().start);
    for (const ReachedSpot& spot : checked.value().reached)
        box.see(spot.feet + spot.wall);
    for (const Finding& finding : checked.value().findings)
        box.see(finding.at + finding.bounds.min + finding.bounds.max + finding.miss);
    return {};
}

void add_layers(Calls& calls) {
    calls.add("check_level", check_closet);
    calls.add("Locomotion::steer, with moves", steer_moves);
    calls.add("CameraBoom::follow", follow_with_boom);
    calls.add("Locomotion::steer", [](Sandbox& box, Inputs& in) {
        Locomotion legs = box.legs;
        LocomotionParams& feel = legs.params;
        for (float* number :
             {&feel.speed, &feel.sprint_speed, &feel.crouch_speed, &feel.acceleration,
              &feel.braking, &feel.air_control, &feel.air_braking, &feel.gravity, &feel.jump_height,
              &feel.jump_release, &feel.coyote_time, &feel.jump_buffer, &feel.max_fall_speed,
              &feel.crouch_share, &feel.full_grip_friction, &feel.knock_back_time,
              &legs.state.coyote_time, &legs.state.jump_buffer, &legs.state.knock_back_time})
            in.vary("Locomotion", *number);
        feel.air_jumps = in.count(1);
        feel = feel.scaled(in.number("LocomotionParams", 1));
        legs.state.air_jumps_made = in.count(0);
        Character who = box.hero;
        who.state.ground.friction = in.real("", who.state.ground.friction, Takes::anything);
        const Controls controls{in.number("dt", 0.02F),
                                in.vector("direction", {1, 0, 0}),
                                in.flag(true),
                                in.flag(),
                                in.flag(),
                                in.vector("knock_back"),
                                in.maybe(in.vector("up", {0, 1, 0}))};
        const Error error = move(box, box.hero, legs.steer(who, controls));
        if (error.field.empty()) box.legs = legs;
        return error;
    });
    calls.add("ViewSmoother::follow", [](Sandbox& box, Inputs& in) {
        ViewSmoother view({in.number("catch_up_time", 0.2F), in.number("max_offset", 1)});
        view.state = {in.vector("offset"), in.vector("velocity")};
        const auto offset =
            view.follow({.stepped = in.vector("stepped", {0, 0.2F, 0})}, in.number("dt", 0.02F));
        if (offset) box.view = view;
        return offset.error();
    });
}

}  // namespace

void add_character_calls(Calls& calls) {
    add_moves(calls);
    add_placings(calls);
    add_bodies(calls);
    add_layers(calls);
}

}  // namespace surefoot::test

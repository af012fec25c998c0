// The parameters by name: the one list for every file and control that sets them.
#include "io/tuning/tuning_format.hpp"

#include <surefoot/character.hpp>
#include <surefoot/io/tuning.hpp>
#include <surefoot/world.hpp>

#include <array>
#include <utility>

namespace surefoot::io {
namespace {

template <class Whole, class Part>
Whole whole_of(Part Whole::*member);

// The struct within a Tuning that has this member.
template <auto Member, class SomeTuning>
auto& holder(SomeTuning& tuning) {
    using Whole = decltype(whole_of(Member));
    if constexpr (std::is_same_v<Whole, CharacterParams>) return tuning.character;
    if constexpr (std::is_same_v<Whole, Layers>) return tuning.character.layers;
    if constexpr (std::is_same_v<Whole, LocomotionParams>) return tuning.locomotion;
    if constexpr (std::is_same_v<Whole, ViewSmootherParams>) return tuning.view;
    if constexpr (std::is_same_v<Whole, CameraBoomParams>) return tuning.camera;
}

// Completes a description with the section and the accessors of a member.
template <auto Member>
constexpr TuningField field(std::string_view name, std::string_view unit, float least, float most,
                            std::string_view meaning) {
    using Whole = decltype(whole_of(Member));
    using Part = std::remove_cvref_t<decltype(Whole{}.*Member)>;
    using Stored = std::conditional_t<std::is_enum_v<Part>, int, Part>;
    const auto get = [](const Tuning& tuning) {
        return TuningValue(std::in_place_type<Stored>,
                           static_cast<Stored>(holder<Member>(tuning).*Member));
    };
    const auto set = [](Tuning& tuning, const TuningValue& value) {
        const Stored* given = std::get_if<Stored>(&value);
        if (given == nullptr) return false;
        if constexpr (std::is_enum_v<Part>)
            if (!std::in_range<std::underlying_type_t<Part>>(*given)) return false;
        holder<Member>(tuning).*Member = static_cast<Part>(*given);
        return true;
    };
    const std::string_view section = std::is_same_v<Whole, LocomotionParams>     ? "locomotion"
                                     : std::is_same_v<Whole, ViewSmootherParams> ? "view"
                                     : std::is_same_v<Whole, CameraBoomParams>   ? "camera"
                                                                                 : "character";
    return {section, name, unit, meaning, least, most, {}, get, set};
}

template <auto Member>
constexpr TuningField field(std::string_view name, std::string_view meaning,
                            std::span<const std::string_view> choices = {}) {
    TuningField made = field<Member>(name, "", 0, 0, meaning);
    made.choices = choices;
    return made;
}

// Describes the fields of a move, which is an optional member of `LocomotionParams`.
template <auto Move>
struct MoveFields {
    using Params = typename std::remove_cvref_t<decltype(LocomotionParams{}.*Move)>::value_type;

    std::string_view section;

    [[nodiscard]] constexpr TuningField enabled(std::string_view meaning) const {
        const auto get = [](const Tuning& tuning) {
            return TuningValue((tuning.locomotion.*Move).has_value());
        };
        const auto set = [](Tuning& tuning, const TuningValue& value) {
            const bool* on = std::get_if<bool>(&value);
            std::optional<Params>& move = tuning.locomotion.*Move;
            if (on != nullptr) move = *on ? std::optional(move.value_or(Params())) : std::nullopt;
            return on != nullptr;
        };
        return {section, move_switch, "", meaning, 0, 0, {}, get, set};
    }

    template <auto Member>
    [[nodiscard]] constexpr TuningField field(std::string_view name, std::string_view unit,
                                              float least, float most,
                                              std::string_view meaning) const {
        using Part = std::remove_cvref_t<decltype(Params{}.*Member)>;
        using Stored = std::conditional_t<std::is_same_v<Part, std::uint32_t>, int, Part>;
        const auto get = [](const Tuning& tuning) {
            const Params params = (tuning.locomotion.*Move).value_or(Params());
            return TuningValue(std::in_place_type<Stored>, static_cast<Stored>(params.*Member));
        };
        const auto set = [](Tuning& tuning, const TuningValue& value) {
            const Stored* given = std::get_if<Stored>(&value);
            if (given == nullptr) return false;
            std::optional<Params>& move = tuning.locomotion.*Move;
            if (!move && static_cast<Part>(*given) != Params().*Member) move.emplace();
            if (move) (*move).*Member = static_cast<Part>(*given);
            return true;
        };
        return {section, name, unit, meaning, least, most, {}, get, set};
    }
};

using Body = CharacterParams;
using Legs = LocomotionParams;
using View = ViewSmootherParams;
using Boom = CameraBoomParams;

constexpr std::array<std::string_view, 2> slope_speeds = {"horizontal", "along_surface"};
constexpr std::array<std::string_view, 4> inherits = {"all", "no_descent", "horizontal", "none"};
constexpr std::array<std::string_view, 3> presences = {"solid", "immovable", "soft"};

constexpr MoveFields<&Legs::air_strafe> air_strafe{"air_strafe"};
constexpr MoveFields<&Legs::facing> facing{"facing"};
constexpr MoveFields<&Legs::launch> launch{"launch"};
constexpr MoveFields<&Legs::slide> slide{"slide"};
constexpr MoveFields<&Legs::dash> dash{"dash"};
constexpr MoveFields<&Legs::fly> fly{"fly"};
constexpr MoveFields<&Legs::mantle> mantle{"mantle"};
constexpr MoveFields<&Legs::vault> vault{"vault"};
constexpr MoveFields<&Legs::hang> hang{"hang"};
constexpr MoveFields<&Legs::wall_slide> wall_slide{"wall_slide"};
constexpr MoveFields<&Legs::wall_jump> wall_jump{"wall_jump"};
constexpr MoveFields<&Legs::wall_run> wall_run{"wall_run"};
constexpr MoveFields<&Legs::ladder> ladder{"ladder"};
constexpr MoveFields<&Legs::water> water{"water"};

constexpr auto fields = std::to_array<TuningField>({
    field<&Body::radius>("radius", "m", 0.1F, 0.9F, "The capsule's radius."),
    field<&Body::height>("height", "m", 0.6F, 3, "Standing height, at least two radii."),
    field<&Body::skin>("skin", "m", 0, 0.1F, "The gap kept to every surface."),
    field<&Body::max_slope>("max_slope", "rad", 0, 1.5F, "The steepest ground that it stands on."),
    field<&Body::step_height>("step_height", "m", 0, 1, "The tallest ledge that it walks onto."),
    field<&Body::snap_distance>("snap_distance", "m", 0, 1,
                                "The deepest drop followed without leaving the ground."),
    field<&Body::max_iterations>("max_iterations", "", 1, 16,
                                 "How often one slide may look at its contacts."),
    field<&Body::recovery_speed>("recovery_speed", "m/s", 0.1F, 20,
                                 "How fast it is eased out of an overlap. Unset, at once."),
    field<&Body::slope_speed>("slope_speed", "What a walking speed measures on a slope.",
                              slope_speeds),
    field<&Body::slide_on_ceilings>("slide_on_ceilings",
                                    "Whether a jump glances off a sloping ceiling."),
    field<&Body::surf_steep_faces>("surf_steep_faces",
                                   "Whether a steep face turns velocity along itself."),
    field<&Body::step_in_air>("step_in_air", "Whether it steps onto ledges in mid-air too."),
    field<&Body::mass>("mass", "kg", 1, 300, "How it shares momentum, and what it weighs."),
    field<&Body::push_force>("push_force", "N", 0, 5000, "The hardest that it pushes bodies."),
    field<&Layers::group>("group", "The layers that it is on."),
    field<&Layers::mask>("mask", "The layers that it meets."),
    field<&Body::inherit>("inherit", "How much of the ground's velocity it keeps on leaving it.",
                          inherits),
    field<&Body::flat_base>("flat_base", "Whether it stays level with a ledge until clear of it."),
    field<&Body::max_drop>("max_drop", "m", 0, 5,
                           "The deepest drop that it walks off. Unset, any."),
    field<&Body::presence>("presence", "How it gives way to what meets it.", presences),
    field<&Body::can_be_stood_on>("can_be_stood_on", "Whether others can stand on its head."),

    field<&Legs::speed>("speed", "m/s", 0, 20, "Speed at full stick."),
    field<&Legs::sprint_speed>("sprint_speed", "m/s", 0, 30, "Speed while sprinting."),
    field<&Legs::crouch_speed>("crouch_speed", "m/s", 0, 10, "Speed while crouching."),
    field<&Legs::acceleration>("acceleration", "m/s^2", 0, 200,
                               "How quickly it gains speed on the ground."),
    field<&Legs::braking>("braking", "m/s^2", 0, 200, "How quickly it loses speed on the ground."),
    field<&Legs::air_control>("air_control", "", 0, 1,
                              "The share of the acceleration that it has in the air."),
    field<&Legs::air_braking>("air_braking", "", 0, 1,
                              "The share of the braking that it has in the air."),
    field<&Legs::gravity>("gravity", "m/s^2", 0, 60, "The character's own gravity."),
    field<&Legs::jump_height>("jump_height", "m", 0, 5, "The height of a jump held to its top."),
    field<&Legs::jump_release>("jump_release", "", 0, 1,
                               "The share of rising speed kept when the button is let go."),
    field<&Legs::coyote_time>("coyote_time", "s", 0, 0.5F,
                              "How long after walking off an edge a jump still works."),
    field<&Legs::jump_buffer>("jump_buffer", "s", 0, 0.5F,
                              "How long before landing a press is remembered."),
    field<&Legs::air_jumps>("air_jumps", "", 0, 5, "How many more jumps it has before it lands."),
    field<&Legs::max_fall_speed>("max_fall_speed", "m/s", 1, 100, "The fastest that it falls."),
    field<&Legs::crouch_share>("crouch_share", "", 0.2F, 1,
                               "The share of the standing height that it crouches to."),
    field<&Legs::full_grip_friction>("full_grip_friction", "", 0, 1,
                                     "Ground with less friction than this is slippery."),
    field<&Legs::knock_back_time>("knock_back_time", "s", 0, 2,
                                  "How long control takes to come back after a blow."),
    field<&Legs::crouch_jump>("crouch_jump", "Whether crouching in the air tucks the legs up."),

    air_strafe.enabled("Steering in the air as in Quake."),
    air_strafe.field<&AirStrafeParams::speed>("speed", "m/s", 0, 5,
                                              "The cap on the speed along the stick."),
    air_strafe.field<&AirStrafeParams::acceleration>("acceleration", "m/s^2", 0, 200,
                                                     "How quickly it gets there."),

    facing.enabled("A heading that turns at a limited rate."),
    facing.field<&FacingParams::turn_rate>("turn_rate", "rad/s", 0, 30, "How fast it turns."),
    facing.field<&FacingParams::follows_aim>("follows_aim", "", 0, 0,
                                             "Whether it faces the aim rather than the stick."),
    facing.field<&FacingParams::strafe_share>("strafe_share", "", 0, 1,
                                              "The share of its speed that it has sideways."),
    facing.field<&FacingParams::back_share>("back_share", "", 0, 1,
                                            "The share of its speed that it has backward."),

    launch.enabled("Taking off from the top of a ramp."),
    launch.field<&LaunchParams::min_speed>("min_speed", "m/s", 0, 20,
                                           "Slower than this, it keeps to the ground."),
    launch.field<&LaunchParams::min_angle>("min_angle", "rad", 0, 1,
                                           "By how much the ground must fall away."),

    slide.enabled("Crouching at speed slides."),
    slide.field<&SlideParams::start_speed>("start_speed", "m/s", 0, 20,
                                           "It starts at this speed or more."),
    slide.field<&SlideParams::end_speed>("end_speed", "m/s", 0, 10, "It ends under this speed."),
    slide.field<&SlideParams::friction>("friction", "", 0, 1, "Braking over weight."),
    slide.field<&SlideParams::turn_rate>("turn_rate", "rad/s", 0, 6,
                                         "How fast the stick bends its course."),

    dash.enabled("A burst of speed, or a roll."),
    dash.field<&DashParams::speed>("speed", "m/s", 0, 50, "Speed during the dash."),
    dash.field<&DashParams::duration>("duration", "s", 0, 1.5F, "How long it lasts."),
    dash.field<&DashParams::cooldown>("cooldown", "s", 0, 3,
                                      "From the end of one to the start of the next."),
    dash.field<&DashParams::exit_speed>("exit_speed", "m/s", 0, 20, "Speed on leaving it."),
    dash.field<&DashParams::air_dashes>("air_dashes", "", 0, 5,
                                        "How many it can start before it lands."),
    dash.field<&DashParams::falls>("falls", "", 0, 0, "Whether gravity acts meanwhile."),
    dash.field<&DashParams::crouches>("crouches", "", 0, 0,
                                      "Whether it is at crouching height meanwhile."),
    dash.field<&DashParams::uses_root_motion>("uses_root_motion", "", 0, 0,
                                              "Whether an animation moves it."),

    fly.enabled("Flight, for a spectator or a jet pack."),
    fly.field<&FlyParams::speed>("speed", "m/s", 0, 30, "Speed at full stick."),
    fly.field<&FlyParams::sprint_speed>("sprint_speed", "m/s", 0, 60, "Speed while sprinting."),
    fly.field<&FlyParams::acceleration>("acceleration", "m/s^2", 0, 200,
                                        "How quickly its velocity changes."),
    fly.field<&FlyParams::climb_speed>("climb_speed", "m/s", 0, 15,
                                       "Added along up all the while."),
    fly.field<&FlyParams::fuel_time>("fuel_time", "s", 0, 10,
                                     "How long it flies before it must stand. Unset, for ever."),

    mantle.enabled("Climbing onto a ledge."),
    mantle.field<&MantleParams::max_height>("max_height", "m", 0, 3,
                                            "The highest ledge above the feet."),
    mantle.field<&MantleParams::reach>("reach", "m", 0, 1.5F, "From the capsule to the wall."),
    mantle.field<&MantleParams::speed>("speed", "m/s", 0.5F, 12, "Speed along its path."),

    vault.enabled("Crossing a low, thin obstacle."),
    vault.field<&VaultParams::max_height>("max_height", "m", 0, 2,
                                          "The highest obstacle above the feet."),
    vault.field<&VaultParams::max_depth>("max_depth", "m", 0, 2, "The thickest obstacle."),
    vault.field<&VaultParams::reach>("reach", "m", 0, 2, "From the capsule to the obstacle."),
    vault.field<&VaultParams::speed>("speed", "m/s", 0.5F, 12, "Speed along its path."),

    hang.enabled("Hanging from a ledge."),
    hang.field<&HangParams::height>("height", "m", 0.5F, 3, "Of the ledge above the hanging feet."),
    hang.field<&HangParams::reach>("reach", "m", 0, 1, "From the capsule to the wall."),
    hang.field<&HangParams::shimmy_speed>("shimmy_speed", "m/s", 0, 5, "Speed along the ledge."),
    hang.field<&HangParams::climb_speed>("climb_speed", "m/s", 0.5F, 12,
                                         "Speed of the climb onto it."),
    hang.field<&HangParams::jump_off_speed>("jump_off_speed", "m/s", 0, 12,
                                            "Speed of a leap away from the wall."),

    wall_slide.enabled("Sliding down a wall."),
    wall_slide.field<&WallSlideParams::speed>("speed", "m/s", 0, 10, "How fast it slides."),
    wall_slide.field<&WallSlideParams::braking>("braking", "m/s^2", 0, 200,
                                                "How quickly it sheds any other speed."),

    wall_jump.enabled("Jumping off a wall."),
    wall_jump.field<&WallJumpParams::height>("height", "m", 0, 5, "The height of the jump."),
    wall_jump.field<&WallJumpParams::push_speed>("push_speed", "m/s", 0, 15,
                                                 "Speed away from the wall."),
    wall_jump.field<&WallJumpParams::duration>("duration", "s", 0, 1,
                                               "How long the stick has no say."),

    wall_run.enabled("Running along a wall."),
    wall_run.field<&WallRunParams::min_speed>("min_speed", "m/s", 0, 15,
                                              "The speed along the wall that it needs."),
    wall_run.field<&WallRunParams::duration>("duration", "s", 0, 5, "The longest run."),
    wall_run.field<&WallRunParams::gravity_share>("gravity_share", "", 0, 1,
                                                  "The share of gravity that pulls it down."),

    ladder.enabled("Climbing ladders."),
    ladder.field<&LadderParams::material>("material", "", 0, 32,
                                          "The material that makes a solid a ladder."),
    ladder.field<&LadderParams::speed>("speed", "m/s", 0.5F, 8, "Climbing speed."),
    ladder.field<&LadderParams::reach>("reach", "m", 0, 1, "From the capsule to the ladder."),
    ladder.field<&LadderParams::jump_off_speed>("jump_off_speed", "m/s", 0, 12,
                                                "Speed of a leap away from it."),

    water.enabled("Wading and swimming."),
    water.field<&WaterParams::layers>("layers", "", 0, 0,
                                      "The layers of the triggers that are water."),
    water.field<&WaterParams::swim_depth>("swim_depth", "", 0, 1,
                                          "The share of its height that is under when it swims."),
    water.field<&WaterParams::float_depth>("float_depth", "", 0, 1,
                                           "The share of its height that is under when it floats."),
    water.field<&WaterParams::wade_share>("wade_share", "", 0, 1,
                                          "The share of its speed left in deep wading."),
    water.field<&WaterParams::speed>("speed", "m/s", 0.5F, 10, "Swimming speed."),
    water.field<&WaterParams::acceleration>("acceleration", "m/s^2", 0, 60,
                                            "How quickly its velocity changes."),
    water.field<&WaterParams::float_speed>("float_speed", "m/s", 0, 5,
                                           "How fast it comes up when left alone."),
    water.field<&WaterParams::climb_out_height>("climb_out_height", "m", 0, 2,
                                                "The highest bank above the surface."),

    field<&View::catch_up_time>("catch_up_time", "s", 0, 1,
                                "How long the view takes to make nine tenths of a step."),
    field<&View::max_offset>("max_offset", "m", 0, 2, "The furthest that the view trails."),

    field<&Boom::length>("length", "m", 0, 15,
                         "From the pivot to the camera, with nothing in the way."),
    field<&Boom::radius>("radius", "m", 0.05F, 0.5F, "The room kept clear round the camera."),
    field<&Boom::pivot_share>("pivot_share", "", 0, 1,
                              "The pivot's height, as a share of the character's."),
    field<&Boom::ease_time>("ease_time", "s", 0, 2,
                            "How long it takes to go nine tenths of the way back out."),
});

}  // namespace

std::span<const TuningField> tuning_fields() {
    return fields;
}

// The ranges are stated once, by the code that needs them, so that code is asked.
Result<> check_tuning(const Tuning& tuning) {
    const World nothing;
    Character character(tuning.character);
    if (const auto fits = character.fits(nothing, {}); fits.refused()) return fits.error();

    const MoveReport report =
        character.move(nothing, Locomotion(tuning.locomotion).steer(nothing, character, {}));
    if (report.status == MoveStatus::refused) return report.error;

    if (const auto view = ViewSmoother(tuning.view).follow({}, 0); !view) return view.error();
    const CameraAim aim{.dt = 0, .look = character.state.up};
    if (const auto place = CameraBoom(tuning.camera).follow(nothing, character, aim); !place)
        return place.error();
    return {};
}

}  // namespace surefoot::io

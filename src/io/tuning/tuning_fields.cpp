// The parameters by name: the one list for every file and control that sets them.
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

using Body = CharacterParams;
using Legs = LocomotionParams;
using View = ViewSmootherParams;

constexpr std::array<std::string_view, 2> slope_speeds = {"horizontal", "along_surface"};
constexpr std::array<std::string_view, 4> inherits = {"all", "no_descent", "horizontal", "none"};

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
    field<&Body::mass>("mass", "kg", 1, 300, "Its weight on dynamic bodies."),
    field<&Body::push_force>("push_force", "N", 0, 5000, "The hardest that it pushes bodies."),
    field<&Layers::group>("group", "The layers that it is on."),
    field<&Layers::mask>("mask", "The layers that it meets."),
    field<&Body::inherit>("inherit", "How much of the ground's velocity it keeps on leaving it.",
                          inherits),
    field<&Body::flat_base>("flat_base", "Whether it stays level with a ledge until clear of it."),
    field<&Body::max_drop>("max_drop", "m", 0, 5,
                           "The deepest drop that it walks off. Unset, any."),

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

    field<&View::catch_up_time>("catch_up_time", "s", 0, 1,
                                "How long the view takes to make nine tenths of a step."),
    field<&View::max_offset>("max_offset", "m", 0, 2, "The furthest that the view trails."),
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
        character.move(nothing, Locomotion(tuning.locomotion).steer(character, {}));
    if (report.status == MoveStatus::refused) return report.error;

    if (const auto view = ViewSmoother(tuning.view).follow({}, 0); !view) return view.error();
    return {};
}

}  // namespace surefoot::io

#include "io/character_fields.hpp"

#include "io/refusal.hpp"

#include <surefoot/character.hpp>
#include <surefoot/world.hpp>

#include <array>
#include <cmath>
#include <limits>

namespace surefoot::io {
namespace {

using Params = CharacterParams;

constexpr std::array<std::string_view, 2> slope_speeds = {"horizontal", "along_surface"};
constexpr std::array<std::string_view, 4> inherits = {"all", "no_descent", "horizontal", "none"};

constexpr auto fields = std::to_array<CharacterField>({
    {"radius", &Params::radius},
    {"height", &Params::height},
    {"skin", &Params::skin},
    {"max_slope", AngleMember{&Params::max_slope, 1.55F}},
    {"step_height", &Params::step_height},
    {"snap_distance", &Params::snap_distance},
    {"max_iterations", &Params::max_iterations},
    {"recovery_speed", &Params::recovery_speed},
    {"slope_speed", ChoiceMember<SlopeSpeed>{&Params::slope_speed, slope_speeds}},
    {"slide_on_ceilings", &Params::slide_on_ceilings},
    {"surf_steep_faces", &Params::surf_steep_faces},
    {"step_in_air", &Params::step_in_air},
    {"mass", &Params::mass},
    {"push_force", &Params::push_force},
    {"group", &Layers::group},
    {"mask", &Layers::mask},
    {"inherit", ChoiceMember<Inherit>{&Params::inherit, inherits}},
    {"flat_base", &Params::flat_base},
    {"max_drop", &Params::max_drop},
});

struct FieldReader {
    JsonValue value;
    Params& params;

    // A float, or an optional one.
    template <class Number>
    void operator()(Number Params::*member) const {
        constexpr double most = std::numeric_limits<float>::max();
        params.*member = static_cast<float>(value.number(-most, most));
    }
    void operator()(int Params::*member) const {
        using Range = std::numeric_limits<int>;
        params.*member = static_cast<int>(value.whole(Range::min(), Range::max()));
    }
    void operator()(bool Params::*member) const { params.*member = value.flag(); }
    void operator()(LayerBits Layers::*member) const { params.layers.*member = value.layer_bits(); }
    void operator()(AngleMember angle) const {
        const double most = std::floor(10 * glm::degrees(double{angle.most})) / 10;
        params.*angle.member = static_cast<float>(glm::radians(value.number(0, most)));
    }
    template <class Enum>
    void operator()(ChoiceMember<Enum> choice) const {
        params.*choice.member = static_cast<Enum>(value.choice(choice.words));
    }
};

void check_ranges(const Params& params, const JsonObject& object) {
    const auto answer = Character(params).fits(World(), {});
    if (answer) return;
    const Error& error = answer.error();
    const std::string_view name = error.field.substr(error.field.rfind(':') + 1);
    for (const CharacterField& field : fields) {
        if (field.name != name) continue;
        const std::string rule(error.rule);
        if (const auto value = object.find(name))
            value->refuse(rule + ", but is " + number_text(value->number()));
        object.value().refuse("needs the key " + in_quotes(name) +
                              ", whose default does not suit the other values: it " + rule);
    }
    object.value().refuse(error.message());
}

}  // namespace

std::span<const CharacterField> character_fields() {
    return fields;
}

CharacterParams read_character(JsonValue value) {
    std::vector<std::string_view> names;
    for (const CharacterField& field : character_fields())
        names.push_back(field.name);
    const JsonObject object(value, std::move(names));

    Params params;
    for (const CharacterField& field : character_fields())
        if (const auto given = object.find(field.name))
            std::visit(FieldReader{*given, params}, field.member);
    check_ranges(params, object);
    return params;
}

}  // namespace surefoot::io

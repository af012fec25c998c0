#include "io/files/text_file.hpp"
#include "io/limits.hpp"
#include "io/refusal.hpp"
#include "io/tuning/tuning_format.hpp"
#include "io/tuning/tuning_json.hpp"

#include <cmath>
#include <limits>

namespace surefoot::io {
namespace {

float read_float(JsonValue value, const TuningField& field) {
    // A little over the largest float, whose shortest spelling rounds up.
    constexpr double most = 3.4028235e38;
    return from_file_units(value.number(-most, most), field);
}

TuningValue read_value(JsonValue value, const TuningField& field) {
    const TuningValue usual = field.get({});
    if (std::holds_alternative<float>(usual)) return read_float(value, field);
    if (std::holds_alternative<bool>(usual)) return value.flag();
    if (std::holds_alternative<LayerBits>(usual)) return value.layer_bits();
    if (!std::holds_alternative<int>(usual))
        return value.is_null() ? std::nullopt : std::optional(read_float(value, field));
    if (!field.choices.empty()) return static_cast<int>(value.choice(field.choices));
    using Range = std::numeric_limits<int>;
    return static_cast<int>(value.whole(Range::min(), Range::max()));
}

// The controller states an angle's limit in radians, so in degrees it is found by asking.
std::string rule_in_degrees(const TuningField& field, Tuning tuning) {
    int tenths = 900;
    do {
        field.set(tuning, from_file_units(tenths / 10.0, field));
    } while (check_tuning(tuning).error().field.ends_with(field.name) && --tenths > 0);
    return "must be from 0 to " + number_text(tenths / 10.0);
}

void check_ranges(const Tuning& tuning, std::string_view section, const JsonObject& object) {
    const auto answer = check_tuning(tuning);
    if (answer) return;
    const Error& error = answer.error();
    const std::string_view name = error.field.substr(error.field.rfind(':') + 1);
    for (const TuningField& field : tuning_fields()) {
        if (field.section != section || field.name != name) continue;
        const std::string rule = is_angle(field) && section == "character"
                                     ? rule_in_degrees(field, tuning)
                                     : std::string(error.rule);
        if (const auto value = object.find(name))
            value->refuse(rule + ", but is " + number_text(value->number()));
        object.value().refuse("needs the key " + in_quotes(name) +
                              ", whose default does not suit the other values: it " + rule);
    }
    object.value().refuse(error.message());
}

void read_section(JsonValue value, std::string_view section, Tuning& tuning) {
    std::vector<std::string_view> names;
    for (const TuningField& field : tuning_fields())
        if (is_move(field) ? section == section_of_moves : field.section == section)
            names.push_back(is_move(field) ? field.section : field.name);
    const JsonObject object(value, std::move(names));

    for (const TuningField& field : tuning_fields()) {
        if (field.section != section || is_move(field)) continue;
        if (const auto given = object.find(field.name))
            field.set(tuning, read_value(*given, field));
    }
    check_ranges(tuning, section, object);
    if (section != section_of_moves) return;

    for (const TuningField& field : tuning_fields()) {
        const auto given = is_move(field) ? object.find(field.section) : std::nullopt;
        if (!given || given->is_null()) continue;
        field.set(tuning, true);
        read_section(*given, field.section, tuning);
    }
}

Tuning read_tuning_text(std::string bytes) {
    const JsonDocument document = parse_json(decode_text(std::move(bytes)));
    return read_tuning(JsonValue(document));
}

}  // namespace

CharacterParams read_character(JsonValue value) {
    Tuning tuning;
    read_section(value, "character", tuning);
    return tuning.character;
}

LocomotionParams read_locomotion(JsonValue value, const Tuning& usual) {
    Tuning tuning = usual;
    read_section(value, section_of_moves, tuning);
    return tuning.locomotion;
}

Tuning read_tuning(JsonValue value) {
    check_version(value, "tuning file", tuning_version);
    std::vector<std::string_view> keys = {"version"};
    for (const TuningSection& section : tuning_sections)
        keys.push_back(section.name);
    const JsonObject root(value, std::move(keys));

    Tuning tuning;
    for (const TuningSection& section : tuning_sections)
        if (const auto given = root.find(section.name)) read_section(*given, section.name, tuning);
    return tuning;
}

Loaded<Tuning> load_tuning(const std::filesystem::path& file) {
    return catch_refusal(file,
                         [&] { return read_tuning_text(read_bytes(file, max_tuning_bytes)); });
}

Loaded<Tuning> parse_tuning(std::string_view text, const std::filesystem::path& file) {
    return catch_refusal(file, [&] {
        check_size(text.size(), max_tuning_bytes);
        return read_tuning_text(std::string(text));
    });
}

}  // namespace surefoot::io

// A tuning as JSON and as C++. A number gets the fewest digits that the reader turns back into the
// same float, so 45 degrees reads "45" and still loses nothing.
#include "io/files/digits.hpp"
#include "io/files/json_writer.hpp"
#include "io/tuning/tuning_format.hpp"
#include "io/tuning/tuning_json.hpp"

#include <surefoot/io/save_file.hpp>

#include <bit>
#include <charconv>
#include <cmath>
#include <limits>
#include <utility>

namespace surefoot::io {
namespace {

bool same_bits(float a, float b) {
    return std::bit_cast<std::uint32_t>(a) == std::bit_cast<std::uint32_t>(b);
}

std::string json_float(float value, const TuningField& field) {
    // As a whole number it would lose its sign.
    if (same_bits(value, -0.0F)) return "-0.0";
    const double exact = is_in_radians(field) ? glm::degrees(double{value}) : value;
    for (int count = 1; count < std::numeric_limits<double>::max_digits10; ++count) {
        const double rounded =
            finite_number(digits_of(exact, std::chars_format::general, count)).value_or(0);
        if (same_bits(from_file_units(rounded, field), value)) return digits_of(rounded);
    }
    return digits_of(exact);
}

void write_value(auto& json, const TuningValue& value, const TuningField& field) {
    if (const auto* number = std::get_if<float>(&value)) {
        write_json(json, json_float(*number, field));
    } else if (const auto* optional = std::get_if<std::optional<float>>(&value)) {
        write_json(json, *optional ? json_float(**optional, field) : "null");
    } else if (const auto* flag = std::get_if<bool>(&value)) {
        json.Bool(*flag);
    } else if (const auto* layers = std::get_if<LayerBits>(&value)) {
        json.Int64(static_cast<std::int64_t>(layers->bits()));
    } else if (field.choices.empty()) {
        json.Int(std::get<int>(value));
    } else {
        write_text(json, field.choices[static_cast<std::size_t>(std::get<int>(value))]);
    }
}

std::string cpp_float(float value) {
    const std::string text = digits_of(value);
    return text + (text.find_first_of(".e") == std::string::npos ? ".0F" : "F");
}

// A type is named after its field: slope_speed is a SlopeSpeed.
std::string type_name(std::string_view field) {
    std::string name;
    for (std::size_t i = 0; i < field.size(); ++i) {
        const bool first = i == 0 || field[i - 1] == '_';
        if (field[i] != '_') name += first ? static_cast<char>(field[i] - 'a' + 'A') : field[i];
    }
    return name;
}

std::string cpp_value(const TuningValue& value, const TuningField& field) {
    if (const auto* number = std::get_if<float>(&value)) return cpp_float(*number);
    if (const auto* number = std::get_if<std::optional<float>>(&value))
        return *number ? cpp_float(**number) : "std::nullopt";
    if (const auto* layers = std::get_if<LayerBits>(&value))
        return "0x" + digits_of(layers->bits(), 16) + "ULL";
    if (field.name == "material")
        return digits_of(std::int64_t{static_cast<std::uint32_t>(std::get<int>(value))}) + "U";
    if (const auto* flag = std::get_if<bool>(&value)) return *flag ? "true" : "false";
    if (field.choices.empty()) return digits_of(std::get<int>(value));
    return "surefoot::" + type_name(field.name) +
           "::" + std::string(field.choices[static_cast<std::size_t>(std::get<int>(value))]);
}

bool is_on(const TuningField& field, const Tuning& tuning) {
    return is_move(field) && std::get<bool>(field.get(tuning));
}

// Each ends in a comma and a new line. Only those that differ from their defaults are named.
std::string cpp_members(const Tuning& tuning, std::string_view section, const std::string& indent) {
    std::string members;
    std::string layers;
    for (const TuningField& field : tuning_fields()) {
        if (section == section_of_moves && is_on(field, tuning)) {
            const std::string own = cpp_members(tuning, field.section, indent + indent);
            members.append(indent).append(".").append(field.section).append(" = surefoot::");
            members.append(type_name(field.section)).append("Params{");
            if (!own.empty()) members.append("\n").append(own).append(indent);
            members += "},\n";
        }
        if (field.section != section || is_move(field)) continue;
        const bool is_layers = field.name == "group" || field.name == "mask";
        if (!is_layers && !layers.empty())
            members += indent + ".layers = {" + std::exchange(layers, {}) + "},\n";

        const std::string text = cpp_value(field.get(tuning), field);
        if (text == cpp_value(field.get({}), field)) continue;
        const std::string member = "." + std::string(field.name) + " = " + text;
        if (is_layers) {
            layers += (layers.empty() ? "" : ", ") + member;
        } else {
            members += indent + member + ",\n";
        }
    }
    return members;
}

std::string cpp_section(const Tuning& tuning, const TuningSection& section) {
    const std::string members = cpp_members(tuning, section.name, "    ");
    return "const surefoot::" + std::string(section.type) + " " + std::string(section.name) +
           "_params{" + (members.empty() ? "" : "\n") + members + "};\n";
}

void write_section(auto& json, const Tuning& tuning, std::string_view section) {
    write_text(json, section);
    json.StartObject();
    for (const TuningField& field : tuning_fields()) {
        if (section == section_of_moves && is_on(field, tuning))
            write_section(json, tuning, field.section);
        if (field.section != section || is_move(field)) continue;
        write_text(json, field.name);
        write_value(json, field.get(tuning), field);
    }
    json.EndObject();
}

void write_tuning(auto& json, const Tuning& tuning) {
    json.StartObject();
    json.Key("version");
    json.Int64(tuning_version);
    for (const TuningSection& section : tuning_sections)
        write_section(json, tuning, section.name);
    json.EndObject();
}

}  // namespace

Result<std::string> tuning_text(const Tuning& tuning) {
    if (const auto checked = check_tuning(tuning); !checked) return checked.error();
    return json_page([&](PageWriter& json) { write_tuning(json, tuning); });
}

Result<std::string> tuning_line(const Tuning& tuning) {
    if (const auto checked = check_tuning(tuning); !checked) return checked.error();
    return json_line([&](LineWriter& json) { write_tuning(json, tuning); });
}

Loaded<> save_tuning(const std::filesystem::path& file, const Tuning& tuning) {
    const auto text = tuning_text(tuning);
    if (!text)
        return LoadError{.file = file,
                         .cause = "was not saved: " + text.error().message(),
                         .code = text.error().code};
    return save_file(file, text.value());
}

Result<std::string> tuning_initialiser(const Tuning& tuning) {
    if (const auto checked = check_tuning(tuning); !checked) return checked.error();
    std::string text;
    for (const TuningSection& section : tuning_sections)
        text += cpp_section(tuning, section);
    return text;
}

}  // namespace surefoot::io

// A tuning as JSON and as C++. A number gets the fewest digits that the reader turns back into the
// same float, so 45 degrees reads "45" and still loses nothing.
#include "io/files/digits.hpp"
#include "io/tuning/tuning_format.hpp"

#include <surefoot/io/save_file.hpp>

#include <bit>
#include <charconv>
#include <cmath>
#include <limits>
#include <locale>
#include <sstream>
#include <utility>

namespace surefoot::io {
namespace {

bool same_bits(float a, float b) {
    return std::bit_cast<std::uint32_t>(a) == std::bit_cast<std::uint32_t>(b);
}

std::string json_float(float value, const TuningField& field) {
    // As a whole number it would lose its sign.
    if (same_bits(value, -0.0F)) return "-0.0";
    const double exact = is_angle(field) ? glm::degrees(double{value}) : value;
    for (int count = 1; count < std::numeric_limits<double>::max_digits10; ++count) {
        std::istringstream text(digits_of(exact, std::chars_format::general, count));
        text.imbue(std::locale::classic());
        double rounded = 0;
        text >> rounded;
        if (same_bits(from_file_units(rounded, field), value)) return digits_of(rounded);
    }
    return digits_of(exact);
}

std::string json_value(const TuningValue& value, const TuningField& field) {
    if (const auto* number = std::get_if<float>(&value)) return json_float(*number, field);
    if (const auto* number = std::get_if<std::optional<float>>(&value))
        return *number ? json_float(**number, field) : "null";
    if (const auto* flag = std::get_if<bool>(&value)) return *flag ? "true" : "false";
    if (const auto* layers = std::get_if<LayerBits>(&value))
        return digits_of(static_cast<std::int64_t>(layers->bits()));
    const int whole = std::get<int>(value);
    if (field.choices.empty()) return digits_of(whole);
    return '"' + std::string(field.choices[static_cast<std::size_t>(whole)]) + '"';
}

std::string cpp_float(float value) {
    const std::string text = digits_of(value);
    return text + (text.find_first_of(".e") == std::string::npos ? ".0F" : "F");
}

// An enum is named after its field: slope_speed is a SlopeSpeed.
std::string enum_name(std::string_view field) {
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
    if (field.choices.empty()) return json_value(value, field);
    return "surefoot::" + enum_name(field.name) +
           "::" + std::string(field.choices[static_cast<std::size_t>(std::get<int>(value))]);
}

std::string cpp_section(const Tuning& tuning, const TuningSection& section) {
    std::string members;
    std::string layers;
    for (const TuningField& field : tuning_fields()) {
        if (field.section != section.name) continue;
        const TuningValue value = field.get(tuning);
        const bool is_layers = std::holds_alternative<LayerBits>(value);
        if (!is_layers && !layers.empty())
            members += "    .layers = {" + std::exchange(layers, {}) + "},\n";

        const std::string text = cpp_value(value, field);
        if (text == cpp_value(field.get({}), field)) continue;
        const std::string member = "." + std::string(field.name) + " = " + text;
        if (is_layers) {
            layers += (layers.empty() ? "" : ", ") + member;
        } else {
            members += "    " + member + ",\n";
        }
    }
    return "const surefoot::" + std::string(section.type) + " " + std::string(section.name) +
           "_params{" + (members.empty() ? "" : "\n") + members + "};\n";
}

}  // namespace

Result<std::string> tuning_text(const Tuning& tuning) {
    if (const auto checked = check_tuning(tuning); !checked) return checked.error();
    std::string text = "{\n  \"version\": " + digits_of(tuning_version);
    for (const TuningSection& section : tuning_sections) {
        text.append(",\n  \"").append(section.name).append("\": {");
        for (const TuningField& field : tuning_fields()) {
            if (field.section != section.name) continue;
            text.append(text.back() == '{' ? "\n    \"" : ",\n    \"").append(field.name);
            text.append("\": ").append(json_value(field.get(tuning), field));
        }
        text += "\n  }";
    }
    return text + "\n}\n";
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

// What the tuning file's reader and writer agree on.
#pragma once

#include <surefoot/io/tuning.hpp>

#include <array>

namespace surefoot::io {

inline constexpr std::int64_t tuning_version = 2;

struct TuningSection {
    std::string_view name;

    /// Its struct.
    std::string_view type;
};

inline constexpr auto tuning_sections = std::to_array<TuningSection>({
    {"character", "CharacterParams"},
    {"locomotion", "LocomotionParams"},
    {"view", "ViewSmootherParams"},
    {"camera", "CameraBoomParams"},
});

/// The name of the field that starts a move's section. In a file or in C++ a move is written within
/// this section, and is on if it is there.
inline constexpr std::string_view move_switch = "enabled";
inline constexpr std::string_view section_of_moves = "locomotion";

inline bool is_move(const TuningField& field) {
    return field.name == move_switch;
}

inline bool is_angle(const TuningField& field) {
    return field.unit == "rad";
}

/// A file has these in degrees.
inline bool is_in_radians(const TuningField& field) {
    return field.unit.starts_with("rad");
}

inline float from_file_units(double number, const TuningField& field) {
    return static_cast<float>(is_in_radians(field) ? glm::radians(number) : number);
}

}  // namespace surefoot::io

// What the tuning file's reader and writer agree on.
#pragma once

#include <surefoot/io/tuning.hpp>

#include <array>

namespace surefoot::io {

inline constexpr std::int64_t tuning_version = 1;

struct TuningSection {
    std::string_view name;

    /// Its struct.
    std::string_view type;
};

inline constexpr auto tuning_sections = std::to_array<TuningSection>({
    {"character", "CharacterParams"},
    {"locomotion", "LocomotionParams"},
    {"view", "ViewSmootherParams"},
});

inline bool is_angle(const TuningField& field) {
    return field.unit == "rad";
}

inline float from_file_units(double number, const TuningField& field) {
    return static_cast<float>(is_angle(field) ? glm::radians(number) : number);
}

}  // namespace surefoot::io

// Maps of what a check reached, from above.
#pragma once

#include "subject.hpp"

#include <array>

namespace surefoot::cli {

/// The heights at which a level is cut, so that little of a map lies under the rest of it.
class Floors {
public:
    Floors(const std::vector<ReachedSpot>& reached, const CharacterParams& character);

    /// They count from the lowest.
    [[nodiscard]] std::size_t count() const { return heights_.size(); }
    [[nodiscard]] std::size_t index_of(float y) const;

    /// Of its lowest and its highest spot.
    [[nodiscard]] std::pair<float, float> heights(std::size_t floor) const {
        return heights_[floor];
    }

private:
    std::vector<float> cuts_;
    std::vector<std::pair<float, float>> heights_;
};

/// From a floor's lowest ground to its highest.
inline constexpr std::array<std::string_view, 5> ground_colours{"#cfe8cf", "#b4dab6", "#98cb9f",
                                                                "#7dbb8a", "#62aa77"};
inline constexpr std::string_view trapped_colour = "#d9c8f2";
inline constexpr std::string_view other_floors_colour = "#eef0f3";
inline constexpr std::string_view wall_colour = "#2a2d33";
std::string colour_text(FindingKind kind);

/// An SVG element, with x to the right and z down. Each finding links to "#finding-NUMBER".
std::string draw_floor(const Floors& floors, std::size_t floor, const CheckReport& report,
                       const std::vector<Entry>& entries, const Subject& subject);

}  // namespace surefoot::cli

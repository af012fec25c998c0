// How a level's findings are told, alike in the terminal, the report and the playground.
#pragma once

#include "stage.hpp"

#include <surefoot/level_check.hpp>

namespace surefoot::scenes {

/// "1.5, 0.0, -3.2", in metres.
std::string point_text(Vec3 point);

/// What is wrong, without its kind or its place.
std::string describe(const Finding& finding);

Colour colour_of(FindingKind kind);

}  // namespace surefoot::scenes

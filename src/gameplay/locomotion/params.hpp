// The checks on what a `Locomotion` is given.
#pragma once

#include "base/checks.hpp"

#include <surefoot/locomotion.hpp>

namespace surefoot::locomotion {

/// Of all that plain walking reads.
base::Checks check_walk(const Locomotion& legs, const Character& who, const Controls& controls);

/// Of all that the modes read besides.
void check_modes(base::Checks& checks, const Locomotion& legs, const Character& who,
                 const Controls& controls);

/// Whether any move is on that plain walking leaves out.
bool needs_world(const Locomotion& legs);

}  // namespace surefoot::locomotion

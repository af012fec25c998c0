#pragma once

#include "dynamics/contacts/patch.hpp"

namespace surefoot::dynamics {

/// Drops or turns the patches that one body has against edges that are buried in the surface that
/// it rests on, whether they are a mesh's or lie between colliders. Sorts the patches by piece, and
/// then deepest first.
void smooth_seams(Patches& patches, const Tolerances& tolerances);

}  // namespace surefoot::dynamics

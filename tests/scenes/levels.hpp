// Seeded levels with y up, each walled in and roofed over. Nothing lies under their ground, so a
// character that gets through it falls out of the bounds.
#pragma once

#include "support/random.hpp"

#include <surefoot/io/scene.hpp>

namespace surefoot::test {

struct MadeLevel {
    std::vector<io::SceneBody> bodies{};
    Aabb bounds{};
};

/// One mesh of hills, from level to cliff, with a rough surface and a crooked grid.
MadeLevel rough_terrain(Random& random);

/// Boxes, hulls, spheres and capsules thrown into each other on a floor.
MadeLevel rubble(Random& random);

/// Two storeys of rooms, corridors, doors and stairs, as one mesh with all an export's flaws:
/// flipped, doubled and degenerate triangles, T-junctions, and faces buried in others.
MadeLevel building(Random& random);

/// Lifts, ferries, turntables and sliding walls among a few fixed blocks, on a floor.
MadeLevel machinery(Random& random);

}  // namespace surefoot::test

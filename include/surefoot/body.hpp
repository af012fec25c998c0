// What a world is made of.
#pragma once

#include <surefoot/layers.hpp>
#include <surefoot/math.hpp>
#include <surefoot/shape.hpp>
#include <surefoot/surface.hpp>

#include <cstdint>

namespace surefoot {

/// A body with one collider.
struct BodyParams {
    Shape shape{};
    Pose pose{};

    /// Applied before the pose, each from 1e-6 to 1e6. The same on all axes for a round shape, and
    /// for a compound with a round or turned part.
    Vec3 scale{1.0F};

    Layers layers{};
    Surface surface{};

    /// A trigger notices what enters it, and never blocks.
    bool trigger = false;

    /// The game's own number, handed back in hits and contacts.
    std::uint64_t tag = 0;
};

}  // namespace surefoot

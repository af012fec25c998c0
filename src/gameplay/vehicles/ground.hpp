// What is under a wheel.
#pragma once

#include <surefoot/vehicle.hpp>

namespace surefoot::gameplay {

/// A wheel's place in the world, with its spring fully pressed. The directions are of unit length.
struct Strut {
    Vec3 mount{0.0F};
    Vec3 up{0.0F};
    Vec3 heading{0.0F};
};

struct Ground {
    Target target{};

    /// In the wheel's middle plane.
    Vec3 point{0.0F};
    Vec3 normal{0.0F};

    /// From the mount down to the wheel's centre, in metres: negative past the spring's end.
    float length = 0;

    float friction = 0;

    /// Of a conveyor, in the world's axes, in metres a second.
    Vec3 belt{0.0F};
};

/// A cylinder of radius 1 and height 1, which each wheel scales.
Shape unit_tyre();

std::optional<Ground> find_ground(const World& world, const Filter& filter, const Shape& tyre,
                                  const WheelParams& wheel, const Strut& strut);

}  // namespace surefoot::gameplay

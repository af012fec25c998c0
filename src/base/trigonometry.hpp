// Angles from + - * / and sqrt alone, because libm's last bits differ between platforms.
#pragma once

#include <surefoot/math.hpp>

namespace surefoot::base {

inline constexpr float pi = 3.14159265F;

struct SineCosine {
    float sine = 0;
    float cosine = 1;
};

/// Within one unit in the last place for any angle up to a million radians.
SineCosine sine_cosine(float angle);

/// The angle of the point (x, y), from -pi to pi. Zero for the origin.
float angle_of(float x, float y);

/// The right-handed rotation about this vector by its length.
Quat rotation_by(Vec3 turn);

/// The inverse of `rotation_by`, by the shorter way round.
Vec3 turn_of(Quat rotation);

}  // namespace surefoot::base

// Each function brings its argument near zero, and sums a Taylor series in double precision.
#include "base/trigonometry.hpp"

#include <cmath>
#include <numbers>

namespace surefoot::base {
namespace {

constexpr double quarter_turn = std::numbers::pi / 2;

// For a ratio from 0 to 1.
double arc_tangent(double ratio) {
    // Halving the angle twice leaves a ratio under 0.2, where six terms are right to 1e-10.
    double x = ratio / (1 + std::sqrt(1 + ratio * ratio));
    x = x / (1 + std::sqrt(1 + x * x));
    const double s = x * x;
    return 4 * x * (1 - s * (1. / 3 - s * (1. / 5 - s * (1. / 7 - s * (1. / 9 - s * (1. / 11))))));
}

}  // namespace

SineCosine sine_cosine(float angle) {
    const double quarters = std::floor(angle / quarter_turn + 0.5);
    const double x = angle - quarters * quarter_turn;
    const double s = x * x;
    const auto sine = static_cast<float>(
        x * (1 - s * (1. / 6 - s * (1. / 120 - s * (1. / 5040 - s * (1. / 362880))))));
    const auto cosine = static_cast<float>(
        1 - s * (1. / 2 - s * (1. / 24 - s * (1. / 720 - s * (1. / 40320 - s * (1. / 3628800))))));
    const double quadrant = quarters - 4 * std::floor(quarters / 4);
    if (quadrant == 0) return {sine, cosine};
    if (quadrant == 1) return {cosine, -sine};
    if (quadrant == 2) return {-sine, -cosine};
    return {-cosine, sine};
}

float angle_of(float x, float y) {
    const double across = std::abs(x);
    const double along = std::abs(y);
    if (across == 0 && along == 0) return 0;
    double angle =
        along <= across ? arc_tangent(along / across) : quarter_turn - arc_tangent(across / along);
    if (x < 0) angle = std::numbers::pi - angle;
    return static_cast<float>(y < 0 ? -angle : angle);
}

Quat rotation_by(Vec3 turn) {
    const float angle = glm::length(turn);
    if (angle == 0) return glm::identity<Quat>();
    const SineCosine half = sine_cosine(angle / 2);
    return {half.cosine, turn * (half.sine / angle)};
}

Vec3 turn_of(Quat rotation) {
    if (rotation.w < 0) rotation = -rotation;
    const Vec3 axis(rotation.x, rotation.y, rotation.z);
    const float sine = glm::length(axis);
    return sine == 0 ? axis : axis * (2 * angle_of(rotation.w, sine) / sine);
}

}  // namespace surefoot::base

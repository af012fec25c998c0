// Seeded numbers that are the same with every standard library, which its distributions are not.
#pragma once

#include <surefoot/math.hpp>

#include <cstdint>
#include <random>

namespace surefoot::test {

class Random {
public:
    explicit Random(std::uint64_t seed) : engine_(seed) {}

    float between(float low, float high) {
        return low + (high - low) * static_cast<float>(engine_() >> 40U) * 0x1p-24F;
    }

    /// From 0 to `count - 1`.
    std::size_t below(std::size_t count) { return static_cast<std::size_t>(engine_() % count); }

    bool chance(float probability) { return between(0, 1) < probability; }

    /// In the cube from `-reach` to `reach`.
    Vec3 point(float reach) {
        return Vec3{between(-reach, reach), between(-reach, reach), between(-reach, reach)};
    }

    Vec3 direction() {
        for (;;) {
            const Vec3 v = point(1);
            const float length = glm::length(v);
            if (length > 0.1F && length <= 1) return v / length;
        }
    }

    Quat rotation() {
        const float w = between(-1, 1);
        return glm::normalize(Quat(w, direction()));
    }

private:
    std::mt19937_64 engine_;
};

}  // namespace surefoot::test

// Vectors and matrices, four at a time. Only operations that round the same way on every processor
// are used, so the portable form of `Four` gives the same bits as the SIMD ones.
#pragma once

#include "geometry/simd/four.hpp"

#include <surefoot/math.hpp>

#include <cstring>

namespace surefoot::dynamics {

using geometry::Four;
using geometry::Square;
using geometry::transposed;

inline constexpr std::size_t lane_count = 4;

#ifdef SUREFOOT_HAS_FOUR_LANES

using xsimd::select;

#else

inline Four select(unsigned mask, Four yes, Four no) {
    for (std::size_t lane = 0; lane < lane_count; ++lane)
        if ((mask >> lane & 1U) != 0) no.lanes[lane] = yes.lanes[lane];
    return no;
}

#endif

/// With zero second, every processor's own maximum agrees on negative zero.
inline Four positive_part(const Four& value) {
    return geometry::larger(value, Four(0.0F));
}

inline Four maximum(const Four& a, const Four& b) {
    return select(a <= b, b, a);
}

inline Four minimum(const Four& a, const Four& b) {
    return select(a <= b, a, b);
}

/// Zero where there is nothing to divide by.
inline Four inverse_or_zero(const Four& value) {
    const Four least(1e-30F);
    return select(value <= least, Four(0.0F), Four(1.0F) / maximum(value, least));
}

inline float lane(const Four& four, std::size_t index) {
    float value = 0;
    std::memcpy(&value, reinterpret_cast<const std::byte*>(&four) + index * sizeof(float),
                sizeof(float));
    return value;
}

inline void set_lane(Four& four, std::size_t index, float value) {
    std::memcpy(reinterpret_cast<std::byte*>(&four) + index * sizeof(float), &value, sizeof(float));
}

/// The group of four floats with this number, in an object made of floats.
template <class Floats>
Four read_four(const Floats& from, std::size_t group) {
    Four four;
    std::memcpy(static_cast<void*>(&four),
                reinterpret_cast<const std::byte*>(&from) + group * sizeof(Four), sizeof(Four));
    return four;
}

template <class Floats>
void write_four(Floats& to, std::size_t group, const Four& four) {
    std::memcpy(reinterpret_cast<std::byte*>(&to) + group * sizeof(Four), &four, sizeof(Four));
}

struct FourVectors {
    Four x = Four(0.0F);
    Four y = Four(0.0F);
    Four z = Four(0.0F);

    friend FourVectors operator+(const FourVectors& a, const FourVectors& b) {
        return {a.x + b.x, a.y + b.y, a.z + b.z};
    }
    friend FourVectors operator-(const FourVectors& a, const FourVectors& b) {
        return {a.x - b.x, a.y - b.y, a.z - b.z};
    }
    friend FourVectors operator*(const FourVectors& a, const FourVectors& b) {
        return {a.x * b.x, a.y * b.y, a.z * b.z};
    }
    friend FourVectors operator*(const FourVectors& a, const Four& b) {
        return {a.x * b, a.y * b, a.z * b};
    }
};

inline FourVectors in_every_lane(Vec3 v) {
    return {Four(v.x), Four(v.y), Four(v.z)};
}

inline FourVectors side_by_side(Vec3 a, Vec3 b, Vec3 c, Vec3 d) {
    using geometry::four_of;
    return {four_of(a.x, b.x, c.x, d.x), four_of(a.y, b.y, c.y, d.y), four_of(a.z, b.z, c.z, d.z)};
}

inline Four dot(const FourVectors& a, const FourVectors& b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

inline FourVectors cross(const FourVectors& a, const FourVectors& b) {
    return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

inline Vec3 lane(const FourVectors& vector, std::size_t index) {
    return {lane(vector.x, index), lane(vector.y, index), lane(vector.z, index)};
}

inline void set_lane(FourVectors& vector, std::size_t index, Vec3 value) {
    set_lane(vector.x, index, value.x);
    set_lane(vector.y, index, value.y);
    set_lane(vector.z, index, value.z);
}

/// A symmetric matrix: its diagonal, and the entries yz, xz and xy.
struct FourMatrices {
    FourVectors diagonal;
    FourVectors off;

    FourVectors operator*(const FourVectors& v) const {
        return {diagonal.x * v.x + off.z * v.y + off.y * v.z,
                off.z * v.x + diagonal.y * v.y + off.x * v.z,
                off.y * v.x + off.x * v.y + diagonal.z * v.z};
    }
};

}  // namespace surefoot::dynamics

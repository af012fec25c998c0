// Four floats at a time, on the instructions that every processor of the target has. `larger` and
// `smaller` differ between processors on NaN and on the sign of zero: let no result depend on
// those.
#pragma once

#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <functional>

#if defined(__SSE2__) || defined(_M_X64) || defined(__aarch64__) || defined(_M_ARM64)
#define SUREFOOT_HAS_FOUR_LANES
#include "geometry/simd/exact_xsimd.hpp"
#endif

namespace surefoot::geometry {

#ifdef SUREFOOT_HAS_FOUR_LANES

#if defined(__aarch64__) || defined(_M_ARM64)
using Four = xsimd::batch<float, xsimd::neon64>;

inline unsigned lane_bits(Four::batch_bool_type lanes) {
    const std::array<float, 4> bits{1, 2, 4, 8};
    const Four chosen = xsimd::select(lanes, Four::load_unaligned(bits.data()), Four(0.0F));
    return static_cast<unsigned>(vaddvq_f32(chosen));
}
#else
using Four = xsimd::batch<float, xsimd::sse2>;

/// xsimd 8 has no way to ask for this.
inline unsigned lane_bits(Four::batch_bool_type lanes) {
    return static_cast<unsigned>(_mm_movemask_ps(lanes));
}
#endif

inline Four load(const float* values) {
    return Four::load_unaligned(values);
}

/// Put together in registers. A `load` of floats that were just stored one by one would stall.
inline Four four_of(float a, float b, float c, float d) {
    return Four{a, b, c, d};
}

inline std::array<float, 4> to_array(Four lanes) {
    std::array<float, 4> values;
    lanes.store_unaligned(values.data());
    return values;
}

inline Four larger(Four a, Four b) {
    return xsimd::max(a, b);
}

inline Four smaller(Four a, Four b) {
    return xsimd::min(a, b);
}

inline Four square_root(Four lanes) {
    return xsimd::sqrt(lanes);
}

inline Four absolute(Four lanes) {
    return xsimd::abs(lanes);
}

inline Four choose(Four::batch_bool_type condition, Four if_true, Four if_false) {
    return xsimd::select(condition, if_true, if_false);
}

using xsimd::zip_hi;
using xsimd::zip_lo;

#else

struct Four {
    Four() = default;
    explicit Four(float value) : lanes{value, value, value, value} {}

    template <class Operation>
    static Four each(Four a, Four b, Operation operation) {
        for (std::size_t lane = 0; lane < 4; ++lane)
            a.lanes[lane] = operation(a.lanes[lane], b.lanes[lane]);
        return a;
    }

    friend Four operator+(Four a, Four b) { return each(a, b, std::plus{}); }
    friend Four operator-(Four a, Four b) { return each(a, b, std::minus{}); }
    friend Four operator*(Four a, Four b) { return each(a, b, std::multiplies{}); }
    friend Four operator/(Four a, Four b) { return each(a, b, std::divides{}); }
    friend Four operator-(Four a) { return a * Four(-1.0F); }
    friend unsigned operator>=(Four a, Four b) { return b <= a; }
    friend unsigned operator<=(Four a, Four b) {
        unsigned bits = 0;
        for (std::size_t lane = 0; lane < 4; ++lane)
            bits |= a.lanes[lane] <= b.lanes[lane] ? 1U << lane : 0U;
        return bits;
    }

    std::array<float, 4> lanes;
};

inline unsigned lane_bits(unsigned lanes) {
    return lanes;
}

inline Four four_of(float a, float b, float c, float d) {
    Four made;
    made.lanes = {a, b, c, d};
    return made;
}

inline Four load(const float* values) {
    return four_of(values[0], values[1], values[2], values[3]);
}

inline std::array<float, 4> to_array(Four lanes) {
    return lanes.lanes;
}

inline Four larger(Four a, Four b) {
    return Four::each(a, b, [](float x, float y) { return x > y ? x : y; });
}

inline Four smaller(Four a, Four b) {
    return Four::each(a, b, [](float x, float y) { return x < y ? x : y; });
}

inline Four square_root(Four lanes) {
    return Four::each(lanes, lanes, [](float x, float) { return std::sqrt(x); });
}

inline Four absolute(Four lanes) {
    return Four::each(lanes, lanes, [](float x, float) { return std::abs(x); });
}

inline Four choose(unsigned condition, Four if_true, Four if_false) {
    for (std::size_t lane = 0; lane < 4; ++lane)
        if (((condition >> lane) & 1U) == 0) if_true.lanes[lane] = if_false.lanes[lane];
    return if_true;
}

inline Four zip_lo(Four a, Four b) {
    return four_of(a.lanes[0], b.lanes[0], a.lanes[1], b.lanes[1]);
}

inline Four zip_hi(Four a, Four b) {
    return four_of(a.lanes[2], b.lanes[2], a.lanes[3], b.lanes[3]);
}

#endif

inline Four load(const std::array<float, 4>& values) {
    return load(values.data());
}

/// The highest bit of each of four numbers.
inline unsigned top_bits(const std::uint32_t* numbers) {
#if defined(__SSE2__) || defined(_M_X64)
    const __m128i four = _mm_loadu_si128(reinterpret_cast<const __m128i*>(numbers));
    return static_cast<unsigned>(_mm_movemask_ps(_mm_castsi128_ps(four)));
#else
    return numbers[0] >> 31U | numbers[1] >> 31U << 1U | numbers[2] >> 31U << 2U |
           numbers[3] >> 31U << 3U;
#endif
}

/// In every lane.
inline Four smallest_lane(Four lanes) {
    const Four pairs = smaller(zip_lo(lanes, lanes), zip_hi(lanes, lanes));
    return smaller(zip_lo(pairs, pairs), zip_hi(pairs, pairs));
}

using Square = std::array<Four, 4>;

inline Square transposed(const Square& rows) {
    const Four low_even = zip_lo(rows[0], rows[2]);
    const Four low_odd = zip_lo(rows[1], rows[3]);
    const Four high_even = zip_hi(rows[0], rows[2]);
    const Four high_odd = zip_hi(rows[1], rows[3]);
    return {zip_lo(low_even, low_odd), zip_hi(low_even, low_odd), zip_lo(high_even, high_odd),
            zip_hi(high_even, high_odd)};
}

}  // namespace surefoot::geometry

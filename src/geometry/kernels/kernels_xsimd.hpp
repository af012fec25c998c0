// The lane operations of `GenericKernels` on one of xsimd's instruction sets.
#pragma once

#include "geometry/simd/exact_xsimd.hpp"

#include <array>
#include <cstdint>

namespace surefoot::geometry {

template <class Architecture>
struct XsimdLanes {
    using Float = xsimd::batch<float, Architecture>;
    using Mask = xsimd::batch_bool<float, Architecture>;
    static constexpr std::uint32_t width = Float::size;

    static Float load(const float* from) { return Float::load_aligned(from); }
    static void store(float* to, Float value) { value.store_unaligned(to); }
    static Float select(Mask mask, Float a, Float b) { return xsimd::select(mask, a, b); }
    static Float sqrt(Float value) { return xsimd::sqrt(value); }

    // The first three columns of the rows of four floats at `row(lane)`, for four lanes.
    static std::array<Float, 3> transpose(const auto& row) {
        using xsimd::zip_hi, xsimd::zip_lo;
        const auto at = [&](std::uint32_t lane) { return Float::load_unaligned(row(lane)); };
        const Float a = at(0), b = at(1), c = at(2), d = at(3);
        const Float xy_even = zip_lo(a, c), xy_odd = zip_lo(b, d);
        return {zip_lo(xy_even, xy_odd), zip_hi(xy_even, xy_odd),
                zip_lo(zip_hi(a, c), zip_hi(b, d))};
    }

    // Not xsimd's min and max, which differ between instruction sets on NaN and on the sign of
    // zero.
    static Float min(Float a, Float b) { return select(a < b, a, b); }
    static Float max(Float a, Float b) { return select(a > b, a, b); }
};

}  // namespace surefoot::geometry

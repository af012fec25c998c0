// The lane operations of `GenericKernels` on one of xsimd's instruction sets.
#pragma once

#include "geometry/simd/exact_xsimd.hpp"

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

    // Not xsimd's min and max, which differ between instruction sets on NaN and on the sign of
    // zero.
    static Float min(Float a, Float b) { return select(a < b, a, b); }
    static Float max(Float a, Float b) { return select(a > b, a, b); }
};

}  // namespace surefoot::geometry

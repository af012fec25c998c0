// The one way in to xsimd. On Arm it estimates a float's quotient and square root, and the last
// bits differ from every other processor's. 64-bit Arm has exact instructions, so those are put in.
#pragma once

#include <xsimd/xsimd.hpp>

#if XSIMD_WITH_NEON64
namespace xsimd::kernel {

template <>
inline batch<float, neon64> div<neon64>(const batch<float, neon64>& lhs,
                                        const batch<float, neon64>& rhs,
                                        requires_arch<neon> /*tag*/) noexcept {
    return vdivq_f32(lhs, rhs);
}

template <>
inline batch<float, neon64> sqrt<neon64>(const batch<float, neon64>& arg,
                                         requires_arch<neon> /*tag*/) noexcept {
    return vsqrtq_f32(arg);
}

}  // namespace xsimd::kernel
#endif

// The vector path that every processor of the target has: SSE2 on x86-64, NEON on 64-bit Arm.
// Emscripten turns SSE2 into WebAssembly SIMD.
#include "geometry/kernels/kernels_generic.hpp"
#include "geometry/kernels/kernels_xsimd.hpp"

namespace surefoot::geometry {
namespace {

#if XSIMD_WITH_SSE2
#ifdef __wasm__
constexpr const char* name = "WebAssembly SIMD";
#else
constexpr const char* name = "SSE2";
#endif

struct Baseline : XsimdLanes<xsimd::sse2> {
    static std::uint32_t bits(Mask mask) {
        return static_cast<std::uint32_t>(_mm_movemask_ps(mask));
    }

    static Float max_of_all(Float lanes) {
        lanes = max(lanes, _mm_shuffle_ps(lanes, lanes, _MM_SHUFFLE(1, 0, 3, 2)));
        return max(lanes, _mm_shuffle_ps(lanes, lanes, _MM_SHUFFLE(2, 3, 0, 1)));
    }

    // These instructions are defined as the comparison and select that they replace.
    static Float min(Float a, Float b) { return _mm_min_ps(a, b); }
    static Float max(Float a, Float b) { return _mm_max_ps(a, b); }
};
#else
constexpr const char* name = "NEON";

struct Baseline : XsimdLanes<xsimd::neon64> {
    static std::uint32_t bits(Mask mask) {
        static constexpr std::array<std::uint32_t, 4> weights{1, 2, 4, 8};
        return vaddvq_u32(vandq_u32(mask, vld1q_u32(weights.data())));
    }

    static Float max_of_all(Float lanes) { return Float(vmaxvq_f32(lanes)); }
};
#endif

}  // namespace

constinit const Kernels baseline_kernels = GenericKernels<Baseline>::table(name);

}  // namespace surefoot::geometry

// The only file that is compiled for AVX2. It must define no symbol but its table: the linker could
// hand any other to a processor without AVX2. A test checks the object file.
#include "geometry/kernels/kernels_generic.hpp"
#include "geometry/kernels/kernels_xsimd.hpp"

namespace surefoot::geometry {
namespace {

struct Avx2 : XsimdLanes<xsimd::avx2> {
    static std::uint32_t bits(Mask mask) {
        return static_cast<std::uint32_t>(_mm256_movemask_ps(mask));
    }

    static Float max_of_all(Float lanes) {
        lanes = max(lanes, _mm256_permute2f128_ps(lanes, lanes, 1));
        lanes = max(lanes, _mm256_permute_ps(lanes, _MM_SHUFFLE(1, 0, 3, 2)));
        return max(lanes, _mm256_permute_ps(lanes, _MM_SHUFFLE(2, 3, 0, 1)));
    }

    // These zip each half by itself, so a register takes two rows that are four lanes apart.
    static std::array<Float, 3> transpose(const auto& row) {
        const auto rows = [&](std::uint32_t lane) {
            return _mm256_loadu2_m128(row(lane + 4), row(lane));
        };
        const __m256 a = rows(0), b = rows(1), c = rows(2), d = rows(3);
        const __m256 xy_even = _mm256_unpacklo_ps(a, c), xy_odd = _mm256_unpacklo_ps(b, d);
        return {_mm256_unpacklo_ps(xy_even, xy_odd), _mm256_unpackhi_ps(xy_even, xy_odd),
                _mm256_unpacklo_ps(_mm256_unpackhi_ps(a, c), _mm256_unpackhi_ps(b, d))};
    }

    // These instructions are defined as the comparison and select that they replace.
    static Float min(Float a, Float b) { return _mm256_min_ps(a, b); }
    static Float max(Float a, Float b) { return _mm256_max_ps(a, b); }
};

}  // namespace

constinit const Kernels avx2_kernels = GenericKernels<Avx2>::table("AVX2");

}  // namespace surefoot::geometry

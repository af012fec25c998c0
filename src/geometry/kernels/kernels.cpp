// Picks the kernels for the processor that the program runs on.
#include "geometry/kernels/kernels.hpp"

#include <surefoot/version.hpp>

#include <algorithm>
#include <cstdlib>

#if defined(SUREFOOT_WITH_AVX2) && defined(_MSC_VER)
#include <xsimd/xsimd.hpp>
#endif

namespace surefoot {
namespace geometry {
namespace {

constexpr std::array built_kernels {
#ifdef SUREFOOT_WITH_AVX2
    &avx2_kernels,
#endif
#ifdef SUREFOOT_WITH_BASELINE
        &baseline_kernels,
#endif
// A page has no environment by which to ask for these, and would download them for nothing.
#if !defined(SUREFOOT_WITH_BASELINE) || !defined(__wasm__)
        &scalar_kernels,
#endif
};

bool lacks_widest() {
#if !defined(SUREFOOT_WITH_AVX2)
    return false;
#elif defined(_MSC_VER)
    return xsimd::available_architectures().avx2 == 0;
#else
    // Unlike xsimd 8, this also asks whether the system saves the wide registers.
    __builtin_cpu_init();
    return !__builtin_cpu_supports("avx2");
#endif
}

bool same_but_for_case(std::string_view a, std::string_view b) {
    constexpr int lower_case_bit = 0x20;
    return std::ranges::equal(
        a, b, [](char x, char y) { return (x | lower_case_bit) == (y | lower_case_bit); });
}

const Kernels& choose() {
    const char* const asked = std::getenv("SUREFOOT_VECTOR_PATH");
    for (const Kernels* kernels : available_kernels())
        if (asked != nullptr && same_but_for_case(asked, kernels->name)) return *kernels;
    return *available_kernels().front();
}

}  // namespace

std::span<const Kernels* const> available_kernels() {
    return std::span(built_kernels).subspan(lacks_widest() ? 1 : 0);
}

const Kernels& chosen_kernels() {
    static const Kernels& chosen = choose();
    return chosen;
}

}  // namespace geometry

std::string_view vector_path() {
    return geometry::chosen_kernels().name;
}

}  // namespace surefoot

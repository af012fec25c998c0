// Out of line, so that the compiler moves no arithmetic across a change of mode.
#include "base/subnormals.hpp"

#if (defined(__SSE2__) && !defined(__wasm__)) || defined(_M_X64)
#include <xmmintrin.h>
#endif

namespace surefoot::base {
namespace {

#if (defined(__SSE2__) && !defined(__wasm__)) || defined(_M_X64)

// Flush results to zero, and read operands as zero.
constexpr std::uint32_t flush_bits = 0x8000U | 0x0040U;

std::uint32_t control() {
    return _mm_getcsr();
}

void set_control(std::uint32_t bits) {
    _mm_setcsr(bits);
}

#elif defined(__aarch64__)

constexpr std::uint32_t flush_bits = 1U << 24U;

std::uint32_t control() {
    std::uint64_t bits = 0;
    __asm__ volatile("mrs %0, fpcr" : "=r"(bits));
    return static_cast<std::uint32_t>(bits);
}

void set_control(std::uint32_t bits) {
    __asm__ volatile("msr fpcr, %0" : : "r"(std::uint64_t{bits}));
}

#else

constexpr std::uint32_t flush_bits = 0;

std::uint32_t control() {
    return 0;
}

void set_control(std::uint32_t /*bits*/) {}

#endif

}  // namespace

KeepSubnormals::KeepSubnormals() : cleared_(control() & flush_bits) {
    if (cleared_ != 0) set_control(control() & ~flush_bits);
}

void KeepSubnormals::restore() const {
    set_control(control() | cleared_);
}

}  // namespace surefoot::base

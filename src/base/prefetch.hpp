// Starting to load memory that will be read soon. Most of a query's time is spent waiting for that.
#pragma once

#include <cstddef>
#include <span>

namespace surefoot::base {

inline constexpr std::size_t cache_line = 64;

// WebAssembly has no such instruction.
inline void prefetch([[maybe_unused]] const void* address) {
#if defined(__GNUC__) && !defined(__wasm__)
    __builtin_prefetch(address);
    // Without this, g++ drops a function that only prefetches, as one that does nothing.
    __asm__ volatile("");
#endif
}

inline void prefetch(std::span<const std::byte> bytes) {
    const std::size_t size = bytes.size();
#ifdef __GNUC__
#pragma GCC unroll 16
#endif
    for (std::size_t at = 0; at < size; at += cache_line)
        prefetch(&bytes[at]);
}

/// The first bytes of an object.
template <class Thing>
std::span<const std::byte> start_of(const Thing& thing, std::size_t bytes = sizeof(Thing)) {
    return std::as_bytes(std::span(&thing, 1)).first(bytes);
}

}  // namespace surefoot::base

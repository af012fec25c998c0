// Starting to load memory that will be read soon. Most of a query's time is spent waiting for that.
#pragma once

#include <cstddef>

namespace surefoot::geometry {

enum class Reads : unsigned char {
    many,
    once,  ///< So it should not push other things out of the caches.
};

template <Reads How = Reads::many>
void prefetch([[maybe_unused]] const void* address) {
#ifdef __GNUC__
    __builtin_prefetch(address, 0, How == Reads::once ? 0 : 3);
    // Without this, g++ takes a function that only prefetches for one that does nothing, and drops
    // it.
    __asm__ volatile("");
#endif
}

/// The first bytes of an object.
template <Reads How = Reads::many, class Thing>
void prefetch(const Thing& thing, std::size_t bytes) {
    constexpr std::size_t cache_line = 64;
    for (std::size_t at = 0; at < bytes; at += cache_line)
        prefetch<How>(reinterpret_cast<const std::byte*>(&thing) + at);
}

}  // namespace surefoot::geometry

// Counts allocations, in a test program that has support/allocations.cpp among its sources.
#pragma once

#include <cstddef>

namespace surefoot::test {

/// How many times this thread has called any `operator new`.
std::size_t allocations();

/// What all threads hold from `operator new` now.
std::size_t bytes_held();

/// The most that they held since this was last called.
std::size_t take_peak_bytes();

/// From now on, an allocation that would take `bytes_held` past this throws `std::bad_alloc`.
void cap_bytes(std::size_t most);

}  // namespace surefoot::test

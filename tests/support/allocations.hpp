// Counts allocations, in a test program that has support/allocations.cpp among its sources.
#pragma once

#include <cstddef>

namespace surefoot::test {

/// How many times this thread has called any `operator new`.
std::size_t allocations();

}  // namespace surefoot::test

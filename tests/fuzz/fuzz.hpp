// What every fuzzer shares.
#pragma once

#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <string_view>

namespace surefoot::test {

/// Tries one input. Each fuzzer defines it.
void fuzz(std::string_view bytes);

/// Otherwise the fuzzer stops, and saves the input.
inline void require(bool holds, std::string_view claim) {
    if (holds) return;
    std::fprintf(stderr, "not so: %.*s\n", static_cast<int>(claim.size()), claim.data());
    std::abort();
}

/// Whether it was accepted. A refusal must give a cause.
template <class Outcome>
bool accepted(const Outcome& outcome) {
    if (!outcome) require(!outcome.error().message().empty(), "a refusal gives a cause");
    return static_cast<bool>(outcome);
}

}  // namespace surefoot::test

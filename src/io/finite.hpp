#pragma once

#include <limits>

namespace surefoot::io {

/// Not std::isfinite: the linker may swap in a game's -ffast-math copy of that, which is always
/// true.
template <class Number>
bool is_finite(Number number) {
    return number >= std::numeric_limits<Number>::lowest() &&
           number <= std::numeric_limits<Number>::max();
}

}  // namespace surefoot::io

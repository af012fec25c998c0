#pragma once

#include <surefoot/layers.hpp>

#include <algorithm>

namespace surefoot::base {

/// Whether a filter names this body as one to leave out.
inline bool ignores(const Filter& filter, BodyId body) {
    const std::span<const BodyId> others = filter.also_ignore;
    return body != BodyId::none &&
           (body == filter.ignore || std::find(others.begin(), others.end(), body) != others.end());
}

}  // namespace surefoot::base

#include "base/hash.hpp"

namespace surefoot::base {

std::uint64_t hash_of(const Surface& surface) {
    Hash hash;
    hash.add(surface.friction).add(surface.bounce).add(surface.material).add(surface.conveyor);
    hash.add(surface.one_way).add(surface.max_slope.value_or(-1)).add(surface.steppable);
    return hash.add(surface.rolling_resistance).value();
}

}  // namespace surefoot::base

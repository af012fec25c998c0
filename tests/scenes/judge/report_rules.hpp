// The rules "report", "velocity" and "energy" of rules.hpp.
#pragma once

#include "scenes/judge/trace.hpp"

#include <span>

namespace surefoot::judge {

/// Of one tick, whose row was told of. `steady` says that it walks as it did on the tick before.
Faults check_report(const io::Scene& scene, std::span<const CharacterRow> rows, std::size_t tick,
                    bool steady);

}  // namespace surefoot::judge

// What a finished chart shows.
#pragma once

#include "audit/scout.hpp"

namespace surefoot::audit {

/// Ranked, with their routes, and in the world's axes. `start` is the stance as it was placed.
std::vector<Finding> draw_findings(const Setting& setting, const Chart& chart, const Stance& start,
                                   const ParallelFor& parallel_for);

}  // namespace surefoot::audit

// How much ground the spots of a finished search stand for.
#pragma once

#include "audit/graph.hpp"

namespace surefoot::audit {

/// Seen from above and summed over the storeys, from wall to wall and rim to rim, in square metres.
double measure_area(const Setting& setting, const Graph& graph, const ParallelFor& parallel_for);

}  // namespace surefoot::audit

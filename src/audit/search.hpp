// The search of a whole level.
#pragma once

#include "audit/scout.hpp"

namespace surefoot::audit {

/// Fills in a chart whose graph holds the start, until nothing new is found. It is refused if the
/// level is too large, or the game cancels it.
Result<> search(const Setting& setting, Chart& chart, const ParallelFor& parallel_for);

/// Calls the task for each index, on the game's threads if it has given any.
void share_out(const ParallelFor& parallel_for, std::size_t count, const Task& task);

}  // namespace surefoot::audit

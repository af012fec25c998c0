// The jobs whose cost surefoot-growth measures.
#pragma once

#include <cstddef>
#include <functional>
#include <span>

namespace surefoot::test {

/// A job is given its size, sets itself up, and gives back the part to measure.
using Work = std::function<void()>;
struct Job {
    const char* name;
    std::size_t size;
    Work (*prepare)(std::size_t size);

    /// Whether the size is only that of what lies round the work.
    bool is_level = false;

    /// Above 1, the work is done this many times and the slowest counts.
    std::size_t ticks = 1;
};

/// Those of the rigid bodies' step.
std::span<const Job> body_jobs();

/// Those whose cost must follow what happens, and not what exists.
std::span<const Job> world_jobs();

}  // namespace surefoot::test

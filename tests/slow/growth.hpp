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
};

/// Those of the rigid bodies' step.
std::span<const Job> body_jobs();

}  // namespace surefoot::test

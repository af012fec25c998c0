// Sharing a list of jobs among the game's threads, where each job needs working memory.
#pragma once

#include "base/subnormals.hpp"

#include <surefoot/crowd.hpp>

#include <algorithm>
#include <vector>

namespace surefoot::dynamics {

/// A `Worker` is the memory. It holds nothing from one job to the next, so it does not matter which
/// worker has which job.
template <class Worker>
class Crew {
public:
    /// For a job that is done on the calling thread.
    Worker& first() { return workers_.front().worker; }

    /// Calls `work(worker, job)` for each job under `count`. A task has `least` jobs or more.
    template <class Work>
    void run(std::size_t count, std::size_t least, const ParallelFor& parallel_for,
             const Work& work) {
        const std::size_t tasks =
            parallel_for ? std::clamp(count / least, std::size_t{1}, most_tasks) : 1;
        if (workers_.size() < tasks) workers_.resize(tasks);
        const auto run_task = [&](std::size_t task) {
            const base::KeepSubnormals subnormals;
            for (std::size_t job = count * task / tasks; job < count * (task + 1) / tasks; ++job)
                work(workers_[task].worker, job);
        };
        // A std::function allocates nothing for a reference.
        if (tasks > 1)
            parallel_for(tasks, std::cref(run_task));
        else
            run_task(0);
    }

private:
    /// Enough to keep many threads busy when the jobs are uneven.
    static constexpr std::size_t most_tasks = 64;

    /// No two share a cache line.
    struct alignas(64) Place {
        Worker worker;
    };
    std::vector<Place> workers_ = std::vector<Place>(1);
};

}  // namespace surefoot::dynamics

// A parallel-for on standard threads, for a game that has no job system of its own.
#pragma once

#include <surefoot/crowd.hpp>

#include <atomic>
#include <condition_variable>
#include <mutex>
#include <thread>
#include <vector>

namespace demo {

/// Hand it over as `std::ref(pool)`. One thread at a time may call it.
class ThreadPool {
public:
    /// The calling thread works too, and counts as one of these.
    explicit ThreadPool(unsigned threads) {
        for (unsigned i = 1; i < threads; ++i)
            workers_.emplace_back([this] { serve(); });
    }

    ThreadPool(const ThreadPool&) = delete;
    ThreadPool& operator=(const ThreadPool&) = delete;

    ~ThreadPool() {
        start(0, nullptr);
        for (std::thread& worker : workers_)
            worker.join();
    }

    void operator()(std::size_t count, const surefoot::Task& task) {
        start(count, &task);
        work();
        std::unique_lock lock(mutex_);
        finished_.wait(lock, [this] { return busy_ == 0; });
    }

private:
    // With no task, the workers end.
    void start(std::size_t count, const surefoot::Task* task) {
        const std::lock_guard lock(mutex_);
        task_ = task;
        count_ = count;
        next_ = 0;
        busy_ = workers_.size();
        ++job_;
        started_.notify_all();
    }

    void work() {
        for (std::size_t index = next_++; index < count_; index = next_++)
            (*task_)(index);
    }

    void serve() {
        std::unique_lock lock(mutex_);
        for (std::uint64_t done = 0;; ++done) {
            started_.wait(lock, [&] { return job_ != done; });
            if (task_ == nullptr) return;
            lock.unlock();
            work();
            lock.lock();
            if (--busy_ == 0) finished_.notify_one();
        }
    }

    std::mutex mutex_;
    std::condition_variable started_;
    std::condition_variable finished_;
    std::uint64_t job_ = 0;
    const surefoot::Task* task_ = nullptr;
    std::size_t count_ = 0;
    std::size_t busy_ = 0;
    std::atomic<std::size_t> next_ = 0;
    std::vector<std::thread> workers_;
};

}  // namespace demo

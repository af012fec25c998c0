// A small value that const functions may set, from many threads at once, inside something copyable.
#pragma once

#include <atomic>

namespace surefoot::base {

template <class Value>
class Relaxed {
public:
    Relaxed() = default;
    Relaxed(const Relaxed& other) noexcept : value_(other.get()) {}
    Relaxed& operator=(const Relaxed& other) noexcept {
        if (this != &other) set(other.get());
        return *this;
    }
    ~Relaxed() = default;

    [[nodiscard]] Value get() const { return value_.load(std::memory_order_relaxed); }
    void set(Value value) const { value_.store(value, std::memory_order_relaxed); }

private:
    mutable std::atomic<Value> value_{};
};

}  // namespace surefoot::base

#include "support/allocations.hpp"

#include <algorithm>
#include <atomic>
#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <new>

namespace {

thread_local std::size_t count = 0;
std::atomic<std::size_t> held = 0;
std::atomic<std::size_t> peak = 0;
std::atomic<std::size_t> cap = SIZE_MAX;

// Lies just before what is handed out.
struct Label {
    char* block = nullptr;
    std::size_t size = 0;
};

// Aligned by hand, as not every platform has aligned_alloc. Null when there is no room.
void* try_allocate(std::size_t size, std::size_t alignment = alignof(std::max_align_t)) {
    ++count;
    if (size > cap - std::min<std::size_t>(cap, held)) return nullptr;
    const Label label{static_cast<char*>(std::malloc(size + alignment + sizeof(Label))), size};
    if (label.block == nullptr) return nullptr;
    if (const std::size_t now = held += size; now > peak) peak = now;
    char* start = label.block + sizeof(Label);
    start += (alignment - reinterpret_cast<std::uintptr_t>(start) % alignment) % alignment;
    std::memcpy(start - sizeof(Label), &label, sizeof(Label));
    return start;
}

void* allocate(std::size_t size, std::size_t alignment = alignof(std::max_align_t)) {
    if (void* const start = try_allocate(size, alignment)) return start;
    throw std::bad_alloc();
}

void release(void* start) {
    if (start == nullptr) return;
    Label label;
    std::memcpy(&label, static_cast<char*>(start) - sizeof(Label), sizeof(Label));
    held -= label.size;
    std::free(label.block);
}

}  // namespace

std::size_t surefoot::test::allocations() {
    return count;
}

std::size_t surefoot::test::bytes_held() {
    return held;
}

std::size_t surefoot::test::take_peak_bytes() {
    return peak.exchange(held);
}

void surefoot::test::cap_bytes(std::size_t most) {
    cap = most;
}

void* operator new(std::size_t size) {
    return allocate(size);
}

void* operator new(std::size_t size, const std::nothrow_t&) noexcept {
    return try_allocate(size);
}

void* operator new(std::size_t size, std::align_val_t alignment) {
    return allocate(size, static_cast<std::size_t>(alignment));
}

void operator delete(void* start) noexcept {
    release(start);
}

void operator delete(void* start, std::size_t) noexcept {
    release(start);
}

void operator delete(void* start, std::align_val_t) noexcept {
    release(start);
}

void operator delete(void* start, std::size_t, std::align_val_t) noexcept {
    release(start);
}

#include "support/allocations.hpp"

#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <new>

namespace {

thread_local std::size_t count = 0;

// Aligned by hand, as not every platform has aligned_alloc. The block's own address lies just
// before.
void* allocate(std::size_t size, std::size_t alignment = alignof(std::max_align_t)) {
    ++count;
    char* const block = static_cast<char*>(std::malloc(size + alignment + sizeof(char*)));
    if (block == nullptr) std::abort();
    char* start = block + sizeof(char*);
    start += (alignment - reinterpret_cast<std::uintptr_t>(start) % alignment) % alignment;
    std::memcpy(start - sizeof(char*), &block, sizeof(char*));
    return start;
}

void release(void* start) {
    if (start == nullptr) return;
    char* block = nullptr;
    std::memcpy(&block, static_cast<char*>(start) - sizeof(char*), sizeof(char*));
    std::free(block);
}

}  // namespace

std::size_t surefoot::test::allocations() {
    return count;
}

void* operator new(std::size_t size) {
    return allocate(size);
}

void* operator new(std::size_t size, const std::nothrow_t&) noexcept {
    return allocate(size);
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

#include "bindings/c/handles.hpp"

#include <array>
#include <atomic>
#include <mutex>

namespace surefoot::c {
namespace {

constexpr std::uint32_t page_size = 1U << 10U;
constexpr std::uint32_t most_slots = 1U << 20U;
constexpr std::uint32_t most_generations = (1U << 11U) - 1;

struct Slot {
    /// Zero while the slot is free.
    std::atomic<std::uint32_t> handle = 0;
    Kind kind = Kind::shape;
    Object* object = nullptr;
    std::uint32_t generation = 0;
    std::uint32_t next_free = most_slots;
};

using Page = std::array<Slot, page_size>;

// Pages never move and are never freed, so a handle may be used even while the program exits.
std::array<std::atomic<Page*>, most_slots / page_size> pages{};
std::mutex table_mutex;
std::uint32_t slots_used = 0;
std::uint32_t first_free = most_slots;

Slot* slot_at(std::uint32_t index) {
    Page* const page = pages[index / page_size].load(std::memory_order_acquire);
    return page == nullptr ? nullptr : &(*page)[index % page_size];
}

}  // namespace

Result<std::uint32_t> open_handle(Kind kind, std::unique_ptr<Object> object) {
    const std::lock_guard lock(table_mutex);
    if (first_free == most_slots) {
        if (slots_used == most_slots)
            return Error{"the number of handles",
                         most_slots + 1,
                         "must be at most 1,048,576: destroy those that are not in use",
                         {},
                         ErrorCode::past_limit};
        if (slots_used % page_size == 0) pages[slots_used / page_size] = new Page();
        first_free = slots_used++;
    }
    const std::uint32_t index = first_free;
    Slot& slot = *slot_at(index);
    first_free = slot.next_free;
    slot.kind = kind;
    slot.object = object.release();
    slot.handle = ++slot.generation * most_slots + index;
    return slot.handle.load();
}

Object* find_handle(Kind kind, std::uint32_t handle) {
    const Slot* const slot = slot_at(handle % most_slots);
    const bool is_live =
        handle != 0 && slot != nullptr && slot->handle.load(std::memory_order_acquire) == handle;
    return is_live && slot->kind == kind ? slot->object : nullptr;
}

void close_handle(Kind kind, std::uint32_t handle) {
    std::unique_ptr<Object> ended;  // Destroyed once the lock is let go.
    const std::lock_guard lock(table_mutex);
    ended.reset(find_handle(kind, handle));
    if (!ended) return;
    Slot& slot = *slot_at(handle % most_slots);
    slot.handle = 0;
    slot.object = nullptr;
    if (slot.generation == most_generations) return;
    slot.next_free = first_free;
    first_free = handle % most_slots;
}

}  // namespace surefoot::c

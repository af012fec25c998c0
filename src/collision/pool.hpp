// Items with ids that go stale. An id is a generation, from one, over an index.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

namespace surefoot::collision {

/// An item's place in its pool. A later item may reuse it.
template <class Id>
std::uint32_t index_of(Id id) {
    return static_cast<std::uint32_t>(static_cast<std::uint64_t>(id));
}

/// A plain value. An item has a member `id`, which is `none` in a free place.
template <class Item>
class Pool {
public:
    using Id = decltype(Item::id);
    static constexpr std::size_t max_count = std::size_t{1} << 24U;

    /// While `size()` is under `max_count`. It may move the other items.
    Item& add() {
        Id id{one_generation + items_.size()};
        if (free_.empty()) {
            items_.emplace_back();
        } else {
            id = free_.back();
            free_.pop_back();
        }
        ++size_;
        items_[index_of(id)].id = id;
        return items_[index_of(id)];
    }

    void remove(Id id) {
        items_[index_of(id)] = {};
        --size_;
        // A place whose generations have run out is never used again.
        const std::uint64_t next = static_cast<std::uint64_t>(id) + one_generation;
        if (next >= one_generation) free_.push_back(Id{next});
    }

    /// Null for a stale id.
    [[nodiscard]] const Item* find(Id id) const { return has(id) ? &(*this)[id] : nullptr; }
    [[nodiscard]] Item* find(Id id) { return has(id) ? &(*this)[id] : nullptr; }

    /// Where the item would be, to prefetch it. It reads no item, so a stale id may give another.
    [[nodiscard]] const Item* place_of(Id id) const {
        return index_of(id) < items_.size() ? &(*this)[id] : nullptr;
    }

    const Item& operator[](Id id) const { return items_[index_of(id)]; }
    Item& operator[](Id id) { return items_[index_of(id)]; }

    /// By `index_of`.
    [[nodiscard]] const Item& at(std::uint32_t index) const { return items_[index]; }

    [[nodiscard]] std::size_t size() const { return size_; }

    /// Over all places, the free ones included.
    [[nodiscard]] auto begin() const { return items_.begin(); }
    [[nodiscard]] auto end() const { return items_.end(); }
    [[nodiscard]] auto begin() { return items_.begin(); }
    [[nodiscard]] auto end() { return items_.end(); }

private:
    static constexpr std::uint64_t one_generation = std::uint64_t{1} << 32U;

    [[nodiscard]] bool has(Id id) const {
        return id != Id::none && index_of(id) < items_.size() && (*this)[id].id == id;
    }

    std::vector<Item> items_;
    std::vector<Id> free_;
    std::size_t size_ = 0;
};

}  // namespace surefoot::collision

// Items with ids that go stale. From its high bits down, an id is a generation, from one, an index
// and a mark. The first two tell all the ids of one history apart, and so alone decide their order.
// The mark tells apart what two histories that a restore parted put in the same place.
#pragma once

#include "base/paged.hpp"

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace surefoot::collision {

inline constexpr unsigned mark_bits = 20;
inline constexpr unsigned index_bits = 25;

/// An item's place in its pool. A later item may reuse it.
template <class Id>
std::uint32_t index_of(Id id) {
    return static_cast<std::uint32_t>((static_cast<std::uint64_t>(id) >> mark_bits) %
                                      (1U << index_bits));
}

/// Copied as a `base::Paged` is. An item has a member `id`, which is `none` in a free place.
template <class Item>
class Pool {
public:
    using Id = decltype(Item::id);
    static constexpr std::size_t max_count = std::size_t{1} << 24U;

    /// While `size()` is under `max_count`. `hash` is of the call that adds it.
    Item& add(std::uint64_t hash) {
        const std::uint64_t unmarked =
            free_.empty() ? one_generation + one_index * items_.size() : free_.pop_back();
        const Id id{unmarked + hash % one_index};
        items_.grow(index_of(id) + 1);
        ++size_;
        Item& item = (*this)[id];
        item.id = id;
        return item;
    }

    void remove(Id id) {
        (*this)[id] = {};
        --size_;
        // A place whose generations have run out is never used again.
        const std::uint64_t next =
            static_cast<std::uint64_t>(id) / one_index * one_index + one_generation;
        if (next >= one_generation) free_.push_back(next);
    }

    /// The ids, without their marks, that `add` will give out again, from the last to the first.
    [[nodiscard]] std::vector<Id> next_ids() const {
        std::vector<Id> ids;
        ids.reserve(free_.size());
        for (const std::uint64_t id : free_)
            ids.push_back(Id{id});
        return ids;
    }

    /// Gives an empty pool the places of another: the id in each, or `none`, and its `next_ids`.
    /// The items are blank but for their ids. False if no pool could have had those.
    bool lay_out(std::span<const Id> places, std::span<const Id> next) {
        if (places.size() > one_generation / one_index) return false;
        items_.grow(places.size());
        const auto number = [](Id id) { return static_cast<std::uint64_t>(id); };
        for (std::size_t index = 0; index < places.size(); ++index) {
            const Id id = places[index];
            if (id == Id::none) continue;
            if (index_of(id) != index || number(id) < one_generation) return false;
            items_[index].id = id;
            ++size_;
        }
        std::vector<bool> is_listed(places.size(), false);
        for (const Id id : next) {
            const std::uint32_t index = index_of(id);
            if (index >= places.size() || places[index] != Id::none || is_listed[index] ||
                number(id) < one_generation || number(id) % one_index != 0)
                return false;
            is_listed[index] = true;
            free_.push_back(number(id));
        }
        return size_ <= max_count;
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
    static constexpr std::uint64_t one_index = std::uint64_t{1} << mark_bits;
    static constexpr std::uint64_t one_generation = one_index << index_bits;

    [[nodiscard]] bool has(Id id) const {
        return id != Id::none && index_of(id) < items_.size() && (*this)[id].id == id;
    }

    base::Paged<Item> items_;

    /// The next ids of the free places, without their marks.
    base::Paged<std::uint64_t> free_;
    std::size_t size_ = 0;
};

}  // namespace surefoot::collision

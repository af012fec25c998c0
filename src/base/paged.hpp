// An array whose copies share all that has not been written to since, so that a snapshot costs what
// changed. Whoever reaches an item through a non-const array gets a page of that array's own:
// nothing has to be marked as changed.
#pragma once

#include "base/inlining.hpp"

#include <surefoot/surroundings.hpp>

#include <algorithm>
#include <array>
#include <atomic>
#include <bit>
#include <functional>
#include <memory>
#include <utility>
#include <vector>

namespace surefoot::base {

/// The part of `Paged` that knows no type. Pages hang in a tree that copies share, and are found
/// through a flat table that they do not.
class PageTable {
public:
    using Page = std::shared_ptr<void>;

    /// Copies a page, or makes a blank one from null.
    using Clone = Page (*)(const void* page);

    /// Is given a page's number, and what each of two tables has there, which is null if blank.
    using Differing = std::function<void(std::size_t number, const void* own, const void* other)>;

    PageTable() = default;
    PageTable(const PageTable& other);
    PageTable& operator=(const PageTable& other);
    ~PageTable() = default;

    [[nodiscard]] const void* read(std::size_t number) const { return pages_[number]; }

    void* write(std::size_t number, Clone clone) {
        if (owners_[number] != owner_.load(std::memory_order_relaxed)) [[unlikely]]
            own(number, clone);
        return pages_[number];
    }

    /// With blank pages, which take no memory until they are written to.
    void grow(std::size_t count, Clone clone);

    /// Through the tree, so it serves a kept table too. Null for a blank page.
    [[nodiscard]] const void* look_up(std::size_t number) const;

    /// For each page that the two do not share. It costs what it finds.
    void each_differing(const PageTable& other, const Differing& visit) const;

    struct Node;

private:
    void own(std::size_t number, Clone clone);

    Page root_;
    Page blank_;
    std::size_t count_ = 0;
    bool is_kept_ = false;

    /// Marks the pages and nodes that no copy has seen. Being copied takes a new one.
    mutable std::atomic<Stamp> owner_ = new_stamp();
    std::vector<void*> pages_;
    std::vector<Stamp> owners_;
};

/// One that was made as a copy is *kept*: it can be copied, assigned and compared, but not indexed.
/// Assigning it to one that is not kept brings its items back.
///
/// A reference from a non-const array holds until the array is next copied or assigned to. One from
/// a const array holds only until it is next written to.
template <class Item>
class Paged {
public:
    template <class Array>
    struct Iterator {
        auto& operator*() const { return (*array)[index]; }
        void operator++() { ++index; }
        bool operator==(const Iterator&) const = default;

        Array* array;
        std::size_t index;
    };

    SUREFOOT_INLINE const Item& operator[](std::size_t index) const {
        return items_of(table_.read(index / page_size))[index % page_size];
    }
    Item& operator[](std::size_t index) {
        return (*static_cast<Items*>(table_.write(index / page_size, clone)))[index % page_size];
    }

    [[nodiscard]] std::size_t size() const { return size_; }
    [[nodiscard]] bool empty() const { return size_ == 0; }

    /// Adds default items, if it has fewer. Not for one that has been popped.
    void grow(std::size_t size) {
        if (size <= size_) return;
        table_.grow(pages_for(size), clone);
        size_ = size;
    }

    /// Gets the memory for this many now.
    void reserve(std::size_t size) {
        table_.grow(pages_for(size), clone);
        for (; reserved_ < pages_for(size); ++reserved_)
            table_.write(reserved_, clone);
    }

    void push_back(Item item) {
        grow(size_ + 1);
        (*this)[size_ - 1] = std::move(item);
    }

    Item pop_back() { return std::as_const(*this)[--size_]; }

    /// Also of a kept one. Null past the end, and perhaps for an item that was never written to.
    [[nodiscard]] const Item* look_up(std::size_t index) const {
        const void* const page = index < size_ ? table_.look_up(index / page_size) : nullptr;
        return page == nullptr ? nullptr : &items_of(page)[index % page_size];
    }

    /// Calls `visit(item)` for each of its items that differs from the other's at that index, where
    /// it was ever written to. Either may be kept.
    template <class Visit>
    void each_unlike(const Paged& other, const Visit& visit) const {
        table_.each_differing(other.table_, [&](std::size_t, const void* own, const void* theirs) {
            for (std::size_t i = 0; own != nullptr && i < page_size; ++i)
                if (theirs == nullptr || items_of(own)[i] != items_of(theirs)[i])
                    visit(items_of(own)[i]);
        });
    }

    [[nodiscard]] Iterator<const Paged> begin() const { return {this, 0}; }
    [[nodiscard]] Iterator<const Paged> end() const { return {this, size_}; }
    [[nodiscard]] Iterator<Paged> begin() { return {this, 0}; }
    [[nodiscard]] Iterator<Paged> end() { return {this, size_}; }

private:
    /// In bytes. Larger pages copy more that did not change, and smaller ones scatter the items.
    static constexpr std::size_t page_bytes = 8192;
    static constexpr std::size_t page_size =
        std::bit_floor(std::max<std::size_t>(page_bytes / sizeof(Item), 1));
    using Items = std::array<Item, page_size>;

    static std::size_t pages_for(std::size_t size) { return (size + page_size - 1) / page_size; }
    static const Items& items_of(const void* page) { return *static_cast<const Items*>(page); }
    static PageTable::Page clone(const void* page) {
        return page == nullptr ? std::make_shared<Items>()
                               : std::make_shared<Items>(items_of(page));
    }

    PageTable table_;
    std::size_t size_ = 0;
    std::size_t reserved_ = 0;
};

}  // namespace surefoot::base

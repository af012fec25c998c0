// The lists in reports and events.
#pragma once

#include <array>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <new>
#include <type_traits>

namespace surefoot {

/// A list that lives inside its owner: no allocation, and no cost for the places that are empty.
/// The capacity of any such field may grow in a later version, so take it as `auto` or as a span.
template <class T, std::size_t Capacity>
class ShortList {
    static_assert(std::is_trivially_copyable_v<T>);

public:
    ShortList() {}  // With `= default`, an initialiser of `{}` would fill the storage with zeros.

    /// `{first, second}`. More than fit do not compile.
    template <std::same_as<T>... More>
    ShortList(const T& first, const More&... more) {
        static_assert(sizeof...(More) < Capacity);
        push_back(first);
        (push_back(more), ...);
    }

    [[nodiscard]] std::size_t size() const { return size_; }
    [[nodiscard]] bool empty() const { return size_ == 0; }
    [[nodiscard]] bool full() const { return size_ == Capacity; }

    [[nodiscard]] const T* begin() const { return storage_.items.data(); }
    [[nodiscard]] const T* end() const { return begin() + size_; }
    [[nodiscard]] T* begin() { return storage_.items.data(); }
    [[nodiscard]] T* end() { return begin() + size_; }

    /// `index` is under `size()`.
    const T& operator[](std::size_t index) const { return begin()[index]; }
    T& operator[](std::size_t index) { return begin()[index]; }

    /// Adds to the end, or gives false when the list is full.
    bool push_back(const T& item) {
        if (full()) return false;
        ::new (end()) T(item);
        ++size_;
        return true;
    }

    /// Keeps the first `size` items, or all of them if there are fewer.
    void truncate(std::size_t size) {
        if (size < size_) size_ = static_cast<std::uint32_t>(size);
    }

private:
    union Storage {
        Storage() {}  // `= default` would be deleted, as the items have initialisers.
        std::array<T, Capacity> items;
    };

    std::uint32_t size_ = 0;
    Storage storage_;
};

}  // namespace surefoot

// A list that holds a few items in itself, and shares a longer run with its copies until one of
// them is edited. A floor's list of contacts is as long as all that lies on it, and must not be
// copied whenever the floor is.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

namespace surefoot::base {

template <class Item, std::size_t Few>
class SharedList {
public:
    [[nodiscard]] const Item* begin() const { return many_ ? many_->data() : few_.data(); }
    [[nodiscard]] const Item* end() const { return begin() + size_; }
    [[nodiscard]] std::size_t size() const { return size_; }
    [[nodiscard]] bool empty() const { return size_ == 0; }
    const Item& operator[](std::size_t index) const { return begin()[index]; }
    [[nodiscard]] const Item& back() const { return end()[-1]; }

    void push_back(Item item) {
        if (many_ || size_ == Few)
            own_many().push_back(item);
        else
            few_[size_] = item;
        ++size_;
    }

    /// The last item takes its place.
    void erase_unordered(std::size_t index) {
        const std::span<Item> items = edit();
        items[index] = items.back();
        pop_back();
    }

    /// Of one that it has. It is looked for from the back, where a list that is being emptied loses
    /// its items.
    void erase(Item item) {
        const std::span<Item> items = edit();
        const auto after = std::find(items.rbegin(), items.rend(), item).base();
        std::copy(after, items.end(), after - 1);
        pop_back();
    }

private:
    std::span<Item> edit() { return {many_ ? own_many().data() : few_.data(), size_}; }

    void pop_back() {
        if (many_) many_->pop_back();
        --size_;
    }

    std::vector<Item>& own_many() {
        // Letting go of one more owner orders this edit after the reads of any that another thread
        // has just dropped, which a bare count would not.
        const bool is_own = std::shared_ptr(many_).use_count() == 2;
        if (!is_own) many_ = std::make_shared<std::vector<Item>>(begin(), end());
        return *many_;
    }

    std::shared_ptr<std::vector<Item>> many_;
    std::uint32_t size_ = 0;
    std::array<Item, Few> few_{};
};

}  // namespace surefoot::base

// A list that its copies share until one of them is edited. A floor's list of contacts is as long
// as all that lies on it, and must not be copied whenever the floor is.
#pragma once

#include <memory>
#include <vector>

namespace surefoot::base {

template <class Item>
class SharedList {
public:
    [[nodiscard]] const Item* begin() const { return items_ ? items_->data() : nullptr; }
    [[nodiscard]] const Item* end() const { return begin() + size(); }
    [[nodiscard]] std::size_t size() const { return items_ ? items_->size() : 0; }
    [[nodiscard]] bool empty() const { return size() == 0; }
    const Item& operator[](std::size_t index) const { return (*items_)[index]; }

    std::vector<Item>& edit() {
        // Letting go of one more owner orders this edit after the reads of any that another thread
        // has just dropped, which a bare count would not.
        const bool is_own = std::shared_ptr(items_).use_count() == 2;
        if (!is_own) items_ = std::make_shared<std::vector<Item>>(begin(), end());
        return *items_;
    }

private:
    std::shared_ptr<std::vector<Item>> items_;
};

}  // namespace surefoot::base

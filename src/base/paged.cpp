// The first write to a page after a copy replaces it, and the nodes above it, with new ones. What a
// copy can reach is thus never written to, and may be read or dropped on any thread.
#include "base/paged.hpp"

namespace surefoot::base {

struct PageTable::Node {
    Stamp owner = Stamp::none;

    /// Nodes, or at the bottom pages. Those past the end are null.
    std::vector<Page> children;
};

namespace {

using Node = PageTable::Node;

// Room for 2^25 pages.
constexpr unsigned bits_per_level = 5;
constexpr unsigned levels = 5;

// `height` is 1 for the nodes that hold pages.
std::size_t slot_of(std::size_t number, unsigned height) {
    return (number >> (bits_per_level * (height - 1))) % (1U << bits_per_level);
}

std::size_t width_of(const void* node) {
    return node == nullptr ? 0 : static_cast<const Node*>(node)->children.size();
}

void* child_of(const void* node, std::size_t slot) {
    return slot < width_of(node) ? static_cast<const Node*>(node)->children[slot].get() : nullptr;
}

template <class Visit>
void compare(void* a, void* b, unsigned height, std::size_t number, const Visit& visit) {
    if (a == b) return;
    if (height == 0) return visit(number, a, b);
    for (std::size_t slot = 0; slot < std::max(width_of(a), width_of(b)); ++slot)
        compare(child_of(a, slot), child_of(b, slot), height - 1, (number << bits_per_level) + slot,
                visit);
}

}  // namespace

PageTable::PageTable(const PageTable& other) : is_kept_(true) {
    *this = other;
}

PageTable& PageTable::operator=(const PageTable& other) {
    if (this == &other) return *this;
    other.owner_.store(new_stamp(), std::memory_order_relaxed);
    owner_.store(new_stamp(), std::memory_order_relaxed);
    if (!blank_) blank_ = other.blank_;
    count_ = other.count_;
    if (!is_kept_) {
        pages_.resize(count_, blank_.get());
        owners_.resize(count_);
        compare(root_.get(), other.root_.get(), levels, 0,
                [&](std::size_t number, void*, void* page) {
                    if (number < count_) pages_[number] = page == nullptr ? blank_.get() : page;
                });
    }
    root_ = other.root_;
    return *this;
}

void PageTable::grow(std::size_t count, Clone clone) {
    if (count <= count_) return;
    if (!blank_) blank_ = clone(nullptr);
    count_ = count;
    pages_.resize(count, blank_.get());
    owners_.resize(count);
}

const void* PageTable::look_up(std::size_t number) const {
    const void* at = root_.get();
    for (unsigned height = levels; height > 0; --height)
        at = child_of(at, slot_of(number, height));
    return at;
}

void PageTable::each_differing(const PageTable& other, const Differing& visit) const {
    compare(root_.get(), other.root_.get(), levels, 0, visit);
}

void PageTable::own(std::size_t number, Clone clone) {
    const Stamp owner = owner_.load(std::memory_order_relaxed);
    Page* at = &root_;
    for (unsigned height = levels; height > 0; --height) {
        auto* node = static_cast<Node*>(at->get());
        if (node == nullptr || node->owner != owner) {
            *at = node == nullptr ? std::make_shared<Node>() : std::make_shared<Node>(*node);
            node = static_cast<Node*>(at->get());
            node->owner = owner;
        }
        const std::size_t slot = slot_of(number, height);
        if (node->children.size() <= slot) node->children.resize(slot + 1);
        at = &node->children[slot];
    }
    *at = clone(at->get());
    pages_[number] = at->get();
    owners_[number] = owner;
}

}  // namespace surefoot::base

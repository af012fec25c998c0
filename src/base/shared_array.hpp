// A long array of an immutable shape, which a copy shares but for the pages that are edited.
#pragma once

#include "base/inlining.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <memory>
#include <span>
#include <vector>

namespace surefoot::base {

/// Unlike a `Paged`, a copy can be read, and needs no table of its own for that.
template <class Item>
class SharedArray {
public:
    static constexpr std::size_t page_size = std::bit_floor(4096 / sizeof(Item));

    [[nodiscard]] std::size_t size() const { return size_; }
    [[nodiscard]] bool empty() const { return size_ == 0; }

    SUREFOOT_INLINE const Item& operator[](std::size_t index) const {
        return (*(*chapters_[index / chapter_size])[index / page_size %
                                                    pages_in_chapter])[index % page_size];
    }

    /// Only while the shape is being made. An index of `size()` adds an item.
    Item& edit(std::size_t index) {
        if (index / chapter_size == chapters_.size()) chapters_.emplace_back();
        size_ = std::max(size_, index + 1);
        Chapter& chapter = own(chapters_[index / chapter_size]);
        return own(chapter[index / page_size % pages_in_chapter])[index % page_size];
    }

    /// Calls `visit(index)` for each item that differs from that of another of the same size. It
    /// reads no page that the two share.
    template <class Visit>
    void each_unlike(const SharedArray& other, const Visit& visit) const {
        for (std::size_t chapter = 0; chapter < chapters_.size(); ++chapter) {
            if (chapters_[chapter] == other.chapters_[chapter]) continue;
            for (std::size_t page = 0; page < pages_in_chapter; ++page) {
                const Page* const mine = (*chapters_[chapter])[page].get();
                const Page* const theirs = (*other.chapters_[chapter])[page].get();
                for (std::size_t i = 0; mine != theirs && i < page_size; ++i)
                    if ((*mine)[i] != (*theirs)[i])
                        visit(chapter * chapter_size + page * page_size + i);
            }
        }
    }

    /// Makes the items from `first` on those of a list. A page that would not change stays shared.
    void assign(std::size_t first, std::span<const Item> items) {
        while (!items.empty()) {
            const auto run = items.first(std::min(items.size(), page_size - first % page_size));
            if (first >= size_ || !std::equal(run.begin(), run.end(), &(*this)[first]))
                std::copy(run.begin(), run.end(), &edit(first));
            first += run.size();
            size_ = std::max(size_, first);
            items = items.subspan(run.size());
        }
    }

private:
    static constexpr std::size_t pages_in_chapter = 128;
    static constexpr std::size_t chapter_size = page_size * pages_in_chapter;
    using Page = std::array<Item, page_size>;
    using Chapter = std::array<std::shared_ptr<Page>, pages_in_chapter>;

    template <class Part>
    static Part& own(std::shared_ptr<Part>& part) {
        if (part.use_count() != 1)
            part = part ? std::make_shared<Part>(*part) : std::make_shared<Part>();
        return *part;
    }

    std::vector<std::shared_ptr<Chapter>> chapters_;
    std::size_t size_ = 0;
};

}  // namespace surefoot::base

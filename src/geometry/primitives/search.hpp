// Runs the kernels on a list of primitives, into memory that it reuses. A search first selects the
// primitives whose bounds are in reach. An answer is valid until the next of its kind.
#pragma once

#include "base/prefetch.hpp"
#include "geometry/primitives/primitive_list.hpp"

namespace surefoot::geometry {

/// All that a vertical sweep passes through. The kernel lets a sphere graze an edge that is a hair
/// too far, so the margin is at least that hair.
inline ContactQuery reach_of(const VerticalSweep& sweep, float margin) {
    return {{sweep.x, sweep.low, sweep.z}, sweep.high - sweep.low, sweep.radius, margin};
}

inline Box3 bounds_of(const ContactQuery& query) {
    const float all_round = query.radius + query.reach;
    return {query.centre - all_round, query.centre + all_round + upward(query.length)};
}

/// Adds a primitive to a selection. False if it was there already.
inline bool add_to(std::vector<Lanes>& selection, std::uint32_t primitive) {
    const std::uint32_t block = primitive / block_width;
    const std::uint32_t bit = 1U << (primitive % block_width);
    const auto found = std::ranges::find(selection, block, &Lanes::block);
    if (found == selection.end()) {
        selection.push_back({block, bit});
        return true;
    }
    const bool is_new = (found->bits & bit) == 0;
    found->bits |= bit;
    return is_new;
}

class Search {
public:
    using Selection = std::span<const Lanes>;

    explicit Search(const Kernels& kernels) : kernels_(&kernels) {}

    [[nodiscard]] const Kernels& kernels() const { return *kernels_; }

    /// Of the primitives from the block of number `from` on.
    Selection select(const PrimitiveList& among, const ContactQuery& query,
                     std::uint32_t from = 0) {
        const Lanes* first = room_for(selected_, among.block_count() + 1);
        const Lanes* const end = first + kernels_->select(among.blocks(), query, selected_.data());
        while (first != end && first->block < from / block_width)
            ++first;
        return {first, end};
    }

    /// Each is as the kernel of its name.
    std::span<VerticalHit> sweep_vertically(const PrimitiveList& among, Selection selected,
                                            const VerticalSweep& query) {
        VerticalHit* const first = room_for(hits_, selected.size() * block_width);
        return {first, kernels_->sweep_vertically(among.blocks(), selected, query, first)};
    }

    std::span<VerticalHit> probe_ground(const PrimitiveList& among, Selection selected,
                                        const GroundProbe& query) {
        VerticalHit* const first = room_for(hits_, selected.size() * block_width + 1);
        return {first, kernels_->probe_ground(among.blocks(), selected, query, first)};
    }

    std::span<ContactPlane> contacts(const PrimitiveList& among, Selection selected,
                                     const ContactQuery& query) {
        if (selected.empty()) return {};
        ContactPlane* const first = room_for(contacts_, selected.size() * block_width);
        return {first, kernels_->contacts(among.blocks(), selected, query, first)};
    }

    /// Starts to load the blocks that the last search chose, as the next most likely will too.
    void prefetch(const PrimitiveList& among) const {
        const Blocks& all = among.blocks();
        if (all.group_count == 0 || selected_.size() < 2) return;
        base::prefetch(base::start_of(*all.groups));
        for (const Lanes& lanes : std::span(selected_).first(2)) {
            const std::uint32_t block = std::min(lanes.block, among.block_count() - 1);
            base::prefetch(base::start_of(all.bounds[block]));
            base::prefetch(base::start_of(all.blocks[block], offsetof(Block, inverse_length2)));
        }
        base::prefetch(hits_.data());
        base::prefetch(among.solids.begin());
    }

private:
    const Kernels* kernels_;
    std::vector<Lanes> selected_;
    std::vector<VerticalHit> hits_;
    std::vector<ContactPlane> contacts_;
};

}  // namespace surefoot::geometry

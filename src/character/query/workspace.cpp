#include "base/prefetch.hpp"
#include "character/solve/standstill.hpp"

namespace surefoot::detail {

Workspace::Workspace() : standstill(std::make_unique<character::Standstill>()) {}
Workspace::~Workspace() = default;

void Workspace::prefetch() const {
    using base::prefetch;
    const auto* const start = reinterpret_cast<const std::byte*>(this);
    prefetch({start, reinterpret_cast<const std::byte*>(&overlaps)});

    // The last query most likely chose the same blocks as the next will.
    const character::Primitives& primitives = near.primitives();
    const geometry::Blocks& all = primitives.blocks();
    if (all.group_count == 0 || selected.size() < 2) return;
    prefetch(base::start_of(*all.groups));
    for (const geometry::Lanes& lanes : std::span(selected).first(2)) {
        const std::uint32_t block = std::min(lanes.block, primitives.block_count() - 1);
        prefetch(base::start_of(all.bounds[block]));
        prefetch(base::start_of(all.blocks[block], offsetof(geometry::Block, inverse_length2)));
    }
    prefetch(hits.data());
    prefetch(primitives.surfaces.data());
    prefetch(primitives.solids.data());
    prefetch(standstill.get());
}

}  // namespace surefoot::detail

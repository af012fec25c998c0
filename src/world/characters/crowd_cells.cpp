#include "world/characters/crowd_cells.hpp"

#include "base/hash.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace surefoot::detail {
namespace {

// A larger task costs less to hand out, and smaller ones share out a small crowd.
std::size_t least_in_task(std::size_t crowd) {
    return std::clamp<std::size_t>(crowd / 32, 16, 128);
}

}  // namespace

// A cell is a quarter of the ground that one frame serves: 8 by 8 metres for a human.
CrowdCells::Key::Key(const Character& who, const SurroundingsStatus& status)
    : radius(std::max(0.0F, who.params.radius + who.params.skin)), layers(who.params.layers) {
    using namespace character;
    if (status.reads_asker && status.stamp != Stamp::none) asker = who.body;
    if (asker != BodyId::none || radius == 0) return;
    const float grid = Metrics::grid_for(radius);
    const Double3 feet(who.state.feet);
    place = Vec3(Frame::origin_near(feet + Double3(grid / 4), grid / 2));
    place.y = Frame::origin_near(feet, grid).y();

    // Its move will be refused, and a key that is not equal to itself could never be found.
    if (!at_most(absolute(Float3(place)), Float3(2 * max_coordinate))) place = Vec3(0.0F);
}

std::size_t CrowdCells::Hash::operator()(const Key& key) const {
    using base::bits_of;
    std::uint64_t hash = key.overflow;
    for (const std::uint64_t word :
         {bits_of(key.place.x, key.place.z), bits_of(key.place.y, key.radius),
          static_cast<std::uint64_t>(key.asker), key.layers.group.bits(), key.layers.mask.bits()})
        hash = (std::rotl(hash, 29) ^ word) * 0x9E3779B97F4A7C15U;
    return static_cast<std::size_t>(hash >> 32U ^ hash);
}

CrowdCells& CrowdCells::of(std::span<Character> crowd, const SurroundingsStatus& status) {
    std::shared_ptr<CrowdCells>& kept = crowd.front().cache_.crowd_cells_;
    for (Character& who : crowd) {
        QueryCache& own = who.cache_;
        if (own.crowd_cells_ && &own.crowd_cells_ != &kept) kept = std::move(own.crowd_cells_);

        // It gives up a workspace of its own once it has stopped moving alone.
        if (own.workspace_ && !std::exchange(own.workspace_->is_in_use, false))
            own.workspace_.reset();
    }
    if (!kept) kept = std::make_shared<CrowdCells>();
    kept->sort(crowd, status);
    return *kept;
}

// New cells are opened last, so that they can take the memory of those that were left.
void CrowdCells::sort(std::span<const Character> crowd, const SurroundingsStatus& status) {
    for (Cell* const cell : in_order_)
        cell->members.truncate(0);
    in_order_.clear();
    homeless_.clear();
    for (std::uint32_t i = 0; i < crowd.size(); ++i)
        if (Key key(crowd[i], status); !join(key, i)) homeless_.push_back(i);
    if (in_order_.size() < cells_.size()) retire_empty_cells();
    for (const std::uint32_t i : homeless_)
        if (Key key(crowd[i], status); !join(key, i)) open(key, i);
    spare_.resize(std::min(spare_.size(), cells_.size() / 4 + 1));
    cut_into_tasks(crowd.size());
}

// If no cell has room, it leaves `key` as that of the one to open.
bool CrowdCells::join(Key& key, std::uint32_t member) {
    for (;; ++key.overflow) {
        const auto found = cells_.find(key);
        if (found == cells_.end()) return false;
        Cell& cell = found->second;
        if (cell.members.empty()) in_order_.push_back(&cell);
        if (cell.members.push_back(member)) return true;
    }
}

void CrowdCells::retire_empty_cells() {
    for (auto cell = cells_.begin(); cell != cells_.end();) {
        const auto here = cell++;
        if (here->second.members.empty()) spare_.push_back(cells_.extract(here));
    }
}

void CrowdCells::open(const Key& key, std::uint32_t member) {
    if (!spare_.empty()) {
        spare_.back().key() = key;
        cells_.insert(std::move(spare_.back()));
        spare_.pop_back();
    }
    Cell& cell = cells_[key];
    cell.cache.forget_place();
    cell.members.push_back(member);
    in_order_.push_back(&cell);
    if (spare_.capacity() < cells_.size()) spare_.reserve(2 * cells_.size());
}

void CrowdCells::cut_into_tasks(std::size_t size) {
    tasks_.clear();
    for (std::span<Cell* const> left = in_order_; !left.empty();) {
        std::size_t cells = 0;
        for (std::size_t members = 0; members < least_in_task(size) && cells < left.size();)
            members += left[cells++]->members.size();
        tasks_.push_back(left.first(cells));
        left = left.subspan(cells);
    }
    while (desks_.size() < tasks_.size())
        desks_.emplace_back();

    // A task that an exception ended has kept its own.
    for (Desk& desk : desks_)
        desk.is_taken.store(false, std::memory_order_relaxed);
}

}  // namespace surefoot::detail

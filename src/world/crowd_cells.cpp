#include "world/crowd_cells.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace surefoot::detail {
namespace {

// A larger task costs less to hand out, and smaller ones share out a small crowd.
std::size_t least_in_task(std::size_t crowd) {
    return std::clamp<std::size_t>(crowd / 32, 16, 128);
}

std::uint64_t bits_of(float high, float low) {
    return std::uint64_t{std::bit_cast<std::uint32_t>(high)} << 32U |
           std::bit_cast<std::uint32_t>(low);
}

// A cell is a quarter of the ground that one frame serves: 8 by 8 metres for a human. Where the
// level depends on who asks, each character is a cell of its own.
std::array<std::uint64_t, 5> key_of(const Character& who, const SurroundingsStatus& status) {
    using namespace character;
    const CharacterParams& params = who.params;
    const float radius = params.radius + params.skin;
    const float grid = Metrics::grid_for(radius);
    const Double3 feet(who.state.feet);
    const Float3 middle = Frame::origin_near(feet + Double3(grid / 4), grid / 2);
    const float height = Frame::origin_near(feet, grid).y();
    const bool is_apart =
        status.reads_asker && status.stamp != Stamp::none && who.body != BodyId::none;
    return {is_apart ? static_cast<std::uint64_t>(who.body) : bits_of(middle.x(), middle.z()),
            bits_of(is_apart ? grid / 3 : height, radius), params.layers.group.bits(),
            params.layers.mask.bits(), 0};
}

}  // namespace

std::size_t CrowdCells::Hash::operator()(const Key& key) const {
    std::uint64_t hash = 0;
    for (const std::uint64_t word : key)
        hash = (std::rotl(hash, 29) ^ word) * 0x9E3779B97F4A7C15U;
    return static_cast<std::size_t>(hash >> 32U ^ hash);
}

CrowdCells& CrowdCells::of(std::span<Character> crowd, const SurroundingsStatus& status) {
    std::shared_ptr<CrowdCells>& kept = crowd.front().crowd_cells_;
    for (Character& who : crowd) {
        if (who.crowd_cells_ && &who.crowd_cells_ != &kept) kept = std::move(who.crowd_cells_);

        // It gives up a workspace of its own once it has stopped moving alone.
        if (who.workspace_ && !std::exchange(who.workspace_->is_in_use, false))
            who.workspace_.reset();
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
        if (Key key = key_of(crowd[i], status); !join(key, i)) homeless_.push_back(i);
    if (in_order_.size() < cells_.size()) retire_empty_cells();
    for (const std::uint32_t i : homeless_)
        if (Key key = key_of(crowd[i], status); !join(key, i)) open(key, i);
    spare_.resize(std::min(spare_.size(), cells_.size() / 4 + 1));
    cut_into_tasks(crowd.size());
}

// If no cell has room, it leaves `key` as that of the one to open.
bool CrowdCells::join(Key& key, std::uint32_t member) {
    for (;; ++key.back()) {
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
    cell.workspace.near.forget_place();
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
}

}  // namespace surefoot::detail

// A crowd, sorted into cells of space. Those in one cell move in turn, with one cache, so the
// level round them is gathered and loaded once for them all. The cells never change a result.
#pragma once

#include "character/move.hpp"

#include <surefoot/crowd.hpp>

#include <atomic>
#include <deque>
#include <unordered_map>

namespace surefoot {

class detail::CrowdCells {
public:
    struct Cell {
        character::GeometryCache cache;

        /// Their indices in the crowd. A cell that is full is followed by another in the same
        /// place, so that threads can share a throng.
        ShortList<std::uint32_t, 64> members;
    };

    /// Some cells, for one thread.
    using Task = std::span<Cell* const>;

    /// Sorts a crowd that is not empty, with the cells that one of its members kept.
    static CrowdCells& of(std::span<Character> crowd, const SurroundingsStatus& status);

    [[nodiscard]] std::span<const Task> tasks() const { return tasks_; }

    /// Calls `work(workspace)`, once for each task, with one that no other thread is using. It is
    /// the first that is free, and so most likely in the processor's cache.
    void with_workspace(const auto& work) {
        auto desk = desks_.begin();
        while (desk->is_taken.exchange(true, std::memory_order_acquire))
            ++desk;
        if (!desk->workspace) desk->workspace = std::make_unique<Workspace>();
        work(*desk->workspace);
        desk->is_taken.store(false, std::memory_order_release);
    }

private:
    /// What characters must have in common to share a cache.
    struct Key {
        /// A point of the cell; or, where the level depends on who asks, its only member's body.
        Vec3 place{0.0F};
        BodyId asker = BodyId::none;

        float radius = 0;
        Layers layers{};

        /// How many full cells have all that too.
        std::uint32_t overflow = 0;

        Key(const Character& who, const SurroundingsStatus& status);
        friend bool operator==(const Key& a, const Key& b) = default;
    };
    struct Hash {
        std::size_t operator()(const Key& key) const;
    };
    using Cells = std::unordered_map<Key, Cell, Hash>;

    void sort(std::span<const Character> crowd, const SurroundingsStatus& status);
    bool join(Key& key, std::uint32_t member);
    void retire_empty_cells();
    void open(const Key& key, std::uint32_t member);
    void cut_into_tasks(std::size_t size);

    Cells cells_;
    std::vector<Cells::node_type> spare_;
    std::vector<Cell*> in_order_;
    std::vector<std::uint32_t> homeless_;
    std::vector<Task> tasks_;

    /// One for each task, as all might run at once.
    struct Desk {
        std::atomic<bool> is_taken = false;
        std::unique_ptr<Workspace> workspace;
    };
    std::deque<Desk> desks_;
};

}  // namespace surefoot

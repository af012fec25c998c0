// A move reads the world and writes only its own character, so a crowd needs no lock.
#include <surefoot/crowd.hpp>

#include "base/prefetch.hpp"
#include "base/subnormals.hpp"
#include "character/move.hpp"
#include "world/commit.hpp"

#include <algorithm>
#include <new>
#include <utility>

namespace surefoot {

/// Some neighbours in a crowd's lists, which all move in one workspace.
class detail::CrowdTask {
public:
    /// A larger task costs less to hand out and to warm, and smaller ones share out a small crowd.
    static std::size_t size_in(const Crowd& crowd) {
        return crowd.characters.size() < 2048 ? 32 : 64;
    }

    CrowdTask(const Surroundings& world, const Crowd& crowd, std::size_t first)
        : world_(world), crowd_(crowd), first_(first),
          end_(std::min(first + size_in(crowd), crowd.characters.size())) {}

    void run() const {
        if (first_ >= end_) return;
        const base::KeepSubnormals subnormals;
        fetch_all();
        Workspace& workspace = find_workspace();
        for (std::size_t i = first_; i < end_; ++i) {
            fetch_after(i, workspace.upcoming);
            equip(i);
            if (crowd_.moves[i].in_crowd) {
                move(i, crowd_.moves[i], workspace);
                continue;
            }
            Move shared = crowd_.moves[i];
            shared.in_crowd = true;
            move(i, shared, workspace);
        }
    }

private:
    [[nodiscard]] std::span<Character> members() const {
        return crowd_.characters.subspan(first_, end_ - first_);
    }

    // The first keeps it, having perhaps taken it from another after the lists were reordered.
    [[nodiscard]] Workspace& find_workspace() const {
        const std::span<Character> all = members();
        equip(first_);
        const auto keeper = std::ranges::find_if(all, [](const Character& who) {
            return who.packed_cache_ && who.packed_cache_->shared;
        });
        std::unique_ptr<Workspace>& kept = all.front().packed_cache_->shared;
        if (keeper == all.end())
            kept = std::make_unique<Workspace>();
        else
            kept.swap(keeper->packed_cache_->shared);
        return *kept;
    }

    void equip(std::size_t i) const {
        Character& who = crowd_.characters[i];
        if (!who.packed_cache_) who.packed_cache_ = std::make_unique<PackedCache>();
        if (i != first_) who.packed_cache_->shared.reset();
    }

    // The first touch of each page is slow, but many such waits can run side by side.
    void fetch_all() const {
        const std::span<const Character> all = members();
        for (const Character& who : all)
            base::prefetch(&who.packed_cache_);
        for (const Character& who : all)
            base::prefetch(who.packed_cache_.get());
        if (!world_.status().has_knocks) return;
        for (const Character& who : all)
            static_cast<void>(world_.motion(who.body));
    }

    void fetch_after(std::size_t now, base::Prefetcher& upcoming) const {
        using base::prefetch;
        prefetch(upcoming.rest);
        upcoming = {};
        constexpr std::size_t lead = 4;
        if (now + lead < crowd_.characters.size())
            prefetch(base::start_of(crowd_.characters[now + lead]));
        const std::size_t next = now + 1;
        if (next == end_ || !crowd_.characters[next].packed_cache_) return;
        const PackedCache& packed = *crowd_.characters[next].packed_cache_;
        upcoming.rest =
            base::start_of(packed, sizeof(packed) - packed.contents.size() + packed.size);
        prefetch(base::start_of(crowd_.moves[next]));
        const MoveReport& report = crowd_.reports[next];
        prefetch(base::start_of(report, offsetof(MoveReport, contacts) + sizeof(Contact)));
        prefetch(&report.contacts_truncated);
        prefetch(&report.pushes);
        prefetch(&report.knock);
    }

    // The report is made in its place, as most of a copy would be of lists that are empty.
    void move(std::size_t i, const Move& request, Workspace& workspace) const {
        static_assert(std::is_trivially_destructible_v<MoveReport>);
        Character& who = crowd_.characters[i];
        // It gives up a workspace of its own once it has stopped moving alone.
        if (who.workspace_ && !std::exchange(who.workspace_->is_in_use, false))
            who.workspace_.reset();
        workspace.near.unpack(*who.packed_cache_);
        workspace.upcoming.step();
        ::new (&crowd_.reports[i]) MoveReport(character::move(who, world_, request, workspace));
        workspace.upcoming.step();
        workspace.near.pack(*who.packed_cache_);
    }

    const Surroundings& world_;
    const Crowd& crowd_;
    std::size_t first_;
    std::size_t end_;
};

Result<> move_crowd(const Surroundings& world, const Crowd& crowd,
                    const ParallelFor& parallel_for) {
    const std::size_t size = crowd.characters.size();
    if (crowd.moves.size() != size) return world::wrong_size("Crowd::moves.size()", crowd.moves);
    if (crowd.reports.size() != size)
        return world::wrong_size("Crowd::reports.size()", crowd.reports);

    const std::size_t in_a_task = detail::CrowdTask::size_in(crowd);
    const std::size_t tasks = (size + in_a_task - 1) / in_a_task;
    const auto run = [&](std::size_t task) {
        detail::CrowdTask(world, crowd, std::min(task, tasks) * in_a_task).run();
    };
    if (parallel_for && tasks > 1) {
        // A std::function allocates nothing for a reference.
        parallel_for(tasks, std::cref(run));
    } else {
        for (std::size_t task = 0; task < tasks; ++task)
            run(task);
    }
    return {};
}

}  // namespace surefoot

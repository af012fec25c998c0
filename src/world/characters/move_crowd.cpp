// A move reads the world and writes only its own character, so a crowd needs no lock. A tick of a
// large crowd mostly waits for memory, so what comes next is loaded during each move.
#include <surefoot/crowd.hpp>

#include "base/prefetch.hpp"
#include "base/subnormals.hpp"
#include "world/characters/commit.hpp"
#include "world/characters/crowd_cells.hpp"

#include <algorithm>
#include <new>

namespace surefoot {
namespace {

using Cell = detail::CrowdCells::Cell;

void prefetch_member(const Crowd& crowd, std::size_t i) {
    using base::prefetch;
    prefetch(base::start_of(crowd.moves[i]));
    const MoveReport& report = crowd.reports[i];
    prefetch(base::start_of(report, offsetof(MoveReport, contacts) + sizeof(Contact)));
    prefetch(&report.contacts_truncated);
    prefetch(&report.pushes);
    prefetch(&report.knock);
}

// One of `shares` equal parts of a cell's characters and its cache.
void prefetch_cell(const Cell& cell, const Crowd& crowd, std::size_t share, std::size_t shares) {
    const auto part_of = [&](auto all) {
        const std::size_t first = all.size() * share / shares;
        return all.subspan(first, all.size() * (share + 1) / shares - first);
    };
    for (const std::uint32_t i : part_of(std::span(cell.members.begin(), cell.members.end())))
        base::prefetch(base::start_of(crowd.characters[i]));
    for (const std::span<const std::byte> bytes : cell.cache.primitives().memory())
        base::prefetch(part_of(bytes));
}

// The report is made in its place, as most of a copy would be of lists that are empty.
void move_member(const Surroundings& world, const Crowd& crowd, std::size_t i,
                 detail::Workspace& workspace) {
    static_assert(std::is_trivially_destructible_v<MoveReport>);
    const auto make = [&](const Move& request) {
        ::new (&crowd.reports[i])
            MoveReport(character::move(crowd.characters[i], world, request, workspace));
    };
    if (crowd.moves[i].in_crowd) return make(crowd.moves[i]);
    Move shared = crowd.moves[i];
    shared.in_crowd = true;
    make(shared);
}

void run(detail::CrowdCells::Task cells, const Surroundings& world, const Crowd& crowd,
         detail::Workspace& workspace) {
    const base::KeepSubnormals subnormals;
    for (std::size_t now = 0; now < cells.size(); ++now) {
        Cell& cell = *cells[now];
        const std::size_t size = cell.members.size();
        if (now + 2 < cells.size()) base::prefetch(base::start_of(*cells[now + 2]));
        prefetch_member(crowd, cell.members[0]);
        cell.cache.share(size);
        std::swap(workspace.near, cell.cache);
        for (std::size_t i = 0; i < size; ++i) {
            if (i + 1 < size) prefetch_member(crowd, cell.members[i + 1]);
            if (now + 1 < cells.size()) prefetch_cell(*cells[now + 1], crowd, i, size);
            move_member(world, crowd, cell.members[i], workspace);
        }
        std::swap(workspace.near, cell.cache);
    }
}

}  // namespace

Result<> move_crowd(const Surroundings& world, const Crowd& crowd,
                    const ParallelFor& parallel_for) {
    const std::size_t size = crowd.characters.size();
    if (crowd.moves.size() != size) return world::wrong_size("Crowd::moves.size()", crowd.moves);
    if (crowd.reports.size() != size)
        return world::wrong_size("Crowd::reports.size()", crowd.reports);
    if (size == 0) return {};

    detail::CrowdCells& cells = detail::CrowdCells::of(crowd.characters, world.status());
    const auto tasks = cells.tasks();
    const auto run_task = [&](std::size_t task) {
        if (task >= tasks.size()) return;
        cells.with_workspace([&](auto& workspace) { run(tasks[task], world, crowd, workspace); });
    };
    if (parallel_for && tasks.size() > 1) {
        // A std::function allocates nothing for a reference.
        parallel_for(tasks.size(), std::cref(run_task));
    } else {
        for (std::size_t task = 0; task < tasks.size(); ++task)
            run_task(task);
    }
    return {};
}

}  // namespace surefoot

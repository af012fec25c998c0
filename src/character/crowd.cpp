// A move reads the world and writes only its own character, so a crowd needs no lock.
#include <surefoot/crowd.hpp>

#include <algorithm>
#include <new>

namespace surefoot {
namespace {

// Enough that handing out a task costs little beside it, and few enough to share a small crowd.
constexpr std::size_t characters_in_a_task = 32;

// The report is made in its place, as most of a copy would be of lists that are empty.
void move_one(const Surroundings& world, Character& character, const Move& request,
              MoveReport& report) {
    static_assert(std::is_trivially_destructible_v<MoveReport>);
    if (request.in_crowd) {
        ::new (&report) MoveReport(character.move(world, request));
        return;
    }
    Move shared = request;
    shared.in_crowd = true;
    ::new (&report) MoveReport(character.move(world, shared));
}

}  // namespace

Result<> move_crowd(const Surroundings& world, const Crowd& crowd,
                    const ParallelFor& parallel_for) {
    constexpr std::string_view rule = "must be the number of characters";
    const std::size_t size = crowd.characters.size();
    if (crowd.moves.size() != size)
        return Error{"Crowd::moves.size()", static_cast<double>(crowd.moves.size()), rule};
    if (crowd.reports.size() != size)
        return Error{"Crowd::reports.size()", static_cast<double>(crowd.reports.size()), rule};

    const std::size_t tasks = (size + characters_in_a_task - 1) / characters_in_a_task;
    const auto run = [&](std::size_t task) {
        const std::size_t first = std::min(task, tasks) * characters_in_a_task;
        for (std::size_t i = first; i < std::min(first + characters_in_a_task, size); ++i)
            move_one(world, crowd.characters[i], crowd.moves[i], crowd.reports[i]);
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

// Many characters in one call. C++ wants them side by side, so each is lent to a list of the
// world's for the call. That moves it with its caches, and allocates nothing.
#include "bindings/c/call.hpp"

using namespace surefoot;
using namespace surefoot::c;

namespace {

// Fills the stage's list of walkers.
Error find_members(Stage& stage, List<SfCharacter> handles) {
    std::vector<Walker*>& members = stage.list<Walker*>();
    members.clear();
    for (const SfCharacter handle : std::span(handles.items, handles.count)) {
        const std::size_t index = members.size();
        Walker* const walker = find(handle);
        if (walker == nullptr) return base::at_index(stale_error("characters", handle.id), index);
        if (walker->is_online()) return walker->check_offline();
        if (const Error error = walker->check_home(stage.world))
            return base::at_index(error, index);
        if (walker->index < index && members[walker->index] == walker)
            return {"characters", static_cast<double>(handle.id), "must not be there twice", index};
        walker->index = index;
        members.push_back(walker);
    }
    return {};
}

template <class Use>
Result<> lend_members(Stage& stage, const Use& use) {
    const std::vector<Walker*>& members = stage.list<Walker*>();
    std::vector<Character>& lent = stage.list<Character>();
    lent.clear();
    for (Walker* const walker : members)
        lent.push_back(std::move(walker->character()));
    Result<> result = use(std::span(lent));
    for (std::size_t i = 0; i < members.size(); ++i)
        members[i]->character() = std::move(lent[i]);
    return result;
}

// Finds the members, and reads a request for each into the stage's list of those.
template <class C>
Error prepare(Stage& stage, List<SfCharacter> characters, List<C> requests, std::string_view field,
              const Room<SfMoveReport>& reports) {
    Reader reader;
    reader
        .that(requests.count == characters.count, field, requests.count,
              "must be the number of characters")
        .that(reports.capacity == 0 || reports.capacity == characters.count, "reports_count",
              reports.capacity, "must be the number of characters, or zero");
    if (!reader.failed())
        reader.read(requests.items, requests.count, stage.list<CppOf<C>>(), field);
    return reader.failed() ? reader.error() : find_members(stage, characters);
}

Error move_members(Stage& stage, const Room<SfMoveReport>& out) {
    const std::vector<Walker*>& members = stage.list<Walker*>();
    std::vector<MoveReport>& reports = stage.list<MoveReport>();
    reports.resize(members.size());
    for (Move& move : stage.list<Move>())
        move.in_crowd = true;
    const Result<> moved = lend_members(stage, [&](std::span<Character> characters) {
        return stage.world.move({characters, stage.list<Move>(), reports}, stage.job_system());
    });
    if (!moved) return moved.error();

    Error first;
    for (std::size_t i = 0; i < members.size(); ++i) {
        Walker& walker = *members[i];
        walker.report = reports[i];
        if (reports[i].refused() && !first) first = base::at_index(reports[i].error, i);
        if (out.capacity > 0) put_report(out[i], walker.character(), walker.legs(), reports[i]);
    }
    return first;
}

}  // namespace

SfErrorCode sf_world_set_parallel_for(SfWorld world, SfParallelFor parallel_for, void* context) {
    return SF_CALL(world)([&](Stage& stage) {
        stage.parallel_for = parallel_for;
        stage.context = context;
    });
}

SfErrorCode sf_world_tick_crowd(SfWorld world, const SfCharacter* characters,
                                uint32_t characters_count, const SfControls* controls,
                                uint32_t controls_count, SfMoveReport* reports,
                                uint32_t reports_count) {
    return SF_CALL(world, list(characters, characters_count), list(controls, controls_count),
                   room(reports, reports_count, &reports_count))(
        [](Stage& stage, auto handles, auto pads, auto out) {
            if (const Error error = prepare(stage, handles, pads, "controls_count", out))
                return error;
            if (const Result<> idle = stage.world.move(Crowd{}); !idle) return idle.error();
            std::vector<Move>& moves = stage.list<Move>();
            moves.clear();
            for (Walker* const walker : stage.list<Walker*>())
                moves.push_back(walker->legs().steer(stage.world, walker->character(),
                                                     stage.list<Controls>()[walker->index]));
            return move_members(stage, out);
        });
}

SfErrorCode sf_world_move_crowd(SfWorld world, const SfCharacter* characters,
                                uint32_t characters_count, const SfMove* moves,
                                uint32_t moves_count, SfMoveReport* reports,
                                uint32_t reports_count) {
    return SF_CALL(world, list(characters, characters_count), list(moves, moves_count),
                   room(reports, reports_count, &reports_count))(
        [](Stage& stage, auto handles, auto requests, auto out) {
            const Error error = prepare(stage, handles, requests, "moves_count", out);
            return error ? error : move_members(stage, out);
        });
}

SfErrorCode sf_world_shift_origin(SfWorld world, SfVec3 origin, const SfCharacter* characters,
                                  uint32_t characters_count) {
    return SF_CALL(world, origin, list(characters, characters_count))([](Stage& stage, Vec3 zero,
                                                                         auto handles) -> Result<> {
        if (const Error error = find_members(stage, handles)) return error;
        for (Walker* const walker : stage.list<Walker*>())
            if (Result<> tried = LocomotionState(walker->legs().state).shift_origin(zero); !tried)
                return tried;
        Result<> shifted = lend_members(
            stage, [&](std::span<Character> all) { return stage.world.shift_origin(zero, all); });
        for (Walker* const walker : stage.list<Walker*>())
            if (shifted) shifted = walker->legs().state.shift_origin(zero);
        return shifted;
    });
}

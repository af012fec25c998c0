// A whole check, as an outline. Start reading here.
//
// A `Pilot` plays short manoeuvres from rest to rest. The spots where they end make a `Graph`,
// which the `search` grows by sending a `Scout` from each. A manoeuvre that leaves the level is a
// fall, and a part of the graph that does not lead back to the start is a trap.
#include "audit/area.hpp"
#include "audit/findings.hpp"
#include "audit/search.hpp"
#include "base/checks.hpp"
#include "base/subnormals.hpp"

#include <array>

namespace surefoot {
namespace {

using namespace audit;

// How far a start may be moved to find room, in radii: out of a slope, but not out of a wall.
constexpr float start_leeway = 0.5F;

constexpr std::size_t most_spots = 1'000'000'000;

// The controller and the locomotion check their own parameters, on a move that takes no time.
base::Checks check_input(const Surroundings& world, const LevelCheck& check) {
    base::Checks checks;
    checks.vector("LevelCheck::start", check.start)
        .direction("LevelCheck::up", check.up)
        .within("LevelCheck::dt", check.dt, 0.001F, 0.1F, "must be from 0.001 to 0.1 seconds")
        .that(check.max_spots <= most_spots, "LevelCheck::max_spots",
              static_cast<double>(check.max_spots), "must be at most 1e9");
    for (std::size_t i = 0; i < check.goals.size(); ++i)
        if (const base::Checks goal = base::Checks().vector("LevelCheck::goals", check.goals[i]);
            goal.failed())
            checks.fail(base::at_index(goal.error(), i));
    if (checks.failed()) return checks;

    Character who(check.character, check.start);
    if (const Found<> fits = who.fits(world, {check.start}); fits.refused())
        checks.fail(fits.error());
    if (const Move move = Locomotion(check.locomotion).steer(world, who, {.dt = 0}); move.error)
        checks.fail(move.error);
    return checks.positive("LocomotionParams::gravity", check.locomotion.gravity)
        .positive("LocomotionParams::speed", check.locomotion.speed)
        .positive("LocomotionParams::acceleration", check.locomotion.acceleration)
        .positive("LocomotionParams::max_fall_speed", check.locomotion.max_fall_speed);
}

Error bad_start(const Setting& setting, std::string_view rule) {
    return {"LevelCheck::start", setting.to_local(setting.check.start).y, rule};
}

CheckReport report_on(const Setting& setting, const Chart& chart, const Stance& start,
                      const ParallelFor& parallel_for) {
    CheckReport report{.start = start.body.feet,
                       .findings = draw_findings(setting, chart, start, parallel_for),
                       .explored = {measure_area(setting, chart.graph, parallel_for), chart.ticks}};
    report.reached.reserve(chart.graph.size());
    for (Id id = 0; id < chart.graph.size(); ++id)
        report.reached.push_back({setting.to_world(chart.graph[id].feet),
                                  setting.to_world(raised(chart.graph[id].wall)),
                                  chart.regions[id] != home});
    return report;
}

}  // namespace

std::string_view name_of(FindingKind kind) {
    constexpr std::array<std::string_view, 4> names{"fall", "trap", "unreachable", "near_miss"};
    const auto index = static_cast<std::size_t>(kind);
    return index < names.size() ? names[index] : std::string_view();
}

std::string_view name_of(Limit limit) {
    constexpr std::array<std::string_view, 7> names{"none",  "step",   "jump",  "slope",
                                                    "width", "height", "crouch"};
    const auto index = static_cast<std::size_t>(limit);
    return index < names.size() ? names[index] : std::string_view();
}

Result<CheckReport> check_level(const Surroundings& world, const LevelCheck& check,
                                const ParallelFor& parallel_for) {
    const base::KeepSubnormals subnormals;
    if (const base::Checks checks = check_input(world, check); checks.failed())
        return checks.error();
    Setting setting(world, check);

    const Error over_nothing = bad_start(setting, "must have ground under it");
    if (!measure_level(setting)) return over_nothing;

    // It is placed a second time as a replay will place it, with no search.
    Character who(check.character, check.start);
    who.state.up = setting.axes[1];
    if (who.place(world, {check.start, start_leeway * setting.radius}).status !=
        PlaceStatus::placed)
        return bad_start(setting,
                         "must have room for the character, and not be in a wall or a floor");
    who.place(world, {who.state.feet});
    const Stance start{who.state, {}};

    Pilot pilot(setting);
    pilot.resume(start);
    pilot.come_to_rest();
    if (pilot.feet().y > setting.bounds.max.y + check.character.height)
        return bad_start(setting, "must be near enough to the level to drop onto it");
    if (pilot.has_fallen()) return over_nothing;
    Chart chart(setting);
    chart.graph.add({.feet = pilot.feet()}, pilot.stance());

    if (const Result<> searched = search(setting, chart, parallel_for); !searched)
        return searched.error();
    return report_on(setting, chart, start, parallel_for);
}

}  // namespace surefoot

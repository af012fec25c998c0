#include "character/requests.hpp"

#include "character/checks.hpp"
#include "character/free_spot.hpp"
#include "character/ground_state.hpp"
#include "character/range.hpp"
#include "character/recover.hpp"
#include "character/satchel.hpp"
#include "character/shortcut.hpp"
#include "character/sweep.hpp"

namespace surefoot::character {
namespace {

// Checks the parameters, unless they are the last that passed, and then the request.
template <class Request>
base::Checks checked(const Character& who, const Request& request, detail::Workspace& workspace) {
    base::Checks checks;
    if (workspace.checked != who.params) {
        check(checks, who.params);
        if (checks.failed()) return checks;
        workspace.checked = who.params;
        workspace.gauge = Gauge(who.params);
        ++workspace.epoch;
    }
    if constexpr (std::is_same_v<Request, Move>) check(checks, who.state, who.params);
    check(checks, request, who);
    return checks;
}

// The capsule that a `Place` asks about.
struct Placing {
    Placing(const Character& who, const Surroundings& world, const Place& request,
            detail::Workspace& workspace)
        : capsule(world, world.status(), who, request.filter, workspace),
          up(request.up ? glm::normalize(*request.up) : who.state.up),
          height(std::max(request.height.value_or(who.state.height), 2 * who.params.radius)),
          asked(capsule.set_frame(Double3(request.feet), up)) {
        capsule.set_height(height);
        spot = nearest_free_spot(capsule, asked, request.search_distance);
    }

    Capsule capsule;
    Vec3 up;
    float height;
    Float3 asked;
    std::optional<Float3> spot;
};

}  // namespace

MoveReport move(Character& who, const Surroundings& world, const Move& request,
                detail::Workspace& workspace, detail::Satchel* satchel) {
    MoveReport report;
    if (const base::Checks checks = checked(who, request, workspace); checks.failed()) {
        report.status = MoveStatus::refused;
        report.error = checks.error();
        return report;
    }
    if (satchel != nullptr) satchel->unpack(workspace);
    move_by_shortest_way(world, who, request, workspace, report);
    if (satchel != nullptr) satchel->pack(workspace);
    keep_in_range(who.state, report);
    return report;
}

PlaceReport place(Character& who, const Surroundings& world, const Place& request,
                  detail::Workspace& workspace) {
    if (const base::Checks checks = checked(who, request, workspace); checks.failed())
        return {PlaceStatus::refused, checks.error()};
    Placing placing(who, world, request, workspace);
    if (!placing.spot) return {PlaceStatus::no_room};

    Capsule& capsule = placing.capsule;
    capsule.solidity.centre = *placing.spot;
    const Settled settled = find_first_ground(capsule, *placing.spot);
    const Frame& frame = capsule.view.frame;
    const Float3 offset = settled.centre - placing.asked;
    const bool as_asked = length_of(offset) < capsule.gauge.rounding;
    const Vec3 feet = as_asked ? request.feet : request.feet + frame.to_world(offset);

    CharacterState& state = who.state;
    state = {.feet = feet, .up = placing.up, .height = placing.height};
    state.memory = {.feet = feet, .steps = capsule.view.status.steps.value_or(0), .placed = true};
    if (settled.ground) {
        store_ground(frame, *settled.ground, settled.centre - upward(who.params.radius),
                     Footing::stable, state);
        if (settled.ground->type != BodyType::static_body)
            store_ride(world, settled.ground->target.body, state.memory);
    }
    return {.offset = feet - request.feet};
}

Found<> fits(const Character& who, const Surroundings& world, const Place& request,
             detail::Workspace& workspace) {
    if (const base::Checks checks = checked(who, request, workspace); checks.failed())
        return checks.error();
    return Found<>(Placing(who, world, request, workspace).spot.has_value());
}

Found<SweepHit> sweep(const Character& who, const Surroundings& world, const Sweep& request,
                      detail::Workspace& workspace) {
    if (const base::Checks checks = checked(who, request, workspace); checks.failed())
        return checks.error();
    Capsule capsule(world, world.status(), who, request.filter, workspace);
    capsule.set_height(request.height.value_or(who.state.height));
    const glm::dvec3 start(request.from.value_or(who.state.feet));
    const double length = glm::length(glm::dvec3(request.motion));

    // Each leg is short enough to be made in one frame.
    for (double done = 0; done < length; done += capsule.gauge.grid) {
        const glm::dvec3 direction = glm::dvec3(request.motion) / length;
        const Float3 centre = capsule.set_frame(Double3(start + direction * done), who.state.up);
        const Frame& frame = capsule.view.frame;
        const Float3 heading = frame.to_local(Vec3(direction));
        const auto leg = static_cast<float>(std::min(length - done, double{capsule.gauge.grid}));
        capsule.view.travel = heading * leg;
        capsule.solidity.air_velocity = heading;
        const Swept swept = sweep(capsule, centre, heading, leg);
        if (!swept.bump) continue;

        const Contact contact = swept.bump->in_world(frame, 0);
        const double distance = done + swept.distance;
        return std::optional(
            SweepHit{static_cast<float>(distance), Vec3(start + direction * distance), contact});
    }
    return {};
}

}  // namespace surefoot::character

// The public calls of a character. A move is outlined in move.cpp.
#include "base/pose.hpp"
#include "base/subnormals.hpp"
#include "character/move.hpp"
#include "character/phases/phases.hpp"
#include "character/solve/depenetration.hpp"

namespace surefoot {
namespace {

using namespace character;

// The free spot that a `Place` asks for.
struct Placing {
    Placing(const Character& who, const Place& request, character::Nearby& nearby)
        : up(request.up ? glm::normalize(*request.up) : who.state.up),
          height(std::max(request.height.value_or(who.state.height), 2 * who.params.radius)),
          asked(nearby.set_frame(Double3(request.feet), up)) {
        const CapsuleQuery query(nearby, height, {asked});
        const float depth = depth_under_terrain(query, asked);
        const Float3 start = asked + upward(depth);
        const float allowed = request.search_distance + who.params.skin + nearby.metrics.tolerance;
        if (depth <= allowed)
            spot = nearest_free_spot(query, start, std::max(request.search_distance - depth, 0.0F));
    }

    Vec3 up;
    float height;
    Float3 asked;
    std::optional<Float3> spot;
};

}  // namespace

detail::Workspace::Workspace(const geometry::Kernels& kernels)
    : standstill(std::make_unique<Standstill>()), search(kernels), cast_search(kernels) {}
detail::Workspace::~Workspace() = default;

CharacterParams CharacterParams::scaled(float units_per_metre) const {
    CharacterParams result = *this;
    for (float* length : {&result.radius, &result.height, &result.skin, &result.step_height,
                          &result.snap_distance, &result.push_force})
        *length *= units_per_metre;
    if (result.recovery_speed) *result.recovery_speed *= units_per_metre;
    if (result.max_drop) *result.max_drop *= units_per_metre;
    return result;
}

QueryCache::QueryCache() noexcept = default;
QueryCache::QueryCache(const QueryCache& /*other*/) noexcept {}
QueryCache::QueryCache(QueryCache&& other) noexcept = default;
// NOLINTNEXTLINE(cert-oop54-cpp,bugprone-unhandled-self-assignment): it copies nothing.
QueryCache& QueryCache::operator=(const QueryCache& /*other*/) noexcept {
    return *this;
}
QueryCache& QueryCache::operator=(QueryCache&& other) noexcept = default;
QueryCache::~QueryCache() = default;

detail::Workspace& QueryCache::workspace() {
    if (!workspace_) workspace_ = std::make_unique<detail::Workspace>();
    workspace_->is_in_use = true;
    return *workspace_;
}

Character::Character(const CharacterParams& parameters, Vec3 feet)
    : params(parameters), state{.feet = feet, .height = parameters.height} {}

MoveReport Character::move(const Surroundings& world, const Move& request) {
    const base::KeepSubnormals subnormals;
    cache_.workspace().prefetch();
    return character::move(*this, world, request, *cache_.workspace_);
}

PlaceReport Character::place(const Surroundings& world, const Place& request) {
    const base::KeepSubnormals subnormals;
    if (const base::Checks checks = check(*this, request, cache_.workspace()); checks.failed())
        return {PlaceStatus::refused, checks.error()};
    character::Nearby nearby{world, *this, request.filter, *cache_.workspace_};
    const Placing placing(*this, request, nearby);
    if (!placing.spot) return {PlaceStatus::no_room};

    const Snap snap = find_first_ground({nearby, placing.height, {*placing.spot}}, *placing.spot);
    const Float3 offset = snap.centre - placing.asked;
    const bool as_asked = length_of(offset) < nearby.metrics.rounding;
    const Vec3 feet = as_asked ? request.feet : request.feet + nearby.frame.to_world(offset);
    state = {.feet = feet, .up = placing.up, .height = placing.height};
    state.memory = {.feet = feet, .steps = nearby.status.steps.value_or(0), .placed = true};
    if (snap.ground) {
        store_ground(*snap.ground, Footing::stable, snap.centre, nearby, state);
        if (snap.ground->type != BodyType::static_body)
            store_ride(world, snap.ground->target.body, state.memory);
    }
    return {.offset = feet - request.feet};
}

// It foretells the phases `ride` and `take_knock`, without looking at geometry.
CatchUp Character::catch_up(const Surroundings& world, float dt) const {
    const base::KeepSubnormals subnormals;
    const SurroundingsStatus status = world.status();
    const CharacterMemory fresh{.steps = status.steps.value_or(0)};
    const CharacterMemory& memory = was_teleported(state, params.radius) ? fresh : state.memory;
    CatchUp found{.time = time_unseen(status, memory, dt),
                  .knock = knock_to_take(world, status, memory, body, params.presence)};
    if (memory.ride_body == BodyId::none) {
        found.shift = memory.coast_velocity * found.time;
    } else if (const std::optional<BodyMotion> motion = motion_of_ride(world, memory)) {
        const base::Carriage ride(memory.ride_pose, motion->pose,
                                  glm::dvec3(state.feet) + glm::dvec3(state.up * params.radius));
        found.shift = Vec3(ride.shift);
        found.turn = ride.turn;
    }
    return found;
}

Vec3 Character::world_velocity() const {
    const base::KeepSubnormals subnormals;
    const Float3 relative = Float3(state.velocity) + Float3(state.carried_velocity);
    if (!grounded()) return Vec3(relative);
    const Float3 up(state.up), normal(state.memory.floor_normal), ground(state.ground.velocity);
    const Float3 level = in_plane(relative, up);
    const float facing = dot(normal, up);
    if (is_zero(level) || facing < steepest_floor) return Vec3(ground + level);
    Float3 along = level - up * (dot(normal, level) / facing);
    if (params.slope_speed == SlopeSpeed::along_surface)
        along *= length_of(level) / length_of(along);
    return Vec3(ground + along);
}

// A const call may come from many threads at once, so it cannot use the character's own memory.
Found<> Character::fits(const Surroundings& world, const Place& request) const {
    QueryCache cache;
    return fits(world, request, cache);
}

Found<SweepHit> Character::sweep(const Surroundings& world, const Sweep& request) const {
    QueryCache cache;
    return sweep(world, request, cache);
}

Found<> Character::fits(const Surroundings& world, const Place& request, QueryCache& cache) const {
    const base::KeepSubnormals subnormals;
    if (const base::Checks checks = check(*this, request, cache.workspace()); checks.failed())
        return Found<>(false, checks.error());
    character::Nearby nearby{world, *this, request.filter, *cache.workspace_};
    return Found<>(Placing(*this, request, nearby).spot.has_value());
}

Found<SweepHit> Character::sweep(const Surroundings& world, const Sweep& request,
                                 QueryCache& cache) const {
    const base::KeepSubnormals subnormals;
    if (const base::Checks checks = check(*this, request, cache.workspace()); checks.failed())
        return {checks.error(), {.feet = state.feet}};
    character::Nearby nearby{world, *this, request.filter, *cache.workspace_};
    const glm::dvec3 start(request.from.value_or(state.feet));
    const double length = glm::length(glm::dvec3(request.motion));

    // Each leg is short enough to be made in one frame.
    const double longest_leg = nearby.metrics.grid;
    for (double done = 0; done < length; done += longest_leg) {
        const glm::dvec3 direction = glm::dvec3(request.motion) / length;
        const Float3 centre = nearby.set_frame(Double3(start + direction * done), state.up);
        const Float3 heading = nearby.frame.to_local(Vec3(direction));
        const auto leg = static_cast<float>(std::min(length - done, longest_leg));
        nearby.travel = heading * leg;
        const CapsuleQuery query(nearby, request.height.value_or(state.height), {centre, heading});
        const SweepEnd end = character::sweep(query, centre, heading, leg);
        if (!end.collision) continue;

        const double distance = done + end.distance;
        return std::optional(SweepHit{static_cast<float>(distance),
                                      Vec3(start + direction * distance),
                                      end.collision->in_world(nearby.frame, 0)});
    }
    return {};
}

}  // namespace surefoot

// What is done to a state between moves: it is hashed, taken into another world, or shifted.
#include <surefoot/network.hpp>

#include "base/checks.hpp"
#include "base/hash.hpp"
#include "network/fields.hpp"

namespace surefoot {
namespace {

template <class State>
std::uint64_t hash_fields(const State& state) {
    base::Hash hash;
    const auto add = [&]<class Field>(std::string_view, const Field& field, network::Holds holds) {
        constexpr bool is_id = std::is_same_v<Field, BodyId> || std::is_same_v<Field, ColliderId>;
        if (!is_id && holds != network::Holds::world_count) hash.add(field);
    };
    network::each_field(state, add);
    return hash.value();
}

}  // namespace

std::uint64_t hash_of(const CharacterState& state) {
    return base::Hash().add(hash_fields(state)).add(state.memory.ride_body != BodyId::none).value();
}

std::uint64_t hash_of(const LocomotionState& state) {
    return hash_fields(state);
}

Result<> adopt(CharacterState& state, const Surroundings& world, const IdMap& ids) {
    const auto own = [&](BodyId id) { return id != BodyId::none && ids.body ? ids.body(id) : id; };
    const BodyId ridden = own(state.memory.ride_body);
    const BodyId ground = own(state.ground.body);
    const std::optional<BodyMotion> motion =
        ridden == BodyId::none ? std::nullopt : world.motion(ridden);
    if (ridden != BodyId::none && !motion)
        return base::coded(ErrorCode::stale_id,
                           {"IdMap::body", static_cast<double>(ridden),
                            "must give a body of this world, or none, for the one that is ridden"});

    ColliderId& collider = state.ground.collider;
    if (collider != ColliderId::none && ids.collider)
        collider = ids.collider(collider);
    else if (ground != state.ground.body)
        collider = ColliderId::none;
    state.ground.body = ground;

    detail::CharacterMemory& memory = state.memory;
    memory.ride_body = ridden;
    memory.ride_teleports = motion ? motion->teleports : 0;
    if (!motion) memory.ride_pose = {};
    memory.steps = world.status().steps.value_or(0);
    return {};
}

Result<> adopt(LocomotionState& state, const Surroundings& world, const IdMap& ids) {
    BodyHold& hold = state.modes.action.hold;
    if (hold.body == BodyId::none) return {};
    const BodyId held = ids.body ? ids.body(hold.body) : hold.body;
    if (held == BodyId::none) {
        hold = {};
        return {};
    }
    const std::optional<BodyMotion> motion = world.motion(held);
    if (!motion)
        return base::coded(ErrorCode::stale_id,
                           {"IdMap::body", static_cast<double>(held),
                            "must give a body of this world, or none, for the one that is held"});
    hold.body = held;
    hold.teleports = motion->teleports;
    return {};
}

// The feet and the ridden pose round just as the world's bodies do, so neither seems teleported.
Result<> CharacterState::shift_origin(Vec3 origin) {
    base::Checks checks;
    checks.vector("origin", origin).vector("CharacterState::feet, once shifted", feet - origin);
    if (checks.failed()) return checks.error();

    if (memory.placed) {
        const glm::dvec3 exact = glm::dvec3(memory.feet) - glm::dvec3(origin);
        memory.feet -= origin;
        memory.remainder += Vec3(exact - glm::dvec3(memory.feet));
    }
    feet -= origin;
    if (ground.footing != Footing::air) ground.point -= origin;
    if (memory.ride_body != BodyId::none) memory.ride_pose.position -= origin;
    return {};
}

}  // namespace surefoot

#include "base/subnormals.hpp"
#include "character/requests.hpp"
#include "character/satchel.hpp"

#include <surefoot/character.hpp>

namespace surefoot {
namespace {

detail::Workspace& made(std::unique_ptr<detail::Workspace>& workspace) {
    if (!workspace) workspace = std::make_unique<detail::Workspace>();
    workspace->is_in_use = true;
    return *workspace;
}

}  // namespace

CharacterParams CharacterParams::scaled(float units_per_metre) const {
    CharacterParams result = *this;
    for (float* length : {&result.radius, &result.height, &result.skin, &result.step_height,
                          &result.snap_distance, &result.push_force})
        *length *= units_per_metre;
    if (result.recovery_speed) *result.recovery_speed *= units_per_metre;
    if (result.max_drop) *result.max_drop *= units_per_metre;
    return result;
}

Character::Character(const CharacterParams& parameters, Vec3 feet)
    : params(parameters), state{.feet = feet, .height = parameters.height} {}

Character::Character(const Character& other)
    : params(other.params), state(other.state), body(other.body) {}

Character& Character::operator=(const Character& other) {
    if (this == &other) return *this;
    params = other.params;
    state = other.state;
    body = other.body;
    return *this;
}

Character::Character(Character&& other) noexcept = default;
Character& Character::operator=(Character&& other) noexcept = default;
Character::~Character() = default;

MoveReport Character::move(const Surroundings& world, const Move& request) {
    const base::KeepSubnormals subnormals;
    return character::move(*this, world, request, made(workspace_), nullptr);
}

PlaceReport Character::place(const Surroundings& world, const Place& request) {
    const base::KeepSubnormals subnormals;
    return character::place(*this, world, request, made(workspace_));
}

// A const call may come from many threads at once, so it cannot use the character's own memory.
Found<> Character::fits(const Surroundings& world, const Place& request) const {
    const base::KeepSubnormals subnormals;
    detail::Workspace workspace;
    return character::fits(*this, world, request, workspace);
}

Found<SweepHit> Character::sweep(const Surroundings& world, const Sweep& request) const {
    const base::KeepSubnormals subnormals;
    detail::Workspace workspace;
    return character::sweep(*this, world, request, workspace);
}

}  // namespace surefoot

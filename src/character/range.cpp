#include "character/range.hpp"

#include "geometry/simd/float3.hpp"

#include <algorithm>
#include <limits>

namespace surefoot::character {
namespace {

Vec3 in_range(Vec3 vector) {
    return glm::clamp(vector, -max_coordinate, max_coordinate);
}

}  // namespace

void keep_in_range(CharacterState& state, MoveReport& report) {
    // A displacement in next to no time is a vast speed.
    for (Push& push : report.pushes) {
        push.point = in_range(push.point);
        push.speed = std::clamp(push.speed, -max_coordinate, max_coordinate);
        push.max_impulse = std::min(push.max_impulse, std::numeric_limits<float>::max());
    }
    const auto size = [](const Vec3& v) { return absolute(geometry::Float3(v)); };
    const geometry::Float3 largest =
        most(most(size(state.feet), size(state.velocity)),
             most(size(state.carried_velocity), size(state.ground.velocity)));
    if (at_most(largest, geometry::Float3(max_coordinate / 2))) return;

    if (const Vec3 feet = in_range(state.feet); feet != state.feet) {
        report.pushed_out += feet - state.feet;
        report.status = std::max(report.status, MoveStatus::limited);
        state.feet = feet;
    }
    for (Vec3& feet : report.path)
        feet = in_range(feet);
    for (Vec3* velocity : {&state.velocity, &state.carried_velocity, &state.ground.velocity})
        *velocity = in_range(*velocity);
}

}  // namespace surefoot::character

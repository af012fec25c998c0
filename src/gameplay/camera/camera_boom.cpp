// A sphere is swept from inside the capsule, which is known to be free, out to the pivot, and from
// there back along the view. So it never starts in a ceiling, wherever smoothing puts the pivot.
#include <surefoot/camera_boom.hpp>

#include "base/checks.hpp"
#include "base/subnormals.hpp"
#include "gameplay/camera/decay.hpp"
#include "gameplay/scenery.hpp"

#include <algorithm>

namespace surefoot {
namespace {

// e^-x is a tenth at this x, and by the other nothing is left that a float could show.
constexpr float nine_tenths = 2.3026F;
constexpr float settled = 20;

// Keeps each sweep well within the longest that a character makes.
constexpr float longest_radii = 10'000;

// It starts inside the capsule, so it can be no wider.
float lens_radius(const CameraBoomParams& params, const Character& who) {
    return std::min(params.radius, who.params.radius);
}

base::Checks check(const CameraBoom& boom, const Character& who, const CameraAim& aim) {
    const CameraBoomParams& params = boom.params;
    const float longest = longest_radii * lens_radius(params, who);
    base::Checks checks;
    checks.positive_amount("CharacterParams::radius", who.params.radius)
        .amount("CharacterParams::height", who.params.height)
        .amount("CharacterState::height", who.state.height)
        .within("CameraBoomParams::radius", params.radius, 0.001F, 1e6F,
                "must be from 0.001 to 1e6")
        .within("CameraBoomParams::length", params.length, 0, longest,
                "must be from 0 to 10,000 radii")
        .share("CameraBoomParams::pivot_share", params.pivot_share)
        .amount("CameraBoomParams::ease_time", params.ease_time)
        .not_negative("CameraBoomState::pulled_in", boom.state.pulled_in)
        .vector("CameraBoomState::lowered", Vec3(boom.state.lowered))
        .direction("CharacterState::up", who.state.up)
        .vector(aim.feet ? "CameraAim::feet" : "CharacterState::feet",
                aim.feet.value_or(who.state.feet))
        .direction("CameraAim::look", aim.look)
        .within("CameraAim::offset", glm::length(aim.offset), 0, longest,
                "must be no longer than 10,000 radii");
    return checks.tick("CameraAim::dt", aim.dt, true);
}

// The share of a gap that is left after this time.
float left_after(float dt, float ease_time) {
    return nine_tenths * dt >= settled * ease_time ? 0
                                                   : camera::decay(nine_tenths * dt / ease_time);
}

}  // namespace

Result<CameraPlace> CameraBoom::follow(const Surroundings& world, const Character& who,
                                       const CameraAim& aim) {
    const base::KeepSubnormals subnormals;
    base::Checks checks = check(*this, who, aim);
    if (checks.failed()) return checks.error();

    const Vec3 up = who.state.up;
    const gameplay::Scenery scenery(world, {.is_two_way = true});
    const Character lens = gameplay::probe_of(who, lens_radius(params, who));
    const auto free_share = [&](Vec3 centre, Vec3 motion) {
        const auto hit = lens.sweep(
            scenery,
            {.motion = motion, .from = centre - up * lens.params.radius, .filter = aim.filter},
            cache_);
        if (hit.refused()) checks.fail(hit.error());
        return hit && hit->distance > 0 ? hit->distance / glm::length(motion) : hit ? 0 : 1;
    };

    const float left = left_after(aim.dt, params.ease_time);
    const float crouch = who.params.height - who.state.height;
    const float lowered = crouch + (state.lowered - crouch) * left;
    const float height = params.pivot_share * (who.params.height - lowered);
    const float radius = who.params.radius;
    const float inside = std::max(std::min(height, who.state.height - radius), radius);
    const Vec3 start = aim.feet.value_or(who.state.feet) + up * inside;

    // The pivot goes at most half of the way to what is in its way. One that lay against a ceiling
    // would leave the boom no room to rise at all.
    const Vec3 shift = up * (height - inside) + aim.offset;
    const Vec3 pivot = start + shift * free_share(start, 2.0F * shift);

    const Vec3 back = -glm::normalize(aim.look);
    const float blocked = params.length * (1 - free_share(pivot, back * params.length));
    if (checks.failed()) return checks.error();
    const float eased = blocked + (state.pulled_in - blocked) * left;
    state = {std::min(std::max(eased, blocked), params.length), lowered};
    const float length = params.length - state.pulled_in;
    return CameraPlace{pivot + back * length, pivot, length};
}

}  // namespace surefoot

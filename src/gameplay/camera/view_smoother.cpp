// The offset is a critically damped spring, stepped in closed form. Unlike a plain decay it keeps
// the view's velocity continuous, so a flight of stairs becomes a ramp.
#include "base/checks.hpp"
#include "gameplay/camera/decay.hpp"

#include <surefoot/view_smoother.hpp>

#include <algorithm>

namespace surefoot {
namespace {

// (1 + x) e^-x, what is left of a step, is a tenth at this x.
constexpr float nine_tenths = 3.89F;

// By this x nothing is left that a float could show.
constexpr float settled = 20;

// A share of the largest offset that no camera shows. Ending there keeps denormal numbers away.
constexpr float unseen = 1e-7F;

}  // namespace

Result<Vec3> ViewSmoother::follow(const MoveReport& report, float dt) {
    base::Checks checks;
    checks.not_negative("ViewSmootherParams::catch_up_time", params.catch_up_time)
        .not_negative("ViewSmootherParams::max_offset", params.max_offset)
        .vector("ViewSmootherState::offset", state.offset)
        .vector("ViewSmootherState::velocity", state.velocity)
        .vector("MoveReport::stepped", report.stepped)
        .not_negative("dt", dt);
    if (checks.failed()) return checks.error();

    constexpr float instant = 1e-4F;
    const float rate = nine_tenths / std::max(params.catch_up_time, instant);
    if (params.catch_up_time <= instant || rate * dt > settled) {
        state = {};
        return state.offset;
    }
    const Vec3 offset = state.offset - report.stepped;
    const Vec3 drift = (state.velocity + offset * rate) * dt;
    const float left = camera::decay(rate * dt);
    state = {(offset + drift) * left, (state.velocity - drift * rate) * left};

    const float distance = glm::length(state.offset);
    if (distance > params.max_offset) {
        // The velocity shrinks with it, or it would carry the view past the character.
        state.offset *= params.max_offset / distance;
        state.velocity *= params.max_offset / distance;
    } else if (distance + glm::length(state.velocity) / rate < unseen * params.max_offset) {
        state = {};
    }
    return state.offset;
}

}  // namespace surefoot

#include <surefoot/clock.hpp>

#include "base/checks.hpp"

#include <algorithm>

namespace surefoot {
namespace {

// Of a step. A frame of 1/60 s is a hair shorter than the float that is nearest to it, and would
// otherwise make no step now and two later.
constexpr double rounding = 1e-6;

}  // namespace

Result<ClockReport> Clock::advance(double frame_time) {
    base::Checks checks;
    checks.positive("ClockParams::step_time", params.step_time)
        .that(params.max_steps >= 1, "ClockParams::max_steps", params.max_steps,
              "must be 1 or more")
        .that(frame_time >= 0 && frame_time <= 1e30, "frame_time", frame_time,
              "must be from 0 to 1e30");
    if (checks.failed()) return checks.error();

    const double step = params.step_time;
    const double owed = owed_ + frame_time;
    const double due = std::floor(owed / step + rounding);
    const double steps = std::min<double>(due, params.max_steps);
    owed_ = std::clamp(owed - due * step, 0.0, step);
    return ClockReport{.steps = static_cast<int>(steps),
                       .blend = static_cast<float>(owed_ / step),
                       .dropped = (due - steps) * step};
}

}  // namespace surefoot

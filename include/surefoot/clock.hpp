// Turns frames of any length into steps of one length.
#pragma once

#include <surefoot/result.hpp>

namespace surefoot {

struct ClockParams {
    /// The length of a step, in seconds, above zero.
    float step_time = 1.0F / 60;

    /// The most steps for one frame, 1 or more. Time beyond them is dropped, so a game that cannot
    /// keep up slows down, and does not fall ever further behind.
    int max_steps = 8;
};

/// What to do for one frame: step `steps` times, then draw at `blend`.
struct ClockReport {
    /// From 0 to `ClockParams::max_steps`.
    int steps = 0;

    /// How far the frame lies between the last two steps, from 0 to 1.
    float blend = 0;

    /// The time given up to `ClockParams::max_steps`, in seconds.
    double dropped = 0;
};

/// A plain value: copy it to save it.
class Clock {
public:
    /// May change between any two frames.
    ClockParams params;

    /// Bad values are refused by the first `advance`.
    explicit Clock(const ClockParams& parameters = {}) : params(parameters) {}

    /// Takes the seconds since the last frame, from 0 to 1e30.
    Result<ClockReport> advance(double frame_time);

private:
    double owed_ = 0;
};

}  // namespace surefoot

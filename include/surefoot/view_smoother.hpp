// A camera that glides over stairs.
#pragma once

#include <surefoot/move.hpp>

namespace surefoot {

struct ViewSmootherParams {
    /// How long the view takes to make nine tenths of a step, in seconds, zero or more.
    float catch_up_time = 0.25F;

    /// The furthest that the view trails the character, in metres, zero or more. At this
    /// limit it judders. A sprint up steep stairs needs 0.8.
    float max_offset = 1;
};

/// Assign an empty one after a teleport. It holds no position, so a shift of origin leaves it
/// alone.
struct ViewSmootherState {
    /// Of the view from the character, in metres, and its rate, in metres a second.
    Vec3 offset{0.0F};
    Vec3 velocity{0.0F};
};

/// Takes steps and snaps out of a camera's motion and eases them back in, so that stairs glide.
/// Slopes, jumps and lifts are not delayed.
class ViewSmoother {
public:
    ViewSmootherParams params;
    ViewSmootherState state;

    explicit ViewSmoother(const ViewSmootherParams& parameters = {}) : params(parameters) {}

    /// Call it after each move, with the move's `dt` in seconds, zero or more. Gives what to add to
    /// the camera's position.
    Result<Vec3> follow(const MoveReport& report, float dt);
};

}  // namespace surefoot

// A third-person camera that keeps out of the level.
#pragma once

#include <surefoot/character.hpp>

namespace surefoot {

struct CameraBoomParams {
    /// From the pivot to the camera when nothing is in the way, in metres, up to 10,000 `radius`.
    float length = 4;

    /// Of the sphere round the camera that is kept clear, in metres, from 0.001 to 1e6, and
    /// counting as the character's radius at most. Too small to hold the corners of the near plane,
    /// and walls are seen through.
    float radius = 0.2F;

    /// The height of the pivot, as a share of the character's, up to 1.
    float pivot_share = 0.85F;

    /// How long it takes to go nine tenths of the way back out, or to follow a crouch, in seconds,
    /// from 0 to 1e6.
    float ease_time = 0.5F;
};

/// Assign an empty one after a teleport. It holds no position, so a shift of origin leaves it
/// alone.
struct CameraBoomState {
    /// How much shorter than `length` it is, and how far a crouch has lowered it, in metres.
    float pulled_in = 0;
    float lowered = 0;
};

/// What the game wants of the camera on one frame.
struct CameraAim {
    /// Since the last call, in seconds, from 0 to 3,600. It must be set.
    float dt = unset_time;

    /// The way that the camera looks, of any length but zero.
    Vec3 look{0.0F};

    /// Added to the pivot, in metres: a `ViewSmoother`'s offset, and any shift over the shoulder.
    /// No longer than 10,000 `radius`.
    Vec3 offset{0.0F};

    /// Where the character is drawn, between two ticks. Without it, where it is.
    std::optional<Vec3> feet{};

    /// Narrows `CharacterParams::layers`, as for a move.
    Filter filter{};
};

struct CameraPlace {
    /// In the world. The camera looks straight at the pivot, and nothing of the level is between.
    Vec3 position{0.0F};
    Vec3 pivot{0.0F};

    /// Between the two, in metres. Fade the character out when it is short.
    float length = 0;
};

/// A spring arm. Static and kinematic bodies pull it in at once, and it eases out again. It looks
/// past dynamic bodies and characters, which would make it jump about.
class CameraBoom {
public:
    CameraBoomParams params;
    CameraBoomState state;

    explicit CameraBoom(const CameraBoomParams& parameters = {}) : params(parameters) {}

    /// Call it after the character's move, on each tick or on each frame.
    Result<CameraPlace> follow(const Surroundings& world, const Character& who,
                               const CameraAim& aim);

private:
    QueryCache cache_;
};

}  // namespace surefoot

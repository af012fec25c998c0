// A character with legs on a deck that has y up in its own coordinates, in which tests are written.
// The deck may be tilted, or moving, and the outcome must be the same.
#pragma once

#include "character/rig.hpp"

#include <surefoot/mode.hpp>

#include <set>
#include <vector>

// Runs the rest of a test once for each setting.
#define EACH_SETTING GENERATE(from_range(::surefoot::test::settings()))

namespace surefoot::test {

struct Setting {
    float rate = 60;

    /// About a slanting axis, in radians.
    float tilt = 0;

    /// In the world.
    Vec3 velocity{0.0F};
    Vec3 spin{0.0F};
};

std::ostream& operator<<(std::ostream& out, const Setting& setting);

/// At 30, 60 and 240 Hz; with up nearly upside down; and on a ship.
const std::vector<Setting>& settings();

/// The gravity and the jump of the default legs.
inline constexpr float legs_gravity = 20;
inline constexpr float jump_height = 1.2F;

struct Course : Rig {
    Locomotion legs;
    BodyId deck;

    /// Since the start: each mode that was active, and the greatest height of the feet.
    std::set<ModeId> seen;
    float peak = -max_coordinate;

    /// The deck has a floor whose top is at y = 0.
    Course(const Setting& setting, const LocomotionParams& params);

    ColliderId build(const BodyParams& part);

    /// On the ground, or else at rest over the deck.
    void start(Vec3 feet);

    /// Ticks for so long. The controls' vectors are in the deck's axes.
    void play(float seconds, const Controls& controls = {});

    /// Until that is so, for up to five seconds. Gives how long it took.
    float play_until(const std::function<bool()>& done, const Controls& controls = {});
    float play_until(ModeId mode, const Controls& controls = {});

    /// The feet, the own velocity, a point and a direction, in the deck's coordinates.
    [[nodiscard]] Vec3 at() const { return on_deck(feet()); }
    [[nodiscard]] Vec3 going() const { return in_deck_axes(velocity()); }
    [[nodiscard]] Vec3 on_deck(Vec3 point) const;
    [[nodiscard]] Vec3 in_deck_axes(Vec3 direction) const;

    [[nodiscard]] AnimationInfo animation() const { return legs.animation(world, hero).value(); }
};

}  // namespace surefoot::test

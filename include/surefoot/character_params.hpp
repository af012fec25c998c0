// A character's size and limits.
#pragma once

#include <surefoot/layers.hpp>

#include <cstdint>
#include <optional>

namespace surefoot {

/// What a walking speed measures on a slope.
enum class SlopeSpeed : std::uint8_t {
    horizontal,     ///< The speed across up, so a slope costs no time.
    along_surface,  ///< The speed over the ground, so a slope takes longer, up or down.
};

/// How much of the ground's velocity a character keeps on leaving it.
enum class Inherit : std::uint8_t {
    all,
    no_descent,  ///< All but a downward part, so that a sinking lift does not spoil a jump.
    horizontal,
    none,
};

/// How a character gives way to what meets it.
enum class Presence : std::uint8_t {
    solid,      ///< By its mass.
    immovable,  ///< Not to dynamic bodies or characters: a shopkeeper, or a remote player.
    soft,       ///< Other characters pass into it, and the two ease apart: a team mate.
};

/// Limits and feel of a character. The defaults describe an adult human. Any field may change
/// between two moves.
struct CharacterParams {
    /// Of the capsule, in metres, from 0.001 to 10,000. Every tolerance scales with it.
    float radius = 0.3F;

    /// Standing height from tip to tip, in metres, from 2 to 100 radii.
    float height = 1.8F;

    /// Gap kept to every surface, in metres, from 0 to one radius. At zero, rounding can leave the
    /// capsule a hair inside a surface.
    float skin = 0.01F;

    /// Steepest ground that it stands on, from 0 to 1.55 radians. The default is 45 degrees.
    float max_slope = 0.7853982F;

    /// Tallest ledge walked onto without a jump, in metres, from 0, which turns stepping off, to
    /// 100 radii.
    float step_height = 0.35F;

    /// Deepest drop followed without leaving the ground, in metres, from 0 to 100 radii. Too small,
    /// and it skips down stairs. Walkable slopes are followed whatever this is.
    float snap_distance = 0.35F;

    /// How many passes one collide and slide may make, from 1 to 64. Too few, and it loses speed
    /// along curved walls; it never passes through them.
    int max_iterations = 4;

    /// Fastest that it is eased out of an overlap that it was put into, in metres a second, above
    /// zero. Without one, it is freed within a move. Moving bodies push it at their own speed.
    std::optional<float> recovery_speed{};

    SlopeSpeed slope_speed = SlopeSpeed::horizontal;

    /// Whether a jump into a sloping ceiling glances off along it. Otherwise the rise ends there.
    bool slide_on_ceilings = true;

    /// Whether a face too steep to stand on turns velocity along itself, as a surf ramp does.
    /// Otherwise it is a wall to level speed, and turns only a fall.
    bool surf_steep_faces = false;

    /// Whether a ledge within `step_height` of the feet is also stepped onto in mid-air. It adds
    /// that much to the reach of a jump.
    bool step_in_air = false;

    /// In kilograms, above zero. It shares momentum with dynamic bodies and other characters by
    /// this, and weighs on what it stands on.
    float mass = 80;

    /// The most that its legs push with, or brace against a blow with, in newtons, zero or more. On
    /// a heavier character it gets less of that, by the ratio of their masses.
    float push_force = 800;

    /// What it meets, and what meets its body.
    Layers layers{};

    Inherit inherit = Inherit::all;

    /// Whether it stands on a ledge as a cylinder would, level with the top until it is clear of
    /// the edge. Otherwise its round base sinks over the edge.
    bool flat_base = false;

    /// Deepest drop that it walks off, in metres, from 0 to 100 radii. It stops at a deeper one, or
    /// slides along its edge. A jump still takes it over. Without one, it walks off anything.
    std::optional<float> max_drop{};

    Presence presence = Presence::solid;

    /// Whether other characters can stand on its head. Otherwise they slip off.
    bool can_be_stood_on = true;

    /// The same character in other units: `scaled(100)` is for a game in centimetres.
    [[nodiscard]] CharacterParams scaled(float units_per_metre) const;

    friend bool operator==(const CharacterParams& a, const CharacterParams& b) = default;
};

}  // namespace surefoot

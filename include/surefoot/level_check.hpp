// Explores a level with the real controller, and finds where it loses or traps a player.
#pragma once

#include <surefoot/crowd.hpp>
#include <surefoot/locomotion.hpp>

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string_view>
#include <vector>

namespace surefoot {

/// How far a check has come. What is left cannot be known before it has been explored.
struct CheckProgress {
    /// Roughly, of the ground reached so far, in square metres. The report's figure is closer.
    double area = 0;

    /// How many moves have been made.
    std::uint64_t ticks = 0;
};

/// A player to explore a level with.
struct LevelCheck {
    /// The feet, in the world: on the ground, or over it.
    Vec3 start{0.0F};

    /// Points in the world. One is reached when it is inside the capsule, or just under its feet.
    std::vector<Vec3> goals{};

    CharacterParams character{};

    /// Every move that is on is used. Its gravity, speed and acceleration must be above zero.
    LocomotionParams locomotion{};

    /// Of any length but zero.
    Vec3 up{0.0F, 1.0F, 0.0F};

    /// The game's tick, in seconds, from 0.001 to 0.1.
    float dt = 1.0F / 60;

    /// A level with more spots to stand than this is refused. Open ground has one for each 11
    /// square radii, which is a square metre for a human. Each takes 700 bytes. At most 1e9.
    std::size_t max_spots = 1'500'000;

    /// Told now and then, on the calling thread. To cancel the check, return false.
    std::function<bool(const CheckProgress& progress)> progress{};
};

enum class FindingKind : std::uint8_t {
    fall,         ///< The player can leave the level here, and drop past its lowest point.
    trap,         ///< It can be entered, and the start cannot be reached from it.
    unreachable,  ///< A goal.
    near_miss,    ///< It stops the character, but would not if one limit were a tenth better.
};

/// What a near miss misses.
enum class Limit : std::uint8_t { none, step, jump, slope, width, height, crouch };

/// As the enums spell them: "near_miss".
[[nodiscard]] std::string_view name_of(FindingKind kind);
[[nodiscard]] std::string_view name_of(Limit limit);

/// Controls that are held for so many ticks.
struct HeldControls {
    int ticks = 0;
    Controls controls{};
};

struct Finding {
    FindingKind kind = FindingKind::fall;

    /// In the world: the rim that a fall goes over, the spot where a trap is entered, the goal, or
    /// the feet in front of a near miss. Of many such places, it is the easiest to get to.
    Vec3 at{0.0F};

    /// All the neighbouring places that it stands for, about a metre apart, and the box round them.
    std::vector<Vec3> places{};
    Aabb bounds{};

    /// What a player does to show it, from `CheckReport::start`: hand each to `Locomotion::steer`
    /// with the world. For a goal it leads to `nearest`, and for a near miss up against it.
    std::vector<HeldControls> route{};

    /// How many jumps it takes to get there.
    int jumps = 0;

    /// For a goal: the feet at the nearest spot that can be reached.
    std::optional<Vec3> nearest{};

    /// For a near miss: the limit, and by what share of it the place is out, up to 0.1.
    Limit limit = Limit::none;
    float miss = 0;
};

/// A place where the character came to rest.
struct ReachedSpot {
    /// In the world.
    Vec3 feet{0.0F};

    /// The level normal of a wall that it touches there, or zero.
    Vec3 wall{0.0F};

    /// Whether the start cannot be reached from it.
    bool trapped = false;
};

struct CheckReport {
    /// Every route begins with `Character::place` at these feet, and a new `LocomotionState`.
    Vec3 start{0.0F};

    /// In the order of `FindingKind`, and within a kind the easiest to get to first.
    std::vector<Finding> findings{};

    std::vector<ReachedSpot> reached{};
    CheckProgress explored{};
};

/// Nothing in the world moves meanwhile, so a door or a lift counts as it stands. The result does
/// not depend on the threads or on the order of the tasks. A start inside a solid or over nothing
/// is refused.
[[nodiscard]] Result<CheckReport> check_level(const Surroundings& world, const LevelCheck& check,
                                              const ParallelFor& parallel_for = {});

}  // namespace surefoot

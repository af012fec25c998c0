// Levels, and the random walks over them that every character controller is given.
#pragma once

#include "bench/level.hpp"

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace surefoot::bench {

inline constexpr float walk_dt = 1.0F / 60;
inline constexpr float walk_gravity = 20;

/// One tick's input.
struct Stick {
    Vec3 velocity{0.0F};

    /// The speed of a jump, if it stands.
    float jump = 0;
};

struct Walk {
    Vec3 start{0.0F};
    std::vector<Stick> ticks{};

    /// Where the feet are meant to be before each tick, if the walk must keep to a route.
    std::vector<Vec3> route{};

    /// That of a tick, turned toward the route as a player would turn it.
    [[nodiscard]] Stick stick(std::size_t tick, Vec3 feet) const {
        return route.empty() ? ticks[tick] : steered(ticks[tick], route[tick] - feet);
    }

private:
    static Stick steered(Stick stick, Vec3 to_route);
};

/// A kinematic box that circles, bobs and turns, and is back where it began as a walk ends.
struct Platform {
    Vec3 home{0.0F};
    Vec3 half_extents{2.5F, 0.15F, 2.5F};

    [[nodiscard]] Pose pose_at(std::size_t tick) const;
};

struct Course {
    Level level{};

    std::vector<Platform> platforms{};

    /// All of one length.
    std::vector<Walk> walks{};

    /// How many are made at once, each by its own character, a tick of each in turn. It divides the
    /// number of walks. The characters do not meet.
    std::size_t together = 1;

    /// A character that falls below this height starts again.
    float bottom = -20;

    /// By what share a peer's distance may differ from Surefoot's. Controllers differ at each
    /// obstacle, but one that sticks or falls through does other work.
    std::optional<double> leeway{};

    /// Whether anything else moves. Each character then has a body in the world.
    [[nodiscard]] bool is_stepped() const { return !platforms.empty() || !level.loose.empty(); }

    [[nodiscard]] std::size_t ticks() const { return walks.size() * walks[0].ticks.size(); }
};

/// A course that is not made until it is wanted.
struct NamedCourse {
    std::string name;
    std::function<Course()> make;

    /// As `Course::is_stepped`.
    bool is_stepped = false;

    /// Bullet's controller cannot push, so it is not tried among loose props.
    bool suits_bullet = true;
};

std::vector<NamedCourse> generated_courses();

/// Walks that spread over any level from one spot on it. Its size is not limited to `reach`.
Course course_over(Level level, Vec3 start);

}  // namespace surefoot::bench

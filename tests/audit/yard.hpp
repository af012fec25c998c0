// Small levels to plant faults in. Each is turned and moved off the origin, so that nothing lines
// up with the check's lattice. Tests give and get places in the yard's own coordinates.
#pragma once

#include <surefoot/level_check.hpp>
#include <surefoot/world.hpp>

#include <string>

namespace surefoot::test {

/// Seen from above.
struct Patch {
    float x0, x1, z0, z1;
};

/// One player in a yard.
struct Player {
    Character who;
    Locomotion legs;

    void play(const World& world, const Controls& controls) {
        who.move(world, legs.steer(world, who, controls));
    }
};

class CheckYard {
public:
    /// Its floor is at y = 0, and reaches this far each way.
    explicit CheckYard(float floor_reach = 4);

    World world;

    /// Its start is in the corner at -x and -z.
    LevelCheck check;

    void block(Patch patch, float bottom, float top, const BodyParams& body = {});

    /// A block whose top goes from one height at `x0` to another at `x1`.
    void ramp(Patch patch, float top_at_x0, float top_at_x1);

    void floor();
    void floor_around(Patch hole);
    void pit(Patch patch, float depth);
    void walls(float height = 4);

    /// Across the yard at x = 0, with an opening from z = 1.
    void wall_with_opening(float width, float sill, float lintel, float thickness = 0.2F);

    void add_goal(Vec3 goal) { check.goals.push_back(to_world(goal)); }

    /// Checks the yard, and gives the findings' kinds: "fall trap", with a near miss by its limit.
    /// It also plays each route, and fails the test unless that shows the finding.
    std::string findings();
    CheckReport report;

    /// The player at the end of a finding's route.
    [[nodiscard]] Player replay(const Finding& finding) const;

    /// How far a finding is from a patch, seen from above.
    [[nodiscard]] float distance(std::size_t finding, Patch patch) const;

    [[nodiscard]] Vec3 to_world(Vec3 point) const { return pose.position + pose.rotation * point; }
    [[nodiscard]] Vec3 to_yard(Vec3 point) const {
        return glm::conjugate(pose.rotation) * (point - pose.position);
    }

    /// Change it before anything is built, and then set the start again.
    Pose pose;
    float reach;
};

/// No block goes under this.
inline constexpr float yard_bottom = -8;

}  // namespace surefoot::test

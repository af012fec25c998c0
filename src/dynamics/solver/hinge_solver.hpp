// One hinge, for the length of one step.
#pragma once

#include "dynamics/bodies/joint.hpp"
#include "dynamics/solver/solver_body.hpp"

#include <array>

namespace surefoot::dynamics {

/// One of a hinge's bodies at the start of the step.
struct HingeSide {
    Slot slot = SolverBodies::still;
    Quat rotation = glm::identity<Quat>();

    /// From the centre of mass to the pivot, in the body's axes.
    Vec3 arm{0.0F};
};

class HingeSolver {
public:
    /// `centres` runs from `b`'s centre of mass to `a`'s.
    HingeSolver(Joint& joint, const HingeSide& a, const HingeSide& b, Vec3 centres);

    void prepare(const SolverBodies& bodies, const Timing& timing, float top_speed);
    void warm_start(SolverBodies& bodies);
    void solve(SolverBodies& bodies, Pass pass);

    /// Writes the result to the joint.
    void finish();

private:
    /// Three rows hold the pivots together, two keep the axes in line, and the last is the turn.
    static constexpr std::size_t held = 5;
    using Column = std::array<double, held>;

    struct Row {
        Vec3 linear{0.0F};
        Vec3 angular_a{0.0F};
        Vec3 angular_b{0.0F};
    };

    void measure(const SolverBodies& bodies);
    void factor(const SolverBodies& bodies);
    [[nodiscard]] Column divided(Column column) const;
    [[nodiscard]] double coupling(const SolverBodies& bodies, const Row& i, const Row& j) const;
    [[nodiscard]] float speed(const SolverBodies& bodies, const Row& row) const;
    void apply(SolverBodies& bodies, Vec3 impulse, Vec3 twist) const;
    void apply_held(SolverBodies& bodies, const Column& impulses, float turn);
    void solve_held(SolverBodies& bodies, const Softness& softness);
    void solve_turn(SolverBodies& bodies, const Softness& softness);
    void check_strength(SolverBodies& bodies);

    Joint* joint_;
    HingeSide a_;
    HingeSide b_;
    Vec3 centres_;
    Timing timing_{};
    Softness softness_{};
    float top_speed_ = 0;

    JointLoad load_{};

    /// The impulse at the pivot, so far in `Timing::window`.
    Vec3 total_{0.0F};

    Vec3 arm_a_{0.0F};
    Vec3 arm_b_{0.0F};
    std::array<Row, held> rows_{};
    std::array<float, held> errors_{};
    Row turn_{};

    /// The held rows' couplings as L D L', with the inverse of D on the diagonal.
    std::array<Column, held> factors_{};

    /// What the held rows must add to a unit impulse about the axis, and the inertia that it meets.
    Column reaction_{};
    float turn_mass_ = 0;
};

}  // namespace surefoot::dynamics

// The five rows that a hinge holds are solved as one block, so a small bob on a long arm is as firm
// as a door. The motor, friction and limits act on the one freedom that is left, through the
// inertia that the bodies have about the hinge with those five held.
#include "dynamics/solver/hinge_solver.hpp"

#include "base/trigonometry.hpp"
#include "dynamics/vectors.hpp"

#include <algorithm>

namespace surefoot::dynamics {
namespace {

// A quarter of the substep rate, and overdamped: as stiff as stays calm in a chain.
constexpr float spring_phase = base::pi / 2;
constexpr float spring_damping = 2;

// A row with less than this share of its coupling left is settled by the others, or by locks.
constexpr double redundant = 1e-7;

// The fastest that an angle is brought back in line, in radians a second.
constexpr float top_correction = 20;

}  // namespace

float joint_angle(const Joint& joint, Quat rotation_a, Quat rotation_b, float near) {
    const Vec3 mark_a = rotation_a * joint.a.mark;
    const Vec3 mark_b = rotation_b * joint.b.mark;
    const float angle = base::angle_of(
        glm::dot(mark_a, mark_b), glm::dot(glm::cross(mark_b, mark_a), rotation_b * joint.b.axis));
    constexpr float whole = 2 * base::pi;
    return angle + whole * std::floor((near - angle) / whole + 0.5F);
}

HingeSolver::HingeSolver(Joint& joint, const HingeSide& a, const HingeSide& b, Vec3 centres)
    : joint_(&joint), a_(a), b_(b), centres_(centres) {}

void HingeSolver::prepare(const SolverBodies& bodies, const Timing& timing, float top_speed) {
    timing_ = timing;
    top_speed_ = top_speed;
    softness_ = Softness(spring_phase * timing.pace, spring_damping, timing.substep);
    load_ = joint_->load.times(timing.substep);
    total_ = joint_->force * (timing.window - timing.step);
    measure(bodies);
}

void HingeSolver::measure(const SolverBodies& bodies) {
    const Movement& of_a = bodies.movements[a_.slot];
    const Movement& of_b = bodies.movements[b_.slot];
    const Quat rotation_a = base::rotation_by(of_a.turn) * a_.rotation;
    const Quat rotation_b = base::rotation_by(of_b.turn) * b_.rotation;
    arm_a_ = rotation_a * a_.arm;
    arm_b_ = rotation_b * b_.arm;

    const Vec3 apart = centres_ + (of_a.shift - of_b.shift) + (arm_a_ - arm_b_);
    const Vec3 error = capped(apart, top_speed_ / softness_.error_rate);
    for (int i = 0; i < 3; ++i) {
        Vec3 axis(0.0F);
        axis[i] = 1;
        const auto row = static_cast<std::size_t>(i);
        rows_[row] = {axis, glm::cross(arm_a_, axis), glm::cross(arm_b_, axis)};
        errors_[row] = error[i];
    }

    const Vec3 axis = rotation_b * joint_->b.axis;
    const Vec3 mark = rotation_b * joint_->b.mark;
    const Vec3 side = glm::cross(axis, mark);
    const Vec3 bend = capped(glm::cross(axis, rotation_a * joint_->a.axis),
                             top_correction / softness_.error_rate);
    rows_[3] = {Vec3(0.0F), mark, mark};
    rows_[4] = {Vec3(0.0F), side, side};
    errors_[3] = glm::dot(bend, mark);
    errors_[4] = glm::dot(bend, side);
    turn_ = {Vec3(0.0F), axis, axis};
    load_.bend -= axis * glm::dot(load_.bend, axis);

    if (joint_->params.limits)
        joint_->angle = joint_angle(*joint_, rotation_a, rotation_b, joint_->angle);
    factor(bodies);
}

double HingeSolver::coupling(const SolverBodies& bodies, const Row& i, const Row& j) const {
    using Wide = glm::dvec3;
    const Response& of_a = bodies.responses[a_.slot];
    const Response& of_b = bodies.responses[b_.slot];
    return glm::dot(Wide(i.linear * (of_a.inverse_mass + of_b.inverse_mass)), Wide(j.linear)) +
           glm::dot(glm::dmat3(of_a.inverse_inertia) * Wide(i.angular_a), Wide(j.angular_a)) +
           glm::dot(glm::dmat3(of_b.inverse_inertia) * Wide(i.angular_b), Wide(j.angular_b));
}

void HingeSolver::factor(const SolverBodies& bodies) {
    Column diagonal{};
    Column with_turn{};
    for (std::size_t i = 0; i < held; ++i) {
        for (std::size_t j = 0; j <= i; ++j) {
            const double whole = coupling(bodies, rows_[i], rows_[j]);
            double left = whole;
            for (std::size_t k = 0; k < j; ++k)
                left -= factors_[i][k] * factors_[j][k] * diagonal[k];
            if (j < i) {
                factors_[i][j] = left * factors_[j][j];
            } else {
                diagonal[i] = left;
                factors_[i][i] = left > redundant * whole && left > 0 ? 1 / left : 0;
            }
        }
        with_turn[i] = -coupling(bodies, rows_[i], turn_);
    }
    reaction_ = divided(with_turn);
    const double whole = coupling(bodies, turn_, turn_);
    double left = whole;
    for (std::size_t i = 0; i < held; ++i)
        left -= with_turn[i] * reaction_[i];
    turn_mass_ = left > redundant * whole && left > 0 ? static_cast<float>(1 / left) : 0;
}

HingeSolver::Column HingeSolver::divided(Column column) const {
    for (std::size_t i = 0; i < held; ++i)
        for (std::size_t k = 0; k < i; ++k)
            column[i] -= factors_[i][k] * column[k];
    for (std::size_t i = held; i-- > 0;) {
        column[i] *= factors_[i][i];
        for (std::size_t k = i + 1; k < held; ++k)
            column[i] -= factors_[k][i] * column[k];
    }
    return column;
}

float HingeSolver::speed(const SolverBodies& bodies, const Row& row) const {
    const Movement& of_a = bodies.movements[a_.slot];
    const Movement& of_b = bodies.movements[b_.slot];
    return glm::dot(row.linear, of_a.velocity - of_b.velocity) +
           glm::dot(row.angular_a, of_a.spin) - glm::dot(row.angular_b, of_b.spin);
}

void HingeSolver::apply(SolverBodies& bodies, Vec3 impulse, Vec3 twist) const {
    bodies.push(a_.slot, impulse, glm::cross(arm_a_, impulse) + twist);
    bodies.push(b_.slot, -impulse, -glm::cross(arm_b_, impulse) - twist);
}

void HingeSolver::apply_held(SolverBodies& bodies, const Column& impulses, float turn) {
    const Vec3 impulse(impulses[0], impulses[1], impulses[2]);
    const Vec3 bend = rows_[3].angular_a * static_cast<float>(impulses[3]) +
                      rows_[4].angular_a * static_cast<float>(impulses[4]);
    load_.pivot += impulse;
    load_.bend += bend;
    apply(bodies, impulse, bend + turn_.angular_a * turn);
}

void HingeSolver::warm_start(SolverBodies& bodies) {
    if (joint_->broken) return;
    const float turn = load_.motor + load_.friction + load_.lower - load_.upper;
    apply(bodies, load_.pivot, load_.bend + turn_.angular_a * turn);
}

void HingeSolver::solve(SolverBodies& bodies, Pass pass) {
    if (joint_->broken) return;
    if (pass != Pass::correct) measure(bodies);
    const Softness softness = pass == Pass::correct ? softness_ : Softness();
    solve_held(bodies, softness);
    solve_turn(bodies, softness);
    if (pass != Pass::correct) check_strength(bodies);
}

void HingeSolver::solve_held(SolverBodies& bodies, const Softness& softness) {
    Column lack{};
    for (std::size_t i = 0; i < held; ++i)
        lack[i] = -speed(bodies, rows_[i]) - softness.error_rate * errors_[i];
    Column impulses = divided(lack);
    for (std::size_t i = 0; i < held; ++i) {
        const float borne = i < 3 ? glm::dot(load_.pivot, rows_[i].linear)
                                  : glm::dot(load_.bend, rows_[i].angular_a);
        impulses[i] = impulses[i] * (1 - softness.leak) - softness.leak * borne;
    }
    apply_held(bodies, impulses, 0);
}

void HingeSolver::solve_turn(SolverBodies& bodies, const Softness& softness) {
    if (turn_mass_ == 0) return;
    const HingeParams& params = joint_->params;
    const float start = speed(bodies, turn_);
    float added = 0;
    const auto rate = [&] { return start + added / turn_mass_; };
    const auto drive = [&](float& impulse, float target, float torque) {
        const float most = torque * timing_.substep;
        const float next = std::clamp(impulse + turn_mass_ * (target - rate()), -most, most);
        added += next - impulse;
        impulse = next;
    };
    const auto stop = [&](float& impulse, float room, float sign) {
        const float keep = room > 0 ? 1 : 1 - softness.leak;
        const float target = room > 0 ? -room / timing_.substep
                                      : std::min(-room * softness.error_rate, top_correction);
        const float next = std::max(keep * (impulse + turn_mass_ * (target - sign * rate())), 0.0F);
        added += sign * (next - impulse);
        impulse = next;
    };
    drive(load_.friction, 0, params.friction);
    drive(load_.motor, params.motor.speed, params.motor.max_torque);
    if (params.limits) {
        stop(load_.lower, joint_->angle - params.limits->min, 1);
        stop(load_.upper, params.limits->max - joint_->angle, -1);
    }
    Column impulses = reaction_;
    for (double& impulse : impulses)
        impulse *= added;
    apply_held(bodies, impulses, added);
}

// A hinge that breaks gives back what it took beyond its strength, so what tears it off flies on.
void HingeSolver::check_strength(SolverBodies& bodies) {
    total_ += load_.pivot;
    joint_->force = total_ / timing_.window;
    if (!joint_->params.break_force) return;
    const float borne = glm::length(total_);
    const float excess = borne - *joint_->params.break_force * timing_.window;
    if (excess <= 0) return;
    joint_->broken = true;
    const float last = glm::length(load_.pivot);
    const JointLoad back = load_.times(excess < last ? -excess / last : -1);
    const float turn = back.motor + back.friction + back.lower - back.upper;
    apply(bodies, back.pivot, back.bend + turn_.angular_a * turn);
}

void HingeSolver::finish() {
    joint_->load =
        joint_->load.times(1 - timing_.pace).plus(load_.times(timing_.pace / timing_.substep));
}

}  // namespace surefoot::dynamics

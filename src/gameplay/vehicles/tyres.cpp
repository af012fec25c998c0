// Springs and tyres are far stiffer than a step is long, so their forces are solved for the speeds
// at the step's end, one wheel after another and several times round. A tyre is a stiff damper on
// its slip, cut off at an ellipse of grip. Its two directions, its wheel's spin and its brake are
// solved together, so a locked wheel skids straight against its motion and cannot steer.
#include "gameplay/vehicles/tyres.hpp"

#include <algorithm>
#include <limits>
#include <utility>

namespace surefoot::gameplay {
namespace {

using glm::dvec2;

constexpr int passes = 10;

// Newton's method on the ellipse closes in from one side, and is within rounding after these.
constexpr int ellipse_steps = 6;

// In radii a second: the slip that full grip takes at a standstill. Without some, tyres that fight
// each other would have no one answer.
constexpr float creep_rate = 0.03F;

// In travels a second. A damper blows off above it, or a kerb at speed would throw the car.
constexpr float blow_off_rate = 8;

// Of the travel: the stop is looked for only this near, as a kerb's edge is steep but soon over.
constexpr float stop_zone = 0.15F;

// In a second: the share of its depth by which a wheel past its stop is pushed back.
constexpr float stop_recovery = 10;

// The impulse within the ellipse `limit` that does most to end a slip, where each unit of impulse
// changes the slip by `give`. Returns whether it lies on the ellipse.
bool resist(dvec2 slip, dvec2 give, dvec2 limit, dvec2& impulse) {
    // As shares of the limit, the impulse is pull / (stiff + excess), for some excess from zero up.
    const dvec2 pull = -slip * limit;
    const dvec2 stiff = glm::max(give * limit * limit, std::numeric_limits<double>::min());
    double excess = std::max({std::abs(pull.x) - stiff.x, std::abs(pull.y) - stiff.y, 0.0});
    dvec2 share = pull / (stiff + excess);
    for (int step = 0; step < ellipse_steps && glm::dot(share, share) > 1; ++step) {
        const double squared = glm::dot(share, share);
        excess += (std::sqrt(squared) - 1) * squared / glm::dot(share, share / (stiff + excess));
        share = pull / (stiff + excess);
    }
    impulse = share * limit;
    return excess > 0;
}

class TyreSolver {
public:
    TyreSolver(Carrier& chassis, Tyre& tyre, float dt)
        : chassis_(chassis), tyre_(tyre), wheel_(*tyre.wheel), dt_(dt) {
        for (int axis = 0; axis < 3; ++axis)
            give_[axis] = chassis.mobility.along(tyre.axes[axis], tyre.point - chassis.centre);
        const Vec3 speeds = speeds_now();
        full_slip_ =
            wheel_.full_grip_slip * glm::length(glm::vec2(speeds)) + creep_rate * wheel_.radius;
    }

    void start() { apply(std::exchange(tyre_.impulse, Vec3(0.0F))); }

    void solve_spring() {
        const float speed = speeds_now().z - give_.z * tyre_.impulse.z;
        const float pressed = wheel_.travel - std::max(tyre_.length, 0.0F);
        const float spring = wheel_.stiffness * pressed * dt_;
        const float damper = (wheel_.damping + wheel_.stiffness * dt_) * dt_;
        float impulse = std::clamp((spring - damper * speed) / (1 + damper * give_.z), 0.0F,
                                   spring + damper * blow_off_rate * wheel_.travel);
        if (tyre_.length < stop_zone * wheel_.travel && give_.z > 0) {
            const float rate = tyre_.length > 0 ? 1 / dt_ : std::min(stop_recovery, 1 / dt_);
            impulse = std::max(impulse, (-tyre_.length * rate - speed) / give_.z);
        }
        apply({tyre_.impulse.x, tyre_.impulse.y, impulse});
    }

    void solve_tread() {
        const double load = tyre_.impulse.z;
        const double radius = wheel_.radius;
        const dvec2 limit = dvec2(wheel_.grip_along, wheel_.grip_across) * (tyre_.grip * load);
        const dvec2 speeds = dvec2(speeds_now()) - dvec2(give_) * dvec2(tyre_.impulse);
        const dvec2 give = dvec2(give_) + double{full_slip_} / glm::max(limit, 1e-30);
        const double brake =
            double{tyre_.brake_torque} * dt_ + wheel_.rolling_resistance * load * radius;

        // First as if the brake held. If that asks too much of it, the wheel turns against it.
        dvec2 impulse(0.0);
        tyre_.sliding = resist(speeds, give, limit, impulse);
        const double needed = double{wheel_.inertia} * tyre_.free_spin - impulse.x * radius;
        double spin = 0;
        if (std::abs(needed) > brake) {
            spin = tyre_.free_spin - std::copysign(brake, needed) / wheel_.inertia;
            tyre_.sliding =
                resist(speeds - dvec2(spin * radius, 0),
                       give + dvec2(radius * radius / wheel_.inertia, 0), limit, impulse);
            spin -= impulse.x * radius / wheel_.inertia;
        }
        tyre_.spin = static_cast<float>(spin);
        apply({glm::vec2(impulse), tyre_.impulse.z});
    }

    void finish() {
        tyre_.slip = glm::vec2(speeds_now()) - glm::vec2(tyre_.spin * wheel_.radius, 0);
    }

private:
    [[nodiscard]] Vec3 speeds_now() const {
        return (chassis_.velocity_at(tyre_.point) - tyre_.ground_velocity) * tyre_.axes;
    }

    void apply(Vec3 impulse) {
        chassis_.push(tyre_.axes * (impulse - tyre_.impulse), tyre_.point);
        tyre_.impulse = impulse;
    }

    Carrier& chassis_;
    Tyre& tyre_;
    const WheelParams& wheel_;
    float dt_;

    // The change of speed along each axis for a unit of impulse, and the slip of full grip.
    Vec3 give_{0.0F};
    float full_slip_ = 0;
};

}  // namespace

void solve(Carrier& chassis, std::span<Tyre> tyres, float dt) {
    std::vector<TyreSolver> solvers;
    solvers.reserve(tyres.size());
    for (Tyre& tyre : tyres)
        solvers.emplace_back(chassis, tyre, dt);
    for (TyreSolver& solver : solvers)
        solver.start();
    for (int pass = 0; pass < passes; ++pass) {
        for (TyreSolver& solver : solvers)
            solver.solve_spring();
        for (TyreSolver& solver : solvers)
            solver.solve_tread();
    }
    for (TyreSolver& solver : solvers)
        solver.finish();
}

}  // namespace surefoot::gameplay

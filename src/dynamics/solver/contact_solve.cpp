// Solves four manifolds at a time. The points of a flat manifold can only lift it and tip it, so
// they are settled among themselves through their couplings, which is cheap, and the bodies then
// take one impulse for all of them. Friction acts once, amid the points: a disc of sliding force,
// and a torque against twisting. Each of these sees what those before it did through the bundle's
// compliance, so the bodies are read once and changed once.
#include "dynamics/solver/contact_bundle.hpp"

#include <algorithm>
#include <utility>

namespace surefoot::dynamics {
namespace {

// Over the points of one manifold. A resting one needs one or two, and a square impact about ten.
constexpr int max_sweeps = 12;

// As a speed to be made up to, it asks for nothing.
constexpr float any_speed = -1e15F;

bool in_all_lanes(const auto& condition) {
    return geometry::lane_bits(condition) == (1U << lane_count) - 1;
}

// One side's bodies, taken out of their slots for as long as a bundle works on them.
class Side {
public:
    Side(const BundleSide& side, const SolverBodies& bodies) : side_(side) {
        const Square first = group(bodies, 0);
        const Square second = group(bodies, 1);
        velocity_ = {first[0], first[1], first[2]};
        spin = {first[3], second[0], second[1]};
        shift_x_ = second[2];
        shift_y_ = second[3];
    }

    [[nodiscard]] FourVectors point_velocity() const { return velocity_ + cross(spin, side_.arm); }

    // How far the end of the arm has moved in this step, and how far the body has turned.
    [[nodiscard]] std::array<FourVectors, 2> progress(const SolverBodies& bodies) const {
        const Square third = group(bodies, 2);
        const FourVectors turn{third[1], third[2], third[3]};
        return {FourVectors{shift_x_, shift_y_, third[0]} + cross(turn, side_.arm), turn};
    }

    void take(const FourVectors& impulse, const FourVectors& twist) {
        velocity_ = velocity_ + side_.inverse_mass * impulse;
        spin = spin + side_.inverse_inertia * (cross(side_.arm, impulse) + twist);
    }

    void give(const FourVectors& impulse, const FourVectors& twist) {
        velocity_ = velocity_ - side_.inverse_mass * impulse;
        spin = spin - side_.inverse_inertia * (cross(side_.arm, impulse) + twist);
    }

    void store(SolverBodies& bodies) const {
        const Square first = transposed({velocity_.x, velocity_.y, velocity_.z, spin.x});
        const Square second = transposed({spin.y, spin.z, shift_x_, shift_y_});
        Movement* const movements = bodies.movements.data();
        for (std::size_t index = 0; index < lane_count; ++index) {
            Movement& movement = movements[SolverBodies::writable(side_.slots[index])];
            write_four(movement, 0, first[index]);
            write_four(movement, 1, second[index]);
        }
    }

    FourVectors spin;

private:
    [[nodiscard]] Square group(const SolverBodies& bodies, std::size_t number) const {
        const auto of = [&](std::size_t index) {
            return read_four(bodies.movements[side_.slots[index]], number);
        };
        return transposed({of(0), of(1), of(2), of(3)});
    }

    const BundleSide& side_;
    FourVectors velocity_;
    Four shift_x_;
    Four shift_y_;
};

// What each point is asked for: the speed to be made up to, and the share of its impulse to shed.
struct Demands {
    PerPoint speed;
    PerPoint leak;
};

// `Points` is a constant so that the loops over them unroll.
template <std::size_t Points>
class Visit {
public:
    Visit(ContactBundle& bundle, const SolverBodies& bodies, const ContactSettings& settings)
        : bundle_(bundle), settings_(settings), a_(bundle.a, bodies), b_(bundle.b, bodies) {}

    void solve(SolverBodies& bodies, Pass pass) {
        if (pass != Pass::correct) measure_gaps(bodies);
        const Four pressed = finish(bodies, closing_demands(pass), pass != Pass::correct);
        if (pass != Pass::correct)
            bundle_.total =
                bundle_.total + FourVectors{bundle_.grip.along, bundle_.grip.across, pressed};
    }

    void bounce(SolverBodies& bodies) {
        const Four zero(0.0F);
        const Four never(any_speed);
        Demands demands;
        for (std::size_t i = 0; i < Points; ++i) {
            demands.leak[i] = zero;
            const Four touching =
                select(bundle_.gap[i] <= Four(settings_.touch), bundle_.rebound[i], never);
            const Four wanted = select(bundle_.rebound[i] <= zero, never, touching);
            demands.speed[i] = select(bundle_.total.z <= zero, never, wanted);
        }
        finish(bodies, demands, false);
    }

private:
    // A motion of `a` over `b` in the bundle's axes, as seen along the normal at each point.
    [[nodiscard]] PerPoint at_points(const Four& lift, const FourVectors& angular) const {
        PerPoint values;
        for (std::size_t i = 0; i < Points; ++i)
            values[i] = lift + bundle_.y[i] * angular.x - bundle_.x[i] * angular.y;
        return values;
    }

    void measure_gaps(const SolverBodies& bodies) {
        const std::array<FourVectors, 2> of_a = a_.progress(bodies);
        const std::array<FourVectors, 2> of_b = b_.progress(bodies);
        const PerPoint opened =
            at_points(dot(of_a[0] - of_b[0], bundle_.normal), bundle_.to_own(of_a[1] - of_b[1]));
        for (std::size_t i = 0; i < Points; ++i)
            bundle_.gap[i] = bundle_.start_gap[i] + opened[i];
    }

    // An open gap may just close within a substep. An overlap is a spring.
    [[nodiscard]] Demands closing_demands(Pass pass) const {
        const Softness& spring = bundle_.one_sided ? settings_.against : settings_.between;
        const Softness softness = pass == Pass::correct ? spring : Softness();
        const Four zero(0.0F);
        Demands demands;
        for (std::size_t i = 0; i < Points; ++i) {
            const Four gap = bundle_.gap[i];
            const Four out = minimum(gap * Four(-softness.error_rate), Four(settings_.push_out));
            demands.speed[i] = select(gap <= zero, out, gap * Four(-1 / settings_.substep));
            demands.leak[i] = select(gap <= zero, Four(softness.leak), zero);
            // An impact that is still to come is left whole for the next step, to bounce and tell.
            if (pass == Pass::last)
                demands.speed[i] =
                    select(gap <= Four(settings_.touch), demands.speed[i], Four(any_speed));
        }
        return demands;
    }

    // Gauss-Seidel among the points. A lane that has settled is left alone while the others go on,
    // so no manifold's result depends on those that share its bundle.
    void settle(PerPoint& impulses, const Demands& demands, const PerPoint& speeds) const {
        PerPoint lack;
        PerPoint mass;
        PerPoint keep;
        for (std::size_t i = 0; i < Points; ++i) {
            lack[i] = demands.speed[i] - speeds[i];
            keep[i] = Four(1.0F) - demands.leak[i];
            mass[i] = bundle_.mass[i] * keep[i];
        }
        const Four enough(settings_.settled * settings_.settled);
        auto done = Four(1.0F) <= Four(0.0F);
        for (int sweep = 0; sweep < (Points == 1 ? 1 : max_sweeps); ++sweep) {
            Four unrest(0.0F);
            for (std::size_t i = 0; i < Points; ++i) {
                const Four wanted = positive_part(impulses[i] * keep[i] + mass[i] * lack[i]);
                const Four next = select(done, impulses[i], wanted);
                const Four change = next - impulses[i];
                impulses[i] = next;
                for (std::size_t j = 0; j < Points; ++j)
                    lack[j] = lack[j] - bundle_.coupling[i][j] * change;
                const Four gained = bundle_.coupling[i][i] * change;
                unrest = unrest + gained * gained;
            }
            done = unrest <= enough;
            if (in_all_lanes(done)) break;
        }
    }

    // Gives the sum of the points' impulses.
    Four finish(SolverBodies& bodies, const Demands& demands, bool brakes) {
        const FourVectors slip = bundle_.to_own(a_.point_velocity() - b_.point_velocity());
        const FourVectors spin = bundle_.to_own(a_.spin - b_.spin);
        PerPoint impulses;
        std::copy_n(bundle_.impulse.begin(), Points, impulses.begin());
        settle(impulses, demands, at_points(slip.z, spin));
        Four lift(0.0F);
        Four roll(0.0F);
        Four pitch(0.0F);
        Four pressed(0.0F);
        Four leverage(0.0F);
        for (std::size_t i = 0; i < Points; ++i) {
            const Four change = impulses[i] - bundle_.impulse[i];
            bundle_.impulse[i] = impulses[i];
            lift = lift + change;
            roll = roll + change * bundle_.y[i];
            pitch = pitch - change * bundle_.x[i];
            pressed = pressed + impulses[i];
            leverage = leverage + impulses[i] * bundle_.lever[i];
        }
        const bool bore = std::exchange(bundle_.bears, !in_all_lanes(pressed <= Four(0.0F)));
        if (!bore && !bundle_.bears) return pressed;

        const Compliance& compliance = bundle_.compliance;
        const FourVectors lifted = spin + compliance.spin_per_lift * lift;
        FourVectors torque{roll, pitch, Four(0.0F)};
        // What lies on a face does not roll.
        if (Points <= 2 && brakes)
            torque = torque - brake(lifted + compliance.spin_per_torque * torque, pressed);
        const Grip slipping{
            slip.x + compliance.along_per_lift * lift + dot(compliance.spin_per_along, torque),
            slip.y + compliance.across_per_lift * lift + dot(compliance.spin_per_across, torque),
            lifted.z + (compliance.spin_per_torque * torque).z};
        const Grip added = grip(slipping, pressed * bundle_.friction, leverage * bundle_.friction);
        torque.z = torque.z + added.twist;
        apply(bodies, bundle_.to_world({added.along, added.across, lift}),
              bundle_.to_world(torque));
        return pressed;
    }

    // The torque against rolling. It acts once in a substep, so it need not be summed.
    [[nodiscard]] FourVectors brake(const FourVectors& spin, const Four& pressed) const {
        const Four rate = maximum(geometry::square_root(dot(spin, spin)), Four(1e-15F));
        return spin * minimum(bundle_.roll_mass, pressed * bundle_.roll_lever / rate);
    }

    // Gives what it adds to the friction, against these speeds.
    Grip grip(const Grip& speeds, const Four& most_slide, const Four& most_twist) {
        const Grip old = bundle_.grip;
        const Four along = old.along - bundle_.slide_mass * (speeds.along - bundle_.belt_along);
        const Four across = old.across - bundle_.slide_mass * (speeds.across - bundle_.belt_across);
        const Four size = geometry::square_root(along * along + across * across);
        const Four share =
            select(size <= most_slide, Four(1.0F), most_slide / maximum(size, Four(1e-30F)));
        const Four twist = old.twist - bundle_.twist_mass * speeds.twist;
        const Grip next{along * share, across * share,
                        maximum(minimum(twist, most_twist), Four(0.0F) - most_twist)};
        bundle_.grip = next;
        return {next.along - old.along, next.across - old.across, next.twist - old.twist};
    }

    void apply(SolverBodies& bodies, const FourVectors& impulse, const FourVectors& twist) {
        a_.take(impulse, twist);
        a_.store(bodies);
        if (bundle_.one_sided) return;
        b_.give(impulse, twist);
        b_.store(bodies);
    }

    ContactBundle& bundle_;
    const ContactSettings& settings_;
    Side a_;
    Side b_;
};

}  // namespace

void warm_start(const ContactBundle& bundle, SolverBodies& bodies) {
    Four lift(0.0F);
    Four roll(0.0F);
    Four pitch(0.0F);
    for (std::size_t i = 0; i < bundle.points; ++i) {
        lift = lift + bundle.impulse[i];
        roll = roll + bundle.impulse[i] * bundle.y[i];
        pitch = pitch - bundle.impulse[i] * bundle.x[i];
    }
    const FourVectors impulse = bundle.normal * lift + bundle.along * bundle.grip.along +
                                bundle.across * bundle.grip.across;
    const FourVectors twist =
        bundle.along * roll + bundle.across * pitch + bundle.normal * bundle.grip.twist;
    Side a(bundle.a, bodies);
    a.take(impulse, twist);
    a.store(bodies);
    if (bundle.one_sided) return;
    Side b(bundle.b, bodies);
    b.give(impulse, twist);
    b.store(bodies);
}

void solve(ContactBundle& bundle, SolverBodies& bodies, const ContactSettings& settings,
           Pass pass) {
    if (bundle.points == 1)
        Visit<1>(bundle, bodies, settings).solve(bodies, pass);
    else if (bundle.points == 2)
        Visit<2>(bundle, bodies, settings).solve(bodies, pass);
    else
        Visit<Manifold::max_points>(bundle, bodies, settings).solve(bodies, pass);
}

void bounce(ContactBundle& bundle, SolverBodies& bodies, const ContactSettings& settings) {
    Visit<Manifold::max_points>(bundle, bodies, settings).bounce(bodies);
}

}  // namespace surefoot::dynamics

// Four manifolds that share no dynamic body, laid out to be solved together.
#pragma once

#include "dynamics/contacts/manifold.hpp"
#include "dynamics/four_vectors.hpp"
#include "dynamics/solver/solver_body.hpp"

namespace surefoot::dynamics {

/// One value for each point of a manifold.
using PerPoint = std::array<Four, Manifold::max_points>;

struct BundleSide {
    std::array<Slot, lane_count> slots{};
    FourVectors arm;
    FourVectors inverse_mass;
    FourMatrices inverse_inertia;
};

/// Friction on `a`: along each tangent, and about the normal.
struct Grip {
    Four along = Four(0.0F);
    Four across = Four(0.0F);
    Four twist = Four(0.0F);
};

/// What a unit impulse on `a` along each of a bundle's axes, or a unit torque, adds to its motion
/// over `b`, in those axes. By symmetry, the first two also give the slip that a torque adds.
struct Compliance {
    FourVectors spin_per_along;
    FourVectors spin_per_across;
    FourVectors spin_per_lift;
    FourMatrices spin_per_torque;
    Four along_per_lift = Four(0.0F);
    Four across_per_lift = Four(0.0F);
};

/// Lanes and points that are not in use have no mass, so they change nothing.
struct ContactBundle {
    /// Between the world's axes and its own, which are `along`, `across` and `normal`.
    [[nodiscard]] FourVectors to_own(const FourVectors& v) const {
        return {dot(v, along), dot(v, across), dot(v, normal)};
    }
    [[nodiscard]] FourVectors to_world(const FourVectors& v) const {
        return along * v.x + across * v.y + normal * v.z;
    }

    BundleSide a;
    BundleSide b;

    /// Right-handed in this order.
    FourVectors along;
    FourVectors across;
    FourVectors normal;

    Compliance compliance;

    /// Each point's place in the plane of the tangents, from where the arms end.
    PerPoint x{};
    PerPoint y{};

    /// How far from there each point lies, and so how well it resists a twist.
    PerPoint lever{};

    /// The speed that point j gains from a unit impulse at point i, and the inverse for i = j.
    std::array<PerPoint, Manifold::max_points> coupling{};
    PerPoint mass{};

    PerPoint start_gap{};
    PerPoint gap{};

    /// Of one substep.
    PerPoint impulse{};
    Grip grip;

    Four friction = Four(0.0F);
    Four slide_mass = Four(0.0F);
    Four twist_mass = Four(0.0F);

    /// The torque that brakes rolling and spinning, over the load, and an inertia that no axis is
    /// under.
    Four roll_lever = Four(0.0F);
    Four roll_mass = Four(0.0F);

    Four belt_along = Four(0.0F);
    Four belt_across = Four(0.0F);

    /// Over the step, along the three axes above.
    FourVectors total;

    /// The speed at which each point is to part after an impact, or zero.
    PerPoint rebound{};

    std::array<Manifold*, lane_count> manifolds{};

    /// The most that any lane has.
    std::size_t points = 0;

    /// Whether every `b` is unmoved by impulses.
    bool one_sided = false;
    bool bounces = false;

    /// False once all its impulses are known to be zero.
    bool bears = true;
};

struct ContactSettings {
    /// Between two dynamic bodies, and against any other.
    Softness between;
    Softness against;

    /// As in `Timing`.
    float substep = 0;
    float pace = 1;

    /// As in `Tolerances` and `WorldParams`.
    float push_out = 0;
    float settled = 0;
    float touch = 0;
    float bounce_speed = 0;
};

/// Fills in a bundle whose `manifolds` and `slots` are set.
void prepare(ContactBundle& bundle, const SolverBodies& bodies, const ContactSettings& settings);

void warm_start(const ContactBundle& bundle, SolverBodies& bodies);
void solve(ContactBundle& bundle, SolverBodies& bodies, const ContactSettings& settings, Pass pass);

/// Keeps the forces for the next step, and clears the impulses for `bounce`.
void keep_forces(ContactBundle& bundle, const ContactSettings& settings);

/// Of one that `bounces`: parts the points that met hard. Calling it again refines the result.
void bounce(ContactBundle& bundle, SolverBodies& bodies, const ContactSettings& settings);

/// Tells the manifolds what they did.
void report(const ContactBundle& bundle);

}  // namespace surefoot::dynamics

// Copies manifolds into bundles before the substeps, and their results out again after them.
#include "dynamics/solver/contact_bundle.hpp"
#include "dynamics/vectors.hpp"

#include <algorithm>

namespace surefoot::dynamics {
namespace {

// The gap of a point that is not in use: it never closes, and its square is finite.
constexpr float unused_gap = 1e15F;

void fill_side(BundleSide& side, std::size_t index, const Response& response, Vec3 arm) {
    const glm::mat3& inertia = response.inverse_inertia;
    set_lane(side.arm, index, arm);
    set_lane(side.inverse_mass, index, response.inverse_mass);
    set_lane(side.inverse_inertia.diagonal, index, {inertia[0][0], inertia[1][1], inertia[2][2]});
    set_lane(side.inverse_inertia.off, index, {inertia[1][2], inertia[0][2], inertia[0][1]});
}

// The speed at which a point is to part. A bounce comes at the end of the step, from the surface,
// so it is given the speed that the point has on reaching the surface, whenever that is. Velocities
// trail positions by half a substep, which is allowed for on the way in and on the way out.
float rebound_of(float closing, float gap, float pull, float bounce,
                 const ContactSettings& settings) {
    if (closing <= 0) return 0;
    const float lag = pull * settings.substep / 2;
    const float arriving = (closing + lag) * (closing + lag) + 2 * pull * std::max(gap, 0.0F);
    if (arriving <= settings.bounce_speed * settings.bounce_speed) return 0;
    return std::max(bounce * std::sqrt(arriving) + lag, 0.0F);
}

void fill_rebounds(ContactBundle& bundle, std::size_t index, const SolverBodies& bodies,
                   const ContactSettings& settings) {
    const Manifold& manifold = *bundle.manifolds[index];
    const Slot a = bundle.a.slots[index];
    const Slot b = bundle.b.slots[index];
    const Vec3 spin = bodies.movements[a].spin - bodies.movements[b].spin;
    const float pull = glm::dot(bodies.responses[b].acceleration - bodies.responses[a].acceleration,
                                manifold.normal);
    for (std::size_t i = 0; i < manifold.count; ++i) {
        const ManifoldPoint& point = manifold.slots[i];
        const Vec3 velocity = manifold.approach + glm::cross(spin, point.arm - manifold.arm_a);
        const float rebound = rebound_of(-glm::dot(velocity, manifold.normal), point.gap, pull,
                                         manifold.pairing.bounce, settings);
        set_lane(bundle.rebound[i], index, rebound);
        bundle.bounces = bundle.bounces || rebound > 0;
    }
}

void fill_lane(ContactBundle& bundle, std::size_t index, const SolverBodies& bodies,
               const ContactSettings& settings) {
    Manifold& manifold = *bundle.manifolds[index];
    const Slot a = bundle.a.slots[index];
    const Slot b = bundle.b.slots[index];
    fill_side(bundle.a, index, bodies.responses[a], manifold.arm_a);
    fill_side(bundle.b, index, bodies.responses[b], manifold.arm_b);

    const Vec3 along = perpendicular(manifold.normal);
    const Vec3 across = glm::cross(manifold.normal, along);
    set_lane(bundle.along, index, along);
    set_lane(bundle.across, index, across);
    set_lane(bundle.normal, index, manifold.normal);
    set_lane(bundle.friction, index, manifold.pairing.friction);
    set_lane(bundle.roll_lever, index,
             manifold.pairing.rolling * std::abs(glm::dot(manifold.arm_a, manifold.normal)));
    set_lane(bundle.belt_along, index, glm::dot(manifold.belt, along));
    set_lane(bundle.belt_across, index, glm::dot(manifold.belt, across));
    set_lane(bundle.grip.along, index, glm::dot(manifold.grip, along) * settings.substep);
    set_lane(bundle.grip.across, index, glm::dot(manifold.grip, across) * settings.substep);
    set_lane(bundle.grip.twist, index, manifold.twist * settings.substep);

    bundle.points = std::max<std::size_t>(bundle.points, manifold.count);
    for (std::size_t i = 0; i < manifold.count; ++i) {
        const ManifoldPoint& point = manifold.slots[i];
        set_lane(bundle.x[i], index, glm::dot(point.arm - manifold.arm_a, along));
        set_lane(bundle.y[i], index, glm::dot(point.arm - manifold.arm_a, across));
        set_lane(bundle.start_gap[i], index, point.gap);
        set_lane(bundle.impulse[i], index, point.force * settings.substep);
    }

    const Movement& of_a = bodies.movements[a];
    const Movement& of_b = bodies.movements[b];
    manifold.approach = of_a.velocity + glm::cross(of_a.spin, manifold.arm_a) - of_b.velocity -
                        glm::cross(of_b.spin, manifold.arm_b);
    if (manifold.pairing.bounce > 0) fill_rebounds(bundle, index, bodies, settings);
}

void add_coupling(ContactBundle& bundle, const BundleSide& side) {
    const Four linear = dot(bundle.normal * side.inverse_mass, bundle.normal);
    const FourVectors middle = cross(side.arm, bundle.normal);
    std::array<FourVectors, Manifold::max_points> torques;
    for (std::size_t i = 0; i < bundle.points; ++i) {
        torques[i] = middle + bundle.along * bundle.y[i] - bundle.across * bundle.x[i];
        const FourVectors spin = side.inverse_inertia * torques[i];
        for (std::size_t j = 0; j <= i; ++j) {
            bundle.coupling[i][j] = bundle.coupling[i][j] + linear + dot(spin, torques[j]);
            bundle.coupling[j][i] = bundle.coupling[i][j];
        }
    }
}

void add_compliance(ContactBundle& bundle, const BundleSide& side) {
    const auto spin_from = [&](const FourVectors& torque) {
        return bundle.to_own(side.inverse_inertia * torque);
    };
    Compliance& sum = bundle.compliance;
    const FourVectors lifted = side.inverse_inertia * cross(side.arm, bundle.normal);
    const FourVectors slip = side.inverse_mass * bundle.normal + cross(lifted, side.arm);
    sum.along_per_lift = sum.along_per_lift + dot(slip, bundle.along);
    sum.across_per_lift = sum.across_per_lift + dot(slip, bundle.across);
    sum.spin_per_lift = sum.spin_per_lift + bundle.to_own(lifted);
    sum.spin_per_along = sum.spin_per_along + spin_from(cross(side.arm, bundle.along));
    sum.spin_per_across = sum.spin_per_across + spin_from(cross(side.arm, bundle.across));
    const FourVectors rolled = spin_from(bundle.along);
    const FourVectors pitched = spin_from(bundle.across);
    const Four twisted = dot(side.inverse_inertia * bundle.normal, bundle.normal);
    auto& [diagonal, off] = sum.spin_per_torque;
    diagonal = diagonal + FourVectors{rolled.x, pitched.y, twisted};
    off = off + FourVectors{pitched.z, rolled.z, rolled.y};
}

// Both tangents take one mass, the lighter that any direction between them has. With two, sliding
// friction would not point straight against the motion.
void find_grip_masses(ContactBundle& bundle) {
    Four along(0.0F);
    Four across(0.0F);
    Four mixed(0.0F);
    for (const BundleSide* side : {&bundle.a, &bundle.b}) {
        const FourVectors first = cross(side->arm, bundle.along);
        const FourVectors second = cross(side->arm, bundle.across);
        const FourVectors spin = side->inverse_inertia * first;
        const FourVectors velocity = side->inverse_mass * bundle.along;
        along = along + dot(velocity, bundle.along) + dot(spin, first);
        mixed = mixed + dot(velocity, bundle.across) + dot(spin, second);
        across = across + dot(side->inverse_mass * bundle.across, bundle.across) +
                 dot(side->inverse_inertia * second, second);
    }
    const Four half(0.5F);
    const Four spread = (along - across) * half;
    bundle.slide_mass = inverse_or_zero((along + across) * half +
                                        geometry::square_root(spread * spread + mixed * mixed));
    bundle.twist_mass = inverse_or_zero(bundle.compliance.spin_per_torque.diagonal.z);
    const FourVectors turning =
        bundle.a.inverse_inertia.diagonal + bundle.b.inverse_inertia.diagonal;
    bundle.roll_mass = inverse_or_zero(turning.x + turning.y + turning.z);
}

// A point that its bodies' locks all but forbid to move would otherwise take any impulse at all.
Four least_coupling(const ContactBundle& bundle) {
    const FourVectors sum = bundle.a.inverse_mass + bundle.b.inverse_mass;
    return (sum.x + sum.y + sum.z) * Four(1e-4F);
}

}  // namespace

void prepare(ContactBundle& bundle, const SolverBodies& bodies, const ContactSettings& settings) {
    bundle.start_gap.fill(Four(unused_gap));
    for (std::size_t index = 0; index < lane_count; ++index)
        if (bundle.manifolds[index] != nullptr) fill_lane(bundle, index, bodies, settings);
    bundle.gap = bundle.start_gap;

    for (const BundleSide* side : {&bundle.a, &bundle.b}) {
        add_coupling(bundle, *side);
        add_compliance(bundle, *side);
    }
    const Four least = least_coupling(bundle);
    for (std::size_t i = 0; i < bundle.points; ++i) {
        const Four own = bundle.coupling[i][i];
        bundle.mass[i] = select(own <= least, Four(0.0F), inverse_or_zero(own));
        bundle.lever[i] =
            geometry::square_root(bundle.x[i] * bundle.x[i] + bundle.y[i] * bundle.y[i]);
    }
    find_grip_masses(bundle);
}

void keep_forces(ContactBundle& bundle, const ContactSettings& settings) {
    const Four rate(1 / settings.substep);
    const FourVectors grip =
        (bundle.along * bundle.grip.along + bundle.across * bundle.grip.across) * rate;
    const Four twist = bundle.grip.twist * rate;
    PerPoint forces{};
    for (std::size_t i = 0; i < bundle.points; ++i)
        forces[i] = bundle.impulse[i] * rate;
    for (std::size_t index = 0; index < lane_count; ++index) {
        Manifold* const manifold = bundle.manifolds[index];
        if (manifold == nullptr) break;
        const auto keep = [&](auto& kept, auto now) { kept += (now - kept) * settings.pace; };
        keep(manifold->grip, lane(grip, index));
        keep(manifold->twist, lane(twist, index));
        for (std::size_t i = 0; i < manifold->count; ++i)
            keep(manifold->slots[i].force, lane(forces[i], index));
    }
    bundle.impulse.fill(Four(0.0F));
    bundle.grip = {};
}

void report(const ContactBundle& bundle) {
    Four pressed = bundle.total.z;
    Four gap(unused_gap);
    for (std::size_t i = 0; i < bundle.points; ++i) {
        pressed = pressed + bundle.impulse[i];
        gap = minimum(gap, bundle.gap[i]);
    }
    const FourVectors impulse = bundle.along * (bundle.total.x + bundle.grip.along) +
                                bundle.across * (bundle.total.y + bundle.grip.across) +
                                bundle.normal * pressed;
    for (std::size_t index = 0; index < lane_count; ++index) {
        Manifold* const manifold = bundle.manifolds[index];
        if (manifold == nullptr) break;
        manifold->impulse = lane(impulse, index);
        manifold->end_gap = lane(gap, index);
    }
}

}  // namespace surefoot::dynamics

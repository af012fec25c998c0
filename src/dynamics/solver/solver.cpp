// Many small substeps of one iteration each, over manifolds that are found once a step. Manifolds
// are coloured so that no two of a colour share a dynamic body, and a colour is cut into bundles of
// four. Those against the level come last, so that the level has the last word.
#include "dynamics/solver/solver.hpp"

#include "dynamics/contacts/pair.hpp"
#include "dynamics/vectors.hpp"

#include <algorithm>
#include <bit>

namespace surefoot::dynamics {
namespace {

// A contact's angular frequency times the longest substep. Any stiffer, and a heavy body bounces on
// a light one, since one iteration cannot follow the spring. Any softer, and towers buckle.
constexpr float between_phase = 0.85F;
constexpr float against_phase = 1.7F;

// Far over critical, so that an overlap oozes out and does not spring.
constexpr float contact_damping = 10;

// A body that strikes two things at once needs more than one.
constexpr int bounce_passes = 3;

// The last colour takes what fits in no other, one manifold to a bundle.
constexpr std::uint32_t colour_count = 33;

// Within a colour, manifolds of one, two and more points are bundled apart.
constexpr std::uint32_t size_count = 3;
constexpr std::uint32_t bucket_count = 2 * colour_count * size_count;

bool is_overflow(std::uint32_t bucket) {
    return bucket / size_count % colour_count == colour_count - 1;
}

// For a visit that goes to the bundle's manifolds, which lie scattered.
template <class Visit>
void each_bundle(std::span<ContactBundle> bundles, const Visit& visit) {
    for (std::size_t i = 0; i < bundles.size(); ++i) {
        if (i + 1 < bundles.size())
            for (const Manifold* const manifold : bundles[i + 1].manifolds)
                if (manifold != nullptr) prefetch(*manifold);
        visit(bundles[i]);
    }
}

}  // namespace

void Solver::clear() {
    bodies.clear();
    colours_.clear();
    entries_.clear();
    hinges_.clear();
    pushes_.clear();
}

void Solver::add(Manifold& manifold, Slot a, Slot b, bool one_sided) {
    if (colours_.size() < bodies.movements.size()) colours_.resize(bodies.movements.size());
    const std::uint32_t kind = one_sided ? 1 : 0;
    std::uint32_t& of_a = colours_[a][kind];
    std::uint32_t& of_b = colours_[one_sided ? a : b][kind];
    const auto colour = static_cast<std::uint32_t>(std::countr_one(of_a | of_b));
    if (colour < colour_count - 1) {
        of_a |= 1U << colour;
        of_b |= 1U << colour;
    }
    const std::uint32_t size = std::min(manifold.count, size_count) - 1;
    entries_.push_back({&manifold, a, b, (kind * colour_count + colour) * size_count + size});
}

void Solver::add(const Push& push, Slot slot, Vec3 arm, float& given) {
    const Response& response = bodies.responses[slot];
    const Vec3 torque = glm::cross(arm, push.direction);
    const float coupling = glm::dot(response.inverse_mass * push.direction, push.direction) +
                           glm::dot(response.inverse_inertia * torque, torque);
    if (coupling > 1e-30F)
        pushes_.push_back(
            {slot, push.direction, torque, push.speed, push.max_impulse, 1 / coupling, &given});
}

void Solver::fill_bundles() {
    // Each bucket's size, and then its next free lane, counted through all the bundles.
    std::array<std::size_t, bucket_count> next{};
    for (const Entry& entry : entries_)
        next[entry.bucket] += is_overflow(entry.bucket) ? lane_count : 1;
    std::size_t count = 0;
    for (std::size_t& bucket : next) {
        const std::size_t size = bucket;
        bucket = count * lane_count;
        count += (size + lane_count - 1) / lane_count;
    }
    bundles_.assign(count, ContactBundle{});
    for (const Entry& entry : entries_) {
        const std::size_t place = next[entry.bucket];
        next[entry.bucket] += is_overflow(entry.bucket) ? lane_count : 1;
        ContactBundle& bundle = bundles_[place / lane_count];
        bundle.manifolds[place % lane_count] = entry.manifold;
        bundle.a.slots[place % lane_count] = entry.a;
        bundle.b.slots[place % lane_count] = entry.b;
        bundle.one_sided = entry.bucket >= bucket_count / 2;
    }
}

void Solver::run(const Timing& timing, const WorldParams& params, const Tolerances& tolerances) {
    const ContactSettings settings{
        .between = Softness(between_phase * timing.pace, contact_damping, timing.substep),
        .against = Softness(against_phase * timing.pace, contact_damping, timing.substep),
        .substep = timing.substep,
        .pace = timing.pace,
        .push_out = tolerances.push_out,
        .settled = tolerances.settled,
        .touch = tolerances.touch,
        .bounce_speed = params.bounce_speed};
    fill_bundles();
    each_bundle(bundles_, [&](ContactBundle& bundle) { prepare(bundle, bodies, settings); });
    for (HingeSolver& hinge : hinges_)
        hinge.prepare(bodies, timing, tolerances.rejoin);

    for (int substep = 0; substep < timing.substeps; ++substep) {
        accelerate(timing.substep);
        warm_start();
        solve_pushes(timing, substep);
        solve(settings, Pass::correct);
        advance(timing.substep, params);
        solve_pushes(timing, substep);
        solve(settings, substep + 1 < timing.substeps ? Pass::relax : Pass::last);
        for (const PushRow& row : pushes_)
            *row.given += row.impulse;
    }

    for (HingeSolver& hinge : hinges_)
        hinge.finish();
    bouncing_.clear();
    each_bundle(bundles_, [&](ContactBundle& bundle) {
        keep_forces(bundle, settings);
        if (bundle.bounces)
            bouncing_.push_back(&bundle);
        else
            report(bundle);
    });
    for (int pass = 0; pass < bounce_passes; ++pass)
        for (ContactBundle* const bundle : bouncing_)
            bounce(*bundle, bodies, settings);
    for (const ContactBundle* const bundle : bouncing_)
        report(*bundle);
}

void Solver::accelerate(float substep) {
    for (std::size_t slot = SolverBodies::scrap + 1; slot < bodies.movements.size(); ++slot) {
        Movement& movement = bodies.movements[slot];
        const Response& response = bodies.responses[slot];
        movement.velocity += response.acceleration * substep;
        movement.spin += response.spin_acceleration * substep;
        if (response.damping > 0) movement.velocity /= 1 + response.damping * substep;
        if (response.spin_damping > 0) movement.spin /= 1 + response.spin_damping * substep;
    }
}

void Solver::advance(float substep, const WorldParams& params) {
    for (std::size_t slot = SolverBodies::scrap + 1; slot < bodies.movements.size(); ++slot) {
        Movement& movement = bodies.movements[slot];
        if (bodies.responses[slot].dynamic) {
            movement.velocity = capped(movement.velocity, params.max_speed);
            movement.spin = capped(movement.spin, params.max_spin);
        }
        movement.shift += movement.velocity * substep;
        movement.turn += movement.spin * substep;
    }
}

void Solver::warm_start() {
    for (const PushRow& row : pushes_)
        bodies.push(row.slot, row.direction * row.impulse, row.torque * row.impulse);
    for (HingeSolver& hinge : hinges_)
        hinge.warm_start(bodies);
    for (const ContactBundle& bundle : bundles_)
        dynamics::warm_start(bundle, bodies);
}

// A push's speed is for the end of the step, so it leaves room for the gravity still to come.
void Solver::solve_pushes(const Timing& timing, int substep) {
    const float time_left = timing.substep * static_cast<float>(timing.substeps - 1 - substep);
    for (PushRow& row : pushes_) {
        const Movement& movement = bodies.movements[row.slot];
        const float speed =
            glm::dot(movement.velocity, row.direction) + glm::dot(movement.spin, row.torque);
        const float fall = glm::dot(bodies.responses[row.slot].acceleration, row.direction);
        const float goal = row.speed - std::max(fall, 0.0F) * time_left;
        const float next = std::clamp(row.impulse + row.mass * (goal - speed), 0.0F,
                                      row.budget / static_cast<float>(timing.substeps));
        const float change = next - row.impulse;
        row.impulse = next;
        bodies.push(row.slot, row.direction * change, row.torque * change);
    }
}

void Solver::solve(const ContactSettings& settings, Pass pass) {
    for (HingeSolver& hinge : hinges_)
        hinge.solve(bodies, pass);
    for (ContactBundle& bundle : bundles_)
        dynamics::solve(bundle, bodies, settings, pass);
}

}  // namespace surefoot::dynamics

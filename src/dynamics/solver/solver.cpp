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

// Within a colour, manifolds of one, two and more points are bundled apart, and so are those that
// bore nothing in the last step: a bundle in which none bears costs half as much.
constexpr std::uint32_t size_count = 3;
constexpr std::uint32_t sort_count = 2 * size_count;
constexpr std::uint32_t bucket_count = 2 * colour_count * sort_count;

std::uint32_t sort_of(const Manifold& manifold) {
    float force = 0;
    for (const ManifoldPoint& point : manifold.points())
        force += point.force;
    return std::min(manifold.count, size_count) - 1 + (force > 0 ? 0 : size_count);
}

bool is_overflow(std::uint32_t bucket) {
    return bucket / sort_count % colour_count == colour_count - 1;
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
    entries_.push_back(
        {&manifold, a, b, (kind * colour_count + colour) * sort_count + sort_of(manifold)});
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

void Solver::deal_lanes() {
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
    lanes_.assign(count * lane_count, nullptr);
    for (const Entry& entry : entries_) {
        lanes_[next[entry.bucket]] = &entry;
        next[entry.bucket] += is_overflow(entry.bucket) ? lane_count : 1;
    }
}

// Each is written once, since a pile has more of them than a cache holds.
void Solver::fill_bundles(const ContactSettings& settings) {
    bundles_.clear();
    bundles_.reserve(lanes_.size() / lane_count);
    for (std::size_t first = 0; first < lanes_.size(); first += lane_count) {
        ContactBundle& bundle = bundles_.emplace_back();
        bundle.one_sided = lanes_[first]->bucket >= bucket_count / 2;
        for (std::size_t index = 0; index < lane_count; ++index) {
            const std::size_t coming = first + lane_count + index;
            if (coming < lanes_.size() && lanes_[coming] != nullptr)
                prefetch(*lanes_[coming]->manifold);
            const Entry* const entry = lanes_[first + index];
            if (entry == nullptr) continue;
            bundle.manifolds[index] = entry->manifold;
            bundle.a.slots[index] = entry->a;
            bundle.b.slots[index] = entry->b;
        }
        prepare(bundle, bodies, settings);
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
    deal_lanes();
    fill_bundles(settings);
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
    for (std::size_t i = 0; i < bundles_.size(); ++i) {
        if (i + 1 < bundles_.size())
            for (const Manifold* const manifold : bundles_[i + 1].manifolds)
                if (manifold != nullptr) prefetch(*manifold);
        keep_forces(bundles_[i], settings);
        if (bundles_[i].bounces)
            bouncing_.push_back(&bundles_[i]);
        else
            report(bundles_[i]);
    }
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
        if (bundle.bears) dynamics::warm_start(bundle, bodies);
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

// The solver goes over its contacts a dozen times in a step. Islands share nothing, so it is given
// only as many at once as fill its vectors, and those stay in the processor's cache. The batches
// depend on the scene alone, and any thread can solve any of them.
#include "dynamics/solver/batches.hpp"

#include "dynamics/bodies/mass.hpp"
#include "dynamics/solver/characters.hpp"
#include "dynamics/vectors.hpp"

namespace surefoot::dynamics {
namespace {

// In bodies. A batch of this many takes no more islands.
constexpr std::size_t full_batch = 128;

// With one, a step has no second look at an impact, and a short step costs little anyway.
constexpr int least_substeps = 2;

// Before an island's effort: enough for the longest step at the default rate.
constexpr int most_substeps = 256;

Timing timing_for(const WorldParams& params, float dt, int effort) {
    const float wanted = dt * params.substep_rate * static_cast<float>(1 << effort);
    // A step that is a whole number of substeps but for rounding does not get one more.
    const int count = std::clamp(static_cast<int>(std::ceil(wanted * 0.999F)), least_substeps,
                                 most_substeps << effort);
    return {.step = dt,
            .substep = dt / static_cast<float>(count),
            .substeps = count,
            .pace = std::min(wanted / static_cast<float>(count), 1.0F),
            .window = std::max(dt, 1 / params.substep_rate)};
}

// Between a kinematic body and the level, forces grow without end, and would shoot a body out like
// a pip. One that a kinematic body has sunk into gains no more speed over it than an overlap gives.
void ease_crush(const Scene& scene, const Pair& pair, Movement& movement) {
    const Body& body = scene.bodies[pair.a.body];
    const Body& ram = scene.bodies[pair.b.body];
    const auto is_deep = [&](const Manifold& it) { return it.end_gap < -scene.tolerances.touch; };
    if (ram.type != BodyType::kinematic || !is_finite(movement) ||
        std::none_of(pair.manifolds.begin(), pair.manifolds.end(), is_deep))
        return;
    const Vec3 own = ram.velocity + glm::cross(ram.spin, body.centre - ram.centre);
    const float most = std::max(glm::distance(body.velocity, own), scene.tolerances.push_out);
    movement.velocity = own + capped(movement.velocity - own, most);
    movement.spin = capped(movement.spin, std::max(glm::length(body.spin), most / body.radius));
}

float depth_of(const Pair& pair) {
    float depth = 0;
    for (const Manifold& manifold : pair.manifolds)
        if (pair.one_sided || manifold.pairing.one_way)
            for (const ManifoldPoint& point : manifold.points())
                depth = std::max(depth, -point.gap);
    return depth;
}

}  // namespace

void Batches::solve(Scene& scene, const Islands& islands, std::span<Pair* const> near_pairs,
                    const ParallelFor& parallel_for) {
    scene_ = &scene;
    outcomes_.assign(scene.active.size(), {});
    given_.assign(scene.pushes.size(), 0);
    deal_bodies(islands);
    each_pair(near_pairs, [&](Pair& pair) {
        if (const Body& a = scene_->bodies[pair.a.body]; a.is_awake())
            batch_of(a).pairs.push_back(&pair);
    });
    for (const HingeId id : islands.joints()) {
        Joint& joint = scene.joints[id];
        const Body& a = scene_->bodies[joint.a.body];
        if (const Body& body = a.is_dynamic() ? a : scene_->bodies[joint.b.body]; body.is_awake())
            batch_of(body).joints.push_back(&joint);
    }
    for (std::size_t push = 0; push < scene.pushes.size(); ++push)
        if (const Body& body = scene_->bodies[scene.pushes[push].body]; body.is_awake())
            batch_of(body).pushes.push_back(push);
    solvers_.run(count_, 1, parallel_for,
                 [&](Solver& solver, std::size_t number) { solve(solver, batches_[number]); });
}

std::uint32_t Batches::body_count() const {
    std::size_t count = 0;
    for (const Batch& batch : std::span(batches_).first(count_))
        count += batch.bodies.size();
    return static_cast<std::uint32_t>(count);
}

std::uint32_t Batches::manifold_count() const {
    std::uint32_t count = 0;
    for (const Batch& batch : std::span(batches_).first(count_))
        count += batch.manifolds;
    return count;
}

void Batches::deal_bodies(const Islands& islands) {
    const Scene& scene = *scene_;
    island_sizes_.assign(scene.active.size(), 0);
    for (const BodyId id : scene.active)
        if (const Body& body = scene.bodies[id]; body.is_dynamic())
            ++island_sizes_[islands.root(body)];

    // For each effort, the batch that is being filled. A root comes before the rest of its island.
    struct Filling {
        std::size_t number = 0;
        std::size_t size = full_batch;
    };
    std::array<Filling, Islands::max_effort + 1> fillings{};
    count_ = 0;
    batch_numbers_.resize(scene.active.size());
    for (const BodyId id : scene.active) {
        const Body& body = scene.bodies[id];
        if (!body.is_dynamic()) continue;
        if (islands.root(body) == body.place) {
            Filling& filling = fillings[static_cast<std::size_t>(islands.effort(body))];
            if (filling.size >= full_batch) filling = {new_batch(islands.effort(body)), 0};
            filling.size += island_sizes_[body.place];
            batch_numbers_[body.place] = filling.number;
        }
        batch_numbers_[body.place] = batch_numbers_[islands.root(body)];
        if (body.is_awake()) batch_of(body).bodies.push_back(&body);
    }
}

std::size_t Batches::new_batch(int effort) {
    if (count_ == batches_.size()) batches_.emplace_back();
    Batch& batch = batches_[count_];
    batch.effort = effort;
    batch.manifolds = 0;
    batch.bodies.clear();
    batch.pairs.clear();
    batch.joints.clear();
    batch.pushes.clear();
    return count_++;
}

void Batches::solve(Solver& solver, Batch& batch) {
    const Scene& scene = *scene_;
    solver.clear();
    for (const Body* body : batch.bodies)
        outcomes_[body->place].slot =
            solver.bodies.add(body->velocity, body->spin, response_of(scene, *body));
    each_pair(batch.pairs, [&](Pair& pair) { add_pair(solver, pair, batch); });
    for (Joint* const joint : batch.joints)
        add_joint(solver, *joint);
    for (const std::size_t number : batch.pushes) {
        const Push& push = scene.pushes[number];
        const Body& body = scene.bodies[push.body];
        solver.add(push, slot_of(solver, &body), push.point - body.centre, given_[number]);
    }

    solver.run(timing_for(scene.params, scene.step_time, batch.effort), scene.params,
               scene.tolerances);
    for (const Body* body : batch.bodies) {
        Outcome& outcome = outcomes_[body->place];
        outcome.movement = solver.bodies.movements[outcome.slot];
    }
    for (const Pair* pair : batch.pairs)
        if (pair->one_sided)
            ease_crush(scene, *pair, outcomes_[scene.bodies[pair->a.body].place].movement);
}

// A driven body is given a slot for each use, so that no two constraints share it.
Slot Batches::slot_of(Solver& solver, const Body* body) const {
    if (body != nullptr && body->is_dynamic()) return outcomes_[body->place].slot;
    if (body == nullptr || !body->is_driven()) return SolverBodies::still;
    return solver.bodies.add(body->velocity, body->spin, {});
}

void Batches::add_pair(Solver& solver, Pair& pair, Batch& batch) {
    const Scene& scene = *scene_;
    const Body& a = scene.bodies[pair.a.body];
    const Body& b = scene.bodies[pair.b.body];
    if (const float depth = depth_of(pair); depth > 0)
        for (const Body* body : {&a, &b})
            if (body->is_dynamic())
                outcomes_[body->place].depth = std::max(outcomes_[body->place].depth, depth);
    if (!is_solved(scene, pair)) return;
    const bool is_character = b.type == BodyType::character;
    const std::optional<Slot> of_b =
        is_character ? add_character(scene, pair, solver.bodies) : slot_of(solver, &b);
    for (Manifold& manifold : pair.manifolds) {
        if (of_b)
            solver.add(manifold, slot_of(solver, &a), *of_b, pair.one_sided && !is_character);
        else
            manifold.unload();
    }
    batch.manifolds += static_cast<std::uint32_t>(pair.manifolds.size());
}

void Batches::add_joint(Solver& solver, Joint& joint) const {
    const Body& a = scene_->bodies[joint.a.body];
    const Body* const b = scene_->bodies.find(joint.b.body);
    const HingeSide of_a{slot_of(solver, &a), a.pose.rotation, joint.a.pivot - a.mass.centre};
    if (b == nullptr)
        return solver.add(HingeSolver(joint, of_a, {}, a.centre - joint.b.pivot + a.remainder));
    const HingeSide of_b{slot_of(solver, b), b->pose.rotation, joint.b.pivot - b->mass.centre};
    solver.add(HingeSolver(joint, of_a, of_b, a.centre - b->centre + (a.remainder - b->remainder)));
}

}  // namespace surefoot::dynamics

// The active bodies are taken in rounds. A round lists the pairs that each of its bodies sees to,
// updates them, perhaps on many threads, and then wakes whom they reach. A sleeper that is woken
// joins the list being worked through, so a whole island wakes in one step with no record of
// islands. No pair is removed until the last round is over, so their lengths change no result.
#include "dynamics/contacts/narrow_phase.hpp"

#include <algorithm>

namespace surefoot::dynamics {
namespace {

// In bodies. On one thread, a round is short enough for its pairs to stay in the nearest caches.
constexpr std::size_t short_round = 32;

// Fewer bodies are not worth the waking of a thread.
constexpr std::size_t least_in_a_task = 32;

float least_gap(const Pair& pair) {
    float least = std::numeric_limits<float>::max();
    for (const Manifold& manifold : pair.manifolds)
        least = std::min(least, manifold.end_gap);
    return least;
}

void prefetch_pairs(const Scene& scene, const Body& body) {
    if (!body.is_dynamic()) return;
    for (const Index index : body.contacts)
        base::prefetch(base::start_of(scene.pairs[index]));
}

}  // namespace

void NarrowPhase::run(Scene& scene, float dt, const ParallelFor& parallel_for) {
    scene_ = &scene;
    dt_ = dt;
    near_.clear();
    // The list grows as sleepers wake.
    for (std::size_t i = 0; i < scene.active.size(); ++i)  // NOLINT(modernize-loop-convert)
        if (Body& body = scene.bodies[scene.active[i]]; !body.is_dynamic()) visit_other(body);
    parted_.clear();
    for (std::size_t first = 0; first < scene.active.size();) {
        const std::size_t left = scene.active.size() - first;
        const std::size_t count = parallel_for ? left : std::min(left, short_round);
        list_jobs(first, count);
        updaters_.run(count, least_in_a_task, parallel_for,
                      [&](PairUpdater& updater, std::size_t i) { update(updater, i); });
        for (std::size_t i = 0; i < count; ++i)
            follow_up(scene.bodies[scene.active[first + i]], jobs_of(i));
        first += count;
    }
    for (const Index index : parted_)
        remove_pair(scene, index);
    if (!parted_.empty())
        std::erase_if(near_, [](const Pair* pair) { return pair->a.body == BodyId::none; });
}

// Only its sleeping partners matter here: those that are awake see to their own pairs.
void NarrowPhase::visit_other(Body& body) {
    Scene& scene = *scene_;
    if (body.is_driven()) wake_joined(body);
    for (std::size_t i = body.contacts.size(); i-- > 0;) {
        const Index index = body.contacts[i];
        Pair& pair = scene.pairs[index];
        Body& sleeper = scene.bodies[pair.a.body];
        const bool is_character = body.type == BodyType::character;
        if (!sleeper.asleep || !(pair.stale || body.is_driven() || is_character)) continue;
        if (!pair.manifolds.empty() && !is_character) {
            wake(scene, sleeper);
            continue;
        }
        PairJob job{&pair, index};
        updaters_.first().update(scene, dt_, {&job, 1});
        if (job.has_parted) {
            remove_pair(scene, index);
            continue;
        }
        // A character walks up to sleepers, and over them. Its pushes wake them if need be.
        const bool wakes = is_character ? least_gap(pair) < -scene.tolerances.touch &&
                                              body.character.ground != sleeper.id
                                        : !pair.manifolds.empty();
        if (wakes) {
            pair.stale = true;
            wake(scene, sleeper);
        } else {
            note(pair);
        }
    }
}

// A pair of dynamic bodies goes to whichever comes first.
void NarrowPhase::list_jobs(std::size_t first, std::size_t count) {
    Scene& scene = *scene_;
    const Scene& seen = scene;
    const std::span<const BodyId> round = std::span(scene.active).subspan(first, count);
    jobs_.clear();
    starts_.assign(1, 0);
    for (std::size_t i = 0; i < count; ++i) {
        if (i + 2 < count) {
            base::prefetch(&seen.bodies[round[i + 2]].type);
            base::prefetch(&seen.bodies[round[i + 2]].contacts);
        }
        if (i + 1 < count) prefetch_pairs(seen, seen.bodies[round[i + 1]]);
        if (const Body& body = seen.bodies[round[i]]; body.is_dynamic()) {
            for (const Index index : body.contacts) {
                Pair& pair = scene.pairs[index];
                if (!pair.one_sided && pair.seen == scene.steps) continue;
                pair.seen = scene.steps;
                jobs_.push_back({&pair, index});
            }
        }
        starts_.push_back(jobs_.size());
    }
}

std::span<PairJob> NarrowPhase::jobs_of(std::size_t body) {
    return std::span(jobs_).subspan(starts_[body], starts_[body + 1] - starts_[body]);
}

void NarrowPhase::update(PairUpdater& updater, std::size_t body) {
    // Not what the next body needs, since another thread may be changing that.
    const Scene& scene = *scene_;
    for (const PairJob& job : jobs_of(body)) {
        for (const BodyId id : {job.pair->a.body, job.pair->b.body}) {
            base::prefetch(&scene.bodies[id].pose);
            base::prefetch(&scene.bodies[id].centre);
            base::prefetch(&scene.bodies[id].core_radius);
        }
        if (!job.pair->manifolds.empty()) prefetch(job.pair->manifolds.front());
    }
    updater.update(scene, dt_, jobs_of(body));
}

void NarrowPhase::follow_up(Body& body, std::span<const PairJob> jobs) {
    if (!body.is_dynamic()) return;
    Scene& scene = *scene_;
    wake_joined(body);
    const auto noted_before = std::ssize(near_);
    for (const PairJob& job : jobs) {
        Pair& pair = *job.pair;
        if (job.has_parted)
            parted_.push_back(job.index);
        else
            note(pair);
        if (!job.had_manifolds && pair.manifolds.empty()) continue;
        Body& other = scene.bodies[pair.other_than(body.id)];
        if (other.asleep) wake(scene, other);
        if (pair.touching && other.is_driven()) body.rest_time = 0;
    }

    // The solver's result depends on this order. That of a body's list is the order in which boxes
    // first overlapped, which a velocity common to the whole scene would change.
    std::sort(near_.begin() + noted_before, near_.end(), [](const Pair* a, const Pair* b) {
        return std::pair(a->a.collider, a->b.collider) < std::pair(b->a.collider, b->b.collider);
    });
}

void NarrowPhase::wake_joined(Body& body) {
    for (const HingeId id : body.joints) {
        const Joint& joint = scene_->joints[id];
        const BodyId other = joint.a.body == body.id ? joint.b.body : joint.a.body;
        if (other != BodyId::none && (scene_->bodies[other].asleep || body.is_driven()))
            wake(*scene_, scene_->bodies[other]);
    }
}

void NarrowPhase::note(Pair& pair) {
    if (!pair.touching && pair.manifolds.empty()) return;
    if (pair.listed != scene_->steps) near_.push_back(&pair);
    pair.listed = scene_->steps;
}

}  // namespace surefoot::dynamics

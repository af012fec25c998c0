// The active bodies are taken in rounds. A round lists the pairs that each of its bodies sees to,
// updates them, perhaps on many threads, and then wakes whom they reach. A sleeper that is woken
// joins the list being worked through, so a whole island wakes in one step with no record of
// islands. No pair is removed until the last round is over, so their lengths change no result.
#include "dynamics/contacts/narrow_phase.hpp"

#include <algorithm>

namespace surefoot::dynamics {
namespace {

// In bodies: few enough for their pairs to stay in the nearest caches, and enough to be worth the
// waking of a thread. On one thread, a round is one such group.
constexpr std::size_t group_size = 32;

float least_gap(const Pair& pair) {
    float least = std::numeric_limits<float>::max();
    for (const Manifold& manifold : pair.manifolds)
        least = std::min(least, manifold.end_gap);
    return least;
}

// What an update reads once it has the pair.
void prefetch_ends(const Scene& scene, const Pair& pair) {
    for (const BodyId id : {pair.a.body, pair.b.body}) {
        base::prefetch(&scene.bodies[id].pose);
        base::prefetch(&scene.bodies[id].centre);
        base::prefetch(&scene.bodies[id].core_radius);
        base::prefetch(&scene.bodies[id].params.gravity_scale);
    }
    for (const ColliderId id : {pair.a.collider, pair.b.collider})
        base::prefetch(base::start_of(scene.collider(id), 2 * base::cache_line));
    if (!pair.manifolds.empty()) prefetch(pair.manifolds.front());
}

}  // namespace

void NarrowPhase::run(Scene& scene, float dt, const ParallelFor& parallel_for) {
    scene_ = &scene;
    dt_ = dt;
    near_.clear();
    // The list grows as sleepers wake.
    for (std::size_t i = 0; i < scene.active.size(); ++i)  // NOLINT(modernize-loop-convert)
        if (Body& body = scene.bodies[scene.active[i]]; !body.is_dynamic()) visit_other(body);
    const std::size_t found_asleep = near_.size();
    parted_.clear();
    for (std::size_t first = 0; first < scene.active.size();) {
        const std::size_t left = scene.active.size() - first;
        const std::size_t count = parallel_for ? left : std::min(left, group_size);
        list_jobs(first, count);
        const std::size_t groups = std::max<std::size_t>(count / group_size, 1);
        updaters_.run(groups, 1, parallel_for, [&](PairUpdater& updater, std::size_t group) {
            update(updater, count * group / groups, count * (group + 1) / groups);
        });
        for (std::size_t i = 0; i < count; ++i)
            follow_up(scene.bodies[scene.active[first + i]], jobs_of(i));
        first += count;
    }
    for (Pair* const pair : std::span(near_).first(found_asleep))
        pair->listed = false;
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
            pair.listed = note(pair);
        }
    }
}

// A pair of dynamic bodies goes to whichever comes first. Pairs lie scattered, so all are asked for
// before any is read, and no branch waits for one.
void NarrowPhase::list_jobs(std::size_t first, std::size_t count) {
    Scene& scene = *scene_;
    const Scene& seen = scene;
    const std::span<const BodyId> round = std::span(scene.active).subspan(first, count);
    for (const BodyId id : round) {
        base::prefetch(&seen.bodies[id].type);
        base::prefetch(&seen.bodies[id].contacts);
    }
    jobs_.clear();
    starts_.assign(1, 0);
    for (const BodyId id : round) {
        if (const Body& body = seen.bodies[id]; body.is_dynamic()) {
            for (const Index index : body.contacts) {
                PairJob& job = jobs_.emplace_back();
                job.pair = &scene.pairs[index];
                job.index = index;
                base::prefetch(job.pair);
            }
        }
        starts_.push_back(jobs_.size());
    }
    std::size_t next = 0;
    std::size_t kept = 0;
    for (std::size_t& end : starts_) {
        for (; next < end; ++next) {
            Pair& pair = *jobs_[next].pair;
            jobs_[kept].pair = &pair;
            jobs_[kept].index = jobs_[next].index;
            kept += std::size_t{pair.one_sided} | std::size_t{pair.seen != scene.steps};
            pair.seen = scene.steps;
            base::prefetch(&pair.manifolds);
        }
        end = kept;
    }
}

std::span<PairJob> NarrowPhase::jobs_of(std::size_t body) {
    return std::span(jobs_).subspan(starts_[body], starts_[body + 1] - starts_[body]);
}

// It looks no further ahead than `end`, since another thread may be changing those pairs.
void NarrowPhase::update(PairUpdater& updater, std::size_t first, std::size_t end) {
    std::size_t loaded = starts_[first];
    for (std::size_t body = first; body < end; ++body) {
        for (; loaded < starts_[std::min(body + 2, end)]; ++loaded)
            prefetch_ends(*scene_, *jobs_[loaded].pair);
        updater.update(*scene_, dt_, jobs_of(body));
    }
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

bool NarrowPhase::note(Pair& pair) {
    const bool is_near = pair.touching || !pair.manifolds.empty();
    if (is_near && !pair.listed) near_.push_back(&pair);
    return is_near;
}

}  // namespace surefoot::dynamics

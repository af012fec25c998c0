// A pair that has barely moved since its manifolds were made keeps them, and one that was far apart
// is left alone until it may have used up its gap. A body's pairs with the level are rebuilt
// together, so that seams between colliders can be told. A sleeper that is reached joins the list
// being worked through, so a whole island wakes in one step with no record of islands.
#include "dynamics/contacts/narrow_phase.hpp"

#include "dynamics/bodies/mass.hpp"
#include "dynamics/contacts/seams.hpp"
#include "dynamics/vectors.hpp"

#include <algorithm>

namespace surefoot::dynamics {
namespace {

// Of a body's radius: for a small one, `Tolerances::reuse` would be a large turn of the normal.
constexpr float reuse_share = 0.01F;

Pose relative_pose(const Body& a, const Body& b) {
    const Quat back = glm::conjugate(b.pose.rotation);
    return {back * (a.centre - b.centre), back * a.pose.rotation};
}

Vec3 travel_of(const Scene& scene, const Body& body, float dt) {
    if (body.type == BodyType::character && !body.character.bearing.is_stale(scene.step_count()))
        return body.character.bearing.ground_velocity * dt;
    if (!body.is_dynamic()) return body.velocity * dt;
    const Vec3 acceleration =
        scene.params.gravity * body.params.gravity_scale + body.force / body.mass.amount;
    // Over half, since each substep moves at the velocity that it ends with.
    const Vec3 gained = acceleration * freedom(body.params.locks.move) * (0.625F * dt);
    return capped(body.velocity + gained, scene.params.max_speed) * dt;
}

Vec3 last_travel_of(const Scene& scene, const Body& body) {
    if (body.arrival.step + 1 != scene.steps) return Vec3(0.0F);
    const Pose& from = body.arrival.from;
    return body.centre - (from.position + from.rotation * body.mass.centre);
}

bool is_continuous(const Body& a, const Body& b) {
    if (b.type == BodyType::static_body) return a.params.continuous != Continuous::off;
    return b.type == BodyType::kinematic || a.params.continuous == Continuous::all ||
           (b.is_dynamic() && b.params.continuous == Continuous::all);
}

float least_gap(const Pair& pair) {
    float least = std::numeric_limits<float>::max();
    for (const Manifold& manifold : pair.manifolds)
        least = std::min(least, manifold.end_gap);
    return least;
}

}  // namespace

void NarrowPhase::run(Scene& scene, float dt) {
    scene_ = &scene;
    dt_ = dt;
    near_.clear();
    // The list grows as sleepers wake.
    for (std::size_t i = 0; i < scene.active.size(); ++i)  // NOLINT(modernize-loop-convert)
        if (Body& body = scene.bodies[scene.active[i]]; !body.is_dynamic()) visit_other(body);
    for (std::size_t i = 0; i < scene.active.size(); ++i)  // NOLINT(modernize-loop-convert)
        if (Body& body = scene.bodies[scene.active[i]]; body.is_dynamic()) visit_dynamic(body);
    std::erase_if(near_, [&](Index index) { return scene.pairs[index].a.body == BodyId::none; });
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
        if (!update(index)) continue;
        // A character walks up to sleepers, and over them. Its pushes wake them if need be.
        const bool wakes = is_character ? least_gap(pair) < -scene.tolerances.touch &&
                                              body.character.ground != sleeper.id
                                        : !pair.manifolds.empty();
        if (wakes) {
            pair.stale = true;
            wake(scene, sleeper);
        } else {
            note(index);
        }
    }
}

void NarrowPhase::visit_dynamic(Body& body) {
    Scene& scene = *scene_;
    wake_joined(body);
    ground_.clear();
    bool is_ground_due = false;
    for (std::size_t i = body.contacts.size(); i-- > 0;) {
        const Index index = body.contacts[i];
        Pair& pair = scene.pairs[index];
        if (!pair.one_sided && pair.seen == scene.steps) continue;
        Body& other = scene.bodies[pair.other_than(body.id)];
        if (other.asleep && !pair.manifolds.empty()) wake(scene, other);
        if (pair.one_sided) {
            const bool reusable = is_reusable(pair);
            if (!reusable && drop_if_parted(index)) continue;
            if (!reusable || !pair.manifolds.empty()) ground_.push_back(index);
            if (reusable && pair.manifolds.empty()) note(index);
            is_ground_due = is_ground_due || !reusable;
            continue;
        }
        if (!update(index)) continue;
        note(index);
        if (other.asleep && !pair.manifolds.empty()) wake(scene, other);
    }
    if (is_ground_due) rebuild(ground_);
    for (const Index index : ground_) {
        Pair& pair = scene.pairs[index];
        if (!is_ground_due) reuse(pair);
        note(index);
        if (pair.touching && scene.bodies[pair.b.body].is_driven()) body.rest_time = 0;
    }
}

void NarrowPhase::wake_joined(Body& body) {
    for (const HingeId id : body.joints) {
        const Joint& joint = scene_->joints[id];
        const BodyId other = joint.a.body == body.id ? joint.b.body : joint.a.body;
        if (other != BodyId::none && (scene_->bodies[other].asleep || body.is_driven()))
            wake(*scene_, scene_->bodies[other]);
    }
}

bool NarrowPhase::drop_if_parted(Index index) {
    const Pair& pair = scene_->pairs[index];
    const collision::Colliders& colliders = scene_->colliders;
    if (geometry::overlaps(colliders.fat_box(scene_->collider(pair.a.collider)),
                           colliders.fat_box(scene_->collider(pair.b.collider))))
        return false;
    remove_pair(*scene_, index);
    return true;
}

void NarrowPhase::note(Index index) {
    Pair& pair = scene_->pairs[index];
    if (pair.touching || !pair.manifolds.empty()) {
        if (pair.listed != scene_->steps) near_.push_back(index);
        pair.listed = scene_->steps;
    }
    pair.seen = scene_->steps;
}

Outlook NarrowPhase::outlook_of(const Pair& pair) const {
    const Body& a = scene_->bodies[pair.a.body];
    const Body& b = scene_->bodies[pair.b.body];
    Outlook outlook{.datum = a.centre,
                    .travel = travel_of(*scene_, a, dt_) - travel_of(*scene_, b, dt_),
                    .orbit = glm::cross(b.spin * dt_, b.centre - a.centre),
                    .turn = (a.spin - b.spin) * dt_};
    const auto swing = [&](const Body& body, float radius) {
        return body.spin == Vec3(0.0F) ? 0 : std::min(glm::length(body.spin) * dt_, 2.0F) * radius;
    };
    outlook.swing = swing(a, a.core_radius) +
                    swing(b, std::min(b.core_radius, glm::distance(a.centre, b.centre) + a.radius));
    outlook.last_travel = last_travel_of(*scene_, a) - last_travel_of(*scene_, b);
    if (a.arrival.step + 1 == scene_->steps)
        outlook.last_swing =
            angle_between(a.arrival.from.rotation, a.pose.rotation) * a.core_radius;
    for (const Manifold& manifold : pair.manifolds)
        if (manifold.pairing.one_way)
            outlook.sunk = std::max(outlook.sunk.value_or(0.0F), -manifold.end_gap);
    if (!is_continuous(a, b)) {
        const float most = scene_->tolerances.look_ahead;
        outlook.travel = capped(outlook.travel, std::max(most, a.radius));
        outlook.swing = std::min(outlook.swing, most);
    }
    return outlook;
}

Placing NarrowPhase::placing_of(const Pair& pair) const {
    const Body& a = scene_->bodies[pair.a.body];
    const Body& b = scene_->bodies[pair.b.body];
    return {glm::mat3_cast(a.pose.rotation), glm::mat3_cast(b.pose.rotation), b.centre - a.centre,
            b.remainder - a.remainder};
}

bool NarrowPhase::is_reusable(const Pair& pair) const {
    if (pair.stale) return false;
    const Tolerances& tolerances = scene_->tolerances;
    const Body& a = scene_->bodies[pair.a.body];
    const Body& b = scene_->bodies[pair.b.body];
    const Pose now = relative_pose(a, b);
    const float drift = glm::distance(now.position, pair.made_at.position) +
                        angle_between(now.rotation, pair.made_at.rotation) * a.core_radius;
    const Vec3 velocity = a.velocity - b.velocity - glm::cross(b.spin, a.centre - b.centre);
    float coming = (glm::length(velocity) + glm::length(a.spin - b.spin) * a.core_radius) * dt_;
    if (pair.manifolds.empty()) {
        if (pair.one_sided) coming += glm::distance(travel_of(*scene_, a, dt_), a.velocity * dt_);
        if (drift * 1.1F + coming + tolerances.margin < pair.clearance) return true;
    }
    return drift < std::min(tolerances.reuse, reuse_share * a.radius) &&
           coming < tolerances.margin / 2;
}

void NarrowPhase::reuse(Pair& pair) const {
    if (pair.manifolds.empty()) return;
    const Placing placing = placing_of(pair);
    for (Manifold& manifold : pair.manifolds)
        refresh(manifold, placing, scene_->tolerances);
}

// Gives false if the pair has ended.
bool NarrowPhase::update(Index index) {
    if (is_reusable(scene_->pairs[index]))
        reuse(scene_->pairs[index]);
    else if (drop_if_parted(index))
        return false;
    else
        rebuild({&index, 1});
    return true;
}

void NarrowPhase::rebuild(std::span<const Index> group) {
    Scene& scene = *scene_;
    finder_.clear();
    for (std::uint32_t i = 0; i < group.size(); ++i) {
        Pair& pair = scene.pairs[group[i]];
        pair.clearance =
            finder_.find(scene.collider(pair.a.collider), scene.collider(pair.b.collider), i,
                         outlook_of(pair), scene.tolerances);
        pair.made_at = relative_pose(scene.bodies[pair.a.body], scene.bodies[pair.b.body]);
        pair.stale = false;
    }
    smooth_seams(finder_.patches, scene.tolerances);

    sorted_.clear();
    for (Patch& patch : finder_.patches.list)
        if (patch.count > 0) sorted_.push_back(&patch);
    std::sort(sorted_.begin(), sorted_.end(), [](const Patch* a, const Patch* b) {
        // The level's faces lead, and so lend their normals to the patches that merge with them.
        return std::tuple(a->contact, !a->on_face_of_b, a->gap, a->first) <
               std::tuple(b->contact, !b->on_face_of_b, b->gap, b->first);
    });
    auto first = sorted_.begin();
    for (std::uint32_t i = 0; i < group.size(); ++i) {
        Pair& pair = scene.pairs[group[i]];
        const auto end =
            std::find_if(first, sorted_.end(), [&](const Patch* it) { return it->contact != i; });
        if (first == end)
            pair.manifolds.clear();
        else
            builder_.build({first, end}, finder_.patches, placing_of(pair), scene.tolerances,
                           pair.manifolds);
        first = end;
    }
}

}  // namespace surefoot::dynamics

// A pair that has barely moved since its manifolds were made keeps them, and one that was far apart
// is left alone until it may have used up its gap. A body's pairs with the level are rebuilt
// together, so that seams between colliders can be told.
#include "dynamics/contacts/pair_updater.hpp"

#include "dynamics/bodies/mass.hpp"
#include "dynamics/contacts/seams.hpp"
#include "dynamics/vectors.hpp"

#include <algorithm>

namespace surefoot::dynamics {
namespace {

// Of a body's radius: for a small one, `Tolerances::reuse` would be a large turn of the normal.
constexpr float reuse_share = 0.01F;

inline Pose relative_pose(const Body& a, const Body& b) {
    const Quat back = glm::conjugate(b.pose.rotation);
    return {back * (a.centre - b.centre), back * a.pose.rotation};
}

// A character's body goes with its ground. What it walks into is for its move to meet.
Vec3 velocity_of(const Scene& scene, const Body& body) {
    const bool is_carried =
        body.type == BodyType::character && !body.character.bearing.is_stale(scene.step_count());
    return is_carried ? body.character.bearing.ground_velocity : body.velocity;
}

Vec3 travel_of(const Scene& scene, const Body& body, float dt) {
    if (!body.is_dynamic()) return velocity_of(scene, body) * dt;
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

bool has_parted(const Scene& scene, const Pair& pair) {
    const collision::Collider& a = scene.collider(pair.a.collider);
    const collision::Collider& b = scene.collider(pair.b.collider);
    return !geometry::overlaps(a.bounds, b.bounds) &&
           !geometry::overlaps(scene.colliders.fat_box(a), scene.colliders.fat_box(b));
}

}  // namespace

void PairUpdater::update(const Scene& scene, float dt, std::span<PairJob> jobs) {
    scene_ = &scene;
    dt_ = dt;
    ground_.clear();
    bool is_ground_due = false;
    for (PairJob& job : jobs) {
        Pair& pair = *job.pair;
        job.had_manifolds = !pair.manifolds.empty();
        const bool reusable = is_reusable(pair);
        job.has_parted = !reusable && has_parted(scene, pair);
        if (job.has_parted || (reusable && !job.had_manifolds)) continue;
        if (pair.one_sided) {
            ground_.push_back(&pair);
            is_ground_due = is_ground_due || !reusable;
        } else if (reusable) {
            reuse(pair);
        } else {
            rebuild({&job.pair, 1});
        }
    }
    if (is_ground_due) return rebuild(ground_);
    for (Pair* const pair : ground_)
        reuse(*pair);
}

Outlook PairUpdater::outlook_of(const Pair& pair) const {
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

Placing PairUpdater::placing_of(const Pair& pair) const {
    const Body& a = scene_->bodies[pair.a.body];
    const Body& b = scene_->bodies[pair.b.body];
    return {glm::mat3_cast(a.pose.rotation), glm::mat3_cast(b.pose.rotation), b.centre - a.centre,
            b.remainder - a.remainder};
}

bool PairUpdater::is_reusable(const Pair& pair) const {
    if (pair.stale) return false;
    const Tolerances& tolerances = scene_->tolerances;
    const Body& a = scene_->bodies[pair.a.body];
    const Body& b = scene_->bodies[pair.b.body];
    const Pose now = relative_pose(a, b);
    const float drift = glm::distance(now.position, pair.made_at.position) +
                        angle_between(now.rotation, pair.made_at.rotation) * a.core_radius;
    const Vec3 velocity =
        a.velocity - velocity_of(*scene_, b) - glm::cross(b.spin, a.centre - b.centre);
    float coming = (glm::length(velocity) + glm::length(a.spin - b.spin) * a.core_radius) * dt_;
    if (pair.manifolds.empty()) {
        if (pair.one_sided) coming += glm::distance(travel_of(*scene_, a, dt_), a.velocity * dt_);
        if (drift * 1.1F + coming + tolerances.margin < pair.clearance) return true;
    }
    return drift < std::min(tolerances.reuse, reuse_share * a.radius) &&
           coming < tolerances.margin / 2;
}

void PairUpdater::reuse(Pair& pair) const {
    const Placing placing = placing_of(pair);
    for (Manifold& manifold : pair.manifolds)
        refresh(manifold, placing, scene_->tolerances);
}

void PairUpdater::rebuild(std::span<Pair* const> group) {
    const Scene& scene = *scene_;
    finder_.clear();
    for (std::uint32_t i = 0; i < group.size(); ++i) {
        Pair& pair = *group[i];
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
        Pair& pair = *group[i];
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

#include "dynamics/bodies/dispersal.hpp"

#include "base/hash.hpp"
#include "dynamics/bodies/mass.hpp"
#include "dynamics/vectors.hpp"
#include "shapes/visit.hpp"

namespace surefoot::dynamics {
namespace {

using collision::Collider;

// Contacts part a body from fewer than this many others well enough, and at a bounded cost.
constexpr int throng = 12;

// The last few that are inside each other are those that drift alike. So one that is inside fewer
// than a handful takes a new direction after each leg, in seconds.
constexpr int handful = 3;
constexpr float leg_time = 0.5F;

// Of the thinner one's inner radius: an overlap that no load makes.
constexpr float deep_share = 0.25F;

// Of a body's radius. Smaller ones do not count, or a lorry put down on pebbles would float off.
constexpr float peer_share = 0.5F;

// The fastest drift, in the body's radii a second, unless `Tolerances::push_out` is slower.
constexpr float drift_rate = 8;

// A body that the level leaves less than this share of its drift tries another direction.
constexpr float blocked_share = 0.5F;

// Under gravity a body drifts upward, never down, at this share of its speed: it must fall again.
constexpr float rise_share = 0.4F;

bool overlap_deeply(const Collider& a, const Collider& b, float depth) {
    bool found = false;
    shapes::each_piece(a.piece(), b.bounds, [&](const shapes::Piece& of_a) {
        if (found) return;
        shapes::each_piece(b.piece(), shapes::bounds_of(of_a), [&](const shapes::Piece& of_b) {
            if (found) return;
            const std::array cores =
                geometry::shrunk_pair(shapes::convex_of(of_a), shapes::convex_of(of_b), depth);
            found = separation(cores[0], cores[1]).distance <= 0;
        });
    });
    return found;
}

// Whether at least `count` colliders of other dynamic bodies are deep inside one of this body's.
bool is_among(const Scene& scene, const Body& body, int count) {
    return std::any_of(body.colliders.begin(), body.colliders.end(), [&](ColliderId id) {
        const Collider& own = scene.collider(id);
        int left = count;
        const auto visit = [&](std::uint32_t leaf) {
            const Collider& other = scene.colliders.at(leaf);
            if (!geometry::overlaps(own.bounds, other.bounds)) return true;
            const Body& peer = scene.bodies[other.body];
            const float depth = deep_share * std::min(body.inner_radius, peer.inner_radius);
            if (peer.is_dynamic() && peer.radius >= peer_share * body.radius &&
                can_collide(scene, own, other) && overlap_deeply(own, other, depth))
                --left;
            return left > 0;
        };
        return !geometry::walk_overlaps(scene.colliders.moving_phase().tree(), own.bounds, visit);
    });
}

// Spread evenly through a ball, so that the throng thins out everywhere at once.
Vec3 drift_of(const Scene& scene, const Body& body) {
    base::Hash hash;
    hash.add(body.id).add(body.dispersal_turns);
    Vec3 drift(1.0F);
    while (squared(drift) > 1)
        for (int axis = 0; axis < 3; ++axis)
            drift[axis] = static_cast<float>(hash.add(axis).value() >> 40U) * 0x1p-23F - 1;
    if (const Vec3 gravity = scene.params.gravity * body.params.gravity_scale;
        gravity != Vec3(0.0F)) {
        const Vec3 up = up_from(gravity);
        const float rise = glm::dot(drift, up);
        drift += up * (rise_share * std::abs(rise) - rise);
    }
    return drift * freedom(body.params.locks.move) *
           std::min(drift_rate * body.radius, scene.tolerances.push_out);
}

}  // namespace

void Dispersal::begin_step(Scene& scene, float dt) {
    drifters_.clear();
    // The list grows as sleepers wake.
    for (std::size_t i = 0; i < scene.active.size(); ++i) {  // NOLINT(modernize-loop-convert)
        Body& body = scene.bodies[scene.active[i]];
        if (!body.is_dynamic() || !(body.placed || body.dispersing)) continue;
        if (is_among(scene, body, body.dispersing ? 1 : throng) != body.dispersing) {
            body.dispersing = !body.dispersing;
            disturb(scene, body);
        }
        if (!body.dispersing) continue;
        body.dispersal_time += dt;
        if (body.dispersal_time >= leg_time) {
            body.dispersal_time = 0;
            if (!is_among(scene, body, handful)) ++body.dispersal_turns;
        }
        drifters_.push_back({body.id, body.velocity, drift_of(scene, body)});
        body.velocity += drifters_.back().drift;
    }
}

void Dispersal::end_step(Scene& scene) const {
    for (const Drifter& drifter : drifters_) {
        Body& body = scene.bodies[drifter.body];
        const float whole = squared(drifter.drift);
        const float left = glm::dot(body.velocity - drifter.velocity, drifter.drift);
        if (left > 0 && whole > 0) body.velocity -= drifter.drift * std::min(left / whole, 1.0F);
        if (left <= blocked_share * whole) ++body.dispersal_turns;
    }
}

}  // namespace surefoot::dynamics

// A ball in the middle of a piece does not keep its ends out of a post or a door frame. Contacts
// do, as long as the body goes much as they foresaw. One that turns fast, or is knocked off its
// heading, is followed through its step by conservative advancement, with its pieces made a little
// thinner.
#include "base/trigonometry.hpp"
#include "dynamics/contacts/continuous.hpp"
#include "dynamics/contacts/convexes.hpp"
#include "dynamics/contacts/solid.hpp"
#include "dynamics/vectors.hpp"

namespace surefoot::dynamics {
namespace {

using collision::Collider;
using geometry::Convex;

// In radians. Contacts take the path of a point to be straight, which it is not beyond this turn.
constexpr float foreseen_turn = 0.25F;

// Of `Body::inner_radius`: how much thinner the pieces are made, and the gap that counts as a hit.
constexpr float thinning_share = 0.5F;
constexpr float hit_share = 0.1F;

// What takes more is sliding along a surface, not going into it.
constexpr int max_limb_advances = 48;

// What a body did in its step.
struct Path {
    [[nodiscard]] Pose at(float share) const {
        const Quat rotation = base::rotation_by(turn * share) * body.arrival.from.rotation;
        return {start + shift * share - rotation * body.mass.centre, rotation};
    }

    const Body& body;
    Vec3 start{0.0F};
    Vec3 shift{0.0F};
    Vec3 turn{0.0F};
    bool turns_fast = false;
};

// `piece` is in the body's coordinates. Gives 1 if it does not meet the solid.
float share_before(const Path& path, const shapes::Piece& piece, const Convex& solid) {
    const Body& body = path.body;
    const auto convex_at = [&](float share) {
        const geometry::Frame frame(placed(path.at(share), piece.pose));
        return shapes::convex_of(piece, frame).shrunk(thinning_share * body.inner_radius);
    };
    const float hit = hit_share * body.inner_radius;
    float share = 0;
    for (int round = 0; round < max_limb_advances && share < 1; ++round) {
        const geometry::Separation gap = separation(convex_at(share), solid);
        // One that began inside is left to its contacts.
        if (gap.distance <= 0) return round == 0 ? 1 : share;
        const Vec3 normal(gap.normal);
        const float closing = glm::length(glm::cross(path.turn, normal)) * body.core_radius -
                              glm::dot(path.shift, normal);
        if (closing <= 0) return 1;
        if (gap.distance <= hit && round > 0) {
            // Contacts can still push back one whose middle ends on this side.
            const bool is_past = glm::dot(convex_at(1).centre() - gap.on_second, gap.normal) < 0;
            return path.turns_fast || is_past ? share : 1;
        }
        share += std::max(static_cast<float>(gap.distance) - hit / 2, hit / 2) / closing;
    }
    return 1;
}

}  // namespace

float share_before_limb_passes(const Scene& scene, const Body& body, Vec3 heading) {
    const Pose& from = body.arrival.from;
    const Vec3 start = from.position + from.rotation * body.mass.centre;
    const Vec3 turn = body.arrival.spin * scene.step_time;
    const float angle = glm::length(turn);
    const Path path{body, start, body.centre - start, turn,
                    angle > foreseen_turn && angle * body.core_radius > body.inner_radius};
    const Vec3 foreseen = closest_points({Vec3(0.0F), heading}, {path.shift, path.shift})[0];
    const float leeway = scene.tolerances.margin + thinning_share * body.inner_radius;
    if (!path.turns_fast && glm::distance(path.shift, foreseen) < leeway) return 1;

    float first = 1;
    const auto follow = [&](const Collider& own, const shapes::Piece& piece) {
        shapes::Piece at_start = piece;
        at_start.pose = placed(from, piece.pose);
        const Aabb box = swept(shapes::bounds_of(at_start), path.shift,
                               std::min(angle, 2.0F) * body.core_radius);
        geometry::walk_overlaps(
            scene.colliders.static_phase().tree(), box, [&](std::uint32_t leaf) {
                const Collider& obstacle = scene.colliders.at(leaf);
                if (!can_pair(scene, own, obstacle)) return true;
                each_surface(
                    obstacle, box,
                    [&](const Convex& solid, const shapes::Piece&, const Surface& surface) {
                        if (surface.one_way == Vec3(0.0F) && piece.surface->one_way == Vec3(0.0F))
                            first = std::min(first, share_before(path, piece, solid));
                    });
                return true;
            });
    };
    for (const ColliderId id : body.colliders) {
        shapes::Piece whole = scene.collider(id).piece();
        whole.pose = scene.mounts[index_of(id)].pose;
        shapes::each_piece(whole,
                           [&](const shapes::Piece& piece) { follow(scene.collider(id), piece); });
    }
    return first;
}

}  // namespace surefoot::dynamics

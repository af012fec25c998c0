// The guarantee behind continuous collision: a small ball in the middle of each convex piece is
// swept along what the step really did, and never crosses a surface. While that holds, contacts
// push the piece back out on the side that it came from.
#include "dynamics/contacts/continuous.hpp"

#include "dynamics/bodies/mass.hpp"
#include "dynamics/contacts/convexes.hpp"
#include "dynamics/vectors.hpp"

namespace surefoot::dynamics {
namespace {

using collision::Collider;
using geometry::DVec3;

// Of the largest ball that fits in a piece. Small enough never to touch what the piece rests on.
constexpr float ball_share = 0.4F;

// A body that turned more than this in the step, in radians, is taken as it lay at the start: a
// straight line in its axes would be nothing like the path.
constexpr float gentle_turn = 0.5F;

constexpr int max_rounds = 3;

struct Ball {
    Vec3 centre{0.0F};
    float radius = 0;
};

Ball ball_in(const shapes::Piece& piece) {
    const shapes::ShapeData& shape = *piece.shape;
    const Vec3 middle = shape.is_round() ? Vec3(0.0F) : shape.hull.inner_point * piece.scale;
    const float radius = shape.is_round() ? shape.radius : shape.hull.inner_radius;
    return {piece.pose.position + piece.pose.rotation * middle,
            ball_share * radius * geometry::smallest_part(piece.scale)};
}

// The share of a motion after which a ball goes into a collider, or 1.
float free_share(const Ball& ball, Vec3 motion, const Collider& obstacle) {
    const double length = glm::length(DVec3(motion));
    if (length == 0) return 1;
    double free = length;
    const Aabb box = swept({ball.centre, ball.centre}, motion, ball.radius);
    each_convex(obstacle, box, [&](const geometry::Convex& solid) {
        // One that is already sunk in that far may go no deeper.
        const geometry::Separation start =
            separation(geometry::Convex::sphere(ball.centre, 0), solid);
        if (start.cores_meet || start.distance <= 0) return;
        const double radius = std::min<double>(ball.radius, start.distance);
        const geometry::Sweep sweep{DVec3(motion) / length, length, 0.01 * radius};
        const auto hit = cast(geometry::Convex::sphere(ball.centre, radius), solid, sweep, length);
        if (hit) free = std::min(free, hit->distance);
    });
    return free < length ? static_cast<float>(free / length) : 1;
}

// What must be added to the body's place for one ball to stop at the first thing in its way.
Vec3 correction(const Scene& scene, const Body& body, const Collider& own, const Ball& ball,
                const collision::BroadPhase& phase) {
    const Vec3 end = carried(ball.centre, body.arrival.from, body.pose);
    float first = 1;
    Vec3 stop = end;
    ColliderId first_met = ColliderId::none;
    const Aabb box = swept({ball.centre, ball.centre}, end - ball.centre, ball.radius);
    geometry::walk_overlaps(phase.tree(), box, [&](std::uint32_t leaf) {
        const Collider& obstacle = scene.colliders.at(leaf);
        if (!can_pair(scene, own, obstacle)) return true;
        const Body& other = scene.bodies[obstacle.body];
        if (other.type == BodyType::character && other.character.ground == body.id) return true;
        Pose after = other.pose;
        const Pose before =
            other.type == BodyType::character ? after : scene.arrival_of(other).from;
        if (angle_between(before.rotation, after.rotation) > gentle_turn)
            after = {before.position + other.centre - carried(other.centre, after, before),
                     before.rotation};
        const Vec3 motion = carried(end, after, before) - ball.centre;
        const float share = free_share(ball, motion, obstacle);
        if (std::pair(share, obstacle.id) < std::pair(first, first_met)) {
            first = share;
            first_met = obstacle.id;
            stop = carried(ball.centre + motion * share, before, after);
        }
        return true;
    });
    return stop - end;
}

}  // namespace

void drop_shielded(Scene& scene, const Body& body, float dt) {
    const auto closing = [&](const Pair& pair, const Manifold& manifold) {
        const Vec3 velocity =
            scene.bodies[pair.a.body].velocity - scene.bodies[pair.b.body].velocity;
        return -glm::dot(velocity, manifold.normal);
    };
    // By this time it would be well inside something.
    float horizon = dt;
    for (const Index index : body.contacts) {
        const Pair& pair = scene.pairs[index];
        for (const Manifold& manifold : pair.manifolds) {
            const float way = std::max(manifold.end_gap, 0.0F) + scene.tolerances.margin;
            if (way < closing(pair, manifold) * horizon) horizon = way / closing(pair, manifold);
        }
    }
    if (horizon == dt) return;
    for (const Index index : body.contacts) {
        Pair& pair = scene.pairs[index];
        const std::size_t dropped = std::erase_if(pair.manifolds, [&](const Manifold& manifold) {
            return manifold.end_gap > scene.tolerances.margin &&
                   manifold.end_gap > closing(pair, manifold) * horizon &&
                   manifold.end_gap < closing(pair, manifold) * dt;
        });
        pair.stale = pair.stale || dropped > 0;
    }
}

void hold_back(const Scene& scene, Body& body) {
    const Vec3 unchecked = body.pose.position;
    const Vec3 free = freedom(body.params.locks.move);
    const auto corrected_by = [&](const collision::BroadPhase& phase) {
        bool corrected = false;
        for (const ColliderId id : body.colliders) {
            const Collider& own = scene.collider(id);
            if (own.trigger) continue;
            shapes::each_piece(own.piece(), [&](const shapes::Piece& piece) {
                const Ball ball = ball_in(piece);
                const Vec3 shift = correction(scene, body, own, ball, phase) * free;
                body.centre += shift;
                body.pose.position += shift;
                corrected = corrected || glm::length(shift) > ball.radius / 4;
            });
        }
        return corrected;
    };
    if (body.params.continuous == Continuous::all) {
        corrected_by(scene.colliders.moving_phase());
        corrected_by(scene.colliders.character_phase());
    }

    // Holding one piece back can put another through. If that goes on, the body stays where it was.
    int round = 0;
    while (round < max_rounds && corrected_by(scene.colliders.static_phase()))
        ++round;
    if (round == max_rounds) {
        body.pose = body.arrival.from;
        body.centre = body.pose.position + body.pose.rotation * body.mass.centre;
        body.arrival.spin = Vec3(0.0F);
    }
    body.arrival.velocity += (body.pose.position - unchecked) / scene.step_time;
}

}  // namespace surefoot::dynamics

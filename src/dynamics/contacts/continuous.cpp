// The guarantee behind continuous collision: a small ball in the middle of each convex piece is
// swept along what the step really did, and never crosses a surface. While that holds, contacts
// push the piece back out on the side that it came from.
#include "dynamics/contacts/continuous.hpp"

#include "base/trigonometry.hpp"
#include "dynamics/bodies/mass.hpp"
#include "dynamics/contacts/convexes.hpp"
#include "dynamics/vectors.hpp"

namespace surefoot::dynamics {
namespace {

using collision::Collider;
using geometry::Convex;
using geometry::DVec3;
using shapes::Ball;

// Of the largest ball that fits in a piece. Small enough never to touch what the piece rests on.
constexpr float ball_share = 0.4F;

// A body that turned more than this in the step, in radians, is taken as it lay at the start: a
// straight line in its axes would be nothing like the path.
constexpr float gentle_turn = 0.5F;

constexpr int max_rounds = 4;

// Of `Body::inner_radius`: a body that has sunk and moved less than this in all cannot have brought
// its balls to any surface.
constexpr float harmless_share = 0.5F;

// Where a ball's way ends, as a share of its motion, and the way out of what it met.
struct Stop {
    float share = 1;
    Vec3 normal{0.0F};

    /// How far it had sunk in before it set out.
    float depth = 0;
};

// One convex piece of the body, as it lay at the start of the step.
struct Mover {
    const Collider& collider;
    const shapes::Piece& piece;
    Ball ball{};

    /// How far into a one-way surface it may have been, and still be in front of it.
    float leeway = 0;
};

bool passes_through(const Mover& mover, const Convex& solid, Vec3 way, DVec3 normal) {
    if (way == Vec3(0.0F)) return false;
    return glm::dot(Vec3(normal), glm::normalize(way)) < least_facing ||
           shapes::convex_of(mover.piece).reach(-normal) + solid.reach(normal) > mover.leeway;
}

Stop first_stop(const Mover& mover, Vec3 motion, const Collider& obstacle) {
    const Ball& ball = mover.ball;
    const double length = glm::length(DVec3(motion));
    if (length == 0) return {};

    // One that is already sunk in further than the ball allows may go no deeper.
    double radius = ball.radius;
    const auto distance_to = [&](const Convex& solid) {
        const geometry::Separation start = separation(Convex::sphere(ball.centre, 0), solid);
        return start.cores_meet ? 0 : start.distance;
    };
    each_surface(obstacle, geometry::widened({ball.centre, ball.centre}, ball.radius),
                 [&](const Convex& solid, const shapes::Piece&, const Surface& surface) {
                     const double distance = distance_to(solid);
                     if (distance > 0 && surface.one_way == Vec3(0.0F))
                         radius = std::min(radius, distance);
                 });

    Stop stop;
    const geometry::Sweep sweep{DVec3(motion) / length, length, 0.01 * radius};
    const Vec3 own_way = -mover.piece.turned(mover.piece.surface->one_way);
    each_surface(obstacle, swept({ball.centre, ball.centre}, motion, ball.radius),
                 [&](const Convex& solid, const shapes::Piece& piece, const Surface& surface) {
                     const double distance = distance_to(solid);
                     if (distance <= 0) return;
                     const double size = std::min(radius, distance);
                     const auto hit = cast(Convex::sphere(ball.centre, size), solid, sweep, length);
                     if (!hit || hit->distance >= stop.share * length ||
                         passes_through(mover, solid, piece.turned(surface.one_way), hit->normal) ||
                         passes_through(mover, solid, own_way, hit->normal))
                         return;
                     stop = {static_cast<float>(hit->distance / length), Vec3(hit->normal),
                             ball.radius - static_cast<float>(size)};
                 });
    return stop;
}

// What is done with a ball that meets something. One that slides keeps its way along the surface,
// and so must be swept again.
enum class Remedy : std::uint8_t { slide, stop };

// What must be added to the body's place for one ball to get no further than the first thing in its
// way.
Vec3 correction(const Scene& scene, const Body& body, const Mover& mover,
                const collision::BroadPhase& phase, Remedy remedy) {
    const Ball& ball = mover.ball;
    const Vec3 end = carried(ball.centre, body.arrival.from, body.pose);
    Stop first;
    Vec3 back(0.0F);
    ColliderId first_met = ColliderId::none;
    const Aabb box = swept({ball.centre, ball.centre}, end - ball.centre, ball.radius);
    geometry::walk_overlaps(phase.tree(), box, [&](std::uint32_t leaf) {
        const Collider& obstacle = scene.colliders.at(leaf);
        if (!can_pair(scene, mover.collider, obstacle)) return true;
        const Body& other = scene.bodies[obstacle.body];
        if (other.type == BodyType::character && other.character.ground == body.id) return true;
        Pose after = other.pose;
        const bool is_character = other.type == BodyType::character;
        const Pose before = is_character ? after : scene.arrival_of(other).from;
        if (is_character) after.position += scene.velocity_of(other.character) * scene.step_time;
        if (angle_between(before.rotation, after.rotation) > gentle_turn)
            after = {before.position + other.centre - carried(other.centre, after, before),
                     before.rotation};
        // The level's origin may be far away, where a round trip would lose a thin body's ball.
        const bool is_still = same(before, after);
        const Vec3 motion = (is_still ? end : carried(end, after, before)) - ball.centre;
        const Stop stop = first_stop(mover, motion, obstacle);
        if (std::pair(stop.share, obstacle.id) < std::pair(first.share, first_met)) {
            first = stop;
            first_met = obstacle.id;
            const Vec3 at = ball.centre + motion * stop.share;
            back = (is_still ? at : carried(at, before, after)) - end;
        }
        return true;
    });
    if (remedy == Remedy::stop) return back;
    return first.normal * (glm::dot(back, first.normal) + first.depth);
}

}  // namespace

void drop_shielded(Scene& scene, const Body& body, float dt) {
    // A slower body does better to keep all that it is heading for.
    const float least_way =
        body.params.continuous == Continuous::all ? 0 : scene.tolerances.look_ahead;
    if (squared(body.velocity * dt) < least_way * least_way) return;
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

void hold_back(const Scene& scene, Body& body, Vec3 heading, float depth) {
    const Pose& from = body.arrival.from;
    const Vec3 start = from.position + from.rotation * body.mass.centre;
    const float moved = glm::distance(body.centre, start) +
                        glm::length(body.arrival.spin) * scene.step_time * body.core_radius;
    const bool meets_all = body.params.continuous == Continuous::all;
    if (!meets_all && depth + moved < harmless_share * body.inner_radius) return;

    const Vec3 unchecked = body.pose.position;
    if (const float share = share_before_limb_passes(scene, body, heading); share < 1) {
        body.arrival.spin *= share;
        body.centre = glm::mix(start, body.centre, share);
        body.pose.rotation =
            glm::normalize(base::rotation_by(body.arrival.spin * scene.step_time) * from.rotation);
        body.pose.position = body.centre - body.pose.rotation * body.mass.centre;
    }
    const Vec3 free = freedom(body.params.locks.move);
    const auto corrected_by = [&](const collision::BroadPhase& phase, Remedy remedy) {
        bool corrected = false;
        for (const ColliderId id : body.colliders) {
            const Collider& own = scene.collider(id);
            if (own.trigger) continue;
            shapes::each_piece(own.piece(), [&](const shapes::Piece& piece) {
                Mover mover{own, piece, shapes::ball_in(piece), scene.tolerances.margin + depth};
                mover.ball.radius *= ball_share;
                const Vec3 shift = correction(scene, body, mover, phase, remedy) * free;
                body.centre += shift;
                body.pose.position += shift;
                const float slight = remedy == Remedy::stop ? mover.ball.radius / 4 : 0;
                corrected = corrected || glm::length(shift) > slight;
            });
        }
        return corrected;
    };
    if (meets_all) {
        corrected_by(scene.colliders.moving_phase(), Remedy::stop);
        corrected_by(scene.colliders.character_phase(), Remedy::stop);
    }

    // Holding one piece back can put another through. If that goes on, the body stays where it was.
    int round = 0;
    while (round < max_rounds &&
           corrected_by(scene.colliders.static_phase(), round == 0 ? Remedy::slide : Remedy::stop))
        ++round;
    if (round == max_rounds) {
        body.pose = body.arrival.from;
        body.centre = body.pose.position + body.pose.rotation * body.mass.centre;
        body.arrival.spin = Vec3(0.0F);
    }
    if (round > 0) body.remainder = Vec3(0.0F);
    body.arrival.velocity += (body.pose.position - unchecked) / scene.step_time;
}

}  // namespace surefoot::dynamics

// A kinematic body may have moved too far in a tick to be met only where it ended, so it is swept.
// A dynamic body is stopped at the character by the solver, and is pushed when it is run into.
#include "character/phases/phases.hpp"

namespace surefoot::character {
namespace {

// A body that came fewer radii than this is met by depenetration, even if it is one-way.
constexpr float fast_radii = 0.25F;

// A body is looked back on for at most this many radii.
constexpr float max_radii_back = 256;

// Lists the kinematic bodies that a gather meets, and takes none of their geometry.
class PassingBodyFinder final : public Gatherer {
public:
    PassingBodyFinder(std::vector<PassingBody>& out, Vec3 centre, float time)
        : out_(out), centre_(centre), time_(time) {}

    std::optional<Aabb> begin(const GatheredCollider& collider) override {
        if (collider.type != BodyType::kinematic) return std::nullopt;
        const BodyMotion& motion = collider.motion;
        const Vec3 travel = motion.velocity * time_;
        const Vec3 arm = centre_ - motion.pose.position + travel;
        out_.push_back(
            {collider.body, travel + base::rotation_by(motion.spin * time_) * arm - arm});
        return std::nullopt;
    }
    void surface(const Surface& /*surface*/) override {}
    void triangles(std::span<const GatheredTriangle> /*triangles*/) override {}
    void box(const GatheredBox& /*box*/) override {}
    void capsule(const GatheredCapsule& /*capsule*/) override {}
    void hull(const GatheredHull& /*hull*/) override {}

private:
    std::vector<PassingBody>& out_;
    Vec3 centre_;
    float time_;
};

// Seen from the body, the capsule came from where the body would have carried it. Sliding that way
// along the body alone ends where the body has pushed it to, with no sideways drag.
void be_swept_by(Mover& mover, const PassingBody& passing, Float3 start, const Move& request,
                 Nearby& nearby, Report& report) {
    const Metrics& metrics = nearby.metrics;
    Float3 relative = mover.centre() - (start + nearby.frame.to_local(passing.carry));
    const float distance = length_of(relative);
    if (distance < fast_radii * metrics.radius) return;
    relative *= std::min(1.0F, max_radii_back * metrics.radius / distance);

    Obstacles body = mover.obstacles();
    body.only_body = passing.body;
    body.centre -= relative;
    const int pieces = static_cast<int>(length_of(relative) / metrics.max_substep) + 1;
    std::optional<Collision> pusher;
    for (int i = 0; i < pieces; ++i) {
        const Slide slide = collide_and_slide(mover.query(nearby, body), body.centre,
                                              relative / static_cast<float>(pieces));
        if (!slide.collisions.empty()) pusher = slide.collisions[0];
        body.centre = slide.end;
    }
    if (!pusher) return;

    const Float3 push = body.centre - mover.centre();
    const Float3 before = report.motion(Cause::pushed_out);
    const std::optional<Collision> wall = carry(mover, push, Cause::pushed_out, nearby, report);
    const Float3 short_by = push - (report.motion(Cause::pushed_out) - before);
    const float depth = dot(short_by, pusher->normal) - nearby.params.skin;
    if (wall && depth > metrics.tolerance)
        report.out.crush = Crush{pusher->target, wall->target, depth};
    be_pushed(mover, *pusher, push - short_by, request, nearby, report);
}

}  // namespace

void meet_bodies(Mover& mover, const Move& request, Nearby& nearby, Report& report) {
    const float time = mover.unseen_time;
    if (!nearby.status.has_moving_bodies || time <= 0) return;
    const Frame& frame = nearby.frame;
    const auto start = [&] {
        return frame.point_to_local(mover.position.start_feet) + upward(nearby.params.radius);
    };

    std::vector<PassingBody>& bodies = nearby.workspace.passing_bodies;
    bodies.clear();
    PassingBodyFinder finder(bodies, frame.point_to_world(start()), time);
    const CapsuleQuery query = mover.query(nearby);
    const Box3 passed = query.bounds(start()).with(query.bounds(mover.centre()));
    nearby.world.gather({frame.box_to_world(passed), nearby.layers,
                         Gather::Bodies::kinematic_bodies, time, nearby.own_body},
                        finder);
    if (bodies.empty()) return;

    std::ranges::sort(bodies, {}, &PassingBody::body);
    BodyId last = BodyId::none;
    for (const PassingBody& passing : bodies)
        if (std::exchange(last, passing.body) != passing.body && last != mover.memory.ride_body)
            be_swept_by(mover, passing, start(), request, nearby, report);
}

void be_pushed(Mover& mover, const Collision& pusher, Float3 push, const Move& request,
               Nearby& nearby, Report& report) {
    mover.shoved += push;
    const float closing = dot(pusher.velocity - mover.velocity.in_world(), pusher.normal);
    if (pusher.kind != ContactKind::floor)
        report.add_contact(pusher.in_world(nearby.frame, std::max(closing, 0.0F)));
    if (mover.standing || request.mode == MoveMode::fly) return;
    if (pusher.kind != ContactKind::floor) {
        // The body has made its step, so the speed that it gives has had its effect for this tick.
        const Float3 carried = mover.velocity.carried;
        deflect(mover, {&pusher, 1}, request, nearby.params);
        mover.velocity.spent += mover.velocity.carried - carried;
        return;
    }

    // A floor that rises faster than the character has caught it up.
    const float speed = pusher.velocity.y() - mover.velocity.in_world().y();
    if (speed < 0) return;
    const Snap snap = find_first_ground(mover.query(nearby), mover.centre());
    if (!snap.ground) return;
    displace(mover, snap.centre, Cause::pushed_out, nearby.frame, report);
    land(mover, *snap.ground, speed, nearby.params, report);
    mover.velocity.spent = snap.ground->velocity;
}

void run_into(const Mover& mover, const Collision& collision, const Course& course,
              const Nearby& nearby, Report& report) {
    const Velocity& velocity = mover.velocity;
    const float closing = dot(collision.velocity - velocity.in_world(), collision.normal);
    report.add_contact(collision.in_world(nearby.frame, std::max(closing, 0.0F)));
    if (collision.type != BodyType::dynamic) return;

    // On the ground it pushes level, and never wedges a body into the floor or off it.
    const bool levelled = mover.standing && horizontal_length(collision.normal) > 0;
    const Float3 direction = -normalize(levelled ? horizontal(collision.normal) : collision.normal);
    const float dt = course.request.dt;
    const float impulse = nearby.params.push_force * dt;
    if (impulse == 0) return;
    const float speed = dot(course.asked / dt + velocity.carried + velocity.ground, direction);
    if (speed > dot(collision.velocity, direction))
        report.add_push({collision.target.body, nearby.frame.point_to_world(collision.point),
                         nearby.frame.to_world(direction), speed, impulse});
}

}  // namespace surefoot::character

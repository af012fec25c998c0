// What a character does to the bodies and the characters in its way. The two share their momentum,
// and from then on the legs add at most `push_force`. The character's share is the velocity that it
// keeps. The other's is a `Push`, so it runs ahead in the next step, and the next move follows it.
#include "character/phases/phases.hpp"

namespace surefoot::character {
namespace {

// A body that keeps pace is still being pushed at a gap of this many radii.
constexpr float pushing_gap_radii = 0.1F;

// It is pushed slower, so that such a gap closes at this rate, a second.
constexpr float catch_up_rate = 5;

// A kicked body leaves this many times as fast as the character walks.
constexpr float kick_gain = 1.3F;

// Per kilogram: that of the heaviest body, for a point that a hinge or a lock holds fast.
constexpr float least_inverse_mass = 1e-12F;

// A meeting without bounce. Speeds are along `way`, in the world.
struct Meeting {
    Float3 way;
    float body_speed;
    float body_mass;  // Effective, at the point.
    float gap = 0;
    float common_speed = body_speed;
    float impulse = 0;
};

// On the ground it pushes level, and never wedges a body into the floor or off it.
Float3 way_into(const Mover& mover, const Collision& collision) {
    const bool levelled = mover.standing && horizontal_length(collision.normal) > 0;
    return -normalize(levelled ? horizontal(collision.normal) : collision.normal);
}

// Against the rail of its own raft, the feet push back as hard as the hands push on.
bool is_pushed(const Mover& mover, const Collision& collision) {
    return collision.yield != Yield::never && collision.yield != Yield::in_flow &&
           !(mover.standing && collision.target.body == mover.ground_body());
}

// What is gathered of a body is its whole mass, and its mean velocity over the last step.
Meeting meet(const Mover& mover, const Collision& collision, const Nearby& nearby) {
    const Float3 way = way_into(mover, collision);
    const Frame& frame = nearby.frame;
    Meeting meeting{way, dot(collision.velocity, way), collision.mass};
    if (collision.type == BodyType::dynamic && collision.mass > 0)
        if (const auto point = nearby.world.response(
                collision.target.body, frame.point_to_world(collision.point), frame.to_world(way)))
            meeting = {way, point->speed, 1 / std::max(point->inverse_mass, least_inverse_mass)};
    const float momentum = dot(mover.momentum, way);
    const float closing = std::min(momentum, dot(mover.attempted, way)) - meeting.body_speed;
    if (!is_pushed(mover, collision)) {  // One that it does not push cannot throw it either.
        const float borne = dot(mover.velocity.ground + mover.velocity.carried, way);
        meeting.common_speed = std::max(meeting.body_speed, std::min(borne, momentum));
    } else if (closing > 0 && collision.mass > 0) {
        const float share = nearby.params.mass / (nearby.params.mass + meeting.body_mass);
        meeting.common_speed += closing * share;
        meeting.impulse = meeting.body_mass * (closing * share);
    }
    return meeting;
}

Collision after(const Meeting& met, Collision collision) {
    collision.velocity += met.way * (met.common_speed - dot(collision.velocity, met.way));
    return collision;
}

// The speed at which it tries to walk this way, over its ground.
float pace_along(const Mover& mover, Float3 way) {
    return dot(mover.attempted - mover.velocity.ground - mover.velocity.carried, way);
}

void push(const Mover& mover, const Collision& collision, const Meeting& meeting,
          const Move& request, const Nearby& nearby, Report& report) {
    const CharacterParams& params = nearby.params;
    const bool has_footing = mover.standing || request.mode == MoveMode::fly;
    const float dt = request.dt;
    float legs = has_footing && pace_along(mover, meeting.way) > 0 ? params.push_force * dt : 0;

    // The legs must speed up both of them. Another character's friction is taken off later, and a
    // body's within the step.
    const float moves_a_step = dt > 0 ? std::max(nearby.status.step_time / dt, 1.0F) : 1;
    float gain = legs * moves_a_step / (params.mass + meeting.body_mass);
    if (collision.type == BodyType::character) {
        legs *= std::min(params.mass / collision.mass, 1.0F);
        gain = legs / collision.mass;
    }
    if (meeting.impulse + legs == 0) return;
    const float asked = dot(mover.attempted, meeting.way) - meeting.gap * catch_up_rate;
    const float goal = meeting.impulse > 0 ? std::max(asked, meeting.common_speed) : asked;
    const float speed = collision.mass > 0 ? std::min(goal, meeting.common_speed + gain) : goal;

    const Ground& ground = mover.last.ground;
    const bool is_braced = mover.standing && ground.body == mover.memory.ride_body;
    const Brace brace =
        is_braced ? Brace{ground.body, foothold(mover, nearby.frame, report), legs} : Brace{};
    report.add_push({collision.target.body, nearby.frame.point_to_world(collision.point),
                     nearby.frame.to_world(meeting.way), speed, meeting.impulse + legs, brace});
}

// It is kicked a tick before the feet reach it, as the kick takes effect in the next step.
void kick(Mover& mover, const Collision& collision, float gap, const Move& request,
          const Nearby& nearby, Report& report) {
    if (horizontal_length(collision.normal) < upright_normal_y) return;
    Velocity& velocity = mover.velocity;
    const Float3 way = way_into(mover, collision);
    const float closing = closing_speed(mover, collision);
    const float pace = dot(velocity.own + velocity.carried, way);
    if (pace <= 0 || closing <= 0 || closing * request.dt < gap) return;

    const float speed = dot(velocity.ground, way) + kick_gain * pace;
    const float impulse = collision.mass * std::max(speed - dot(collision.velocity, way), 0.0F);
    report.add_contact(collision, closing);

    // The round base touches it near its top, where a kick would mostly spin it.
    const float height = collision.point.y() - (mover.centre().y() - nearby.metrics.radius);
    const Float3 point =
        collision.point - upward(collision.normal.y() > upright_normal_y ? height / 2 : 0);
    if (report.add_push({collision.target.body, nearby.frame.point_to_world(point),
                         nearby.frame.to_world(way), speed, impulse}))
        velocity.own -=
            way * std::min(impulse / nearby.params.mass, std::max(dot(velocity.own, way), 0.0F));
}

// Without this, a crate that has reached the walking speed would be let go on every other tick.
void keep_pushing(const Mover& mover, const Collision& collision, float gap, const Move& request,
                  const Nearby& nearby, Report& report) {
    const Meeting met = meet(mover, collision, nearby);
    const float pace = pace_along(mover, met.way);
    if (pace <= 0 || met.body_speed - dot(mover.velocity.ground, met.way) < pace / 2) return;
    report.add_contact(collision);
    push(mover, collision, {met.way, met.body_speed, met.body_mass, std::max(gap, 0.0F)}, request,
         nearby, report);
}

// A light body that cannot get away takes no momentum, however often it is offered some. So on the
// second tick without headway, the velocity becomes the motion that was made.
void stop_if_held(Mover& mover, float dt, const Frame& frame, Report& report) {
    Float3& own = mover.velocity.own;
    const Float3 walked =
        horizontal(made_so_far(mover, frame, report) - report.motion(Cause::carried));
    mover.held = dot(walked, own) <= dot(own, own) * dt / 2;
    if (mover.held && mover.memory.held && !is_zero(own)) own = walked / dt;
}

}  // namespace

Collision giving_way(const Mover& mover, const Collision& collision, const Nearby& nearby) {
    return collision.is_loose() ? after(meet(mover, collision, nearby), collision) : collision;
}

SUREFOOT_INLINE Collision run_into(Mover& mover, const Collision& collision, const Move& request,
                                   const Nearby& nearby, Report& report) {
    report.add_contact(collision, std::max(closing_speed(mover, collision), 0.0F));
    if (!is_pushed(mover, collision)) return giving_way(mover, collision, nearby);
    mover.met_dynamic = mover.met_dynamic || collision.type == BodyType::dynamic;
    const Meeting meeting = meet(mover, collision, nearby);
    push(mover, collision, meeting, request, nearby, report);
    return after(meeting, collision);
}

void push_bodies(Mover& mover, const Move& request, Nearby& nearby, Report& report) {
    if (!mover.standing || request.dt == 0) return;
    if (mover.met_dynamic) stop_if_held(mover, request.dt, nearby.frame, report);
    const Float3 stride = (mover.attempted - mover.velocity.ground) * request.dt;
    if (is_zero(stride)) return;

    Obstacles all = mover.obstacles();
    all.kicks = false;
    const CapsuleQuery query = mover.query(nearby, all);
    const float pushing_gap = pushing_gap_radii * nearby.metrics.radius;
    const float reach = pushing_gap + std::min(length_of(stride), 2 * nearby.metrics.radius);
    const std::span<ContactPlane> contacts = query.dynamic_contacts(mover.centre(), reach);
    std::ranges::sort(contacts, query.primitives().nearer());
    constexpr std::size_t max_bodies = 8;
    for (const ContactPlane& contact : contacts.first(std::min(contacts.size(), max_bodies))) {
        Collision collision = query.collision(contact);
        if (!is_pushed(mover, collision)) continue;
        if (collision.yield == Yield::kicked) {
            collision.kind = ContactKind::wall;
            kick(mover, collision, contact.gap, request, nearby, report);
        } else if (contact.gap <= pushing_gap && collision.kind == ContactKind::wall) {
            keep_pushing(mover, collision, contact.gap, request, nearby, report);
        }
    }
}

}  // namespace surefoot::character

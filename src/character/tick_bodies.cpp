// The parts of a tick in which the world acts on the character: it is carried, swept along, pushed
// out and knocked.
#include "base/trigonometry.hpp"
#include "character/free_spot.hpp"
#include "character/ground_state.hpp"
#include "character/onlooker.hpp"
#include "character/recover.hpp"
#include "character/sweep.hpp"
#include "character/tick.hpp"

#include <limits>

namespace surefoot::character {
namespace {

using Bodies = Solidity::Bodies;

// A body that came fewer radii than this is met by pushing out, even if it is one-way.
constexpr float fast_radii = 0.25F;

// A body is looked back on for at most this many radii.
constexpr float most_radii_back = 256;

Vec3 velocity_of_point(const BodyMotion& motion, Vec3 point) {
    return motion.velocity + glm::cross(motion.spin, point - motion.pose.position);
}

// Lists the kinematic bodies near a point, with how far each would have carried it. Dynamic bodies
// are left out, as the solver stops them at the character.
class FastBodyFinder final : public Onlooker {
public:
    FastBodyFinder(std::vector<FastBody>& out, Vec3 point, float time)
        : out_(out), point_(point), time_(time) {}

    std::optional<Aabb> begin(const GatheredCollider& collider) override {
        if (collider.type != BodyType::kinematic) return std::nullopt;
        const BodyMotion& motion = collider.motion;
        const Vec3 travel = motion.velocity * time_;
        const Vec3 arm = point_ - motion.pose.position + travel;
        out_.push_back(
            {collider.body, travel + base::rotation_by(motion.spin * time_) * arm - arm});
        return std::nullopt;
    }

private:
    std::vector<FastBody>& out_;
    Vec3 point_;
    float time_;
};

}  // namespace

std::optional<Bump> Tick::glide(Float3 motion, Float3& account) {
    std::optional<Bump> first;
    capsule_.solidity.bodies = Bodies::static_only;
    while (motion != Float3(0.0F) && may_stride()) {
        const Float3 piece = motion * std::min(1.0F, gauge_.stride / length_of(motion));
        motion -= piece;
        const Slid slid = slide(capsule_, centre_, piece);
        if (!first && !slid.bumps.empty()) first = slid.bumps[0];
        const bool stopped = distance_between(slid.end, centre_) < gauge_.epsilon;
        displace(slid.end, account);
        if (stopped) break;
    }
    capsule_.solidity.bodies = Bodies::all;
    return first;
}

void Tick::follow_bodies() {
    const Vec3 origin = frame().origin();
    const Float3 before_ride = centre_;
    ride();
    if (!capsule_.view.status.has_moving_bodies) return;
    if (!standing_) coast();
    meet_fast_bodies(before_ride + frame().to_local(origin - frame().origin()));
}

// It follows the body's change of pose, not its velocity, so no error can build up and any number
// of moves may go with a step. Other moving bodies have moved already, so only the level blocks it.
void Tick::ride() {
    const CharacterMemory& memory = state_.memory;
    if (memory.ride_body == BodyId::none) return;
    const std::optional<BodyMotion> motion = world_.motion(memory.ride_body);
    if (!motion || motion->teleports != memory.ride_teleports) {
        velocity_.ground = drift_ = Float3(0.0F);
        return;
    }

    const Pose& before = memory.ride_pose;
    const Pose& now = motion->pose;
    const glm::dvec3 centre = glm::dvec3(feet()) + glm::dvec3(state_.up * params_.radius);
    glm::dvec3 carry = glm::dvec3(now.position) - glm::dvec3(before.position);
    if (now.rotation != before.rotation) {
        const glm::dquat turn =
            glm::normalize(glm::dquat(now.rotation) * glm::conjugate(glm::dquat(before.rotation)));
        const glm::dvec3 arm = centre - glm::dvec3(before.position);
        carry += turn * arm - arm;
        report_.ground_turn = glm::dot(base::turn_of(Quat(turn)), state_.up);
    }
    glide(frame().to_local(Vec3(carry)), carried_);

    const Float3 velocity = frame().to_local(velocity_of_point(*motion, Vec3(centre + carry)));
    if (standing_) {
        velocity_.ground = velocity + drift_;
    } else if (request_.ride == BodyId::none) {
        velocity_.ground = velocity;
        velocity_.take_off(params_.inherit);
    }
}

// The body that it jumped from has made its step already, and would run into a character that had
// not. So the carried velocity goes first, unless the level is in its way and must deal with it.
void Tick::coast() {
    if (drift_ == Float3(0.0F) || flying()) return;

    // A body's velocity keeps the world's time, as the body does. A belt's keeps the character's.
    const SurroundingsStatus& status = capsule_.view.status;
    const bool of_body = status.step_time > 0 && state_.memory.conveyor == Vec3(0.0F);
    const Float3 motion =
        drift_ * (of_body ? time_unseen(status, state_.memory, request_.dt) : request_.dt);
    const float distance = length_of(motion);
    if (distance > gauge_.grid) return;
    capsule_.solidity.bodies = Bodies::static_only;
    const bool is_free =
        distance == 0 || !sweep(capsule_, centre_, motion / distance, distance).bump;
    capsule_.solidity.bodies = Bodies::all;
    if (!is_free) return;
    displace(centre_ + motion, carried_);
    drift_ = Float3(0.0F);
}

void Tick::meet_fast_bodies(Float3 before_ride) {
    const float time = time_unseen(capsule_.view.status, state_.memory, request_.dt);
    if (time <= 0) return;
    std::vector<FastBody>& bodies = capsule_.scratch.fast_bodies;
    bodies.clear();
    FastBodyFinder finder(bodies, frame().point_to_world(before_ride), time);
    const Box3 from = capsule_.bounds(before_ride, 0);
    const Box3 to = capsule_.bounds(centre_, 0);
    const Box3 both = from.with(to);
    world_.gather(
        {frame().box_to_world(both), capsule_.view.layers, Gather::Bodies::kinematic_bodies, time},
        finder);

    if (bodies.empty()) return;
    std::ranges::sort(bodies, {}, &FastBody::body);
    const Vec3 origin = frame().origin();
    BodyId last = BodyId::none;
    for (const FastBody& fast : bodies) {
        if (fast.body == last || fast.body == state_.memory.ride_body) continue;
        last = fast.body;
        be_swept_by(fast, before_ride + frame().to_local(origin - frame().origin()));
    }
}

// Seen from the body, the capsule came from where the body would have carried it. Sliding that way
// along the body alone ends where the body has pushed it to, with no sideways drag.
void Tick::be_swept_by(const FastBody& fast, Float3 before_ride) {
    Float3 relative = centre_ - (before_ride + frame().to_local(fast.carry));
    const float distance = length_of(relative);
    if (distance < fast_radii * gauge_.radius) return;
    relative *= std::min(1.0F, most_radii_back * gauge_.radius / distance);

    capsule_.solidity.bodies = Bodies::only_one;
    capsule_.solidity.body = fast.body;
    const int pieces = static_cast<int>(length_of(relative) / gauge_.stride) + 1;
    Float3 pushed = centre_ - relative;
    std::optional<Bump> pusher;
    for (int i = 0; i < pieces; ++i) {
        capsule_.solidity.centre = pushed;
        const Slid slid = slide(capsule_, pushed, relative / static_cast<float>(pieces));
        if (!slid.bumps.empty()) pusher = slid.bumps[0];
        pushed = slid.end;
    }
    capsule_.solidity.centre = centre_;
    capsule_.solidity.bodies = Bodies::all;
    if (!pusher) return;

    const Float3 push = pushed - centre_;
    const Float3 before = pushed_out_;
    const std::optional<Bump> wall = glide(push, pushed_out_);
    const Float3 short_by = push - (pushed_out_ - before);
    const float depth = dot(short_by, pusher->normal) - params_.skin;
    if (wall && depth > gauge_.tie) report_.crush = Crush{pusher->target, wall->target, depth};
}

void Tick::keep_to_plane() {
    const Float3 normal = normalize(level(frame().to_local(request_.plane->normal)));
    const Float3 point = frame().point_to_local(Double3(request_.plane->point));
    const float off = dot(centre_ - point, normal);
    if (std::abs(off) > gauge_.epsilon / 8) glide(normal * -off, pushed_out_);
    capsule_.plane_normal = velocity_.plane_normal = normal;
}

// Most moves never look for overlaps with the level: a stride that ends clear has left any, and one
// that does not calls `depenetrate` itself. These are the cases that a stride would miss.
void Tick::depenetrate_if_needed() {
    if (just_placed_ || turned_ || params_.recovery_speed || is_in_solid(capsule_, centre_) ||
        (capsule_.near().has_moving() && capsule_.overlaps_moving(centre_)))
        depenetrate();
}

bool Tick::depenetrate() {
    if (recovered_) return false;
    recovered_ = true;
    const float limit = params_.recovery_speed ? *params_.recovery_speed * request_.dt
                                               : std::numeric_limits<float>::max();
    Recovered recovered = recover(capsule_, centre_, limit);

    // With its axis in the level it is on neither side of anything, so any free spot will do.
    if (recovered.buried) {
        const float distance = 2 * (capsule_.length + 2 * gauge_.radius);
        if (const std::optional<Float3> spot =
                nearest_free_spot(capsule_, recovered.centre, distance))
            recovered = {*spot};
    }
    overlapped_ = recovered.overlapped;
    if (recovered.static_depth > params_.skin + gauge_.tie) report_.status = MoveStatus::stuck;
    if (recovered.crush && (!report_.crush || recovered.crush->depth > report_.crush->depth))
        report_.crush = recovered.crush;
    const bool moved = recovered.centre != centre_;
    displace(recovered.centre, pushed_out_);

    // A floor that rises faster than the character has caught it up.
    const float speed = velocity_.in_world().y();
    if (!standing_ && !flying() && recovered.lifted_at && *recovered.lifted_at >= speed) {
        const Settled settled = find_first_ground(capsule_, centre_);
        if (settled.ground) {
            displace(settled.centre, pushed_out_);
            land(*settled.ground, *recovered.lifted_at - speed);
        }
    }
    return moved;
}

void Tick::take_knock() {
    const Vec3 knock =
        knock_on(capsule_.view.own_body, world_, capsule_.view.status, state_.memory);
    if (knock == Vec3(0.0F)) return;
    report_.knock = knock;
    velocity_.own += frame().to_local(knock);
}

}  // namespace surefoot::character

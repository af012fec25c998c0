#include "adapters/impacts.hpp"

#include "adapters/state.hpp"
#include "character/query/body_finder.hpp"
#include "character/solve/slide.hpp"

namespace surefoot::adapters {
namespace {

using character::CapsuleQuery;
using character::Collision;
using character::Float3;

// Speeds, in radii a second. A faster body is met late, and a slower one is at rest.
constexpr float max_speed_radii = 400;
constexpr float rest_speed_radii = 0.02F;

// The body gives way this much faster to a heavier one, which may be gaining speed in the step.
constexpr float slack_speed_radii = 1;

// A body that is this many radii away touches.
constexpr float touch_radii = 0.1F;

// Where one body, which is all that the query sees, is about to meet the capsule.
std::optional<Collision> foresee(const CapsuleQuery& query, Float3 centre, Float3 travel) {
    const float touch = touch_radii * query.metrics.radius;
    const float distance = length_of(travel);
    const std::span<character::ContactPlane> near = query.contacts(centre, touch + distance);
    if (near.empty()) return std::nullopt;
    const auto nearest = std::ranges::min_element(near, [&](const auto& a, const auto& b) {
        return character::is_nearer(a, b, query.primitives());
    });
    const Collision collision = query.collision(*nearest);
    if (nearest->gap <= touch) return collision;
    if (distance == 0) return std::nullopt;
    return character::sweep(query, centre, travel / -distance, distance + touch).collision;
}

// Gives the speed along the normal at which the character's body is to give way.
float share_with(Engine& engine, const Push& at, float mass, const Character& who, Proxy& proxy) {
    const Vec3 normal = -at.direction;
    const dynamics::Bearing& bearing = proxy.bearing;

    // What the character runs into is for its move to push.
    const float ground_speed = glm::dot(bearing.ground_velocity, normal);
    float speed = std::max(glm::dot(bearing.velocity + proxy.coming_knock, normal), ground_speed);
    const std::optional<Lever> lever = engine.lever(at);
    const float radius = who.params.radius;
    if (!lever || lever->is_asleep || -lever->speed - ground_speed < rest_speed_radii * radius)
        return ground_speed;
    if (bearing.presence == Presence::immovable) return speed;

    const float response =
        base::response_along(normal, who.params.mass, who.state.up, bearing.is_grounded);
    const float closing = -lever->speed - speed;
    if (closing > 0 && response + lever->response > 0) {
        const float impulse = closing / (response + lever->response);
        proxy.coming_knock += normal * (impulse / who.params.mass);
        speed += impulse * response;

        // A light one is left to bounce off.
        if (base::is_light(mass, who.params.mass)) return speed;
        engine.apply(at, impulse);

        // The ground may stop the turn that slowed this point, and the rest then comes on faster.
        const Vec3 whole = engine.motion(at.body).value_or(BodyMotion{}).velocity;
        speed = std::max(speed, glm::dot(whole, normal));
    }
    const float slack = mass > who.params.mass ? slack_speed_radii * radius : 0;
    return std::min(speed, -lever->speed) + slack * response * who.params.mass;
}

}  // namespace

Vec3 Impacts::share(detail::AdapterState& state, const Surroundings& world, const Character& who,
                    Proxy& proxy) {
    Vec3 velocity = who.grounded() ? who.state.ground.velocity : Vec3(0.0F);
    const float dt = state.status.step_time;
    if (dt == 0 || state.top_speeds.dynamic == 0) return velocity;

    const float radius = who.params.radius;
    const float fastest =
        std::min(state.top_speeds.dynamic + glm::length(velocity), max_speed_radii * radius);
    const Vec3 half = glm::abs(who.state.up) * proxy.shape.half_length +
                      radius * (1 + touch_radii) + who.params.skin + fastest * dt;
    incoming_.clear();
    character::BodyFinder finder([&](const GatheredCollider& found) {
        const BodyMotion& motion = found.motion;
        if (found.type == BodyType::dynamic && found.body != who.state.ground.body &&
            (motion.velocity != Vec3(0.0F) || motion.spin != Vec3(0.0F)))
            incoming_.push_back({found.body, motion.velocity, motion.mass});
    });
    world.gather({.box = {proxy.pose.position - half, proxy.pose.position + half},
                  .layers = who.params.layers,
                  .bodies = Gather::Bodies::moving_bodies,
                  .asker = who.body},
                 finder);
    if (incoming_.empty()) return velocity;
    std::ranges::sort(incoming_, {}, &Incoming::body);
    const auto is_repeat = [](const Incoming& a, const Incoming& b) { return a.body == b.body; };
    incoming_.erase(std::unique(incoming_.begin(), incoming_.end(), is_repeat), incoming_.end());

    workspace_.metrics = character::Metrics({.radius = radius, .skin = who.params.skin});
    const Filter filter;
    character::Nearby nearby(world, who, filter, workspace_);
    const Float3 centre =
        nearby.set_frame(character::Double3(who.state.feet), glm::normalize(who.state.up));
    const character::Frame& frame = nearby.frame;
    const Vec3 ground = velocity;
    for (const Incoming& body : incoming_) {
        const Vec3 relative = body.velocity - ground;
        const float share =
            std::min(1.0F, fastest / std::max(glm::length(relative), rest_speed_radii * radius));
        const CapsuleQuery query(nearby, 2 * (proxy.shape.half_length + radius),
                                 {.centre = centre, .only_body = body.body});
        const std::optional<Collision> met =
            foresee(query, centre, frame.to_local(relative * (share * dt)));
        if (!met) continue;
        const Vec3 normal = frame.to_world(met->normal);
        const float speed =
            share_with(*state.engine, {body.body, frame.point_to_world(met->point), -normal},
                       body.mass, who, proxy);
        velocity += normal * std::max(speed - glm::dot(velocity, normal), 0.0F);
    }
    return velocity;
}

}  // namespace surefoot::adapters

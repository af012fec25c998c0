// Union-find over the awake bodies. An iteration passes on only about the lighter body's share of
// an impulse, so an island in which a body bears much more than its own mass is given more
// substeps. How many bodies the island has plays no part.
#include "dynamics/bodies/islands.hpp"

#include "dynamics/bodies/mass.hpp"
#include "dynamics/vectors.hpp"

#include <algorithm>

namespace surefoot::dynamics {
namespace {

// A body's load is the mass that it bears, its own included, over its own. Each doubling of the
// substeps bears four times as much, since stiffness goes with the square of their rate.
constexpr float easy_load = 4;

// Turns a force into the mass that would press as hard, in metres a second squared.
constexpr float usual_gravity = 10;

// The cosine between up and the normal of the steepest contact that weight is passed down through.
constexpr float least_support = 0.2F;

// Of `WorldParams::sleep_speed`: a body this fast is not at rest, wherever it has been.
constexpr float passing_speed = 2.5F;

// Of the same: what rounding leaves of a velocity, a few centimetres an hour by default.
constexpr float coasting_speed = 1e-3F;

// A motor or a belt that is getting its way may be slower than any limit, and must not be stopped.
bool is_driven_slowly(const Scene& scene, const Body& body) {
    for (const HingeId id : body.joints) {
        const Joint& joint = scene.joints[id];
        const HingeMotor& motor = joint.params.motor;
        if (motor.speed == 0 || motor.max_torque == 0) continue;
        const Body& a = scene.bodies[joint.a.body];
        const Vec3 spin =
            joint.b.body == BodyId::none ? a.spin : a.spin - scene.bodies[joint.b.body].spin;
        if (glm::dot(spin, a.pose.rotation * joint.a.axis) / motor.speed > 0.5F) return true;
    }
    for (const Index index : body.contacts)
        for (const Manifold& manifold : scene.pairs[index].manifolds)
            if (2 * std::abs(glm::dot(body.velocity, manifold.belt)) > squared(manifold.belt))
                return true;
    return false;
}

// Rest is judged by where a body has got to, not by its speed, so a tremor does not keep it awake.
bool has_rested(const Scene& scene, Body& body, float dt) {
    const WorldParams& params = scene.params;
    const float radius = std::max(body.radius, scene.tolerances.rest_radius);
    const float drift = glm::distance(body.centre, body.rest.position) +
                        angle_between(body.pose.rotation, body.rest.rotation) * radius;
    body.rest_time += dt;
    if (drift >= params.sleep_speed * params.sleep_time) {
        body.rest = {body.centre, body.pose.rotation};
        body.rest_time = 0;
    }
    return body.rest_time >= params.sleep_time && body.params.can_sleep &&
           glm::length(body.velocity) + glm::length(body.spin) * radius <
               passing_speed * params.sleep_speed;
}

// With no force to press it against anything, only its damping will ever stop it.
bool is_coasting(const Scene& scene, const Body& body) {
    const WorldParams& params = scene.params;
    const auto goes_on = [&](float speed, float damping) {
        return speed > params.sleep_speed * std::max(coasting_speed, damping * params.sleep_time);
    };
    const float radius = std::max(body.radius, scene.tolerances.rest_radius);
    return goes_on(glm::length(body.velocity), body.params.damping) ||
           goes_on(glm::length(body.spin) * radius, body.params.spin_damping);
}

bool is_falling(const Scene& scene, const Body& body) {
    return gravity_on(scene, body) != Vec3(0.0F);
}

}  // namespace

Index Islands::root_of(Index node) {
    while (nodes_[node].root != node)
        node = nodes_[node].root = nodes_[nodes_[node].root].root;
    return node;
}

void Islands::join(const Body& a, const Body* b) {
    nodes_[a.place].held = true;
    if (b == nullptr || !b->is_dynamic()) return;
    const Index first = root_of(a.place);
    const Index second = root_of(b->place);
    nodes_[std::max(first, second)].root = std::min(first, second);
}

int Islands::effort_for(const Node& island) {
    // Any link of a chain may have to hold all the others.
    const float load = std::max(island.load, island.hinged_weight / island.lightest_hinged);
    int effort = island.chained ? 1 : 0;
    while (effort < max_effort && easy_load * static_cast<float>(1 << 2 * effort) < load)
        ++effort;
    return effort;
}

void Islands::add_contact(const Scene& scene, const Pair& pair, Vec3 up) {
    const Body& a = scene.bodies[pair.a.body];
    const Body& b = scene.bodies[pair.b.body];
    join(a, &b);
    if (!pair.one_sided) {
        // From whichever side the heavier comes, it may press the lighter against something.
        const auto [light, heavy] = std::minmax(a.mass.amount, b.mass.amount);
        nodes_[a.place].load = std::max(nodes_[a.place].load, heavy / light);
    }
    for (const Manifold& manifold : pair.manifolds) {
        const float rise = glm::dot(manifold.normal, up);
        if (manifold.end_gap > scene.tolerances.margin || std::abs(rise) < least_support) continue;
        if (pair.one_sided && rise < 0) continue;
        const Index upper = rise > 0 ? a.place : b.place;
        nodes_[upper].support += std::abs(rise);
        if (!pair.one_sided)
            rests_.push_back({glm::dot(a.centre + manifold.arm_a, up), upper,
                              rise > 0 ? b.place : a.place, std::abs(rise)});
        return;
    }
}

void Islands::add_joints(const Scene& scene, const Body& body) {
    for (const HingeId hinge : body.joints) {
        const Joint& joint = scene.joints[hinge];
        if (joint.a.body != body.id && scene.bodies[joint.a.body].is_dynamic()) continue;
        joints_.push_back(hinge);
        const Body* const other =
            joint.a.body == body.id ? scene.bodies.find(joint.b.body) : nullptr;
        if (other != nullptr && other->is_dynamic()) nodes_[body.place].chained = true;
        join(body, other);
    }
}

// From the top down, each body shares what it bears among those that it rests on.
void Islands::pass_weight_down() {
    std::sort(rests_.begin(), rests_.end(), [](const Rest& a, const Rest& b) {
        return std::tie(b.height, a.upper, a.lower, a.support) <
               std::tie(a.height, b.upper, b.lower, b.support);
    });
    for (const Rest& rest : rests_) {
        const Node& upper = nodes_[rest.upper];
        nodes_[rest.lower].weight += upper.weight * (rest.support / upper.support);
    }
}

void Islands::find(const Scene& scene, std::span<Pair* const> near_pairs) {
    nodes_.resize(scene.active.size());
    for (Index place = 0; place < nodes_.size(); ++place) {
        const Body& body = scene.bodies[scene.active[place]];
        const float pushed =
            glm::length(body.pushed.force) / (usual_gravity * scene.tolerances.unit);
        nodes_[place] = {.root = place,
                         .weight = body.mass.amount + pushed,
                         .held = body.force != Vec3(0.0F),
                         .pressed =
                             body.force != Vec3(0.0F) || body.torque != Vec3(0.0F) || pushed > 0};
    }
    rests_.clear();
    joints_.clear();
    const Vec3 up = up_from(scene.params.gravity);
    each_pair(near_pairs, [&](const Pair& pair) {
        if (is_solved(scene, pair)) add_contact(scene, pair, up);
    });
    for (const BodyId id : scene.active)
        if (const Body& body = scene.bodies[id]; body.is_dynamic()) add_joints(scene, body);
    pass_weight_down();

    // A root comes before the rest of its island.
    for (Index place = 0; place < nodes_.size(); ++place) {
        const Body& body = scene.bodies[scene.active[place]];
        if (!body.is_dynamic()) continue;
        Node& node = nodes_[place];
        node.root = nodes_[node.root].root;
        Node& island = nodes_[node.root];
        island.load = std::max({island.load, node.load, node.weight / body.mass.amount});
        island.chained = island.chained || node.chained;
        island.held = island.held || node.held;
        island.pressed = island.pressed || node.pressed || is_falling(scene, body);
        if (body.joints.empty()) continue;
        island.hinged_weight += node.weight;
        island.lightest_hinged = std::min(island.lightest_hinged, body.mass.amount);
    }
    for (Index place = 0; place < nodes_.size(); ++place) {
        Node& node = nodes_[place];
        node.effort = node.root == place ? effort_for(node) : nodes_[node.root].effort;
    }
}

void Islands::settle(Scene& scene, float dt) {
    const auto each_body = [&](const auto& visit) {
        for (Index place = 0; place < nodes_.size(); ++place)
            if (Body& body = scene.bodies[scene.active[place]]; body.is_dynamic())
                visit(body, nodes_[nodes_[place].root]);
    };
    each_body([&](Body& body, Node& island) {
        if (!has_rested(scene, body, dt)) island.restless = true;
    });
    each_body([&](const Body& body, Node& island) {
        island.restless = island.restless || (!island.held && is_falling(scene, body)) ||
                          (!island.pressed && is_coasting(scene, body)) ||
                          is_driven_slowly(scene, body);
    });
    each_body([&](Body& body, const Node& island) {
        if (island.restless) return;
        body.asleep = true;
        body.velocity = body.spin = Vec3(0.0F);
        body.arrival.velocity = body.arrival.spin = Vec3(0.0F);
    });
}

}  // namespace surefoot::dynamics

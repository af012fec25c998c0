// Union-find over the awake bodies. An iteration passes on only about the lighter body's share of
// an impulse, so an island whose masses differ widely is given more substeps, as far as its size
// allows.
#include "dynamics/bodies/islands.hpp"

#include "dynamics/bodies/mass.hpp"
#include "dynamics/vectors.hpp"

#include <algorithm>

namespace surefoot::dynamics {
namespace {

// An island's load is its weight over its lightest body's. Each doubling of the substeps bears four
// times as much, since stiffness goes with the square of their rate.
constexpr float easy_load = 4;

// Turns a character's push into the mass that would press as hard, in metres a second squared.
constexpr float usual_gravity = 10;

// Doubling stops before an island costs what this many bodies would without it.
constexpr std::uint32_t effort_budget = 256;

// Of `WorldParams::sleep_speed`: a body this fast is not at rest, wherever it has been.
constexpr float passing_speed = 2.5F;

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

bool is_falling(const Scene& scene, const Body& body) {
    return scene.params.gravity * body.params.gravity_scale * freedom(body.params.locks.move) !=
           Vec3(0.0F);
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
    const float load = island.weight / island.lightest;
    int effort = 0;
    for (float borne = easy_load; effort < max_effort && borne < load; borne *= 4)
        ++effort;
    if (island.jointed && island.bodies > 1) effort = std::max(effort, 1);
    while (effort > 0 && island.bodies << effort > effort_budget)
        --effort;
    return effort;
}

void Islands::find(const Scene& scene, std::span<const Index> near_pairs) {
    nodes_.resize(scene.active.size());
    for (Index place = 0; place < nodes_.size(); ++place) {
        const Body& body = scene.bodies[scene.active[place]];
        const float pushed =
            glm::length(body.pushed.force) / (usual_gravity * scene.tolerances.unit);
        nodes_[place] = {.root = place,
                         .bodies = 1,
                         .lightest = body.mass.amount,
                         .weight = body.mass.amount + pushed,
                         .held = body.force != Vec3(0.0F)};
    }
    for (const Index index : near_pairs) {
        const Pair& pair = scene.pairs[index];
        if (is_solved(scene, pair)) join(scene.bodies[pair.a.body], &scene.bodies[pair.b.body]);
    }
    joints_.clear();
    for (const BodyId id : scene.active) {
        const Body& body = scene.bodies[id];
        if (!body.is_dynamic()) continue;
        for (const HingeId hinge : body.joints) {
            const Joint& joint = scene.joints[hinge];
            if (joint.a.body != id && scene.bodies[joint.a.body].is_dynamic()) continue;
            joints_.push_back(hinge);
            nodes_[body.place].jointed = true;
            join(body, joint.a.body == id ? scene.bodies.find(joint.b.body) : nullptr);
        }
    }

    // A root comes before the rest of its island.
    for (Index place = 0; place < nodes_.size(); ++place) {
        Node& node = nodes_[place];
        node.root = nodes_[node.root].root;
        if (node.root == place) continue;
        Node& island = nodes_[node.root];
        ++island.bodies;
        island.lightest = std::min(island.lightest, node.lightest);
        island.weight += node.weight;
        island.jointed = island.jointed || node.jointed;
        island.held = island.held || node.held;
    }
    for (Index place = 0; place < nodes_.size(); ++place) {
        Node& node = nodes_[place];
        if (node.lightest == 0) continue;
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

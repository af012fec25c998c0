// A world's life: its parameters, its steps, and what it shows to characters.
#include <surefoot/world.hpp>

#include "base/subnormals.hpp"
#include "collision/gather.hpp"
#include "dynamics/bodies/edits.hpp"
#include "dynamics/bodies/mass.hpp"
#include "world/checks.hpp"
#include "world/state.hpp"

#include <algorithm>

namespace surefoot {
namespace {

// In seconds. The inverse of a shorter step would turn rounding into speed.
constexpr float shortest_step = 1e-6F;

// In its place, as a copy would have to wait for each field to be written. It starts as the
// default.
void describe(const dynamics::Scene& scene, const dynamics::Body& body, BodyMotion& motion) {
    motion.pose = body.pose;
    motion.teleports = body.teleports;
    if (body.type == BodyType::character) {
        motion.velocity = scene.velocity_of(body.character);
        motion.knock = body.character.knock;
        motion.mass = body.character.mass;
        return;
    }
    if (body.arrival.step == scene.steps) {
        motion.velocity = body.arrival.velocity;
        motion.spin = body.arrival.spin;
    }
    motion.mass = body.mass.amount;
    motion.radius = body.is_dynamic() ? body.radius : 0;
}

class Movers final : public collision::MovingBodies {
public:
    explicit Movers(const dynamics::Scene& scene) : scene_(scene) {}

    // What a character carries is put where it is, as a wall that has not moved.
    [[nodiscard]] BodyType type(BodyId id) const override {
        const BodyType type = scene_.bodies[id].type;
        return type == BodyType::character ? BodyType::kinematic : type;
    }
    [[nodiscard]] BodyMotion motion(BodyId id) const override {
        const dynamics::Body& body = scene_.bodies[id];
        if (body.type == BodyType::character)
            return {.pose = body.pose, .teleports = body.teleports};
        BodyMotion motion;
        describe(scene_, body, motion);
        return motion;
    }
    void describe_character(GatheredCollider& collider) const override {
        const dynamics::Body& body = scene_.bodies[collider.body];
        describe(scene_, body, collider.motion);
        collider.motion.velocity =
            body.character.bearing.seen_velocity(scene_.step_count(), body.character.knock);
        collider.character =
            body.character.bearing.motion_at(scene_.step_count(), scene_.step_time);
    }
    [[nodiscard]] const collision::Speeds& speeds() const override { return scene_.speeds; }

private:
    const dynamics::Scene& scene_;
};

bool has_other_characters(const dynamics::Scene& scene, BodyId asker) {
    const std::size_t characters = scene.colliders.character_phase().size();
    if (characters != 1) return characters > 1;
    const dynamics::Body* const body = scene.bodies.find(asker);
    return body == nullptr || body->type != BodyType::character;
}

// The events of edits keep their order, and the step's own follow by their colliders' ids.
void publish_collisions(world::State& state, std::size_t from_edits) {
    std::swap(state.collision_events, state.collisions);
    state.collisions.clear();
    std::vector<CollisionEvent>& events = state.collision_events;
    std::sort(events.begin() + static_cast<std::ptrdiff_t>(from_edits), events.end(),
              [](const CollisionEvent& a, const CollisionEvent& b) {
                  return std::tie(a.a.collider, a.b.collider, a.phase) <
                         std::tie(b.a.collider, b.b.collider, b.phase);
              });
    state.repeats.clear();
    for (const CollisionEvent& event : events)
        state.repeats.push_back(!state.contacts.hear(world::SceneRoster(state), event));
}

}  // namespace

WorldParams WorldParams::scaled(float factor) const {
    constexpr float most_max_speed = 1e6F;
    WorldParams params = *this;
    params.gravity *= factor;
    params.sleep_speed *= factor;
    params.bounce_speed *= factor;
    params.max_speed = std::min(max_speed * factor, most_max_speed);
    params.units_per_metre *= factor;
    return params;
}

World::World() : state_{std::make_unique<world::State>()} {}
World::World(World&& other) noexcept = default;
World& World::operator=(World&& other) noexcept = default;
World::~World() = default;

WorldParams World::params() const {
    return state_->params;
}

Result<> World::set_params(const WorldParams& params) {
    if (state_->rewound) return world::rewound();
    if (Result<> checked = world::check(params); !checked) return checked;
    const WorldParams& old = state_->params;
    const bool rescales = params.units_per_metre != old.units_per_metre;
    const bool wakes =
        params.gravity != old.gravity || params.sleep_speed < old.sleep_speed || rescales;
    state_->params = params;
    state_->tolerances = dynamics::Tolerances(params.units_per_metre);
    if (rescales)
        for (dynamics::Body& body : state_->bodies)
            if (body.is_dynamic()) dynamics::weigh(*state_, body);
    if (wakes)
        for (dynamics::Body& body : state_->bodies)
            dynamics::wake(*state_, body);
    return {};
}

StepReport World::step(float dt, const ParallelFor& parallel_for) {
    const base::KeepSubnormals subnormals;
    if (state_->rewound) return {.error = world::rewound()};
    if (!(dt >= 0 && dt <= 1)) return {.error = Error{"dt", dt, "must be from 0 to 1 second"}};
    world::State& state = *state_;
    const std::size_t from_edits = state.collisions.size();
    state.triggers.begin_step(state);
    state.contacts.begin_list(world::SceneRoster(state));
    state.hinge_breaks.clear();
    ++state.event_list;
    StepReport report;
    if (dt >= shortest_step) {
        state.stepper.step(state, dt, parallel_for);
        dynamics::note_speeds(state);
        state.triggers.end_step(state);
        state.resting.end_step(state);
        dynamics::retire(state);
        state.hinge_breaks = state.stepper.breaks;
        report = {.awake_bodies = state.stepper.awake_bodies, .contacts = state.stepper.manifolds};
    } else {
        dynamics::pause(state);
    }
    publish_collisions(state, from_edits);
    return report;
}

void World::gather(const Gather& request, Gatherer& out) const {
    const collision::Colliders& colliders = state_->colliders;
    if (request.bodies == Gather::Bodies::static_bodies)
        return collision::gather_static(colliders, request, out);
    if (colliders.moving_phase().size() > 0)
        collision::gather_moving(colliders, Movers(*state_), request, out);
    if (request.bodies != Gather::Bodies::kinematic_bodies && !request.triggers &&
        has_other_characters(*state_, request.asker))
        collision::gather_characters(colliders, Movers(*state_), request, out);
}

std::optional<BodyMotion> World::motion(BodyId body) const {
    std::optional<BodyMotion> motion;
    if (const dynamics::Body* const found = state_->bodies.find(body))
        describe(*state_, *found, motion.emplace());
    return motion;
}

std::optional<PushResponse> World::response(BodyId body, Vec3 point, Vec3 direction) const {
    const dynamics::Body* const found = state_->bodies.find(body);
    if (found == nullptr || !found->is_dynamic() ||
        base::Checks().vector("point", point).vector("direction", direction).failed())
        return std::nullopt;
    const Vec3 velocity = found->velocity + glm::cross(found->spin, point - found->centre);
    return PushResponse{glm::dot(velocity, direction),
                        dynamics::inverse_mass_at(*state_, *found, point, direction)};
}

SurroundingsStatus World::status() const {
    return {.stamp = state_->colliders.stamp(),
            .has_moving_bodies = state_->colliders.size() > state_->colliders.static_phase().size(),
            .has_knocks = state_->knocked > 0,
            .steps = static_cast<std::uint32_t>(state_->steps),
            .step_time = state_->step_time,
            .reads_asker = false,
            .has_kinematic_motion = state_->speeds.has_kinematic()};
}

}  // namespace surefoot

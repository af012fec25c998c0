#include <surefoot/adapter.hpp>

#include "adapters/handover.hpp"
#include "adapters/state.hpp"
#include "geometry/bounds.hpp"
#include "world/characters/commit.hpp"

#include <algorithm>
#include <utility>

namespace surefoot {
namespace {

using adapters::Engine;
using adapters::Proxy;
using detail::AdapterState;
using world::check_capsule;

// A character that creeps at under this many radii a second leaves its body as it is, until that is
// this many radii off. Otherwise the tremor of a crate that it stands on would keep both awake.
constexpr float creep_speed_radii = 0.01F;
constexpr float most_lag_radii = 0.01F;

// How long a body stands still before it is offered a rest, in seconds.
constexpr float time_to_rest = 0.25F;

void forget_level(AdapterState& state) {
    state.era = new_stamp();
    if (state.status.stamp != Stamp::none) state.status.stamp = state.era;
}

// Its body's shape and place, and nothing else.
Proxy proxy_of(const Character& character) {
    const float radius = character.params.radius;
    const float half_height = std::max(character.state.height / 2, radius);
    const Vec3 up = glm::normalize(character.state.up);
    return {.shape = {radius, half_height - radius, character.params.layers},
            .pose = {character.state.feet + up * half_height, world::upright(up)},
            .feet = character.state.feet,
            .up = up,
            .skin = character.params.skin,
            .ground = character.state.ground.body,
            .mass = character.params.mass};
}

// Puts it and what it carries in their places, with this velocity for a next step of about `dt`.
void place(AdapterState& state, BodyId body, Proxy& proxy, Vec3 velocity, float dt) {
    proxy.velocity = velocity;
    proxy.velocity_time = dt;
    state.engine->place_proxy(body, proxy.pose, velocity, dt);
    state.carried.place(*state.engine, body, proxy);
}

// The velocity for the next step. It keeps pace with its ground, or it would hold down a rising
// crate, and if `looks_ahead` it gives way to what will hit it.
Vec3 velocity_for(AdapterState& state, const Surroundings& surroundings, BodyId body, Proxy& proxy,
                  float dt, bool looks_ahead) {
    const dynamics::Bearing& bearing = proxy.bearing;
    const bool rides = bearing.is_grounded && bearing.step == state.status.steps.value_or(0);
    Vec3 velocity = rides ? bearing.ground_velocity : Vec3(0.0F);
    if (looks_ahead)
        velocity = state.impacts.share({state, surroundings, body, proxy, dt}, velocity);
    return dt > 0 && glm::length(velocity) > creep_speed_radii * proxy.shape.radius ? velocity
                                                                                    : Vec3(0.0F);
}

// `start` is where the feet set out from. If the body is not there, they were teleported there.
void bring_proxy(AdapterState& state, const Surroundings& surroundings, Proxy& proxy,
                 const Character& character, Vec3 start, Vec3 wanted) {
    Proxy now = proxy_of(character);
    now.slot = proxy.slot;
    now.bearing = proxy.bearing;
    now.bearing.follow(character, wanted, state.status.steps.value_or(0), proxy.knock);
    now.coming_knock = proxy.coming_knock;
    now.teleports = proxy.teleports + (world::is_teleport(start - proxy.feet, character) ? 1 : 0);
    const float dt = state.status.step_time;
    const Vec3 velocity = velocity_for(state, surroundings, character.body, now, dt,
                                       !state.was_last_announced || state.is_next_announced);
    const float creep_speed = creep_speed_radii * now.shape.radius;
    const bool is_still =
        velocity == Vec3(0.0F) && proxy.velocity == Vec3(0.0F) &&
        glm::distance(now.feet, proxy.feet) <= creep_speed * dt &&
        glm::distance(now.pose.position, proxy.pose.position) <= most_lag_radii * now.shape.radius;
    if (is_still && now.shape == proxy.shape && now.pose.rotation == proxy.pose.rotation) {
        now.pose = proxy.pose;
        now.still_time = proxy.still_time;
        now.rests = proxy.rests;
    } else {
        place(state, character.body, now, velocity, dt);
        if (now.shape != proxy.shape) state.engine->reshape_proxy(character.body, now.shape);
    }
    proxy = now;
}

// One that rests is looked at after every step, in case a sensor has come.
void settle_proxy(AdapterState& state, BodyId body, Proxy& proxy, float dt) {
    Engine& engine = *state.engine;
    proxy.still_time += dt;
    proxy.knock += std::exchange(proxy.coming_knock, Vec3(0.0F));
    if (std::exchange(proxy.velocity, Vec3(0.0F)) != Vec3(0.0F)) {
        if (engine.has(body)) place(state, body, proxy, Vec3(0.0F), dt);
    } else if (proxy.rests || proxy.still_time >= time_to_rest) {
        proxy.rests = engine.has(body) && engine.rest_proxy(body);
        for (const adapters::Carried& carried : state.carried.of(body))
            if (!carried.params.trigger && engine.has(carried.body) &&
                engine.rest_proxy(carried.body))
                proxy.rests = true;
        proxy.still_time = 0;
    }
}

class EngineRoster final : public world::Roster {
public:
    explicit EngineRoster(const AdapterState& state) : state_(state) {}

    [[nodiscard]] std::size_t slot_of(BodyId body) const override {
        const auto found = state_.proxies.find(body);
        return found == state_.proxies.end() ? 0 : found->second.slot;
    }
    [[nodiscard]] std::optional<Pose> pose_of(const Target& other, const Target&) const override {
        const std::optional<BodyMotion> motion =
            state_.engine->motion(Adapter::engine_body_of(other.collider));
        return motion ? std::optional(motion->pose) : std::nullopt;
    }

private:
    const AdapterState& state_;
};

// Gives false if it is not a character's body.
bool forget_proxy(AdapterState& state, BodyId body) {
    const auto found = state.proxies.find(body);
    if (found == state.proxies.end()) return false;
    state.contacts.remove(EngineRoster(state), body);
    while (!state.carried.of(body).empty())
        state.carried.remove(*state.engine, state.carried.of(body).back().body);
    state.free_slots.push_back(found->second.slot);
    state.proxies.erase(found);
    return true;
}

// The `world::Host` of an adapter.
struct Proxies {
    AdapterState& state;
    const Surroundings& surroundings;

    // What was gathered with a plain surface in place of a bad one is not kept.
    [[nodiscard]] Result<> ready() const {
        Result<> sound = state.fault.take();
        if (!sound) forget_level(state);
        return sound;
    }

    [[nodiscard]] Proxy* find(BodyId body) const {
        const auto found = state.proxies.find(body);
        return found != state.proxies.end() && state.engine->has(body) ? &found->second : nullptr;
    }

    Result<> follow(Proxy& proxy, const Character& character, const MoveReport& report) const {
        if (Result<> checked = check_capsule(character); !checked) return checked;
        const Vec3 start = report.path.empty() ? character.state.feet : report.path[0];
        bring_proxy(state, surroundings, proxy, character, start, report.wanted);
        state.contacts.commit(EngineRoster(state), proxy.slot, character, report);
        return {};
    }

    // Only a step uses up a shove, and a game may never tell of one, or stop doing so.
    void push(const Push& push) const {
        constexpr std::size_t max_shoves_a_body = 64;
        if (!state.proxies.contains(push.body))
            state.pushes.apply(*state.engine, push);
        else if (state.status.steps &&
                 state.shoves.size() < max_shoves_a_body * state.proxies.size())
            state.shoves.push_back(push);
    }
    void prefetch(const Crowd& /*crowd*/, std::size_t /*now*/) const {}
};

// Of the character that carries it. Null unless both are still in the engine.
Proxy* owner_of(const Proxies& proxies, ColliderId collider) {
    const BodyId body = Adapter::engine_body_of(collider);
    return proxies.state.engine->has(body) ? proxies.find(proxies.state.carried.owner_of(body))
                                           : nullptr;
}

Error not_carried(ColliderId collider) {
    return base::coded(
        ErrorCode::stale_id,
        {"collider", static_cast<double>(collider),
         "must be one that this adapter gave a character's body, and not removed since"});
}

}  // namespace

Result<std::unique_ptr<AdapterState>> AdapterState::create(std::unique_ptr<adapters::Engine> engine,
                                                           LevelEdits edits) {
    if (edits != LevelEdits::any_time && edits != LevelEdits::announced)
        return Error{"level_edits", static_cast<double>(edits), "must be one of LevelEdits"};
    auto state = std::make_unique<AdapterState>();
    state->engine = std::move(engine);
    if (edits == LevelEdits::announced) state->status.stamp = state->era;
    return state;
}

AdapterState::~AdapterState() {
    for (const auto& entry : proxies) {
        for (const adapters::Carried& collider : carried.of(entry.first))
            engine->remove_proxy(collider.body);
        engine->remove_proxy(entry.first);
    }
}

Adapter::Adapter(std::unique_ptr<AdapterState> state) : state_(std::move(state)) {}
Adapter::Adapter(Adapter&& other) noexcept = default;
Adapter& Adapter::operator=(Adapter&& other) noexcept = default;
Adapter::~Adapter() = default;

Result<> Adapter::before_step(float dt) {
    if (!(dt >= 0 && dt <= 1)) return Error{"Adapter::before_step's dt", dt, "must be from 0 to 1"};
    AdapterState& state = *state_;
    if (dt == 0) return {};
    state.is_next_announced = true;
    state.top_speeds.dynamic = state.engine->survey(0).dynamic;
    for (auto& [body, proxy] : state.proxies) {
        if (proxy.bearing.is_stale(state.status.steps.value_or(0)) || !state.engine->has(body))
            continue;
        const Vec3 velocity = velocity_for(state, *this, body, proxy, dt, true);
        if (velocity == proxy.velocity && (velocity == Vec3(0.0F) || dt == proxy.velocity_time))
            continue;
        place(state, body, proxy, velocity, dt);
        proxy.rests = false;
        proxy.still_time = 0;
    }
    return {};
}

Result<> Adapter::after_step(float dt) {
    if (!(dt >= 0 && dt <= 1)) return Error{"Adapter::after_step's dt", dt, "must be from 0 to 1"};
    AdapterState& state = *state_;
    const adapters::TopSpeeds top_speeds = state.engine->survey(dt);
    state.contacts.begin_list(EngineRoster(state));
    if (dt == 0) return {};
    for (auto& [body, proxy] : state.proxies)
        settle_proxy(state, body, proxy, dt);
    state.was_last_announced = std::exchange(state.is_next_announced, false);
    state.bounces.clear();
    state.top_speeds = top_speeds;
    state.teleports.after_step(*state.engine, dt);
    state.pushes.after_step(*state.engine);
    state.status.steps = state.status.steps.value_or(0) + 1;
    state.status.step_time = dt;
    state.status.has_kinematic_motion = top_speeds.kinematic > 0;
    for (const Push& push : state.shoves)
        if (Proxy* const proxy = Proxies{state, *this}.find(push.body))
            proxy->knock =
                proxy->bearing.shoved(push, proxy->mass, *state.status.steps, proxy->knock);
    state.shoves.clear();
    state.status.has_knocks = std::ranges::any_of(
        state.proxies, [](const auto& entry) { return entry.second.knock != Vec3(0.0F); });
    return {};
}

void Adapter::level_changed() {
    forget_level(*state_);
}

Result<BodyId> Adapter::add(Character& character, std::uint64_t tag) {
    if (const Result<> checked = check_capsule(character); !checked) return checked.error();
    AdapterState& state = *state_;
    Proxy proxy = proxy_of(character);
    proxy.bearing = {character, Vec3(0.0F), state_->status.steps.value_or(0)};
    Result<BodyId> added = state.engine->add_proxy(proxy.shape, proxy.pose, tag);
    if (!added) return added;
    character.body = added.value();
    // The game may have taken out of the engine a proxy that had this id.
    forget_proxy(state, character.body);
    proxy.slot = state.free_slots.empty() ? state.proxies.size() : state.free_slots.back();
    if (!state.free_slots.empty()) state.free_slots.pop_back();
    state.proxies[character.body] = proxy;
    const Target capsule{
        .body = character.body, .collider = collider_of(character.body), .tag = tag};
    state.contacts.add(proxy.slot, capsule, character.params.mass);
    return added;
}

Result<> Adapter::remove(BodyId body) {
    if (!forget_proxy(*state_, body)) return world::not_a_character(body, "Adapter::remove's body");
    state_->engine->remove_proxy(body);
    return {};
}

Result<ColliderId> Adapter::add(BodyId body, const ColliderParams& params) {
    const Proxy* const proxy = Proxies{*state_, *this}.find(body);
    if (proxy == nullptr) return world::not_a_character(body, "Adapter::add's body");
    const Result<BodyId> added = state_->carried.add(*state_->engine, body, *proxy, params);
    if (!added) return added.error();
    return collider_of(added.value());
}

Result<> Adapter::set_collider(ColliderId collider, const ColliderParams& params) {
    const Proxy* const proxy = owner_of({*state_, *this}, collider);
    if (proxy == nullptr) return not_carried(collider);
    return state_->carried.set(*state_->engine, engine_body_of(collider), *proxy, params);
}

Result<> Adapter::remove(ColliderId collider) {
    if (state_->carried.find(engine_body_of(collider)) == nullptr) return not_carried(collider);
    state_->carried.remove(*state_->engine, engine_body_of(collider));
    return {};
}

std::optional<ColliderInfo> Adapter::collider(ColliderId collider) const {
    const Proxy* const proxy = owner_of({*state_, *this}, collider);
    if (proxy == nullptr) return std::nullopt;
    const adapters::Carried& carried = *state_->carried.find(engine_body_of(collider));
    const Pose pose = carried.pose_on(*proxy);
    return ColliderInfo{
        state_->carried.owner_of(carried.body), carried.params, pose,
        geometry::to_world(carried.params.shape.bounds(), pose, carried.params.scale)};
}

ColliderId Adapter::collider_of(BodyId engine_body) {
    return static_cast<ColliderId>(engine_body);
}

BodyId Adapter::engine_body_of(ColliderId collider) {
    return static_cast<BodyId>(collider);
}

MoveReport Adapter::move(Character& character, const Move& request) {
    return world::move_and_commit(Proxies{*state_, *this}, *this, character, request);
}

Result<> Adapter::commit(const Character& character, const MoveReport& report) {
    return world::commit(Proxies{*state_, *this}, character, report);
}

Result<> Adapter::move(const Crowd& crowd, const ParallelFor& parallel_for) {
    return world::move_and_commit(Proxies{*state_, *this}, *this, crowd, parallel_for);
}

Result<> Adapter::commit(const Crowd& crowd) {
    return world::commit(Proxies{*state_, *this}, crowd);
}

Result<> Adapter::sync(const Character& character) {
    Proxy* const proxy = Proxies{*state_, *this}.find(character.body);
    if (proxy == nullptr) return world::not_a_character(character.body);
    if (Result<> checked = check_capsule(character); !checked) return checked;
    bring_proxy(*state_, *this, *proxy, character, character.state.feet, Vec3(0.0F));
    return {};
}

std::vector<CollisionEvent> Adapter::collision_events(const EventFilter& filter) const {
    std::vector<CollisionEvent> events;
    for (const bool of_commits : {false, true})
        state_->contacts.read(filter.body, of_commits, events);
    if (filter.stays) state_->contacts.read_stays(EngineRoster(*state_), filter.body, events);
    return events;
}

AdapterSnapshot Adapter::save() const {
    const auto record = std::make_shared<detail::AdapterRecord>(*state_);
    record->ridden = state_->teleports.memory();
    AdapterSnapshot snapshot;
    snapshot.record_ = record;
    return snapshot;
}

// Neither engine saves a body's shape, and in Bullet the game does not know of these bodies at all.
Result<> Adapter::restore(const AdapterSnapshot& snapshot) {
    AdapterState& state = *state_;
    if (!snapshot.record_) return Error{"snapshot", 0, "must be one that Adapter::save made"};
    const detail::AdapterRecord& then = *snapshot.record_;
    const auto is_same = [](const auto& a, const auto& b) { return a.first == b.first; };
    if (!std::ranges::equal(state.proxies, then.proxies, is_same) ||
        !state.carried.has_same_bodies(then.carried))
        return base::coded(ErrorCode::wrong_state,
                           {"the snapshot's characters", static_cast<double>(then.proxies.size()),
                            "must be those that the adapter has, with the same colliders"});
    for (const auto& [body, saved] : then.proxies) {
        Proxy* const proxy = Proxies{state, *this}.find(body);
        if (proxy == nullptr) continue;
        if (proxy->shape != saved.shape) state.engine->reshape_proxy(body, saved.shape);
        *proxy = saved;
        for (const adapters::Carried& carried : then.carried.of(body))
            if (state.engine->has(carried.body))
                static_cast<void>(
                    state.carried.set(*state.engine, carried.body, saved, carried.params));
        place(state, body, *proxy, saved.velocity, saved.velocity_time);
    }
    const Stamp stamp = state.status.stamp;
    static_cast<detail::AdapterRecord&>(state) = then;
    state.teleports.recall(std::exchange(state.ridden, {}));
    state.status.stamp = stamp;
    forget_level(state);
    return {};
}

// Only kinematic bodies are looked back on, as a dynamic one stays beside the character that it
// hit.
void Adapter::gather(const Gather& request, Gatherer& out) const {
    adapters::Handover handover(*state_, request, out);
    const float reach =
        handover.wants_static() ? 0 : state_->top_speeds.kinematic * request.look_back;
    state_->engine->gather(geometry::widened(request.box, reach), handover);
}

// Until the game has told of a step, no change of pose can be explained, so none is a teleport.
std::optional<BodyMotion> Adapter::motion(BodyId body) const {
    std::optional<BodyMotion> motion = state_->engine->motion(body);
    if (!motion) return motion;
    if (const auto proxy = state_->proxies.find(body); proxy != state_->proxies.end())
        return proxy->second.motion(motion->pose, state_->status.steps.value_or(0));
    if (state_->status.steps)
        motion->teleports = state_->teleports.count(*state_->engine, body, *motion);
    return motion;
}

std::optional<PushResponse> Adapter::response(BodyId body, Vec3 point, Vec3 direction) const {
    const std::optional<adapters::Lever> lever = state_->engine->lever({body, point, direction});
    if (!lever) return std::nullopt;
    return PushResponse{lever->speed, lever->response};
}

SurroundingsStatus Adapter::status() const {
    return state_->status;
}

}  // namespace surefoot

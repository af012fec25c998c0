#include <surefoot/adapter.hpp>

#include "adapters/handover.hpp"
#include "adapters/state.hpp"
#include "geometry/bounds.hpp"
#include "geometry/check_pushes.hpp"

#include <algorithm>
#include <utility>
#include <vector>

namespace surefoot {
namespace {

using adapters::Proxy;
using base::Checks;
using detail::AdapterState;

Result<> check_capsule(const Character& character) {
    const CharacterState& state = character.state;
    const float up = glm::length(state.up);
    return Checks()
        .within("CharacterParams::radius", character.params.radius, 1e-3F, 1e4F,
                "must be from 0.001 to 10,000")
        .vector("CharacterState::feet", state.feet)
        .vector("Ground::velocity", state.ground.velocity)
        .that(std::abs(up - 1) <= 1e-2F, "CharacterState::up", up, "must have a length of 1")
        .positive_amount("CharacterState::height", state.height)
        .result();
}

Error not_a_character(std::string_view field, BodyId body) {
    return base::coded(
        ErrorCode::stale_id,
        {field, static_cast<double>(body),
         "must be one that this adapter gave a character, and still be in the engine"});
}

Error stale_body(const Character& character) {
    return not_a_character("Character::body", character.body);
}

Proxy* find_proxy(AdapterState& state, BodyId body) {
    const auto found = state.proxies.find(body);
    return found != state.proxies.end() && state.engine->motion(body) ? &found->second : nullptr;
}

void renew_stamp(AdapterState& state) {
    if (state.status.stamp != Stamp::none) state.status.stamp = new_stamp();
}

// What was gathered with a plain surface in place of a bad one is not kept.
Result<> take_fault(AdapterState& state) {
    Result<> sound = state.fault.take();
    if (!sound) renew_stamp(state);
    return sound;
}

// The shortest turn from y. A capsule is the same either way up, so it is never over a right angle.
Quat upright(Vec3 up) {
    if (up.y < 0) up = -up;
    return glm::normalize(Quat(1 + up.y, Vec3(up.z, 0, -up.x)));
}

Proxy proxy_of(const Character& character) {
    const float radius = character.params.radius;
    const float half_height = std::max(character.state.height / 2, radius);
    const Vec3 up = glm::normalize(character.state.up);
    return {.shape = {radius, half_height - radius, character.params.layers},
            .pose = {character.state.feet + up * half_height, upright(up)},
            .feet = character.state.feet};
}

// `start` is where the feet set out from. If the body is not there, they were teleported there.
// The body keeps pace with its ground in the next step, or it would hold down a rising crate.
void follow(AdapterState& state, Proxy& proxy, const Character& character, Vec3 start) {
    Proxy now = proxy_of(character);
    const Vec3 velocity = character.grounded() ? character.state.ground.velocity : Vec3(0.0F);
    const float dt = state.status.step_time;
    now.teleports = proxy.teleports + (start == proxy.feet ? 0 : 1);
    now.rides = dt > 0 && velocity != Vec3(0.0F);
    if (now.shape != proxy.shape) state.engine->reshape_proxy(character.body, now.shape);
    if (now.pose.position != proxy.pose.position || now.pose.rotation != proxy.pose.rotation ||
        now.rides || proxy.rides)
        state.engine->place_proxy(character.body, now.pose, now.rides ? velocity : Vec3(0.0F), dt);
    proxy = now;
}

}  // namespace

Result<std::unique_ptr<AdapterState>> AdapterState::create(std::unique_ptr<adapters::Engine> engine,
                                                           LevelEdits edits) {
    if (edits != LevelEdits::any_time && edits != LevelEdits::announced)
        return Error{"level_edits", static_cast<double>(edits), "must be one of LevelEdits"};
    auto state = std::make_unique<AdapterState>();
    state->engine = std::move(engine);
    if (edits == LevelEdits::announced) state->status.stamp = new_stamp();
    return state;
}

AdapterState::~AdapterState() {
    for (const auto& entry : proxies)
        engine->remove_proxy(entry.first);
}

Adapter::Adapter(std::unique_ptr<AdapterState> state) : state_(std::move(state)) {}
Adapter::Adapter(Adapter&& other) noexcept = default;
Adapter& Adapter::operator=(Adapter&& other) noexcept = default;
Adapter::~Adapter() = default;

Result<> Adapter::after_step(float dt) {
    if (!(dt >= 0 && dt <= 1)) return Error{"Adapter::after_step's dt", dt, "must be from 0 to 1"};
    if (dt == 0) return {};
    AdapterState& state = *state_;
    for (auto& [body, proxy] : state.proxies)
        if (std::exchange(proxy.rides, false) && state.engine->motion(body))
            state.engine->place_proxy(body, proxy.pose, Vec3(0.0F), dt);
    state.top_speed = state.engine->survey(dt);
    state.teleports.after_step(*state.engine, dt);
    state.pushes.after_step();
    state.status.steps = state.status.steps.value_or(0) + 1;
    state.status.step_time = dt;
    return {};
}

void Adapter::level_changed() {
    renew_stamp(*state_);
}

Result<BodyId> Adapter::add(Character& character, std::uint64_t tag) {
    if (const Result<> checked = check_capsule(character); !checked) return checked.error();
    const Proxy proxy = proxy_of(character);
    Result<BodyId> added = state_->engine->add_proxy(proxy.shape, proxy.pose, tag);
    if (added) {
        character.body = added.value();
        state_->proxies[character.body] = proxy;
    }
    return added;
}

Result<> Adapter::remove(BodyId body) {
    if (state_->proxies.erase(body) == 0) return not_a_character("Adapter::remove's body", body);
    state_->engine->remove_proxy(body);
    return {};
}

MoveReport Adapter::move(Character& character, const Move& request) {
    const CharacterState before = character.state;
    MoveReport report = character.move(*this, request);
    if (const Result<> committed = commit(character, report); !committed) {
        character.state = before;
        report = {.status = MoveStatus::refused, .error = committed.error()};
    }
    return report;
}

Result<> Adapter::commit(const Character& character, const MoveReport& report) {
    AdapterState& state = *state_;
    Proxy* const proxy = find_proxy(state, character.body);
    if (proxy == nullptr && character.body != BodyId::none) return stale_body(character);
    if (Result<> sound = take_fault(state); !sound) return sound;
    if (report.status == MoveStatus::refused) return {};
    if (Result<> checked = geometry::check_pushes(report); !checked) return checked;

    if (proxy != nullptr) {
        if (Result<> checked = check_capsule(character); !checked) return checked;
        follow(state, *proxy, character,
               report.path.empty() ? character.state.feet : report.path[0]);
    }
    for (const Push& push : report.pushes)
        state.pushes.apply(*state.engine, push);
    return {};
}

Result<> Adapter::move(const Crowd& crowd, const ParallelFor& parallel_for) {
    // A stale one is rare, so it moves with the rest and is then put back.
    std::vector<std::pair<Character*, CharacterState>> stale;
    for (Character& character : crowd.characters)
        if (character.body != BodyId::none && find_proxy(*state_, character.body) == nullptr)
            stale.emplace_back(&character, character.state);
    if (Result<> moved = move_crowd(*this, crowd, parallel_for); !moved) return moved;
    for (const auto& [character, before] : stale) {
        character->state = before;
        crowd.reports[static_cast<std::size_t>(character - crowd.characters.data())] = {};
    }
    return commit(crowd);
}

// A bad surface is no one character's fault, so it is told of apart from the reports.
Result<> Adapter::commit(const Crowd& crowd) {
    if (crowd.reports.size() != crowd.characters.size())
        return Error{"Crowd::reports.size()", static_cast<double>(crowd.reports.size()),
                     "must be the number of characters"};
    Result<> sound = take_fault(*state_);
    for (std::size_t i = 0; i < crowd.characters.size(); ++i) {
        MoveReport& report = crowd.reports[i];
        if (const Result<> committed = commit(crowd.characters[i], report); !committed) {
            report.status = MoveStatus::refused;
            report.error = committed.error();
        }
    }
    return sound;
}

Result<> Adapter::sync(const Character& character) {
    Proxy* const proxy = find_proxy(*state_, character.body);
    if (proxy == nullptr) return stale_body(character);
    if (Result<> checked = check_capsule(character); !checked) return checked;
    follow(*state_, *proxy, character, character.state.feet);
    return {};
}

// Only kinematic bodies are looked back on, as the engine stops dynamic ones at the character.
void Adapter::gather(const Gather& request, Gatherer& out) const {
    adapters::Handover handover(*state_, request, out);
    const float reach = handover.wants_static() ? 0 : state_->top_speed * request.look_back;
    state_->engine->gather(geometry::widened(request.box, reach), handover);
}

// Until the game has told of a step, no change of pose can be explained, so none is a teleport.
std::optional<BodyMotion> Adapter::motion(BodyId body) const {
    std::optional<BodyMotion> motion = state_->engine->motion(body);
    if (!motion) return motion;
    if (const auto proxy = state_->proxies.find(body); proxy != state_->proxies.end())
        return BodyMotion{.pose = motion->pose, .teleports = proxy->second.teleports};
    if (state_->status.steps) motion->teleports = state_->teleports.count(body, *motion);
    return motion;
}

SurroundingsStatus Adapter::status() const {
    return state_->status;
}

}  // namespace surefoot

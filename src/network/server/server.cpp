// The server never goes back: it plays one input for each player on each tick, and every few ticks
// tells each client what came of it.
#include "base/subnormals.hpp"
#include "network/server/state.hpp"

#include <algorithm>

namespace surefoot {
namespace {

using namespace network;
using State = detail::NetServerState;

// A player who jumps is told of in the frame that they left for this long, in seconds.
constexpr double longest_jump = 2;

void note_frame(const State& state, Player& player) {
    const BodyId ridden = player.character.ridden();
    if (const Key key = state.names.given_key(ridden); is_named(key)) {
        player.frame = key;
        // A body that is lighter than the player may be sent tumbling by the jump.
        const std::optional<BodyMotion> motion = state.world.motion(ridden);
        const bool is_light =
            motion && motion->mass > 0 && motion->mass < player.character.params.mass;
        player.frame_until = state.tick + (is_light ? 0 : state.rules.ticks(longest_jump));
    } else if (player.character.grounded() || ridden != BodyId::none ||
               state.tick > player.frame_until) {
        player.frame = Key::none;
    }
}

void play(State& state, Player& player) {
    PlayerTick& last = player.last;
    Turn turn;
    if (player.controls) {
        turn = {.pressed = player.controls->custom_buttons & ~last.controls.custom_buttons,
                .guessed = false};
        last.controls = *player.controls;
    } else {
        turn = player.inbox.take(state.tick);
        last.controls = controls_of(turn.input, player.legs.params, state.rules);
        player.stats.silence += state.rules.step_time;
    }
    last.controls.knock_back = std::exchange(player.knock_back, Vec3(0.0F));
    last.pressed = turn.pressed;
    last.guessed = turn.guessed;
    if (turn.guessed && turn.made_for != no_tick) ++player.stats.guessed_ticks;

    Character& character = player.character;
    last.report =
        state.world.move(character, player.legs.steer(state.world, character, last.controls));
    player.trail[state.tick] = {character.state.feet};
    note_frame(state, player);
    note_view(state, turn, player);
}

std::optional<Record> record_of(const State& state, PlayerId id, const Player& player) {
    const Character& character = player.character;
    const CharacterParams& params = character.params;
    const std::optional<BodyMotion> motion = state.world.motion(character.body);
    if (!motion) return std::nullopt;
    const std::optional<BodyMotion> frame =
        state.world.motion(state.names.given_body(player.frame));
    const Vec3 feet = motion->pose.position;
    const PlayerSample sample{.frame = frame ? player.frame : Key::none,
                              .shown = {.feet = frame ? to_local(frame->pose, feet) : feet,
                                        .up = motion->pose.rotation * Vec3(0, 1, 0),
                                        .aim = player.last.controls.aim,
                                        .facing = player.legs.state.modes.facing,
                                        .radius = params.radius,
                                        .height = character.state.height,
                                        .mode = player.legs.mode(),
                                        .grounded = character.grounded(),
                                        .custom_buttons = player.last.controls.custom_buttons},
                              .teleports = motion->teleports,
                              .layers = params.layers,
                              .soft = params.presence == Presence::soft,
                              .can_be_stood_on = params.can_be_stood_on,
                              .mass = params.mass,
                              .tag = player.tag};
    // One player whom the game has given bad values must not spoil everyone's packets.
    const Record record{key_of(id), state.tick, words_of(sample)};
    return check(record) ? std::optional(record) : std::nullopt;
}

void gather_records(State& state) {
    state.records.clear();
    for (const auto& [id, player] : state.players)
        if (const std::optional<Record> record = record_of(state, id, player))
            state.records.push_back(*record);
    const float units_per_metre = state.world.params().units_per_metre;
    for (const auto& [key, body] : state.bodies) {
        if (body.scripted) continue;
        BodyMotion motion = *state.world.motion(body.id);
        motion.teleports += body.serial;
        state.records.push_back({key, state.tick, words_of(motion, units_per_metre)});
    }
}

void make_update(State& state, PlayerId id, Player& player) {
    const std::optional<BodyMotion> motion = state.world.motion(player.character.body);
    OwnState own{player.character.state, player.legs.state, motion ? motion->teleports : 0};
    Update& update = player.timeline.slot(state.tick);
    update.tick = state.tick;
    update.player = id;
    update.received = false;
    update.slack = player.inbox.take_slack();
    update.has_own = !player.inbox.predicted(state.tick, hash_of(own));
    if (update.has_own) {
        for (BodyId* const body : {&own.character.ground.body, &own.character.memory.ride_body,
                                   &own.legs.modes.action.hold.body})
            *body = static_cast<BodyId>(state.names.key_of(*body));
        update.own = words_of(own);
    }
    const UpdateSizes sizes = encode(update, state.records, player.timeline.at(player.baseline),
                                     state.rules, player.turn, player.packet);
    player.is_due = true;

    // Or a client could keep its targets where they were long ago, by owning to no newer update.
    const Tick oldest_seen = state.tick - (state.moments.size() - 1);
    const Tick interval = state.rules.send_interval;
    player.timeline.acknowledge(std::min((oldest_seen / interval + 2) * interval, state.tick));

    PlayerStats& stats = player.stats;
    ++stats.updates;
    stats.other_updates += static_cast<std::uint32_t>(state.players.size() - 1);
    stats.other_bytes += static_cast<double>(sizes.others) / 8;
    stats.body_bytes += static_cast<double>(sizes.bodies) / 8;
    stats.own_bytes +=
        static_cast<double>(8 * player.packet.size() - sizes.others - sizes.bodies) / 8;
}

}  // namespace

NetServer::NetServer(World& world, const NetParams& params)
    : state_(std::make_unique<State>(world, params)) {}
NetServer::NetServer(NetServer&& other) noexcept = default;
NetServer& NetServer::operator=(NetServer&& other) noexcept = default;
NetServer::~NetServer() = default;

Result<> NetServer::name(const NamedBody& body) {
    State& state = *state_;
    if (!state.ready) return state.ready;
    const Result<Key> key = state.names.add(body);
    if (!key) return key.error();
    constexpr std::uint32_t teleports_apart = 1024;
    state.bodies[key.value()] = {
        .id = body.body,
        .bounds = bounds_of(state.world, body.body),
        .serial = state.bodies_named++ * teleports_apart,
        .scripted = body.scripted,
        .trail = Ring(state.moments.size(), state.world.motion(body.body)->pose)};
    return {};
}

Result<PlayerId> NetServer::add(const Character& character, const Locomotion& legs,
                                std::uint64_t tag) {
    State& state = *state_;
    if (!state.ready) return state.ready.error();
    base::Checks checks;
    checks
        .that(character.body == BodyId::none, "Character::body",
              static_cast<double>(character.body), "must be none: the server gives its copy a body")
        .that(state.players.size() < max_players && state.players_added + 1 < first_named_key,
              "the count of players", static_cast<double>(state.players.size() + 1),
              "must be 256 at most", ErrorCode::past_limit);
    if (checks.failed()) return checks.error();
    Character copy = character;
    if (const Result<BodyId> body = state.world.add(copy, tag); !body) return body.error();

    const PlayerId id{++state.players_added};
    Player& player =
        state.players.try_emplace(id, copy, legs, state.rules, state.world.params().units_per_metre)
            .first->second;
    player.tag = tag;
    player.seen = player.drawn = static_cast<double>(state.tick);
    player.last.view_feet = copy.state.feet;
    state.ids.push_back(id);
    state.names.add(id, copy.body);
    return id;
}

Result<> NetServer::remove(PlayerId player) {
    State& state = *state_;
    const Player* const found = state.find(player);
    if (found == nullptr) return stale(player);
    const BodyId body = state.names.given_body(key_of(player));
    if (body != BodyId::none)
        if (Result<> removed = state.world.remove(body); !removed) return removed;
    state.names.remove(found->character.body);
    state.players.erase(player);
    std::erase(state.ids, player);
    return {};
}

Result<> NetServer::receive(PlayerId player, std::span<const std::byte> packet) {
    State& state = *state_;
    Player* const found = state.find(player);
    if (found == nullptr) return stale(player);
    if (found->controls)
        return base::coded(ErrorCode::wrong_state,
                           {"player", static_cast<double>(player),
                            "must not be one whose controls the server sets"});
    InputPacket& received = state.received;
    if (Result<> decoded = decode(packet, state.tick, state.rules, received); !decoded)
        return decoded;

    found->stats.silence = 0;
    found->inbox.put(received, state.tick);
    if (received.acknowledged == no_tick) {
        found->baseline = no_tick;
        return {};
    }
    found->baseline = std::max(found->baseline, received.acknowledged);
    for (Tick age = 0; age <= InputPacket::earlier_width; ++age)
        if ((received.missing << 1U >> age & 1U) == 0)
            found->timeline.acknowledge(received.acknowledged - age * state.rules.send_interval);
    return {};
}

StepReport NetServer::step() {
    const base::KeepSubnormals subnormals;
    State& state = *state_;
    if (!state.ready) return {.error = state.ready.error()};
    state.world.save(state.moments[state.tick]);
    const StepReport report = state.world.step(state.rules.step_time);
    if (report.refused()) return report;
    ++state.tick;

    std::erase_if(state.bodies,
                  [&](const auto& entry) { return !state.world.motion(entry.second.id); });
    for (auto& [key, body] : state.bodies)
        body.trail[state.tick] = state.world.motion(body.id)->pose;
    for (auto& [id, player] : state.players)
        play(state, player);
    if (state.tick % state.rules.send_interval != 0) return report;

    gather_records(state);
    for (auto& [id, player] : state.players)
        if (!player.controls) make_update(state, id, player);
    return report;
}

std::span<const std::byte> NetServer::packet(PlayerId player) {
    Player* const found = state_->find(player);
    if (found == nullptr || !std::exchange(found->is_due, false)) return {};
    return found->packet;
}

std::uint32_t NetServer::next_tick() const {
    return static_cast<std::uint32_t>(state_->tick + 1);
}

std::span<const PlayerId> NetServer::players() const {
    return state_->ids;
}

PlayerId NetServer::player_of(BodyId body) const {
    const Key key = state_->names.given_key(body);
    return is_player(key) ? static_cast<PlayerId>(key) : PlayerId::none;
}

Character* NetServer::character(PlayerId player) {
    Player* const found = state_->find(player);
    return found != nullptr ? &found->character : nullptr;
}

Locomotion* NetServer::legs(PlayerId player) {
    Player* const found = state_->find(player);
    return found != nullptr ? &found->legs : nullptr;
}

std::optional<PlayerTick> NetServer::last_tick(PlayerId player) const {
    const Player* const found = state_->find(player);
    return found != nullptr ? std::optional(found->last) : std::nullopt;
}

std::optional<PlayerStats> NetServer::stats(PlayerId player) const {
    const Player* const found = state_->find(player);
    return found != nullptr ? std::optional(found->stats) : std::nullopt;
}

Result<> NetServer::knock_back(PlayerId player, Vec3 velocity) {
    Player* const found = state_->find(player);
    if (found == nullptr) return stale(player);
    const Result<> checked =
        base::Checks().vector("velocity", found->knock_back + velocity).result();
    if (checked) found->knock_back += velocity;
    return checked;
}

Result<> NetServer::set_controls(PlayerId player, const Controls& controls) {
    Result<> checked = check(controls).result();
    if (checked) checked = knock_back(player, controls.knock_back);
    if (!checked) return checked;
    Player& found = *state_->find(player);
    found.controls = controls;
    found.controls->dt = state_->rules.step_time;
    found.is_due = false;
    return {};
}

}  // namespace surefoot

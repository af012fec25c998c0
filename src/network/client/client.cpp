// A client's life, as an outline. It greets the server and times the answer, starts from the
// server's state, and from then on runs far enough ahead that each input arrives just in time.
#include "base/subnormals.hpp"
#include "network/client/pacing.hpp"
#include "network/client/prediction.hpp"
#include "network/client/remote_bodies.hpp"
#include "network/client/remote_players.hpp"

#include <surefoot/network.hpp>

namespace surefoot::detail {

using namespace network;

class NetClientState {
public:
    NetClientState(World& played, const Character& character, const Locomotion& legs,
                   const NetParams& params)
        : world(played), ready(check(params).result()), rules(params), names(played),
          timeline(rules, played.params().units_per_metre),
          prediction(played, names, rules, character, legs), bodies(played, timeline, rules),
          players(played, names, timeline, rules) {}

    Result<> receive(std::span<const std::byte> bytes);
    ClockReport advance(double frame_time);
    MoveReport step(const Controls& controls);
    std::span<const std::byte> packet();

    World& world;
    Result<> ready;
    const Rules rules;
    Names names;
    Timeline timeline;
    Prediction prediction;
    RemoteBodies bodies;
    RemotePlayers players;

    PlayerId player = PlayerId::none;
    bool joined = false;

    /// The last tick that was made, and the last that `advance` has asked for.
    Tick tick = 0;
    Tick due = 0;

    /// In ticks: the client's own clock, its reading at the last new update, and how far behind the
    /// player others are shown.
    double clock = 0;
    double heard_at = 0;
    double lag = 0;

private:
    void start_timing(Tick newest);
    void note_slack(const Slack& slack);
    void restart(const Update& update);
    [[nodiscard]] std::int32_t parts_since(double time) const;
    void add_inputs(InputPacket& packet);

    /// How far the ticks are ahead of the clock, and how far they and the lag need to be.
    double lead_ = 0;
    Peak needed_lead_{rules};
    Peak needed_lag_{rules};

    /// When an update was first acknowledged, and whether the server has shown that it heard.
    std::optional<double> greeted_at_;
    bool is_timed_ = false;

    /// The update that the next step starts from, and the last tick that is then too late to send.
    Update start_;
    Tick idle_until_ = 0;
    Tick reconciled_ = no_tick;

    /// The times that the last frame showed, and what is needed to work out those of the next.
    double drawn_ = 0;
    double seen_ = 0;
    double blend_ = 0;
    double lag_before_ = 0;

    /// The last tick that was sent, and the first that has not been sent twice.
    Tick sent_ = 0;
    Tick repeat_from_ = 0;

    Update incoming_;
    InputPacket outgoing_;
    std::vector<std::byte> packet_;
    std::vector<std::byte> checked_;
};

Result<> NetClientState::receive(std::span<const std::byte> bytes) {
    Update& update = incoming_;
    if (Result<> decoded = decode(bytes, timeline, rules, update); !decoded) return decoded;
    if (update.tick == no_tick) return {};
    if (update.has_own) {
        const OwnState own = own_state_in(update.own);
        checked_.clear();
        Result<> checked = encode(own.character, checked_);
        if (checked) checked = encode(own.legs, checked_);
        if (!checked) return base::coded(ErrorCode::bad_bytes, checked.error());
    }
    const Tick arrived = update.tick;
    if (timeline.slot(arrived).tick >= arrived) return {};

    if (arrived > timeline.newest()) heard_at = clock;
    if (player == PlayerId::none) names.add(player = update.player, prediction.character.body);
    if (update.is_delta && greeted_at_ && !is_timed_) start_timing(arrived);
    if (update.slack && joined) note_slack(*update.slack);
    timeline.slot(arrived) = update;
    timeline.acknowledge(arrived);
    return {};
}

// The first delta answers the first acknowledgement, so a round trip lies between the two.
void NetClientState::start_timing(Tick newest) {
    const double trip = std::min(clock - *greeted_at_, static_cast<double>(rules.ticks(1)));
    const double ahead = trip + 3.0 * rules.send_interval + 2;
    needed_lead_.reset(static_cast<double>(newest) + ahead - clock, clock);
    needed_lag_.reset(lag = lag_before_ = ahead + 2.0 * rules.send_interval, clock);
    is_timed_ = true;
}

void NetClientState::note_slack(const Slack& slack) {
    constexpr Tick spare = 2;  // Ticks, for frames that come unevenly.
    if (slack.tick > tick || slack.tick <= tick - rules.history) return;
    if (const std::optional<double> sent_at = prediction.history[slack.tick].sent_at) {
        const Tick early = std::clamp(slack.ticks, -rules.history, rules.history);
        needed_lead_.add(static_cast<double>(slack.tick - early + spare) - *sent_at, clock);
    }
}

// The server has played the ticks from the update to the present with no input, so the client does.
void NetClientState::restart(const Update& update) {
    const auto first = static_cast<double>(update.tick);
    const double present = std::clamp(clock + needed_lead_.value(), first,
                                      first + static_cast<double>(rules.history - 1));
    lead_ = present - clock;
    start_ = update;
    reconciled_ = update.tick;
    tick = update.tick - 1;
    idle_until_ = sent_ = static_cast<Tick>(present);
    repeat_from_ = sent_ + 1;
    drawn_ = present;
    seen_ = present - lag;
    joined = true;
}

ClockReport NetClientState::advance(double frame_time) {
    drawn_ = static_cast<double>(tick - 1) + blend_;
    seen_ = drawn_ - (lag_before_ + (lag - lag_before_) * blend_);
    const double elapsed = frame_time / rules.step_time;
    clock += elapsed;

    const Update* const newest = timeline.at(timeline.newest());
    if (is_timed_ && newest->tick > reconciled_) {
        if (joined && newest->tick <= tick) {
            // Others are shown late enough to hide one lost update, and not more.
            const Tick had = std::max(reconciled_, newest->tick - 2 * Tick{rules.send_interval});
            needed_lag_.add(clock + lead_ - static_cast<double>(had), clock);
            if (!prediction.confirm(*newest)) {
                bodies.set_near_types(BodyType::dynamic);
                prediction.correct(*newest, tick);
                bodies.set_near_types(BodyType::kinematic);
            }
            reconciled_ = newest->tick;
        } else if (newest->has_own) {
            restart(*newest);
        }
    }

    // It waits rather than forget a tick that the server has yet to confirm.
    const Tick furthest = joined ? reconciled_ + rules.history - 1 : tick + rules.send_interval;
    if (joined) lead_ += drift(needed_lead_.value() - lead_, elapsed, rules);
    const double wanted = clock + lead_;
    const double present = std::clamp(wanted, static_cast<double>(tick),
                                      static_cast<double>(std::max(furthest, tick)));
    lead_ = present - clock;
    due = static_cast<Tick>(present);
    blend_ = wanted > present ? 1 : present - static_cast<double>(due);
    return {static_cast<int>(due - tick), static_cast<float>(blend_),
            std::max(wanted - present, 0.0) * rules.step_time};
}

// How long before this tick, in `tick_parts`.
std::int32_t NetClientState::parts_since(double time) const {
    const double ticks =
        std::min(static_cast<double>(tick) - time, static_cast<double>(rules.history));
    return static_cast<std::int32_t>(std::lround(std::max(ticks * tick_parts, 1.0)));
}

MoveReport NetClientState::step(const Controls& controls) {
    ++tick;
    if (!joined) return {};
    const bool starts = tick == start_.tick;
    if (starts) {
        bodies.restart();
        players.restart();
        prediction.restart(start_);
    }
    lag_before_ = lag;
    lag += drift(needed_lag_.value() - lag, 1, rules);
    const double time = static_cast<double>(tick) - lag;
    bodies.aim(time, tick, prediction.character, prediction.legs);
    if (const StepReport stepped = world.step(rules.step_time); stepped.refused()) {
        --tick;
        return {.status = MoveStatus::refused, .error = stepped.error};
    }
    players.show(time);
    if (starts) {
        prediction.restart(start_);
        return {};
    }

    Input input;
    if (tick > idle_until_) {
        input = input_of(controls, prediction.legs.params, rules);
        input[Input::seen] = parts_since(seen_);
        input[Input::drawn] = parts_since(drawn_);
    }
    MoveReport report = prediction.move(input, tick);
    if (bodies.loosen(report, tick)) {
        prediction.undo();
        report = prediction.move(input, tick);
    }
    return prediction.commit(report, tick);
}

void NetClientState::add_inputs(InputPacket& packet) {
    const Tick most = std::min(Tick{InputPacket::max_inputs}, rules.history);
    for (Tick at = std::max(repeat_from_, tick + 1 - most); at <= tick; ++at)
        packet.inputs[packet.count++] = prediction.history[at].input;
    const Tick digested = tick - tick % rules.send_interval;
    packet.last = tick;
    packet.digest = digest_of(prediction.history[digested].hash, digested);
    prediction.history[tick].sent_at = clock;

    // The times of the view change slowly, so they go with any button that may be a shot, and
    // otherwise with one packet in this many.
    constexpr Tick reminder = 8;
    const std::span inputs = std::span(packet.inputs).first(packet.count);
    const auto may_shoot = [](const Input& input) { return input[Input::custom_buttons] != 0; };
    if (digested / rules.send_interval % reminder == 0 || std::ranges::any_of(inputs, may_shoot))
        return;
    for (Input& input : inputs)
        input[Input::seen] = input[Input::drawn] = 0;
}

std::span<const std::byte> NetClientState::packet() {
    const Tick interval = rules.send_interval;
    if (tick / interval <= sent_ / interval) return {};
    InputPacket& packet = outgoing_;
    packet.acknowledged = timeline.newest();
    packet.missing = 0;
    for (int i = 0; i < InputPacket::earlier_width; ++i)
        if (timeline.at(packet.acknowledged - (i + 1) * interval) == nullptr)
            packet.missing |= 1U << i;
    if (packet.acknowledged != no_tick && !greeted_at_) greeted_at_ = clock;

    packet.count = 0;
    if (joined) add_inputs(packet);
    repeat_from_ = std::exchange(sent_, tick) + 1;
    encode(packet, packet_);
    return packet_;
}

}  // namespace surefoot::detail

namespace surefoot {

NetClient::NetClient(World& world, const Character& character, const Locomotion& legs,
                     const NetParams& params, std::uint64_t tag)
    : state_(std::make_unique<detail::NetClientState>(world, character, legs, params)) {
    Result<>& ready = state_->ready;
    if (ready && character.body != BodyId::none)
        ready = Error{"Character::body", static_cast<double>(character.body),
                      "must be none: the client gives its copy a body"};
    if (!ready) return;
    if (const Result<BodyId> added = world.add(state_->prediction.character, tag); !added)
        ready = added.error();
}

NetClient::NetClient(NetClient&& other) noexcept = default;
NetClient& NetClient::operator=(NetClient&& other) noexcept = default;
NetClient::~NetClient() = default;

Result<> NetClient::name(const NamedBody& body) {
    if (!state_->ready) return state_->ready;
    const Result<network::Key> key = state_->names.add(body);
    if (!key) return key.error();
    const Result<> added = body.scripted ? Result<>() : state_->bodies.add(key.value(), body.body);
    if (!added) state_->names.remove(body.body);
    return added;
}

Result<> NetClient::receive(std::span<const std::byte> packet) {
    return state_->ready ? state_->receive(packet) : state_->ready;
}

Result<ClockReport> NetClient::advance(double frame_time) {
    const base::KeepSubnormals subnormals;
    if (!state_->ready) return state_->ready.error();
    if (!(frame_time >= 0 && frame_time <= 1e6))
        return Error{"frame_time", frame_time, "must be from 0 to 1e6 seconds"};
    return state_->advance(frame_time);
}

MoveReport NetClient::step(const Controls& controls) {
    const base::KeepSubnormals subnormals;
    base::Checks checks;
    if (!state_->ready) checks.fail(state_->ready.error());
    if (const base::Checks of_controls = network::check(controls); of_controls.failed())
        checks.fail(of_controls.error());
    checks
        .that(controls.knock_back == Vec3(0.0F), "Controls::knock_back",
              glm::length(controls.knock_back),
              "must be zero on a client: call NetServer::knock_back")
        .that(!controls.up || state_->rules.players_turn_up, "NetParams::players_turn_up", 0,
              "must be set when Controls::up is")
        .that(state_->tick < state_->due, "the steps that are due", 0,
              "must be above zero: step as many times as NetClient::advance says",
              ErrorCode::wrong_state);
    if (checks.failed()) return {.status = MoveStatus::refused, .error = checks.error()};
    return state_->step(controls);
}

std::span<const std::byte> NetClient::packet() {
    return state_->ready ? state_->packet() : std::span<const std::byte>();
}

Vec3 NetClient::view_feet(float blend) const {
    return state_->prediction.view_feet(blend);
}

bool NetClient::joined() const {
    return state_->joined;
}

PlayerId NetClient::player() const {
    return state_->player;
}

std::uint32_t NetClient::next_tick() const {
    return state_->joined ? static_cast<std::uint32_t>(state_->tick + 1) : 0;
}

Character& NetClient::character() {
    return state_->prediction.character;
}

Locomotion& NetClient::legs() {
    return state_->prediction.legs;
}

const Character& NetClient::character() const {
    return state_->prediction.character;
}

const Locomotion& NetClient::legs() const {
    return state_->prediction.legs;
}

const CharacterState& NetClient::confirmed() const {
    return state_->prediction.confirmed;
}

std::span<const RemotePlayer> NetClient::others() const {
    return state_->players.list();
}

ClientStats NetClient::stats() const {
    const detail::NetClientState& state = *state_;
    const auto seconds = [&](double ticks) {
        return static_cast<float>(ticks * state.rules.step_time);
    };
    ClientStats stats = state.prediction.stats;
    stats.silence = seconds(state.clock - state.heard_at);
    if (!state.joined) return stats;
    stats.lead = seconds(static_cast<double>(state.tick - state.timeline.newest()));
    stats.lag = seconds(state.lag);
    for (const network::Record& record : state.timeline.at(state.timeline.newest())->records)
        if (network::is_named(record.key) && state.names.given_body(record.key) == BodyId::none)
            ++stats.unknown_bodies;
    return stats;
}

Result<> NetClient::leave() {
    detail::NetClientState& state = *state_;
    if (!state.ready) return state.ready;
    Character& character = state.prediction.character;
    if (state.world.motion(character.body))
        if (Result<> removed = state.world.remove(character.body); !removed) return removed;
    character.body = BodyId::none;
    state.players.leave();
    state.bodies.leave();
    state.joined = false;
    state.ready = base::coded(ErrorCode::wrong_state,
                              {"NetClient::joined()", 0, "must not have ended by a call of leave"});
    return {};
}

}  // namespace surefoot

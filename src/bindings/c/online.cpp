// The server, the client and the simulated link.
#include "bindings/c/call.hpp"

using namespace surefoot;
using namespace surefoot::c;

static_assert(SF_MAX_PACKET_SIZE == max_packet_size);

namespace {

// A packet is handed over once, so it is not asked for until there is room for any.
template <class Take>
Error take_packet(const Room<std::uint8_t>& out, const Take& take) {
    if (out.capacity >= max_packet_size) return out.fill(take());
    *out.count = max_packet_size;
    return {};
}

Error check_newcomer(Walker& walker) {
    const BodyId body = walker.character().body;
    if (body == BodyId::none) return {};
    return base::coded(ErrorCode::wrong_state, {"character's body", static_cast<double>(body),
                                                "must be none: a server or a client gives it one"});
}

Error set_if_sound(SimulatedLink& link, const LinkParams& params) {
    const Error error = SimulatedLink(params).send({}).error();
    if (!error) link.params = params;
    return error;
}

constexpr auto name_body = [](auto& host, BodyId body, std::string_view name, bool scripted) {
    return host.net.name({body, name, scripted});
};

}  // namespace

SfErrorCode sf_net_server_create(SfWorld world, const SfNetParams* params, SfNetServer* server) {
    return SF_CALL(world, nullable(params),
                   server)([&](World& in, const NetParams& given, auto out) {
        NetServer made(in, given);
        // Bad parameters are what any call refuses first.
        const Error error = made.name({}).error();
        return error.field.starts_with("NetParams") ? error
                                                    : out.open(Server{std::move(made), world});
    });
}

SfErrorCode sf_net_server_destroy(SfNetServer server) {
    return destroy({__func__, "server"}, server, [](NetServer& self) {
        Result<> removed;
        while (removed && !self.players().empty())
            removed = self.remove(self.players().back());
        return removed;
    });
}

SfErrorCode sf_net_server_name(SfNetServer server, SfBodyId body, const char* name, bool scripted) {
    return SF_CALL(server, body, name, scripted)(name_body);
}

SfErrorCode sf_net_server_add(SfNetServer server, SfCharacter character, uint64_t tag,
                              SfPlayerId* player) {
    return SF_CALL(server, character, tag,
                   player)([&](NetServer& self, Walker& walker, std::uint64_t number, auto out) {
        if (const Error error = check_newcomer(walker)) return error;
        const Result<PlayerId> added = self.add(walker.character(), walker.legs(), number);
        if (!added) return added.error();
        walker.server = server;
        walker.player = added.value();
        return out.put(added);
    });
}

SfErrorCode sf_net_server_remove(SfNetServer server, SfPlayerId player) {
    return SF_CALL(server, player)([](NetServer& self, PlayerId id) { return self.remove(id); });
}

SfErrorCode sf_net_server_receive(SfNetServer server, SfPlayerId player, const uint8_t* packet,
                                  uint32_t packet_count) {
    return SF_CALL(server, player,
                   list(packet, packet_count))([](NetServer& self, PlayerId id, auto bytes) {
        return self.receive(id, span_of<std::byte>(bytes));
    });
}

SfErrorCode sf_net_server_step(SfNetServer server, SfStepReport* report) {
    return SF_CALL(server, nullable(report))([](NetServer& self, auto out) {
        const StepReport step = self.step();
        return step.refused() ? step.error : out.put(step);
    });
}

SfErrorCode sf_net_server_packet(SfNetServer server, SfPlayerId player, uint8_t* packet,
                                 uint32_t capacity, uint32_t* count) {
    return SF_CALL(server, player,
                   room(packet, capacity, count))([](NetServer& self, PlayerId id, auto out) {
        if (self.character(id) == nullptr) return stale_id_error("player", id);
        return take_packet(out, [&] { return self.packet(id); });
    });
}

SfErrorCode sf_net_server_get_next_tick(SfNetServer server, uint32_t* tick) {
    return SF_CALL(server,
                   tick)([](const NetServer& self, auto out) { out.put(self.next_tick()); });
}

SfErrorCode sf_net_server_players(SfNetServer server, SfPlayerId* players, uint32_t capacity,
                                  uint32_t* count) {
    return SF_CALL(server, room(players, capacity, count))(
        [](const NetServer& self, auto out) { out.fill(self.players()); });
}

SfErrorCode sf_net_server_player_of(SfNetServer server, SfBodyId body, SfPlayerId* player) {
    return SF_CALL(server, body, player)(
        [](const NetServer& self, BodyId id, auto out) { out.put(self.player_of(id)); });
}

SfErrorCode sf_net_server_get_last_tick(SfNetServer server, SfPlayerId player, SfPlayerTick* tick) {
    return SF_CALL(server, player, tick)([](const NetServer& self, PlayerId id, auto out) {
        return out.put(self.last_tick(id), "player", id);
    });
}

SfErrorCode sf_net_server_get_controls(SfNetServer server, SfPlayerId player,
                                       SfControls* controls) {
    return SF_CALL(server, player, controls)([](const NetServer& self, PlayerId id, auto out) {
        const std::optional<PlayerTick> tick = self.last_tick(id);
        return tick ? out.put(tick->controls) : stale_id_error("player", id);
    });
}

SfErrorCode sf_net_server_set_controls(SfNetServer server, SfPlayerId player,
                                       const SfControls* controls) {
    return SF_CALL(server, player, controls)([](NetServer& self, PlayerId id, const Controls& pad) {
        return self.set_controls(id, pad);
    });
}

SfErrorCode sf_net_server_get_stats(SfNetServer server, SfPlayerId player, SfPlayerStats* stats) {
    return SF_CALL(server, player, stats)([](const NetServer& self, PlayerId id, auto out) {
        return out.put(self.stats(id), "player", id);
    });
}

SfErrorCode sf_net_server_knock_back(SfNetServer server, SfPlayerId player, SfVec3 velocity) {
    return SF_CALL(server, player, velocity)(
        [](NetServer& self, PlayerId id, Vec3 blow) { return self.knock_back(id, blow); });
}

SfErrorCode sf_net_server_cast(SfNetServer server, SfPlayerId shooter, const SfCast* cast,
                               const SfFilter* filter, bool* found, SfHit* hit) {
    return SF_CALL(server, shooter, cast, nullable(filter), found,
                   hit)([](NetServer& self, PlayerId id, const mirror::Cast& given,
                           const Filter& only, auto any, auto out) {
        const Result<Cast> query = cast_of(given);
        return query ? put_found(self.cast(id, query.value(), only), any, out) : query.error();
    });
}

SfErrorCode sf_net_client_create(SfWorld world, SfCharacter character, const SfNetParams* params,
                                 SfNetClient* client) {
    return SF_CALL(world, character, nullable(params),
                   client)([&](World& in, Walker& walker, const NetParams& given, auto out) {
        if (const Error error = check_newcomer(walker)) return error;
        NetClient made(in, walker.character(), walker.legs(), given);
        // It has no body only if it refuses every call.
        if (made.character().body == BodyId::none) return made.leave().error();
        const Error error = out.open(Client{std::move(made), world, character});
        if (!error) walker.client = *client;
        return error;
    });
}

SfErrorCode sf_net_client_destroy(SfNetClient client) {
    return destroy({__func__, "client"}, client, [](NetClient& self) { return self.leave(); });
}

SfErrorCode sf_net_client_name(SfNetClient client, SfBodyId body, const char* name, bool scripted) {
    return SF_CALL(client, body, name, scripted)(name_body);
}

SfErrorCode sf_net_client_receive(SfNetClient client, const uint8_t* packet,
                                  uint32_t packet_count) {
    return SF_CALL(client, list(packet, packet_count))(
        [](NetClient& self, auto bytes) { return self.receive(span_of<std::byte>(bytes)); });
}

SfErrorCode sf_net_client_advance(SfNetClient client, double frame_time, SfClockReport* report) {
    return SF_CALL(client, frame_time, report)(
        [](NetClient& self, double time, auto out) { return out.put(self.advance(time)); });
}

SfErrorCode sf_net_client_step(SfNetClient client, const SfControls* controls,
                               SfMoveReport* report) {
    return SF_CALL(client, controls,
                   nullable(report))([](Client& self, const Controls& pad, auto out) {
        const MoveReport step = self.net.step(pad);
        if (step.refused()) return step.error;
        if (Walker* const walker = find(self.character)) walker->report = step;
        put_report(out, self.net.character(), self.net.legs(), step);
        return Error();
    });
}

SfErrorCode sf_net_client_packet(SfNetClient client, uint8_t* packet, uint32_t capacity,
                                 uint32_t* count) {
    return SF_CALL(client, room(packet, capacity, count))(
        [](NetClient& self, auto out) { return take_packet(out, [&] { return self.packet(); }); });
}

SfErrorCode sf_net_client_view_feet(SfNetClient client, float blend, SfVec3* feet) {
    return SF_CALL(client, blend, feet)(
        [](const NetClient& self, float share, auto out) { out.put(self.view_feet(share)); });
}

SfErrorCode sf_net_client_get_joined(SfNetClient client, bool* joined) {
    return SF_CALL(client, joined)([](const NetClient& self, auto out) { out.put(self.joined()); });
}

SfErrorCode sf_net_client_get_player(SfNetClient client, SfPlayerId* player) {
    return SF_CALL(client, player)([](const NetClient& self, auto out) { out.put(self.player()); });
}

SfErrorCode sf_net_client_get_next_tick(SfNetClient client, uint32_t* tick) {
    return SF_CALL(client,
                   tick)([](const NetClient& self, auto out) { out.put(self.next_tick()); });
}

SfErrorCode sf_net_client_get_confirmed(SfNetClient client, SfCharacterState* state) {
    return SF_CALL(client,
                   state)([](const NetClient& self, auto out) { out.put(self.confirmed()); });
}

SfErrorCode sf_net_client_others(SfNetClient client, SfRemotePlayer* others, uint32_t capacity,
                                 uint32_t* count) {
    return SF_CALL(client, room(others, capacity, count))(
        [](const NetClient& self, auto out) { out.fill(self.others()); });
}

SfErrorCode sf_net_client_get_stats(SfNetClient client, SfClientStats* stats) {
    return SF_CALL(client, stats)([](const NetClient& self, auto out) { out.put(self.stats()); });
}

SfErrorCode sf_simulated_link_create(const SfLinkParams* params, uint32_t seed,
                                     SfSimulatedLink* link) {
    return SF_CALL(params, seed, link)([](const LinkParams& given, std::uint32_t number, auto out) {
        SimulatedLink made({}, number);
        const Error error = set_if_sound(made, given);
        return error ? error : out.open(std::move(made));
    });
}

SfErrorCode sf_simulated_link_destroy(SfSimulatedLink link) {
    return destroy({__func__, "link"}, link);
}

SfErrorCode sf_simulated_link_get_params(SfSimulatedLink link, SfLinkParams* params) {
    return SF_CALL(link, params)([](const SimulatedLink& self, auto out) { out.put(self.params); });
}

SfErrorCode sf_simulated_link_set_params(SfSimulatedLink link, const SfLinkParams* params) {
    return SF_CALL(link, params)(set_if_sound);
}

SfErrorCode sf_simulated_link_send(SfSimulatedLink link, const uint8_t* packet,
                                   uint32_t packet_count) {
    return SF_CALL(link,
                   list(packet, packet_count))([](SimulatedLink& self, auto bytes) -> Result<> {
        if (bytes.count <= max_packet_size) return self.send(span_of<std::byte>(bytes));
        return base::coded(ErrorCode::past_limit, {"packet_count", static_cast<double>(bytes.count),
                                                   "must be at most 1,200"});
    });
}

SfErrorCode sf_simulated_link_advance(SfSimulatedLink link, double time) {
    return SF_CALL(link,
                   time)([](SimulatedLink& self, double seconds) { return self.advance(seconds); });
}

SfErrorCode sf_simulated_link_receive(SfSimulatedLink link, uint8_t* packet, uint32_t capacity,
                                      uint32_t* count) {
    return SF_CALL(link, room(packet, capacity, count))([](SimulatedLink& self, auto out) {
        return take_packet(out, [&] { return self.receive(); });
    });
}

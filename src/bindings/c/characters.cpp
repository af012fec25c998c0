// One character: its making, its body, its tick, and what can be asked of it.
#include "bindings/c/call.hpp"

using namespace surefoot;
using namespace surefoot::c;

Character& Walker::character() {
    if (home.id != 0 && find(home) == nullptr) [[unlikely]] {
        home = {};
        own_.body = BodyId::none;
    }
    if (server.id == 0 && client.id == 0) [[likely]]
        return own_;
    if (Client* const host = find_usable(client)) return host->net.character();
    return is_online() ? *find(server)->net.character(player) : own_;
}

Locomotion& Walker::legs() {
    if (server.id == 0 && client.id == 0) [[likely]]
        return own_legs_;
    if (Client* const host = find_usable(client)) return host->net.legs();
    return is_online() ? *find(server)->net.legs(player) : own_legs_;
}

bool Walker::is_online() const {
    if (server.id == 0 && client.id == 0) [[likely]]
        return false;
    Server* const host = find_usable(server);
    return find_usable(client) != nullptr ||
           (host != nullptr && host->net.character(player) != nullptr);
}

Error Walker::check_offline() {
    if (!is_online()) return {};
    return base::coded(ErrorCode::wrong_state,
                       {"character's body", static_cast<double>(character().body),
                        "must not belong to a server or a client"});
}

Error Walker::check_home(const World& world) const {
    const Stage* const stage = home.id == 0 ? nullptr : find(home);
    if (stage == nullptr || &stage->world == &world) return {};
    return base::coded(ErrorCode::wrong_state,
                       {"character's world", static_cast<double>(home.id),
                        "must be the world that is given, unless the character has no body"});
}

const MoveReport& Walker::last_report() {
    if (const Server* const host = find_usable(server))
        if (const std::optional<PlayerTick> tick = host->net.last_tick(player))
            report = tick->report;
    return report;
}

void c::put_report(Out<SfMoveReport> out, const Character& character, const Locomotion& legs,
                   const MoveReport& report) {
    if (!out.is_wanted()) return;
    out.put(mirror::MoveReport{.status = report.status,
                               .feet = character.state.feet,
                               .world_velocity = character.world_velocity(),
                               .height = character.state.height,
                               .mode = legs.mode(),
                               .previous_mode = legs.state.modes.previous,
                               .grounded = character.grounded(),
                               .landed = report.landed,
                               .left_ground = report.left_ground,
                               .no_room = report.no_room,
                               .landing_speed = report.landing_speed,
                               .ground_turn = report.ground_turn,
                               .walked = report.walked,
                               .stepped = report.stepped,
                               .carried = report.carried,
                               .pushed_out = report.pushed_out,
                               .knock = report.knock,
                               .wanted = report.wanted,
                               .contacts = static_cast<std::uint32_t>(report.contacts.size()),
                               .contacts_truncated = report.contacts_truncated,
                               .crush = report.crush});
}

namespace {

// C++ finds a bad value at the next move. Here it is refused where it is set, by a sweep and a
// steer of no length in empty space.
Error check_values(Walker& walker) {
    const Character& who = walker.character();
    Locomotion& legs = walker.legs();
    const Nowhere nowhere;
    if (const auto swept = who.sweep(nowhere, {}, walker.cache); swept.refused())
        return swept.error();
    const LocomotionState before = legs.state;
    const Error error = legs.steer(nowhere, who, {}).error;
    legs.state = before;
    return error;
}

template <class Value>
Error set_if_sound(Walker& walker, Value& place, Value value) {
    std::swap(place, value);
    const Error error = check_values(walker);
    if (error) place = value;
    return error;
}

// The body may have been removed, and in a world that was decoded since, its id may be a crate's.
bool has_body(Walker& walker) {
    const Stage* const home = find(walker.home);
    const auto body = home == nullptr ? std::nullopt : home->world.body(walker.character().body);
    return body && body->type == BodyType::character;
}

Error check_bodiless(Walker& walker) {
    if (!has_body(walker)) return walker.check_offline();
    return base::coded(ErrorCode::wrong_state,
                       {"character's body", static_cast<double>(walker.character().body),
                        "must be none: remove the character from its world first"});
}

// The report is made in its place, as most of a copy would be of lists that are empty.
template <class Make>
Error keep_report(Walker& walker, const World& world, const Out<SfMoveReport>& out,
                  const Make& make) {
    static_assert(std::is_trivially_destructible_v<MoveReport>);
    if (walker.is_online()) return walker.check_offline();
    if (const Error error = walker.check_home(world)) return error;
    Character& who = walker.character();
    const MoveReport& report = *::new (&walker.report) MoveReport(make(who));
    if (report.refused()) return report.error;
    put_report(out, who, walker.legs(), report);
    return {};
}

}  // namespace

SfErrorCode sf_character_create(SfVec3 feet, const SfCharacterParams* params,
                                const SfLocomotionParams* locomotion, SfCharacter* character) {
    return SF_CALL(feet, nullable(params), nullable(locomotion), character)(
        [](Vec3 start, const CharacterParams& body, const LocomotionParams& feel, auto out) {
            Walker walker(body, start);
            walker.legs().params = feel;
            const Error error = check_values(walker);
            return error ? error : out.open(std::move(walker));
        });
}

SfErrorCode sf_character_destroy(SfCharacter character) {
    return destroy({__func__, "character"}, character, [](Walker& walker) -> Result<> {
        if (Server* const server = find_usable(walker.server); server && walker.is_online())
            return server->net.remove(walker.player);
        if (walker.is_online() || !has_body(walker)) return {};
        return find(walker.home)->world.remove(walker.character().body);
    });
}

SfErrorCode sf_world_add_character(SfWorld world, SfCharacter character, uint64_t tag,
                                   SfBodyId* body) {
    return SF_CALL(world, character, tag, nullable(body))(
        [&](World& self, Walker& walker, std::uint64_t number, auto out) {
            if (const Error error = check_bodiless(walker)) return error;
            const Result<BodyId> added = self.add(walker.character(), number);
            if (added) walker.home = world;
            return out.put(added);
        });
}

SfErrorCode sf_world_remove_character(SfWorld world, SfCharacter character) {
    return SF_CALL(world, character)([&](World& self, Walker& walker) -> Result<> {
        if (walker.is_online()) return walker.check_offline();
        BodyId& body = walker.character().body;
        if (walker.home.id != world.id) return stale_id_error("character's body", body);
        if (has_body(walker))
            if (Result<> removed = self.remove(body); !removed) return removed;
        body = BodyId::none;
        walker.home = {};
        return {};
    });
}

SfErrorCode sf_world_attach_character(SfWorld world, SfCharacter character, SfBodyId body) {
    return SF_CALL(world, character,
                   body)([&](const World& self, Walker& walker, BodyId id) -> Error {
        if (const Error error = check_bodiless(walker)) return error;
        const std::optional<BodyInfo> info = self.body(id);
        if (!info) return stale_id_error("body", id);
        if (info->type != BodyType::character)
            return {"body", static_cast<double>(id), "must be a character's"};
        walker.character().body = id;
        walker.home = world;
        return {};
    });
}

SfErrorCode sf_character_get_body(SfCharacter character, SfBodyId* body) {
    return SF_CALL(character, body)([](Walker& self, auto out) { out.put(self.character().body); });
}

SfErrorCode sf_character_get_params(SfCharacter character, SfCharacterParams* params) {
    return SF_CALL(character,
                   params)([](Walker& self, auto out) { out.put(self.character().params); });
}

SfErrorCode sf_character_set_params(SfCharacter character, const SfCharacterParams* params) {
    return SF_CALL(character, params)([](Walker& self, const CharacterParams& given) {
        return set_if_sound(self, self.character().params, given);
    });
}

SfErrorCode sf_character_get_locomotion(SfCharacter character, SfLocomotionParams* params) {
    return SF_CALL(character, params)([](Walker& self, auto out) { out.put(self.legs().params); });
}

SfErrorCode sf_character_set_locomotion(SfCharacter character, const SfLocomotionParams* params) {
    return SF_CALL(character, params)([](Walker& self, const LocomotionParams& given) {
        return set_if_sound(self, self.legs().params, given);
    });
}

SfErrorCode sf_character_get_state(SfCharacter character, SfCharacterState* state) {
    return SF_CALL(character,
                   state)([](Walker& self, auto out) { out.put(self.character().state); });
}

SfErrorCode sf_character_set_state(SfCharacter character, const SfCharacterState* state) {
    return SF_CALL(character, state)([](Walker& self, CharacterState& given) {
        given.memory = self.character().state.memory;
        return set_if_sound(self, self.character().state, given);
    });
}

SfErrorCode sf_character_get_facing(SfCharacter character, SfVec3* facing) {
    return SF_CALL(character,
                   facing)([](Walker& self, auto out) { out.put(self.legs().state.modes.facing); });
}

SfErrorCode sf_character_set_facing(SfCharacter character, SfVec3 facing) {
    return SF_CALL(character, facing)([](Walker& self, Vec3 given) {
        const Vec3 up = self.character().state.up;
        const Vec3 level = given - up * glm::dot(given, up);
        base::Checks checks;
        if (checks.vector("facing", given).direction("facing across up", level).failed())
            return checks.error();
        return set_if_sound(self, self.legs().state.modes.facing, glm::normalize(level));
    });
}

SfErrorCode sf_character_tick(SfCharacter character, SfWorld world, const SfControls* controls,
                              const SfFilter* filter, SfMoveReport* report) {
    return SF_CALL(character, world, controls, nullable(filter), nullable(report))(
        [](Walker& self, World& in, const Controls& pad, const Filter& only, auto out) {
            Locomotion& legs = self.legs();
            const LocomotionState before = legs.state;
            const Error error = keep_report(self, in, out, [&](Character& who) {
                return in.move(who, legs.steer(in, who, pad, only));
            });
            if (error) legs.state = before;
            return error;
        });
}

SfErrorCode sf_character_steer(SfCharacter character, SfWorld world, const SfControls* controls,
                               const SfFilter* filter, SfMove* move) {
    return SF_CALL(character, world, controls, nullable(filter), move)(
        [](Walker& self, const World& in, const Controls& pad, const Filter& only, auto out) {
            if (self.is_online()) return self.check_offline();
            const Move steered = self.legs().steer(in, self.character(), pad, only);
            return steered.error ? steered.error : out.put(steered);
        });
}

SfErrorCode sf_character_move(SfCharacter character, SfWorld world, const SfMove* move,
                              SfMoveReport* report) {
    return SF_CALL(character, world, move,
                   nullable(report))([](Walker& self, World& in, const Move& request, auto out) {
        return keep_report(self, in, out, [&](Character& who) { return in.move(who, request); });
    });
}

SfErrorCode sf_character_replay(SfCharacter character, SfWorld world, const SfMove* move,
                                SfMoveReport* report) {
    return SF_CALL(character, world, move, nullable(report))([](Walker& self, const World& in,
                                                                const Move& request, auto out) {
        return keep_report(self, in, out, [&](Character& who) { return who.move(in, request); });
    });
}

SfErrorCode sf_character_sync(SfCharacter character, SfWorld world) {
    return SF_CALL(character, world)([](Walker& self, World& in) {
        const Error error = self.check_home(in);
        return error ? error : in.sync(self.character()).error();
    });
}

SfErrorCode sf_character_get_report(SfCharacter character, SfMoveReport* report) {
    return SF_CALL(character, report)([](Walker& self, auto out) {
        put_report(out, self.character(), self.legs(), self.last_report());
    });
}

SfErrorCode sf_character_contacts(SfCharacter character, SfContact* contacts, uint32_t capacity,
                                  uint32_t* count) {
    return SF_CALL(character, room(contacts, capacity, count))(
        [](Walker& self, auto out) { out.fill(self.last_report().contacts); });
}

SfErrorCode sf_character_path(SfCharacter character, SfVec3* points, uint32_t capacity,
                              uint32_t* count) {
    return SF_CALL(character, room(points, capacity, count))(
        [](Walker& self, auto out) { out.fill(self.last_report().path); });
}

SfErrorCode sf_character_get_animation(SfCharacter character, SfWorld world,
                                       SfAnimationInfo* info) {
    return SF_CALL(character, world, info)([](Walker& self, const World& in, auto out) {
        return out.put(self.legs().animation(in, self.character()));
    });
}

SfErrorCode sf_character_place(SfCharacter character, SfWorld world, const SfPlace* place,
                               bool* placed) {
    return SF_CALL(character, world, place,
                   placed)([](Walker& self, World& in, const Place& spot, auto out) {
        if (const Error error = self.check_home(in)) return error;
        Character& who = self.character();
        const CharacterState before = who.state;
        const PlaceReport report = who.place(in, spot);
        if (report.refused()) return report.error;
        if (report.status == PlaceStatus::no_room) return out.put(false);
        const Result<> synced = who.body == BodyId::none ? Result<>() : in.sync(who);
        if (!synced) who.state = before;
        return synced ? out.put(true) : synced.error();
    });
}

SfErrorCode sf_character_fits(SfCharacter character, SfWorld world, const SfPlace* place,
                              bool* fits) {
    return SF_CALL(character, world, place,
                   fits)([](Walker& self, const World& in, const Place& spot, auto out) {
        const Found<> answer = self.character().fits(in, spot, self.cache);
        return answer.refused() ? answer.error() : out.put(static_cast<bool>(answer));
    });
}

SfErrorCode sf_character_sweep(SfCharacter character, SfWorld world, const SfSweep* sweep,
                               bool* found, SfSweepHit* hit) {
    return SF_CALL(character, world, sweep, found, hit)(
        [](Walker& self, const World& in, const Sweep& request, auto any, auto out) {
            return put_found(self.character().sweep(in, request, self.cache), any, out);
        });
}

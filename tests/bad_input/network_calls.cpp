// The calls for crowds, encodings, replays, online play and shifts of origin.
#include "bad_input/sandbox.hpp"

#include <surefoot/online.hpp>
#include <surefoot/simulated_link.hpp>

#include <cstring>

namespace surefoot::test {
namespace {

// One size is 1, and any other must be refused.
std::size_t any_size(Inputs& in) {
    return (1 + in.pick("Crowd", 0, 1, 3)) % 3;
}

Error move_together(Sandbox& box, Inputs& in) {
    std::array<Character, 2> crowd{box.hero, Character()};
    crowd[0].body = box.body(in, "body", box.hero.body);
    const std::array<Move, 2> moves{
        {{.dt = in.number("dt", 0.02F), .walk = in.vector("walk", {1, 0, 0})}}};
    std::array<MoveReport, 2> reports;
    const Result<> moved =
        box.world.move({std::span(crowd).first(1), std::span(moves).first(any_size(in)),
                        std::span(reports).first(any_size(in))});
    if (!moved) return moved.error();
    box.see(reports[0]);
    if (!reports[0].error) box.hero = crowd[0];
    return reports[0].error;
}

Error commit_together(Sandbox& box, Inputs& in) {
    std::array crowd{box.hero};
    in.vary("feet", crowd[0].state.feet);
    std::array<MoveReport, 2> reports;
    const Result<> committed =
        box.world.commit({crowd, {}, std::span(reports).first(any_size(in))});
    return committed ? reports[0].error : committed.error();
}

Error send_character(Sandbox& box, Inputs& in) {
    CharacterState state = box.hero.state;
    Ground& ground = state.ground;
    for (Vec3* vector : {&state.feet, &state.up, &state.velocity, &state.carried_velocity})
        in.vary("CharacterState", *vector);
    for (Vec3* vector : {&ground.point, &ground.normal, &ground.face_normal, &ground.velocity})
        in.vary("Ground", *vector);
    in.vary("height", state.height);
    in.vary("friction", ground.friction);
    ground.footing = in.choice("footing", ground.footing, Footing::stable);
    box.see(static_cast<float>(hash_of(state) % 2));
    std::vector<std::byte> bytes;
    if (const Result<> encoded = encode(state, bytes); !encoded) return encoded.error();
    return decode(bytes, box.hero.state).error();
}

Error send_locomotion(Sandbox& box, Inputs& in) {
    const LocomotionState state{in.number("coyote_time", 0), in.number("jump_buffer", 0),
                                in.number("knock_back_time", 0), in.count(0)};
    box.see(static_cast<float>(hash_of(state) % 2));
    std::vector<std::byte> bytes;
    if (const Result<> encoded = encode(state, bytes); !encoded) return encoded.error();
    return decode(bytes, box.legs.state).error();
}

// With a number written over any four of its bytes, or cut short. Past the end is no damage.
Error receive_damaged(Sandbox& box, Inputs& in) {
    std::vector<std::byte> bytes;
    if (!encode(box.hero.state, bytes)) return {};
    const std::size_t size = bytes.size();
    bytes.resize(size + sizeof(float));
    const float damage = in.real("", std::numeric_limits<float>::quiet_NaN(), Takes::anything);
    std::memcpy(&bytes[in.pick("", size, size + 1, size + 1)], &damage, sizeof(float));
    return decode(std::span(bytes).first(size >> in.pick("", 0, 1, 9)), box.hero.state).error();
}

Error adopt_character(Sandbox& box, Inputs& in) {
    box.see(static_cast<float>(
        box.world.hash() % 2 +
        box.world.hash(box.body(in, "", box.crate, Stale::ignored)).has_value()));
    const BodyId body = box.body(in, "", box.lift, Stale::ignored);
    const ColliderId collider = box.collider(in, Stale::ignored);
    return adopt(box.hero.state, box.world,
                 {[=](BodyId) { return body; }, [=](ColliderId) { return collider; }})
        .error();
}

// The world is left rewound, so that the fuzzer's next calls meet it so.
Error rewind(Sandbox& box, Inputs& in) {
    if (in.flag()) box.world.save(box.moment);
    return box.world.rewind(in.pick("moment", 0, 1, 2) == 0 ? box.moment : Moment()).error();
}

template <auto Part>
Error shift_part(Sandbox& box, Inputs& in) {
    return (box.*Part).shift_origin(in.vector("origin", {1, 0, 0})).error();
}

NetParams net_params(Inputs& in) {
    return {.step_time = in.number("step_time", 0.05F),
            .send_interval = in.count(1),
            .players_turn_up = true,
            .max_lag = in.number("max_lag", 1),
            .ease_time = in.number("ease_time", 0.25F)};
}

Controls controls(Inputs& in) {
    return {.direction = in.vector("direction", {1, 0, 0}),
            .up = in.maybe(in.vector("up", {0, 1, 0})),
            .aim = in.vector("aim", {0, 0, 1}),
            .dash = true,
            .root_motion = in.vector("root_motion", {0.1F, 0, 0})};
}

Error play_online(Sandbox& box, Inputs& in) {
    const NetParams params = net_params(in);
    const Locomotion legs({.dash = DashParams{.uses_root_motion = true}});
    World served;
    World world;
    NetServer server(served, params);
    NetClient client(world, Character(), legs, params);
    const Result<PlayerId> player = server.add(Character({}, in.vector("feet")), legs);
    if (!player) return player.error();
    const PlayerId bot = server.add(Character({}, {0, 0, 5}), legs).value();
    if (const Result<> set = server.set_controls(bot, controls(in)); !set) return set.error();
    if (const Result<> dealt = server.knock_back(bot, in.vector("velocity")); !dealt)
        return dealt.error();

    const Controls pad = controls(in);
    const float frame_time = in.number("frame_time", 0.05F);
    for (int tick = 0; tick < 8; ++tick) {
        const Result<ClockReport> frame = client.advance(frame_time);
        if (!frame) return frame.error();
        for (int i = 0; i < std::min(frame.value().steps, 8); ++i) {
            if (const Error error = client.step(pad).error) return error;
            if (const auto packet = client.packet(); !packet.empty())
                server.receive(player.value(), packet).value();
        }
        server.step();
        if (const auto packet = server.packet(player.value()); !packet.empty())
            client.receive(packet).value();
    }
    const Found<Hit> hit = server.cast(
        player.value(), Ray{in.vector("origin", {0, 1, 0}), in.vector("direction", {0, 0, 1})});
    if (hit.refused()) return hit.error();
    box.see(client.view_feet(in.real("blend", 0.5F, Takes::anything)));
    for (const RemotePlayer& other : client.others())
        box.see(other.feet + other.velocity + other.aim);
    return {};
}

Error use_link(Sandbox& /*box*/, Inputs& in) {
    SimulatedLink link({in.number("delay", 0.1F), in.number("jitter", 0.1F),
                        in.number("loss", 0.1F), in.number("duplication", 0.1F)});
    const Result<> sent = link.send(std::array{std::byte{1}});
    return sent ? link.advance(in.number("time", 1)).error() : sent.error();
}

}  // namespace

void add_network_calls(Calls& calls) {
    calls.add("World::move, of a crowd", move_together);
    calls.add("World::commit, of a crowd", commit_together);
    calls.add("encode and decode, of a character", send_character);
    calls.add("encode and decode, of locomotion", send_locomotion);
    calls.add("decode, of damaged bytes", receive_damaged, ErrorCode::bad_bytes);
    calls.add("adopt and World::hash", adopt_character);
    calls.add("World::rewind", rewind);
    calls.add("NetServer and NetClient", play_online);
    calls.add("SimulatedLink", use_link);
    calls.add("World::shift_origin", [](Sandbox& box, Inputs& in) {
        return box.world.shift_origin(in.vector("origin", {1, 0, 0}), {&box.hero, 1}).error();
    });
    calls.add("CharacterState::shift_origin", [](Sandbox& box, Inputs& in) {
        return box.hero.state.shift_origin(in.vector("origin", {1, 0, 0})).error();
    });
    calls.add("Projectiles::shift_origin", shift_part<&Sandbox::bullets>);
    calls.add("Vehicle::shift_origin", shift_part<&Sandbox::car>);
    calls.add("Latch::shift_origin", shift_part<&Sandbox::latch>);
    calls.add("Dents::shift_origin", shift_part<&Sandbox::dents>);
}

}  // namespace surefoot::test

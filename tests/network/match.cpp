#include "network/match.hpp"

#include <cmath>
#include <utility>

namespace surefoot::test {
namespace {

// A world whose ids and count of steps are no other's.
World used_world(std::size_t uses) {
    World world;
    for (std::size_t i = 0; i < uses; ++i) {
        world.add({.shape = Shape::sphere(1).value()}).value();
        world.step(0.01F);
    }
    for (const BodyId body : world.bodies())
        world.remove(body).value();
    return world;
}

std::vector<NamedBody> build(const MatchParams& params, World& world) {
    if (params.build) return params.build(world);
    add_floor(world);
    return {};
}

}  // namespace

Seat::Seat(const MatchParams& params, std::size_t number, PlayerId id)
    : index(number), player(id), world(used_world(number + 3)), named(build(params, world)),
      client(world, Character(params.character), params.legs, params.net, 100 + number),
      up(params.up, params.seed * 1000 + 2 * static_cast<std::uint32_t>(number)),
      down(params.down, params.seed * 1000 + 2 * static_cast<std::uint32_t>(number) + 1) {
    for (std::size_t i = named.size(); i-- > 0;)
        client.name(named[i]).value();
}

Match::Match(MatchParams parameters)
    : params(std::move(parameters)), named(build(params, world)), server(world, params.net) {
    for (const NamedBody& body : named)
        server.name(body).value();
    for (const Vec3 feet : params.starts)
        join(feet);
}

Seat& Match::join(Vec3 feet) {
    const PlayerId player =
        server.add(Character(params.character, feet), params.legs, 100 + seats.size()).value();
    return seats.emplace_back(params, seats.size(), player);
}

void Match::frame(Seat& seat) {
    NetClient& client = seat.client;
    for (auto packet = seat.down.receive(); !packet.empty(); packet = seat.down.receive()) {
        if (intercept) intercept(seat, packet, false);
        client.receive(packet).value();
    }
    const std::uint32_t corrections = client.stats().corrections;
    const std::clock_t begun = std::clock();
    const ClockReport clock = client.advance(std::exchange(seat.unspent, 0)).value();
    if (client.stats().corrections != corrections) seat.replay_time += std::clock() - begun;
    seat.blend = clock.blend;
    for (int i = 0; i < clock.steps; ++i) {
        if (params.drive) params.drive(seat.world, seat.named, client.next_tick(), false);
        const MoveReport report =
            client.step(params.play && client.joined() ? params.play(seat) : Controls());
        if (report.refused()) Result<>(report.error).value();
        const std::span<const std::byte> packet = client.packet();
        seat.up.send(packet).value();
        if (!client.joined()) continue;
        ++seat.ticks;
        seat.bytes_sent += packet.size();
        if (params.watch) params.watch(seat, report);
    }
}

void Match::tick() {
    const float dt = params.net.step_time;
    for (Seat& seat : seats) {
        seat.up.advance(dt).value();
        seat.down.advance(dt).value();
        seat.unspent += dt * seat.clock_rate;
        if (!seat.hangs) frame(seat);
        for (auto packet = seat.up.receive(); !packet.empty(); packet = seat.up.receive()) {
            if (intercept) intercept(seat, packet, true);
            if (server.character(seat.player) != nullptr)
                server.receive(seat.player, packet).value();
        }
    }
    if (params.drive) params.drive(world, named, server.next_tick(), true);
    if (const StepReport report = server.step(); report.refused()) Result<>(report.error).value();
    for (Seat& seat : seats)
        seat.down.send(server.packet(seat.player)).value();
}

void Match::run(float seconds) {
    for (long i = std::lround(seconds / params.net.step_time); i > 0; --i)
        tick();
}

BodyId add_box(World& world, Vec3 centre, Vec3 half, BodyType type) {
    return world.add({.shape = Shape::box(half).value(), .pose = {centre}, .type = type}).value();
}

BodyId add_floor(World& world, float half) {
    return add_box(world, {0, -1, 0}, {half, 1, half});
}

}  // namespace surefoot::test

// What must hold of any bytes at all that are decoded, for the fuzzer and for the seeded test.
#pragma once

#include <surefoot/surefoot.hpp>

#include <cmath>
#include <string_view>

namespace surefoot::test {

using Encoded = std::vector<std::byte>;

/// Gives bytes the length and the checksum that docs/saving.md asks for, as a forger would.
inline void reseal(Encoded& bytes) {
    if (bytes.size() < 14) return;
    for (std::size_t i = 0; i < 4; ++i)
        bytes[2 + i] = static_cast<std::byte>(bytes.size() >> (8 * i));
    std::uint64_t sum = 14695981039346656037U;
    for (std::size_t i = 0; i + 8 < bytes.size(); ++i)
        sum = (sum ^ static_cast<std::uint64_t>(bytes[i])) * 1099511628211U;
    for (std::size_t i = 0; i < 8; ++i)
        bytes[bytes.size() - 8 + i] = static_cast<std::byte>(sum >> (8 * i));
}

/// Empty if it is refused.
template <class State>
Encoded encoded(const State& state) {
    Encoded bytes;
    static_cast<void>(encode(state, bytes));
    return bytes;
}

/// Steps it, moves its characters, reads it and empties it. Gives whether all stayed finite.
inline bool survives_play(World& world) {
    bool is_finite = true;
    for (int tick = 0; tick < 3; ++tick) {
        Moment moment;
        world.save(moment);
        world.step(0.02F);
        for (const BodyId id : world.bodies()) {
            const BodyInfo body = world.body(id).value();
            const Vec3 sum = body.pose.position + body.velocity + body.spin;
            is_finite = is_finite && std::isfinite(sum.x + sum.y + sum.z);
            if (body.type != BodyType::character) continue;
            Character who({}, body.pose.position);
            who.body = id;
            world.move(who, {.dt = 0.02F, .walk = Vec3(1, 0, 0)});
        }
        static_cast<void>(world.collision_events({.stays = true, .contacts = true}));
        static_cast<void>(world.trigger_events({.stays = true}));
        static_cast<void>(world.cast(Ray{{0, 9, 0}, {0.1F, -1, 0}}));
        world.rewind(moment).value();
        world.resume();
    }
    for (const BodyId id : world.bodies()) {
        static_cast<void>(world.collision_events({id, true, true}));
        world.remove(id).value();
    }
    world.step(0.02F);
    return is_finite;
}

struct Verdict {
    bool was_taken = false;

    /// Empty if all is well.
    std::string_view fault{};
};

/// A refusal names a cause and changes nothing. What is taken can be saved and loaded again.
template <class State>
Verdict judge_decoding(const Encoded& bytes, State& state) {
    const Encoded before = encoded(state);
    const Result<std::size_t> taken = decode(bytes, state);
    if (!taken) {
        if (taken.error().field.empty()) return {false, "a refusal gave no cause"};
        return {false, encoded(state) == before ? "" : "a refusal changed something"};
    }
    const Encoded again = encoded(state);
    if (!decode(again, state) || encoded(state) != again)
        return {true, "it did not come back the same"};
    if constexpr (std::is_same_v<State, World>)
        if (!survives_play(state)) return {true, "a body's motion is not finite"};
    return {true};
}

/// As whichever kind the bytes say that they are.
inline Verdict judge_decoding(const Encoded& bytes) {
    const auto as = [&](auto state) { return judge_decoding(bytes, state); };
    switch (bytes.empty() ? 'W' : static_cast<char>(bytes[0])) {
    case 'P':
        return as(ProjectilesState{.fired = 1});
    case 'V':
        return as(VehicleState{.wheels = {{}}});
    case 'H':
        return as(Latch());
    case 'D':
        return as(DentsState{.positions = {{}}});
    case 'S':
        return as(ViewSmootherState{.offset = {0, 1, 0}});
    case 'B':
        return as(CameraBoomState{.pulled_in = 1});
    default:
        World world;
        world.add({.shape = Shape::sphere(1).value()}).value();
        return as(std::move(world));
    }
}

}  // namespace surefoot::test

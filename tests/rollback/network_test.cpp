#include "rollback/party.hpp"
#include "support/yard.hpp"

#include <filesystem>
#include <fstream>
#include <map>
#include <set>

#include "support/identical.hpp"

using namespace surefoot;
using namespace surefoot::test;

namespace {

using Bytes = std::vector<std::byte>;

// The samples hold bytes in hexadecimal, and after a # the name of the field.
Bytes sample(const std::string& name) {
    std::ifstream file(std::filesystem::path(SUREFOOT_SAMPLES) / name);
    Bytes bytes;
    for (std::string word; file >> word;) {
        if (word == "#")
            std::getline(file, word);
        else
            for (std::size_t at = 0; at < word.size(); at += 2)
                bytes.push_back(static_cast<std::byte>(std::stoi(word.substr(at, 2), nullptr, 16)));
    }
    return bytes;
}

template <class State>
Bytes bytes_of(const State& state) {
    Bytes bytes;
    encode(state, bytes).value();
    return bytes;
}

// The name of what is refused, having checked that the state is left alone.
template <class State>
std::string refusal(std::span<const std::byte> bytes) {
    State state;
    const Result<std::size_t> decoded = decode(bytes, state);
    if (!decoded) CHECK(bytes_of(state) == bytes_of(State{}));
    return std::string(decoded.error().field);
}

Bytes with(Bytes bytes, std::size_t at, std::initializer_list<int> values) {
    for (const int value : values)
        bytes.at(at++) = static_cast<std::byte>(value);
    return bytes;
}

}  // namespace

TEST_CASE("A character saved in version 1 still opens") {
    const Bytes bytes = sample("character-1.txt");
    CharacterState state;
    REQUIRE(decode(bytes, state).value() == 250);

    CHECK(state.feet == Vec3(1, 2, -3));
    CHECK(state.up == Vec3(0, 0.6F, 0.8F));
    CHECK(state.height == 1.5F);
    CHECK(state.velocity == Vec3(4, 5, 6));
    CHECK(state.carried_velocity == Vec3(7, 8, 9));
    const Ground& ground = state.ground;
    CHECK((ground.footing == Footing::stable && ground.at_edge));
    CHECK((ground.material == 0x01020304 && ground.friction == 0.25F));
    CHECK((ground.body == BodyId{0x200000007} && ground.collider == ColliderId{0x300000009}));
    CHECK(ground.point == Vec3(10, 11, 12));
    CHECK(ground.normal == Vec3(0.6F, 0.8F, 0));
    CHECK(ground.face_normal == Vec3(0, 1, 0));
    CHECK(ground.velocity == Vec3(13, 14, 15));
    const auto& memory = state.memory;
    CHECK((memory.remainder == Vec3(0x1p-30F, 0, -0x1p-29F) && memory.feet == Vec3(1, 2, -3.5F)));
    CHECK(memory.ride_pose.position == Vec3(16, 17, 18));
    CHECK((memory.ride_pose.rotation.y == 0.6F && memory.ride_pose.rotation.w == 0.8F));
    CHECK((memory.ride_teleports == 19 && memory.ride_body == BodyId{0x400000005}));
    CHECK((memory.conveyor == Vec3(20, 21, 22) && memory.floor_offset == Vec3(23, 24, 25)));
    CHECK((memory.floor_normal == Vec3(0.8F, 0.6F, 0) && memory.last_substep == Vec3(26, 27, 28)));
    CHECK((memory.steps == 29 && memory.dropping == 0.125F && !memory.wedged && memory.placed));
    CHECK((ground.part == no_part && memory.coast_velocity == Vec3(0) && memory.easing == Vec3(0)));

    CharacterState again;
    REQUIRE(decode(bytes_of(state), again).value() == 279);
    CHECK(identical(again, state));
}

TEST_CASE("A character that version 1 saved in a jump from a platform keeps step with it") {
    Bytes bytes = with(sample("character-1.txt"), 54, {0});
    std::fill_n(bytes.begin() + 192, sizeof(Vec3), std::byte{0});  // No belt.
    CharacterState state;
    decode(bytes, state).value();
    CHECK(state.memory.coast_velocity == Vec3(7, 8, 9));
}

TEST_CASE("Legs saved in version 1 still open") {
    const Bytes bytes = sample("locomotion-1.txt");
    LocomotionState state;
    REQUIRE(decode(bytes, state).value() == 20);
    CHECK((state.coyote_time == 0.5F && state.jump_buffer == 0.25F && state.knock_back_time == 2));
    CHECK((state.air_jumps_made == 3 && state.jump_was_down && !state.jumping));
    CHECK(bytes_of(state) == bytes);
}

TEST_CASE("Bytes that are short, newer, of another kind or out of range are refused") {
    const Bytes good = sample("character-1.txt");
    const Bytes legs = sample("locomotion-1.txt");
    for (std::size_t size = 0; size < good.size(); ++size)
        CHECK(refusal<CharacterState>(std::span(good).first(size)) == "bytes.size()");
    for (std::size_t size = 0; size < legs.size(); ++size)
        CHECK(refusal<LocomotionState>(std::span(legs).first(size)) == "bytes.size()");

    CHECK(refusal<CharacterState>(legs) == "the encoding's kind");
    CHECK(refusal<LocomotionState>(good) == "the encoding's kind");
    CHECK(refusal<CharacterState>(with(good, 1, {3})) == "the encoding's version");
    CHECK(refusal<CharacterState>(with(good, 1, {0})) == "the encoding's version");
    CHECK(refusal<CharacterState>(with(good, 14, {0, 0, 0x80, 0x3F})) == "CharacterState::up");
    CHECK(refusal<CharacterState>(with(good, 29, {0xBF})) == "CharacterState::height");
    CHECK(refusal<CharacterState>(with(good, 54, {3})) == "Ground::footing");
    CHECK(refusal<CharacterState>(with(good, 55, {2})) == "Ground::at_edge");
    CHECK(refusal<LocomotionState>(with(legs, 17, {0xFF})) == "LocomotionState::air_jumps_made");

    // Every float, as NaN and as infinity.
    const std::array<std::pair<std::size_t, std::size_t>, 5> floats{
        {{2, 54}, {60, 64}, {80, 180}, {192, 240}, {244, 248}}};
    for (const auto& [first, end] : floats) {
        for (std::size_t at = first; at < end; at += 4) {
            CAPTURE(at);
            CHECK_FALSE(refusal<CharacterState>(with(good, at, {0, 0, 0xC0, 0x7F})).empty());
            CHECK_FALSE(refusal<CharacterState>(with(good, at, {0, 0, 0x80, 0x7F})).empty());
        }
    }

    Bytes kept = legs;
    CHECK(encode(CharacterState{.velocity = {0, NAN, 0}}, kept).error().field ==
          "CharacterState::velocity");
    CHECK(kept == legs);
}

TEST_CASE("A change to any bit of a state changes its hash, but for its ids and counts") {
    const Bytes good = sample("character-1.txt");
    CharacterState state;
    decode(good, state).value();
    const std::uint64_t original = hash_of(state);
    int tried = 0;
    for (std::size_t bit = 16; bit < 8 * good.size(); ++bit) {
        const std::size_t at = bit / 8;
        Bytes changed = good;
        changed[at] ^= std::byte{1} << (bit % 8);
        if (!decode(changed, state)) continue;
        const bool is_local =
            (at >= 64 && at < 80) || (at >= 180 && at < 192) || (at >= 240 && at < 244);
        const bool negates_zero =
            bit % 8 == 7 && at > 4 && good[at] == std::byte{} && good[at - 1] == std::byte{};
        CAPTURE(bit);
        if (is_local || !negates_zero) CHECK((hash_of(state) == original) == is_local);
        ++tried;
    }
    CHECK(tried > 1500);
}

TEST_CASE("States sent on every tick to a world with other ids go on to the same bits") {
    Party server(12);
    Party client(12, used_world());
    REQUIRE(server.lift != client.lift);

    // Only the client's lift has been teleported.
    client.world.teleport(client.lift, client.world.body(client.lift)->pose).value();
    std::map<BodyId, BodyId> bodies;
    for (std::size_t i = 0; i < server.world.bodies().size(); ++i)
        bodies[server.world.bodies()[i]] = client.world.bodies()[i];

    int rides = 0;
    for (int tick = 0; tick < 400; ++tick) {
        CAPTURE(tick);
        REQUIRE(server.tick(tick) == client.tick(tick));
        for (std::size_t i = 0; i < server.people.size(); ++i) {
            Bytes packet = bytes_of(server.people[i].state);
            encode(server.legs[i].state, packet).value();

            CharacterState& state = client.people[i].state;
            const BodyId ground = state.ground.body;
            state = {};
            client.legs[i].state = {};
            const std::size_t taken = decode(packet, state).value();
            decode(std::span(packet).subspan(taken), client.legs[i].state).value();
            adopt(state, client.world, {.body = [&](BodyId id) { return bodies.at(id); }}).value();
            REQUIRE(state.ground.body == ground);
            rides += ground == client.lift ? 1 : 0;
        }
    }
    CHECK(rides > 50);
}

TEST_CASE("A state lets go of a body that the other world lacks, and refuses a wrong one") {
    Yard yard;
    const BodyId lift = yard.kinematic({.shape = box({2, 1, 2}), .pose = {{0, -1, 0}}});
    Character hero;
    hero.move(yard.world, {.dt = yard.dt});
    REQUIRE(hero.state.ground.body == lift);
    const Bytes before = bytes_of(hero.state);

    REQUIRE(adopt(hero.state, yard.world));
    CHECK(bytes_of(hero.state) == before);

    const World empty;
    CHECK(adopt(hero.state, empty).error().field == "IdMap::body");
    CHECK(bytes_of(hero.state) == before);

    REQUIRE(adopt(hero.state, yard.world, {.collider = [](ColliderId) { return ColliderId{7}; }}));
    CHECK(hero.state.ground.collider == ColliderId{7});

    REQUIRE(adopt(hero.state, empty, {.body = [](BodyId) { return BodyId::none; }}));
    CHECK(hero.state.ground.body == BodyId::none);
    CHECK(hero.state.ground.collider == ColliderId::none);
    CHECK(hero.move(empty, {.dt = yard.dt}).left_ground);
}

TEST_CASE("A world's hash ignores the order of adding, and notices each change to a body") {
    const BodyParams wall{.shape = cube(1), .pose = {{5, 0, 0}}};
    const BodyParams crate{.shape = cube(1), .type = BodyType::dynamic};
    Yard one;
    Yard other;
    const BodyId fixed = one.add(wall);
    const BodyId loose = one.add(crate);
    const BodyId twin = other.add(crate);
    other.add(wall);
    CHECK(one.world.hash() == other.world.hash());
    CHECK(one.world.hash(loose) == other.world.hash(twin));
    CHECK(one.world.hash(fixed) != other.world.hash(twin));
    CHECK_FALSE(one.world.hash(BodyId::none));

    World& world = one.world;
    std::set<std::uint64_t> seen{world.hash()};
    const auto is_new = [&](const auto& change) {
        return change && seen.insert(world.hash()).second;
    };
    CHECK(is_new(world.teleport(fixed, {{std::nextafter(5.0F, 6.0F), 0, 0}})));
    CHECK(is_new(world.set_velocity(loose, {1e-20F, 0, 0})));
    CHECK(is_new(world.set_spin(loose, {0, 1, 0})));
    CHECK(is_new(world.apply_force(loose, {.force = {1, 0, 0}})));
    CHECK(is_new(world.set_layers(fixed, {.group = 2})));
    CHECK(is_new(world.set_shape(fixed, ball(1))));
    CHECK(is_new(world.add_hinge({.a = loose})));
    CHECK(is_new(world.set_type(fixed, BodyType::kinematic)));
    CHECK(is_new(world.move_to(fixed, {})));
    CHECK(is_new(world.remove(fixed)));
}

#include "rollback/depot.hpp"
#include "rollback/party.hpp"
#include "support/files.hpp"
#include "support/yard.hpp"

#include <cstring>

namespace surefoot::test {
namespace {

constexpr std::array part_names{"world", "projectiles", "vehicle", "latch", "dents",
                                "view",  "boom",        "first",   "second"};

// The tick at which the files in fuzz/seeds/world were saved.
constexpr int saved_tick = 70;

std::vector<Encoded> read_parts(const std::filesystem::path& folder, std::size_t count) {
    std::vector<Encoded> parts;
    parts.reserve(count);
    for (const char* const name : std::span(part_names).first(count)) {
        const std::string text = read_file(folder / (std::string(name) + "-1.bin"));
        const auto bytes = std::as_bytes(std::span(text));
        parts.emplace_back(bytes.begin(), bytes.end());
    }
    return parts;
}

std::uint64_t play(Depot& depot, int from, int to) {
    base::Hash hash;
    for (int tick = from; tick < to; ++tick)
        hash.add(depot.tick(tick));
    return hash.value();
}

std::vector<Encoded> saved_depot() {
    Depot depot;
    play(depot, 0, saved_tick);
    return depot.save();
}

TEST_CASE("A game that is loaded into a new one goes on with the same bits") {
    const int saved_at = GENERATE(0, 1, 26, 37, 70, 149);
    Depot first;
    play(first, 0, saved_at);
    Depot second;
    second.load(first.save());

    for (int tick = saved_at; tick < 200; ++tick)
        REQUIRE(second.tick(tick) == first.tick(tick));
    CHECK((second.save() == first.save()));
}

// CTest runs these two in turn, with one working folder.
TEST_CASE("One process saves a game", "[.]") {
    Depot depot;
    play(depot, 0, saved_tick);
    const std::vector<Encoded> parts = depot.save();
    for (std::size_t i = 0; i < parts.size(); ++i)
        write_file(std::string("saved/") + part_names.at(i) + "-1.bin",
                   {reinterpret_cast<const char*>(parts[i].data()), parts[i].size()});
    write_file("saved/outcome.txt", std::to_string(play(depot, saved_tick, 200)));
}

TEST_CASE("Another process goes on from it with the same bits", "[.]") {
    Depot depot;
    depot.load(read_parts("saved", part_names.size()));
    CHECK(std::to_string(play(depot, saved_tick, 200)) == read_file("saved/outcome.txt"));
}

TEST_CASE("A game that was saved in version 1 opens whole") {
    const std::vector<Encoded> parts = read_parts(SUREFOOT_SAVED_WORLD, part_names.size());
    Depot depot;
    depot.load(parts);

    const World& world = depot.world;
    CHECK(world.bodies().size() == 12);
    CHECK(world.body(depot.sleeper)->asleep);
    CHECK_THAT(world.body(depot.sleeper)->mass, WithinRel(125.0F, 1e-5F));
    CHECK_THAT(world.body(depot.lift)->pose.position.y,
               WithinAbs((saved_tick - 1) * fair_dt, 1e-6));
    CHECK(world.hinge(depot.latch.state.hinge)->a == depot.door);
    CHECK(world.cast(Ray{{8, 1, -9}, {0, -1, 0}})->target.material == 7);
    CHECK_FALSE(world.cast(Ray{{-20, 1, -20}, {0, -1, 0}}));
    CHECK(world.trigger_events({depot.people[1].body, true}).at(0).trigger.tag == 12);
    CHECK(depot.latch.state.phase == LatchPhase::open);
    CHECK(depot.bullets.state.fired == 3);
    CHECK(depot.bullets.state.in_flight.back().shot.tag == 13);
    CHECK(depot.car.state.wheels.size() == 4);
    CHECK(depot.panel[4].z < 1.99F);

    // Until there is a version 2, a change to what is written is a mistake.
    const std::vector<Encoded> again = depot.save();
    CHECK(std::equal(parts.begin(), parts.begin() + 7, again.begin()));
    play(depot, saved_tick, 200);
    CHECK(depot.latch.state.phase == LatchPhase::shut);
}

TEST_CASE("A player who joins a crowd late, with the level named, stays in step") {
    Party server(6, used_world());
    const std::vector<Shape> level = static_shapes(server.world);
    for (int tick = 0; tick < 100; ++tick)
        server.tick(tick);
    server.world.shift_origin({16, 0, 0}, server.people).value();
    Encoded bytes;
    encode(server.world, bytes, level).value();

    Party client(6, used_world());
    CHECK(decode(bytes, client.world, static_shapes(client.world)).value() == bytes.size());
    client.people = server.people;
    client.legs = server.legs;

    // The hills alone have 361 vertices of 12 bytes.
    CHECK(bytes.size() + std::size_t{361} * 12 < encoded(server.world).size());
    for (int tick = 100; tick < 300; ++tick)
        REQUIRE(client.tick(tick) == server.tick(tick));
}

TEST_CASE("A level that is missing, or was made otherwise, is refused") {
    const auto shape_of = [kind = GENERATE(range(0U, 7U))](float size) {
        Random random(1);
        return kind < solid_kinds ? solid(kind, size, random) : flat_mesh(3, size);
    };
    const std::array level{ball(9), shape_of(1)};
    Yard yard;
    yard.add({.shape = level[1]});
    Encoded bytes;
    encode(yard.world, bytes, level).value();

    World world;
    CHECK(decode(bytes, world).error().code == ErrorCode::wrong_state);
    CHECK(decode(bytes, world, std::array{ball(9), shape_of(1.001F)}).error().index == 1U);
    CHECK(decode(bytes, world, std::array{ball(9), Shape()}).refused());
    CHECK(world.bodies().empty());
    CHECK(decode(bytes, world, std::array{Shape(), shape_of(1)}));
    CHECK(world.hash() == yard.world.hash());
}

TEST_CASE("Hulls of any size, place and thinness come back to the bit") {
    Random random(1);
    Yard yard;
    for (int i = 0; i < 300; ++i) {
        const float size = std::pow(10.0F, random.between(-6, 5));
        const Vec3 stretch(1, std::pow(10.0F, random.between(-5, 0)),
                           std::pow(10.0F, random.between(-3, 0)));
        const Vec3 middle = random.point(size * std::pow(10.0F, random.between(-2, 2.5F)));
        const Quat turn = i % 2 == 0 ? random.rotation() : glm::identity<Quat>();
        std::vector<Vec3> points(4 + random.below(60));
        for (Vec3& point : points)
            point =
                middle + turn * (size * stretch *
                                 (i % 3 == 0 ? glm::round(random.point(2)) : random.direction()));
        if (const Result<Shape> hull = Shape::hull(points)) yard.add({.shape = hull.value()});
        yard.add({.shape = Shape::cylinder({size, 1e-8F + size * stretch.y,
                                            3 + static_cast<std::uint32_t>(random.below(30))})
                               .value()});
    }
    const Encoded bytes = encoded(yard.world);
    World world;
    decode(bytes, world).value();
    CHECK(world.bodies().size() > 450);
    CHECK((encoded(world) == bytes));
    for (const BodyId body : world.bodies())
        REQUIRE(world.collider(yard.collider(body))->bounds.max ==
                yard.world.collider(yard.collider(body))->bounds.max);
}

TEST_CASE("A game's own copy of the terrain still edits it without waking all that lies on it") {
    const std::vector<float> heights(100, 0.0F);
    const Shape field = Shape::heightfield({10, 10, heights}).value();
    Yard yard;
    const BodyId terrain = yard.add({.shape = field});
    const BodyId crate = yard.crate({1, 0.5F, 1});
    yard.run(1);
    decode(encoded(yard.world), yard.world).value();

    yard.world
        .set_shape(terrain,
                   field.edit({.column = 8, .row = 8, .heights = std::array{1.0F}}).value())
        .value();

    CHECK(yard[crate].asleep);
}

TEST_CASE("A dented collider in a decoded world is repaired to the shape that its part names") {
    Depot server;
    const ColliderId collider = server.world.colliders(server.car.body)[0];
    const ColliderParams whole = server.world.collider(collider)->params;
    std::vector<Vec3> panel = server.panel;
    play(server, 0, saved_tick);
    World world;
    decode(encoded(server.world), world).value();
    Dents dents;
    DentPart part{.positions = panel,
                  .body = server.car.body,
                  .collider = collider,
                  .undamaged = ColliderParams{}};
    CHECK(dents.add(world, part).error().field == "DentPart::undamaged");
    part.undamaged = whole;
    dents.add(world, part).value();
    REQUIRE(world.collider(collider)->params.shape.type() == ShapeType::hull);

    dents.repair(world).value();

    CHECK(world.collider(collider)->params.shape == whole.shape);
}

TEST_CASE("A world that is encoded during a rewind gives the present, and a decode ends moments") {
    Party party(2);
    Moment past;
    party.world.save(past);
    for (int tick = 0; tick < 30; ++tick)
        party.tick(tick);
    const Encoded present = encoded(party.world);
    party.world.rewind(past).value();

    CHECK((encoded(party.world) == present));
    decode(present, party.world).value();
    CHECK_FALSE(party.world.step(fair_dt).refused());
    CHECK(party.world.rewind(past).refused());
}

TEST_CASE("Bytes that are cut short, altered or newer are refused, and change nothing") {
    Random random(1);
    const std::vector<Encoded> parts = saved_depot();
    for (const Encoded& whole : std::span(parts).first(7)) {
        for (std::size_t at = 0; at < whole.size(); at += at < 40 ? 1 : 1 + random.below(40)) {
            Encoded altered = whole;
            altered[at] ^= std::byte{1} << random.below(8);
            Encoded cut(whole.begin(), whole.begin() + static_cast<std::ptrdiff_t>(at));
            Encoded forged = cut;
            reseal(forged);
            for (const Encoded* const bytes : {&altered, &cut, &forged}) {
                const Verdict verdict = judge_decoding(*bytes);
                REQUIRE((!verdict.was_taken && verdict.fault.empty()));
            }
        }
    }
    World world;
    Encoded newer = parts[0];
    newer[1] = std::byte{2};
    CHECK(decode(newer, world).error().code == ErrorCode::newer_version);
    CHECK(decode(parts[1], world).error().code == ErrorCode::bad_bytes);
}

TEST_CASE("A state that could not be decoded is not encoded") {
    Encoded bytes(3);
    CHECK(encode(ViewSmootherState{.offset = Vec3(std::nanf(""))}, bytes).error().field ==
          "ViewSmootherState::offset");
    CHECK(encode(VehicleState{.wheels = std::vector<WheelState>(65)}, bytes).refused());
    CHECK(bytes.size() == 3);
}

void forge(Encoded& bytes, Random& random) {
    constexpr std::array floats{0.0F, 1.0F, -1.0F, 1e-30F, 1e9F, -1e9F, 1e18F, 3e38F};
    const std::size_t at = 6 + random.below(bytes.size() - 14);
    const std::size_t from = 6 + random.below(bytes.size() - 14);
    switch (random.below(5)) {
    case 0:
        bytes[at] ^= std::byte{1} << random.below(8);
        break;
    case 1:
        bytes[at] = static_cast<std::byte>(random.below(4));
        break;
    case 2:
        std::memcpy(&bytes[at], &floats.at(random.below(floats.size())), sizeof(float));
        break;
    case 3:
        std::memmove(&bytes[at], &bytes[from], 8);
        break;
    default:  // As a count, billions.
        bytes.insert(bytes.begin() + static_cast<std::ptrdiff_t>(at), 4, std::byte{0xFF});
    }
}

TEST_CASE("Forged bytes with a right checksum are refused, or give what is safe to play") {
    const std::vector<Encoded> parts = saved_depot();
    Random random(1);
    int taken = 0;
    constexpr int trials = 1200;
    for (int trial = 0; trial < trials; ++trial) {
        Encoded bytes = parts[trial % 3 == 0 ? random.below(7) : 0];
        for (std::size_t changes = 1 + random.below(2); changes > 0; --changes)
            forge(bytes, random);
        reseal(bytes);
        const Verdict verdict = judge_decoding(bytes);
        CAPTURE(trial, verdict.fault);
        CHECK(verdict.fault.empty());
        taken += verdict.was_taken ? 1 : 0;
    }
    CHECK(taken > trials / 10);
    CHECK(taken < trials * 9 / 10);
}

}  // namespace
}  // namespace surefoot::test

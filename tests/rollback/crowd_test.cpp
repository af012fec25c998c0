#include "crowd/thread_pool.hpp"
#include "rollback/party.hpp"
#include "support/allocations.hpp"
#include "support/identical.hpp"
#include "support/yard.hpp"

using namespace surefoot;
using namespace surefoot::test;

namespace {

void backward(std::size_t count, const Task& task) {
    while (count > 0)
        task(--count);
}

// People in a row along z, each with a move along x.
struct Row : Yard {
    explicit Row(std::size_t size) : moves(size, {.dt = dt, .walk = Vec3(3, 0, 0)}), reports(size) {
        floor();
        for (std::size_t i = 0; i < size; ++i)
            world.add(people.emplace_back(CharacterParams{}, Vec3(0, 0.01F, i) - Vec3(0, 0, 40)))
                .value();
    }

    std::vector<Character> people;
    std::vector<Move> moves;
    std::vector<MoveReport> reports;
};

// People of two sizes on bumpy ground, which is too fine for a shared cache in one corner, among
// stones.
struct Fair : Yard {
    explicit Fair(std::size_t size) : moves(size, {.dt = dt, .in_crowd = true}), reports(size) {
        const auto bumps = [](float x, float z) { return 0.1F * std::sin(x) * std::cos(2 * z); };
        floor();
        add({.shape = terrain(30, 1, bumps), .pose = {{0, 0.1F, 0}}});
        add({.shape = terrain(50, 0.08F, bumps), .pose = {{2, 0.2F, 2}}});
        for (std::size_t i = 0; i < 60; ++i)
            add_stone(i);
        for (std::size_t i = 0; i < size; ++i) {
            const Vec3 feet = Vec3(i % 16, 2, i / 16) - Vec3(8, 0, 4);
            world.add(people.emplace_back(CharacterParams{}.scaled(i % 3 == 0 ? 0.7F : 1), feet))
                .value();
        }
    }

    void add_stone(std::size_t number) {
        const Vec3 spot = random.point(9) * Vec3(1, 0, 1);
        add({.shape = solid(number % 5, 0.3F, random), .pose = {spot, random.rotation()}});
    }

    void steer() {
        for (Move& move : moves)
            if (random.chance(0.03F)) move.walk = random.point(4);
    }

    Random random{3};
    std::vector<Character> people;
    std::vector<Move> moves;
    std::vector<MoveReport> reports;
};

}  // namespace

TEST_CASE("A crowd's result depends on neither the threads nor the order of the tasks") {
    constexpr std::size_t size = 130;
    demo::ThreadPool two(2);
    demo::ThreadPool five(5);
    const std::array<ParallelFor, 3> ways{backward, std::ref(two), std::ref(five)};
    Party plain(size);
    std::array others{Party(size), Party(size), Party(size)};
    for (int tick = 0; tick < 90; ++tick) {
        const std::uint64_t expected = plain.tick(tick);
        for (std::size_t way = 0; way < ways.size(); ++way) {
            CAPTURE(tick, way);
            REQUIRE(others.at(way).tick(tick, 0, ways.at(way)) == expected);
        }
    }
}

TEST_CASE("A crowd's move is each one's move in a crowd, and then each one's commit") {
    Party together(40);
    Party apart(40);
    Party by_hand(40);
    for (int tick = 0; tick < 90; ++tick) {
        const std::uint64_t expected = together.tick(tick);

        apart.prepare(tick);
        const std::uint64_t before = apart.world.hash();
        move_crowd(apart.world, apart.crowd(), backward).value();
        REQUIRE(apart.world.hash() == before);
        apart.world.commit(apart.crowd()).value();
        REQUIRE(apart.digest() == expected);

        by_hand.prepare(tick);
        for (std::size_t i = 0; i < 40; ++i) {
            by_hand.moves[i].in_crowd = true;
            by_hand.reports[i] = by_hand.people[i].move(by_hand.world, by_hand.moves[i]);
        }
        for (std::size_t i = 0; i < 40; ++i)
            by_hand.world.commit(by_hand.people[i], by_hand.reports[i]).value();
        REQUIRE(by_hand.digest() == expected);
    }
}

TEST_CASE("What a crowd remembers of the level changes no result") {
    Fair fair(70);
    for (std::size_t tick = 0; tick < 300; ++tick) {
        fair.step();
        fair.steer();
        if (tick % 50 == 25) fair.add_stone(tick / 50);
        if (tick % 70 == 35) std::ranges::reverse(fair.people);
        if (tick % 90 == 45) fair.people[tick % 70].params.radius *= 0.9F;
        std::vector<Character> fresh = fair.people;
        std::vector<MoveReport> reports(fresh.size());
        for (std::size_t i = 0; i < fresh.size(); ++i)
            reports[i] = fresh[i].move(fair.world, fair.moves[i]);

        // Now and then, two go it alone.
        for (const std::size_t i : {0U, 1U})
            if (tick % 40 == 20) fair.world.move(fair.people[i], {.dt = 0});
        if (tick % 40 == 20) continue;
        fair.world.move({fair.people, fair.moves, fair.reports}).value();

        for (std::size_t i = 0; i < fresh.size(); ++i) {
            if (identical(fresh[i].state, fair.people[i].state) &&
                identical(reports[i], fair.reports[i]))
                continue;
            FAIL("Character " << i << " differs on tick " << tick);
        }
    }
    CHECK(std::ranges::count_if(fair.people, &Character::grounded) > 50);
}

TEST_CASE("A crowd holds under 16 KiB for each character, wherever and in whatever order they go") {
    constexpr std::size_t size = 128;
    Fair fair(size);
    const std::size_t before = bytes_held();
    for (Character& who : fair.people)
        who.place(fair.world, {.feet = who.state.feet});
    fair.run(4, [&] {
        fair.steer();
        std::rotate(fair.people.begin(), fair.people.begin() + 1, fair.people.end());
        fair.world.move({fair.people, fair.moves, fair.reports}).value();
    });

    constexpr std::size_t in_lists = sizeof(Character) + sizeof(Move) + sizeof(MoveReport);
    CHECK((bytes_held() - before) / size + in_lists < std::size_t{16} * 1024);
}

TEST_CASE("Two of a crowd who run at each other meet in the middle") {
    Row row(2);
    row.moves[0].walk = Vec3(0, 0, 30);
    row.moves[1].walk = Vec3(0, 0, -30);
    row.run(0.2F, [&] { row.world.move({row.people, row.moves, row.reports}).value(); });

    const CharacterParams params;
    const float half_apart = params.radius + params.skin / 2;
    CHECK_THAT(row.people[0].state.feet.z, WithinAbs(-39.5F - half_apart, 0.005));
    CHECK_THAT(row.people[1].state.feet.z, WithinAbs(-39.5F + half_apart, 0.005));
}

TEST_CASE("A crowd whose lists differ in length is refused, and nobody moves") {
    Row row(3);
    const std::uint64_t before = row.world.hash();
    const Crowd few_moves{row.people, std::span(row.moves).first(2), row.reports};
    const Crowd few_reports{row.people, row.moves, std::span(row.reports).first(1)};

    CHECK(row.world.move(few_moves).error().message() ==
          "Crowd::moves.size() is 2: must be the number of characters");
    CHECK(row.world.move(few_reports).error().field == "Crowd::reports.size()");
    CHECK(row.world.commit(few_reports).error().field == "Crowd::reports.size()");
    CHECK_FALSE(move_crowd(row.world, few_moves));
    CHECK(row.world.hash() == before);
    CHECK(row.people[0].state.feet.x == 0);
    CHECK(row.world.move(Crowd{}, backward));
}

TEST_CASE("One of a crowd with a bad move or a stale body stays, and the rest go on") {
    Row row(4);
    row.moves[0].dt = -1;
    row.world.remove(row.people[1].body).value();
    row.world.remove(row.people[2].body).value();
    row.people[2].body = BodyId::none;
    const std::array before{hash_of(row.people[0].state), hash_of(row.people[1].state)};

    REQUIRE(row.world.move({row.people, row.moves, row.reports}));

    CHECK(row.reports[0].error.field == "Move::dt");
    CHECK(row.reports[1].error.field == "Character::body");
    for (std::size_t i = 0; i < 2; ++i) {
        CHECK(row.reports[i].status == MoveStatus::refused);
        CHECK(row.reports[i].path.empty());
        CHECK(hash_of(row.people[i].state) == before.at(i));
        CHECK_THAT(row.people[i + 2].state.feet.x, WithinAbs(3 * row.dt, 1e-5));
    }
    CHECK(row.at(row.people[3].body) == row.people[3].state.feet);
}

TEST_CASE("A crowd goes on after the game's rule has thrown out of its move") {
    Row row(3);
    const Crowd crowd{row.people, row.moves, row.reports};
    const auto throws = [](const Target&) -> bool { throw std::runtime_error("a game's fault"); };
    row.moves[0].filter.rule = throws;
    for (int tick = 0; tick < 3; ++tick)
        CHECK_THROWS_AS(row.world.move(crowd), std::runtime_error);

    row.moves[0] = row.moves[1];
    row.moves[0].walk = Vec3(2, 0, 0);
    row.run(1, [&] { row.world.move(crowd).value(); });
    CHECK_THAT(row.people[0].state.feet.x, WithinAbs(2, 0.001));
}

TEST_CASE("A crowd that is under way allocates nothing") {
    Row row(80);
    const ParallelFor parallel_for = backward;
    const auto tick = [&] {
        row.world.move({row.people, row.moves, row.reports}, parallel_for).value();
    };
    row.run(2, tick);
    const std::size_t before = allocations();
    row.run(1, tick);
    CHECK(allocations() == before);
}

TEST_CASE("A gather hands over just the characters in its box, be they few or very many") {
    class Counter final : public Gatherer {
    public:
        std::optional<Aabb> begin(const GatheredCollider& /*collider*/) override { return Aabb{}; }
        void surface(const Surface& /*surface*/) override {}
        void triangles(std::span<const GatheredTriangle> /*triangles*/) override {}
        void box(const GatheredBox& /*box*/) override {}
        void capsule(const GatheredCapsule& /*capsule*/) override { ++capsules; }
        void hull(const GatheredHull& /*hull*/) override {}

        int capsules = 0;
    };
    const Row row(600);
    const auto gathered = [&](float to_z, Gather::Bodies bodies = Gather::Bodies::moving_bodies) {
        Counter counter;
        row.world.gather({.box = {{-1, 0, -50}, {1, 1, to_z}}, .bodies = bodies}, counter);
        return counter.capsules;
    };
    // They stand a metre apart, from -40 on.
    for (const int count : {0, 1, 7, 100, 130, 500})
        CHECK(gathered(static_cast<float>(count) - 40.5F) == count);
    CHECK(gathered(INFINITY) == 600);
    CHECK(gathered(INFINITY, Gather::Bodies::kinematic_bodies) == 0);
}

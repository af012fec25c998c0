#include "support/yard.hpp"

namespace surefoot::test {
namespace {

void tell(std::string& told, const std::vector<TriggerEvent>& events) {
    for (const TriggerEvent& event : events)
        told += event.phase == Phase::enter ? '+' : event.phase == Phase::exit ? '-' : '=';
}

struct Soup {
    void add_quad(Vec3 corner, Vec3 u, Vec3 v) {
        const auto first = static_cast<std::uint32_t>(vertices.size());
        vertices.insert(vertices.end(), {corner, corner + u, corner + u + v, corner + v});
        triangles.push_back({first, first + 1, first + 2});
        triangles.push_back({first, first + 2, first + 3});
    }

    /// Wound outward, with its top last.
    void add_box(Vec3 low, Vec3 high) {
        const Vec3 x(high.x - low.x, 0, 0);
        const Vec3 y(0, high.y - low.y, 0);
        const Vec3 z(0, 0, high.z - low.z);
        add_quad(low, y, x);
        add_quad(low + z, x, y);
        add_quad(low, z, y);
        add_quad(low + x, y, z);
        add_quad(low, x, z);
        add_quad(low + y, z, x);
    }

    [[nodiscard]] Shape shape() const { return Shape::mesh({vertices, triangles}).value(); }

    std::vector<Vec3> vertices;
    std::vector<std::array<std::uint32_t, 3>> triangles;
};

TEST_CASE("Whatever crosses a thin trigger enters and leaves it once, whichever of the two moves") {
    Random random(1);
    const BodyType type = GENERATE(BodyType::dynamic, BodyType::kinematic);
    const float share = GENERATE(0.0F, 0.5F, 1.0F);
    for (int shot = 0; shot < 40; ++shot) {
        const float speed = random.between(5, 300);
        const float side = shot % 2 == 0 ? 0.9F : 1.2F;
        Yard yard;
        yard.weightless();
        yard.add({.shape = shot % 4 < 2 ? box({1, 0.01F, 1}) : flat_mesh(1, 2),
                  .trigger = true,
                  .type = share == 0 ? BodyType::static_body : BodyType::kinematic,
                  .velocity = {0, -speed * share, 0}});
        yard.add({.shape = ball(0.11F),
                  .pose = {{side, -random.between(1, 2), 0}},
                  .type = type,
                  .velocity = {0, speed * (1 - share), 0},
                  .spin = random.point(50)});
        std::string told;
        yard.run(0.5F, [&] { tell(told, yard.world.trigger_events()); });
        CAPTURE(shot, speed, share);
        REQUIRE(told == (side < 1 ? "+-" : ""));
    }
}

TEST_CASE("A fast trigger finds a character, whether the game moves that or not") {
    const int moved_from = GENERATE(0, 2, 3, 4, 99);
    Yard yard;
    yard.floor();
    Character hero({}, {0, 0.01F, 0});
    yard.world.add(hero).value();
    yard.kinematic(
        {.shape = cube(0.1F), .pose = {{-17.5F, 1, 0}}, .trigger = true, .velocity = {300, 0, 0}});
    std::string told;
    for (int tick = 0; tick < 10; ++tick) {
        yard.step();
        if (tick >= moved_from) yard.world.move(hero, {.dt = yard.dt});
        tell(told, yard.world.trigger_events());
    }
    CHECK(told == "+-");
}

TEST_CASE("A collider that whirls round a trigger does not enter it") {
    Yard yard;
    yard.add({.shape = ball(0.5F), .trigger = true});
    const BodyId hub =
        yard.kinematic({.shape = ball(0.1F), .layers = {.mask = 0}, .spin = {0, 180, 0}});
    yard.world.add(hub, {.shape = ball(0.1F), .pose = {{1, 0, 0}}}).value();
    yard.run(0.5F, [&] { REQUIRE(yard.world.trigger_events().empty()); });
}

TEST_CASE("A closed mesh that is a trigger has an inside, however it is made") {
    Soup soup;
    soup.add_box({2, -1, -3}, {8, 4, 3});
    std::string expected = "+-";
    SECTION("plain") {}
    SECTION("with flipped and repeated triangles") {
        for (const std::size_t triangle : {0U, 4U, 7U, 11U})
            std::swap(soup.triangles[triangle][0], soup.triangles[triangle][1]);
        soup.triangles.push_back(soup.triangles[6]);
    }
    SECTION("with cracks of rounding") {
        Random random(2);
        for (Vec3& vertex : soup.vertices)
            vertex += random.point(1e-5F);
    }
    SECTION("with T-junctions") {
        soup.triangles.resize(10);
        soup.add_quad({2, 4, -3}, {0, 0, 6}, {2, 0, 0});
        soup.add_quad({4, 4, -3}, {0, 0, 6}, {4, 0, 0});
    }
    SECTION("of boxes that overlap") {
        soup.add_box({3, -2, -2}, {7, 3, 2});
    }
    SECTION("of boxes that share a face") {
        soup.add_box({8, -1, -3}, {11, 4, 3});
    }
    SECTION("with a hollow") {
        soup.add_box({6, -0.5F, -1}, {4, 3, 1});
        expected = "+-+-";
    }
    SECTION("but one with no lid has none") {
        soup.triangles.resize(10);
        expected = "+-+-";
    }
    Yard yard;
    yard.floor();
    yard.add({.shape = soup.shape(), .trigger = true});
    Character hero({}, {0, 0.01F, 0});
    yard.world.add(hero).value();
    const BodyId drone =
        yard.kinematic({.shape = ball(0.1F), .pose = {{0, 2.5F, 0}}, .velocity = {4, 0, 0}});

    std::array<std::string, 2> told;
    yard.run(3, [&] {
        yard.world.move(hero, {.dt = yard.dt, .walk = Vec3(4, 0, 0)});
        tell(told[0], yard.world.trigger_events({hero.body}));
        tell(told[1], yard.world.trigger_events({drone}));
    });

    CHECK(told == std::array{expected, expected});
    const Filter triggers{.triggers = Triggers::only};
    CHECK(static_cast<bool>(yard.world.overlap_any(Sphere{{5, 1, 0}, 0.1F}, triggers)) ==
          (expected == "+-"));
}

TEST_CASE("Each event is read once, in whatever order a game steps, moves and reads") {
    std::string order = "mrs";
    for (int skipped = GENERATE(range(0, 6)); skipped > 0; --skipped)
        std::next_permutation(order.begin(), order.end());
    Yard yard;
    World& world = yard.world;
    yard.floor();
    const BodyId zone = yard.add({.shape = cube(0.5F), .pose = {{2, 1, 0}}, .trigger = true});
    const BodyId wall = yard.add({.shape = cube(1), .pose = {{6, 1, 0}}});
    const BodyId bystander = yard.crate({0, 0.5F, 9});
    Character hero({}, {0, 0.01F, 0});
    world.add(hero).value();

    std::string told;
    int bumps = 0;
    for (int tick = 0; tick < 30; ++tick) {
        for (const char call : order) {
            if (call == 's') yard.step();
            if (call == 'm') world.move(hero, {.dt = yard.dt, .walk = Vec3(30, 0, 0)});
            REQUIRE(world.trigger_events({bystander}).empty());
            if (call != 'r') continue;
            tell(told, world.trigger_events({zone, true}));
            bumps += static_cast<int>(world.collision_events({wall, false, true}).size());
        }
    }

    // It is inside at 1.5, 2 and 2.5 m.
    CAPTURE(order);
    CHECK(told == "+==-");
    CHECK(bumps == 1);
}

}  // namespace
}  // namespace surefoot::test

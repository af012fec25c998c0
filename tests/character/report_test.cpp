// What a move tells of itself.
#include "character/rig.hpp"
#include "support/catch.hpp"

using namespace surefoot;
using namespace surefoot::test;

TEST_CASE("The path holds the start, each turn and the end") {
    Rig rig;
    rig.add(floor_at(0));
    rig.add(wall_at(1 + girth));
    rig.add(block({-9, 0, 3 + girth}, {9, 3, 9}));
    rig.spawn({0, skin, 0});

    CHECK(rig.move({.dt = 1, .walk = Vec3(-2, 0, 0)}).path.size() == 2);
    const MoveReport report = rig.move({.dt = 1, .walk = Vec3(9, 0, 6)});

    // A turn is found to within a stride.
    REQUIRE(report.path.size() >= 3);
    CHECK(std::ranges::any_of(report.path, [](Vec3 p) { return p == about({1, skin, 2}, 0.13F); }));
    CHECK(rig.feet() == about({1, skin, 3}));
}

TEST_CASE("Contacts come in the order of the path, and end with the ground") {
    Rig rig;
    const BodyId floor = rig.add(with(floor_at(0), {.material = 1}));
    const BodyId second = rig.add(with(block({-9, 0, 3}, {9, 3, 9}), {.material = 3}));
    BodyParams tagged = with(wall_at(1), {.material = 2});
    tagged.tag = 42;
    const BodyId first = rig.add(tagged);
    rig.spawn({0, skin, 0});

    const MoveReport report = rig.move({.dt = 1, .walk = Vec3(3, 0, 4)});

    REQUIRE(report.contacts.size() == 3);
    CHECK_FALSE(report.contacts_truncated);
    const Contact& wall = report.contacts[0];
    CHECK(wall.kind == ContactKind::wall);
    CHECK(wall.target.body == first);
    CHECK(wall.target.collider == rig.world.colliders(first).at(0));
    CHECK(wall.target.material == 2);
    CHECK(wall.target.tag == 42);
    CHECK(wall.point.x == about(1));
    CHECK(wall.normal == about(-x_axis));
    CHECK(wall.face_normal == about(-x_axis));
    CHECK(wall.impact_speed == about(3));
    CHECK(report.contacts[1].target.body == second);
    CHECK(report.contacts[1].impact_speed == about(4));
    const Contact& ground = report.contacts[2];
    CHECK(ground.kind == ContactKind::floor);
    CHECK(ground.target.body == floor);
    CHECK(ground.target.material == 1);
    CHECK(ground.point == about(level(rig.feet())));
    CHECK(ground.impact_speed == 0);
}

TEST_CASE("A bump of the head is a ceiling contact") {
    Rig rig;
    rig.add(block({-9, 2, -9}, {9, 3, 9}));
    rig.spawn(zero);

    const MoveReport report = rig.move({.dt = 0.1F, .gravity = 0, .velocity = Vec3(0, 5, 0)});

    REQUIRE(report.contacts.size() == 1);
    CHECK(report.contacts[0].kind == ContactKind::ceiling);
    CHECK(report.contacts[0].point == about({0, 2, 0}));
    CHECK(report.contacts[0].normal == about(-y_axis));
    CHECK(report.contacts[0].impact_speed == about(5));
}

TEST_CASE("An impact's speed counts the other body's too") {
    Rig rig;
    rig.add(floor_at(0));
    rig.add(kinematic(wall_at(1), {-2, 0, 0}));
    rig.spawn({0, skin, 0});

    float impact = 0;
    rig.run(0.5F, {.walk = Vec3(3, 0, 0)}, [&](const MoveReport& report) {
        if (report.contacts[0].kind == ContactKind::wall && impact == 0)
            impact = report.contacts[0].impact_speed;
    });

    CHECK(impact == about(5));
}

TEST_CASE("A report that is full says so, and still ends with the ground") {
    Rig rig;
    rig.add(floor_at(0));
    for (int i = 0; i < 20; ++i)
        rig.add(block(Vec3(i, 0, girth), Vec3(i + 1, 3, 2)));
    rig.spawn({0.5F, skin, 0});

    const MoveReport report = rig.move({.dt = 1, .walk = Vec3(18, 0, 1)});

    CHECK(rig.feet() == about({18.5F, skin, 0}, 0.01F));
    CHECK(report.contacts_truncated);
    REQUIRE(report.contacts.full());
    CHECK(report.contacts[report.contacts.size() - 1].kind == ContactKind::floor);
}

TEST_CASE("A fall lands once, at the speed that its height gives") {
    const float height = GENERATE(0.2F, 3.0F, 40.0F);
    const float run = GENERATE(0.0F, 7.0F);
    Rig rig(GENERATE(10.0F, 60.0F, 240.0F));
    CAPTURE(height, run, rig.dt);
    rig.add(floor_at(0));
    rig.spawn({0, height + skin, 0});

    const Totals totals = rig.run(3, {.walk = Vec3(run, 0, 0)}, [](const MoveReport& report) {
        if (report.landed) CHECK(report.contacts[0].impact_speed == about(report.landing_speed));
    });

    CHECK(totals.landings == 1);
    CHECK(totals.take_offs == 0);
    CHECK(totals.landing_speed == about(std::sqrt(2 * gravity * height), 0.01F));
    CHECK(totals.walked == about({3 * run, -height, 0}, 0.005F));
}

TEST_CASE("A jump that fits in one move both leaves the ground and lands") {
    Rig rig;
    rig.add(floor_at(0));
    rig.spawn({0, skin, 0});

    const MoveReport report = rig.move({.dt = 1, .velocity = Vec3(2, 3, 0), .leave_ground = true});

    CHECK(report.left_ground);
    CHECK(report.landed);
    CHECK(report.landing_speed == about(3, 0.01F));
    CHECK(rig.feet() == about({2, skin, 0}));
}

TEST_CASE("The ground tells its point and both normals, on a face and at an edge") {
    Rig rig;
    const BodyId ledge = rig.add(with(block({-9, -1, -9}, {0, 0, 3}), {.friction = 0.8F}));
    rig.spawn({-1, skin, 0});
    const Ground& ground = rig.hero.state.ground;
    CHECK(ground.body == ledge);
    CHECK(ground.friction == 0.8F);
    CHECK(ground.point == about({-1, 0, 0}));
    CHECK(ground.normal == about(y_axis));
    CHECK_FALSE(ground.at_edge);

    rig.run(1, {.walk = Vec3(1 + girth / 2, 0, 0)});

    CHECK(ground.at_edge);
    CHECK(ground.point == about(zero));
    CHECK(ground.normal == about({0.5F, std::sqrt(0.75F), 0}, 0.005F));
    CHECK(ground.face_normal == about(y_axis));
}

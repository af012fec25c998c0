// Each scene does what its signs say, and the camera keeps out of its walls.
#include "playground/camera.hpp"
#include "playground/player.hpp"
#include "scenes/model.hpp"

#include "support/catch.hpp"
#include "support/files.hpp"

namespace surefoot::test {
namespace {

TEST_CASE(
    "In the stairs scene, the green slopes and yellow ledges are climbed and the red are not") {
    const auto [x, z, height] = GENERATE(table<float, float, float>({{0.0F, -7.0F, 2.4F},
                                                                     {-3.7F, -7.0F, 0.0F},
                                                                     {-6.7F, -7.0F, 2.4F},
                                                                     {7.55F, 1.0F, 0.34F},
                                                                     {9.45F, 1.0F, 0.0F}}));
    Player player("stairs");

    player.go_to(x, 3);
    player.go_to(x, z);

    CHECK_THAT(player.feet().y, WithinAbs(height, 0.03));
}

TEST_CASE("The lift carries a rider to the tower, and the belt carries one under the crusher") {
    Player rider("platforms");
    rider.go_to(-8, -5);
    rider.hold({}, 130);
    rider.go_to(-8, -7.5F);
    rider.hold({}, 60);
    CHECK_THAT(rider.highest(), WithinAbs(4, 0.03));

    Player victim("platforms");
    victim.go_to(4, 3);
    victim.hold({.stick = {1, 0}}, 35);
    victim.hold({}, 600);
    CHECK(victim.heard("crushed by crusher against"));
    CHECK(victim.feet().y > 0);
}

TEST_CASE("The moves course has a place for every move") {
    const scenes::Input jump{.stick = {0, 1}, .jump = true};
    const scenes::Input sprint{.stick = {0, 1}, .sprint = true};
    const auto tries = [](float x, const scenes::Input& first, int ticks,
                          const scenes::Input& then) {
        Player player("moves");
        player.go_to(x, 3);
        player.hold(first, ticks);
        player.hold(then, 200);
        return player;
    };
    const Player hurdler = tries(0, forward, 38, jump);
    CHECK(hurdler.heard("vault"));
    CHECK(hurdler.heard("mantle"));
    CHECK(tries(-5, forward, 60, jump).heard("hang"));
    CHECK(tries(-9, forward, 0, forward).heard("ladder"));
    CHECK(tries(11, forward, 0, forward).heard("swim"));
    CHECK(tries(-15, sprint, 25, {.crouch = true}).heard("slide"));
    CHECK(tries(4.65F, sprint, 30, {.stick = {0.1F, 1}, .jump = true, .sprint = true})
              .heard("wall run"));
    CHECK(tries(0, {.dash = true}, 1, {}).heard("dash"));
    CHECK(tries(0, {}, 0, {.fly = true}).highest() > 5);
}

TEST_CASE("A light crate is pushed along, and one of a tonne stops the character") {
    Player light("crates");
    light.go_to(-3, 2);
    light.go_to(-3, -4);
    CHECK(light.feet().z < -3);

    // Its face is at z = -0.4.
    Player heavy("crates");
    heavy.go_to(-7.4F, 2);
    heavy.go_to(-7.4F, -4);
    CHECK_THAT(heavy.feet().z, WithinAbs(-0.09, 0.05));
}

TEST_CASE("The door opens for a person, and only the red screen stops one") {
    const float x = GENERATE(-6.9F, 0.0F, 6.9F);
    Player player("triggers");

    player.go_to(x, 2);
    player.go_to(x, -10);

    CHECK_THAT(player.feet().z, WithinAbs(x < 0 ? -4.59 : -10, 0.05));
    CHECK(player.heard("you entered door sensor") == (x == 0));
}

TEST_CASE("The jump pad throws a person as high as its speed gives") {
    Player player("triggers");
    player.go_to(10, -1);
    CHECK_THAT(player.highest(), WithinAbs(14.0 * 14 / (2 * 20), 0.1));
}

TEST_CASE("Holding forward goes all the way round the planet") {
    Player player("planet");
    playground::Camera camera(player.session.stage());
    float lowest = 0;
    for (int tick = 0; tick < 800; ++tick) {
        player.session.play({.stick = {0, 1}, .look = camera.look()});
        camera.follow_tick(player.session.stage());
        lowest = std::min(lowest, player.feet().y);
    }

    // 67 m of the 69 m round it, less what the stairs' greater radius takes.
    CHECK_THAT(lowest, WithinAbs(-11, 0.05));
    CHECK(player.feet().y > 9);
    CHECK_THAT(player.highest(), WithinAbs(8 * 0.2, 0.05));
}

TEST_CASE("On the 2.5D course a deck is jumped through, stood on and dropped through") {
    Player player("side-on");
    player.go_to(-1.5F, 5);
    player.hold({.jump = true}, 25);
    player.hold({}, 1);
    player.hold({.jump = true}, 90);
    CHECK_THAT(player.feet().y, WithinAbs(2, 0.02));
    player.hold({.crouch = true}, 60);
    CHECK_THAT(player.feet().y, WithinAbs(0, 0.02));
    CHECK_THAT(player.feet().z, WithinAbs(0, 1e-4));
}

TEST_CASE("On the range, only the discrete bullet passes the plate") {
    Player player("range");
    player.hold({}, 180);
    const auto& signs = player.session.stage().show.signs;
    REQUIRE(signs.size() == 3);
    CHECK(signs[0].text == "discrete\n0 of 4 stopped");
    CHECK(signs[1].text == "continuous\n4 of 4 stopped");
    CHECK(signs[2].text == "cast\n4 of 4 stopped");
}

TEST_CASE("The wall dents the car, and a repair gives it back to the bit") {
    Player player("car");
    const auto surface = [&] {
        return scenes::model_of(player.session.stage().show.props.at(0).shape);
    };
    const auto whole = surface();
    const auto dented = [&] {
        const auto now = surface();
        return !std::equal(now.begin(), now.end(), whole.begin(), whole.end(),
                           [](const auto& a, const auto& b) { return a.position == b.position; });
    };

    player.hold(forward, 420);
    CHECK(player.heard("a dent"));
    CHECK(dented());
    player.hold({.stick = {0, -1}}, 60);
    player.hold({.use = true}, 1);
    CHECK(!dented());
}

TEST_CASE("Nobody in a crowd squeezes closer than shoulders allow") {
    const auto [name, count] = GENERATE(std::pair("crowd", 201U), std::pair("door", 81U));
    Player player(name);
    player.hold(forward, 300);
    const World& world = player.session.stage().world;
    std::vector<Vec3> feet;
    for (const BodyId id : world.bodies())
        if (world.body(id)->type == BodyType::character)
            feet.push_back(world.body(id)->pose.position);

    REQUIRE(feet.size() == count);
    float nearest = 1;
    for (std::size_t i = 0; i < feet.size(); ++i)
        for (std::size_t j = 0; j < i; ++j)
            nearest = std::min(nearest, glm::distance(feet[i], feet[j]));
    CHECK(nearest > 0.6F * 0.6F);
}

TEST_CASE("A scene file is played with its own up, rate and moving bodies") {
    const ScratchFolder folder;
    Player player({.file = folder.write("lift.json", R"({
        "version": 1, "hz": 30, "gravity": [0, 0, -10], "seconds": 1,
        "bodies": [{"box": [3, 3, 0.5], "at": [0, 0, -0.5],
                    "moves": [{"from": 1, "velocity": [0, 0, 2]}, {"from": 2, "velocity": [0, 0, 0]}]}],
        "runs": [{"start": [0, 0, 0.01]}]})")});

    player.hold({.look = {1, 0, 0}}, 90);

    CHECK_THAT(player.feet().z, WithinAbs(2.01, 0.005));
}

TEST_CASE("The camera comes in before a wall, and eases out again") {
    Player player("stairs");
    playground::Camera camera(player.session.stage());
    player.go_to(0, -8);

    // Turned round and looking up, it would be behind the parapet at z = -9, or under the terrace.
    camera.turn({glm::pi<float>(), 1});
    camera.place(player.session.stage(), 1, 0);
    CHECK(camera.position().z > -8.9F);
    CHECK(camera.position().y > 2.5F);

    camera.turn({0, -1.5F});
    camera.place(player.session.stage(), 1, 0.02F);
    CHECK(glm::distance(camera.position(), camera.focus()) < 4);
    camera.place(player.session.stage(), 1, 5);
    CHECK_THAT(glm::distance(camera.position(), camera.focus()), WithinAbs(9, 0.01));

    camera.first_person = true;
    camera.place(player.session.stage(), 1, 5);
    CHECK_THAT(camera.position().y, WithinAbs(2.41 + 1.65, 0.01));
}

TEST_CASE("A shape's model has the area of the shape") {
    const auto area = [](const Shape& shape) {
        const auto model = scenes::model_of(shape);
        float sum = 0;
        for (std::size_t i = 0; i < model.size(); i += 3)
            sum += glm::length(glm::cross(model[i + 1].position - model[i].position,
                                          model[i + 2].position - model[i].position));
        return sum / 2;
    };
    const std::array<CompoundPart, 2> parts{{{.shape = Shape::box({1, 2, 3}).value()},
                                             {Shape::sphere(1).value(), {{9, 0, 0}}, Vec3(2)}}};

    CHECK_THAT(area(parts[0].shape), WithinRel(88.0F, 1e-5F));
    CHECK_THAT(area(Shape::capsule({0.5F, 3}).value()), WithinRel(3 * 3.1416F, 0.02F));
    CHECK_THAT(area(Shape::cylinder({1, 1}).value()), WithinRel(4 * 3.1416F, 0.01F));
    CHECK_THAT(area(Shape::compound(parts).value()), WithinRel(88 + 16 * 3.1416F, 0.01F));
}

}  // namespace
}  // namespace surefoot::test

// Mantles, vaults, hangs, walls and ladders.
#include "gameplay/locomotion/course.hpp"
#include "support/catch.hpp"

namespace surefoot::test {
namespace {

const Controls push{.direction = x_axis};
const Controls push_and_jump{.direction = x_axis, .jump = true};

TEST_CASE("A mantle takes a ledge only if it is in reach and has room, crouching if it must") {
    const Setting setting = EACH_SETTING;
    const float height = GENERATE(0.6F, 1.45F, 1.55F);
    const float headroom = GENERATE(0.9F, 1.3F, 9.0F);
    CAPTURE(setting, height, headroom);
    Course course(setting, {.jump_height = 0, .mantle = MantleParams()});
    course.build(block({0.5F, 0, -9}, {9, height, 9}));
    course.build(block({0.5F, height + headroom, -9}, {9, 20, 9}));
    course.start(zero);

    course.play(course.dt, push_and_jump);
    REQUIRE(course.legs.began(ModeId::mantle) == (height < 1.5F && headroom > 1));
    if (course.legs.mode() != ModeId::mantle) return;
    const HandTargets hands = course.animation().hands.value();
    CHECK(course.on_deck(hands.left) == about({0.5F, height, -0.225F}, 0.01F));
    CHECK(course.on_deck(hands.right) == about({0.5F, height, 0.225F}, 0.01F));
    course.play(1);

    CHECK(course.hero.grounded());
    CHECK(course.at() == about({0.5F + 1.1F * radius, height + skin, 0}, 0.01F));
    CHECK((course.hero.state.height < 1.8F) == (headroom < 1.8F));
}

TEST_CASE("A mantle ends on a thin wall, a slanted top, a leaning wall and a slab") {
    const Setting setting = EACH_SETTING;
    // The outline across z, from the near top corner round.
    const auto outline = GENERATE(values<std::array<glm::vec2, 4>>({
        {{{0.5F, 1.2F}, {0.55F, 1.2F}, {0.55F, 0}, {0.5F, 0}}},
        {{{0.5F, 1.2F}, {4.5F, 3.2F}, {4.5F, 0}, {0.5F, 0}}},
        {{{0.5F, 1.2F}, {2.5F, 0.4F}, {2.5F, 0}, {0.5F, 0}}},
        {{{0.9F, 1.2F}, {4.5F, 1.2F}, {4.5F, 0}, {0.5F, 0}}},
        {{{0.5F, 1.2F}, {4.5F, 1.2F}, {4.5F, 1.15F}, {0.5F, 1.15F}}},
    }));
    CAPTURE(setting, outline[0].x, outline[1].x, outline[1].y, outline[3].y);
    Course course(setting, {.jump_height = 0, .mantle = MantleParams()});
    std::vector<Vec3> corners;
    for (const glm::vec2& corner : outline)
        corners.insert(corners.end(), {{corner, -9}, {corner, 9}});
    course.build({.shape = Shape::hull(corners).value()});
    course.start(zero);

    course.play(course.dt, push_and_jump);
    course.play(1.5F);

    CHECK(course.hero.grounded());
    CHECK(course.at().x > outline[0].x);
    CHECK(course.at().y == about(1.2F, 0.15F));
}

TEST_CASE("A mantle keeps to a ledge that turns, and tells its progress") {
    Course course({.rate = GENERATE(30.0F, 240.0F), .spin = y_axis}, {.mantle = MantleParams()});
    course.build(block({3.5F, 0, -9}, {9, 1.4F, 9}));
    course.start({3, 0, 0});
    course.play(course.dt, push_and_jump);

    const float half = course.legs.state.modes.action.duration / 2;
    course.play(half - course.dt);
    CHECK(course.animation().progress == about(0.5F, course.dt / half));
    course.play_until(ModeId::walk);
    CHECK(course.legs.ended(ModeId::mantle));
    CHECK(course.at() == about({3.83F, 1.4F + skin, 0}, 0.01F));
}

TEST_CASE("Another character is no ledge") {
    Course course({}, {.jump_height = 0, .mantle = MantleParams()});
    Character child({.height = 1}, {0.7F, skin, 0});
    course.world.add(child).value();
    course.start(zero);
    course.play(1, push_and_jump);
    CHECK(course.seen == std::set{ModeId::walk});
}

TEST_CASE("A vault crosses a thin obstacle at the speed that it came with, and no thick one") {
    const Setting setting = EACH_SETTING;
    const float depth = GENERATE(0.0F, 0.5F, 1.0F);
    CAPTURE(setting, depth);
    Course course(setting, {.jump_height = 0, .vault = VaultParams()});
    course.build(depth == 0 ? sheet({4, 0, -9}, {4, 1, -9}, {4, 1, 9}, {4, 0, 9})
                            : block({4, 0, -9}, {4 + depth, 1, 9}));
    course.start(zero);
    course.play_until([&] { return course.at().x > 3; }, push);

    course.play(course.dt, push_and_jump);
    REQUIRE(course.legs.began(ModeId::vault) == (depth < 0.6F));
    if (depth > 0.6F) return;
    course.play_until(ModeId::walk);

    CHECK(course.going().x == about(5, 0.01F));
    course.play(1);
    CHECK(course.at().x > 5);
    CHECK(course.at().y == about(skin, 0.005F));
}

// It jumps at a pillar that is 2.9 m high, with corners at z = -1 and 1.
void hang_on_pillar(Course& course) {
    course.build(block({0.5F, 0, -1}, {4, 2.9F, 1}));
    course.start(zero);
    course.play_until(ModeId::hang, push_and_jump);
    course.play(0.5F);
}

TEST_CASE("A hang holds still, and then drops, climbs up or leaps off") {
    const Setting setting = EACH_SETTING;
    CAPTURE(setting);
    Course course(setting, {.hang = HangParams()});
    hang_on_pillar(course);
    const Vec3 hanging(0.5F - girth - 0.03F, 2.9F - 1.9F, 0);
    course.play(2);
    CHECK(course.at() == about(hanging, 0.01F));
    CHECK(course.animation().air_time == 0);

    SECTION("drops") {
        course.play(course.dt, {.crouch = true});
        course.play(1);
        CHECK(course.at() == about({hanging.x, skin, 0}, 0.01F));
    }
    SECTION("climbs up") {
        course.play(1.5F, {.jump = true});
        CHECK(course.at() == about({0.83F, 2.9F + skin, 0}, 0.01F));
    }
    SECTION("leaps off") {
        course.play(0.2F, {.direction = -0.5F * x_axis, .jump = true});
        CHECK(course.going() == about({-4, std::sqrt(48.0F) - 4, 0}, 0.01F));
    }
}

TEST_CASE("A shimmy goes round an outer corner and an inner one, and stops where the ledge ends") {
    const Setting setting = EACH_SETTING;
    CAPTURE(setting);
    Course course(setting, {.hang = HangParams()});
    course.build(block({2.5F, 0, 1}, {4, 2.9F, 3}));
    course.build(block({2.5F, 0, 3}, {4, 9, 9}));
    hang_on_pillar(course);

    course.play(0.4F, {.direction = z_axis});
    CHECK(course.at().z == about(1.5F * 0.4F, 0.01F));
    for (int tick = 0; tick < course.ticks_in(5); ++tick) {
        const Vec3 facing = course.in_deck_axes(course.animation().facing);
        course.play(course.dt, {.direction = glm::cross(facing, y_axis)});
    }

    CHECK(course.legs.mode() == ModeId::hang);
    CHECK(course.at().x == about(2.5F - girth - 0.03F, 0.01F));
    CHECK(course.at().y == about(1, 0.01F));
    CHECK(course.at().z == about(3 - girth, 0.1F));
}

TEST_CASE("A ledge is caught from a long fall") {
    Course course(EACH_SETTING, {.hang = HangParams()});
    course.build(block({0.5F, 0, -9}, {4, 5, 9}));
    course.start({0, 30, 0});
    course.play_until([&] { return course.at().y < 5; });
    course.play(0.5F, {.direction = 0.1F * x_axis});
    CHECK(course.at().y == about(5 - 1.9F, 0.01F));
}

TEST_CASE("A wall slide slows a fall while the stick points at the wall") {
    Course course(EACH_SETTING, {.wall_slide = WallSlideParams()});
    course.build(block({0.4F, 0, -9}, {4, 50, 9}));
    course.start({0, 40, 0});
    course.play(0.5F);

    // From 10 m/s to 2 takes a fifth of a second.
    course.play(1.2F, push);
    CHECK(course.at() == about({0.4F - girth, 40 - 2.5F - 1.2F - 2, 0}, 0.02F));
    course.play(0.5F);
    CHECK(course.going().y == about(-12, 0.01F));
}

TEST_CASE("Wall jumps climb a shaft") {
    Course course(EACH_SETTING, {.wall_slide = WallSlideParams(), .wall_jump = WallJumpParams()});
    course.build(block({1.2F, 0, -9}, {4, 50, 9}));
    course.build(block({-4, 0, -9}, {-1.2F, 50, 9}));
    course.start({0.85F, 5, 0});
    course.play_until(ModeId::wall_slide, push);

    for (const float side : {-1.0F, 1.0F, -1.0F}) {
        const float from = course.at().y;
        course.play(course.dt, {.direction = -side * x_axis, .jump = true});
        CHECK(course.going().x == about(5 * side));
        course.play_until(ModeId::wall_slide, {.direction = side * x_axis});
        CHECK(course.peak - from == about(1.2F, 0.01F));
    }
}

TEST_CASE("A wall run keeps its speed and sinks slowly, once for each wall") {
    const Setting setting = EACH_SETTING;
    CAPTURE(setting);
    Course course(setting, {.wall_run = WallRunParams()});
    course.build(block({-9, 0, 0.4F}, {50, 9, 2}));
    course.build(block({-9, 0, -9}, {8, 5, 0.4F}));
    course.start({0, 5, 0});
    const Controls sprint{.direction = x_axis, .jump = true, .sprint = true};
    course.play(0.8F, {.direction = x_axis, .sprint = true});
    course.play_until(ModeId::wall_run, sprint);

    const float lasted = course.play_until(ModeId::walk, sprint);
    CHECK(lasted == about(1.5F, 1.5F * course.dt));

    const float sinking = lasted + 2 * course.dt - std::sqrt(48.0F) / legs_gravity;
    CHECK(course.at().y == about(5 + jump_height - sinking * sinking, 0.03F));
    CHECK(course.going().x == about(8, 0.01F));
    course.seen.clear();
    course.play(0.5F, sprint);
    CHECK(course.seen == std::set{ModeId::walk});
}

TEST_CASE("A wall run crosses the seams of a wall of blocks, and goes straight on at its end") {
    const Setting setting = EACH_SETTING;
    CAPTURE(setting);
    Course course(setting, {.wall_run = WallRunParams()});
    for (int column = 0; column < 8; ++column) {
        for (int row = 0; row < 4; ++row) {
            const Vec3 corner(4 + column, 0.6F * static_cast<float>(row), 0.4F);
            course.build(block(corner, corner + Vec3(1, 0.6F, 1)));
        }
    }
    course.start(zero);
    const Controls sprint{.direction = x_axis, .jump = true, .sprint = true};
    course.play(0.7F, {.direction = x_axis, .sprint = true});
    course.play_until(ModeId::wall_run, sprint);

    course.play_until(ModeId::walk, sprint);

    CHECK(course.at().x == about(12.1F, 0.1F + 16 * course.dt));
    CHECK(level(course.going()) == about({8, 0, 0}, 0.01F));
}

TEST_CASE("A wall run follows a curved wall") {
    const Setting setting = EACH_SETTING;
    CAPTURE(setting);
    Course course(setting, {.wall_run = WallRunParams()});
    const Vec3 centre(7, 0, 6.35F);
    course.build({.shape = Shape::capsule({.radius = 6, .height = 40}).value(), .pose = {centre}});
    course.start(zero);
    course.play(0.9F, {.direction = x_axis, .sprint = true});
    course.play_until(ModeId::wall_run, {.direction = x_axis, .jump = true, .sprint = true});

    for (int tick = 0; tick < course.ticks_in(1); ++tick)
        course.play(course.dt, {.direction = level(course.going())});

    CHECK(course.legs.mode() == ModeId::wall_run);
    CHECK(glm::length(level(course.at() - centre)) == about(6 + girth, 0.02F));
}

// A tower that is 5 m high, with a ladder whose front is at x = 1.
void build_tower(Course& course) {
    course.build(block({1.1F, 0, -9}, {9, 5, 9}));
    course.build(with(block({1, 0, -0.4F}, {1.1F, 5, 0.4F}), {.material = 1}));
}

TEST_CASE("A ladder is climbed from its foot, held, and left at either end") {
    const Setting setting = EACH_SETTING;
    CAPTURE(setting);
    Course course(setting, {.ladder = LadderParams()});
    build_tower(course);
    course.start(zero);
    course.play_until(ModeId::ladder, push);

    course.play(1 - course.dt, push);
    course.play(1);
    CHECK(course.at() == about({1 - girth, 2.5F + skin, 0}, 0.005F));
    course.play(1.5F, {.direction = -x_axis});
    CHECK(course.hero.grounded());
    CHECK(course.at().x < 0);

    course.play(3.6F, push);
    CHECK(course.hero.grounded());
    CHECK(course.at().y == about(5 + skin, 0.005F));
}

TEST_CASE("Walking off the top takes the ladder down, and beside it falls") {
    const Setting setting = EACH_SETTING;
    const float z = GENERATE(0.0F, 2.0F);
    const bool sprints = GENERATE(false, true);
    CAPTURE(setting, z, sprints);
    Course course(setting, {.ladder = LadderParams()});
    build_tower(course);
    course.start({3, 5, z});

    course.play(1.6F, {.direction = -x_axis, .sprint = sprints});

    REQUIRE((course.legs.mode() == ModeId::ladder) == (z == 0));
    if (z != 0) return;
    CHECK(course.at().x == about(1 - girth, 0.005F));
    CHECK(course.going() == about({0, -2.5F, 0}));
}

TEST_CASE("A ladder is caught from a jump and leapt from, and one that leads nowhere holds on") {
    const Setting setting = EACH_SETTING;
    CAPTURE(setting);
    Course course(setting, {.ladder = LadderParams()});
    course.build(with(block({2, 2.2F, -0.4F}, {2.1F, 5, 0.4F}), {.material = 1}));
    course.build(block({2, 5, -9}, {3, 20, 9}));
    course.start(zero);
    course.play(0.1F, push);
    course.play_until(ModeId::ladder, push_and_jump);

    course.play(3, push);
    CHECK(course.legs.mode() == ModeId::ladder);
    CHECK(course.at().y == about(3.7F, 0.4F));
    course.play(0.2F, {.jump = true});
    CHECK(course.going() == about({-4, std::sqrt(48.0F) - 4, 0}, 0.01F));
}

}  // namespace
}  // namespace surefoot::test

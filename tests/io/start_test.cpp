#include <surefoot/io/scene_player.hpp>

#include "io/mentions.hpp"
#include "support/catch.hpp"

namespace surefoot::io {
namespace {

// Closed, with its fronts outward.
void add_block(Level& level, Vec3 min, Vec3 max) {
    const auto first = static_cast<std::uint32_t>(level.vertices.size());
    for (unsigned i = 0; i < 8; ++i)
        level.vertices.push_back(glm::mix(min, max, glm::bvec3(i & 1U, i & 2U, i & 4U)));
    using Face = std::array<std::uint32_t, 4>;
    for (const auto& [a, b, c, d] : {Face{0, 4, 6, 2}, Face{1, 3, 7, 5}, Face{0, 1, 5, 4},
                                     Face{2, 6, 7, 3}, Face{0, 2, 3, 1}, Face{4, 5, 7, 6}}) {
        level.triangles.push_back({first + a, first + b, first + c});
        level.triangles.push_back({first + a, first + c, first + d});
    }
}

// A slab thick enough to stand inside, whose top is at 3.
Level slab() {
    Level level;
    add_block(level, {90, -2, -10}, {110, 3, 10});
    return level;
}

Vec3 start_on(const Level& level, const CharacterParams& character = {}) {
    const auto start = find_start(level, character).value();
    REQUIRE(start);
    return start.value_or(Vec3(0.0F));
}

TEST_CASE("A start is in the middle of an open floor, a skin above it") {
    CHECK(glm::distance(start_on(slab()), {100, 3.01F, 0}) < 0.005F);
}

TEST_CASE("A start is under a roof, and neither in nor on what stands in the middle") {
    Level level = slab();
    add_block(level, {89, 8, -11}, {111, 9, 11});
    add_block(level, {98, 2.5F, -2}, {102, GENERATE(3.5F, 5.5F, 8.5F), 2});
    const Vec3 feet = start_on(level);
    CHECK_THAT(feet.y, WithinAbs(3.01, 0.005));
    CHECK(std::max(std::abs(feet.x - 100), std::abs(feet.z)) > 2.3F);
    CHECK(glm::distance(feet, {100, 3, 0}) < 5);
}

TEST_CASE("A start is not down a pit in the middle") {
    Level level;
    add_block(level, {-10, -1, -10}, {-2, 0, 10});
    add_block(level, {2, -1, -10}, {10, 0, 10});
    add_block(level, {-2, -9, -10}, {2, -8, 10});
    CHECK_THAT(start_on(level).y, WithinAbs(0.01, 0.005));
}

TEST_CASE("A start suits the character's height") {
    Level level = slab();
    add_block(level, {90, 4, -10}, {110, 4.25F, 10});
    CHECK_THAT(start_on(level).y, WithinAbs(4.26, 0.005));
    CHECK_THAT(start_on(level, {.height = 0.8F}).y, WithinAbs(3.01, 0.005));
}

TEST_CASE("A sheet has a start whichever way it is wound, unless it is too steep") {
    Level level{.vertices = {{-9, 0, -9}, {9, 0, -9}, {0, 0, 9}}, .triangles = {{0, 1, 2}}};
    if (GENERATE(false, true)) level.triangles = {{0, 2, 1}};
    CHECK_THAT(start_on(level).y, WithinAbs(0.01, 0.005));
    level.vertices[2].y = 40;
    CHECK_FALSE(find_start(level).value());
    CHECK_FALSE(find_start({}).value());
    CHECK(find_start(level, {.radius = -1}).error().field == "CharacterParams::radius");
    level.triangles[0][0] = 3;
    CHECK_FALSE(find_start(level));
}

TEST_CASE("A start is found among many small solids that leave no room inside") {
    Level level;
    for (int i = 0; i < 1000; ++i) {
        const Vec3 corner = 0.3F * Vec3(glm::ivec3(i % 10, i / 10 % 10, i / 100));
        add_block(level, corner, corner + 0.29F);
    }
    CHECK_THAT(start_on(level).y, WithinAbs(3, 0.005));
}

TEST_CASE("A scene that starts on the ground says why it cannot") {
    const auto message = [](const std::string& keys, const std::string& start) {
        return parse_scene("{" + keys + R"("seconds": 1, "bodies": [], "runs": [{"start": ")" +
                           start + "\"}]}")
            .error()
            .message();
    };
    test::check_mentions(message("", "ground"), R"(runs[0].start: no static "mesh" has ground)");
    test::check_mentions(message("", "floor"), R"(must be [x, y, z] or "ground")");
    test::check_mentions(message(R"("gravity": [0, 0, -9],)", "ground"), "along -y");
}

TEST_CASE("A scene file of version 1 loads and plays") {
    auto player =
        ScenePlayer::create(load_scene(SUREFOOT_IO_TESTS_FOLDER "/samples/scene-1.json").value())
            .value();
    const auto play = [&](std::size_t run) {
        for (player.start(run).value(); !player.finished();)
            player.advance().value();
        return player.character()->state.feet;
    };
    const auto position = [&](std::size_t body) {
        return player.world().body(player.body(body))->pose.position;
    };
    CHECK(player.scene().bodies[0].shape.mesh.material_names == std::vector<std::string>{"grass"});
    CHECK(glm::distance(play(0), {2, 2.01F, 0}) < 0.005F);
    CHECK(glm::distance(position(1), {20, 1, 0}) < 1e-4F);
    CHECK(glm::distance(position(2), {33, 0, 0}) < 0.1F);
    CHECK(glm::distance(position(3), {40, 0, 0}) < 0.01F);
    CHECK_FALSE(player.world().body(player.body(4)));
    CHECK(glm::distance(play(1), {1, 6, 1}) < 1e-3F);
}

}  // namespace
}  // namespace surefoot::io

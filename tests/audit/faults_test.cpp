// Faults planted at known places, and the same yards mended. The player is the default one: 0.62 m
// wide with its skin, 1.8 m tall or 0.99 m crouched, with a step of 0.35 m and a jump of 1.2 m. Its
// round base gets it onto a ledge that is up to 0.09 m higher.
#include "audit/yard.hpp"
#include "support/catch.hpp"

namespace surefoot::test {
namespace {

TEST_CASE("An open edge is one fall all round, and walls mend it") {
    CheckYard yard;
    yard.floor();
    REQUIRE(yard.findings() == "fall");
    CHECK(yard.report.findings[0].jumps == 0);
    CHECK(yard.report.findings[0].places.size() >= 4 * 8 - 4);

    yard.walls();
    CHECK(yard.findings().empty());
    CHECK_THAT(yard.report.explored.area, WithinRel(64.0, 0.02));
}

TEST_CASE("A gap in the floor is a fall if it is wider than the capsule") {
    const float width = GENERATE(0.58F, 0.635F);
    const bool along_wall = GENERATE(false, true);
    const Patch gap =
        along_wall ? Patch{4 - width, 4, -4, 4} : Patch{1.2F, 1.2F + width, 0.17F, 0.17F + width};
    CheckYard yard;
    yard.floor_around(gap);
    yard.walls();
    REQUIRE(yard.findings() == (width > 0.62F ? "fall" : ""));
    if (width > 0.62F) CHECK(yard.distance(0, gap) < 0.35F);
}

TEST_CASE("Two gaps are two findings, and the nearer comes first") {
    CheckYard yard;
    yard.block({-4, 4, -4, 3}, yard_bottom, 0);
    yard.block({-3, 3, 3, 4}, yard_bottom, 0);
    yard.walls();
    REQUIRE(yard.findings() == "fall fall");
    CHECK(yard.distance(0, {-4, -3, 3, 4}) < 0.35F);
    CHECK(yard.distance(1, {3, 4, 3, 4}) < 0.35F);
}

// From a crate of 1 m, a sprint of 8 m/s stays high enough for a wall of 2 m for 0.5 s.
TEST_CASE("A wall is jumped from a crate only if a run-up carries that far") {
    const float gap = GENERATE(4.0F, 6.0F);
    CheckYard yard(7.2F);
    yard.floor();
    yard.walls(2);
    yard.block({5.2F - gap, 7.2F - gap, -1, 1}, 0, 1);
    REQUIRE(yard.findings() == (gap < 5 ? "fall" : ""));
    if (gap > 5) return;
    CHECK(yard.report.findings[0].jumps == 2);
    CHECK(yard.distance(0, {7.2F, 7.5F, -3, 3}) < 0.5F);
}

TEST_CASE("A pit is a trap if it is deeper than a jump") {
    const auto [depth, kinds] =
        GENERATE(table<float, std::string>({{1.25F, ""}, {1.35F, "trap jump"}, {1.5F, "trap"}}));
    const Patch pit{1, 3, 1, 3};
    CheckYard yard;
    yard.pit(pit, depth);
    yard.walls();
    REQUIRE(yard.findings() == kinds);
    for (std::size_t i = 0; i < yard.report.findings.size(); ++i)
        CHECK(yard.distance(i, pit) == 0);
    for (const ReachedSpot& spot : yard.report.reached)
        CHECK(spot.trapped == (yard.to_yard(spot.feet).y < -1.3F));
}

TEST_CASE("Any way out mends a deep pit") {
    CheckYard yard;
    yard.pit({-1, 3.4F, 1, 3}, 2.16F);
    yard.walls();
    SECTION("a ramp as narrow as a hand") {
        yard.ramp({0.4F, 3.4F, 2, 2.1F}, -2.16F, 0);
    }
    SECTION("stairs") {
        for (int i = 1; i <= 12; ++i) {
            const auto step = static_cast<float>(i);
            yard.block({0.3F * step - 0.5F, 3.4F, 1, 2}, -3, 0.18F * step - 2.16F);
        }
    }
    SECTION("a lip on its wall") {
        yard.block({-1, -0.85F, 1.7F, 2.3F}, -3, -1.1F);
    }
    SECTION("a low ramp to jump from at a sprint") {
        yard.ramp({0, 2, 1.5F, 2.5F}, -2.16F, -1.56F);
    }
    CHECK(yard.findings().empty());
}

TEST_CASE("A drop into half the level is a trap, and a pit in that is another") {
    CheckYard yard(2.5F);
    yard.floor_around({0, 2.5F, -2.5F, 2.5F});
    yard.block({0, 2.5F, -2.5F, 1.5F}, yard_bottom, -2);
    yard.block({0, 2.5F, 1.5F, 2.5F}, yard_bottom, -4);
    yard.walls();
    REQUIRE(yard.findings() == "trap trap");
    CHECK_THAT(yard.to_yard(yard.report.findings[0].at).y, WithinAbs(-2, 0.1));
    CHECK(yard.distance(1, {0, 2.5F, 1.5F, 2.5F}) == 0);
}

TEST_CASE("A wedge between steep faces is a trap unless a jump clears it") {
    const float depth = GENERATE(1.3F, 4.0F);
    CheckYard yard;
    yard.floor_around({1, 2.6F, 0, 3});
    yard.ramp({1, 1.8F, 0, 3}, 0, -depth);
    yard.ramp({1.8F, 2.6F, 0, 3}, -depth, 0);
    yard.walls();
    REQUIRE(yard.findings() == (depth > 2 ? "trap" : ""));
    if (depth > 2) CHECK(yard.distance(0, {1.8F, 1.8F, 0, 3}) < 0.05F);
}

TEST_CASE("A doorway that is barely large enough is passed, and one barely too small is told of") {
    const auto [width, sill, lintel, kinds] = GENERATE(table<float, float, float, std::string>({
        {0.63F, 0, 4, ""},
        {0.57F, 0, 4, "width"},
        {0.52F, 0, 4, ""},
        {0.9F, 0, 1.83F, ""},
        {0.9F, 0, 1.7F, "height"},
        {0.9F, 0, 1.03F, ""},
        {0.9F, 0, 0.95F, "crouch"},
        {0.7F, 1, 2.1F, ""},
        {0.7F, 0.6F, 1.65F, ""},
    }));
    CAPTURE(width, sill, lintel);
    CheckYard yard(3);
    yard.floor();
    yard.walls();
    yard.wall_with_opening(width, sill, lintel);
    REQUIRE(yard.findings() == kinds);
    if (!kinds.empty()) CHECK(yard.distance(0, {0, 0, 1, 1 + width}) < 0.35F);
    const bool is_passable = width > 0.62F && lintel - sill > 1.01F;
    CHECK_THAT(yard.report.explored.area, WithinRel(is_passable ? 36.0 - 1 : 18.0, 0.03));
}

TEST_CASE("A ledge or a slope is a near miss only within a tenth over its limit") {
    const float share = GENERATE(0.97F, 1.05F, 1.15F);
    const bool is_slope = GENERATE(false, true);
    CheckYard yard(3);
    yard.floor();
    yard.walls(12);
    if (is_slope)
        yard.ramp({0, 3, 0, 2}, 0, 3 * std::tan(glm::radians(45 * share)));
    else
        yard.block({0, 3, 0, 3}, 0, 0.35F * share);
    REQUIRE(yard.findings() == (share != 1.05F ? "" : is_slope ? "slope" : "step"));
    if (share == 1.05F) CHECK_THAT(yard.report.findings[0].miss, WithinAbs(0.05, 0.01));
}

TEST_CASE("A bank that is a little too steep is a near miss, though it is only knee high") {
    CheckYard yard(3);
    yard.floor();
    yard.walls();
    yard.ramp({0, 0.55F, -3, 3}, 0, 0.6F);
    yard.block({0.55F, 3, -3, 3}, 0, 0.6F);
    CHECK(yard.findings() == "slope");
}

TEST_CASE("A ceiling that slopes down to the floor is no opening") {
    CheckYard yard(5);
    yard.floor();
    yard.walls();
    std::vector<Vec3> roof;
    for (const float z : {-5.0F, 5.0F})
        roof.insert(roof.end(), {{-5, 2.3F, z}, {5, 0.5F, z}, {5, 4, z}, {-5, 4, z}});
    yard.world.add({.shape = Shape::hull(roof).value(), .pose = yard.pose}).value();
    CHECK(yard.findings().empty());
}

TEST_CASE("Storeys over one another, and open stairs between them, are sound") {
    CheckYard yard;
    yard.floor();
    yard.walls(9);
    yard.block({2, 4, -4, 4}, 2.88F, 3.06F);
    for (int i = 0; i < 17; ++i) {
        const auto step = static_cast<float>(i);
        yard.block({0.3F * step - 3.1F, 0.3F * step - 2.8F, 0, 1.2F}, 0.18F * step,
                   0.18F * (step + 1));
    }
    yard.add_goal({3, 3.06F, 3});
    yard.add_goal({3, 0, 3});
    CHECK(yard.findings().empty());

    // The floor, the gallery and the stairs, less the 1.8 m where those are too low to get under.
    CHECK_THAT(yard.report.explored.area, WithinRel(64 + 16 + (5.1 - 1.8) * 1.2, 0.03));
}

TEST_CASE("A goal that cannot be reached comes with the nearest spot that can") {
    CheckYard yard(2);
    yard.floor();
    yard.walls();
    yard.block({0, 0.2F, -2, 2}, 0, 4);
    yard.add_goal({-1, 2.5F, 1});  // In the air, where the head gets in a jump.
    yard.add_goal({1, 0, 0.5F});
    REQUIRE(yard.findings() == "unreachable");
    CHECK(yard.report.findings[0].at == yard.check.goals[1]);
    const Vec3 nearest = yard.to_yard(yard.report.findings[0].nearest.value_or(Vec3(0.0F)));
    CHECK(glm::distance(nearest, Vec3(-0.31F, 0, 0.5F)) < 0.15F);
}

TEST_CASE("Stepping stones and a beam lead to a goal and back") {
    CheckYard yard;
    yard.block({-4, -2, -4, -2}, yard_bottom, 0);
    yard.block({1, 1.4F, -3, -2.6F}, yard_bottom, 0.5F);
    yard.block({3, 3.4F, 0, 0.4F}, yard_bottom, 0);
    yard.block({3.1F, 3.2F, 0.4F, 12}, -0.1F, 0);
    yard.add_goal({3.15F, 0, 11.5F});
    yard.findings();
    REQUIRE_FALSE(yard.report.findings.empty());
    for (const Finding& finding : yard.report.findings)
        CHECK(finding.kind == FindingKind::fall);
}

}  // namespace
}  // namespace surefoot::test

// The game's tuning decides what is a fault.
#include "audit/yard.hpp"
#include "support/catch.hpp"

namespace surefoot::test {
namespace {

TEST_CASE("Each move that climbs gets out of a pit that a jump does not") {
    CheckYard yard(2.5F);
    yard.walls(12);
    LocomotionParams& legs = yard.check.locomotion;
    float depth = 2.3F;
    SECTION("mantle") {
        legs.mantle = MantleParams();
    }
    SECTION("hang") {
        legs.hang = HangParams();
    }
    SECTION("a jump in the air") {
        legs.air_jumps = 1;
    }
    SECTION("legs tucked up") {
        legs.crouch_jump = true;
        depth = 1.9F;
    }
    SECTION("jumps from wall to wall") {
        legs.wall_jump = WallJumpParams();
        depth = 5;
    }
    SECTION("a jet pack") {
        legs.fly = FlyParams{.fuel_time = 0.6F};
        depth = 3;
    }
    SECTION("a ladder") {
        legs.ladder = LadderParams();
        depth = 5;
        yard.block({0.5F, 0.55F, 0.9F, 1.4F}, -depth, 0, {.surface = {.material = 1}});
    }
    SECTION("water") {
        legs.water = WaterParams();
        depth = 5;
        yard.block({0.5F, 2, 0.5F, 2}, -depth, -0.5F,
                   {.layers = {.group = layer(4)}, .trigger = true});
    }
    yard.pit({0.5F, 2, 0.5F, 2}, depth);
    CHECK(yard.findings().find("trap") == std::string::npos);
    const auto is_at_bottom = [&](const ReachedSpot& spot) {
        return yard.to_yard(spot.feet).y < -1;
    };
    CHECK(std::any_of(yard.report.reached.begin(), yard.report.reached.end(), is_at_bottom));
}

TEST_CASE("A move also opens ways out of the level") {
    CheckYard yard(2);
    yard.floor();
    yard.walls(2.5F);
    CHECK(yard.findings().empty());
    yard.check.locomotion.mantle = MantleParams();
    CHECK(yard.findings() == "fall");
}

// A sprinting jump carries 6.3 m at most, and a dash adds 4 m less what it costs in speed.
TEST_CASE("A dash crosses a gap that a jump does not") {
    CheckYard yard(2);
    yard.floor();
    yard.block({10.5F, 12, -1, 1}, yard_bottom, 0);
    CHECK(yard.findings() == "fall");
    yard.check.locomotion.dash = DashParams();
    yard.add_goal({11, 0, 0});
    CHECK(yard.findings().find("unreachable") == std::string::npos);
}

TEST_CASE("Every preset gets out of a pit that is a little less deep than it jumps") {
    const LocomotionParams legs =
        GENERATE(LocomotionParams::shooter(), LocomotionParams::third_person(),
                 LocomotionParams::platformer(), LocomotionParams::quake());
    CheckYard yard(2.5F);
    yard.check.locomotion = legs;
    yard.pit({0.5F, 2, 0.5F, 2}, legs.jump_height * static_cast<float>(1 + legs.air_jumps) - 0.1F);
    yard.walls(12);
    CHECK(yard.findings().empty());
}

TEST_CASE("A character that keeps from drops can still jump into a pit") {
    CheckYard yard(2.5F);
    yard.check.character.max_drop = 0.5F;
    yard.pit({0.5F, 1.3F, 0.5F, 1.3F}, 2);
    yard.walls();
    CHECK(yard.findings() == "trap");
}

TEST_CASE("A door that opens one way makes a trap of the room behind it") {
    CheckYard yard(2.5F);
    yard.floor();
    yard.walls();
    yard.block({0, 0.1F, -2.5F, 2.5F}, 0, 4, {.surface = {.one_way = {1, 0, 0}}});
    REQUIRE(yard.findings() == "trap");
    CHECK(yard.distance(0, {0, 2.5F, -2.5F, 2.5F}) == 0);
}

}  // namespace
}  // namespace surefoot::test

// A second opinion, from players who press buttons at random in yards of random blocks and ramps.
// For other yards, set SUREFOOT_TEST_SEED.
#include "audit/yard.hpp"
#include "support/catch.hpp"
#include "support/random.hpp"

#include <cstdlib>

namespace surefoot::test {
namespace {

// Tiles of many heights, some of them missing, and things on top.
void build(CheckYard& yard, Random& random) {
    yard.walls(5.5F);
    for (int i = 0; i < 16; ++i) {
        const auto x = static_cast<float>(i % 4) * 2.5F - 5;
        const auto z = static_cast<float>(i - i % 4) / 4 * 2.5F - 5;
        const Patch tile{x, x + 2.5F, z, z + 2.5F};
        const float top = i == 0 ? 0 : random.between(-3.5F, 1.5F);
        if (i == 0 || random.chance(0.6F))
            yard.block(tile, yard_bottom, top);
        else if (random.chance(0.9F))
            yard.ramp(tile, top, top + random.between(-3.5F, 3));
        if (i == 0 || random.chance(0.6F)) continue;
        const Vec3 corner = Vec3(x + 1, top + 1, z + 1) + random.point(1);
        const Vec3 size = random.point(0.6F) + 0.7F;
        yard.block({corner.x, corner.x + size.x, corner.z, corner.z + size.z}, corner.y,
                   corner.y + size.y);
    }
}

// Tells of each tick, until that says no more.
template <class Watch>
void wander(const CheckYard& yard, Player player, Random& random, const Watch& watch) {
    for (int turn = 0; turn < 60; ++turn) {
        const Vec3 way = random.direction();
        const Controls controls{.dt = yard.check.dt,
                                .direction = {way.x, 0, way.z},
                                .jump = random.chance(0.5F),
                                .sprint = random.chance(0.6F),
                                .crouch = random.chance(0.1F)};
        for (std::size_t tick = 5 + random.below(35); tick > 0; --tick) {
            player.play(yard.world, controls);
            if (!watch(player.who)) return;
        }
    }
}

const ReachedSpot* spot_near(const CheckReport& report, Vec3 feet, float distance) {
    const ReachedSpot* nearest = nullptr;
    for (const ReachedSpot& spot : report.reached) {
        if (glm::distance(spot.feet, feet) > distance) continue;
        distance = glm::distance(spot.feet, feet);
        nearest = &spot;
    }
    return nearest;
}

TEST_CASE("A random player stands nowhere that the check missed, and gets out of no trap") {
    const char* const seed = std::getenv("SUREFOOT_TEST_SEED");
    const std::uint64_t number =
        (seed != nullptr ? std::strtoull(seed, nullptr, 10) : 1) * 2 + GENERATE(0U, 1U);
    CAPTURE(number);
    Random random(number);
    CheckYard yard(5);
    build(yard, random);
    const std::string kinds = yard.findings();
    CAPTURE(kinds);

    for (int player = 0; player < 12; ++player) {
        Vec3 last(0.0F);
        wander(yard, yard.replay({}), random, [&](const Character& who) {
            const Vec3 feet = who.state.feet;
            CAPTURE(yard.to_yard(feet));
            if (who.grounded() && glm::distance(feet, last) > 0.3F) {
                REQUIRE(spot_near(yard.report, feet, 1.1F) != nullptr);
                last = feet;
            }
            if (yard.to_yard(feet).y > yard_bottom - 2) return true;
            CHECK(kinds.starts_with("fall"));
            return false;
        });
    }
    for (const Finding& finding : yard.report.findings) {
        if (finding.kind != FindingKind::trap) continue;
        const Player trapped = yard.replay(finding);
        for (int player = 0; player < 12; ++player) {
            wander(yard, trapped, random, [&](const Character& who) {
                const ReachedSpot* spot =
                    who.grounded() ? spot_near(yard.report, who.state.feet, 0.2F) : nullptr;
                if (spot != nullptr && !spot->trapped)
                    FAIL("from " << Catch::Detail::stringify(yard.to_yard(finding.at))
                                 << " it got to "
                                 << Catch::Detail::stringify(yard.to_yard(spot->feet)));
                return yard.to_yard(who.state.feet).y > yard_bottom;
            });
        }
    }
}

}  // namespace
}  // namespace surefoot::test

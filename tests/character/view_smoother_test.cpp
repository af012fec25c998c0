#include "character/rig.hpp"
#include "support/catch.hpp"

#include <surefoot/view_smoother.hpp>

#include <limits>

using namespace surefoot;
using namespace surefoot::test;

TEST_CASE("The view makes nine tenths of a step in its time, and never overshoots") {
    const float time = GENERATE(0.1F, 0.5F);
    Rig rig(GENERATE(30.0F, 60.0F, 240.0F));
    ViewSmoother view({.catch_up_time = time});

    float offset = view.follow({.stepped = {0, 0.3F, 0}}, 0).value().y;
    CHECK(offset == about(-0.3F));
    for (int tick = 1; tick <= rig.ticks_in(5); ++tick) {
        const float next = view.follow({}, rig.dt).value().y;
        REQUIRE((next >= offset && next <= 0));
        offset = next;
        if (tick == rig.ticks_in(time)) CHECK(offset == about(-0.03F));
    }
    CHECK(offset == 0);
}

TEST_CASE("A flight of stairs becomes a ramp for the view") {
    const float way = GENERATE(1.0F, -1.0F);
    const bool flat = GENERATE(false, true);
    Rig rig(GENERATE(60.0F, 240.0F), {.flat_base = flat});
    CAPTURE(way, flat, rig.dt);
    for (int step = -20; step < 20; ++step)
        rig.add(block(Vec3(0.3 * step, -9, -2), Vec3(0.3 * step + 0.3, 0.18 * step, 2)));
    rig.spawn({0.05F, 0.3F, 0});
    rig.run(1);
    ViewSmoother view;
    float eye = rig.feet().y;
    float worst = 0;
    const auto watch = [&](const MoveReport& report) {
        const float next = rig.feet().y + view.follow(report, rig.dt).value().y;
        worst = std::max(worst, std::abs((next - eye) / rig.dt - way * 1.8F));
        eye = next;
    };

    rig.run(0.5F, {.walk = Vec3(3 * way, 0, 0)}, watch);
    worst = 0;
    rig.run(1, {}, watch);

    // Its rate of climb stays within a quarter of the flight's.
    CHECK(worst < 1.8F / 4);
}

TEST_CASE("Slopes, jumps and lifts are not delayed") {
    Rig rig(GENERATE(30.0F, 240.0F));
    const Vec3 lift = GENERATE(Vec3(0), Vec3(0, 2, 0));
    CAPTURE(lift, rig.dt);
    rig.add(kinematic(floor_at(0), lift));
    rig.add(kinematic(ramp(degrees(30)), lift));
    rig.spawn({-1, skin, 0});
    ViewSmoother view;
    float worst = 0;
    const auto watch = [&](const MoveReport& report) {
        worst = std::max(worst, glm::length(view.follow(report, rig.dt).value()));
    };

    rig.run(1, {.walk = Vec3(4, 0, 0)}, watch);
    watch(rig.jump({-1, 5, 0}));
    rig.run(4, {}, watch);

    CHECK(rig.hero.state.ground.face_normal == about(y_axis));
    CHECK(worst < 2 * millimetre);
}

TEST_CASE("The view trails by no more than its limit, and not at all with no time") {
    const MoveReport step{.stepped = {0, -2, 0}};
    CHECK(ViewSmoother({.max_offset = 0.4F}).follow(step, 0.01F).value() == about({0, 0.4F, 0}));
    CHECK(ViewSmoother({.catch_up_time = 0}).follow(step, 0).value() == zero);
    CHECK(ViewSmoother().follow(step, 3600).value() == zero);

    ViewSmoother view({.max_offset = 0.1F});
    view.follow({.stepped = {0, 5, 0}}, 1.0F / 60).value();
    for (int tick = 0; tick < 60; ++tick)
        REQUIRE(view.follow({}, 1.0F / 60).value().y <= 0);
}

TEST_CASE("The smoother refuses bad input by name, and keeps its state") {
    const float bad = GENERATE(-1.0F, std::numeric_limits<float>::quiet_NaN());
    ViewSmoother view;
    view.state.offset = y_axis;

    CHECK(view.follow({}, bad).error().field == "dt");
    view.params = {.catch_up_time = bad};
    CHECK(view.follow({}, 1).error().field == "ViewSmootherParams::catch_up_time");
    view.params = {.max_offset = bad};
    CHECK(view.follow({}, 1).error().field == "ViewSmootherParams::max_offset");
    CHECK(view.state.offset == y_axis);
}

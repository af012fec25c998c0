// Bodies that are far away, very slow, in other units, or all in one place.
#include "support/yard.hpp"

namespace surefoot::test {
namespace {

TEST_CASE("A slow body far from the origin covers its speed times the time") {
    const BodyType type = GENERATE(BodyType::kinematic, BodyType::dynamic);
    const float from = GENERATE(5e3F, -5e4F, 1e6F);
    const float speed = GENERATE(0.004F, -0.3F);
    Yard yard;
    yard.weightless();
    const BodyId body =
        yard.add({.shape = cube(1), .pose = {Vec3(from)}, .type = type, .velocity = Vec3(speed)});
    Moment moment;
    yard.world.save(moment);
    yard.run(10);
    const Snapshot saved = yard.world.save();
    yard.run(10);
    const Vec3 end = yard.at(body);
    const double spacing = std::abs(from) * 0x1p-23;
    CHECK_THAT(double{end.x} - from, WithinAbs(20 * speed, spacing));

    yard.world.restore(saved).value();
    yard.run(10, [&] {
        yard.world.rewind(moment).value();
        yard.world.resume();
    });
    CHECK(yard.at(body) == end);

    yard.world.shift_origin(Vec3(from)).value();
    yard.step();
    CHECK_THAT(yard.at(body).x, WithinAbs((20 + yard.dt) * speed, 1e-4));
}

TEST_CASE("A slow lift far from the origin carries its load smoothly") {
    const Vec3 from(GENERATE(2e4F, 5e4F));
    const Vec3 velocity(0.1F, 0.05F, -0.03F);
    Yard yard;
    yard.kinematic({.shape = box({2, 0.5F, 2}), .pose = {from}, .velocity = velocity});
    const BodyId crate =
        yard.dynamic({.shape = cube(0.5F), .pose = {from + Vec3(0, 1, 0)}, .velocity = velocity});
    yard.run(1);
    yard.run(9, [&] { REQUIRE(glm::distance(yard[crate].velocity, velocity) < 0.01F); });
    CHECK(glm::distance(yard.at(crate) - from, velocity * 10.0F + Vec3(0, 1, 0)) < 0.01F);
}

TEST_CASE("The default density is water's in any units, and one that is set is by the cubic unit") {
    const float unit = GENERATE(0.01F, 1.0F, 100.0F);
    Yard yard;
    const BodyId early = yard.dynamic({.shape = cube(0.15F * unit)});
    yard.world.set_params(WorldParams().scaled(unit)).value();
    const BodyId late =
        yard.dynamic({.shape = cube(0.15F * unit), .dynamics = yard[early].dynamics});
    const BodyId set = yard.dynamic({.shape = cube(0.5F), .dynamics = {.density = 1000}});
    CHECK_THAT(yard[early].mass, WithinRel(27.0F, 1e-5F));
    CHECK_THAT(yard[late].mass, WithinRel(27.0F, 1e-5F));
    CHECK_THAT(yard[set].mass, WithinRel(1000.0F, 1e-5F));
    CHECK_THAT(yard.world.params().gravity.y, WithinRel(-gravity * unit, 1e-5F));
}

TEST_CASE("Without gravity, what drifts or turns slowly keeps on, and what is still sleeps") {
    Yard yard;
    yard.weightless();
    const Vec3 creep(0.001F, 0, 0);
    const BodyId drifting = yard.dynamic({.shape = cube(0.5F), .velocity = creep});
    yard.dynamic({.shape = cube(0.5F), .pose = {{0, 1, 0}}, .velocity = creep});
    const BodyId turning = yard.dynamic({.shape = cube(0.5F), .pose = {{5, 0, 0}}, .spin = creep});
    const BodyId damped = yard.dynamic({.shape = cube(0.5F),
                                        .pose = {{9, 0, 0}},
                                        .velocity = {1, 0, 0},
                                        .dynamics = {.damping = 1}});
    const BodyId still = yard.crate({-5, 0, 0});
    yard.run(10);
    CHECK_THAT(yard.at(drifting).x, WithinRel(0.01F, 0.01F));
    CHECK_THAT(yard.tilt(turning), WithinRel(0.01F, 0.01F));
    CHECK(yard[still].asleep);
    CHECK(yard[damped].asleep);
    CHECK_THAT(yard.at(damped).x, WithinAbs(10, 0.011));
}

TEST_CASE("Bodies that are put on one spot part gently, with few contacts, and stay in the level") {
    const unsigned seed = GENERATE(range(0U, 8U));
    Random random(seed);
    Yard yard;
    if (seed == 7) yard.weightless();
    yard.add({.shape = flat_mesh(2, 50)});
    // Every second throng is in a shaft, which is sometimes kinematic.
    const bool is_walled = seed % 2 == 0;
    for (int side = 0; side < 4 && is_walled; ++side) {
        const Quat facing = turned(pi / 2 * static_cast<float>(side), {0, 1, 0});
        yard.add({.shape = box({0.1F, 50, 2}),
                  .pose = {facing * Vec3(1.3F, 0, 0), facing},
                  .type = seed % 4 == 0 ? BodyType::kinematic : BodyType::static_body});
    }
    const Shape shape = seed == 6 ? box({0.3F, 0.04F, 0.3F}) : solid(seed % 6, 0.15F, random);
    std::vector<BodyId> bodies(120);
    for (BodyId& body : bodies)
        body = yard.dynamic({.shape = shape, .pose = {Vec3(0, 0.3F, 0)}});
    std::size_t most = 0;
    float fastest = 0;
    for (int step = 0; step < 420; ++step) {
        most = std::max<std::size_t>(most, yard.world.step(yard.dt).contacts);
        for (const BodyId body : bodies)
            fastest = std::max(fastest, glm::length(yard[body].velocity * Vec3(1, 0, 1)));
    }
    CAPTURE(seed);
    CHECK(most < 15 * bodies.size());
    CHECK(fastest < 5);
    float deepest = 0;
    for (std::size_t i = 0; i < bodies.size(); ++i) {
        const Vec3 at = yard.at(bodies[i]);
        CHECK(at.y > 0);
        CHECK(std::max(std::abs(at.x), std::abs(at.z)) < (is_walled ? 1.2F : 20));
        for (std::size_t j = 0; j < i && shape.type() != ShapeType::compound; ++j)
            if (const auto overlap = yard.world.penetration(
                    PlacedShape{shape, yard[bodies[i]].pose}, yard.collider(bodies[j])))
                deepest = std::max(deepest, overlap->depth);
    }
    CHECK(deepest < 0.01F);
}

TEST_CASE("Plates that are packed tight and aslant are no throng") {
    Yard yard;
    yard.weightless();
    const Quat lean = turned(0.8F, {1, 0, 1});
    BodyId top = BodyId::none;
    for (int i = 0; i < 30; ++i)
        top = yard.dynamic({.shape = box({0.3F, 0.005F, 0.3F}),
                            .pose = {lean * Vec3(0, 0.01F * static_cast<float>(i), 0), lean}});
    yard.run(1);
    CHECK(glm::distance(yard.at(top), lean * Vec3(0, 0.29F, 0)) < 0.001F);
}

}  // namespace
}  // namespace surefoot::test

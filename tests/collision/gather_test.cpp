#include "collision/gather.hpp"
#include "collision/scenes.hpp"
#include "support/allocations.hpp"
#include "support/catch.hpp"

namespace surefoot::test {
namespace {

// Counts what it is handed, by material, and wants what is in the box it was made with.
class Tally final : public Gatherer {
public:
    explicit Tally(const Aabb& box) : box_(box) {}

    std::optional<Aabb> begin(const GatheredCollider& collider) override {
        last = collider;
        return geometry::to_local(box_, collider.pose, collider.scale);
    }
    void surface(const Surface& surface) override { last.surface = surface; }
    void triangles(std::span<const GatheredTriangle> batch) override { count(batch.size()); }
    void box(const GatheredBox&) override { count(1); }
    void capsule(const GatheredCapsule&) override { count(1); }
    void hull(const GatheredHull&) override { count(1); }

    GatheredCollider last;
    std::array<std::size_t, 3> by_material{};

private:
    void count(std::size_t more) { by_material.at(last.surface.material) += more; }

    Aabb box_;
};

class OneMotion final : public collision::MovingBodies {
public:
    OneMotion(const collision::Collider& collider, const BodyMotion& motion, float step_time)
        : motion_(motion) {
        speeds_.begin(step_time, 30);
        speeds_.add(collider, {motion.velocity});
        speeds_.end();
    }

    [[nodiscard]] BodyType type(BodyId) const override { return BodyType::kinematic; }
    [[nodiscard]] BodyMotion motion(BodyId) const override { return motion_; }
    void describe_character(GatheredCollider&) const override {}
    [[nodiscard]] const collision::Speeds& speeds() const override { return speeds_; }

private:
    BodyMotion motion_;
    collision::Speeds speeds_;
};

}  // namespace

TEST_CASE(
    "A gather hands over the triangles in the box with their materials, and allocates nothing") {
    const std::vector<float> heights(std::size_t{21} * 21);
    const std::array<Surface, 2> surfaces{{{.material = 1}, {.material = 2}}};
    std::vector<std::uint32_t> indices(400);
    indices[5 * 20 + 5] = 1;
    const std::array<std::uint32_t, 1> holes{6 * 20 + 6};
    World world;
    world.add({Shape::heightfield({21, 21, heights, {1, 1}, holes, surfaces, indices}).value()})
        .value();
    const Aabb box{{2.5F, -1, 2.5F}, {11.5F, 1, 11.5F}};
    Tally tally(box);

    const std::size_t before = allocations();
    world.gather({box}, tally);
    CHECK(allocations() == before);

    // Ten cells by ten, less the hole.
    CHECK(tally.by_material == std::array<std::size_t, 3>{0, 196, 2});
}

TEST_CASE("A gather leaves out triggers, other layers, and the far parts of a compound") {
    const Shape ball = Shape::sphere(1).value();
    const std::array<CompoundPart, 3> parts{
        {{ball}, {Shape::cylinder({}).value()}, {ball, {{9, 0, 0}}}}};
    World world;
    world.add({.shape = Shape::compound(parts).value(), .surface = {.material = 1}}).value();
    world.add({.shape = ball, .trigger = true}).value();
    world.add({.shape = ball, .layers = {.group = 2}}).value();
    world.add({.shape = ball, .layers = {.mask = 2}}).value();
    const Aabb box{Vec3(-1), Vec3(1)};
    Tally tally(box);

    world.gather({box, {.mask = 1}}, tally);

    CHECK(tally.by_material == std::array<std::size_t, 3>{0, 2, 0});
}

TEST_CASE("A moving collider is gathered if it crossed the box in the time looked back") {
    const float speed = GENERATE(100.0F, -100.0F, 10.0F);
    const float look_back = GENERATE(8.0F, 9.0F) / std::abs(speed);
    const float step_time = GENERATE(0.001F, 0.1F);
    const Pose pose{{10, 0, 0}};
    collision::Colliders colliders;
    const ColliderId id =
        colliders.add({.body = BodyId{1}, .moving = true, .shape = crate({}).shape, .pose = pose});
    const Aabb box{Vec3(-1), Vec3(1)};
    Tally tally(box);

    gather_moving(colliders, OneMotion(*colliders.find(id), {pose, {speed, 0, 0}}, step_time),
                  {.box = box, .look_back = look_back}, tally);

    // There are 8.5 m between them.
    CHECK(tally.by_material[0] == (speed * look_back > 8.5F ? 1U : 0U));
}

}  // namespace surefoot::test

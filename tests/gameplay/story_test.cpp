#include "crash/story.hpp"
#include "gameplay/props.hpp"

#include <algorithm>

using namespace surefoot;

TEST_CASE("A car's doors hold at 5 m/s, swing at 15 and one comes off at 40; then it is repaired") {
    const float rate = GENERATE(30.0F, 60.0F, 144.0F);
    CAPTURE(rate);
    crash::Story story(1 / rate);
    const auto whole = story.car.parts;
    const BodyId chassis = story.car.wheels.body;
    const ColliderId collider = story.world.colliders(chassis)[0];
    const Shape box = story.world.collider(collider)->params.shape;
    const auto count = [](const crash::Damage& damage, LatchPhase phase) {
        return std::count(damage.phases.begin(), damage.phases.end(), phase);
    };
    const auto widest = [](const crash::Damage& damage) {
        return glm::degrees(*std::max_element(damage.swings.begin(), damage.swings.end()));
    };

    const crash::Damage bump = story.crash_at(5);
    CHECK_THAT(bump.speed, WithinAbs(5, 0.1));
    CHECK(count(bump, LatchPhase::shut) == 3);
    CHECK(widest(bump) < 1);
    CHECK(bump.depth < 5.0F / 50 + 0.005F);

    const crash::Damage smash = story.crash_at(15);
    CHECK_THAT(smash.speed, WithinAbs(15, 0.1));
    CHECK(count(smash, LatchPhase::open) == 3);
    CHECK(glm::degrees(std::min(smash.swings[0], smash.swings[1])) > 30);
    CHECK(widest(smash) < 52);
    CHECK(smash.depth > 0.8F * 15 / 50);

    const crash::Damage wreck = story.crash_at(40);
    CHECK_THAT(wreck.speed, WithinAbs(40, 0.1));
    CHECK(count(wreck, LatchPhase::torn_off) == 1);
    CHECK(story.world.hinges(story.car.parts[1].body).empty());
    CHECK(story.world.body(story.car.parts[1].body)->pose.position.y < 0.3F);
    CHECK(story.world.body(chassis)->pose.position.z < 0);
    CHECK_THAT(wreck.depth, WithinAbs(story.car.dents.params.max_total, 0.01));
    CHECK(story.world.collider(collider)->params.shape.type() == ShapeType::hull);

    const crash::Damage mended = story.repair();
    CHECK(count(mended, LatchPhase::shut) == 3);
    CHECK(widest(mended) < 1);
    CHECK(story.world.collider(collider)->params.shape == box);
    for (std::size_t part = 0; part < whole.size(); ++part) {
        CHECK((story.car.parts[part].mesh.positions == whole[part].mesh.positions));
        CHECK((story.car.parts[part].mesh.normals == whole[part].mesh.normals));
    }
    CHECK(story.world.body(chassis)->asleep);
}

TEST_CASE("A crash that is rolled back plays again to the bit") {
    crash::Story story;
    crash::Car& car = story.car;
    story.crash_at(8);
    const Snapshot world = story.world.save();
    const crash::Car::State saved = car.save();

    story.crash_at(35);
    const auto first = car.parts;
    const Vec3 door = story.world.body(car.parts[1].body)->pose.position;
    story.repair();

    story.world.restore(world).value();
    car.restore(saved);
    story.crash_at(35);

    CHECK(story.world.body(car.parts[1].body)->pose.position == door);
    for (std::size_t part = 0; part < first.size(); ++part) {
        CHECK((car.parts[part].mesh.positions == first[part].mesh.positions));
        CHECK((car.parts[part].mesh.normals == first[part].mesh.normals));
    }
}

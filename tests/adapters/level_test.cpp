// An engine's static bodies: their shapes, layers and surfaces, and edits to them.
#include "adapters/game.hpp"
#include "adapters/hulls.hpp"
#include "support/random.hpp"

#include <limits>

namespace surefoot::test {
namespace {

// A small ball is swept straight at the point, from a little way out.
void check_probe(const Adapter& adapter, const Sample& sample, const Probe& probe,
                 const Pose& pose) {
    constexpr float radius = 0.02F;
    constexpr float gap = 0.3F;
    const Character ball({.radius = radius, .height = 2 * radius, .skin = 0});
    const Vec3 normal = pose.rotation * probe.normal;
    const Vec3 centre = pose.position + pose.rotation * probe.point + normal * (gap + radius);
    const Found<SweepHit> hit =
        ball.sweep(adapter, {.motion = -2 * gap * normal, .from = centre - Vec3(0, radius, 0)});
    REQUIRE_FALSE(hit.refused());

    CAPTURE(sample.name, probe.point);
    CHECK(hit.has_value() == probe.is_solid);
    if (!hit) return;
    CHECK_THAT(hit->distance, WithinAbs(gap, sample.tolerance));
    CHECK(hit->contact.target.body == sample.body);
    if (probe.material) CHECK(hit->contact.target.material == *probe.material);
}

std::size_t kind_named(EngineName engine, const std::string& name) {
    std::size_t kind = 0;
    while (make_physics(engine)->add_sample(kind, {}).value().name != name)
        ++kind;
    return kind;
}

struct Brick final : adapters::Support {
    Vec3 half_extents{1.0F};

    [[nodiscard]] Vec3 furthest(Vec3 direction) const override {
        return glm::mix(-half_extents, half_extents, glm::greaterThan(direction, Vec3(0.0F)));
    }
};

}  // namespace

TEST_CASE("Each of an engine's shapes is met where its dimensions say") {
    const EngineName engine = EACH_ENGINE;
    const Pose pose =
        GENERATE(Pose{}, Pose{{30, -7, 12}, glm::angleAxis(2.0F, Vec3(2, 3, 6) / 7.0F)});
    CAPTURE(engine, pose.position);
    std::size_t kind = 0;
    for (;; ++kind) {
        const auto physics = make_physics(engine);
        const std::optional<Sample> sample = physics->add_sample(kind, {.pose = pose});
        if (!sample) break;
        for (const Probe& probe : sample->probes)
            check_probe(physics->adapter(), *sample, probe, pose);
    }
    CHECK(kind >= 20);
}

TEST_CASE("An engine's convex shapes and planes are solid inside") {
    const EngineName engine = EACH_ENGINE;
    const std::string name = GENERATE("box", "hull", "cone", "plane");
    CAPTURE(engine, name);
    const auto physics = make_physics(engine);
    const Probe probe = physics->add_sample(kind_named(engine, name), {}).value().probes.at(0);
    const Character ball({.radius = 0.02F, .height = 0.04F, .skin = 0});

    CHECK(ball.fits(physics->adapter(), {probe.point + 0.3F * probe.normal}));
    CHECK(!ball.fits(physics->adapter(), {probe.point - 0.3F * probe.normal}));
}

TEST_CASE("The faces of a convex shape are kept until it changes") {
    adapters::Hulls hulls;
    Brick brick;
    const auto first = hulls.faces_of(brick, 0, 1);
    CHECK(first->vertices.size() == 8);
    CHECK(hulls.faces_of(brick, 0, 1) == first);
    CHECK(hulls.faces_of(brick, 0.1F, 1) != first);

    brick.half_extents.y = 2;
    CHECK(glm::abs(hulls.faces_of(brick, 0, 1)->vertices.at(0)) == Vec3(1, 2, 1));

    brick.half_extents.y = std::numeric_limits<float>::quiet_NaN();
    CHECK(hulls.faces_of(brick, 0, 1)->triangles.empty());
}

TEST_CASE("An engine's wall stops a character only if their layers meet") {
    const EngineName engine = EACH_ENGINE;
    const bool has_rules = GENERATE(false, true);
    const bool is_masked = GENERATE(false, true);
    Game game(engine, {.has_rules = has_rules});
    io::SceneBody wall = box_at({3, 1, 0}, {1, 1, 5});
    wall.layers.group = layer(3);
    game.physics->add(wall);
    if (is_masked) game.hero.params.layers.mask = all_but(layer(3));
    game.put({0, 0, 0});

    game.walk({5, 0, 0}, 60);

    CHECK_THAT(game.feet().x, WithinAbs(is_masked ? 5 : 2 - Game::reach, 0.002));
    CHECK(game.hero.grounded());
}

TEST_CASE("A flat hull holds a character up, and blocks nothing beyond its rim") {
    const EngineName engine = EACH_ENGINE;
    const float roughness = GENERATE(0.0F, 1e-5F, 3e-4F);
    const bool is_one_way = GENERATE(false, true);
    Game game(engine);
    Random random(1);
    int built = 0;
    int fell = 0;
    int blocked = 0;
    for (int trial = 0; trial < 100; ++trial) {
        // A disc of radius 3, tilted by up to 0.4 radians, with its own axes turned any way.
        const Quat tilt = glm::angleAxis(random.between(0, 0.4F), random.direction());
        const Quat turn = random.rotation();
        const Vec3 middle = Vec3(0, 20, 0) + random.point(5);
        io::SceneBody disc{.shape = {io::SceneShapeKind::hull}, .pose = {middle, turn}};
        const std::size_t corners = 4 + random.below(5);
        for (std::size_t i = 0; i < corners; ++i) {
            const float angle =
                glm::two_pi<float>() * static_cast<float>(i) / static_cast<float>(corners);
            const Vec3 corner(3 * std::cos(angle), random.between(0, roughness),
                              3 * std::sin(angle));
            disc.shape.points.push_back(glm::conjugate(turn) * (tilt * corner));
        }
        if (is_one_way) disc.surface.one_way = glm::conjugate(turn) * Vec3(0, 1, 0);
        const BodyId body = game.physics->add(disc);
        if (body == BodyId::none) continue;
        ++built;

        Character hero({}, middle + Vec3(0, 0.5F, 0));
        for (int tick = 0; tick < 30; ++tick)
            hero.move(game.adapter, {.dt = Game::dt});
        fell += hero.grounded() && std::abs(hero.state.feet.y - middle.y) < 0.06F ? 0 : 1;
        const Vec3 beside = middle + tilt * Vec3(2.6F, 0, 2.6F) - Vec3(0, 0.4F, 0);
        const Character ball({.radius = 0.3F, .height = 0.8F});
        blocked += ball.fits(game.adapter, {.feet = beside}) ? 0 : 1;
        game.physics->remove(body);
    }
    CAPTURE(engine, roughness, is_one_way);
    CHECK(built > 50);
    CHECK(fell == 0);
    CHECK(blocked == 0);
}

TEST_CASE("A character passes through a body that the engine is told it ignores") {
    Game game(EACH_ENGINE);
    const bool from_wall = GENERATE(true, false);
    const bool moves = GENERATE(true, false);
    const io::SceneBody plan = box_at({2, 1, 0}, {0.5F, 1, 9});
    const BodyId wall = game.physics->add(moves ? kinematic(plan) : plan);
    Character other({}, {0, 0.01F, 3});
    game.adapter.add(other).value();
    game.put({0, 0, 0});
    game.physics->ignore(from_wall ? wall : game.hero.body, from_wall ? game.hero.body : wall);

    for (int tick = 0; tick < 60; ++tick) {
        game.tick({4, 0, 0});
        game.adapter.move(other, {.dt = Game::dt, .walk = Vec3(4, 0, 0)});
    }

    CHECK_THAT(game.feet().x, WithinAbs(4, 0.002));
    CHECK_THAT(other.state.feet.x, WithinAbs(1.5F - Game::reach, 0.002));
}

TEST_CASE("An engine's sensor is not solid") {
    Game game(EACH_ENGINE);
    io::SceneBody sensor = box_at({3, 1, 0}, {1, 1, 5});
    sensor.trigger = true;
    game.physics->add(GENERATE(false, true) ? kinematic(sensor) : sensor);
    game.put({0, 0, 0});

    game.walk({5, 0, 0}, 60);

    CHECK_THAT(game.feet().x, WithinAbs(5, 0.002));
}

TEST_CASE("A body's surface is the game's, in the body's axes") {
    Game game(EACH_ENGINE);
    io::SceneBody belt = box_at({0, 1, 0}, {5, 0.1F, 5});
    belt.pose.rotation = glm::angleAxis(glm::half_pi<float>(), Vec3(0, 1, 0));
    belt.surface = {.material = 9, .conveyor = {2, 0, 0}};
    const BodyId body = game.physics->add(belt);
    game.put({0, 1.1F, 0});

    game.walk({}, 59);
    const MoveReport report = game.tick();

    CHECK_THAT(game.feet().z, WithinAbs(-2, 0.04));
    CHECK(game.hero.state.ground.material == 9);
    REQUIRE(!report.contacts.empty());
    CHECK(report.contacts[0].target.body == body);
    CHECK(report.contacts[0].target.tag == 1);
}

TEST_CASE("A belt runs along its body's axis on a child that is turned") {
    const EngineName engine = EACH_ENGINE;
    Game game(engine);
    game.physics->add_sample(kind_named(engine, "compound"), {.surface = {.conveyor = {1, 0, 0}}});
    game.put({5, 1, 0});

    game.walk({}, 60);

    CHECK_THAT(game.feet().x, WithinAbs(6, 0.02));
}

TEST_CASE("A bad surface from the game's rule refuses the move, and is named") {
    const EngineName engine = EACH_ENGINE;
    Game game(engine, {GENERATE(LevelEdits::any_time, LevelEdits::announced)});
    game.put({0, 0, 0});
    io::SceneBody mat = box_at({0, 0, 0}, {1, 0.005F, 1});
    mat.surface.conveyor.x = std::numeric_limits<float>::quiet_NaN();
    game.physics->add(mat);
    game.adapter.level_changed();
    const Vec3 before = game.feet();

    for (int i = 0; i < 3; ++i) {
        const MoveReport report = game.tick({1, 0, 0});
        CHECK(report.status == MoveStatus::refused);
        CHECK(report.error.field == "Surface::conveyor");
    }
    CHECK(game.feet() == before);
}

TEST_CASE("A static body that is added, moved or removed counts from the next move") {
    const EngineName engine = EACH_ENGINE;
    const LevelEdits edits = GENERATE(LevelEdits::any_time, LevelEdits::announced);
    Game game(engine, {edits});
    const auto walk_after_edit = [&] {
        if (edits == LevelEdits::announced) game.adapter.level_changed();
        game.walk({1, 0, 0}, 30);
        return game.feet().x;
    };
    game.put({0, 0, 0});
    game.walk({}, 5);

    const BodyId wall = game.physics->add(box_at({1.5F, 1, 0}, {1, 1, 5}));
    CHECK_THAT(walk_after_edit(), WithinAbs(0.5F - Game::reach, 0.002));
    game.physics->teleport(wall, {{1.7F, 1, 0}});
    CHECK_THAT(walk_after_edit(), WithinAbs(0.7F - Game::reach, 0.002));
    game.physics->remove(wall);
    CHECK_THAT(walk_after_edit(), WithinAbs(1.2F - Game::reach, 0.002));
}

TEST_CASE("An adapter has a stamp only when edits are announced") {
    const EngineName engine = EACH_ENGINE;
    Game fresh(engine);
    fresh.adapter.level_changed();
    CHECK(fresh.adapter.status().stamp == Stamp::none);

    Game game(engine, {LevelEdits::announced});
    const Stamp first = game.adapter.status().stamp;
    game.put({0, 0, 0});
    game.walk({1, 0, 0}, 3);
    CHECK(first != Stamp::none);
    CHECK(game.adapter.status().stamp == first);
    game.adapter.level_changed();
    CHECK(game.adapter.status().stamp != first);
}

#ifdef SUREFOOT_HAS_JOLT
TEST_CASE("Jolt's own layer filter holds for characters") {
    Game game(EngineName::jolt);
    io::SceneBody wall = box_at({3, 1, 0}, {1, 1, 5});
    wall.layers.group = layer(unmet_layer);
    game.physics->add(wall);
    game.put({0, 0, 0});

    game.walk({5, 0, 0}, 60);

    CHECK_THAT(game.feet().x, WithinAbs(5, 0.002));
}

TEST_CASE("Jolt's adapter needs a system that is set up, and an object layer") {
    CHECK(!jolt_refusal(0, true));
    CHECK(jolt_refusal(0, false).field == "PhysicsSystem::GetMaxBodies");
    CHECK(jolt_refusal(std::nullopt, true).field == "JoltParams::object_layer");
    CHECK(jolt_refusal(0xFFFFFFFF, true).field == "JoltParams::object_layer");
}
#endif

}  // namespace surefoot::test

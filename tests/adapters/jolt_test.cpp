// What only Jolt has: by default a character keeps what it read of the level, though the game never
// says when that changes.
#include "adapters/jolt_physics.hpp"
#include "support/catch.hpp"
#include "support/random.hpp"

#include <surefoot/network.hpp>

#include <Jolt/Core/TempAllocator.h>
#include <Jolt/Physics/Body/BodyCreationSettings.h>
#include <Jolt/Physics/Collision/Shape/BoxShape.h>
#include <Jolt/Physics/Collision/Shape/HeightFieldShape.h>
#include <Jolt/Physics/Collision/Shape/MeshShape.h>
#include <Jolt/Physics/Collision/Shape/MutableCompoundShape.h>
#include <Jolt/Physics/Collision/Shape/ScaledShape.h>
#include <Jolt/Physics/PhysicsSystem.h>

namespace surefoot::test {
namespace {

using JoltShape = JPH::RefConst<JPH::Shape>;

constexpr float dt = 1.0F / 60;

// From a floor to the feet, and how near to that they must be.
constexpr double skin = 0.01;
constexpr double near = 0.002;

JoltShape mesh_at(float height) {
    const JPH::VertexList corners{
        {-9, height, -9}, {-9, height, 9}, {9, height, 9}, {9, height, -9}};
    return JPH::MeshShapeSettings(corners, {{0, 1, 2, 0}, {0, 2, 3, 0}}, {jolt_ice()})
        .Create()
        .Get();
}

JoltShape slab_up_to(float height) {
    return new JPH::BoxShape({9, height, 9}, 0);
}

// Counts the gathers that go on to the geometry of the level.
class Counted final : public Surroundings, private Gatherer {
public:
    explicit Counted(const Surroundings& world) : world_(world) {}

    void gather(const Gather& request, Gatherer& out) const override {
        out_ = &out;
        world_.gather(request, const_cast<Counted&>(*this));
    }
    [[nodiscard]] std::optional<BodyMotion> motion(BodyId body) const override {
        return world_.motion(body);
    }

    int shapes_read = 0;

private:
    std::optional<Aabb> begin(const GatheredCollider& collider) override {
        const std::optional<Aabb> wanted = out_->begin(collider);
        shapes_read += wanted ? 1 : 0;
        return wanted;
    }
    void surface(const Surface& it) override { out_->surface(it); }
    void triangles(std::span<const GatheredTriangle> it) override { out_->triangles(it); }
    void box(const GatheredBox& it) override { out_->box(it); }
    void capsule(const GatheredCapsule& it) override { out_->capsule(it); }
    void hull(const GatheredHull& it) override { out_->hull(it); }

    const Surroundings& world_;
    mutable Gatherer* out_ = nullptr;
};

// A hero that has stood for a while on one static body.
struct Scene {
    explicit Scene(const JPH::Shape* shape, JoltParams params = {}) {
        system.Init(32, 0, 8, 8, layers, layers, layers);
        params.object_layer = moving;
        adapter = JoltAdapter::create(system, params).value();
        floor = bodies().CreateAndAddBody(
            {shape, JPH::RVec3::sZero(), JPH::Quat::sIdentity(), JPH::EMotionType::Static, 0},
            JPH::EActivation::DontActivate);
        for (int i = 0; i < 30; ++i)
            tick();
        REQUIRE(hero.grounded());
    }

    JPH::BodyInterface& bodies() { return system.GetBodyInterface(); }

    void reshape(const JPH::Shape* shape) {
        bodies().SetShape(floor, shape, false, JPH::EActivation::DontActivate);
    }

    // Gives the height that it then stands at.
    double tick() {
        hero.move(*adapter, {.dt = dt, .walk = Vec3(0.0F)});
        return hero.state.feet.y - skin;
    }

    JoltLayers layers;
    JPH::PhysicsSystem system;
    std::optional<JoltAdapter> adapter;
    JPH::BodyID floor;
    Character hero{{}, {0.3F, 1.1F, 0.2F}};
};

}  // namespace

TEST_CASE("Over Jolt a character reads a level that stays the same only as it walks on") {
    start_jolt();
    Scene scene(GENERATE(true, false) ? mesh_at(1) : slab_up_to(1));
    Counted world(*scene.adapter);

    for (int i = 0; i < 60; ++i)
        scene.hero.move(world, {.dt = dt, .walk = Vec3(0.0F)});
    CHECK(world.shapes_read == 0);

    // It looks at least a radius ahead, so 3 m are ten stretches at most.
    for (int i = 0; i < 120; ++i)
        scene.hero.move(world, {.dt = dt, .walk = Vec3(1.5F, 0, 0)});
    CHECK_THAT(scene.hero.state.feet.x, WithinAbs(3.3, near));
    CHECK(world.shapes_read > 0);
    CHECK(world.shapes_read <= 10);
}

TEST_CASE("Any edit to a body of Jolt's counts from the next move, unannounced") {
    start_jolt();
    Scene scene(slab_up_to(1));
    JPH::BodyInterface& bodies = scene.bodies();

    SECTION("its place") {
        bodies.SetPosition(scene.floor, {0, -0.1F, 0}, JPH::EActivation::DontActivate);
        CHECK_THAT(scene.tick(), WithinAbs(0.9, near));
    }
    SECTION("its turn") {
        bodies.SetRotation(scene.floor, JPH::Quat::sRotation(JPH::Vec3::sAxisZ(), 0.1F),
                           JPH::EActivation::DontActivate);
        scene.tick();
        CHECK_THAT(scene.hero.state.ground.normal.x, WithinAbs(-std::sin(0.1), 1e-4));
    }
    SECTION("its scale") {
        scene.reshape(new JPH::ScaledShape(bodies.GetShape(scene.floor), {1, 0.9F, 1}));
        CHECK_THAT(scene.tick(), WithinAbs(0.9, near));
    }
    SECTION("its friction") {
        bodies.SetFriction(scene.floor, 0.875F);
        scene.tick();
        CHECK(scene.hero.state.ground.friction == 0.875F);
    }
    SECTION("its user data") {
        bodies.SetUserData(scene.floor, 77);
        CHECK(scene.hero.move(*scene.adapter, {.dt = dt}).contacts[0].target.tag == 77);
    }
    SECTION("its layer") {
        bodies.SetObjectLayer(scene.floor, unmet_layer);
        scene.tick();
        CHECK(!scene.hero.grounded());
    }
}

TEST_CASE("Among random edits to Jolt's level, a character moves as one that remembers nothing") {
    start_jolt();
    Random random(GENERATE(1U, 2U, 3U));
    Scene scene(mesh_at(1));
    JPH::BodyInterface& bodies = scene.bodies();
    const auto shape = [&] {
        return new JPH::BoxShape(adapters::to_jolt(Vec3(0.3F) + random.point(0.2F)), 0);
    };
    const auto spot = [&] {
        const Vec3 feet = scene.hero.state.feet;
        return JPH::RVec3(adapters::to_jolt(Vec3(feet.x, 1, feet.z) + random.point(1.5F)));
    };
    std::array<JPH::BodyID, 12> stones;
    for (JPH::BodyID& stone : stones)
        stone = bodies.CreateAndAddBody(
            {shape(), spot(), JPH::Quat::sIdentity(), JPH::EMotionType::Static, 0},
            JPH::EActivation::DontActivate);

    Move move{.dt = dt};
    int walls_met = 0;
    for (int tick = 0; tick < 900; ++tick) {
        if (tick % 30 == 0) move.walk = random.direction() * 3.0F - scene.hero.state.feet / 2.0F;
        const JPH::BodyID stone = stones.at(random.below(stones.size()));
        if (random.chance(0.1F))
            bodies.SetShape(stone, shape(), false, JPH::EActivation::DontActivate);
        if (random.chance(0.1F)) bodies.SetPosition(stone, spot(), JPH::EActivation::DontActivate);
        if (random.chance(0.1F))
            bodies.SetObjectLayer(stone, random.chance(0.3F) ? unmet_layer : 0);
        scene.adapter->after_step(dt).value();

        // A copy starts with an empty cache.
        Character twin = scene.hero;
        twin.move(*scene.adapter, move);
        walls_met += scene.hero.move(*scene.adapter, move).contacts.size() > 1 ? 1 : 0;
        REQUIRE(hash_of(scene.hero.state) == hash_of(twin.state));
    }
    CHECK(walls_met > 50);
}

// An allocator mostly gives the memory that was freed last to the next shape of that size.
TEST_CASE("A shape of Jolt's is not mistaken for one that was freed") {
    start_jolt();
    const auto floor_at = GENERATE(mesh_at, slab_up_to);
    const int seconds = GENERATE(0, 4);
    Scene scene(floor_at(1));

    for (int edit = 1; edit <= 40; ++edit) {
        const float height = edit % 2 == 0 ? 1 : 0.9F;
        scene.reshape(floor_at(5));
        for (int second = 0; second < seconds; ++second)
            scene.adapter->after_step(1).value();
        scene.reshape(floor_at(height));
        REQUIRE_THAT(scene.tick(), WithinAbs(height, near));
    }
}

TEST_CASE("Once a shape may have been freed, no address has the identity that it had") {
    start_jolt();
    adapters::HeldShapes held;
    const JoltShape kept = slab_up_to(1);
    held.hold(*kept);
    const std::uint64_t before = held.identity_of(*kept);
    held.pass_time(1);
    REQUIRE(held.identity_of(*kept) == before);

    SECTION("as time passes") {
        held.pass_time(3);
    }
    SECTION("as others come and go") {
        for (int i = 0; i < 10; ++i)
            held.hold(*slab_up_to(1));
    }
    CHECK(held.identity_of(*kept) != before);
}

TEST_CASE("A character that is taken to another of Jolt's worlds forgets the first") {
    start_jolt();
    std::optional<Scene> scene(mesh_at(1));
    Character hero = std::move(scene->hero);
    scene.reset();
    scene.emplace(mesh_at(0.9F));

    hero.move(*scene->adapter, {.dt = dt});

    CHECK_THAT(hero.state.feet.y, WithinAbs(0.9 + skin, near));
}

TEST_CASE("A shape that Jolt edits in place counts from the next move") {
    start_jolt();
    SECTION("a heightfield") {
        std::vector<float> heights(64, 1);
        JPH::HeightFieldShapeSettings settings(heights.data(), {-3, 0, -3}, {1, 1, 1}, 8);
        settings.mMinHeightValue = 0;
        settings.mMaxHeightValue = 2;
        const JPH::Ref<JPH::Shape> field = settings.Create().Get();
        Scene scene(field);
        std::ranges::fill(heights, 0.9F);
        JPH::TempAllocatorMalloc scratch;
        static_cast<JPH::HeightFieldShape&>(*field).SetHeights(0, 0, 8, 8, heights.data(), 8,
                                                               scratch);
        CHECK_THAT(scene.tick(), WithinAbs(0.9, near));
    }
    SECTION("a compound") {
        JPH::MutableCompoundShapeSettings settings;
        settings.AddShape(JPH::Vec3::sZero(), JPH::Quat::sIdentity(), slab_up_to(1));
        const JPH::Ref<JPH::Shape> whole = settings.Create().Get();
        Scene scene(whole);
        static_cast<JPH::MutableCompoundShape&>(*whole).ModifyShape(0, {0, -0.1F, 0},
                                                                    JPH::Quat::sIdentity());
        CHECK_THAT(scene.tick(), WithinAbs(0.9, near));
    }
}

TEST_CASE("The game's rule for surfaces may change its answer between two moves") {
    start_jolt();
    std::uint32_t material = 1;
    const auto rule = [&](const JPH::Body&, const JPH::PhysicsMaterial&) {
        return Surface{.material = material};
    };
    Scene scene(GENERATE(true, false) ? mesh_at(1) : slab_up_to(1), {.surface = rule});

    material = 2;
    scene.tick();

    CHECK(scene.hero.state.ground.material == 2);
}

TEST_CASE("A bad surface on a mesh of Jolt's refuses every move until it is mended") {
    start_jolt();
    float friction = 1;
    const auto rule = [&](const JPH::Body&, const JPH::PhysicsMaterial&) {
        return Surface{.friction = friction};
    };
    Scene scene(mesh_at(1), {.surface = rule});

    friction = -1;
    for (int i = 0; i < 3; ++i)
        CHECK(scene.adapter->move(scene.hero, {.dt = dt}).error.field == "Surface::friction");
    friction = 1;
    CHECK(!scene.adapter->move(scene.hero, {.dt = dt}).error);
}

TEST_CASE("The adapter lets go of the shapes that the game has finished with") {
    start_jolt();
    const JoltShape first = mesh_at(1);
    Scene scene(first);
    scene.reshape(mesh_at(1));

    SECTION("within four seconds") {
        for (int second = 0; second < 4; ++second)
            scene.adapter->after_step(1).value();
        CHECK(first->GetRefCount() == 1);
    }
    SECTION("or, with no steps, as it reads others") {
        // Each mesh holds the material.
        const JPH::uint32 before = jolt_ice()->GetRefCount();
        for (int i = 0; i < 100; ++i) {
            scene.reshape(mesh_at(1));
            scene.tick();
        }
        CHECK(jolt_ice()->GetRefCount() < before + 10);
    }
}

TEST_CASE("The adapter never holds a shape whose memory is the game's") {
    start_jolt();
    const JPH::BoxShape slab({9, 1, 9});
    slab.SetEmbedded();
    const JPH::uint32 unused = slab.GetRefCount();
    Scene scene(&slab);

    scene.reshape(mesh_at(1));

    CHECK(slab.GetRefCount() == unused);
}

}  // namespace surefoot::test

// What a game does through the C API, with outcomes that follow from the geometry.
#include "bindings/yard.hpp"

#include <thread>
#include <vector>

using namespace surefoot::test;

namespace {

void turn_on_every_move(const CYard& yard) {
    const SfLocomotionParams feel = defaults(sf_locomotion_params_every_move);
    must(sf_character_set_locomotion(yard.hero, &feel));
}

}  // namespace

TEST_CASE("From C, a character stops at a wall and tells of it, unless its filter ignores it") {
    const CYard yard;
    const SfBodyId wall = yard.add_box({0.5F, 2, 5}, {3.5F, 2, 0});

    const SfMoveReport report = yard.walk({1, 0, 0}, 60);

    CHECK_THAT(report.feet.x, WithinAbs(3 - 0.31, 0.002));
    std::array<SfContact, 8> contacts{blank<SfContact>()};
    std::uint32_t count = 0;
    must(sf_character_contacts(yard.hero, contacts.data(), 8, &count));
    REQUIRE(count == 2);
    CHECK(report.contacts == 2);
    CHECK(contacts[0].target.body == wall);
    CHECK(contacts[1].kind == SF_CONTACT_KIND_FLOOR);

    SfFilter filter = defaults(sf_filter_default);
    filter.also_ignore = &wall;
    filter.also_ignore_count = 1;
    const SfControls on = stick({1, 0, 0});
    for (int tick = 0; tick < 60; ++tick)
        must(sf_character_tick(yard.hero, yard.world, &on, &filter, nullptr));
    CHECK(yard.walk({0, 0, 0}, 1).feet.x > 5);
}

TEST_CASE("From C, a steer and a move make the same bits as a tick, through every mode") {
    const CYard whole;
    const CYard parts;
    for (const CYard* yard : {&whole, &parts}) {
        turn_on_every_move(*yard);
        yard->add_box({2, 0.6F, 5}, {5, 0.6F, 0});
    }
    SfControls controls = stick({1, 0, 0});
    for (int tick = 0; tick < 180; ++tick) {
        controls.jump = tick % 30 > 10;
        controls.dash = tick == 120;
        auto move = blank<SfMove>();
        must(sf_character_tick(whole.hero, whole.world, &controls, nullptr, nullptr));
        must(sf_character_steer(parts.hero, parts.world, &controls, nullptr, &move));
        must(sf_character_move(parts.hero, parts.world, &move, nullptr));
        REQUIRE(whole.hashes() == parts.hashes());
    }
}

TEST_CASE("From C, a character climbs a ladder and swims in water") {
    const CYard yard;
    turn_on_every_move(yard);
    SfBodyParams params = defaults(sf_body_params_default);
    SECTION("ladder") {
        params.surface.material = 1;
        yard.add_box({0.1F, 10, 0.5F}, {0.5F, 10, 0}, params);
        const float start = yard.walk({1, 0, 0}, 60).feet.y;
        const SfMoveReport report = yard.walk({1, 0, 0}, 60);
        CHECK(report.mode == SF_MODE_ID_LADDER);
        CHECK_THAT(report.feet.y - start, WithinAbs(2.5, 0.01));
    }
    SECTION("water") {
        params.trigger = true;
        params.layers.group = 16;
        yard.add_box({9, 2, 9}, {0, 2, 0}, params);
        const SfMoveReport report = yard.walk({0, 0, 0}, 600);
        CHECK(report.mode == SF_MODE_ID_SWIM);
        CHECK_THAT(report.feet.y, WithinAbs(4 - 0.8 * 1.8, 0.03));
    }
}

TEST_CASE("From C, a platform carries a character, and a motor turns a hinge") {
    const CYard yard;
    const SfBodyId lift = yard.add_box({2, 0.1F, 2}, {0, 0.1F, 0}, SF_BODY_TYPE_KINEMATIC);
    SfPlace spot = defaults(sf_place_default);
    spot.feet.y = 0.21F;
    bool placed = false;
    must(sf_character_place(yard.hero, yard.world, &spot, &placed));
    must(sf_world_set_velocity(yard.world, lift, {0, 1, 0}));
    SfHinge hinge = defaults(sf_hinge_default);
    hinge.a = yard.add_box({1, 1, 0.1F}, {9, 2, 0}, SF_BODY_TYPE_DYNAMIC);
    hinge.pivot = {9, 2, 0};
    hinge.params.motor.speed = 2;
    hinge.params.motor.max_torque = 1e6F;
    hinge.params.limits = defaults(sf_hinge_limits_default);
    hinge.params.limits.max = 1;
    SfHingeId id = 0;
    must(sf_world_add_hinge(yard.world, &hinge, &id));

    const SfMoveReport report = yard.walk({0, 0, 0}, 60);

    auto info = blank<SfHingeInfo>();
    must(sf_world_get_hinge(yard.world, id, &info));
    CHECK(placed);
    CHECK_THAT(report.feet.y, WithinAbs(1.21, 0.005));
    CHECK_THAT(report.world_velocity.y, WithinAbs(1, 0.005));
    CHECK_THAT(info.angle, WithinAbs(1, 0.03));
    CHECK(info.params.break_force == SF_UNSET);
}

TEST_CASE("From C, rays, lines and volumes find what is in their way") {
    const CYard yard(false);
    constexpr std::uint32_t walls = 300;
    for (std::uint32_t i = 0; i < walls; ++i)
        yard.add_box({0.25F, 1, 1}, {static_cast<float>(i) + 2.25F, 2, 0});
    SfCast cast = defaults(sf_cast_default);
    cast.origin = {0, 2, 0};
    cast.to.x = 5;
    cast.to.y = 2;
    auto hit = blank<SfHit>();
    bool found = false;
    must(sf_world_cast(yard.world, &cast, nullptr, &found, &hit));
    CHECK_THAT(hit.distance, WithinAbs(2, 1e-4));

    cast.volume = defaults(sf_volume_default);
    cast.volume.radius = 0.5F;
    must(sf_world_cast(yard.world, &cast, nullptr, &found, &hit));
    CHECK_THAT(hit.distance, WithinAbs(1.5, 1e-3));
    cast.to.x = 1;
    must(sf_world_cast(yard.world, &cast, nullptr, &found, nullptr));
    CHECK_FALSE(found);

    cast = defaults(sf_cast_default);
    cast.origin = {0, 2, 0};
    cast.direction = {1, 0, 0};
    const std::uint32_t room = GENERATE(0U, 3U, 256U, 299U, 300U, 400U);
    std::vector<SfHit> hits(room, blank<SfHit>());
    std::uint32_t count = 0;
    must(sf_world_cast_all(yard.world, &cast, nullptr, hits.data(), room, &count));
    CHECK(count == std::min(room + 1, walls));
    for (std::uint32_t i = 0; i < std::min(room, walls); ++i)
        REQUIRE_THAT(hits[i].distance, WithinAbs(i + 2.0, 1e-3));
}

TEST_CASE("From C, a boom stops short of a wall, and a smoother hides a step") {
    const CYard yard;
    yard.add_box({0.5F, 5, 5}, {-2.5F, 5, 0});
    yard.add_box({5, 0.15F, 5}, {6, 0.15F, 0});
    SfCameraBoom boom{};
    SfViewSmoother smoother{};
    must(sf_camera_boom_create(nullptr, &boom));
    must(sf_view_smoother_create(nullptr, &smoother));
    SfCameraAim aim = defaults(sf_camera_aim_default);
    aim.dt = tick_time;
    aim.look = {1, 0, 0};
    auto place = blank<SfCameraPlace>();
    must(sf_camera_boom_follow(boom, yard.world, yard.hero, &aim, &place));
    CHECK_THAT(place.position.x, WithinAbs(-2 + 0.2, 0.02));

    SfVec3 offset{};
    float lowest = 0;
    for (int tick = 0; tick < 70; ++tick) {
        yard.walk({1, 0, 0}, 1);
        must(sf_view_smoother_follow(smoother, yard.hero, tick_time, &offset));
        lowest = std::min(lowest, offset.y);
    }
    CHECK(lowest < -0.1F);
    CHECK_THAT(offset.y, WithinAbs(0, 0.01));
    must(sf_camera_boom_destroy(boom));
    must(sf_view_smoother_destroy(smoother));
}

TEST_CASE("From C, a crowd moves alike on the game's threads, and refuses a repeated member") {
    const SfParallelFor on_threads = [](void* calls, std::uint32_t count, SfTask task, void* job) {
        ++*static_cast<int*>(calls);
        std::thread other([=] {
            for (std::uint32_t i = 1; i < count; i += 2)
                task(job, i);
        });
        for (std::uint32_t i = 0; i < count; i += 2)
            task(job, i);
        other.join();
    };
    constexpr std::uint32_t size = 200;
    const std::array<CYard, 2> yards;
    int calls = 0;
    std::vector<SfCharacter> everyone;
    must(sf_world_set_parallel_for(yards[1].world, on_threads, &calls));
    const std::vector<SfControls> controls(size, stick({1, 0, 0}));
    std::vector<SfMoveReport> reports(size, blank<SfMoveReport>());
    for (const CYard& yard : yards) {
        std::vector<SfCharacter> people(size);
        for (std::uint32_t i = 0; i < size; ++i) {
            const std::uint32_t row = i / 20;
            const SfVec3 feet{static_cast<float>(i % 20) * 4 - 40, 0,
                              static_cast<float>(row) * 4 + 2};
            must(sf_character_create(feet, nullptr, nullptr, &people[i]));
            must(sf_world_add_character(yard.world, people[i], i, nullptr));
        }
        for (int tick = 0; tick < 20; ++tick)
            must(sf_world_tick_crowd(yard.world, people.data(), size, controls.data(), size,
                                     reports.data(), size));
        CHECK_THAT(reports.back().world_velocity.x, WithinAbs(5, 1e-3));
        if (&yard == &yards[1]) CHECK(yards[0].hashes() == yards[1].hashes());

        const std::array twice{people[0], people[1], people[0]};
        CHECK(sf_world_tick_crowd(yard.world, twice.data(), 3, controls.data(), 3, nullptr, 0) ==
              SF_ERROR_CODE_BAD_VALUE);
        CHECK(message_has("characters[2]"));
        everyone.insert(everyone.end(), people.begin(), people.end());
    }
    CHECK(calls > 0);
    for (const SfCharacter person : everyone)
        must(sf_character_destroy(person));
}

TEST_CASE("From C, a game goes on with the same bits from a snapshot and from bytes") {
    const CYard yard;
    yard.add_box({0.2F, 0.2F, 0.2F}, {3, 1, 0}, SF_BODY_TYPE_DYNAMIC);
    yard.walk({1, 0, 0}, 20);
    SfSnapshot snapshot{};
    SfCharacter saved{};
    must(sf_snapshot_create(&snapshot));
    must(sf_character_create({}, nullptr, nullptr, &saved));
    must(sf_world_save(yard.world, snapshot));
    must(sf_character_copy_from(saved, yard.hero));
    std::uint32_t world_size = 0;
    std::uint32_t hero_size = 0;
    must(sf_world_encode(yard.world, nullptr, 0, nullptr, 0, &world_size));
    must(sf_character_encode(yard.hero, nullptr, 0, &hero_size));
    std::vector<std::uint8_t> bytes(world_size + hero_size);
    must(sf_world_encode(yard.world, nullptr, 0, bytes.data(), world_size, &world_size));
    must(sf_character_encode(yard.hero, &bytes[world_size], hero_size, &hero_size));
    yard.walk({1, 0, 0}, 60);
    const auto expected = yard.hashes();

    must(sf_world_restore(yard.world, snapshot));
    must(sf_character_copy_from(yard.hero, saved));
    CHECK(yard.hashes() != expected);
    yard.walk({1, 0, 0}, 60);
    CHECK(yard.hashes() == expected);

    const CYard other(false);
    std::uint32_t taken = 0;
    must(sf_world_decode(other.world, bytes.data(), world_size + hero_size, nullptr, 0, &taken));
    must(sf_character_decode(other.hero, &bytes[taken], hero_size, nullptr));
    must(sf_world_attach_character(other.world, other.hero, yard.hero_body));
    other.walk({1, 0, 0}, 60);
    CHECK(other.hashes() == expected);
    must(sf_snapshot_destroy(snapshot));
    must(sf_character_destroy(saved));
}

TEST_CASE("From C, a handle stays stale however often its slot is used again") {
    SfShape first{};
    must(sf_shape_create_sphere(1, &first));
    must(sf_shape_destroy(first));
    SfShapeType type = 0;
    for (int i = 0; i < 5000; ++i) {
        SfShape next{};
        must(sf_shape_create_sphere(1, &next));
        REQUIRE(sf_shape_get_type(first, &type) == SF_ERROR_CODE_STALE_ID);
        must(sf_shape_destroy(next));
    }
}

TEST_CASE("From C, a character takes its body with it, and outlives its world") {
    const CYard yard;
    must(sf_character_destroy(yard.hero));
    bool exists = true;
    must(sf_world_has_body(yard.world, yard.hero_body, &exists));
    CHECK_FALSE(exists);

    const CYard first;
    CHECK(sf_world_add_character(yard.world, first.hero, 0, nullptr) == SF_ERROR_CODE_WRONG_STATE);
    const SfControls controls = stick({1, 0, 0});
    CHECK(sf_character_tick(first.hero, yard.world, &controls, nullptr, nullptr) ==
          SF_ERROR_CODE_WRONG_STATE);
    must(sf_world_destroy(first.world));
    must(sf_character_tick(first.hero, yard.world, &controls, nullptr, nullptr));
    must(sf_world_add_character(yard.world, first.hero, 0, nullptr));
}

TEST_CASE("From C, a character that ends takes no other body with it from a decoded world") {
    const CYard yard;
    const CYard other(false);
    const SfBodyId crate = other.add_box({1, 1, 1}, {0, 1, 0}, SF_BODY_TYPE_DYNAMIC);
    std::vector<std::uint8_t> bytes(10000);
    std::uint32_t size = 0;
    must(sf_world_encode(other.world, nullptr, 0, bytes.data(), 10000, &size));
    must(sf_world_decode(yard.world, bytes.data(), size, nullptr, 0, nullptr));
    REQUIRE(crate == yard.hero_body);

    must(sf_character_destroy(yard.hero));

    bool exists = false;
    must(sf_world_has_body(yard.world, crate, &exists));
    CHECK(exists);
}

TEST_CASE("From C, a bad value is refused where it is set, by name, and the old one stays") {
    const CYard yard;
    SfCharacterParams params = defaults(sf_character_params_default);
    params.radius = -1;
    CHECK(sf_character_set_params(yard.hero, &params) == SF_ERROR_CODE_BAD_VALUE);
    CHECK(message_has("sf_character_set_params: CharacterParams::radius is -1"));
    params.radius = 0.3F;
    params.presence = 256;
    CHECK(sf_character_set_params(yard.hero, &params) == SF_ERROR_CODE_BAD_VALUE);
    CHECK(message_has("SfCharacterParams::presence is 256"));
    must(sf_character_get_params(yard.hero, &params));
    CHECK(params.radius == 0.3F);

    // A move that is tuned but was never turned on.
    SfLocomotionParams feel = defaults(sf_locomotion_params_default);
    feel.mantle.max_height = 2;
    CHECK(sf_character_set_locomotion(yard.hero, &feel) == SF_ERROR_CODE_BAD_VALUE);
    CHECK(message_has("SfMantleParams::size is 0"));
}

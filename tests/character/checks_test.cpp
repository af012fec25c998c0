// Bad input is refused by name, and changes nothing.
#include "character/rig.hpp"
#include "support/catch.hpp"

#include <limits>

using namespace surefoot;
using namespace surefoot::test;

namespace {

constexpr float not_a_number = std::numeric_limits<float>::quiet_NaN();
constexpr float infinity = std::numeric_limits<float>::infinity();

struct Input {
    Character who{CharacterParams{}};
    Move move{.dt = 0.1F, .walk = x_axis};
    Place place{};
    Sweep sweep{};
};

// One number of the input, and the finite values that it must not have.
struct Field {
    std::string_view name;
    float& (*number)(Input&);
    std::vector<float> bad;
};

// Calls `expect_refusal` with each field spoiled in each way, after a good move has warmed it up.
void spoil_each(const std::vector<Field>& fields,
                const std::function<void(World&, Input&, std::string_view)>& expect_refusal) {
    World world;
    world.add(floor_at(0)).value();
    for (Field field : fields) {
        field.bad.insert(field.bad.end(), {not_a_number, infinity, -infinity});
        for (const float value : field.bad) {
            CAPTURE(field.name, value);
            Input input;
            input.who.move(world, input.move);
            field.number(input) = value;
            const CharacterState before = input.who.state;
            expect_refusal(world, input, field.name);
            CHECK(identical(input.who.state, before));
        }
    }
}

void expect_move_refused(World& world, Input& input, std::string_view name) {
    const MoveReport report = world.move(input.who, input.move);
    CHECK(report.status == MoveStatus::refused);
    CHECK(report.error.field == name);
    CHECK_FALSE(report.error.rule.empty());
    CHECK(report.path.empty());
}

void expect_place_refused(World& world, Input& input, std::string_view name) {
    const PlaceReport report = input.who.place(world, input.place);
    CHECK(report.status == PlaceStatus::refused);
    CHECK(report.error.field == name);
    CHECK(input.who.fits(world, input.place).error().field == name);
}

void expect_sweep_refused(World& world, Input& input, std::string_view name) {
    CHECK(input.who.sweep(world, input.sweep).error().field == name);
}

}  // namespace

#define NUMBER(path) ([](Input& input) -> float& { return input.path; })

TEST_CASE("Each bad parameter is refused by every call") {
    const std::vector<Field> fields{
        {"CharacterParams::radius", NUMBER(who.params.radius), {0, -1, 0.0009F, 10'001}},
        {"CharacterParams::height", NUMBER(who.params.height), {0.59F, 30.1F}},
        {"CharacterParams::skin", NUMBER(who.params.skin), {-0.001F, 0.31F}},
        {"CharacterParams::max_slope", NUMBER(who.params.max_slope), {-0.1F, 1.56F, 45}},
        {"CharacterParams::step_height", NUMBER(who.params.step_height), {-0.1F, 30.1F}},
        {"CharacterParams::snap_distance", NUMBER(who.params.snap_distance), {-0.1F, 30.1F}},
        {"CharacterParams::recovery_speed", NUMBER(who.params.recovery_speed.emplace()), {0, -1}},
        {"CharacterParams::mass", NUMBER(who.params.mass), {0, -1}},
        {"CharacterParams::push_force", NUMBER(who.params.push_force), {-1}},
        {"CharacterParams::max_drop", NUMBER(who.params.max_drop.emplace()), {-1, 30.1F}}};
    spoil_each(fields, expect_move_refused);
    spoil_each(fields, expect_place_refused);
    spoil_each(fields, expect_sweep_refused);
}

TEST_CASE("Each bad number in a state or a move is refused") {
    spoil_each({{"CharacterState::feet", NUMBER(who.state.feet.z), {2e8F}},
                {"CharacterState::up", NUMBER(who.state.up.y), {0, 2}},
                {"CharacterState::height", NUMBER(who.state.height), {-1, 31}},
                {"CharacterState::velocity", NUMBER(who.state.velocity.y), {-2e8F}},
                {"CharacterState::carried_velocity", NUMBER(who.state.carried_velocity.x), {2e8F}},
                {"CharacterState::ground.velocity", NUMBER(who.state.ground.velocity.x), {2e8F}},
                {"CharacterState::memory", NUMBER(who.state.memory.remainder.x), {}},
                {"CharacterState::memory", NUMBER(who.state.memory.floor_normal.y), {}},
                {"Move::dt", NUMBER(move.dt), {-0.001F, 3601}},
                {"Move::gravity", NUMBER(move.gravity), {1e30F}},
                {"Move::walk", NUMBER(move.walk->z), {1e30F}},
                {"Move::velocity", NUMBER(move.velocity.emplace(0).y), {1e30F}},
                {"Move::displacement", NUMBER(move.displacement.x), {1e30F}},
                {"Move::height", NUMBER(move.height.emplace()), {-1, 31}},
                {"Move::up", NUMBER(move.up.emplace(0).x), {0}},
                {"Move::plane.point", NUMBER(move.plane.emplace().point.x), {1e30F}},
                {"Move::plane.normal", NUMBER(move.plane.emplace().normal.z), {0}},
                {"Move::plane.normal", NUMBER(move.plane.emplace().normal.y), {0.2F}}},
               expect_move_refused);
}

TEST_CASE("Each bad number in a place or a sweep is refused") {
    spoil_each({{"Place::feet", NUMBER(place.feet.x), {2e8F}},
                {"Place::search_distance", NUMBER(place.search_distance), {-1, 31}},
                {"Place::height", NUMBER(place.height.emplace()), {-1, 31}},
                {"Place::up", NUMBER(place.up.emplace(0).y), {0}}},
               expect_place_refused);
    spoil_each({{"Sweep::motion", NUMBER(sweep.motion.x), {1e7F}},
                {"Sweep::from", NUMBER(sweep.from.emplace(0).y), {2e8F}},
                {"Sweep::height", NUMBER(sweep.height.emplace()), {-1, 31}}},
               expect_sweep_refused);
}

TEST_CASE("Bad counts, enums and bodies are refused") {
    World world;
    Input input;
    CharacterParams& params = input.who.params;
    const auto refused = [&](std::string_view name) {
        expect_move_refused(world, input, name);
        input = {};
    };
    for (const int count : {0, -1, 65}) {
        params.max_iterations = count;
        refused("CharacterParams::max_iterations");
    }
    params.slope_speed = SlopeSpeed{9};
    refused("CharacterParams::slope_speed");
    params.inherit = Inherit{9};
    refused("CharacterParams::inherit");
    input.move.mode = MoveMode{9};
    refused("Move::mode");
    input.move.anchor = Anchor{9};
    refused("Move::anchor");
    input.who.state.ground.footing = Footing{9};
    refused("CharacterState::ground.footing");
    world.remove(world.add(input.who).value()).value();
    refused("Character::body");
}

TEST_CASE("A refusal names the value, and the move after it works") {
    Rig rig(60, {.radius = -1});
    CHECK(rig.hero.move(rig.world, {}).error.message() ==
          "CharacterParams::radius is -1: must be from 0.001 to 10,000");

    rig.hero.params.radius = radius;
    rig.run(1, {.gravity = 0, .walk = x_axis});

    CHECK(rig.feet() == about(x_axis));
}

TEST_CASE("Placing mends a state that went bad") {
    Rig rig;
    rig.add(floor_at(0));
    rig.hero.state.feet = rig.hero.state.velocity = Vec3(not_a_number);

    rig.spawn({0, skin, 0});
    rig.run(1, {.walk = x_axis});

    CHECK(rig.feet() == about({1, skin, 0}));
}

TEST_CASE("The ends of each stated range are accepted, and work") {
    const float size = GENERATE(0.001F, 10'000.0F);
    const bool most = GENERATE(true, false);
    CAPTURE(size, most);
    const float length = most ? 100 * size : 0;
    Rig rig(60, {.radius = size,
                 .height = std::max(length, 2 * size),
                 .skin = most ? size : 0,
                 .max_slope = most ? 1.55F : 0,
                 .step_height = length,
                 .snap_distance = length,
                 .max_iterations = most ? 64 : 1,
                 .max_drop = length});
    rig.add(block(Vec3(-50, -5, -50) * size, Vec3(50, 0, 50) * size));
    rig.spawn({0, 3 * size, 0});

    rig.run(1, {.gravity = 30 * size, .walk = Vec3(10 * size, 0, 0)});

    CHECK(rig.feet() / size == about({10, most ? 1 : 0, 0}, 0.01F));
}

// Prints hashes that no flag of the game may change, and fails if a flag has broken a check.
#include <surefoot/surefoot.hpp>

#include <bit>
#include <cmath>
#include <cstdio>
#include <string>

namespace {

using namespace surefoot;

// Friction, damping and easing leave ever smaller numbers, which pass through the subnormal ones.
void print_hashes() {
    World world;
    world.add({.shape = Shape::box({20, 0.5F, 20}).value(), .pose = {{0, -0.5F, 0}}}).value();
    const Shape crate = Shape::box(Vec3(0.3F)).value();
    world.add({.shape = crate, .pose = {{2, 1, 0.2F}}, .type = BodyType::dynamic}).value();
    const DynamicParams drifting{.gravity_scale = 0, .damping = 90, .can_sleep = false};
    world
        .add({.shape = crate,
              .pose = {{0, 9, 0}},
              .type = BodyType::dynamic,
              .velocity = {1, 0, 0},
              .dynamics = drifting})
        .value();
    Character hero({}, {0, 0, 0});
    Locomotion legs({.speed = 4});
    world.add(hero).value();

    const float dt = 0.02F;
    std::uint64_t all_ticks = 0;
    for (int tick = 0; tick < 150; ++tick) {
        world.step(dt);
        const Vec3 stick = tick < 90 ? Vec3(0.8F, 0, 0.1F) : Vec3(0.0F);
        world.move(hero, legs.steer(hero, {.dt = dt, .direction = stick, .jump = tick > 60}));
        all_ticks = std::rotl(all_ticks, 1) ^ world.hash() ^ hash_of(hero.state);
    }
    std::puts(std::to_string(all_ticks).c_str());
}

// This goes through libccd.
bool finds_penetration() {
    World world;
    const Shape cube = Shape::box(Vec3(1.0F)).value();
    const ColliderId collider = world.colliders(world.add({.shape = cube}).value()).front();
    const auto found =
        world.penetration(PlacedShape{.shape = cube, .pose = {{1.5F, 0.1F, 0.2F}}}, collider);
    return found && std::abs(found->depth - 0.5F) < 0.01F;
}

bool flushes_subnormals() {
    volatile float tiny = 2e-38F;
    tiny = tiny * 0.25F;
    return std::bit_cast<std::uint32_t>(float{tiny}) == 0;
}

bool holds(bool claim, const char* words) {
    if (!claim) std::fprintf(stderr, "It is not so that %s.\n", words);
    return claim;
}

}  // namespace

// These offer the linker the game's own copies, which -ffast-math reduces to constants.
bool (*volatile game_isfinite)(float) = std::isfinite;
bool (*volatile game_isnan)(float) = std::isnan;
bool (*volatile game_isinf)(float) = std::isinf;

void probe_io();

int main() {
#ifdef PROBE_IO
    probe_io();
#endif
    const bool flushed = flushes_subnormals();
    print_hashes();
    const auto nan = std::bit_cast<float>(0x7FC00000U);
    return holds(flushed == flushes_subnormals(), "the game's arithmetic is as it was") &&
                   holds(!Shape::sphere(nan), "a radius of NaN is refused") &&
                   holds(finds_penetration(), "two cubes overlap by half a metre")
               ? 0
               : 1;
}

// What Surefoot itself saves. Whatever is read is valid, and is saved and read again unchanged.
#include "fuzz/fuzz.hpp"
#include "support/files.hpp"

#include <surefoot/io/recording.hpp>
#include <surefoot/surefoot.hpp>

#include <algorithm>

namespace surefoot::test {
namespace {

void try_tuning(std::string_view bytes) {
    const auto tuning = io::parse_tuning(bytes);
    if (!accepted(tuning)) return;
    const std::string text = io::tuning_text(tuning.value()).value();
    const io::Tuning again = io::parse_tuning(text).value();
    for (const io::TuningField& field : io::tuning_fields())
        require(field.get(again) == field.get(tuning.value()), "a tuning comes back the same");
    require(accepted(io::tuning_initialiser(again)), "a tuning can be written as C++");
}

void try_recording(std::string_view bytes) {
    static const ScratchFolder folder;
    const auto file = folder.write("recording.json", bytes);
    const auto recording = io::load_recording(file);
    if (!accepted(recording)) return;
    require(io::save_recording(file, recording.value()) && io::is_recording(file),
            "a recording can be saved");
    require(io::load_recording(file).value().inputs == recording.value().inputs,
            "a recording comes back the same");
}

template <class State>
bool try_decoding(std::string_view text, State& state) {
    const auto bytes = std::as_bytes(std::span(text));
    const std::uint64_t before = hash_of(state);
    const auto size = decode(bytes, state);
    if (!accepted(size)) {
        require(hash_of(state) == before, "a refusal leaves the state alone");
        return false;
    }
    std::vector<std::byte> again;
    State twin;
    require(encode(state, again) && decode(again, twin) && hash_of(twin) == hash_of(state),
            "a state comes back the same");

    // The second byte is the version, and an older state is written as today's.
    require(again[1] > bytes[1] || std::ranges::equal(again, bytes.first(size.value())),
            "a state of today's version comes back as the same bytes");
    return true;
}

// A state from another machine must be safe to move with.
void try_states(std::string_view bytes) {
    Character hero;
    Locomotion legs;
    if (!try_decoding(bytes, hero.state) && !try_decoding(bytes, legs.state)) return;
    World world;
    world.add({.shape = Shape::box({9, 1, 9}).value(), .pose = {{0, -1, 0}}}).value();
    world.add({.shape = Shape::sphere(1).value(), .type = BodyType::kinematic, .spin = {0, 1, 0}})
        .value();
    if (bytes.size() % 2 == 0 && !accepted(adopt(hero.state, world))) return;
    for (const bool jump : {false, true}) {
        world.step(0.02F);
        world.move(hero, legs.steer(hero, {.dt = 0.02F, .direction = {1, 0, 0}, .jump = jump}));
        const Vec3 sum = hero.state.feet + hero.state.velocity + hero.state.carried_velocity;
        require(std::isfinite(sum.x + sum.y + sum.z), "a decoded state moves to a finite one");
    }
}

}  // namespace

void fuzz(std::string_view bytes) {
    try_states(bytes);
    try_tuning(bytes);
    try_recording(bytes);
}

}  // namespace surefoot::test

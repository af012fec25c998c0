// A floor and a character, made and ended through the C API.
#pragma once

#include "support/catch.hpp"

#include <surefoot/surefoot.h>

#include <array>
#include <string>

namespace surefoot::test {

inline constexpr float tick_time = 1.0F / 60;

inline void must(SfErrorCode code) {
    if (code != SF_OK) FAIL(sf_error_message());
}

template <class Struct>
Struct defaults(SfErrorCode (*fill)(Struct*, std::uint32_t)) {
    Struct value;
    must(fill(&value, sizeof value));
    return value;
}

/// A struct that is ready to be filled.
template <class Struct>
Struct blank() {
    Struct value{};
    value.size = sizeof value;
    return value;
}

inline SfControls stick(SfVec3 direction) {
    SfControls controls = defaults(sf_controls_default);
    controls.dt = tick_time;
    controls.direction = direction;
    return controls;
}

inline SfPose at(SfVec3 position) {
    return {position, {0, 0, 0, 1}};
}

/// The floor's top is at zero, and the hero stands at the origin.
struct CYard {
    explicit CYard(bool has_body = true) {
        must(sf_world_create(nullptr, &world));
        floor = add_box({50, 0.5F, 50}, {0, -0.5F, 0});
        must(sf_character_create({0, 0, 0}, nullptr, nullptr, &hero));
        if (has_body) must(sf_world_add_character(world, hero, 7, &hero_body));
    }
    CYard(const CYard&) = delete;
    CYard& operator=(const CYard&) = delete;
    ~CYard() {
        sf_world_destroy(world);
        sf_character_destroy(hero);
    }

    SfBodyId add_box(SfVec3 half, SfVec3 centre,
                     SfBodyParams params = defaults(sf_body_params_default)) const {
        SfBodyId body = 0;
        params.pose = at(centre);
        must(sf_shape_create_box(half, &params.shape));
        must(sf_world_add_body(world, &params, &body));
        must(sf_shape_destroy(params.shape));
        return body;
    }

    SfBodyId add_box(SfVec3 half, SfVec3 centre, SfBodyType type) const {
        SfBodyParams params = defaults(sf_body_params_default);
        params.type = type;
        return add_box(half, centre, params);
    }

    /// Gives the last report.
    SfMoveReport walk(SfVec3 direction, int ticks) const {
        const SfControls controls = stick(direction);
        auto report = blank<SfMoveReport>();
        for (int tick = 0; tick < ticks; ++tick) {
            must(sf_world_step(world, tick_time, nullptr));
            must(sf_character_tick(hero, world, &controls, nullptr, &report));
        }
        return report;
    }

    /// Of the world, the hero and its locomotion.
    [[nodiscard]] std::array<std::uint64_t, 3> hashes() const {
        std::array<std::uint64_t, 3> all{};
        must(sf_world_hash(world, &all[0]));
        must(sf_character_hash(hero, &all[1]));
        must(sf_character_hash_locomotion(hero, &all[2]));
        return all;
    }

    SfWorld world{};
    SfCharacter hero{};
    SfBodyId floor = 0;
    SfBodyId hero_body = 0;
};

inline bool message_has(const std::string& words) {
    UNSCOPED_INFO(sf_error_message());
    return std::string(sf_error_message()).find(words) != std::string::npos;
}

}  // namespace surefoot::test

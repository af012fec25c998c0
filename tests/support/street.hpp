// A level floor in a `Host`, with people who each walk at a velocity of their own.
#pragma once

#include "support/catch.hpp"
#include "support/host.hpp"

#include <deque>

// Runs the rest of a test once in each host.
#define EACH_HOST GENERATE(range(0, ::surefoot::test::host_count()))

namespace surefoot::test {

struct Person {
    Character who;
    Vec3 walk{0.0F};
    MoveReport report{};

    [[nodiscard]] Vec3 feet() const { return who.state.feet; }
    [[nodiscard]] bool touches(BodyId body) const {
        return std::ranges::any_of(report.contacts,
                                   [&](const Contact& it) { return it.target.body == body; });
    }
};

class Street {
public:
    static constexpr float gravity = 10;

    explicit Street(int index, float friction = 0.5F, float rate = 60)
        : label(Catch::MessageBuilder("", {__FILE__, __LINE__}, Catch::ResultWas::Info)
                << "host " << index),
          dt(1 / rate), host(make_host(index)) {
        host->add({.shape = {.half_extents = {80, 1, 80}},
                   .pose = {{0, -1, 0}},
                   .surface = {.friction = friction}});
    }

    BodyId wall(Vec3 low, Vec3 high) const {
        return host->add(
            {.shape = {.half_extents = (high - low) / 2.0F}, .pose = {(low + high) / 2.0F}});
    }

    /// It stands on `base`.
    BodyId box(Vec3 base, Vec3 half, float mass, Vec3 velocity = Vec3(0.0F),
               float friction = 0.5F) const {
        return host->add({.shape = {.half_extents = half},
                          .pose = {base + Vec3(0, half.y, 0)},
                          .surface = {.friction = friction},
                          .dynamics = {.mass = mass},
                          .velocity = velocity});
    }
    BodyId ball(Vec3 base, float radius, float mass, Vec3 velocity = Vec3(0.0F)) const {
        return host->add({.shape = {.kind = io::SceneShapeKind::sphere, .radius = radius},
                          .pose = {base + Vec3(0, radius, 0)},
                          .dynamics = {.mass = mass},
                          .velocity = velocity});
    }

    Person& person(Vec3 feet, Vec3 walk = Vec3(0.0F), const CharacterParams& params = {}) {
        Person& added =
            people.emplace_back(Person{Character(params, feet + Vec3(0, params.skin, 0)), walk});
        host->add(added.who);
        return added;
    }

    template <class After>
    void run(float seconds, After after) {
        for (long left = std::lround(seconds / dt); left > 0; --left) {
            host->step(dt);
            for (Person& one : people) {
                one.report = host->move(one.who, {.dt = dt, .gravity = gravity, .walk = one.walk});
                if (one.report.refused()) FAIL(one.report.error.message());
            }
            after();
        }
    }
    void run(float seconds) {
        run(seconds, [] {});
    }

    [[nodiscard]] Vec3 at(BodyId body) const { return host->motion(body).pose.position; }
    [[nodiscard]] Vec3 velocity(BodyId body) const { return host->motion(body).velocity; }

    Catch::ScopedMessage label;
    float dt;
    std::unique_ptr<Host> host;
    std::deque<Person> people;
};

inline float level_speed(Vec3 velocity) {
    return std::hypot(velocity.x, velocity.z);
}

}  // namespace surefoot::test

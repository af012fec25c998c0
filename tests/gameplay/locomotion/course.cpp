#include "gameplay/locomotion/course.hpp"

#include "support/catch.hpp"

#include <ostream>

namespace surefoot::test {

std::ostream& operator<<(std::ostream& out, const Setting& setting) {
    return out << setting.rate << " Hz, tilted by " << setting.tilt << ", at "
               << glm::length(setting.velocity) << " m/s and " << glm::length(setting.spin)
               << " rad/s";
}

const std::vector<Setting>& settings() {
    static const std::vector<Setting> all{{30}, {60}, {240}, {60, 2.5F}, {60, 0, {-9, 1, 4}}};
    return all;
}

Course::Course(const Setting& setting, const LocomotionParams& params)
    : Rig(setting.rate), legs(params) {
    const bool moves = setting.velocity != zero || setting.spin != zero;
    deck = add({.shape = Shape::sphere(0.1F).value(),
                .pose = {zero, glm::angleAxis(setting.tilt, glm::normalize(Vec3(1, 0.5F, 2)))},
                .layers = {0, 0},
                .type = moves ? BodyType::kinematic : BodyType::static_body,
                .velocity = setting.velocity,
                .spin = setting.spin});
    build(block({-60, -1, -60}, {60, 0, 60}));
}

ColliderId Course::build(const BodyParams& part) {
    return world
        .add(deck, {.shape = part.shape,
                    .pose = part.pose,
                    .layers = part.layers,
                    .surface = part.surface,
                    .trigger = part.trigger})
        .value();
}

void Course::start(Vec3 feet) {
    const BodyInfo info = body(deck);
    const Pose& pose = info.pose;
    hero.state.up = pose.rotation * y_axis;
    spawn(pose.position + pose.rotation * (feet + skin * y_axis));
    if (!hero.grounded())
        hero.state.carried_velocity = hero.state.memory.coast_velocity = info.velocity;
}

void Course::play(float seconds, const Controls& controls) {
    for (int i = 0; i < std::max(ticks_in(seconds), 1); ++i) {
        world.step(dt);
        Controls turned = controls;
        turned.dt = dt;
        const Quat rotation = body(deck).pose.rotation;
        for (Vec3* vector :
             {&turned.direction, &turned.aim, &turned.knock_back, &turned.root_motion})
            *vector = rotation * *vector;
        move(legs.steer(world, hero, turned));
        seen.insert(legs.mode());
        peak = std::max(peak, at().y);
    }
}

float Course::play_until(const std::function<bool()>& done, const Controls& controls) {
    int ticks = 0;
    for (; !done() && ticks < ticks_in(5); ++ticks)
        play(dt, controls);
    CAPTURE(at().x, at().y, at().z, legs.mode());
    REQUIRE(done());
    return static_cast<float>(ticks) * dt;
}

float Course::play_until(ModeId mode, const Controls& controls) {
    return play_until([&] { return legs.mode() == mode; }, controls);
}

Vec3 Course::on_deck(Vec3 point) const {
    return in_deck_axes(point - body(deck).pose.position);
}

Vec3 Course::in_deck_axes(Vec3 direction) const {
    return glm::conjugate(body(deck).pose.rotation) * direction;
}

}  // namespace surefoot::test

// Traffic that does not stop. Each vehicle shares its momentum with whoever is in its lane.
#include "scenes.hpp"

namespace surefoot::scenes {
namespace {

constexpr float road_end = 24;

struct Vehicle {
    BodyId body;
    Vec3 start;
    float speed;
};

// With no friction it coasts, as on wheels.
Vehicle add_vehicle(Stage& stage, const Look& look, float lane, Vec3 size, int kilograms,
                    int speed) {
    const Vec3 start(-road_end, size.y / 2, lane);
    stage.signs.push_back(
        {{0, 3.4F, lane}, std::to_string(kilograms) + " kg, " + std::to_string(speed) + " m/s"});
    const BodyId body = stage.add(look, {.shape = Shape::box(size / 2.0F).value(),
                                         .pose = {start},
                                         .surface = {.friction = 0},
                                         .type = BodyType::dynamic,
                                         .velocity = Vec3(speed, 0, 0),
                                         .dynamics = {.mass = static_cast<float>(kilograms)}});
    return {body, start, static_cast<float>(speed)};
}

// One that has reached the end, or been brought to a stop, sets off again.
void keep_driving(World& world, const Vehicle& vehicle) {
    const BodyInfo now = world.body(vehicle.body).value();
    if (now.pose.position.x < road_end && now.velocity.x > 0.1F) return;
    world.teleport(vehicle.body, {vehicle.start}).value();
    world.set_velocity(vehicle.body, x_axis * vehicle.speed).value();
    world.set_spin(vehicle.body, Vec3(0.0F)).value();
}

}  // namespace

Script road(Stage& stage) {
    stage.yard(40);
    const std::array traffic{
        add_vehicle(stage, {"trolley", Colour::teal}, 0, {1, 1, 0.7F}, 30, 6),
        add_vehicle(stage, {"car", Colour::red}, -4, {4, 1.4F, 1.8F}, 1500, 9),
        add_vehicle(stage, {"lorry", Colour::yellow}, -8, {7, 2.8F, 2.4F}, 12000, 5)};
    stage.start = {0, 0.01F, 3};
    stage.framing = {.pitch = -20};
    stage.camera.length = 10;

    return [traffic](Stage& now, const Input& input) {
        for (const Vehicle& vehicle : traffic)
            keep_driving(now.world, vehicle);
        now.step();
        now.walk(input);
        if (glm::length(now.report.knock) > 1) now.say("Knocked");
    };
}

}  // namespace surefoot::scenes

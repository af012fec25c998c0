#include "stage.hpp"

#include <algorithm>
#include <cmath>

namespace surefoot::scenes {

std::uint64_t Stage::tag(const Look& look) {
    const auto found = std::find_if(looks.begin(), looks.end(), [&](const Look& known) {
        return known.name == look.name && known.colour == look.colour &&
               known.see_through == look.see_through;
    });
    if (found != looks.end()) return static_cast<std::uint64_t>(found - looks.begin());
    looks.push_back(look);
    return looks.size() - 1;
}

BodyId Stage::add(const Look& look, BodyParams body) {
    body.tag = tag(look);
    return world.add(body).value();
}

BodyId Stage::box(const Look& look, Vec3 low, Vec3 high, BodyParams body) {
    body.shape = Shape::box((high - low) / 2.0F).value();
    body.pose.position = (low + high) / 2.0F;
    return add(look, std::move(body));
}

BodyId Stage::ramp(const Look& look, Vec3 low, Vec3 high) {
    std::vector<Vec3> corners;
    for (const float x : {low.x, high.x})
        corners.insert(corners.end(), {{x, low.y, high.z}, {x, low.y, low.z}, {x, high.y, low.z}});
    return add(look, {.shape = Shape::hull(corners).value()});
}

BodyId Stage::crate(const Look& look, Vec3 base, float size, float mass) {
    const Vec3 corner = base - Vec3(size, 0, size) / 2.0F;
    return box(look, corner, corner + size,
               {.type = BodyType::dynamic, .dynamics = {.mass = mass}});
}

void Stage::yard(float reach) {
    box({"ground", Colour::ground}, {-reach, -1, -reach}, {reach, 0, reach});
    for (const float edge : {-reach - 1, reach}) {
        box({"fence", Colour::slate}, {edge, -1, -reach - 1}, {edge + 1, 1, reach + 1});
        box({"fence", Colour::slate}, {-reach, -1, edge}, {reach, 1, edge + 1});
    }
}

void Stage::step() {
    if (relay) return relay->step();
    if (const auto error = world.step(dt).error) say("refused: " + error.message());
}

Controls Stage::controls(const Input& input) const {
    const Vec3 side = glm::cross(input.look, hero.state.up);
    const float length = glm::length(side);
    const Vec3 right = length > 0 ? side / length : side;
    return {.dt = dt,
            .direction = right * input.stick.x + glm::cross(hero.state.up, right) * input.stick.y,
            .jump = input.jump,
            .sprint = input.sprint,
            .crouch = input.crouch,
            .aim = input.look,
            .dash = input.dash,
            .fly = input.fly};
}

void Stage::walk(const Controls& asked) {
    if (relay) return relay->knock_back(asked.knock_back);
    move(legs.steer(world, hero, asked));
}

void Stage::move(const Move& request) {
    if (relay) return;
    const auto begun = std::chrono::steady_clock::now();
    report = world.move(hero, request);
    move_time = std::chrono::steady_clock::now() - begun;
    if (report.status == MoveStatus::refused) return say("refused: " + report.error.message());
    smoother.follow(report, dt).value();
}

void Stage::respawn() {
    hero.state = {.feet = start, .up = start_up, .height = hero.params.height};
    hero.place(world, {.feet = start, .search_distance = 20 * hero.params.radius});
    legs.state = {};
    smoother.state = {};
    show.teleported = true;
    if (hero.body == BodyId::none) return;
    if (const auto synced = world.sync(hero); !synced) say("refused: " + synced.error().message());
}

Vec3 Stage::feet_at(float blend) const {
    return view_feet ? *view_feet : world.interpolated_pose(hero.body, blend)->position;
}

Vec3 Stage::eye() const {
    return hero.state.feet + hero.state.up * (hero.state.height - hero.params.radius / 2);
}

float Stage::sway(float period) const {
    const double cycles = static_cast<double>(tick) * dt / period;
    const auto share = static_cast<float>(1 - std::abs(1 - 2 * (cycles - std::floor(cycles))));
    return share * share * (3 - 2 * share);
}

void just_walk(Stage& stage, const Input& input) {
    stage.step();
    stage.walk(input);
}

// By the sine's and the cosine's series: libm's last bits differ between platforms, and a recording
// would then replay only on its own.
Quat turn(Vec3 axis, double degrees) {
    const double half = glm::radians(std::remainder(degrees, 360.0)) / 2;
    double sine = 1;
    double cosine = 1;
    for (int n = 20; n > 0; n -= 2) {
        sine = 1 - sine * half * half / (n * (n + 1));
        cosine = 1 - cosine * half * half / (n * (n - 1));
    }
    return {static_cast<float>(cosine), axis * static_cast<float>(sine * half)};
}

}  // namespace surefoot::scenes

#include "character/rig.hpp"

#include "support/catch.hpp"

#include <ostream>

namespace surefoot::test {
namespace {

// Half the width and the thickness of what is meant to have no end, in metres.
constexpr float wide = 200;
constexpr float thick = 2;

}  // namespace

About<float> about(float value, float tolerance) {
    return {value, tolerance};
}

About<Vec3> about(Vec3 value, float tolerance) {
    return {value, tolerance};
}

std::ostream& operator<<(std::ostream& out, const About<float>& expected) {
    return out << expected.value << " +- " << expected.tolerance;
}

std::ostream& operator<<(std::ostream& out, const About<Vec3>& expected) {
    return out << Catch::StringMaker<Vec3>::convert(expected.value) << " +- " << expected.tolerance;
}

float degrees(float angle) {
    return glm::radians(angle);
}

Vec3 level(Vec3 vector) {
    return {vector.x, 0, vector.z};
}

BodyParams block(Vec3 low, Vec3 high) {
    return {.shape = Shape::box((high - low) / 2.0F).value(), .pose = {(low + high) / 2.0F}};
}

BodyParams floor_at(float height) {
    return block({-wide, height - thick, -wide}, {wide, height, wide});
}

BodyParams ramp(float angle) {
    BodyParams body = floor_at(0);
    body.pose.rotation = glm::angleAxis(angle, z_axis);
    body.pose.position = body.pose.rotation * body.pose.position;
    return body;
}

BodyParams wall_at(float x) {
    return block({x, -wide, -wide}, {x + thick, wide, wide});
}

BodyParams sheet(Vec3 a, Vec3 b, Vec3 c, Vec3 d) {
    const std::array corners{a, b, c, d};
    const std::array<std::array<std::uint32_t, 3>, 2> triangles{{{0, 1, 2}, {0, 2, 3}}};
    return {.shape = Shape::mesh({corners, triangles}).value()};
}

BodyParams with(BodyParams body, const Surface& surface) {
    body.surface = surface;
    return body;
}

BodyParams kinematic(BodyParams body, Vec3 velocity, Vec3 spin) {
    body.type = BodyType::kinematic;
    body.velocity = velocity;
    body.spin = spin;
    return body;
}

BodyParams dynamic(BodyParams body, float mass, Vec3 velocity) {
    body.type = BodyType::dynamic;
    body.velocity = velocity;
    body.dynamics.mass = mass;
    return body;
}

BodyParams trigger(BodyParams body) {
    body.trigger = true;
    return body;
}

void Totals::add(const MoveReport& report) {
    walked += report.walked;
    stepped += report.stepped;
    carried += report.carried;
    pushed_out += report.pushed_out;
    knock += report.knock;
    ground_turn += report.ground_turn;
    landings += report.landed ? 1 : 0;
    take_offs += report.left_ground ? 1 : 0;
    if (report.landed) landing_speed = report.landing_speed;
    if (!crush) crush = report.crush;
    least = glm::min(least, report.path[report.path.size() - 1]);
    most = glm::max(most, report.path[report.path.size() - 1]);
}

Rig::Rig(float rate, const CharacterParams& params) : hero(params), dt(1 / rate) {}

BodyId Rig::add(const BodyParams& body) {
    return world.add(body).value();
}

void Rig::spawn(Vec3 feet) {
    const Place spot{.feet = feet, .search_distance = 2 * hero.params.skin};
    REQUIRE(hero.place(world, spot).status == PlaceStatus::placed);
    if (hero.body == BodyId::none) world.add(hero).value();
    world.sync(hero).value();
}

MoveReport Rig::move(const Move& request) {
    const Vec3 start = feet();
    const MoveReport report = world.move(hero, request);
    const Vec3 sum = report.walked + report.stepped + report.carried + report.pushed_out;
    const float rounding = 1e-6F * (hero.params.height + glm::length(start) + glm::length(sum));

    // Assertions are slow, so they are made only once one of them is known to fail.
    if (report.status == MoveStatus::done && report.path[0] == start &&
        report.path[report.path.size() - 1] == feet() && sum == about(feet() - start, rounding))
        return report;
    CAPTURE(start, feet(), report.error.field);
    REQUIRE(report.status == MoveStatus::done);
    REQUIRE(report.path[0] == start);
    REQUIRE(report.path[report.path.size() - 1] == feet());
    REQUIRE(sum == about(feet() - start, rounding));
    return report;
}

MoveReport Rig::tick(Move request) {
    world.step(dt);
    request.dt = dt;
    return move(request);
}

Totals Rig::run(float seconds, const Move& request,
                const std::function<void(const MoveReport&)>& after) {
    Totals totals;
    for (int i = 0; i < ticks_in(seconds); ++i) {
        const MoveReport report = tick(request);
        totals.add(report);
        if (after) after(report);
    }
    return totals;
}

MoveReport Rig::jump(Vec3 velocity) {
    return tick({.velocity = velocity, .leave_ground = true});
}

int Rig::ticks_in(float seconds) const {
    return static_cast<int>(std::lround(seconds / dt));
}

BodyInfo Rig::body(BodyId id) const {
    return world.body(id).value();
}

Vec3 Rig::base_on(BodyId id) const {
    const Pose pose = body(id).pose;
    return glm::inverse(pose.rotation) *
           (feet() + hero.state.up * hero.params.radius - pose.position);
}

}  // namespace surefoot::test

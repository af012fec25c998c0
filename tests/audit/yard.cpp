#include "audit/yard.hpp"

#include "support/catch.hpp"

namespace surefoot::test {

CheckYard::CheckYard(float floor_reach)
    : pose{{13.7F, 2.3F, -41.9F}, glm::angleAxis(0.4F, Vec3(0, 1, 0))}, reach(floor_reach) {
    check.start = to_world({1 - reach, 0, 1 - reach});
}

void CheckYard::block(Patch patch, float bottom, float top, const BodyParams& body) {
    const Vec3 low(patch.x0, bottom, patch.z0);
    const Vec3 high(patch.x1, top, patch.z1);
    if (glm::any(glm::lessThanEqual(high, low))) return;
    BodyParams params = body;
    params.shape = Shape::box((high - low) / 2.0F).value();
    params.pose = {to_world((low + high) / 2.0F), pose.rotation};
    world.add(params).value();
}

void CheckYard::ramp(Patch patch, float top_at_x0, float top_at_x1) {
    std::vector<Vec3> corners;
    for (const float z : {patch.z0, patch.z1})
        corners.insert(corners.end(), {{patch.x0, yard_bottom, z},
                                       {patch.x0, top_at_x0, z},
                                       {patch.x1, yard_bottom, z},
                                       {patch.x1, top_at_x1, z}});
    world.add({.shape = Shape::hull(corners).value(), .pose = pose}).value();
}

void CheckYard::floor() {
    block({-reach, reach, -reach, reach}, yard_bottom, 0);
}

void CheckYard::floor_around(Patch hole) {
    block({-reach, hole.x0, -reach, reach}, yard_bottom, 0);
    block({hole.x1, reach, -reach, reach}, yard_bottom, 0);
    block({hole.x0, hole.x1, -reach, hole.z0}, yard_bottom, 0);
    block({hole.x0, hole.x1, hole.z1, reach}, yard_bottom, 0);
}

void CheckYard::pit(Patch patch, float depth) {
    floor_around(patch);
    block(patch, yard_bottom, -depth);
}

void CheckYard::walls(float height) {
    const float outer = reach + 0.3F;
    for (const float side : {-outer, reach}) {
        block({side, side + 0.3F, -outer, outer}, yard_bottom, height);
        block({-reach, reach, side, side + 0.3F}, yard_bottom, height);
    }
}

void CheckYard::wall_with_opening(float width, float sill, float lintel, float thickness) {
    block({0, thickness, -reach, 1}, 0, 4);
    block({0, thickness, 1 + width, reach}, 0, 4);
    block({0, thickness, 1, 1 + width}, 0, sill);
    block({0, thickness, 1, 1 + width}, lintel, 4);
}

Player CheckYard::replay(const Finding& finding) const {
    Player player{Character(check.character), Locomotion(check.locomotion)};
    player.who.place(world, {.feet = report.start, .up = check.up});
    for (const HeldControls& held : finding.route)
        for (int tick = 0; tick < held.ticks; ++tick)
            player.play(world, held.controls);
    return player;
}

std::string CheckYard::findings() {
    report = check_level(world, check).value();
    std::string kinds;
    for (const Finding& finding : report.findings) {
        const bool is_miss = finding.kind == FindingKind::near_miss;
        kinds.append(kinds.empty() ? "" : " ")
            .append(is_miss ? name_of(finding.limit) : name_of(finding.kind));
        const Vec3 end = replay(finding).who.state.feet;
        CAPTURE(kinds, to_yard(finding.at), to_yard(end));
        if (finding.kind == FindingKind::fall)
            CHECK(to_yard(end).y < yard_bottom - 10);
        else
            CHECK(glm::distance(end, finding.nearest.value_or(finding.at)) < 0.6F);
    }
    return kinds;
}

float CheckYard::distance(std::size_t finding, Patch patch) const {
    const Vec3 at = to_yard(report.findings.at(finding).at);
    return glm::distance(
        at, glm::clamp(at, Vec3(patch.x0, at.y, patch.z0), Vec3(patch.x1, at.y, patch.z1)));
}

}  // namespace surefoot::test

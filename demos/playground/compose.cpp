#include "compose.hpp"

namespace surefoot::playground {
namespace {

using scenes::Colour;
using scenes::Stage;

Pose on(const Pose& carrier, const Pose& pose) {
    return {carrier.position + carrier.rotation * pose.position, carrier.rotation * pose.rotation};
}

void add_body(const Stage& stage, BodyId body, float blend, std::vector<Solid>& solids) {
    const BodyType type = stage.world.body(body)->type;
    Pose pose = stage.world.interpolated_pose(body, blend).value();
    if (body == stage.hero.body) pose.position = stage.feet_at(blend);

    // Crates in a stack would run together if all had just the same colour.
    const auto number = static_cast<float>(static_cast<std::uint32_t>(body) % 1000);
    const float shade = type == BodyType::dynamic ? 1.05F - 0.25F * glm::fract(number * 0.618F) : 1;
    for (const ColliderId id : stage.world.colliders(body)) {
        const ColliderParams collider = stage.world.collider(id)->params;
        const scenes::Look& look = stage.looks.at(collider.tag);
        if (look.colour == Colour::none) continue;
        solids.push_back({.shape = collider.shape,
                          .pose = on(pose, collider.pose),
                          .scale = collider.scale,
                          .colour = look.colour,
                          .grid = type == BodyType::character     ? Grid::none
                                  : type == BodyType::static_body ? Grid::world
                                                                  : Grid::own,
                          .opacity = look.see_through ? 0.35F : 1,
                          .glows = look.see_through,
                          .shade = shade});
    }
}

// Close to the camera it fades out, and leaves only its shadow.
void add_hero(const Stage& stage, const Camera& camera, float blend, Vec3 heading,
              std::vector<Solid>& solids) {
    static const Shape visor = Shape::capsule({.radius = 0.36F, .height = 1.5F}).value();
    const float radius = stage.hero.params.radius;
    const Vec3 up = stage.hero.state.up;
    const Vec3 feet = stage.feet_at(blend);
    const Vec3 head = feet + up * (stage.hero.state.height - 1.1F * radius);

    const std::size_t first = solids.size();
    add_body(stage, stage.hero.body, blend, solids);
    solids.push_back({.shape = visor,
                      .pose = {head + heading * (0.68F * radius),
                               turn_between(scenes::y_axis, glm::cross(up, heading))},
                      .scale = Vec3(radius),
                      .colour = Colour::tyre});
    const bool inside = camera.first_person && stage.framing.vehicle == BodyId::none;
    const float opacity = inside ? 0 : glm::distance(camera.position(), head) / radius / 2 - 1;
    for (std::size_t i = first; i < solids.size(); ++i)
        solids[i].opacity = glm::clamp(opacity, 0.0F, 1.0F);
}

void add_streak(const scenes::Streak& streak, std::vector<Solid>& solids) {
    static const Shape rod = Shape::box({0.012F, 0.5F, 0.012F}).value();
    const float length = glm::distance(streak.from, streak.to);
    if (!(length > 0)) return;
    solids.push_back({.shape = rod,
                      .pose = {(streak.from + streak.to) / 2.0F,
                               turn_between(scenes::y_axis, (streak.to - streak.from) / length)},
                      .scale = {1, length, 1},
                      .colour = streak.colour,
                      .glows = true});
}

}  // namespace

Picture compose(const Stage& stage, const Camera& camera, float blend, Vec3 heading) {
    Picture picture{.scale = stage.hero.params.height / CharacterParams().height,
                    .feet = stage.feet_at(blend),
                    .radius = stage.hero.params.radius,
                    .in_space = stage.framing.in_space};
    for (const BodyId body : stage.world.bodies())
        if (body != stage.hero.body) add_body(stage, body, blend, picture.solids);
    add_hero(stage, camera, blend, heading, picture.solids);
    for (const scenes::Prop& prop : stage.show.props) {
        const Pose carrier = stage.world.interpolated_pose(prop.body, blend).value_or(Pose{});
        picture.solids.push_back(
            {.shape = prop.shape,
             .pose = on(carrier, prop.pose),
             .colour = prop.colour,
             .grid = prop.shape.type() == ShapeType::mesh ? Grid::own : Grid::none,
             .opacity = prop.see_through ? 0.35F : 1,
             .glows = prop.see_through});
    }
    for (const scenes::Streak& streak : stage.show.streaks)
        add_streak(streak, picture.solids);
    return picture;
}

}  // namespace surefoot::playground

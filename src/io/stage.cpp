#include "io/stage.hpp"

#include "io/refusal.hpp"

namespace surefoot::io {
namespace {

Result<Shape> make_shape(const SceneShape& shape);

Result<Shape> make_compound(const std::vector<ScenePart>& parts) {
    std::vector<CompoundPart> made;
    for (const ScenePart& part : parts) {
        auto shape = make_shape(part.shape);
        if (!shape) return shape;
        made.push_back({.shape = shape.value(), .pose = part.pose});
    }
    return Shape::compound(made);
}

Result<Shape> make_shape(const SceneShape& shape) {
    switch (shape.kind) {
    case SceneShapeKind::box:
        return Shape::box(shape.half_extents);
    case SceneShapeKind::sphere:
        return Shape::sphere(shape.radius);
    case SceneShapeKind::capsule:
        return Shape::capsule({.radius = shape.radius, .height = shape.height});
    case SceneShapeKind::cylinder:
        return Shape::cylinder({.radius = shape.radius, .height = shape.height});
    case SceneShapeKind::hull:
        return Shape::hull(shape.points);
    case SceneShapeKind::mesh:
        return Shape::mesh({.vertices = shape.mesh.vertices, .triangles = shape.mesh.triangles});
    case SceneShapeKind::parts:
        return make_compound(shape.parts);
    }
    return Error{"SceneShape::kind", static_cast<double>(shape.kind), "must be one of the kinds"};
}

// The value, or a refusal at an entry of one of the scene's lists.
template <class T>
T accepted(Result<T> result, std::string_view list, std::size_t index, std::size_t line) {
    if (!result)
        throw Refusal{{.line = line,
                       .place = std::string(list) + "[" + std::to_string(index) + "]",
                       .cause = result.error().message()}};
    return std::move(result).value();
}

}  // namespace

Stage::Stage(const Scene& scene) : scene_(scene) {
    for (std::size_t i = 0; i < scene.bodies.size(); ++i)
        shapes_.push_back(
            accepted(make_shape(scene.bodies[i].shape), "bodies", i, scene.bodies[i].line));
    build();
}

void Stage::rewind() {}

void Stage::build() {
    for (std::size_t i = 0; i < scene_.bodies.size(); ++i) {
        const SceneBody& body = scene_.bodies[i];
        if (body.moves || body.mass || body.remove_at)
            refuse(body.line, "this world holds only static bodies");
        const BodyParams params{.shape = shapes_[i],
                                .pose = body.pose,
                                .layers = body.layers,
                                .surface = body.surface,
                                .trigger = body.trigger,
                                .tag = i};
        bodies_.push_back(accepted(world_.add(params), "bodies", i, body.line));
    }
}

}  // namespace surefoot::io

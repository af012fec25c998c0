#include "scenes/scene_text.hpp"

#include <nlohmann/json.hpp>

#include <stdexcept>

namespace surefoot::test {
namespace {

using Json = nlohmann::json;

Json to_list(glm::dvec3 vector) {
    return {vector.x, vector.y, vector.z};
}

Json to_list(const std::vector<Vec3>& points) {
    Json list = Json::array();
    for (const Vec3& point : points)
        list.push_back(to_list(point));
    return list;
}

Json shape_keys(const io::SceneShape& shape) {
    switch (shape.kind) {
    case io::SceneShapeKind::box:
        return {{"box", to_list(shape.half_extents)}};
    case io::SceneShapeKind::sphere:
        return {{"sphere", shape.radius}};
    case io::SceneShapeKind::capsule:
        return {{"capsule", {shape.radius, shape.height}}};
    case io::SceneShapeKind::hull:
        return {{"hull", to_list(shape.points)}};
    case io::SceneShapeKind::mesh:
        return {
            {"mesh",
             {{"vertices", to_list(shape.mesh.vertices)}, {"triangles", shape.mesh.triangles}}}};
    default:
        throw std::invalid_argument("this kind of shape is not written");
    }
}

Json body_keys(const io::SceneBody& body) {
    const Quat turn = body.pose.rotation;
    Json keys = shape_keys(body.shape);
    keys.update({{"name", body.name},
                 {"at", to_list(body.pose.position)},
                 {"rotation", {turn.x, turn.y, turn.z, turn.w}},
                 {"trigger", body.trigger},
                 {"group", body.layers.group.bits()},
                 {"mask", body.layers.mask.bits()}});
    if (body.dynamics.mass) keys["mass"] = *body.dynamics.mass;
    if (!body.moves) return keys;
    keys["moves"] = Json::array();
    for (const io::SceneMotion& motion : *body.moves)
        keys["moves"].push_back({{"from", motion.from},
                                 {"velocity", to_list(motion.velocity)},
                                 {"spin", to_list(glm::degrees(motion.spin))}});
    return keys;
}

Json run_keys(const io::SceneRun& run) {
    Json inputs = Json::array();
    for (const io::SceneInput& input : run.inputs) {
        Json& keys = inputs.emplace_back(Json{{"from", input.from}});
        if (input.walk) keys["walk"] = to_list(*input.walk);
        if (input.fly) keys["fly"] = to_list(*input.fly);
        if (input.jump) keys["jump"] = *input.jump;
        if (input.height) keys["height"] = *input.height;
        if (input.teleport) keys["teleport"] = to_list(*input.teleport);
    }
    return {{"start", to_list(run.start.value())}, {"seconds", run.seconds}, {"inputs", inputs}};
}

}  // namespace

std::string scene_text(const io::Scene& scene) {
    const CharacterParams& who = scene.character;
    Json root = {{"version", 1},
                 {"hz", scene.hz},
                 {"gravity", to_list(scene.gravity)},
                 {"character",
                  {{"radius", who.radius},
                   {"height", who.height},
                   {"skin", who.skin},
                   {"max_slope", glm::degrees(double{who.max_slope})},
                   {"step_height", who.step_height},
                   {"snap_distance", who.snap_distance},
                   {"mass", who.mass},
                   {"push_force", who.push_force},
                   {"group", who.layers.group.bits()},
                   {"mask", who.layers.mask.bits()}}}};
    for (const io::SceneBody& body : scene.bodies)
        root["bodies"].push_back(body_keys(body));
    for (const io::SceneRun& run : scene.runs)
        root["runs"].push_back(run_keys(run));
    return root.dump();
}

}  // namespace surefoot::test

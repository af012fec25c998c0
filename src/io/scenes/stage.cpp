#include "io/scenes/stage.hpp"

#include "io/limits.hpp"
#include "io/refusal.hpp"

#include <algorithm>
#include <utility>

namespace surefoot::io {
namespace {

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
        break;
    }
    return Error{"SceneShape::kind", static_cast<double>(shape.kind), "must be a single shape"};
}

Result<Shape> make_compound(const std::vector<ScenePart>& parts) {
    std::vector<CompoundPart> made;
    for (const ScenePart& part : parts) {
        auto shape = make_shape(part.shape);
        if (!shape) return shape;
        made.push_back({.shape = shape.value(), .pose = part.pose});
    }
    return Shape::compound(made);
}

// The value, or a refusal at an entry of one of the scene's lists.
template <class T>
T accepted(Result<T> result, std::string_view list, std::size_t index, std::size_t line) {
    if (!result)
        throw Refusal{{.line = line,
                       .place = std::string(list) + "[" + std::to_string(index) + "]",
                       .cause = result.error().message(),
                       .code = result.error().code}};
    return std::move(result).value();
}

// The rotation about this vector by its length, without libm, whose last bits differ between
// platforms: a series gives a small part of it, which is then doubled.
glm::dquat rotation_by(glm::dvec3 turn) {
    // The terms left out are then under 1e-16.
    constexpr double small_squared = 1e-5;
    // More than the fastest spin that a scene can hold needs. It ends the loop for an infinite one.
    constexpr int most_doublings = 64;

    glm::dvec3 half = turn / 2.0;
    int doublings = 0;
    for (; glm::dot(half, half) > small_squared && doublings < most_doublings; ++doublings)
        half /= 2.0;
    const double squared = glm::dot(half, half);
    glm::dquat rotation(1 - squared / 2 * (1 - squared / 12),
                        half * (1 - squared / 6 * (1 - squared / 20)));
    for (; doublings > 0; --doublings)
        rotation = rotation * rotation;
    return rotation;
}

}  // namespace

Stage::Stage(const Scene& scene) : scene_(scene) {
    for (std::size_t i = 0; i < scene.bodies.size(); ++i) {
        const SceneBody& body = scene.bodies[i];
        const bool compound = body.shape.kind == SceneShapeKind::parts;
        shapes_.push_back(accepted(compound ? make_compound(body.parts) : make_shape(body.shape),
                                   "bodies", i, body.line));
        lively_ = lively_ || body.type() != BodyType::static_body || body.trigger || body.remove_at;
    }
    build();
    check_overlaps();
}

// Each overlap is counted from both sides, where both bodies can move.
void Stage::check_overlaps() const {
    const std::size_t most = max_overlaps + max_overlaps_per_body * bodies_.size();
    if (std::uint64_t{bodies_.size()} * bodies_.size() <= most) return;
    std::size_t count = 0;
    BodyId last = BodyId::none;
    Filter counter{.triggers = Triggers::include, .rule = [&](const Target& target) {
                       if (std::exchange(last, target.body) != target.body) ++count;
                       return count > most;
                   }};
    for (std::size_t i = 0; i < bodies_.size(); ++i) {
        const SceneBody& body = scene_.bodies[i];
        if (body.type() == BodyType::static_body) continue;
        const Aabb box = world_.collider(world_.colliders(bodies_[i])[0])->bounds;
        counter.mask = body.layers.mask;
        counter.group = body.layers.group;
        const Box around{glm::max((box.max - box.min) / 2.0F, 1e-6F), {(box.min + box.max) / 2.0F}};
        if (world_.overlap_any(around, counter) && count > most)
            throw Refusal{{.line = body.line,
                           .place = "bodies[" + std::to_string(i) + "]",
                           .cause = "takes the scene past its limit of " + std::to_string(most) +
                                    R"( overlaps: give each body its own "at")",
                           .code = ErrorCode::past_limit}};
    }
}

void Stage::rewind() {
    if (lively_) build();
}

void Stage::advance(std::int64_t ticks_played) {
    if (!lively_) return;
    const std::size_t waiting = removals_.size();
    for (; !removals_.empty() && removals_.back().first <= ticks_played; removals_.pop_back()) {
        const std::size_t index = removals_.back().second;
        accepted(world_.remove(bodies_[index]), "bodies", index, scene_.bodies[index].line);
    }
    if (removals_.size() != waiting)
        std::erase_if(tracks_,
                      [&](const Track& track) { return !world_.motion(bodies_[track.body]); });
    for (Track& track : tracks_)
        drive(track, ticks_played);
    if (const auto error = world_.step(static_cast<float>(1 / scene_.hz)).error)
        throw Refusal{{.place = "hz", .cause = error.message(), .code = error.code}};
}

void Stage::build() {
    world_ = World();
    bodies_.clear();
    tracks_.clear();
    removals_.clear();
    if (const auto set = world_.set_params({.gravity = scene_.gravity}); !set)
        throw Refusal{
            {.place = "gravity", .cause = set.error().message(), .code = set.error().code}};
    for (std::size_t i = 0; i < scene_.bodies.size(); ++i)
        add_body(i);
    for (std::size_t i = 0; i < scene_.hinges.size(); ++i)
        add_hinge(i);
    std::sort(removals_.rbegin(), removals_.rend());
}

void Stage::add_body(std::size_t index) {
    const SceneBody& body = scene_.bodies[index];
    const BodyParams params{.shape = shapes_[index],
                            .pose = body.pose,
                            .layers = body.layers,
                            .surface = body.surface,
                            .trigger = body.trigger,
                            .tag = index,
                            .type = body.type(),
                            .velocity = body.velocity,
                            .spin = body.spin,
                            .dynamics = body.dynamics};
    bodies_.push_back(accepted(world_.add(params), "bodies", index, body.line));
    if (params.type == BodyType::kinematic)
        tracks_.push_back({index, body.pose.position, glm::dquat(body.pose.rotation)});
    if (body.remove_at) removals_.emplace_back(scene_.ticks_in(*body.remove_at), index);
}

void Stage::add_hinge(std::size_t index) {
    const SceneHinge& hinge = scene_.hinges[index];
    if (const std::size_t last = std::max(hinge.a, hinge.b.value_or(0)); last >= bodies_.size())
        accepted<void>(Error{"SceneHinge::a or b", static_cast<double>(last), "must name a body"},
                       "hinges", index, hinge.line);
    const Hinge params{.a = bodies_[hinge.a],
                       .b = hinge.b ? bodies_[*hinge.b] : BodyId::none,
                       .pivot = hinge.pivot,
                       .axis = hinge.axis,
                       .params = hinge.params};
    accepted(world_.add_hinge(params), "hinges", index, hinge.line);
}

void Stage::drive(Track& track, std::int64_t ticks_played) {
    const SceneBody& body = scene_.bodies[track.body];
    const std::vector<SceneMotion>& moves = *body.moves;
    while (track.next_motion < moves.size() &&
           scene_.ticks_in(moves[track.next_motion].from) <= ticks_played)
        track.motion = moves[track.next_motion++];

    // To touch a body that is still would wake what rests on it.
    const glm::dvec3 none(0.0);
    if (track.motion.velocity == none && track.motion.spin == none) return;
    track.position += track.motion.velocity / scene_.hz;
    if (track.motion.spin != none)
        track.rotation =
            glm::normalize(rotation_by(track.motion.spin / scene_.hz) * track.rotation);
    accepted(world_.move_to(bodies_[track.body], {Vec3(track.position), Quat(track.rotation)}),
             "bodies", track.body, body.line);
}

}  // namespace surefoot::io

#include "character/arena.hpp"

#include "character/rig.hpp"

namespace surefoot::test {
namespace {

io::SceneShape box(Vec3 half_extents) {
    return {.half_extents = half_extents};
}

Shape built(const io::SceneShape& shape) {
    if (shape.kind == io::SceneShapeKind::box) return Shape::box(shape.half_extents).value();
    if (shape.kind == io::SceneShapeKind::sphere) return Shape::sphere(shape.radius).value();
    return Shape::mesh({shape.mesh.vertices, shape.mesh.triangles}).value();
}

}  // namespace

Arena::Arena(std::uint64_t seed) : random_(seed) {
    add_room();
    add_fixtures();
    add_movers();
}

Arena::Piece& Arena::add(const io::SceneShape& shape, BodyParams body) {
    body.shape = built(shape);
    pieces_.push_back(
        {world.add(body).value(), body.type, judge::Solid(shape), body.pose.position});
    return pieces_.back();
}

Vec3 Arena::spot(float height) {
    return level(random_.point(half_width - 1)) + Vec3(0, height, 0);
}

void Arena::add_room() {
    io::SceneShape room{.kind = io::SceneShapeKind::mesh};
    const auto add_sheet = [&](Vec3 corner, Vec3 along, Vec3 across) {
        auto& vertices = room.mesh.vertices;
        const auto first = static_cast<std::uint32_t>(vertices.size());
        for (const Vec3 offset : {zero, along, along + across, across})
            vertices.push_back(corner + offset);
        room.mesh.triangles.push_back({first, first + 1, first + 2});
        room.mesh.triangles.push_back({first, first + 2, first + 3});
    };
    const Vec3 low(-half_width, 0, -half_width);
    const std::array sides{2 * half_width * x_axis, ceiling * y_axis, 2 * half_width * z_axis};
    for (std::size_t axis = 0; axis < 3; ++axis)
        for (const Vec3 corner : {low, low + sides.at(axis)})
            add_sheet(corner, sides.at((axis + 1) % 3), sides.at((axis + 2) % 3));
    for (int partition = 0; partition < 2; ++partition) {
        const Vec3 corner = spot(0);
        add_sheet(corner, level(random_.point(4)), 3.0F * y_axis);
    }
    add(room, {});
}

void Arena::add_fixtures() {
    for (int i = 0; i < 3; ++i) {
        const Quat heading = glm::angleAxis(random_.between(0, 3), y_axis);
        const Quat slope = heading * glm::angleAxis(random_.between(0.1F, 1.1F), z_axis);
        const float step = random_.between(0.05F, 0.6F);
        add(box({1, step, 0.7F}), {.pose = {spot(0), heading}});
        add(box({1.5F, 0.1F, 1}), {.pose = {spot(0), slope}});
    }
    add({.kind = io::SceneShapeKind::sphere, .radius = 0.8F}, {.pose = {spot(0.2F)}});
}

void Arena::add_movers() {
    const auto add_platform = [this](Vec3 half_extents, Vec3 swing) {
        Piece& added =
            add(box(half_extents), {.pose = {spot(half_extents.y)}, .type = BodyType::kinematic});
        added.swing = swing;
        added.rate = random_.between(0.4F, 3);
    };
    add_platform({1.2F, 0.1F, 1.2F}, 4.5F * y_axis);
    add_platform({1.5F, 0.15F, 1}, level(random_.point(5)));
    add_platform({1, 0.05F, 1}, random_.point(4));
    add_platform({0.02F, 1.5F, 2}, 5.0F * x_axis);
    for (const float spin : {random_.between(0.5F, 2), random_.between(-8, -2)})
        add(box({1.5F, 1.1F, 0.03F}), kinematic({.pose = {spot(1.1F)}}, zero, spin * y_axis));
    add(box({1.5F, 0.1F, 1.5F}), kinematic({.pose = {spot(0.1F)}}, zero, y_axis));
    for (const float mass : {3.0F, 20.0F, 60.0F, 400.0F}) {
        const Vec3 size(random_.between(0.2F, 0.5F));
        add(box(size), dynamic({.pose = {spot(3.5F)}}, mass));
    }
}

Character Arena::spawn(const CharacterParams& params) {
    Character who(params);
    while (who.place(world, {.feet = spot(1)}).status == PlaceStatus::no_room) {
    }
    world.add(who).value();
    return who;
}

void Arena::step(float dt) {
    time_ += dt;
    for (const Piece& piece : pieces_)
        if (piece.rate > 0)
            world.move_to(piece.body, {piece.home + piece.swing * std::sin(piece.rate * time_)})
                .value();
    world.step(dt);
}

Move Arena::wander(const Character& who, float dt) {
    if (random_.chance(1.5F * dt))
        intent_.walk = random_.chance(0.2F) ? zero : level(random_.point(7));
    if (random_.chance(0.3F * dt))
        intent_.height = who.params.height * (random_.chance(0.3F) ? 0.55F : 1);
    Move move = intent_;
    move.dt = dt;
    move.leave_ground = random_.chance(0.7F * dt) && who.grounded();
    if (move.leave_ground) move.velocity = Vec3(0, random_.between(3, 7), 0);
    return move;
}

double Arena::distance(Vec3 from, Vec3 to, double reach, BodyType type) const {
    for (const Piece& piece : pieces_) {
        if (piece.type != type) continue;
        const Pose pose = world.motion(piece.body).value().pose;
        const auto local = [&](Vec3 point) {
            return glm::inverse(glm::dquat(pose.rotation)) *
                   (judge::Vector(point) - judge::Vector(pose.position));
        };
        reach = std::min(reach, piece.solid.distance_to({local(from), local(to)}, reach));
    }
    return reach;
}

double Arena::clearance(const Character& who, BodyType type) const {
    const CharacterState& state = who.state;
    const float size = who.params.radius;
    return distance(state.feet + state.up * size, state.feet + state.up * (state.height - size),
                    2 * size, type) -
           size;
}

bool Arena::went_through_level(const Character& who, const MoveReport& report,
                               Vec3 up_before) const {
    for (std::size_t i = 1; i < report.path.size(); ++i) {
        const Vec3 from =
            report.path[i - 1] + (i == 1 ? up_before : who.state.up) * who.params.radius;
        const Vec3 to = report.path[i] + who.state.up * who.params.radius;
        if (distance(from, to, millimetre, BodyType::static_body) <= 0) return true;
    }
    return false;
}

}  // namespace surefoot::test

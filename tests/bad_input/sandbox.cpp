#include "bad_input/sandbox.hpp"

#include <algorithm>

namespace surefoot::test {
namespace {

constexpr float dt = 1.0F / 60;

enum ShapeIndex : std::uint8_t { cube, ball, pill, drum, pair, ramp, hills, no_shape };

std::array<Shape, no_shape + 1> make_shapes() {
    const Shape box = Shape::box(Vec3(0.5F)).value();
    const Shape sphere = Shape::sphere(0.5F).value();
    const std::array parts{CompoundPart{box}, CompoundPart{sphere, {{0, 0.8F, 0}}}};
    const std::array<Vec3, 4> corners{{{-1, 0, -1}, {-1, 0, 1}, {1, 0.5F, 1}, {1, 0.5F, -1}}};
    const std::array<std::array<std::uint32_t, 3>, 2> triangles{{{0, 1, 2}, {0, 2, 3}}};
    const std::array<float, 6> heights{0, 0.2F, 0, 0.1F, 0, 0.3F};
    return {box,
            sphere,
            Shape::capsule({}).value(),
            Shape::cylinder({.sides = 6}).value(),
            Shape::compound(parts).value(),
            Shape::mesh({corners, triangles}).value(),
            Shape::heightfield({3, 2, heights}).value(),
            Shape()};
}

const Shape& made(std::size_t index) {
    static const auto shapes = make_shapes();
    return shapes[index];
}

template <class Id>
Id any_id(Inputs& in, std::string_view field, std::vector<Id> ids, Id usual, Id gone, Stale stale) {
    ids.insert(ids.begin(), usual);
    ids.push_back(Id::none);
    const std::size_t good = ids.size();
    ids.insert(ids.end(), {gone, Id{~std::uint64_t{0}}, Id{0x7000'0000'0123}});
    return ids[in.pick_id(field, stale == Stale::refused ? good : ids.size(), ids.size())];
}

void append(std::vector<float>& numbers, std::initializer_list<Vec3> vectors) {
    for (const Vec3 vector : vectors)
        numbers.insert(numbers.end(), {vector.x, vector.y, vector.z});
}

void append_body(std::vector<float>& numbers, const World& world, BodyId id) {
    const BodyInfo body = *world.body(id);
    const BodyMotion motion = *world.motion(id);
    append(numbers, {body.pose.position, body.pose.rotation * Vec3(1, 2, 3), body.centre_of_mass,
                     body.velocity, body.spin, body.inertia[0], body.inertia[1], body.inertia[2],
                     Vec3(body.mass, body.asleep, static_cast<int>(body.type)), motion.velocity,
                     motion.spin, motion.knock, world.interpolated_pose(id, 0.5F)->position});
    for (const ColliderId collider : world.colliders(id)) {
        const ColliderInfo info = *world.collider(collider);
        append(numbers, {info.bounds.min, info.bounds.max, info.params.surface.conveyor});
    }
    for (const HingeId hinge : world.hinges(id)) {
        const HingeInfo info = *world.hinge(hinge);
        append(numbers, {info.pivot, info.force, {info.angle, info.speed, info.params.friction}});
    }
}

}  // namespace

Sandbox::Sandbox() : hero({}, {0, 0.01F, 0}) {
    const auto add = [&](ShapeIndex shape, Vec3 at, BodyType type, Vec3 scale = Vec3(1.0F)) {
        return world.add({.shape = made(shape), .pose = {at}, .scale = scale, .type = type})
            .value();
    };
    stale_body_ = add(cube, Vec3(9.0F), BodyType::dynamic);
    stale_collider_ = world.colliders(stale_body_)[0];
    stale_hinge_ = world.add_hinge({stale_body_}).value();
    world.remove(stale_body_).value();

    crate = add(cube, {0.82F, 0.5F, 0}, BodyType::dynamic);
    add(cube, {0, -0.5F, 0}, BodyType::static_body, {40, 1, 40});
    add(ramp, {0, 0, -1.5F}, BodyType::static_body);
    add(hills, {-2.5F, 0, -0.5F}, BodyType::static_body);
    add(ball, {0.82F, 1.5F, 0}, BodyType::dynamic);
    lift = add(cube, {0.82F, 0.4F, 1.01F}, BodyType::kinematic);
    world.add({.shape = made(ball), .pose = {{0, 1, 0}}, .trigger = true}).value();
    world.add(hero).value();

    car.body = add(cube, {6, 0.55F, 0}, BodyType::dynamic, {1.5F, 0.3F, 3});
    door = add(cube, {6.85F, 0.7F, 0}, BodyType::dynamic, {0.1F, 0.5F, 1});
    latch.attach(world, {.a = door, .b = car.body, .pivot = {6.8F, 0.7F, 0.5F}}).value();
    panel = {{-0.5F, -0.5F, -0.5F}, {0.5F, -0.5F, -0.5F}, {0, -0.5F, 0.5F}, {0, 0.5F, 0}};
    dents.add(world, {.positions = panel, .body = crate}).value();
    bullets.fire(world, {.origin = {3, 0.5F, 0}, .velocity = {-40, 0, 0}}).value();
    world.save(moment);
    tick();
    world.save(snapshot);
}

// A part may be refused here, as when a call took its body away.
void Sandbox::tick() {
    world.resume();
    static_cast<void>(car.drive(world, {.dt = dt, .throttle = 1}));
    world.step(dt);
    const MoveReport report = world.move(hero, legs.steer(hero, {dt, {1, 0, 0}}));
    see(report);
    if (const auto offset = view.follow(report, dt)) see(offset.value());
    static_cast<void>(bullets.step(world, dt));
    static_cast<void>(latch.update(world));
    static_cast<void>(dents.update(world));
}

std::vector<float> Sandbox::numbers() const {
    std::vector<float> all = seen;
    for (const BodyId id : world.bodies())
        append_body(all, world, id);
    for (const CollisionEvent& event : world.collision_events({.stays = true}))
        append(all, {event.normal, event.relative_velocity, event.impulse});
    const CharacterState& state = hero.state;
    const Ground& ground = state.ground;
    append(all,
           {world.params().gravity,
            Vec3(static_cast<float>(world.trigger_events({.stays = true}).size())), state.feet,
            state.up * state.height, state.velocity, state.carried_velocity, ground.point,
            ground.normal, ground.face_normal, ground.velocity,
            Vec3(legs.state.coyote_time, legs.state.jump_buffer, legs.state.knock_back_time),
            view.state.offset, view.state.velocity, Vec3(static_cast<float>(latch.state.phase))});
    for (const Projectile& bullet : bullets.state.in_flight)
        append(all, {bullet.position, bullet.velocity});
    for (const WheelState& wheel : car.state.wheels)
        append(all, {{wheel.compression, wheel.angle, wheel.spin},
                     wheel.contact.value_or(WheelContact{}).force});
    for (const Vec3 vertex : panel)
        append(all, {vertex});
    return all;
}

BodyId Sandbox::body(Inputs& in, std::string_view field, BodyId usual, Stale stale) const {
    return any_id(in, field, world.bodies(), usual, stale_body_, stale);
}

ColliderId Sandbox::collider(Inputs& in, Stale stale) const {
    std::vector<ColliderId> ids;
    for (const BodyId id : world.bodies())
        for (const ColliderId collider : world.colliders(id))
            ids.push_back(collider);
    return any_id(in, "collider", ids, ids.empty() ? ColliderId::none : ids[0], stale_collider_,
                  stale);
}

HingeId Sandbox::hinge(Inputs& in, Stale stale) const {
    return any_id(in, "hinge", world.hinges(crate), latch.state.hinge, stale_hinge_, stale);
}

Shape Sandbox::shape(Inputs& in, std::string_view field, ShapeType usual) {
    const ShapeIndex index = usual == ShapeType::mesh          ? ramp
                             : usual == ShapeType::heightfield ? hills
                                                               : cube;
    return made(in.pick(field, index, no_shape, no_shape + 1));
}

Filter Sandbox::filter(Inputs& in) const {
    return {.ignore = body(in, "", BodyId::none, Stale::ignored),
            .triggers = in.choice("triggers", Triggers::skip, Triggers::only)};
}

void Sandbox::see(const Pose& pose) {
    see(pose.position);
    see(glm::length(pose.rotation));
}

void Sandbox::see(const MoveReport& report) {
    if (report.status == MoveStatus::refused) return;
    append(seen, {report.walked, report.stepped, report.carried, report.pushed_out, report.knock,
                  Vec3(report.ground_turn, report.landing_speed, 0)});
    for (const Vec3 feet : report.path)
        see(feet);
    for (const Contact& contact : report.contacts)
        append(seen, {contact.point, contact.normal, Vec3(contact.impact_speed)});
    for (const Push& push : report.pushes)
        append(seen, {push.point, push.direction, {push.speed, push.max_impulse, 0}});
}

Surface any_surface(Inputs& in) {
    return {.friction = in.number("friction", 0.5F),
            .bounce = in.number("bounce", 0),
            .conveyor = in.vector("conveyor"),
            .one_way = in.vector("one_way"),
            .max_slope = in.maybe(in.number("max_slope", 0.8F)),
            .steppable = in.flag(true),
            .rolling_resistance = in.number("rolling_resistance", 0.01F)};
}

const std::vector<Call>& all_calls() {
    static const std::vector<Call> calls = [] {
        Calls all;
        add_world_calls(all);
        add_query_calls(all);
        add_character_calls(all);
        add_gameplay_calls(all);
        add_network_calls(all);
        return all.list;
    }();
    return calls;
}

}  // namespace surefoot::test

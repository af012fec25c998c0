// Every field of an encoded world, in order. This is the format: a field that a step or a commit
// comes to keep must be added here, under a new version.
#include "dynamics/bodies/mass.hpp"
#include "world/bytes/image.hpp"
#include "world/checks.hpp"

namespace surefoot::world {
namespace {

using base::Archive;
using dynamics::Body;
using Name = Archive::Name;
namespace ranges = base::ranges;

// No count of steps or of lists comes near this, and one more than it does not wrap.
constexpr std::uint64_t max_count = std::uint64_t{1} << 62U;

constexpr base::Range angle{-1e3F, 1e3F, "must be within 1,000 radians"};

void maybe(Archive& archive, Name name, std::optional<float>& value) {
    archive.optional(name, value, [&](float& number) { archive.real(name, number); });
}

void matrix(Archive& archive, Name name, glm::mat3& value) {
    for (int column = 0; column < 3; ++column)
        archive.vector(name, value[column]);
}

void box(Archive& archive, Name name, Aabb& value) {
    archive.vector(name, value.min, ranges::speed);
    archive.vector(name, value.max, ranges::speed);
    for (int axis = 0; axis < 3; ++axis)
        archive.require(value.min[axis] <= value.max[axis], name, value.min[axis],
                        "must have its min under its max");
}

void fields(Archive& archive, WorldParams& params) {
    archive.vector("WorldParams::gravity", params.gravity);
    for (float* const number :
         {&params.substep_rate, &params.sleep_speed, &params.sleep_time, &params.bounce_speed,
          &params.max_speed, &params.max_spin, &params.units_per_metre})
        archive.real("WorldParams", *number);
    archive.require(check(params));
}

void fields(Archive& archive, DynamicParams& params) {
    maybe(archive, "DynamicParams::mass", params.mass);
    archive.real("DynamicParams::density", params.density);
    archive.optional("DynamicParams::centre_of_mass", params.centre_of_mass, [&](Vec3& centre) {
        archive.vector("DynamicParams::centre_of_mass", centre);
    });
    archive.optional("DynamicParams::inertia", params.inertia, [&](glm::mat3& inertia) {
        matrix(archive, "DynamicParams::inertia", inertia);
    });
    archive.real("DynamicParams::gravity_scale", params.gravity_scale);
    archive.real("DynamicParams::damping", params.damping);
    archive.real("DynamicParams::spin_damping", params.spin_damping);
    for (Axes* const axes : {&params.locks.move, &params.locks.turn})
        for (bool* const locked : {&axes->x, &axes->y, &axes->z})
            archive.flag("DynamicParams::locks", *locked);
    archive.whole("DynamicParams::continuous", params.continuous, Continuous::all);
    archive.flag("DynamicParams::can_sleep", params.can_sleep);
    archive.require(check(params));
}

void fields(Archive& archive, dynamics::Mass& mass) {
    constexpr base::Range masses{dynamics::least_mass, dynamics::most_mass,
                                 "must be from 1e-6 to 1e12"};
    archive.real("a body's mass", mass.amount, masses);
    archive.vector("a body's centre of mass", mass.centre, ranges::place);
    matrix(archive, "a body's inertia", mass.inertia);
    matrix(archive, "a body's inverse inertia", mass.inverse_inertia);
}

void fields(Archive& archive, dynamics::Bearing& bearing) {
    for (Vec3* const velocity : {&bearing.velocity, &bearing.ground_velocity, &bearing.belt,
                                 &bearing.wanted, &bearing.velocity_at_step})
        archive.vector("a character's velocity", *velocity, ranges::speed);
    archive.whole("the step of a character's velocity", bearing.step);
    archive.whole("CharacterParams::presence", bearing.presence, Presence::soft);
    archive.flag("CharacterParams::can_be_stood_on", bearing.can_be_stood_on);
    archive.flag("whether a character stands", bearing.is_grounded);
}

void fields(Archive& archive, dynamics::CharacterLink& link) {
    constexpr base::Range radii{1e-3F, 1e4F, "must be from 0.001 to 10,000"};
    archive.id(link.collider);
    archive.id(link.ground);
    archive.real("CharacterParams::mass", link.mass, ranges::positive);
    archive.real("CharacterParams::radius", link.radius, radii);
    archive.real("CharacterParams::skin", link.skin, ranges::size);
    archive.real("CharacterState::height", link.height, ranges::size);
    archive.direction("CharacterState::up", link.up);
    archive.vector("BodyMotion::knock", link.knock, ranges::speed);
    fields(archive, link.bearing);
    archive.flag("whether a character carries colliders", link.carries);
    archive.vector("a capsule's middle", link.middle, ranges::place);
    archive.vector("a capsule's half extents", link.half, ranges::size);
    archive.vector("a character's room", link.room.min);
    archive.vector("a character's room", link.room.max);
    archive.whole("the step of a character's commit", link.committed, max_count);
}

// Each group is left out while it is as in a static body that was just added.
void groups(Archive& archive, Body& body) {
    Body usual;
    usual.centre = body.pose.position;
    if (archive.is_reading()) body.centre = usual.centre;
    archive.unless_usual("a body's motion", body, usual, [&](Body& it) {
        archive.vector("BodyInfo::centre_of_mass", it.centre, ranges::place);
        archive.vector("the rounding of a body's centre", it.remainder, ranges::place);
        archive.vector("BodyInfo::velocity", it.velocity, ranges::speed);
        archive.vector("BodyInfo::spin", it.spin, ranges::place);
        archive.optional("a move_to", it.target,
                         [&](Pose& pose) { archive.pose("a move_to", pose); });
    });
    archive.unless_usual("a body's loads", body, usual, [&](Body& it) {
        archive.vector("Force::force", it.force);
        archive.vector("Force::torque", it.torque);
        archive.vector("the force of a body's pushes", it.pushed.force);
        archive.vector("the torque of a body's pushes", it.pushed.torque);
        archive.real("the power of a body's pushes", it.pushed.power);
    });
    archive.unless_usual("a body's rest", body, usual, [&](Body& it) {
        archive.flag("BodyInfo::asleep", it.asleep);
        archive.pose("where a body came to rest", it.rest);
        archive.real("a body's time at rest", it.rest_time, ranges::amount);
        archive.flag("whether a body was just placed", it.placed);
        archive.flag("whether a body disperses", it.dispersing);
        archive.whole("a body's turns in dispersing", it.dispersal_turns);
        archive.real("a body's time in dispersing", it.dispersal_time, ranges::amount);
    });
}

void fields(Archive& archive, BodyImage& image) {
    Body& body = image.body;
    archive.whole("BodyInfo::type", body.type, BodyType::character);
    archive.pose("BodyInfo::pose", body.pose);
    archive.whole("BodyMotion::teleports", body.teleports);
    for (float* const radius : {&body.radius, &body.core_radius, &body.inner_radius})
        archive.real("a body's radius", *radius, ranges::size);
    archive.flag("whether a body has just arrived", image.has_arrived);
    if (image.has_arrived) {
        if (archive.is_reading()) body.arrival.from = body.pose;
        archive.unless_usual("a body's arrival", body.arrival, {.from = body.pose},
                             [&](dynamics::Arrival& it) {
                                 archive.pose("where a body came from", it.from);
                                 archive.vector("BodyMotion::velocity", it.velocity, ranges::speed);
                                 archive.vector("BodyMotion::spin", it.spin, ranges::place);
                             });
    }
    groups(archive, body);
    archive.unless_usual("DynamicParams", body.params, {},
                         [&](DynamicParams& it) { fields(archive, it); });
    if (body.is_dynamic()) fields(archive, body.mass);
    if (body.type == BodyType::character) fields(archive, body.character);
}

void fields(Archive& archive, ColliderImage& image) {
    collision::Collider& collider = image.collider;
    archive.id(collider.body);
    archive.whole("a collider's place on its body", image.place);
    archive.whole("ColliderParams::shape", image.shape);
    archive.unless_usual("ColliderParams::pose", image.mount.pose, {},
                         [&](Pose& it) { archive.pose("ColliderParams::pose", it); });
    archive.unless_usual("ColliderParams::scale", collider.scale, Vec3(1.0F),
                         [&](Vec3& it) { archive.vector("ColliderParams::scale", it); });
    archive.unless_usual("ColliderParams::layers", collider.layers, {}, [&](Layers& it) {
        for (LayerBits* const layers : {&it.group, &it.mask}) {
            std::uint64_t bits = layers->bits();
            archive.whole("ColliderParams::layers", bits);
            *layers = bits;
        }
    });
    transcribe(archive, collider.surface);
    archive.whole("ColliderParams::tag", collider.tag);
    archive.flag("ColliderParams::trigger", collider.trigger);
    if (collider.trigger) box(archive, "a trigger's box", image.trigger_box);
    archive.flag("whether a collider must look for pairs", image.mount.unpaired);
    archive.optional("whether a collider moves", image.whereabouts,
                     [&](ColliderImage::Whereabouts& it) {
                         archive.pose("ColliderInfo::pose", it.pose);
                         box(archive, "ColliderInfo::bounds", it.bounds);
                         box(archive, "a collider's room", it.fat);
                     });
}

void fields(Archive& archive, HingeParams& params) {
    archive.optional("HingeParams::limits", params.limits, [&](HingeLimits& limits) {
        archive.real("HingeLimits::min", limits.min);
        archive.real("HingeLimits::max", limits.max);
    });
    archive.real("HingeMotor::speed", params.motor.speed);
    archive.real("HingeMotor::max_torque", params.motor.max_torque);
    archive.real("HingeParams::friction", params.friction);
    maybe(archive, "HingeParams::break_force", params.break_force);
    archive.flag("HingeParams::collide", params.collide);
    archive.require(check(params));
}

void fields(Archive& archive, JointImage& image) {
    dynamics::Joint& joint = image.joint;
    for (dynamics::JointEnd* const end : {&joint.a, &joint.b}) {
        archive.id(end->body);
        archive.whole("a hinge's place on its body", image.places[end == &joint.a ? 0 : 1]);
        archive.vector("Hinge::pivot", end->pivot, ranges::place);
        archive.direction("Hinge::axis", end->axis);
        archive.direction("a hinge's mark", end->mark);
    }
    fields(archive, joint.params);
    archive.real("HingeInfo::angle", joint.angle, angle);
    dynamics::JointLoad& load = joint.load;
    archive.vector("a hinge's load", load.pivot);
    archive.vector("a hinge's load", load.bend);
    for (float* const torque : {&load.motor, &load.friction, &load.lower, &load.upper})
        archive.real("a hinge's load", *torque);
    archive.vector("HingeInfo::force", joint.force);
}

void fields(Archive& archive, dynamics::Pairing& pairing) {
    archive.real("a contact's friction", pairing.friction, ranges::size);
    archive.real("a contact's bounce", pairing.bounce, ranges::share);
    archive.real("a contact's rolling resistance", pairing.rolling, ranges::share);
    archive.flag("whether a contact is one-way", pairing.one_way);
    archive.vector("a contact's belt", pairing.belt, ranges::place);
    for (std::uint32_t* const number :
         {&pairing.part_a, &pairing.part_b, &pairing.material_a, &pairing.material_b})
        archive.whole("a contact's part or material", *number);
}

void fields(Archive& archive, dynamics::Manifold& manifold) {
    archive.normal("a contact's normal", manifold.local_normal);
    archive.normal("a contact's normal", manifold.normal);
    for (Vec3* const vector :
         {&manifold.arm_a, &manifold.arm_b, &manifold.belt, &manifold.approach})
        archive.vector("a contact's arm or velocity", *vector, ranges::speed);
    fields(archive, manifold.pairing);
    archive.vector("a contact's grip", manifold.grip);
    archive.real("a contact's twist", manifold.twist);
    archive.vector("a contact's impulse", manifold.impulse);
    archive.real("a contact's gap", manifold.end_gap);
    archive.whole("a contact's points", manifold.count,
                  std::uint32_t{dynamics::Manifold::max_points});
    archive.require(manifold.count > 0, "a contact's points", 0, "must be one or more");
    for (dynamics::ManifoldPoint& point : manifold.points()) {
        for (Vec3* const arm : {&point.anchor_a, &point.anchor_b, &point.arm})
            archive.vector("a contact's point", *arm, ranges::speed);
        archive.real("a contact's radius", point.radius, ranges::size);
        archive.real("a contact's gap", point.gap, ranges::speed);
        archive.real("a contact's force", point.force);
    }
}

void fields(Archive& archive, dynamics::Pair& pair) {
    for (dynamics::ContactEnd* const end : {&pair.a, &pair.b}) {
        archive.id(end->collider);
        archive.whole("a pair's place on its body", end->place);
    }
    archive.flag("whether a pair is stale", pair.stale);
    archive.flag("whether a pair touches", pair.touching);
    archive.whole("when a pair entered", pair.entered);
    archive.pose("how a pair lay", pair.made_at);
    archive.real("a pair's clearance", pair.clearance);
    archive.list("a pair's contacts", pair.manifolds, [&](auto& it) { fields(archive, it); });
}

void fields(Archive& archive, Push& push) {
    archive.id(push.body);
    archive.vector("Push::point", push.point, ranges::place);
    archive.direction("Push::direction", push.direction);
    archive.real("Push::speed", push.speed, ranges::place);
    archive.real("Push::max_impulse", push.max_impulse, ranges::amount);
    archive.id(push.brace.body);
    archive.vector("Brace::point", push.brace.point, ranges::place);
    archive.real("Brace::max_impulse", push.brace.max_impulse, ranges::amount);
}

void fields(Archive& archive, CollisionEvent& event) {
    archive.whole("CollisionEvent::phase", event.phase, Phase::exit);
    archive.target(event.a);
    archive.target(event.b);
    archive.list("CollisionEvent::points", event.points,
                 [&](Vec3& point) { archive.vector("CollisionEvent::points", point); });
    archive.vector("CollisionEvent::normal", event.normal);
    archive.vector("CollisionEvent::relative_velocity", event.relative_velocity);
    archive.vector("CollisionEvent::impulse", event.impulse);
}

void fields(Archive& archive, std::pair<CollisionEvent, bool>& published) {
    fields(archive, published.first);
    archive.flag("whether a move told of a collision first", published.second);
}

void fields(Archive& archive, TriggerEvent& event) {
    archive.whole("TriggerEvent::phase", event.phase, Phase::exit);
    archive.target(event.trigger);
    archive.target(event.visitor);
}

void fields(Archive& archive, HingeBreak& event) {
    archive.id(event.hinge);
    archive.id(event.a);
    archive.id(event.b);
    archive.vector("HingeBreak::pivot", event.pivot);
    archive.vector("HingeBreak::force", event.force);
}

void fields(Archive& archive, TriggerPairs::Image::Pair& pair) {
    archive.id(pair.trigger);
    archive.id(pair.visitor);
    archive.whole("when a visitor entered", pair.entered);
}

void fields(Archive& archive, Contacts::Touch& touch) {
    archive.target(touch.other);
    archive.id(touch.own);
    for (bool* const holds : {&touch.by_move, &touch.by_other, &touch.by_step})
        archive.flag("what holds a character's contact", *holds);
    archive.vector("Contact::point", touch.point);
    archive.vector("Contact::normal", touch.normal);
    archive.real("Contact::impact_speed", touch.impact_speed);
    archive.real("the impulse of a character's contact", touch.impulse);
    archive.optional("the anchor of a character's contact", touch.anchor, [&](Vec3& anchor) {
        archive.vector("the anchor of a character's contact", anchor);
    });
    archive.whole("when a character's contact entered", touch.entered);
}

void fields(Archive& archive, Contacts::Toucher& toucher) {
    archive.target(toucher.capsule);
    archive.real("CharacterParams::mass", toucher.mass, ranges::positive);
    archive.whole("a character's commits", toucher.commits);
    archive.whole("the list of a character's commits", toucher.list);
    archive.list("a character's contacts", toucher.touches, [&](auto& it) { fields(archive, it); });
}

template <class Item>
void list(Archive& archive, Name name, std::vector<Item>& items) {
    archive.list(name, items, [&](Item& item) { fields(archive, item); });
}

template <class Event>
void list(Archive& archive, Name name, EventList<Event>& events) {
    archive.list(name, events.entries, [&](typename EventList<Event>::Entry& entry) {
        fields(archive, entry.event);
        bool was_read = entry.was_read.get();
        archive.flag("whether a commit raised an event", entry.of_commit);
        archive.flag("whether an event was read", was_read);
        entry.was_read.set(was_read);
    });
}

template <class Id, class Item>
void list(Archive& archive, Name name, PoolImage<Id, Item>& pool) {
    archive.ids(name, pool.places);
    archive.ids(name, pool.next_ids);
    list(archive, name, pool.items);
}

}  // namespace

void transcribe(Archive& archive, Image& image) {
    fields(archive, image.params);
    for (int axis = 0; axis < 3; ++axis)
        archive.real("World::origin", image.origin[axis]);
    archive.flag("whether a snapshot was made", image.was_saved);
    archive.whole("the count of steps", image.steps, max_count);
    archive.real("the last step's dt", image.step_time, ranges::share);
    archive.whole("the count of lists of events", image.event_list, max_count);

    image.shapes.transcribe(archive);
    list(archive, "the number of bodies", image.bodies);
    list(archive, "the number of colliders", image.colliders);
    list(archive, "the number of hinges", image.joints);
    list(archive, "the number of pairs", image.pairs);
    for (std::vector<BodyId>* const ids :
         {&image.active, &image.committed, &image.moved, &image.forced, &image.pushed})
        archive.ids("a list of bodies", *ids);
    list(archive, "the number of pushes", image.pushes);

    list(archive, "the number of collisions", image.collisions);
    list(archive, "the number of collisions", image.published_collisions);
    list(archive, "the number of hinge breaks", image.hinge_breaks);
    list(archive, "the number of visitors", image.triggers.pairs);
    list(archive, "the number of trigger events", image.triggers.published);
    list(archive, "the number of trigger events", image.triggers.waiting);
    archive.whole("the count of lists of contacts", image.contacts.list, max_count);
    list(archive, "the number of characters", image.contacts.touchers);
    list(archive, "the number of contact events", image.contacts.published);
    list(archive, "the number of contact events", image.contacts.waiting);
}

}  // namespace surefoot::world

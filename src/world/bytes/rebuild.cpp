// A record from an image whose fields are each in range. A step trusts its scene, so all that it
// takes for granted of how the parts fit together is either made so here, or checked.
#include "dynamics/vectors.hpp"
#include "shapes/hash.hpp"
#include "world/bytes/image.hpp"
#include "world/checks.hpp"

namespace surefoot::world {
namespace {

using collision::Collider;
using collision::index_of;
using dynamics::Body;
using dynamics::Index;

template <class Number>
Error fault(std::string_view what, Number number, std::string_view rule) {
    return {what, static_cast<double>(number), rule};
}

// The ids that have items, in order. Nothing unless the pool took the places, and the items fit.
template <class Id, class Item>
Result<std::vector<Id>> lay_out(auto& pool, const PoolImage<Id, Item>& image,
                                std::string_view what) {
    if (!pool.lay_out(image.places, image.next_ids) || pool.size() != image.items.size())
        return fault(what, image.items.size(), "must each have an id and a place of their own");
    std::vector<Id> ids = image.places;
    std::erase(ids, Id::none);
    return ids;
}

// An entry for one of a body's lists.
template <class Item>
struct Entry {
    BodyId body = BodyId::none;
    Index place = 0;
    Item item{};
};

template <class List, class Item>
Result<> fill_lists(Record& record, List Body::*list, std::vector<Entry<Item>> entries) {
    std::sort(entries.begin(), entries.end(), [](auto& a, auto& b) { return a.place < b.place; });
    for (const Entry<Item>& entry : entries) {
        List& items = record.bodies[entry.body].*list;
        if (entry.place != items.size())
            return fault("a place on a body", entry.place, "must follow the one before it");
        items.push_back(entry.item);
    }
    return {};
}

Result<> add_bodies(const Image& image, Record& record) {
    const auto ids = lay_out(record.bodies, image.bodies, "the bodies");
    if (!ids) return ids.error();
    for (std::size_t i = 0; i < ids.value().size(); ++i) {
        const BodyImage& item = image.bodies.items[i];
        const BodyId id = ids.value()[i];
        Body& body = record.bodies[id] = item.body;
        body.id = id;
        body.arrival.step = item.has_arrived ? record.steps : record.steps - 1;
        if (body.character.knock != Vec3(0.0F)) ++record.knocked;
        const bool moves = body.is_dynamic() || body.type == BodyType::kinematic;
        if (((body.asleep || body.dispersing) && !body.is_dynamic()) ||
            (body.target && body.type != BodyType::kinematic) ||
            (!moves && (body.velocity != Vec3(0.0F) || body.spin != Vec3(0.0F))))
            return fault("a body's type", body.type, "must suit its motion and its sleep");
    }
    for (const BodyId id : image.active) {
        Body* const body = record.bodies.find(id);
        if (body == nullptr || body->place != dynamics::no_index || body->asleep)
            return fault("an active body", id, "must be there, awake, and listed once");
        dynamics::activate(record, *body);
    }
    for (const BodyId id : ids.value())
        if (const Body& body = record.bodies[id];
            (body.is_awake() || body.is_driven()) && body.place == dynamics::no_index)
            return fault("a body that moves", id, "must be among the active ones");
    return {};
}

// So that a game's own copy of a shape still equals the collider's, as `Dents` needs.
Shape shape_for(ColliderId id, const Shape& decoded, const Record& before) {
    const Collider* const old = before.colliders.find(id);
    if (old == nullptr || old->shape.type() != decoded.type() || !shapes::data_of(decoded).solid)
        return decoded;
    return shapes::hash_of(shapes::data_of(old->shape)) == shapes::hash_of(shapes::data_of(decoded))
               ? old->shape
               : decoded;
}

Result<> add_collider(const ColliderImage& item, ColliderId id, const Shape& shape,
                      Record& record) {
    Collider collider = item.collider;
    const Body* const body = record.bodies.find(collider.body);
    if (body == nullptr) return stale(collider.body, "ColliderInfo::body");
    if (Result<> checked = check({shape, item.mount.pose, collider.scale}, body->type); !checked)
        return checked;
    collider.id = id;
    collider.shape = shape;
    collider.moving = body->type != BodyType::static_body;
    collider.of_character = id == body->character.collider;
    if (item.whereabouts.has_value() != collider.moving)
        return fault("a collider", id, "must move just if its body is not static");
    collider.pose =
        item.whereabouts ? item.whereabouts->pose : dynamics::placed(body->pose, item.mount.pose);
    collider.bounds =
        item.whereabouts ? item.whereabouts->bounds : shapes::bounds_of(collider.piece());
    record.colliders.put_in(collider, item.whereabouts ? item.whereabouts->fat : collider.bounds);
    record.mounts.grow(index_of(id) + 1);
    record.mounts[index_of(id)] = item.mount;
    if (collider.trigger) record.trigger_phase.insert(index_of(id), item.trigger_box);
    return {};
}

Result<> add_colliders(const Image& image, const Record& before, Record& record) {
    const auto ids = lay_out(record.colliders, image.colliders, "the colliders");
    if (!ids) return ids.error();
    std::vector<Entry<ColliderId>> entries;
    entries.reserve(ids.value().size());
    for (const ColliderId id : ids.value()) {
        const ColliderImage& item = image.colliders.items[entries.size()];
        const Shape shape = image.shapes.at(item.shape);
        if (shape.type() == ShapeType::none)
            return fault("ColliderParams::shape", item.shape,
                         "must be one of the encoding's shapes");
        if (Result<> added = add_collider(item, id, shape_for(id, shape, before), record); !added)
            return added;
        entries.push_back({item.collider.body, item.place, id});
    }
    return fill_lists(record, &Body::colliders, std::move(entries));
}

Result<> add_joints(const Image& image, Record& record) {
    const auto ids = lay_out(record.joints, image.joints, "the hinges");
    if (!ids) return ids.error();
    std::vector<Entry<HingeId>> entries;
    for (std::size_t i = 0; i < ids.value().size(); ++i) {
        const JointImage& item = image.joints.items[i];
        const HingeId id = ids.value()[i];
        const BodyId a = item.joint.a.body;
        const BodyId b = item.joint.b.body;
        Result<> checked = check_editable(record, a, "Hinge::a");
        if (checked && b != BodyId::none) checked = check_editable(record, b, "Hinge::b");
        if (checked && a == b) checked = fault("Hinge::b", b, "must differ from a");
        if (!checked) return checked;
        (record.joints[id] = item.joint).id = id;
        entries.push_back({a, item.places[0], id});
        if (b != BodyId::none) entries.push_back({b, item.places[1], id});
    }
    return fill_lists(record, &Body::joints, std::move(entries));
}

Result<> add_pairs(const Image& image, Record& record) {
    std::vector<Entry<Index>> entries;
    std::pair<ColliderId, ColliderId> last{};
    for (dynamics::Pair pair : image.pairs) {
        const auto index = static_cast<Index>(record.pairs.size());
        for (dynamics::ContactEnd* const end : {&pair.a, &pair.b}) {
            const Collider* const collider = record.colliders.find(end->collider);
            if (collider == nullptr || collider->trigger)
                return fault("a pair's collider", end->collider, "must be there, and solid");
            end->body = collider->body;
            entries.push_back({end->body, end->place, index});
        }
        const std::pair<ColliderId, ColliderId> key = std::minmax(pair.a.collider, pair.b.collider);
        if (pair.a.body == pair.b.body || !record.bodies[pair.a.body].is_dynamic() || key <= last)
            return fault("a pair", index,
                         "must come in order, and be of a dynamic body and another");
        last = key;
        pair.one_sided = !record.bodies[pair.b.body].is_dynamic();
        record.pairs.push_back(std::move(pair));
    }
    return fill_lists(record, &Body::contacts, std::move(entries));
}

Result<> add_characters(const Image& image, Record& record) {
    auto toucher = image.contacts.touchers.begin();
    for (const Body& body : std::as_const(record.bodies)) {
        if (body.type != BodyType::character) continue;
        const Collider* const capsule = record.colliders.find(body.character.collider);
        if (capsule == nullptr || capsule->body != body.id || capsule->trigger ||
            capsule->shape.type() != ShapeType::capsule)
            return fault("a character's body", body.id, "must have a solid capsule");
        if (toucher == image.contacts.touchers.end() || toucher->capsule.body != body.id ||
            toucher->capsule.collider != capsule->id)
            return fault("a character's body", body.id, "must have a list of contacts");
        ++toucher;
    }
    if (toucher != image.contacts.touchers.end() ||
        !record.contacts.take_on(SceneRoster(record), image.contacts))
        return fault("the characters' lists of contacts", image.contacts.touchers.size(),
                     "must agree with each other");
    return {};
}

Result<> add_rest(const Image& image, Record& record) {
    for (const BodyId id : image.moved)
        if (record.bodies.find(id) == nullptr) return stale(id, "a body that moved");
    for (const TriggerEvent& event : image.triggers.waiting)
        if (index_of(event.visitor.collider) >= image.colliders.places.size())
            return stale(event.visitor.collider);
    if (!record.triggers.take_on(record, image.triggers))
        return fault("the visitors of triggers", image.triggers.pairs.size(),
                     "must each be a different pair of colliders");
    record.committed = image.committed;
    record.moved = image.moved;
    record.forced = image.forced;
    record.pushed = image.pushed;
    record.pushes = image.pushes;
    record.collisions = image.collisions;
    for (const auto& [event, repeats] : image.published_collisions) {
        record.collision_events.push_back(event);
        record.repeats.push_back(repeats);
    }
    record.hinge_breaks = image.hinge_breaks;
    dynamics::note_speeds(record);
    record.resting.renew(record);
    return {};
}

}  // namespace

Result<> rebuild(const Image& image, const Record& before, Record& record) {
    record.params = image.params;
    record.tolerances = dynamics::Tolerances(image.params.units_per_metre);
    record.origin = image.origin;
    record.was_saved.set(image.was_saved);
    record.steps = image.steps;
    record.step_time = image.step_time;
    record.event_list = image.event_list;

    Result<> done = add_bodies(image, record);
    if (done) done = add_colliders(image, before, record);
    if (done) done = add_joints(image, record);
    if (done) done = add_pairs(image, record);
    if (done) done = add_characters(image, record);
    return done ? add_rest(image, record) : done;
}

}  // namespace surefoot::world

// A world's image, and the calls that take a world to bytes and back by way of it.
#include "world/bytes/image.hpp"

#include "base/subnormals.hpp"

#include <surefoot/world_bytes.hpp>

#include <set>

namespace surefoot::world {
namespace {

using collision::index_of;
using dynamics::Body;
using dynamics::Index;

constexpr base::Format format{'W', 1, "must be 87, a W, for a World"};

template <class Item, class Pooled, class Make>
void list_pool(const collision::Pool<Item>& pool, Pooled& image, const Make& make) {
    image.next_ids = pool.next_ids();
    image.items.reserve(pool.size());
    for (const Item& item : pool) {
        image.places.push_back(item.id);
        if (item.id != decltype(item.id)::none) image.items.push_back(make(item));
    }
}

void list_pools(const Record& record, Image& image) {
    std::map<ColliderId, Index> collider_places;
    std::map<std::pair<HingeId, BodyId>, Index> joint_places;
    list_pool(record.bodies, image.bodies, [&](const Body& body) {
        for (Index place = 0; place < body.colliders.size(); ++place)
            collider_places[body.colliders[place]] = place;
        for (Index place = 0; place < body.joints.size(); ++place)
            joint_places[{body.joints[place], body.id}] = place;
        return BodyImage{body, body.arrival.step == record.steps};
    });
    list_pool(record.colliders.pool(), image.colliders, [&](const collision::Collider& collider) {
        ColliderImage made{collider,
                           image.shapes.number_of(collider.shape),
                           collider_places[collider.id],
                           record.mounts[index_of(collider.id)],
                           {}};
        if (collider.moving)
            made.whereabouts = {collider.pose, collider.bounds, record.colliders.fat_box(collider)};
        if (collider.trigger) made.trigger_box = record.trigger_phase.box(index_of(collider.id));
        return made;
    });
    list_pool(record.joints, image.joints, [&](const dynamics::Joint& joint) {
        return JointImage{
            joint,
            {joint_places[{joint.id, joint.a.body}], joint_places[{joint.id, joint.b.body}]}};
    });
}

}  // namespace

Image image_of(const Record& record, std::span<const Shape> level) {
    Image image(level);
    image.params = record.params;
    image.origin = record.origin;
    image.was_saved = record.was_saved.get();
    image.steps = record.steps;
    image.step_time = record.step_time;
    image.event_list = record.event_list;
    list_pools(record, image);

    for (const dynamics::Pair& pair : record.pairs)
        if (pair.a.body != BodyId::none) image.pairs.push_back(pair);
    std::sort(image.pairs.begin(), image.pairs.end(), [](const auto& a, const auto& b) {
        return std::minmax(a.a.collider, a.b.collider) < std::minmax(b.a.collider, b.b.collider);
    });

    image.active = record.active;
    image.committed = record.committed;
    image.moved = record.moved;
    std::erase_if(image.moved, [&](BodyId id) { return record.bodies.find(id) == nullptr; });
    image.forced = record.forced;
    image.pushed = record.pushed;
    image.pushes = record.pushes;
    image.collisions = record.collisions;
    image.published_collisions.reserve(record.collision_events.size());
    for (std::size_t i = 0; i < record.collision_events.size(); ++i)
        image.published_collisions.emplace_back(record.collision_events[i], record.repeats[i]);
    image.hinge_breaks = record.hinge_breaks;
    image.triggers = record.triggers.image(record);
    image.contacts = record.contacts.image();
    return image;
}

}  // namespace surefoot::world

namespace surefoot {

using detail::WorldAccess;

Result<> encode(const World& world, std::vector<std::byte>& bytes, std::span<const Shape> level) {
    const base::KeepSubnormals subnormals;
    const world::Record& record = WorldAccess::state(world);
    if (record.rewound) {
        World present;
        static_cast<world::Record&>(WorldAccess::state(present)) = record;
        present.resume();
        return encode(present, bytes, level);
    }
    world::Image image = world::image_of(record, level);
    return base::Archive::write(world::format, bytes,
                                [&](base::Archive& archive) { transcribe(archive, image); });
}

Result<std::size_t> decode(std::span<const std::byte> bytes, World& world,
                           std::span<const Shape> level) {
    const base::KeepSubnormals subnormals;
    world::Image image(level);
    Result<std::size_t> taken = base::Archive::read(
        world::format, bytes, [&](base::Archive& archive) { transcribe(archive, image); });
    if (!taken) return taken;
    World decoded;
    if (const Result<> built =
            rebuild(image, WorldAccess::state(world), WorldAccess::state(decoded));
        !built)
        return base::coded(ErrorCode::bad_bytes, built.error());
    world = std::move(decoded);
    return taken;
}

std::vector<Shape> static_shapes(const World& world) {
    std::vector<Shape> found;
    std::set<const shapes::ShapeData*> seen;
    for (const collision::Collider& collider : WorldAccess::state(world).colliders.pool())
        if (collider.id != ColliderId::none && !collider.moving &&
            seen.insert(&shapes::data_of(collider.shape)).second)
            found.push_back(collider.shape);
    return found;
}

}  // namespace surefoot

// A world as plain lists, which is the form that it has between its record and its bytes. An image
// leaves out all that can be worked out again with no change to any result: the trees, the lists
// in each body, the numbers of the pairs, and what only saves time.
#pragma once

#include "world/bytes/shapes.hpp"
#include "world/state.hpp"

namespace surefoot::world {

/// A pool. There is one item for each id that is not `none`, in the same order.
template <class Id, class Item>
struct PoolImage {
    std::vector<Id> places;
    std::vector<Id> next_ids;
    std::vector<Item> items;
};

struct BodyImage {
    /// Its lists are not read. `Arrival::step` and `CharacterLink::clear_at` are not either.
    dynamics::Body body;

    /// Whether its `arrival` holds.
    bool has_arrived = false;
};

struct ColliderImage {
    /// `moving` and `of_character` follow from its body, and the shape from its number.
    collision::Collider collider;
    std::uint32_t shape = 0;

    /// In its body's list.
    dynamics::Index place = 0;

    dynamics::Mount mount;

    /// What only one that is not static has: a static one lies just as its body and its mount say.
    struct Whereabouts {
        Pose pose{};
        Aabb bounds{};
        Aabb fat{};
    };
    std::optional<Whereabouts> whereabouts;

    /// Of a trigger, among the triggers.
    Aabb trigger_box{};
};

struct JointImage {
    dynamics::Joint joint;

    /// In the lists of `a` and of `b`.
    std::array<dynamics::Index, 2> places{};
};

struct Image {
    explicit Image(std::span<const Shape> level) : shapes(level) {}

    WorldParams params{};
    glm::dvec3 origin{0.0};
    bool was_saved = false;
    std::uint64_t steps = 0;
    float step_time = 0;
    std::uint64_t event_list = 0;

    ShapeTable shapes;
    PoolImage<BodyId, BodyImage> bodies;
    PoolImage<ColliderId, ColliderImage> colliders;
    PoolImage<HingeId, JointImage> joints;

    /// In order of their colliders' ids. Each end's body is its collider's.
    std::vector<dynamics::Pair> pairs;

    // As in `Scene` and `WorldRecord`.
    std::vector<BodyId> active;
    std::vector<BodyId> committed;
    std::vector<BodyId> moved;
    std::vector<BodyId> forced;
    std::vector<BodyId> pushed;
    std::vector<Push> pushes;
    std::vector<CollisionEvent> collisions;
    std::vector<std::pair<CollisionEvent, bool>> published_collisions;
    std::vector<HingeBreak> hinge_breaks;
    TriggerPairs::Image triggers;
    Contacts::Image contacts;
};

/// Of a world that is not rewound. In image.cpp.
Image image_of(const Record& record, std::span<const Shape> level);

/// Checks each field by itself. In fields.cpp.
void transcribe(base::Archive& archive, Image& image);

/// Fills a new record, and checks that the image's parts agree. A collider that `before` has too,
/// with the same solid shape, keeps that copy of it. In rebuild.cpp.
Result<> rebuild(const Image& image, const Record& before, Record& record);

}  // namespace surefoot::world

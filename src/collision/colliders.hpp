// Every collider of a world, in three trees: the static ones, the characters' capsules, and the
// others that move. It trusts its input: the checks are in shapes/checks.hpp.
#pragma once

#include "collision/broad_phase.hpp"
#include "collision/pool.hpp"
#include "shapes/shape_data.hpp"

#include <surefoot/surroundings.hpp>

#include <functional>

namespace surefoot::collision {

/// What tells whether a search wants it fills the first cache line.
struct alignas(64) Collider {
    /// The store sets these two. The bounds are tight.
    ColliderId id = ColliderId::none;
    Aabb bounds{};

    Layers layers{};
    BodyId body = BodyId::none;
    bool trigger = false;

    /// Its body is not static, and it is a character's capsule.
    bool moving = false;
    bool of_character = false;

    Shape shape{};

    /// In the world.
    Pose pose{};
    Vec3 scale{1.0F};

    std::uint64_t tag = 0;
    Surface surface{};

    [[nodiscard]] shapes::Piece piece() const {
        return {&shapes::data_of(shape), pose, scale, no_part, &surface};
    }
};

/// Copied as a `base::Paged` is, stamp and all. Ids depend only on the edits.
class Colliders {
public:
    static constexpr std::size_t max_count = Pool<Collider>::max_count;

    /// While `size()` is under `max_count`. `hash` is of the call that adds it.
    ColliderId add(const Collider& collider, std::uint64_t hash = 0);

    /// These three take a live id.
    void remove(ColliderId id);

    /// Changes anything but the id.
    void replace(ColliderId id, const Collider& collider);

    /// A moving collider sits in its tree in a fat box, which here is made to hold its bounds,
    /// those bounds moved by `travel`, and `margin` around both. A new one has `slack` more. Gives
    /// whether the fat box changed.
    bool move(ColliderId id, const Pose& pose, Vec3 travel = Vec3(0.0F), float margin = 0,
              float slack = 0);

    /// Shifts a moving collider without turning it. The bounds lie within its fat box.
    void slide(ColliderId id, Vec3 position, const Aabb& bounds) {
        Collider& collider = pool_[id];
        collider.pose.position = position;
        collider.bounds = bounds;
    }

    /// Overwrites a moving collider, and its fat box, with what they once were.
    void put_back(const Collider& collider, const Aabb& fat);

    /// For making a store again. `lay_out` is as for a `Pool`, and each collider is then put in,
    /// with the bounds that it has and its box in the tree.
    [[nodiscard]] const Pool<Collider>& pool() const { return pool_; }
    bool lay_out(std::span<const ColliderId> places, std::span<const ColliderId> next) {
        return pool_.lay_out(places, next);
    }
    void put_in(const Collider& collider, const Aabb& fat) {
        phase_of(pool_[collider.id] = collider).insert(index_of(collider.id), fat);
    }

    /// After a shift of origin: takes each collider's new position from `position_of(collider)`.
    void shift_origin(Vec3 origin, const std::function<Vec3(const Collider&)>& position_of);

    /// Null for a stale id. Like what `at` gives, it holds until the next change to any.
    [[nodiscard]] const Collider* find(ColliderId id) const { return pool_.find(id); }

    /// Of a live id. It holds through changes, and shows them.
    [[nodiscard]] const Collider& watch(ColliderId id) { return pool_[id]; }

    /// By `index_of`, which is also its leaf in a tree. A free place has the id `none`.
    [[nodiscard]] const Collider& at(std::uint32_t index) const { return pool_.at(index); }
    [[nodiscard]] std::size_t size() const { return pool_.size(); }

    [[nodiscard]] const BroadPhase& static_phase() const { return static_; }
    [[nodiscard]] const BroadPhase& moving_phase() const { return moving_; }
    [[nodiscard]] const BroadPhase& character_phase() const { return characters_; }
    [[nodiscard]] std::array<const BroadPhase*, 3> phases() const {
        return {&static_, &moving_, &characters_};
    }
    [[nodiscard]] Aabb fat_box(const Collider& collider) const {
        const BroadPhase& phase = collider.of_character ? characters_
                                  : collider.moving     ? moving_
                                                        : static_;
        return phase.box(index_of(collider.id));
    }

    /// New after each change to a static collider that is not a trigger.
    [[nodiscard]] Stamp stamp() const { return stamp_; }

private:
    BroadPhase& phase_of(const Collider& collider) {
        return collider.of_character ? characters_ : collider.moving ? moving_ : static_;
    }
    void enter(Collider& collider);
    void leave(const Collider& collider);
    void note_change(const Collider& collider);

    Pool<Collider> pool_;
    BroadPhase static_;
    BroadPhase moving_;
    BroadPhase characters_;
    Stamp stamp_ = new_stamp();
};

}  // namespace surefoot::collision

// The bodies that moved in the last tick, in a tree of the boxes that they swept.
#pragma once

#include <surefoot/world.hpp>

#include <cstdint>
#include <vector>

namespace surefoot::gameplay {

struct Mover {
    BodyId body = BodyId::none;

    /// Where it is now, and the box around its colliders there.
    Pose pose{};
    Aabb bounds{};

    /// How far its origin came, in metres, and how far it turned, in radians.
    Vec3 travel{0.0F};
    float turn = 0;

    /// From its origin to its furthest corner, in metres.
    float reach = 0;

    Aabb swept{};
};

/// A straight piece of path, with a thickness.
class Chord {
public:
    Chord(Vec3 from, Vec3 to, float radius);

    /// True for every box that it meets, and for a few that it only comes near.
    [[nodiscard]] bool may_meet(const Aabb& box) const {
        const Vec3 half = (box.max - box.min) * 0.5F + radius_;
        const Vec3 offset = middle_ - (box.min + box.max) * 0.5F;
        if (std::abs(offset.x) > half.x + extent_.x || std::abs(offset.z) > half.z + extent_.z ||
            std::abs(offset.y) > half.y + extent_.y)
            return false;
        const Vec3 across = glm::abs(glm::cross(half_, offset));
        return across.x <= half.y * extent_.z + half.z * extent_.y &&
               across.y <= half.z * extent_.x + half.x * extent_.z &&
               across.z <= half.x * extent_.y + half.y * extent_.x;
    }

private:
    Vec3 middle_;
    Vec3 half_;
    Vec3 extent_;
    float radius_;
};

class Movers {
public:
    /// None: the world is taken to stand still.
    Movers() = default;

    /// Those whose sweep reaches into this box.
    Movers(const World& world, const Aabb& box);

    [[nodiscard]] bool empty() const { return movers_.empty(); }

    /// Null for a body that stood still. One that swept nothing of the box counts as such.
    [[nodiscard]] const Mover* find(BodyId body) const;

    template <class Visit>
    void each_near(const Chord& chord, Visit&& visit) const {
        for (std::size_t index = 0; index < nodes_.size();) {
            const Node& node = nodes_[index];
            const bool meets = chord.may_meet(node.box);
            if (meets && node.after == index + 1) visit(movers_[node.mover]);
            index = meets ? index + 1 : node.after;
        }
    }

private:
    // In depth-first order, so a walk needs no stack. A leaf is followed at once by its `after`.
    struct Node {
        Aabb box{};
        std::uint32_t after = 0;
        std::uint32_t mover = 0;
    };

    void build(std::span<std::uint32_t> places);

    // In order of id.
    std::vector<Mover> movers_;
    std::vector<Node> nodes_;
};

}  // namespace surefoot::gameplay

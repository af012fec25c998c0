// Contact as it is first found: one patch for each pair of convex pieces or triangles.
#pragma once

#include "collision/colliders.hpp"
#include "dynamics/contacts/axis.hpp"
#include "dynamics/contacts/manifold.hpp"

#include <deque>
#include <tuple>

namespace surefoot::dynamics {

/// A collider's index, a part, and that part's place: nested compounds' parts share a number.
using PieceKey = std::tuple<std::uint32_t, std::uint32_t, float, float, float>;

/// Positions are in the world's axes, from the centre of mass of body `a`.
struct Patch {
    /// Which of the caller's contacts it belongs to, and which convex piece of `a`.
    std::uint32_t contact = 0;
    PieceKey piece{};

    Vec3 normal{0.0F};

    /// The least of its touches', and their run in `Patches::touches`. With none, it is dropped.
    float gap = 0;
    std::uint32_t first = 0;
    std::uint32_t count = 0;

    /// How far `a` will have gone over `b` when they meet. Gaps are as of now all the same.
    Vec3 ahead{0.0F};

    /// Of `a`'s piece, if that is round.
    float radius = 0;

    const Solid* b = nullptr;
    bool on_face_of_b = false;

    /// With its belt in the world's axes.
    Pairing pairing{};
};

struct Patches {
    [[nodiscard]] std::span<Touch> touches_of(const Patch& patch) {
        return std::span(touches).subspan(patch.first, patch.count);
    }

    std::vector<Patch> list;
    std::vector<Touch> touches;
};

/// How `a` is expected to move over `b` in the coming step.
struct Outlook {
    /// `a`'s centre of mass, in the world.
    Vec3 datum{0.0F};

    Vec3 travel{0.0F};

    /// What the two bodies' turning adds: at the datum, as a turn about it, and at most.
    Vec3 orbit{0.0F};
    Vec3 turn{0.0F};
    float swing = 0;

    /// For one-way surfaces: how far `a` went over `b` in the last step, what turning added at
    /// most, and how deep it had sunk into one, if any was holding it.
    Vec3 last_travel{0.0F};
    float last_swing = 0;
    std::optional<float> sunk{};
};

/// Holds nothing between steps but its memory.
class PatchFinder {
public:
    void clear();

    /// Adds the patches that two colliders have, or will have in the step. `a` is solid. Gives a
    /// gap that they are known to keep, or zero.
    float find(const collision::Collider& a, const collision::Collider& b, std::uint32_t contact,
               const Outlook& outlook, const Tolerances& tolerances);

    Patches patches;

private:
    struct Job;

    void find_triangles(Job& job, const shapes::Piece& mesh, const Aabb& box);
    void meet(Job& job, const shapes::Piece& of_b, std::uint32_t part, const Surface& surface);
    void keep(Job& job, const Axis& axis, Vec3 ahead, Patch& patch);
    Solid& spare();

    Solid a_;

    /// The first `used_` belong to patches.
    std::deque<Solid> solids_;
    std::size_t used_ = 0;
    Polygons polygons_;
};

}  // namespace surefoot::dynamics

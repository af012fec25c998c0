// One flat patch of contact between two bodies, `a` and `b`, as it is kept from step to step.
#pragma once

#include <surefoot/ids.hpp>
#include <surefoot/math.hpp>

#include <array>
#include <cstdint>
#include <span>

namespace surefoot::dynamics {

struct ManifoldPoint {
    /// From each centre of mass, in that body's axes. On a round `a` the anchor is on the core and
    /// the surface is `radius` beyond it, so the point stays underneath as the body rolls.
    Vec3 anchor_a{0.0F};
    Vec3 anchor_b{0.0F};
    float radius = 0;

    /// At the start of the step: from `a`'s centre of mass in the world's axes, and how far apart.
    Vec3 arm{0.0F};
    float gap = 0;

    /// Along the normal at the end of the last step, in newtons. The next step starts from it.
    float force = 0;
};

/// What two surfaces make of each other, and which they are.
struct Pairing {
    float friction = 0;
    float bounce = 0;
    float rolling = 0;

    /// Either surface is one that can be passed through from behind.
    bool one_way = false;

    /// The velocity over `b` that conveyors give `a`, in `b`'s axes.
    Vec3 belt{0.0F};

    std::uint32_t part_a = no_part;
    std::uint32_t part_b = no_part;
    std::uint32_t material_a = 0;
    std::uint32_t material_b = 0;
};

struct Manifold {
    static constexpr std::size_t max_points = 4;

    [[nodiscard]] std::span<ManifoldPoint> points() { return {slots.data(), count}; }
    [[nodiscard]] std::span<const ManifoldPoint> points() const { return {slots.data(), count}; }

    /// For one that the solver left out.
    void unload() {
        grip = impulse = approach = Vec3(0.0F);
        twist = 0;
        for (ManifoldPoint& point : slots)
            point.force = 0;
    }

    /// From `b` toward `a`: in `b`'s axes, and in the world's at the start of the step.
    Vec3 local_normal{0.0F};
    Vec3 normal{0.0F};

    /// From each centre of mass to where friction acts, in the world's axes.
    Vec3 arm_a{0.0F};
    Vec3 arm_b{0.0F};

    /// `Pairing::belt`, in the world's axes.
    Vec3 belt{0.0F};
    Pairing pairing{};

    /// Friction on `a` at the end of the last step: across the normal, and about it.
    Vec3 grip{0.0F};
    float twist = 0;

    /// Of the last step: all that `a` was given, its velocity over `b` before that, and the least
    /// gap after it.
    Vec3 impulse{0.0F};
    Vec3 approach{0.0F};
    float end_gap = 0;

    std::uint32_t count = 0;
    std::array<ManifoldPoint, max_points> slots{};
};

}  // namespace surefoot::dynamics

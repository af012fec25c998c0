// The line of the capsule's axis is cut with each trigger nearby. A shape covers one stretch
// of it, and the top of that stretch is the surface, whichever way is up.
#include "gameplay/locomotion/probes/water.hpp"

#include "gameplay/locomotion/motion.hpp"
#include "geometry/bounds.hpp"

#include <limits>
#include <utility>

namespace surefoot::locomotion {
namespace {

constexpr float endless = std::numeric_limits<float>::max();

// How far above and below the feet a mesh's surface and bed are looked for, in heights.
constexpr float deepest_heights = 1000;

// Of the axis, in metres above the feet. It starts empty.
struct Stretch {
    float bottom = endless;
    float top = -endless;

    void include(float height) {
        bottom = std::min(bottom, height);
        top = std::max(top, height);
    }
};

struct Axis {
    Vec3 origin;
    Vec3 direction;
};

Stretch cut_box(const Axis& axis, Vec3 half_extents) {
    Stretch stretch{-endless, endless};
    for (int i = 0; i < 3; ++i) {
        if (axis.direction[i] == 0) {
            if (std::abs(axis.origin[i]) > half_extents[i]) return {};
            continue;
        }
        const float face = std::copysign(half_extents[i], axis.direction[i]);
        stretch.bottom = std::max(stretch.bottom, (-face - axis.origin[i]) / axis.direction[i]);
        stretch.top = std::min(stretch.top, (face - axis.origin[i]) / axis.direction[i]);
    }
    return stretch;
}

// Two triangles work out the same number for the edge that they share, so none is slipped between.
void cut_triangle(const Axis& axis, const std::array<Vec3, 3>& corners, Stretch& stretch) {
    const Vec3 a = corners[0] - axis.origin;
    const Vec3 b = corners[1] - axis.origin;
    const Vec3 c = corners[2] - axis.origin;
    const Vec3 weights(glm::dot(glm::cross(b, c), axis.direction),
                       glm::dot(glm::cross(c, a), axis.direction),
                       glm::dot(glm::cross(a, b), axis.direction));
    const float sum = weights.x + weights.y + weights.z;
    if (sum == 0 || geometry::smallest_part(weights / sum) < 0) return;
    const Vec3 point = (a * weights.x + b * weights.y + c * weights.z) / sum;
    stretch.include(glm::dot(point, axis.direction) / glm::dot(axis.direction, axis.direction));
}

Stretch cut_hull(const Axis& axis, const GatheredHull& hull) {
    Stretch stretch;
    for (const auto& [a, b, c] : hull.triangles)
        cut_triangle(axis, {hull.vertices[a], hull.vertices[b], hull.vertices[c]}, stretch);
    return stretch;
}

// By the spheres at its ends and at its nearest point: exact if it stands or lies. The axis has
// unit length.
Stretch cut_capsule(const Axis& axis, Vec3 a, Vec3 b, float radius) {
    const Vec3 length = across(b - a, axis.direction);
    const float squared = glm::dot(length, length);
    const float nearest = squared > 0 ? glm::dot(axis.origin - a, length) / squared : 0;
    Stretch stretch;
    for (const float share : {0.0F, 1.0F, std::clamp(nearest, 0.0F, 1.0F)}) {
        const Vec3 centre = a + (b - a) * share - axis.origin;
        const Vec3 aside = across(centre, axis.direction);
        const float room = radius * radius - glm::dot(aside, aside);
        if (room < 0) continue;
        stretch.include(glm::dot(centre, axis.direction) - std::sqrt(room));
        stretch.include(glm::dot(centre, axis.direction) + std::sqrt(room));
    }
    return stretch;
}

class DepthGauge final : public Gatherer {
public:
    DepthGauge(const Axis& axis, float height) : axis_(axis), height_(height) {}

    std::optional<Aabb> begin(const GatheredCollider& collider) override {
        end_mesh();
        if (!collider.is_trigger) return std::nullopt;
        collider_ = collider;
        local_ = {to_local(collider.pose, axis_.origin) / collider.scale,
                  glm::conjugate(collider.pose.rotation) * axis_.direction / collider.scale};
        const Vec3 reach = local_.direction * (deepest_heights * height_);
        return geometry::box_between(local_.origin - reach, local_.origin + reach);
    }

    void surface(const Surface& /*surface*/) override {}
    void triangles(std::span<const GatheredTriangle> triangles) override {
        for (const GatheredTriangle& triangle : triangles)
            cut_triangle(local_, triangle.corners, mesh_);
    }

    void box(const GatheredBox& box) override { take(cut_box(local_, box.half_extents)); }
    void hull(const GatheredHull& hull) override { take(cut_hull(local_, hull)); }
    void capsule(const GatheredCapsule& capsule) override {
        take(cut_capsule(axis_, to_world(collider_.pose, capsule.a * collider_.scale),
                         to_world(collider_.pose, capsule.b * collider_.scale),
                         capsule.radius * std::abs(collider_.scale.x)));
    }

    WaterContact finish() {
        end_mesh();
        return water_;
    }

private:
    void end_mesh() { take(std::exchange(mesh_, {})); }

    // Water that only the head is in does not hold it up. Of two level surfaces the faster current
    // counts, and then the lower id, so the order of a gather plays no part.
    void take(const Stretch& stretch) {
        if (stretch.bottom > stretch.top || stretch.top <= 0 || stretch.bottom > height_ / 2)
            return;
        const WaterContact found{stretch.top, collider_.body,
                                 collider_.pose.rotation * collider_.surface.conveyor};
        const auto rank = [](const WaterContact& water) {
            const Vec3 current = water.current;
            return std::array{water.depth, glm::length(current), current.x, current.y, current.z};
        };
        if (rank(found) > rank(water_) || (rank(found) == rank(water_) && found.body < water_.body))
            water_ = found;
    }

    Axis axis_;
    float height_;
    GatheredCollider collider_;
    Axis local_{};
    Stretch mesh_;
    WaterContact water_;
};

}  // namespace

WaterContact find_water(const Surroundings& world, const Character& who, Vec3 feet,
                        LayerBits layers) {
    const float height = who.params.height;
    const Aabb bounds = geometry::box_between(feet, feet + who.state.up * height);
    DepthGauge gauge({feet, who.state.up}, height);
    Gather request{.box = bounds,
                   .layers = {who.params.layers.group, layers},
                   .asker = who.body,
                   .triggers = true};
    world.gather(request, gauge);
    request.bodies = Gather::Bodies::moving_bodies;
    world.gather(request, gauge);
    return gauge.finish();
}

}  // namespace surefoot::locomotion

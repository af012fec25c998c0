// A shape does not hand out its geometry, but a world does, to a `Gatherer`. So the shape is put
// in a world of its own and gathered, and what is drawn is just what a character would meet.
#include "model.hpp"

#include <surefoot/world.hpp>

#include <cmath>

namespace surefoot::scenes {
namespace {

class Modeller final : public Gatherer {
public:
    std::vector<Vertex> vertices;

    std::optional<Aabb> begin(const GatheredCollider& collider) override {
        pose_ = collider.pose;
        scale_ = collider.scale;
        surface(collider.surface);
        return Aabb{Vec3(-max_coordinate), Vec3(max_coordinate)};
    }

    void surface(const Surface& surface) override {
        material_ = static_cast<float>(surface.material);
    }

    void triangles(std::span<const GatheredTriangle> triangles) override {
        for (const GatheredTriangle& triangle : triangles)
            flat(triangle.corners[0], triangle.corners[1], triangle.corners[2]);
    }

    void box(const GatheredBox& box) override {
        const glm::mat3 axes(1.0F);
        for (int axis = 0; axis < 3; ++axis)
            for (const float side : {-1.0F, 1.0F}) {
                const Vec3 centre = axes[axis] * box.half_extents * side;
                const Vec3 u = axes[(axis + 1) % 3] * box.half_extents;
                const Vec3 v = axes[(axis + 2) % 3] * box.half_extents;
                flat(centre - u - v, centre + u - v, centre + u + v);
                flat(centre - u - v, centre + u + v, centre - u + v);
            }
    }

    // A world's capsules lie along y. The ring at the waist comes twice, once for each end.
    void capsule(const GatheredCapsule& capsule) override {
        const int rings = capsule.radius > 4 ? 24 : 5;
        const float step = glm::half_pi<float>() / static_cast<float>(rings);
        const auto add = [&](int ring, int side) {
            const bool top = ring > rings;
            const float latitude = step * static_cast<float>(ring - rings - (top ? 1 : 0));
            const float longitude = step * static_cast<float>(side);
            const Vec3 normal(std::cos(latitude) * std::cos(longitude), std::sin(latitude),
                              std::cos(latitude) * std::sin(longitude));
            vertices.push_back({placed((top ? capsule.b : capsule.a) + normal * capsule.radius),
                                pose_.rotation * normal, material_});
        };
        for (int ring = 0; ring <= 2 * rings; ++ring)
            for (int side = 0; side < 4 * rings; ++side)
                for (const int corner : {0, 1, 3, 0, 3, 2})
                    add(ring + corner / 2, side + corner % 2);
    }

    void hull(const GatheredHull& hull) override {
        for (const auto& [a, b, c] : hull.triangles)
            flat(hull.vertices[a], hull.vertices[b], hull.vertices[c]);
    }

private:
    [[nodiscard]] Vec3 placed(Vec3 point) const {
        return pose_.position + pose_.rotation * (point * scale_);
    }

    void flat(Vec3 a, Vec3 b, Vec3 c) {
        const std::array corners{placed(a), placed(b), placed(c)};
        const Vec3 normal = glm::cross(corners[1] - corners[0], corners[2] - corners[0]);
        const float length = glm::length(normal);
        if (!(length > 0)) return;
        for (const Vec3& corner : corners)
            vertices.push_back({corner, normal / length, material_});
    }

    Pose pose_;
    Vec3 scale_{1.0F};
    float material_ = 0;
};

}  // namespace

std::vector<Vertex> model_of(const Shape& shape) {
    World world;
    if (!world.add({.shape = shape})) return {};
    Modeller modeller;
    world.gather({.box = shape.bounds()}, modeller);
    return std::move(modeller.vertices);
}

}  // namespace surefoot::scenes

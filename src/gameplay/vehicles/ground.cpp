// The whole tyre is cast down its strut, so it rolls up a kerb and bridges a gap. Where that finds
// only a wall, or starts inside one, a ray under the axle takes over.
#include "gameplay/vehicles/ground.hpp"

#include "gameplay/bodies.hpp"
#include "geometry/bounds.hpp"

namespace surefoot::gameplay {
namespace {

// With a corner at the bottom. The radius elsewhere falls short by at most 0.5%.
constexpr std::uint32_t tyre_sides = 32;

// The cosine, against the strut, under which a surface is a wall: about 72 degrees.
constexpr float steepest_ground = 0.3F;

// Of the radius: how near to a hit its surface is looked for.
constexpr float surface_reach = 0.01F;

// A hit names only a material, so the whole surface is picked out of a gather around it.
class SurfaceFinder final : public Gatherer {
public:
    SurfaceFinder(Ground& ground, Vec3 point, float reach)
        : ground_(ground), point_(point), reach_(reach) {}

    std::optional<Aabb> begin(const GatheredCollider& collider) override {
        if (collider.collider != ground_.target.collider) return std::nullopt;
        rotation_ = collider.pose.rotation;
        surface_ = collider.surface;
        const Vec3 point = to_local(collider.pose, point_);
        return geometry::unscaled({point - reach_, point + reach_}, collider.scale);
    }

    void surface(const Surface& next) override { surface_ = next; }
    void box(const GatheredBox& solid) override { offer(solid.part); }
    void capsule(const GatheredCapsule& solid) override { offer(solid.part); }
    void hull(const GatheredHull& solid) override { offer(solid.part); }
    void triangles(std::span<const GatheredTriangle> list) override {
        for (const GatheredTriangle& triangle : list)
            offer(triangle.part);
    }

private:
    void offer(std::uint32_t part) {
        if (part != ground_.target.part || surface_.material != ground_.target.material) return;
        ground_.friction = surface_.friction;
        ground_.belt = rotation_ * surface_.conveyor;
    }

    Ground& ground_;
    Vec3 point_;
    float reach_;
    Quat rotation_ = glm::identity<Quat>();
    Surface surface_;
};

void find_surface(const World& world, Ground& ground, Vec3 point, float radius) {
    const Vec3 size = glm::abs(point);
    const float reach = surface_reach * radius + 1e-6F * (size.x + size.y + size.z);
    const bool is_static = world.body(ground.target.body)->type == BodyType::static_body;
    ground.friction = Surface{}.friction;
    SurfaceFinder finder(ground, point, reach);
    world.gather(
        {.box = {point - reach, point + reach},
         .layers = {all_layers, all_layers},
         .bodies = is_static ? Gather::Bodies::static_bodies : Gather::Bodies::moving_bodies},
        finder);
}

}  // namespace

Shape unit_tyre() {
    return Shape::cylinder({.radius = 1, .height = 1, .sides = tyre_sides}).value();
}

std::optional<Ground> find_ground(const World& world, const Filter& filter, const Shape& tyre,
                                  const WheelParams& wheel, const Strut& strut) {
    const auto is_ground = [&](const Found<Hit>& hit) {
        return hit && !hit->started_inside && glm::dot(hit->normal, strut.up) > steepest_ground;
    };
    // It starts a radius above the mount, to find ground that has pressed the spring to its end.
    const Vec3 axle = glm::cross(strut.heading, strut.up);
    const Pose start{strut.mount + strut.up * wheel.radius,
                     glm::normalize(glm::quat_cast(glm::mat3(strut.up, axle, strut.heading)))};
    Found<Hit> hit =
        world.cast(ShapeCast{PlacedShape{tyre, start, {wheel.radius, wheel.width, wheel.radius}},
                             -strut.up, wheel.radius + wheel.travel},
                   filter);
    if (!hit || hit.refused()) return std::nullopt;
    if (!is_ground(hit))
        hit = world.cast(Ray{strut.mount, -strut.up, wheel.radius + wheel.travel}, filter);
    if (!is_ground(hit)) return std::nullopt;

    // On flat ground any point across the tread may come back, so the place is made from the
    // normal.
    const float length = hit->distance - wheel.radius;
    const Vec3 spoke = unit_or_zero(hit->normal - axle * glm::dot(hit->normal, axle));
    Ground ground{hit->target, strut.mount - strut.up * length - spoke * wheel.radius, hit->normal,
                  length};
    find_surface(world, ground, hit->point, wheel.radius);
    return ground;
}

}  // namespace surefoot::gameplay

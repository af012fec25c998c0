#include "character/query/collector.hpp"

#include "base/momentum.hpp"

namespace surefoot::character {
namespace {

// A move never looks half this many radii from its frame's origin, and floats are fine within it.
constexpr float huge_radii = 1024;

// A light body is kicked up to the first of these sizes, and under the second it is pushed aside
// and not stepped onto. They are its radius over the character's.
constexpr float kicked_radii = 1;
constexpr float clutter_radii = 2;

}  // namespace

Collector::Collector(Primitives& out, const Nearby& nearby, const Box3& box,
                     base::Fingerprint* taken)
    : out_(out), nearby_(nearby), fingerprint_(taken),
      cutter_(out, nearby.workspace.search.kernels(), box,
              {.thin = nearby.metrics.epsilon, .huge = huge_radii * nearby.metrics.radius}) {}

std::optional<Aabb> Collector::begin(const GatheredCollider& collider) {
    if (fingerprint_ != nullptr) fingerprint_->add(collider);
    if (collider.body == nearby_.who.body && collider.body != BodyId::none) return std::nullopt;
    Pose pose = collider.pose;
    if (collider.type == BodyType::character) {
        character_ = collider.character;

        // A rider follows the pose that the one beneath it has committed.
        if (nearby_.viewer.is_moving && collider.body != nearby_.viewer.ridden)
            pose.position += character_.lag;
    }
    take_body(collider);
    const Aabb wanted = cutter_.place(nearby_.frame, pose, collider.scale);
    surface(collider.surface);
    return wanted;
}

void Collector::take_body(const GatheredCollider& collider) {
    surface_.body = collider.body;
    surface_.collider = collider.collider;
    surface_.tag = collider.tag;
    surface_.type = collider.type;
    surface_.is_terrain = collider.is_terrain;
    surface_.yield = Yield::never;
    surface_.mass = surface_.crowding = 0;
    is_clutter_ = false;
    if (collider.type == BodyType::static_body) return;

    const BodyMotion& motion = collider.motion;
    const Frame& frame = nearby_.frame;
    const Float3 arm = frame.origin() - Float3(motion.pose.position);
    surface_.velocity = frame.turned(Float3(motion.velocity) + cross(Float3(motion.spin), arm));
    surface_.spin = frame.to_local(motion.spin);
    const bool is_dynamic = collider.type == BodyType::dynamic;
    if (!is_dynamic && (collider.type == BodyType::kinematic || motion.mass == 0 ||
                        character_.presence == Presence::immovable))
        return;

    surface_.mass = motion.mass;
    surface_.yield = Yield::by_mass;
    if (!is_dynamic || !base::is_light(motion.mass, nearby_.params.mass)) return;
    const float size = motion.radius > 0 ? motion.radius / nearby_.params.radius : clutter_radii;
    surface_.yield = size <= kicked_radii ? Yield::kicked : Yield::light;
    is_clutter_ = size < clutter_radii;
}

void Collector::surface(const Surface& surface) {
    surface_is_stored_ = false;
    surface_.material = surface.material;
    surface_.friction = surface.friction;
    surface_.steppable = surface.steppable && !is_clutter_;
    surface_.walkable_y = surface.max_slope ? walkable_normal_y(*surface.max_slope) : 0;
    surface_.conveyor = cutter_.placement().direction(Float3(surface.conveyor));
    const Float3 way(surface.one_way);
    surface_.one_way =
        dot(way, way) > 0 ? cutter_.placement().direction(normalize(way)) : Float3(0.0F);
}

Source Collector::source(std::uint32_t part) {
    if (!std::exchange(surface_is_stored_, true)) {
        if (out_.plain_surfaces == out_.surfaces.size() && !surface_.is_conditional())
            ++out_.plain_surfaces;
        out_.surfaces.push_back(surface_);
    }
    return {count_of(out_.surfaces) - 1, part};
}

void Collector::triangles(std::span<const GatheredTriangle> triangles) {
    cutter_.add_triangles(triangles, source(no_part).surface);
}

// One that is one-way has only the faces that can be landed on.
void Collector::box(const GatheredBox& box) {
    cutter_.add_box(box.half_extents, source(box.part), surface_.one_way);
}

void Collector::hull(const GatheredHull& hull) {
    cutter_.add_hull(hull.vertices, hull.triangles, source(hull.part), surface_.one_way);
}

void Collector::capsule(const GatheredCapsule& capsule) {
    const Float3 from = cutter_.placement().point(capsule.a);
    const Float3 to = cutter_.placement().point(capsule.b);
    const Box3 core = box_around(from, to, to);
    const float radius = cutter_.placement().radius(capsule.radius);
    const bool is_neighbour = nearby_.viewer.is_moving && surface_.type == BodyType::character;
    const float seen =
        is_neighbour ? see_neighbour(nearby_, character_, core, radius, surface_) : radius;

    // One that is seen thinner may still crowd it.
    if (cutter_.meets(core, std::max(radius, seen)))
        cutter_.add_capsule(from, to, seen, source(capsule.part));
}

}  // namespace surefoot::character

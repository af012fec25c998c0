#include "character/collector.hpp"

#include "character/clip.hpp"
#include "character/gauge.hpp"

#include <algorithm>

namespace surefoot::character {
namespace {

// Geometry that reaches further from the origin than this many radii is cut, in double precision,
// at half that distance. A move never looks that far, and floats are fine within it.
constexpr float huge_radii = 1024;

// A box's corner `i` has the signs of the bits of `i`. Each pair of triangles is one side.
constexpr std::array<std::array<std::uint32_t, 3>, 12> box_triangles{{
    {0, 4, 6},
    {0, 6, 2},
    {1, 3, 7},
    {1, 7, 5},
    {0, 1, 5},
    {0, 5, 4},
    {2, 6, 7},
    {2, 7, 3},
    {0, 2, 3},
    {0, 3, 1},
    {4, 5, 7},
    {4, 7, 6},
}};

Aabb bounds_of(const Corners& p) {
    return {glm::min(glm::min(p[0], p[1]), p[2]), glm::max(glm::max(p[0], p[1]), p[2])};
}

}  // namespace

std::optional<Aabb> Collector::begin(const GatheredCollider& collider) {
    if (own_body_ != BodyId::none && collider.body == own_body_) return std::nullopt;

    const Vec3 scale = collider.scale;
    rotation_ = frame_.basis() * glm::mat3_cast(collider.pose.rotation);
    matrix_ = glm::mat3(rotation_[0] * scale.x, rotation_[1] * scale.y, rotation_[2] * scale.z);
    axes_match_ = matrix_ == glm::mat3(1.0F);
    round_scale_ = std::abs(scale.x);
    const glm::mat3 inverse = glm::transpose(
        glm::mat3(rotation_[0] / scale.x, rotation_[1] / scale.y, rotation_[2] / scale.z));
    const glm::dvec3 position = glm::dmat3(frame_.basis()) *
                                (glm::dvec3(collider.pose.position) - glm::dvec3(frame_.origin()));
    anchor_ = inverse * -Vec3(position);
    offset_ = Vec3(glm::dmat3(matrix_) * glm::dvec3(anchor_) + position);

    source_.body = collider.body;
    source_.collider = collider.collider;
    source_.tag = collider.tag;
    source_.type = collider.type;
    source_.velocity = source_.spin = Vec3(0.0F);
    if (collider.type != BodyType::static_body) {
        const BodyMotion& motion = collider.motion;
        const Vec3 arm = frame_.origin() - motion.pose.position;
        source_.velocity = frame_.to_local(motion.velocity + glm::cross(motion.spin, arm));
        source_.spin = frame_.to_local(motion.spin);
    }
    surface(collider.surface);
    return mapped_box({box_.min - offset_, box_.max - offset_}, inverse, anchor_);
}

void Collector::surface(const Surface& surface) {
    source_is_stored_ = false;
    source_.material = surface.material;
    source_.friction = surface.friction;
    source_.steppable = surface.steppable;
    source_.walkable_y = surface.max_slope ? walkable_normal_y(*surface.max_slope) : 0;
    source_.conveyor = rotation_ * surface.conveyor;
    source_.is_one_way = glm::dot(surface.one_way, surface.one_way) > 0;
    if (source_.is_one_way) source_.one_way = rotation_ * glm::normalize(surface.one_way);
}

Provenance Collector::provenance(std::uint32_t part) {
    if (!source_is_stored_) out_.sources.push_back(source_);
    source_is_stored_ = true;
    return {static_cast<std::uint32_t>(out_.sources.size() - 1), part};
}

glm::dvec3 Collector::placed_precisely(Vec3 point) const {
    return glm::dmat3(matrix_) * (glm::dvec3(point) - glm::dvec3(anchor_)) + glm::dvec3(offset_);
}

bool Collector::is_wanted(const Aabb& bounds) const {
    const Vec3 apart = glm::max(bounds.min - box_.max, box_.min - bounds.max);
    return std::max(std::max(apart.x, apart.y), apart.z) <= 0;
}

bool Collector::is_huge(const Aabb& bounds) const {
    const Vec3 far = glm::max(bounds.max, -bounds.min);
    return std::max(std::max(far.x, far.y), far.z) > huge_radii * radius_;
}

void Collector::add_triangle(const Corners& given, const Corners& corners, Provenance from) {
    const Aabb bounds = bounds_of(corners);
    if (is_huge(bounds)) return add_clipped(given, from);
    if (is_wanted(bounds)) out_.add(corners, 0, from);
}

void Collector::add_clipped(const Corners& given, Provenance from) {
    const Polygon polygon = clip_to_cube(
        {placed_precisely(given[0]), placed_precisely(given[1]), placed_precisely(given[2])},
        huge_radii * radius_ / 2);
    for (std::size_t i = 2; i < polygon.size(); ++i) {
        const Corners corners{Vec3(polygon[0]), Vec3(polygon[i - 1]), Vec3(polygon[i])};
        if (is_wanted(bounds_of(corners))) out_.add(corners, 0, from);
    }
}

void Collector::triangles(std::span<const GatheredTriangle> triangles) {
    const std::uint32_t source = provenance(no_part).source;
    for (const GatheredTriangle& triangle : triangles) {
        const Corners& given = triangle.corners;
        add_triangle(given, {placed(given[0]), placed(given[1]), placed(given[2])},
                     {source, triangle.part});
    }
}

void Collector::box(const GatheredBox& box) {
    std::array<Vec3, 8> corners{};
    for (std::uint32_t i = 0; i < corners.size(); ++i) {
        const auto sign = [i](std::uint32_t bit) { return (i & bit) != 0 ? 1.0F : -1.0F; };
        corners[i] = box.half_extents * Vec3(sign(1), sign(2), sign(4));
    }
    hull({corners, box_triangles, box.part});
}

void Collector::capsule(const GatheredCapsule& capsule) {
    const Vec3 end = placed(capsule.b);
    const Corners corners{placed(capsule.a), end, end};
    float radius = capsule.radius * round_scale_;
    const Aabb core = bounds_of(corners);
    if (crowding_.is_on && source_.type == BodyType::character) {
        const Vec3 own = crowding_.centre;
        const float above =
            std::max({core.min.y - own.y - crowding_.length, own.y - core.max.y, 0.0F});
        const float across = run(own - glm::clamp(own, core.min, core.max));
        const float gap = std::sqrt(across * across + above * above) - radius - radius_;
        const bool stacked = above > (radius + radius_) / 2;
        if (!stacked) radius = std::max(radius + std::min(gap / 2, crowding_.most), radius / 16);
    }
    if (is_wanted({core.min - radius, core.max + radius}))
        out_.add(corners, radius, provenance(capsule.part));
}

void Collector::hull(const GatheredHull& hull) {
    if (hull.vertices.empty()) return;
    Vec3 middle(0.0F);
    Aabb bounds{placed(hull.vertices[0]), placed(hull.vertices[0])};
    for (const Vec3& vertex : hull.vertices) {
        const Vec3 point = placed(vertex);
        bounds = {glm::min(bounds.min, point), glm::max(bounds.max, point)};
        middle += point;
    }
    if (!is_wanted(bounds) && !is_huge(bounds)) return;
    middle /= static_cast<float>(hull.vertices.size());

    const Provenance from = provenance(hull.part);
    Solid solid{bounds, from, static_cast<std::uint32_t>(out_.faces.size()), 0, out_.size(), 0};
    for (const auto& [a, b, c] : hull.triangles) {
        const Corners given{hull.vertices[a], hull.vertices[b], hull.vertices[c]};
        const Corners p{placed(given[0]), placed(given[1]), placed(given[2])};
        const Vec3 normal = glm::cross(p[1] - p[0], p[2] - p[0]);
        const Vec3 outward = glm::dot(normal, p[0] - middle) < 0 ? -normal : normal;
        if (source_.is_one_way) {
            // It has no inside, and only the faces that can be landed on.
            if (glm::dot(outward, source_.one_way) > 0) add_triangle(given, p, from);
            continue;
        }
        add_triangle(given, p, from);

        // A sliver's normal is mostly rounding, and its neighbours bound the solid nearly as well.
        constexpr float least_sine2 = 1e-6F;
        const float sides2 =
            glm::dot(p[1] - p[0], p[1] - p[0]) * glm::dot(p[2] - p[0], p[2] - p[0]);
        if (glm::dot(normal, normal) > least_sine2 * sides2) out_.faces.push_back({outward, p[0]});
    }
    solid.end_face = static_cast<std::uint32_t>(out_.faces.size());
    solid.end_primitive = out_.size();
    if (solid.end_face > solid.first_face) out_.solids.push_back(solid);
}

}  // namespace surefoot::character

#include "character/query/collector.hpp"

#include "base/momentum.hpp"

namespace surefoot::character {
namespace {

// Geometry that reaches further from the origin than this many radii is cut, in double precision,
// at half that distance. A move never looks that far, and floats are fine within it.
constexpr float huge_radii = 1024;

// A hull is flat if it is no thicker than the rounding of its corners: this share of their
// distance.
constexpr float flat_share = 2e-6F;

// A light body is kicked up to the first of these sizes, and under the second it is pushed aside
// and not stepped onto. They are its radius over the character's.
constexpr float kicked_radii = 1;
constexpr float clutter_radii = 2;

// A box's corner `i` has the signs of the bits of `i`. Each pair of triangles is one side.
// clang-format off
constexpr std::array<Indices, 12> box_triangles{{
    {0, 4, 6}, {0, 6, 2}, {1, 3, 7}, {1, 7, 5}, {0, 1, 5}, {0, 5, 4},
    {2, 6, 7}, {2, 7, 3}, {0, 2, 3}, {0, 3, 1}, {4, 5, 7}, {4, 7, 6}}};
// clang-format on

// A triangle gains at most one corner from each side of a cube, and rounding may add a few.
using Polygon = ShortList<glm::dvec3, 12>;

// The part of a triangle with no coordinate further than `reach` from zero.
Polygon clip_to_cube(const std::array<glm::dvec3, 3>& triangle, double reach) {
    Polygon polygon;
    for (const glm::dvec3& corner : triangle)
        polygon.push_back(corner);
    for (int axis = 0; axis < 3; ++axis) {
        for (const double side : {-1.0, 1.0}) {
            Polygon kept;
            for (std::size_t i = 0; i < polygon.size(); ++i) {
                const glm::dvec3 from = polygon[i];
                const glm::dvec3 to = polygon[(i + 1) % polygon.size()];
                const double from_depth = reach - side * from[axis];
                const double to_depth = reach - side * to[axis];
                if (from_depth >= 0) kept.push_back(from);
                if ((from_depth >= 0) != (to_depth >= 0))
                    kept.push_back(from + (to - from) * (from_depth / (from_depth - to_depth)));
            }
            polygon = kept;
        }
    }
    return polygon;
}

Float3x3 transposed(Float3 a, Float3 b, Float3 c) {
    return {{a.x(), b.x(), c.x()}, {a.y(), b.y(), c.y()}, {a.z(), b.z(), c.z()}};
}

Box3 bounds_of(const Corners& p) {
    return box_around(p[0], p[1], p[2]);
}

}  // namespace

std::optional<Aabb> Collector::begin(const GatheredCollider& collider) {
    if (collider.body == context_.own_body && collider.body != BodyId::none) return std::nullopt;
    Pose pose = collider.pose;
    if (collider.type == BodyType::character) {
        character_ = collider.character;

        // A rider follows the pose that the one beneath it has committed.
        if (context_.viewer.is_moving && collider.body != context_.viewer.ridden)
            pose.position += character_.lag;
    }
    const Aabb wanted = take_pose(pose, collider.scale);
    take_body(collider);
    surface(collider.surface);
    return wanted;
}

void Collector::take_body(const GatheredCollider& collider) {
    surface_.body = collider.body;
    surface_.collider = collider.collider;
    surface_.tag = collider.tag;
    surface_.type = collider.type;
    surface_.is_terrain = collider.is_terrain;
    surface_.velocity = surface_.spin = Float3(0.0F);
    surface_.yield = Yield::never;
    surface_.mass = surface_.crowding = 0;
    is_clutter_ = false;
    if (collider.type == BodyType::static_body) return;

    const BodyMotion& motion = collider.motion;
    const Float3 arm = frame_.origin() - Float3(motion.pose.position);
    surface_.velocity =
        frame_.to_local(Vec3(Float3(motion.velocity) + cross(Float3(motion.spin), arm)));
    surface_.spin = frame_.to_local(motion.spin);
    const bool is_dynamic = collider.type == BodyType::dynamic;
    if (!is_dynamic && (collider.type == BodyType::kinematic || motion.mass == 0 ||
                        character_.presence == Presence::immovable))
        return;

    surface_.mass = motion.mass;
    surface_.yield = Yield::by_mass;
    if (!is_dynamic || !base::is_light(motion.mass, context_.params.mass)) return;
    const float size = motion.radius > 0 ? motion.radius / context_.params.radius : clutter_radii;
    surface_.yield = size <= kicked_radii ? Yield::kicked : Yield::light;
    is_clutter_ = size < clutter_radii;
}

// Gives the box that is wanted, in the collider's coordinates.
Aabb Collector::take_pose(const Pose& pose, const Vec3& scale) {
    round_scale_ = std::abs(scale.x);
    const Double3 from_origin = Double3(pose.position) - Double3(frame_.origin());
    if (frame_.is_upright() && pose.rotation == glm::identity<Quat>() &&
        Float3(scale) == Float3(1.0F)) {
        axes_match_ = true;
        rotation_ = matrix_ = {};
        anchor_ = -from_origin.rounded();
        offset_ = (Double3(anchor_) + from_origin).rounded();
        return shifted_box({box_.min - offset_, box_.max - offset_}, anchor_);
    }

    const glm::mat3 turn = glm::mat3_cast(pose.rotation);
    rotation_ = Float3x3(frame_.is_upright() ? turn : frame_.basis() * turn);
    matrix_ = {rotation_.x * scale.x, rotation_.y * scale.y, rotation_.z * scale.z};
    const Float3x3 inverse =
        transposed(rotation_.x / scale.x, rotation_.y / scale.y, rotation_.z / scale.z);
    const glm::dvec3 position = frame_.is_upright()
                                    ? glm::dvec3(from_origin)
                                    : glm::dmat3(frame_.basis()) * glm::dvec3(from_origin);
    axes_match_ = matrix_.x == Float3(1, 0, 0) && matrix_.y == Float3(0, 1, 0) &&
                  matrix_.z == Float3(0, 0, 1);
    anchor_ = inverse * -Double3(position).rounded();
    offset_ = Double3(precise_matrix() * glm::dvec3(Double3(anchor_)) + position).rounded();
    return mapped_box({box_.min - offset_, box_.max - offset_}, inverse, anchor_);
}

void Collector::surface(const Surface& surface) {
    surface_is_stored_ = false;
    surface_.material = surface.material;
    surface_.friction = surface.friction;
    surface_.steppable = surface.steppable && !is_clutter_;
    surface_.walkable_y = surface.max_slope ? walkable_normal_y(*surface.max_slope) : 0;
    surface_.conveyor = rotation_ * Float3(surface.conveyor);
    const Float3 way(surface.one_way);
    surface_.is_one_way = dot(way, way) > 0;
    if (surface_.is_one_way) surface_.one_way = rotation_ * normalize(way);
}

SurfacePart Collector::surface_part(std::uint32_t part) {
    if (!surface_is_stored_) out_.surfaces.push_back(surface_);
    surface_is_stored_ = true;
    return {static_cast<std::uint32_t>(out_.surfaces.size() - 1), part};
}

glm::dvec3 Collector::placed_precisely(Vec3 point) const {
    return precise_matrix() * glm::dvec3(Double3(point) - Double3(anchor_)) +
           glm::dvec3(Double3(offset_));
}

bool Collector::is_huge(const Box3& bounds) const {
    return !at_most(max(bounds.max, -bounds.min), Float3(huge_radii * radius_));
}

// Whether one is wanted cannot be predicted, so each is written, and only then kept or not.
inline void Collector::add(const Corners& corners, float radius, SurfacePart from, bool is_wanted) {
    const std::size_t place = waiting_;
    batch_.corners[place] = {{{corners[0]}, {corners[1]}, {corners[2]}}};
    batch_.radius[place] = radius;
    batch_parts_[place] = from;
    waiting_ = static_cast<std::uint32_t>(place) + (is_wanted ? 1 : 0);
    if (waiting_ == geometry::Batch::capacity) [[unlikely]]
        flush();
}

inline void Collector::add_if_near(const Corners& corners, SurfacePart from) {
    add(corners, 0, from, box_.meets(bounds_of(corners)));
}

void Collector::flush() {
    if (waiting_ == 0) return;
    for (; waiting_ % geometry::block_width != 0; ++waiting_) {
        batch_.corners[waiting_].fill({Float3(0.0F)});
        batch_.radius[waiting_] = -1;
        batch_parts_[waiting_] = {};
    }
    out_.add(batch_, std::span(batch_parts_).first(std::exchange(waiting_, 0)), context_.kernels,
             context_.metrics.epsilon);
}

void Collector::add_clipped(const Given& given, SurfacePart from) {
    const Polygon polygon = clip_to_cube(
        {placed_precisely(given[0]), placed_precisely(given[1]), placed_precisely(given[2])},
        huge_radii * radius_ / 2);
    const auto corner = [&](std::size_t i) { return Double3(polygon[i]).rounded(); };
    for (std::size_t i = 2; i < polygon.size(); ++i)
        add_if_near({corner(0), corner(i - 1), corner(i)}, from);
}

void Collector::triangles(std::span<const GatheredTriangle> triangles) {
    const std::uint32_t surface = surface_part(no_part).surface;
    for (const GatheredTriangle& triangle : triangles) {
        const auto& [a, b, c] = triangle.corners;
        const Corners corners{placed(a), placed(b), placed(c)};
        if (is_huge(bounds_of(corners))) [[unlikely]]
            add_clipped(triangle.corners, {surface, triangle.part});
        else
            add_if_near(corners, {surface, triangle.part});
    }
}

void Collector::box(const GatheredBox& box) {
    std::array<Vec3, 8> corners;
    const Float3 half(box.half_extents);
    for (std::uint32_t i = 0; i < corners.size(); ++i) {
        const auto sign = [i](std::uint32_t bit) { return (i & bit) != 0 ? 1.0F : -1.0F; };
        corners[i] = Vec3(half * Float3(sign(1), sign(2), sign(4)));
    }
    hull({corners, box_triangles, box.part});
}

void Collector::capsule(const GatheredCapsule& capsule) {
    const Float3 end = placed(capsule.b);
    const Corners corners{placed(capsule.a), end, end};
    float radius = capsule.radius * round_scale_;
    const Box3 core = bounds_of(corners);
    if (context_.viewer.is_moving && surface_.type == BodyType::character) {
        const Neighbour other{core, radius, frame_.to_local(character_.wanted), character_.presence,
                              character_.can_be_stood_on};
        const float seen =
            see_neighbour(context_.viewer, context_.params, context_.metrics, other, surface_);

        // One that is seen thinner may still crowd it.
        const float widest = std::max(radius, seen);
        if (box_.meets({core.min - widest, core.max + widest}))
            add(corners, seen, surface_part(capsule.part));
        return;
    }
    if (box_.meets({core.min - radius, core.max + radius}))
        add(corners, radius, surface_part(capsule.part));
}

// For one that is huge, or one-way and so has only the faces that can be landed on.
void Collector::add_faces_with_care(const GatheredHull& hull, const ConvexSolid& shape,
                                    SurfacePart from) {
    for (const Indices& triangle : hull.triangles) {
        if (surface_.is_one_way) {
            const SolidFace face = shape.face(triangle);
            if (!(dot(face.outward, surface_.one_way) > 0) && !shape.lies_in(face)) continue;
        }
        const auto [a, b, c] = triangle;
        const Corners corners{shape.vertices[a], shape.vertices[b], shape.vertices[c]};
        if (is_huge(bounds_of(corners)))
            add_clipped({hull.vertices[a], hull.vertices[b], hull.vertices[c]}, from);
        else
            add_if_near(corners, from);
    }
}

void Collector::hull(const GatheredHull& hull) {
    if (hull.vertices.empty()) return;
    const std::uint32_t first_vertex = count_of(out_.solid_vertices);
    out_.solid_vertices.resize(first_vertex + hull.vertices.size());
    const std::span<Float3> vertices = std::span(out_.solid_vertices).subspan(first_vertex);
    Float3 middle(0.0F);
    Box3 bounds{placed(hull.vertices[0]), placed(hull.vertices[0])};
    for (std::size_t i = 0; i < vertices.size(); ++i) {
        const Float3 point = vertices[i] = placed(hull.vertices[i]);
        bounds = bounds.with({point, point});
        middle += point;
    }
    const bool may_clip = is_huge(bounds);
    if (!box_.meets(bounds) && !may_clip) return out_.solid_vertices.resize(first_vertex);

    const Float3 far = max(bounds.max, -bounds.min);
    const ConvexSolid shape{vertices, hull.triangles, middle / static_cast<float>(vertices.size()),
                            context_.metrics.epsilon +
                                flat_share * std::max({far.x(), far.y(), far.z()})};
    const SurfacePart from = surface_part(hull.part);
    const std::uint32_t first_primitive = out_.size() + waiting_;
    if (surface_.is_one_way || may_clip) {
        add_faces_with_care(hull, shape, from);
    } else {
        for (const auto& [a, b, c] : hull.triangles)
            add_if_near({vertices[a], vertices[b], vertices[c]}, from);
    }
    if (surface_.is_one_way) return;  // It has no inside.
    out_.solids.push_back({bounds, shape.middle, shape.flatness, from, first_vertex,
                           count_of(vertices), count_of(out_.solid_triangles),
                           count_of(hull.triangles), first_primitive, out_.size() + waiting_});
    out_.solid_triangles.insert(out_.solid_triangles.end(), hull.triangles.begin(),
                                hull.triangles.end());
}

}  // namespace surefoot::character

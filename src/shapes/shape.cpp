#include "base/checks.hpp"
#include "shapes/checks.hpp"
#include "shapes/factories.hpp"

namespace surefoot {
namespace {

using shapes::hull_shape;
using shapes::round_shape;
using shapes::ShapeAccess;
using shapes::ShapeData;

constexpr std::size_t max_hull_points = std::size_t{1} << 24U;

void check_size(base::Checks& checks, std::string_view field, float size) {
    checks.within(field, size, 1e-9F, max_coordinate, "must be above zero, from 1e-9 to 1e8");
}

Result<Shape> triangle_shape(Result<shapes::TriangleSet> triangles,
                             std::shared_ptr<const std::vector<Vec3>> first_vertices = {}) {
    if (!triangles) return triangles.error();
    ShapeData data;
    data.triangles = std::move(triangles).value();
    data.type = data.triangles.is_heightfield() ? ShapeType::heightfield : ShapeType::mesh;
    data.solid = false;
    data.first_vertices = std::move(first_vertices);
    data.bounds = data.triangles.nodes()[0].bounds();
    return ShapeAccess::make(std::move(data));
}

template <class... Lists>
std::size_t bytes_of(const Lists&... lists) {
    return ((lists.capacity() * sizeof(typename Lists::value_type)) + ...);
}

}  // namespace

Shape shapes::round_shape(ShapeType type, float radius, float half_length) {
    ShapeData data;
    data.type = type;
    data.needs_uniform_scale = true;
    data.radius = radius;
    data.half_length = half_length;
    data.bounds.max = {radius, radius + half_length, radius};
    data.bounds.min = -data.bounds.max;
    return ShapeAccess::make(std::move(data));
}

Shape shapes::hull_shape(ShapeType type, Hull hull) {
    ShapeData data;
    data.type = type;
    data.bounds = geometry::empty_box();
    for (const Vec3 vertex : hull.vertices)
        data.bounds = geometry::merged(data.bounds, vertex);
    data.hull = std::move(hull);
    return ShapeAccess::make(std::move(data));
}

Shape detail::ShapeAccess::make(ShapeData data) {
    Shape shape;
    shape.data_ = std::make_shared<const ShapeData>(std::move(data));
    return shape;
}

Result<Shape> Shape::box(Vec3 half_extents) {
    base::Checks checks;
    for (const float part : {half_extents.x, half_extents.y, half_extents.z})
        check_size(checks, "Shape::box's half_extents", part);
    if (checks.failed()) return checks.error();
    return hull_shape(ShapeType::box, shapes::box_hull(half_extents));
}

Result<Shape> Shape::sphere(float radius) {
    base::Checks checks;
    check_size(checks, "Shape::sphere's radius", radius);
    if (checks.failed()) return checks.error();
    return round_shape(ShapeType::sphere, radius, 0);
}

Result<Shape> Shape::capsule(const CapsuleParams& params) {
    base::Checks checks;
    check_size(checks, "CapsuleParams::radius", params.radius);
    check_size(checks, "CapsuleParams::height", params.height);
    checks.that(params.height >= 2 * params.radius, "CapsuleParams::height", params.height,
                "must be at least twice the radius, as it is tip to tip");
    if (checks.failed()) return checks.error();
    return round_shape(ShapeType::capsule, params.radius, params.height / 2 - params.radius);
}

Result<Shape> Shape::cylinder(const CylinderParams& params) {
    base::Checks checks;
    check_size(checks, "CylinderParams::radius", params.radius);
    check_size(checks, "CylinderParams::height", params.height);
    checks.that(params.sides >= 3 && params.sides <= 256, "CylinderParams::sides", params.sides,
                "must be from 3 to 256");
    if (checks.failed()) return checks.error();
    return hull_shape(ShapeType::hull,
                      shapes::cylinder_hull(params.radius, params.height, params.sides));
}

Result<Shape> Shape::hull(std::span<const Vec3> points, const HullParams& params) {
    base::Checks checks;
    checks
        .that(points.size() >= 4 && points.size() <= max_hull_points, "Shape::hull's points.size()",
              static_cast<double>(points.size()), "must be from 4 to 2^24",
              base::size_code(points.size(), max_hull_points))
        .that(params.max_vertices >= 4 && params.max_vertices <= shapes::max_hull_vertices,
              "HullParams::max_vertices", params.max_vertices, "must be from 4 to 4096");
    if (checks.failed()) return checks.error();
    if (const Result<> checked = shapes::check_points(points, "Shape::hull's points"); !checked)
        return checked.error();
    Result<shapes::Hull> hull = shapes::hull_around(points, params.max_vertices);
    if (!hull) return hull.error();
    return hull_shape(ShapeType::hull, std::move(hull).value());
}

Result<Shape> Shape::mesh(const MeshParams& params) {
    return triangle_shape(shapes::build_mesh(params));
}

Result<Shape> Shape::heightfield(const HeightfieldParams& params) {
    return triangle_shape(shapes::build_heightfield(params));
}

Result<Shape> Shape::refit(std::span<const Vec3> vertices) const {
    if (type() != ShapeType::mesh)
        return base::coded(ErrorCode::wrong_state, {"Shape::type()", static_cast<double>(type()),
                                                    "must be a mesh to be refitted with vertices"});
    return triangle_shape(shapes::refit_mesh(data_->triangles, vertices),
                          data_->first_vertices ? data_->first_vertices
                                                : std::make_shared<const std::vector<Vec3>>(
                                                      shapes::vertices_of(data_->triangles)));
}

Result<Shape> Shape::refit(std::span<const float> heights) const {
    if (type() != ShapeType::heightfield)
        return base::coded(ErrorCode::wrong_state,
                           {"Shape::type()", static_cast<double>(type()),
                            "must be a heightfield to be refitted with heights"});
    return triangle_shape(shapes::refit_heightfield(data_->triangles, heights));
}

Result<Shape> Shape::edit(const HeightEdit& edit) const {
    if (type() != ShapeType::heightfield)
        return base::coded(ErrorCode::wrong_state,
                           {"Shape::type()", static_cast<double>(type()),
                            "must be a heightfield to have its heights edited"});
    return triangle_shape(shapes::edit_heightfield(data_->triangles, edit));
}

ShapeType Shape::type() const {
    return data_ ? data_->type : ShapeType::none;
}

Aabb Shape::bounds() const {
    return data_ ? data_->bounds : Aabb{};
}

std::size_t Shape::bytes() const {
    if (!data_) return 0;
    const shapes::Hull& hull = data_->hull;
    const shapes::TriangleSet& set = data_->triangles;
    std::size_t total =
        sizeof(ShapeData) +
        bytes_of(hull.vertices, hull.faces, hull.loops, hull.edges, hull.triangles) +
        bytes_of(hull.vertex_groups, hull.face_groups) + bytes_of(set.tree, set.leaves) +
        set.heights.size() * sizeof(float) + set.field_tree.size() * sizeof(geometry::BoxNode) +
        bytes_of(data_->children, data_->child_tree);
    if (const auto& layout = set.layout)
        total += sizeof(*layout) + layout->holes.capacity() / 8 +
                 bytes_of(layout->sources, layout->surfaces, layout->surface_indices);
    if (data_->first_vertices) total += bytes_of(*data_->first_vertices);
    for (const shapes::Child& child : data_->children)
        total += child.shape.bytes();
    return total;
}

}  // namespace surefoot

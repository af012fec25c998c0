// Building and refitting a mesh. Every triangle is kept as it was given, the degenerate ones too,
// since a refit may give them an area.
#include "base/checks.hpp"
#include "shapes/checks.hpp"
#include "shapes/triangle_set.hpp"

namespace surefoot::shapes {
namespace {

constexpr std::size_t max_triangles = std::size_t{1} << 26U;

Result<> check_indices(const MeshParams& params) {
    const std::size_t count = params.triangles.size();
    if (count == 0 || count > max_triangles)
        return base::coded(
            base::size_code(count, max_triangles),
            {"MeshParams::triangles.size()", static_cast<double>(count), "must be from 1 to 2^26"});
    bool has_area = false;
    for (std::size_t index = 0; index < count; ++index) {
        const Indices& corners = params.triangles[index];
        for (const std::uint32_t corner : corners)
            if (corner >= params.vertices.size())
                return Error{"MeshParams::triangles", static_cast<double>(corner),
                             "must be under the number of vertices", index};
        if (has_area) continue;
        const glm::dvec3 a(params.vertices[corners[0]]);
        has_area = glm::cross(glm::dvec3(params.vertices[corners[1]]) - a,
                              glm::dvec3(params.vertices[corners[2]]) - a) != glm::dvec3(0.0);
    }
    if (!has_area) return Error{"the area of MeshParams::triangles", 0, "must be above zero"};
    return {};
}

bool shares_no_vertices(std::span<const Indices> triangles) {
    for (std::uint32_t index = 0; index < triangles.size(); ++index)
        if (triangles[index] != Indices{3 * index, 3 * index + 1, 3 * index + 2}) return false;
    return true;
}

// From this many triangles on, a mesh is laid out for size rather than for speed.
constexpr std::size_t big_mesh = std::size_t{1} << 18U;

void copy_corners(TriangleSet& mesh) {
    const TriangleSet::Layout& layout = *mesh.layout;
    if (layout.parts.size() >= big_mesh) return;
    mesh.corners.reserve(layout.parts.size());
    for (std::uint32_t place = 0; place < layout.parts.size(); ++place) {
        const auto [a, b, c] = layout.indices_at(place);
        mesh.corners.push_back({mesh.vertices[a], mesh.vertices[b], mesh.vertices[c]});
    }
}

// Leaves of four are the quickest. A big mesh that spends much on vertices gets larger ones, and so
// a smaller tree, to stay within its budget.
std::uint32_t leaf_size_for(const MeshParams& params, bool needs_indices) {

    constexpr std::size_t budget_per_triangle = 48;
    constexpr std::size_t tree_bytes_per_leaf = 80;
    const std::size_t count = params.triangles.size();
    const std::size_t spent =
        params.vertices.size_bytes() + params.surface_indices.size() * sizeof(std::uint16_t) +
        count * sizeof(std::uint32_t) + (needs_indices ? params.triangles.size_bytes() : 0);
    if (count < big_mesh) return 4;
    for (const std::uint32_t size : {4U, 8U, 16U})
        if (spent + count * tree_bytes_per_leaf / size <= count * budget_per_triangle) return size;
    return 4;
}

}  // namespace

Result<TriangleSet> build_mesh(const MeshParams& params) {
    const std::size_t count = params.triangles.size();
    Result<> checked = check_indices(params);
    if (checked) checked = check_points(params.vertices, "MeshParams::vertices");
    if (checked)
        checked = check_materials(params.surfaces, params.surface_indices, count,
                                  "MeshParams::surface_indices");
    if (!checked) return checked.error();

    std::vector<geometry::TreeItem> items(count);
    for (std::uint32_t index = 0; index < count; ++index) {
        const Indices& corners = params.triangles[index];
        const Aabb box = triangle_box(params.vertices[corners[0]], params.vertices[corners[1]],
                                      params.vertices[corners[2]]);
        items[index] = {box.min, index, box.max};
    }
    const bool needs_indices = !shares_no_vertices(params.triangles);
    TriangleSet mesh;
    geometry::build_tree(items, leaf_size_for(params, needs_indices), mesh.tree);
    mesh.tree.shrink_to_fit();
    mesh.vertices.assign(params.vertices.begin(), params.vertices.end());

    TriangleSet::Layout layout;
    layout.parts.reserve(count);
    layout.indices.reserve(needs_indices ? count : 0);
    for (const geometry::TreeItem& item : items) {
        layout.parts.push_back(item.number);
        if (needs_indices) layout.indices.push_back(params.triangles[item.number]);
    }
    layout.surfaces.assign(params.surfaces.begin(), params.surfaces.end());
    layout.set_surface_indices(params.surface_indices);
    mesh.layout = std::make_shared<const TriangleSet::Layout>(std::move(layout));
    copy_corners(mesh);
    return mesh;
}

Result<TriangleSet> refit_mesh(const TriangleSet& mesh, std::span<const Vec3> vertices) {
    if (vertices.size() != mesh.vertices.size())
        return Error{"Shape::refit's vertices.size()", static_cast<double>(vertices.size()),
                     "must be the number that the mesh was built with"};
    if (const Result<> checked = check_points(vertices, "Shape::refit's vertices"); !checked)
        return checked.error();
    TriangleSet moved{mesh.tree, {vertices.begin(), vertices.end()}, mesh.layout};
    copy_corners(moved);
    geometry::refit_tree(moved.tree, [&](std::uint32_t leaf) { return moved.leaf_box(leaf); });
    return moved;
}

Aabb TriangleSet::leaf_box(std::uint32_t leaf) const {
    Aabb box = geometry::empty_box();
    each_in_leaf(leaf, [&](Vec3 a, Vec3 b, Vec3 c, std::uint32_t) {
        box = geometry::merged(box, triangle_box(a, b, c));
    });
    return box;
}

}  // namespace surefoot::shapes

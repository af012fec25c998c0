// Building and refitting a mesh. Every triangle is kept as it was given, the degenerate ones too,
// since a refit may give them an area.
#include "base/checks.hpp"
#include "shapes/checks.hpp"
#include "shapes/leaf.hpp"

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

void write(std::byte* place, const auto& value) {
    std::memcpy(place, &value, sizeof value);
}

// Adds the block of a leaf, and gives its place.
std::uint32_t add_leaf(const MeshParams& params, std::span<const geometry::TreeItem> items,
                       std::vector<std::byte>& leaves, std::vector<std::uint32_t>& sources) {
    const std::size_t first_source = sources.size();
    LeafCorners corners{};
    for (std::size_t i = 0; i < 3 * items.size(); ++i) {
        const std::uint32_t vertex = params.triangles[items[i / 3].number][i % 3];
        const auto known = std::span(sources).subspan(first_source);
        const auto found = std::find(known.begin(), known.end(), vertex);
        corners[i] = static_cast<std::uint8_t>(found - known.begin());
        if (found == known.end()) sources.push_back(vertex);
    }
    const LeafHeader header{static_cast<std::uint16_t>(items.size()),
                            static_cast<std::uint16_t>(sources.size() - first_source)};
    const std::size_t start = leaves.size();
    leaves.resize(start + header.size());
    std::byte* const block = &leaves[start];
    write(block, header);
    if (header.shares_points()) write(block + sizeof header, corners);
    for (std::size_t i = 0; i < header.points; ++i)
        write(block + header.points_at() + i * sizeof(Vec3),
              params.vertices[sources[first_source + i]]);
    for (std::size_t i = 0; i < items.size(); ++i)
        write(block + header.parts_at() + i * LeafHeader::word, items[i].number);
    return static_cast<std::uint32_t>(start / LeafHeader::word);
}

// In depth-first order, so that leaves that are near each other in space are so in memory.
void add_leaves(const MeshParams& params, std::span<const geometry::TreeItem> items,
                std::uint32_t node, TriangleSet& mesh, std::vector<std::uint32_t>& sources) {
    for (std::uint32_t& child : mesh.tree[node].children) {
        if (child < geometry::leaf_flag) {
            add_leaves(params, items, child, mesh, sources);
        } else if (child != geometry::no_child) {
            const geometry::LeafRange range(child - geometry::leaf_flag);
            child = geometry::leaf_flag +
                    add_leaf(params, items.subspan(range.first, range.count), mesh.leaves, sources);
        }
    }
}

// Calls `visit(leaf, points_at, vertices)` for each leaf, with the place of its points in
// `TriangleSet::leaves`, and the vertex that each of them is a copy of.
template <class Visit>
void each_block(const TriangleSet& mesh, const Visit& visit) {
    std::span<const std::uint32_t> sources = mesh.layout->sources;
    std::array<std::uint32_t, std::tuple_size_v<LeafCorners>> unshared{};
    for (std::size_t start = 0; start < mesh.leaves.size();) {
        const auto header = read<LeafHeader>(&mesh.leaves[start]);
        const Leaf leaf(mesh, static_cast<std::uint32_t>(start / LeafHeader::word));
        if (mesh.layout->sources.empty()) {
            for (std::uint32_t i = 0; i < header.points; ++i)
                unshared[i] = 3 * leaf.part(i / 3) + i % 3;
            sources = unshared;
        }
        visit(leaf, start + header.points_at(), sources.first(header.points));
        sources = sources.subspan(header.points);
        start += header.size();
    }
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
    TriangleSet mesh;
    TriangleSet::Layout layout;
    geometry::build_tree(items, max_leaf_size, mesh.tree);
    add_leaves(params, items, 0, mesh, layout.sources);
    if (shares_no_vertices(params.triangles)) layout.sources.clear();
    mesh.tree.shrink_to_fit();
    mesh.leaves.shrink_to_fit();
    layout.sources.shrink_to_fit();
    layout.vertex_count = params.vertices.size();
    layout.triangle_count = count;
    layout.surfaces.assign(params.surfaces.begin(), params.surfaces.end());
    layout.set_surface_indices(params.surface_indices);
    mesh.layout = std::make_shared<const TriangleSet::Layout>(std::move(layout));
    return mesh;
}

Result<TriangleSet> refit_mesh(const TriangleSet& mesh, std::span<const Vec3> vertices) {
    if (vertices.size() != mesh.layout->vertex_count)
        return Error{"Shape::refit's vertices.size()", static_cast<double>(vertices.size()),
                     "must be the number that the mesh was built with"};
    if (const Result<> checked = check_points(vertices, "Shape::refit's vertices"); !checked)
        return checked.error();
    TriangleSet moved{mesh.tree, mesh.leaves, mesh.layout};
    each_block(mesh, [&](const Leaf&, std::size_t points_at, auto sources) {
        for (std::size_t i = 0; i < sources.size(); ++i)
            write(&moved.leaves[points_at + i * sizeof(Vec3)], vertices[sources[i]]);
    });
    geometry::refit_tree(moved.tree, [&](std::uint32_t leaf) { return moved.leaf_box(leaf); });
    return moved;
}

std::vector<Vec3> vertices_of(const TriangleSet& mesh) {
    std::vector<Vec3> vertices(mesh.layout->vertex_count, Vec3(0.0F));
    each_block(mesh, [&](const Leaf&, std::size_t points_at, auto sources) {
        for (std::size_t i = 0; i < sources.size(); ++i)
            vertices[sources[i]] = read<Vec3>(&mesh.leaves[points_at + i * sizeof(Vec3)]);
    });
    return vertices;
}

std::vector<Indices> triangles_of(const TriangleSet& mesh) {
    std::vector<Indices> triangles(mesh.layout->triangle_count);
    each_block(mesh, [&](const Leaf& leaf, std::size_t, auto sources) {
        for (std::size_t i = 0; i < leaf.size(); ++i)
            for (std::size_t corner = 0; corner < 3; ++corner)
                triangles[leaf.part(i)][corner] = sources[leaf.point_of(i, corner)];
    });
    return triangles;
}

Aabb TriangleSet::leaf_box(std::uint32_t leaf) const {
    Aabb box = geometry::empty_box();
    const Leaf triangles(*this, leaf);
    triangles.each(triangles.all(), [&](Vec3 a, Vec3 b, Vec3 c, std::uint32_t) {
        box = geometry::merged(box, triangle_box(a, b, c));
    });
    return box;
}

}  // namespace surefoot::shapes

// Building and refitting a heightfield. Its tree needs no sorting: each node is a block of patches,
// cut across its longer side and then again.
#include "base/checks.hpp"
#include "shapes/checks.hpp"
#include "shapes/triangle_set.hpp"

#include <bit>

namespace surefoot::shapes {
namespace {

constexpr std::uint32_t max_samples = 16385;

// Of patches, which are two cells by two.
struct Block {
    glm::uvec2 first{0};
    glm::uvec2 size{0};

    /// At a power of two, so that the nodes at the bottom are full. The second may be empty.
    [[nodiscard]] std::array<Block, 2> halves() const {
        const int axis = size.x >= size.y ? 0 : 1;
        std::array<Block, 2> parts{*this, *this};
        parts[0].size[axis] = std::bit_floor(std::max(size[axis], 2U) - 1);
        parts[1].first[axis] += parts[0].size[axis];
        parts[1].size[axis] -= parts[0].size[axis];
        return parts;
    }

    [[nodiscard]] std::uint32_t count() const { return size.x * size.y; }
};

std::uint32_t add_node(std::vector<geometry::BoxNode>& nodes, const Block& whole) {
    const auto index = static_cast<std::uint32_t>(nodes.size());
    nodes.emplace_back();
    std::size_t slot = 0;
    for (const Block& half : whole.halves()) {
        if (half.count() == 0) continue;
        for (const Block& block : half.halves()) {
            if (block.count() == 0) continue;
            const std::uint32_t patch = (block.first.y << TriangleSet::patch_bits) + block.first.x;
            const std::uint32_t child =
                block.count() == 1 ? geometry::leaf_flag + patch : add_node(nodes, block);
            nodes[index].children[slot++] = child;
        }
    }
    return index;
}

Result<> check_heights(std::span<const float> heights, std::string_view field) {
    for (std::size_t index = 0; index < heights.size(); ++index)
        if (!(std::abs(heights[index]) <= max_coordinate))
            return Error{field, heights[index], "must be finite and within 1e8", index};
    return {};
}

Result<> check_grid(const HeightfieldParams& params) {
    base::Checks checks;
    const auto side = [&](std::string_view field, std::uint32_t samples, float spacing) {
        checks
            .that(samples >= 2 && samples <= max_samples, field, samples, "must be from 2 to 16385",
                  base::size_code(samples, max_samples))
            .positive("HeightfieldParams::spacing", spacing)
            .that(spacing * static_cast<float>(samples - 1) <= max_coordinate,
                  "HeightfieldParams::spacing", spacing, "must keep the field within 1e8");
    };
    side("HeightfieldParams::columns", params.columns, params.spacing.x);
    side("HeightfieldParams::rows", params.rows, params.spacing.y);
    checks.that(params.heights.size() == std::size_t{params.columns} * params.rows,
                "HeightfieldParams::heights.size()", static_cast<double>(params.heights.size()),
                "must be columns times rows");
    if (checks.failed()) return checks.error();
    const std::size_t cells = std::size_t{params.columns - 1} * (params.rows - 1);
    for (std::size_t index = 0; index < params.holes.size(); ++index)
        if (params.holes[index] >= cells)
            return Error{"HeightfieldParams::holes", static_cast<double>(params.holes[index]),
                         "must be under the number of cells", index};
    if (auto checked = check_heights(params.heights, "HeightfieldParams::heights"); !checked)
        return checked;
    return check_materials(params.surfaces, params.surface_indices, cells,
                           "HeightfieldParams::surface_indices");
}

}  // namespace

Result<TriangleSet> build_heightfield(const HeightfieldParams& params) {
    if (const Result<> checked = check_grid(params); !checked) return checked.error();
    TriangleSet::Layout layout;
    layout.columns = params.columns;
    layout.rows = params.rows;
    layout.spacing = params.spacing;
    if (!params.holes.empty()) {
        layout.holes.resize(std::size_t{params.columns - 1} * (params.rows - 1));
        for (const std::uint32_t cell : params.holes)
            layout.holes[cell] = true;
        if (std::find(layout.holes.begin(), layout.holes.end(), false) == layout.holes.end())
            return Error{"HeightfieldParams::holes.size()",
                         static_cast<double>(params.holes.size()), "must leave at least one cell"};
    }
    layout.surfaces.assign(params.surfaces.begin(), params.surfaces.end());
    layout.set_surface_indices(params.surface_indices);

    TriangleSet field;
    field.layout = std::make_shared<const TriangleSet::Layout>(std::move(layout));
    field.heights.assign(params.heights.begin(), params.heights.end());
    add_node(field.tree, {{0, 0}, {params.columns / 2, params.rows / 2}});
    field.tree.shrink_to_fit();
    field.fit_tree();
    return field;
}

Result<TriangleSet> refit_heightfield(const TriangleSet& field, std::span<const float> heights) {
    if (heights.size() != field.heights.size())
        return Error{"Shape::refit's heights.size()", static_cast<double>(heights.size()),
                     "must be the number that the heightfield was built with"};
    if (const Result<> checked = check_heights(heights, "Shape::refit's heights"); !checked)
        return checked.error();
    TriangleSet moved{field.tree, {}, {heights.begin(), heights.end()}, field.layout};
    moved.fit_tree();
    return moved;
}

}  // namespace surefoot::shapes

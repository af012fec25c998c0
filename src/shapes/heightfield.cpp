// Building and refitting a heightfield. Its tree needs no sorting: each node is a block of patches,
// cut across its longer side up to three times. An edit refits only the blocks that it reaches, and
// shares all else with the field that it was made from.
#include "base/checks.hpp"
#include "shapes/checks.hpp"
#include "shapes/hash.hpp"
#include "shapes/leaf.hpp"

#include <bit>
#include <map>

namespace surefoot::shapes {
namespace {

constexpr std::uint32_t max_samples = 16385;

// Of patches, which are two cells by two.
struct Block {
    glm::uvec2 first{0};
    glm::uvec2 size{0};

    /// At a power of two, so that the nodes at the bottom are full.
    [[nodiscard]] std::array<Block, 2> halves() const {
        const int axis = size.x >= size.y ? 0 : 1;
        std::array<Block, 2> parts{*this, *this};
        parts[0].size[axis] = std::bit_floor(size[axis] - 1);
        parts[1].first[axis] += parts[0].size[axis];
        parts[1].size[axis] -= parts[0].size[axis];
        return parts;
    }

    [[nodiscard]] std::uint32_t count() const { return size.x * size.y; }

    /// The most times that it can be halved.
    [[nodiscard]] int cuts() const {
        return std::countr_zero(std::bit_ceil(size.x) * std::bit_ceil(size.y));
    }
};

// Of samples, cells or patches, with both corners included.
struct Rectangle {
    glm::uvec2 low{0};
    glm::uvec2 high{0};
};

template <class Visit>
void each_part(const Block& block, int cuts_left, const Visit& visit) {
    if (block.cuts() <= cuts_left) return visit(block);
    for (const Block& half : block.halves())
        each_part(half, cuts_left, visit);
}

// Calls `visit(slot, block)` for each child of a block's node. Odd cuts are made at the top.
template <class Visit>
void each_child(const Block& whole, const Visit& visit) {
    constexpr int cuts_in_a_node = std::countr_zero(geometry::BoxNode::width);
    std::size_t slot = 0;
    each_part(whole, (whole.cuts() - 1) / cuts_in_a_node * cuts_in_a_node,
              [&](const Block& block) { visit(slot++, block); });
}

Block all_patches(const TriangleSet& field) {
    return {{0, 0}, {field.layout->columns / 2, field.layout->rows / 2}};
}

Aabb box_of(const TriangleSet& field, std::uint32_t child) {
    return child >= geometry::leaf_flag ? field.leaf_box(child - geometry::leaf_flag)
                                        : field.field_tree[child].bounds();
}

std::uint32_t add_node(TriangleSet& field, const Block& whole) {
    const auto index = static_cast<std::uint32_t>(field.field_tree.size());
    geometry::BoxNode& node = field.field_tree.edit(index);
    each_child(whole, [&](std::size_t slot, const Block& block) {
        const std::uint32_t patch = (block.first.y << TriangleSet::patch_bits) + block.first.x;
        const std::uint32_t child =
            block.count() == 1 ? geometry::leaf_flag + patch : add_node(field, block);
        node.set(slot, child, box_of(field, child));
    });
    return index;
}

void refit_node(TriangleSet& field, std::uint32_t index, const Block& whole,
                const Rectangle& patches) {
    geometry::BoxNode& node = field.field_tree.edit(index);
    each_child(whole, [&](std::size_t slot, const Block& block) {
        if (glm::any(glm::greaterThan(block.first, patches.high)) ||
            glm::any(glm::lessThanEqual(block.first + block.size, patches.low)))
            return;
        const std::uint32_t child = node.children[slot];
        if (child < geometry::leaf_flag) refit_node(field, child, block, patches);
        node.set(slot, child, box_of(field, child));
    });
}

// Round the samples that differ and their neighbours: at most one to a tile, so that edits far
// apart do not take in all that lies between them.
std::vector<Rectangle> changed_samples(const TriangleSet& before, const TriangleSet& after) {
    constexpr std::uint32_t tile_size = 32;
    const glm::uvec2 size(after.layout->columns, after.layout->rows);
    std::map<std::uint32_t, Rectangle> tiles;
    auto tile = tiles.end();
    after.heights.each_unlike(before.heights, [&](std::size_t index) {
        const auto number = static_cast<std::uint32_t>(index);
        const glm::uvec2 at(number % size.x, number / size.x);
        const std::uint32_t key = at.y / tile_size * size.x + at.x / tile_size;
        if (tile == tiles.end() || tile->first != key)
            tile = tiles.try_emplace(key, Rectangle{at, at}).first;
        tile->second = {glm::min(tile->second.low, at), glm::max(tile->second.high, at)};
    });
    std::vector<Rectangle> changed;
    changed.reserve(tiles.size());
    for (const auto& [key, samples] : tiles)
        changed.push_back({glm::max(samples.low, 1U) - 1U, glm::min(samples.high + 1U, size - 1U)});
    return changed;
}

void refit_changes(const TriangleSet& before, TriangleSet& after) {
    inherit_hash(before, after);
    for (const Rectangle& samples : changed_samples(before, after))
        refit_node(after, 0, all_patches(after), {samples.low / 2U, (samples.high - 1U) / 2U});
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

void Leaf::take_patch(const TriangleSet& field, std::uint32_t leaf) {
    const TriangleSet::Layout& grid = *field.layout;
    const std::uint32_t first_row = 2 * (leaf >> TriangleSet::patch_bits);
    const std::uint32_t first_column = 2 * (leaf & ((1U << TriangleSet::patch_bits) - 1));
    const std::uint32_t rows = std::min(2U, grid.rows - 1 - first_row);
    const std::uint32_t columns = std::min(2U, grid.columns - 1 - first_column);
    for (std::uint32_t down = 0; down < 3; ++down) {
        for (std::uint32_t across = 0; across < 3; ++across) {
            const std::uint32_t row = first_row + std::min(down, rows);
            const std::uint32_t column = first_column + std::min(across, columns);
            patch_.points[3 * down + across] = {static_cast<float>(column) * grid.spacing.x,
                                                field.heights[row * grid.columns + column],
                                                static_cast<float>(row) * grid.spacing.y};
        }
    }
    patch_.corners = {};
    patch_.parts = {};
    std::uint32_t size = 0;
    for (std::uint32_t down = 0; down < rows; ++down) {
        for (std::uint32_t across = 0; across < columns; ++across) {
            const std::uint32_t cell =
                (first_row + down) * (grid.columns - 1) + first_column + across;
            if (!grid.holes.empty() && grid.holes[cell]) continue;
            const std::uint32_t start = 3 * down + across;
            std::size_t place = std::size_t{3} * size;
            for (const std::uint32_t step : {0U, 3U, 4U, 0U, 4U, 1U})
                patch_.corners[place++] = static_cast<std::uint8_t>(start + step);
            patch_.parts[size++] = 2 * cell;
            patch_.parts[size++] = 2 * cell + 1;
        }
    }
    size_ = size;
    corners_ = patch_.corners.data();
    points_ = reinterpret_cast<const std::byte*>(&patch_) + offsetof(Patch, points);
    parts_ = reinterpret_cast<const std::byte*>(patch_.parts.data());
}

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
    field.heights.assign(0, params.heights);
    add_node(field, all_patches(field));
    return field;
}

Result<TriangleSet> refit_heightfield(const TriangleSet& field, std::span<const float> heights) {
    if (heights.size() != field.heights.size())
        return Error{"Shape::refit's heights.size()", static_cast<double>(heights.size()),
                     "must be the number that the heightfield was built with"};
    if (const Result<> checked = check_heights(heights, "Shape::refit's heights"); !checked)
        return checked.error();
    TriangleSet moved = field;
    moved.heights.assign(0, heights);
    refit_changes(field, moved);
    return moved;
}

Result<TriangleSet> edit_heightfield(const TriangleSet& field, const HeightEdit& edit) {
    const TriangleSet::Layout& grid = *field.layout;
    constexpr std::string_view inside = "must be from 1 to as many as the field has from there on";
    base::Checks checks;
    checks
        .that(edit.column < grid.columns, "HeightEdit::column", edit.column,
              "must be under the field's columns")
        .that(edit.row < grid.rows, "HeightEdit::row", edit.row, "must be under the field's rows")
        .that(edit.columns >= 1 && edit.columns <= grid.columns - edit.column,
              "HeightEdit::columns", edit.columns, inside)
        .that(edit.rows >= 1 && edit.rows <= grid.rows - edit.row, "HeightEdit::rows", edit.rows,
              inside)
        .that(edit.heights.size() == std::uint64_t{edit.columns} * edit.rows,
              "HeightEdit::heights.size()", static_cast<double>(edit.heights.size()),
              "must be columns times rows");
    if (checks.failed()) return checks.error();
    if (const Result<> checked = check_heights(edit.heights, "HeightEdit::heights"); !checked)
        return checked.error();
    TriangleSet moved = field;
    for (std::size_t row = 0; row < edit.rows; ++row)
        moved.heights.assign((edit.row + row) * grid.columns + edit.column,
                             edit.heights.subspan(row * edit.columns, edit.columns));
    refit_changes(field, moved);
    return moved;
}

std::vector<Aabb> changed_boxes(const TriangleSet& before, const TriangleSet& after) {
    const TriangleSet::Layout& grid = *after.layout;
    std::vector<Aabb> boxes;
    for (const Rectangle& samples : changed_samples(before, after)) {
        Aabb& box = boxes.emplace_back(geometry::empty_box());
        for (std::uint32_t row = samples.low.y; row <= samples.high.y; ++row) {
            for (std::uint32_t column = samples.low.x; column <= samples.high.x; ++column) {
                const glm::vec2 at = glm::vec2(column, row) * grid.spacing;
                for (const TriangleSet* const field : {&before, &after})
                    box = geometry::merged(
                        box, Vec3(at.x, field->heights[row * grid.columns + column], at.y));
            }
        }
    }
    return boxes;
}

}  // namespace surefoot::shapes

// A normal is not replaced but turned, by as much as the triangles around its vertex have turned.
// So the artist's shading survives, whichever way the triangles wind, and a dent has no visible
// rim.
#include "gameplay/damage/panel.hpp"

#include "base/checks.hpp"
#include "gameplay/bodies.hpp"
#include "geometry/bounds.hpp"

#include <algorithm>
#include <numeric>
#include <tuple>

namespace surefoot::detail {
namespace {

using gameplay::unit_or_zero;

constexpr std::size_t most_items = std::size_t{1} << 26U;

// The cosine under which two facings count as opposite, and so have no one axis between them.
constexpr float opposite = -0.999F;

Result<> check_vectors(const VertexArray& vectors, std::string_view field) {
    base::Checks checks;
    for (std::size_t index = 0; index < vectors.size(); ++index)
        if (checks.vector(field, vectors[index]).failed())
            return base::at_index(checks.error(), index);
    return {};
}

Result<> check(const DentPart& part) {
    const std::size_t count = part.positions.size();
    base::Checks checks;
    checks
        .that(count > 0 && count <= most_items, "DentPart::positions.size()",
              static_cast<double>(count), "must be from 1 to 2^26",
              base::size_code(count, most_items))
        .that(part.normals.size() == 0 || part.normals.size() == count, "DentPart::normals.size()",
              static_cast<double>(part.normals.size()), "must be zero or that of the positions")
        .that(part.triangles.size() <= most_items &&
                  (part.normals.size() == 0 || !part.triangles.empty()),
              "DentPart::triangles.size()", static_cast<double>(part.triangles.size()),
              "must be at most 2^26, and above zero if there are normals",
              base::size_code(part.triangles.size(), most_items))
        .vector("DentPart::pose.position", part.pose.position)
        .rotation("DentPart::pose.rotation", part.pose.rotation);
    for (const float scale : {part.scale.x, part.scale.y, part.scale.z})
        checks.within("DentPart::scale", scale, 1e-6F, 1e6F, "must be from 1e-6 to 1e6");
    if (checks.failed()) return checks.error();
    for (std::size_t index = 0; index < part.triangles.size(); ++index)
        for (const std::uint32_t corner : part.triangles[index])
            if (corner >= count)
                return Error{"DentPart::triangles", static_cast<double>(corner),
                             "must be an index into the positions", index};
    const Result<> checked = check_vectors(part.positions, "DentPart::positions");
    return checked ? check_vectors(part.normals, "DentPart::normals") : checked;
}

std::vector<Vec3> copy_of(const VertexArray& vectors) {
    std::vector<Vec3> copy(vectors.size());
    for (std::size_t index = 0; index < copy.size(); ++index)
        copy[index] = vectors[index];
    return copy;
}

// `each(add)` calls `add(owner, item)` for every pair. It is run twice: to count, and to fill.
template <class Each>
Panel::Lists lists_of(std::size_t owners, Each&& each) {
    Panel::Lists lists{std::vector<std::uint32_t>(owners + 1), {}};
    each([&](std::uint32_t owner, std::uint32_t) { ++lists.starts[owner + 1]; });
    std::partial_sum(lists.starts.begin(), lists.starts.end(), lists.starts.begin());
    lists.items.resize(lists.starts.back());
    std::vector<std::uint32_t> next = lists.starts;
    each([&](std::uint32_t owner, std::uint32_t item) { lists.items[next[owner]++] = item; });
    return lists;
}

// A group has the number of its first vertex.
std::vector<std::uint32_t> groups_of(const Panel& panel) {
    const auto key = [&](std::uint32_t vertex) {
        const Vec3 position = panel.positions[vertex];
        const Vec3 normal = panel.normals.empty() ? Vec3(0.0F) : panel.normals[vertex];
        return std::tuple(position.x, position.y, position.z, normal.x, normal.y, normal.z);
    };
    std::vector<std::uint32_t> order(panel.positions.size());
    std::iota(order.begin(), order.end(), 0U);
    std::stable_sort(order.begin(), order.end(), [&](auto a, auto b) { return key(a) < key(b); });
    std::vector<std::uint32_t> groups(order.size());
    std::uint32_t first = order[0];
    for (const std::uint32_t vertex : order) {
        if (key(vertex) != key(first)) first = vertex;
        groups[vertex] = first;
    }
    return groups;
}

// Each triangle counts by its area.
Vec3 facing_of(const Panel& panel, std::span<const Vec3> positions, std::uint32_t group) {
    Vec3 sum(0.0F);
    for (const std::uint32_t triangle : panel.fans[group]) {
        const auto& [a, b, c] = panel.triangles[triangle];
        sum += glm::cross(positions[b] - positions[a], positions[c] - positions[a]);
    }
    return unit_or_zero(sum);
}

// By the least rotation that takes one facing to the other.
Vec3 turned(Vec3 normal, Vec3 from, Vec3 to) {
    if (from == to || from == Vec3(0.0F) || to == Vec3(0.0F)) return normal;
    const float cosine = glm::dot(from, to);
    if (cosine < opposite) return -normal;
    const Vec3 axis = glm::cross(from, to);
    return normal * cosine + glm::cross(axis, normal) +
           axis * (glm::dot(axis, normal) / (1 + cosine));
}

// Along three vertices at once, since one chain of minima would wait on itself.
Aabb bounds_of(std::span<const Vec3> positions) {
    std::array<Aabb, 3> boxes{};
    boxes.fill({positions.back(), positions.back()});
    std::size_t index = 0;
    for (; index + 3 <= positions.size(); index += 3)
        for (std::size_t lane = 0; lane < 3; ++lane)
            boxes[lane] = geometry::merged(boxes[lane], positions[index + lane]);
    for (; index < positions.size(); ++index)
        boxes[0] = geometry::merged(boxes[0], positions[index]);
    return geometry::merged(geometry::merged(boxes[0], boxes[1]), boxes[2]);
}

}  // namespace

Result<Panel> Panel::of(const DentPart& part) {
    if (const Result<> checked = check(part); !checked) return checked.error();
    Panel panel;
    panel.out_positions = part.positions;
    panel.out_normals = part.normals;
    panel.body = part.body;
    panel.scale = part.scale;
    panel.collider = part.collider;
    panel.positions = copy_of(part.positions);
    panel.normals = copy_of(part.normals);
    panel.triangles.assign(part.triangles.begin(), part.triangles.end());
    if (panel.triangles.empty()) return panel;

    const std::size_t count = panel.positions.size();
    panel.groups = groups_of(panel);
    panel.members = lists_of(count, [&](const auto& add) {
        for (std::uint32_t vertex = 0; vertex < count; ++vertex)
            add(panel.groups[vertex], vertex);
    });
    panel.fans = lists_of(count, [&](const auto& add) {
        for (std::uint32_t triangle = 0; triangle < panel.triangles.size(); ++triangle)
            for (const std::uint32_t corner : panel.triangles[triangle])
                add(panel.groups[corner], triangle);
    });
    for (std::uint32_t group = 0; group < count; ++group)
        panel.facings.push_back(facing_of(panel, panel.positions, group));
    return panel;
}

DentChange Panel::write(std::span<const Vec3> now, std::span<const std::uint32_t> moved) const {
    std::size_t first = now.size();
    std::size_t last = 0;
    const auto put = [&](const VertexArray& array, std::size_t vertex, Vec3 value) {
        array[vertex] = value;
        first = std::min(first, vertex);
        last = std::max(last, vertex);
    };
    std::vector<bool> shaded(normals.size());
    const auto shade = [&](std::uint32_t group) {
        if (shaded[group]) return;
        shaded[group] = true;
        const Vec3 facing = facing_of(*this, now, group);
        for (const std::uint32_t vertex : members[group])
            put(out_normals, vertex, turned(normals[vertex], facings[group], facing));
    };
    for (const std::uint32_t vertex : moved) {
        put(out_positions, vertex, now[vertex]);
        if (normals.empty()) continue;
        for (const std::uint32_t triangle : fans[groups[vertex]])
            for (const std::uint32_t corner : triangles[triangle])
                shade(groups[corner]);
    }
    return {.first = first, .count = last + 1 - first, .bounds = bounds_of(now)};
}

}  // namespace surefoot::detail

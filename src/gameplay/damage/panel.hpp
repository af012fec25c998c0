// One mesh that can be dented: what it was like when whole, and how to write it for the game.
#pragma once

#include <surefoot/dents.hpp>

#include <vector>

namespace surefoot::detail {

/// Immutable, though the game's arrays that it points to are not.
struct Panel {
    /// Checks all of the part that does not depend on a world.
    static Result<Panel> of(const DentPart& part);

    /// The unit normal of the whole mesh's triangles at a vertex, or zero if it has none.
    [[nodiscard]] Vec3 whole_facing(std::size_t vertex) const {
        return groups.empty() ? Vec3(0.0F) : facings[groups[vertex]];
    }

    /// Writes the `moved` vertices to the game's arrays, with the normals that depend on them.
    /// Gives the run that it wrote, and the bounds.
    [[nodiscard]] DentChange write(std::span<const Vec3> now,
                                   std::span<const std::uint32_t> moved) const;

    /// A list of numbers for each of many things.
    struct Lists {
        [[nodiscard]] std::span<const std::uint32_t> operator[](std::size_t owner) const {
            return std::span(items).subspan(starts[owner], starts[owner + 1] - starts[owner]);
        }

        std::vector<std::uint32_t> starts;
        std::vector<std::uint32_t> items;
    };

    VertexArray out_positions;
    VertexArray out_normals;
    BodyId body = BodyId::none;
    Vec3 scale{1.0F};

    /// The collider that follows, as it first was.
    ColliderId collider = ColliderId::none;
    ColliderParams whole_collider;

    std::vector<Vec3> positions;
    std::vector<Vec3> normals;
    std::vector<std::array<std::uint32_t, 3>> triangles;

    /// Vertices with one position and one normal are a group, as along the seam of a texture, and
    /// are shaded as one. Each vertex's group; and each group's vertices, triangles and facing.
    std::vector<std::uint32_t> groups;
    Lists members;
    Lists fans;
    std::vector<Vec3> facings;
};

}  // namespace surefoot::detail

// A generated level, in plain numbers that any engine can build.
#pragma once

#include <surefoot/world.hpp>

#include <vector>

namespace surefoot::bench {

struct Prop {
    /// A box, a sphere, a capsule or a hull.
    ShapeType type = ShapeType::box;
    Pose pose{};

    /// Half extents. A round prop's radius is x, and half of a capsule's cylinder is y.
    Vec3 size{0.0F};

    /// Of a hull.
    std::vector<Vec3> points{};

    /// Of one that is loose, in kilograms.
    float mass = 0;
};

struct Level {
    /// One mesh, its front faces outward.
    std::vector<Vec3> vertices{};
    std::vector<std::array<std::uint32_t, 3>> triangles{};

    /// Static, each a body of its own.
    std::vector<Prop> props{};

    /// Dynamic.
    std::vector<Prop> loose{};

    /// It reaches this far from the origin along x and z, in metres.
    float reach = 0;
};

/// A square of hills in cells of one metre, with a hut and a prop for every twenty cells: 2.5
/// triangles a cell.
Level generate_level(std::uint32_t cells_a_side);

/// 100,000 triangles and 2,000 props.
const Level& standard_level();

/// A mesh of 64 rooms with doorways, each with a pillar, and stairs up to a gallery.
Level rooms_level();

/// A walled yard, 60 m wide, strewn with 6,000 tumbled boxes and hulls.
Level rubble_level();

/// A walled yard, 10 m wide, of bumpy ground in 500,000 triangles with sides of 2 cm.
Level fine_level();

/// A floor with 200 loose cans, bottles, balls, boxes and chairs, in a lane 4 m wide that runs from
/// the origin for 40 m along x.
Level cluttered_level();

/// The height of the hills.
float ground_height(float x, float z);

World world_of(const Level& level);

}  // namespace surefoot::bench

// The checks on surfaces and on shapes that are being placed. Each gives the first fault.
#pragma once

#include <surefoot/shape.hpp>

#include <string_view>

namespace surefoot::shapes {

/// How the caller's API spells each field. The texts are static.
struct PlacementFields {
    std::string_view shape;
    std::string_view position;
    std::string_view rotation;
    std::string_view scale;
};

/// The shape is not `none`, the scale suits it, and neither it nor its position is out of range.
Result<> check_placement(const Shape& shape, const Pose& pose, Vec3 scale,
                         const PlacementFields& fields);

Result<> check_surface(const Surface& surface);

/// The materials of a mesh or a heightfield that has `count` triangles or cells. Indices that pass
/// fit in 16 bits.
Result<> check_materials(std::span<const Surface> surfaces, std::span<const std::uint32_t> indices,
                         std::size_t count, std::string_view indices_field);

/// Finite, and within `max_coordinate`.
Result<> check_points(std::span<const Vec3> points, std::string_view field);

/// With its rotation of unit length, which a pose that passed the checks has only roughly.
Pose normalised(const Pose& pose);

}  // namespace surefoot::shapes

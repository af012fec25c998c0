#include "shapes/checks.hpp"

#include "base/checks.hpp"
#include "shapes/shape_data.hpp"

namespace surefoot::shapes {

Result<> check_placement(const Shape& shape, const Pose& pose, Vec3 scale,
                         const PlacementFields& fields) {
    if (shape.type() == ShapeType::none)
        return Error{fields.shape, 0, "must be a shape that one of Shape's factories made"};
    const ShapeData& data = data_of(shape);
    base::Checks checks;
    checks.vector(fields.position, pose.position).rotation(fields.rotation, pose.rotation);
    for (const float part : {scale.x, scale.y, scale.z}) {
        const float size = std::abs(part);
        checks
            .that(size >= 1e-6F && size <= 1e6F, fields.scale, part,
                  "must be from 1e-6 to 1e6, or the negative of that to mirror")
            .that(size == std::abs(scale.x) || !data.needs_uniform_scale, fields.scale, part,
                  "must be the same size on all axes for a round shape or a turned part");
    }
    const float reach = geometry::magnitude(
        geometry::box_between(data.bounds.min * scale, data.bounds.max * scale));
    checks.that(reach <= max_coordinate, fields.scale, geometry::largest_part(glm::abs(scale)),
                "must keep the shape within 1e8 of its origin");
    return checks.result();
}

Result<> check_surface(const Surface& surface) {
    base::Checks checks;
    checks.not_negative("Surface::friction", surface.friction)
        .share("Surface::bounce", surface.bounce)
        .share("Surface::rolling_resistance", surface.rolling_resistance)
        .vector("Surface::conveyor", surface.conveyor)
        .within("Surface::max_slope", surface.max_slope.value_or(0.0F), 0, 1.55F,
                "must be from 0 to 1.55 radians");
    if (surface.one_way != Vec3(0.0F)) checks.direction("Surface::one_way", surface.one_way);
    return checks.result();
}

Result<> check_materials(std::span<const Surface> surfaces, std::span<const std::uint32_t> indices,
                         std::size_t count, std::string_view indices_field) {
    constexpr std::size_t max_surfaces = 65536;
    if (surfaces.size() > max_surfaces)
        return base::coded(ErrorCode::past_limit,
                           {"the number of surfaces", static_cast<double>(surfaces.size()),
                            "must be at most 65536"});
    for (std::size_t index = 0; index < surfaces.size(); ++index)
        if (const Result<> checked = check_surface(surfaces[index]); !checked)
            return base::at_index(checked.error(), index);
    if (indices.size() != (surfaces.empty() ? 0 : count))
        return Error{indices_field, static_cast<double>(indices.size()),
                     "its size must be one for each triangle or cell, or zero with no surfaces"};
    for (std::size_t index = 0; index < indices.size(); ++index)
        if (indices[index] >= surfaces.size())
            return Error{indices_field, static_cast<double>(indices[index]),
                         "must be under the number of surfaces", index};
    return {};
}

Result<> check_points(std::span<const Vec3> points, std::string_view field) {
    base::Checks checks;
    for (std::size_t index = 0; index < points.size(); ++index)
        if (checks.vector(field, points[index]).failed())
            return base::at_index(checks.error(), index);
    return {};
}

Pose normalised(const Pose& pose) {
    // One that is unit to within rounding is left alone, so a pose read back is the pose given.
    constexpr float rounding = 5e-7F;
    if (std::abs(glm::dot(pose.rotation, pose.rotation) - 1) <= rounding) return pose;
    return {pose.position, glm::normalize(pose.rotation)};
}

}  // namespace surefoot::shapes

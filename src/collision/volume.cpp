#include "collision/volume.hpp"

#include "shapes/checks.hpp"

namespace surefoot::collision {

Result<> check_placed(const Volume& volume) {
    base::Checks checks;
    const auto check_radius = [&](std::string_view field, float radius) {
        checks.within(field, radius, 0, max_coordinate, "must be from 0 to 1e8");
    };
    if (const auto* const sphere = std::get_if<Sphere>(&volume)) {
        checks.vector("Sphere::centre", sphere->centre);
        check_radius("Sphere::radius", sphere->radius);
    } else if (const auto* const capsule = std::get_if<Capsule>(&volume)) {
        checks.vector("Capsule::a", capsule->a).vector("Capsule::b", capsule->b);
        check_radius("Capsule::radius", capsule->radius);
    } else if (const auto* const box = std::get_if<Box>(&volume)) {
        checks.vector("Box::half_extents", box->half_extents)
            .positive("Box::half_extents", geometry::smallest_part(box->half_extents))
            .vector("Box::pose.position", box->pose.position)
            .rotation("Box::pose.rotation", box->pose.rotation);
    } else if (const auto* const placed = std::get_if<PlacedShape>(&volume)) {
        return shapes::check_placement(placed->shape, placed->pose, placed->scale,
                                       {"PlacedShape::shape", "PlacedShape::pose.position",
                                        "PlacedShape::pose.rotation", "PlacedShape::scale"});
    }
    return checks.result();
}

Result<> check_solid(const Volume& volume) {
    Result<> checked = check_placed(volume);
    const PlacedShape* const placed = std::get_if<PlacedShape>(&volume);
    if (checked && placed != nullptr && !shapes::data_of(placed->shape).solid)
        checked =
            Error{"PlacedShape::shape.type()", static_cast<double>(placed->shape.type()),
                  "a mesh or a heightfield has no inside: use a hull, or a compound of hulls"};
    return checked;
}

Convex convex_of(const Volume& primitive) {
    if (const auto* const sphere = std::get_if<Sphere>(&primitive))
        return Convex::sphere(sphere->centre, sphere->radius);
    if (const auto* const capsule = std::get_if<Capsule>(&primitive))
        return Convex::capsule(capsule->a, capsule->b, capsule->radius);
    const Box& box = *std::get_if<Box>(&primitive);
    return Convex::box(geometry::Frame(box.pose), box.half_extents);
}

Piece piece_of(const PlacedShape& placed) {
    return {&shapes::data_of(placed.shape), shapes::normalised(placed.pose), placed.scale};
}

}  // namespace surefoot::collision

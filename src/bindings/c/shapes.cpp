// Shapes, from numbers and from arrays.
#include "bindings/c/call.hpp"

using namespace surefoot;
using namespace surefoot::c;

SfErrorCode sf_shape_create_box(SfVec3 half_extents, SfShape* shape) {
    return SF_CALL(half_extents,
                   shape)([](Vec3 half, auto out) { return out.open(Shape::box(half)); });
}

SfErrorCode sf_shape_create_sphere(float radius, SfShape* shape) {
    return SF_CALL(radius,
                   shape)([](float size, auto out) { return out.open(Shape::sphere(size)); });
}

SfErrorCode sf_shape_create_capsule(float radius, float height, SfShape* shape) {
    return SF_CALL(shape)([&](auto out) { return out.open(Shape::capsule({radius, height})); });
}

SfErrorCode sf_shape_create_cylinder(float radius, float height, uint32_t sides, SfShape* shape) {
    return SF_CALL(shape)([&](auto out) {
        return out.open(Shape::cylinder({radius, height, sides}));
    });
}

SfErrorCode sf_shape_create_hull(const SfVec3* points, uint32_t points_count, uint32_t max_vertices,
                                 SfShape* shape) {
    return SF_CALL(list(points, points_count), max_vertices,
                   shape)([](auto cloud, std::uint32_t most, auto out) {
        return out.open(Shape::hull(span_of<Vec3>(cloud), {most}));
    });
}

SfErrorCode sf_shape_create_mesh(const SfMeshParams* params, SfShape* shape) {
    return SF_CALL(params, shape)(
        [](const MeshParams& mesh, auto out) { return out.open(Shape::mesh(mesh)); });
}

SfErrorCode sf_shape_create_heightfield(const SfHeightfieldParams* params, SfShape* shape) {
    return SF_CALL(params, shape)([](const HeightfieldParams& field, auto out) {
        return out.open(Shape::heightfield(field));
    });
}

SfErrorCode sf_shape_create_compound(const SfCompoundPart* parts, uint32_t parts_count,
                                     SfShape* shape) {
    return SF_CALL(list(parts, parts_count), shape)([](auto given, auto out) {
        Reader reader;
        std::vector<CompoundPart> children;
        reader.read(given.items, given.count, children, "parts");
        return reader.failed() ? reader.error() : out.open(Shape::compound(children));
    });
}

SfErrorCode sf_shape_refit(SfShape shape, const SfVec3* vertices, uint32_t vertices_count,
                           SfShape* refitted) {
    return SF_CALL(shape, list(vertices, vertices_count),
                   refitted)([](const Shape& mesh, auto moved, auto out) {
        return out.open(mesh.refit(span_of<Vec3>(moved)));
    });
}

SfErrorCode sf_shape_edit(SfShape shape, const SfHeightEdit* edit, SfShape* edited) {
    return SF_CALL(shape, edit, edited)([](const Shape& field, const HeightEdit& change, auto out) {
        return out.open(field.edit(change));
    });
}

SfErrorCode sf_shape_destroy(SfShape shape) {
    return destroy({__func__, "shape"}, shape);
}

SfErrorCode sf_shape_get_type(SfShape shape, SfShapeType* type) {
    return SF_CALL(shape, type)([](const Shape& self, auto out) { out.put(self.type()); });
}

SfErrorCode sf_shape_get_bounds(SfShape shape, SfAabb* bounds) {
    return SF_CALL(shape, bounds)([](const Shape& self, auto out) { out.put(self.bounds()); });
}

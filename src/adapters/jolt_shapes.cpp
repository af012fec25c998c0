// A convex radius lies within a shape's stated size, so corners are taken as sharp, as Jolt's own
// rays take them. A triangle has no thickness, whatever its radius. Each shape's coordinates are
// about its centre of mass.
#include "adapters/jolt_shapes.hpp"

#include "base/hash.hpp"
#include "base/triangle_batch.hpp"

#include <Jolt/Physics/Collision/Shape/BoxShape.h>
#include <Jolt/Physics/Collision/Shape/CapsuleShape.h>
#include <Jolt/Physics/Collision/Shape/ConvexHullShape.h>
#include <Jolt/Physics/Collision/Shape/CylinderShape.h>
#include <Jolt/Physics/Collision/Shape/MeshShape.h>
#include <Jolt/Physics/Collision/Shape/PlaneShape.h>
#include <Jolt/Physics/Collision/Shape/SphereShape.h>
#include <Jolt/Physics/Collision/Shape/TaperedCylinderShape.h>
#include <Jolt/Physics/Collision/Shape/TriangleShape.h>
#include <Jolt/Physics/Collision/TransformedShape.h>

namespace surefoot::adapters {
namespace {

using JPH::EShapeSubType;
using JPH::EShapeType;

class JoltSupport final : public Support {
public:
    explicit JoltSupport(const JPH::ConvexShape& shape)
        : support_(shape.GetSupportFunction(JPH::ConvexShape::ESupportMode::IncludeConvexRadius,
                                            buffer_, JPH::Vec3::sReplicate(1))) {}

    [[nodiscard]] Vec3 furthest(Vec3 direction) const override {
        return from_jolt(support_->GetSupport(to_jolt(direction)));
    }

private:
    JPH::ConvexShape::SupportBuffer buffer_;
    const JPH::ConvexShape::Support* support_;
};

void hand_over_hull(const JPH::ConvexHullShape& hull, std::uint32_t part, Gatherer& out) {
    constexpr std::size_t most = JPH::ConvexHullShape::cMaxPointsInHull;
    std::array<Vec3, most> points;
    std::array<std::array<std::uint32_t, 3>, 2 * most> triangles;
    std::array<JPH::uint, most> face;
    for (JPH::uint i = 0; i < hull.GetNumPoints(); ++i)
        points[i] = from_jolt(hull.GetPoint(i));
    std::size_t count = 0;
    for (JPH::uint i = 0; i < hull.GetNumFaces(); ++i) {
        const JPH::uint corners = hull.GetFaceVertices(i, most, face.data());
        for (JPH::uint corner = 2; corner < corners && count < triangles.size(); ++corner)
            triangles[count++] = {face[0], face[corner - 1], face[corner]};
    }
    out.hull({{points.data(), hull.GetNumPoints()}, {triangles.data(), count}, part});
}

Frustum frustum_of(const JPH::TaperedCylinderShape& shape) {
    const float middle = -shape.GetCenterOfMass().GetY();
    return {1, middle - shape.GetHalfHeight(), middle + shape.GetHalfHeight(),
            shape.GetBottomRadius(), shape.GetTopRadius()};
}

void hand_over_convex(const JPH::ConvexShape& shape, std::uint32_t part, Handover& out) {
    switch (shape.GetSubType()) {
    case EShapeSubType::Box:
        return out.out().box(
            {from_jolt(static_cast<const JPH::BoxShape&>(shape).GetHalfExtent()), part});
    case EShapeSubType::Sphere:
        return out.out().capsule(
            {.radius = static_cast<const JPH::SphereShape&>(shape).GetRadius(), .part = part});
    case EShapeSubType::Capsule: {
        const auto& capsule = static_cast<const JPH::CapsuleShape&>(shape);
        const Vec3 end(0, capsule.GetHalfHeightOfCylinder(), 0);
        return out.out().capsule({-end, end, capsule.GetRadius(), part});
    }
    case EShapeSubType::ConvexHull:
        return hand_over_hull(static_cast<const JPH::ConvexHullShape&>(shape), part, out.out());
    case EShapeSubType::Cylinder: {
        const auto& cylinder = static_cast<const JPH::CylinderShape&>(shape);
        const float half = cylinder.GetHalfHeight();
        return out.frustum({1, -half, half, cylinder.GetRadius(), cylinder.GetRadius()}, part);
    }
    case EShapeSubType::TaperedCylinder:
        return out.frustum(frustum_of(static_cast<const JPH::TaperedCylinderShape&>(shape)), part);
    case EShapeSubType::Triangle: {
        const auto& flat = static_cast<const JPH::TriangleShape&>(shape);
        const GatheredTriangle triangle{{from_jolt(flat.GetVertex1()), from_jolt(flat.GetVertex2()),
                                         from_jolt(flat.GetVertex3())},
                                        part};
        return out.out().triangles({&triangle, 1});
    }
    default:
        break;
    }
    out.convex(JoltSupport(shape), 0, reinterpret_cast<std::uintptr_t>(&shape), part);
}

// Reads the triangles of a mesh, a heightfield or a plane, some at a time.
class TriangleReader {
public:
    static constexpr std::size_t most = 64;

    TriangleReader(const JPH::Shape& shape, const JPH::AABox& box) : shape_(shape) {
        shape.GetTrianglesStart(context_, box, JPH::Vec3::sZero(), JPH::Quat::sIdentity(),
                                JPH::Vec3::sReplicate(1));
    }

    // Gives how many. None is the end.
    std::size_t read(bool with_materials) {
        return static_cast<std::size_t>(shape_.GetTrianglesNext(
            context_, most, corners_.data(), with_materials ? materials_.data() : nullptr));
    }

    [[nodiscard]] std::array<Vec3, 3> corners(std::size_t triangle) const {
        const JPH::Float3* const p = &corners_[3 * triangle];
        return {Vec3(p[0].x, p[0].y, p[0].z), Vec3(p[1].x, p[1].y, p[1].z),
                Vec3(p[2].x, p[2].y, p[2].z)};
    }

    [[nodiscard]] const JPH::PhysicsMaterial* material(std::size_t triangle) const {
        return materials_[triangle];
    }

private:
    const JPH::Shape& shape_;
    JPH::Shape::GetTrianglesContext context_;
    std::array<JPH::Float3, 3 * most> corners_;
    std::array<const JPH::PhysicsMaterial*, most> materials_;
};

// It is a square, solid to the depth of its half extent.
void hand_over_plane(const JPH::PlaneShape& plane, std::uint32_t part, Handover& out) {
    TriangleReader reader(plane, plane.GetLocalBounds());
    if (reader.read(false) == 0) return;
    const std::array<Vec3, 3> half = reader.corners(0);
    out.slab({half[0], half[1], half[2], half[0] + (half[2] - half[1])},
             from_jolt(plane.GetPlane().GetNormal()) * -plane.GetHalfExtent(), part);
}

class Pieces final : public JPH::TransformedShapeCollector {
public:
    Pieces(const JPH::Body& body, const JoltParams& params, HeldShapes& held, Handover& out)
        : body_(body), params_(params), held_(held), out_(out) {}

    void AddHit(const JPH::TransformedShape& piece) override {
        hand_over(*piece.mShape,
                  {from_jolt(piece.mShapePositionCOM), from_jolt(piece.mShapeRotation)},
                  from_jolt(piece.GetShapeScale()), piece.mSubShapeIDCreator.GetID().GetValue());
    }

    void hand_over(const JPH::Shape& shape, const Pose& pose, Vec3 scale, std::uint32_t part) {
        const EShapeType type = shape.GetType();
        const bool is_whole = type == EShapeType::Convex || type == EShapeType::Plane;
        if (params_.surface && is_whole)
            set_surface(shape.GetMaterial(JPH::SubShapeID()));
        else
            out_.set_surface({.friction = body_.GetFriction()}, false);
        const std::uint64_t fingerprint =
            out_.wants_fingerprints() ? fingerprint_of(shape, part) : 0;
        const std::optional<Aabb> wanted =
            out_.begin_shape(pose, scale, type == EShapeType::HeightField, fingerprint);
        if (!wanted) return;
        if (fingerprint != 0) held_.hold(shape);
        if (type == EShapeType::Convex)
            hand_over_convex(static_cast<const JPH::ConvexShape&>(shape), part, out_);
        else if (type == EShapeType::Plane)
            hand_over_plane(static_cast<const JPH::PlaneShape&>(shape), part, out_);
        else
            hand_over_triangles(shape, *wanted, part);
    }

private:
    // Of all that follows a piece's announcement. The game's rule may change its mind at any time.
    [[nodiscard]] std::uint64_t fingerprint_of(const JPH::Shape& shape, std::uint32_t part) const {
        const std::uint64_t geometry = held_.identity_of(shape);
        if (geometry == 0) return 0;
        base::Hash hash;
        hash.add(geometry + part);
        if (!params_.surface || shape.GetSubType() != EShapeSubType::Mesh) return hash.value();
        const auto add = [&](const JPH::PhysicsMaterial* material) {
            hash.add(base::hash_of(surface_of(material)));
        };
        const auto& materials = static_cast<const JPH::MeshShape&>(shape).GetMaterialList();
        if (materials.empty()) add(nullptr);
        std::ranges::for_each(materials, add);
        return hash.value();
    }

    [[nodiscard]] Surface surface_of(const JPH::PhysicsMaterial* material) const {
        return params_.surface(body_, material ? *material : *JPH::PhysicsMaterial::sDefault);
    }

    void set_surface(const JPH::PhysicsMaterial* material) {
        out_.set_surface(surface_of(material), true);
    }

    void hand_over_triangles(const JPH::Shape& shape, const Aabb& wanted, std::uint32_t part) {
        const bool has_rule = static_cast<bool>(params_.surface);
        TriangleReader reader(shape, to_jolt(wanted));
        base::TriangleBatch batch(out_.out());
        std::optional<const JPH::PhysicsMaterial*> material;
        while (const std::size_t count = reader.read(has_rule)) {
            for (std::size_t i = 0; i < count; ++i) {
                if (has_rule && material != reader.material(i)) {
                    batch.flush();
                    material = reader.material(i);
                    set_surface(*material);
                    out_.change_surface();
                }
                const auto [a, b, c] = reader.corners(i);
                batch.add(a, b, c, part);
            }
        }
        batch.flush();
    }

    const JPH::Body& body_;
    const JoltParams& params_;
    HeldShapes& held_;
    Handover& out_;
};

}  // namespace

void hand_over_shapes(const JPH::Body& body, const Aabb& box, const JoltParams& params,
                      HeldShapes& held, Handover& out) {
    Pieces pieces(body, params, held, out);
    const JPH::Shape& shape = *body.GetShape();
    const Pose pose{from_jolt(body.GetCenterOfMassPosition()), from_jolt(body.GetRotation())};
    const EShapeType type = shape.GetType();
    if (type == EShapeType::Convex || type == EShapeType::Mesh || type == EShapeType::HeightField)
        pieces.hand_over(shape, pose, Vec3(1.0F), no_part);
    else
        shape.CollectTransformedShapes(to_jolt(box), to_jolt(pose.position), body.GetRotation(),
                                       JPH::Vec3::sReplicate(1), {}, pieces, {});
}

}  // namespace surefoot::adapters

// The margin of a box or a cylinder lies within its stated size, so its corners are taken as sharp.
// That of any other convex shape lies outside, and is kept. A mesh's is left out.
#include "adapters/bullet_shapes.hpp"

#include "base/triangle_batch.hpp"

#include <BulletCollision/BroadphaseCollision/btDbvt.h>
#include <BulletCollision/BroadphaseCollision/btQuantizedBvh.h>
#include <BulletCollision/CollisionShapes/btBoxShape.h>
#include <BulletCollision/CollisionShapes/btCapsuleShape.h>
#include <BulletCollision/CollisionShapes/btCompoundShape.h>
#include <BulletCollision/CollisionShapes/btConvexHullShape.h>
#include <BulletCollision/CollisionShapes/btCylinderShape.h>
#include <BulletCollision/CollisionShapes/btSphereShape.h>
#include <BulletCollision/CollisionShapes/btStaticPlaneShape.h>
#include <BulletCollision/CollisionShapes/btUniformScalingShape.h>
#include <LinearMath/btAabbUtil2.h>

#include <mutex>

namespace surefoot::adapters {
namespace {

// A plane is a solid that reaches this far from its origin, along it and behind it, in metres.
constexpr float plane_reach = 1e5F;

// Bullet's own trees number a triangle in as many bits: 21 in some versions, and 27 in others. A
// heightfield has no tree, and gives its column as the sub-mesh, so it needs room for both.
constexpr std::uint32_t mesh_triangle_bits = 31 - MAX_NUM_PARTS_IN_BITS;
constexpr std::uint32_t heightfield_row_bits = 21;

class BulletSupport final : public Support {
public:
    explicit BulletSupport(const btConvexShape& shape) : shape_(shape) {}

    [[nodiscard]] Vec3 furthest(Vec3 direction) const override {
        return from_bullet(shape_.localGetSupportingVertexWithoutMargin(to_bullet(direction)));
    }

    [[nodiscard]] std::size_t point_count() const override {
        if (shape_.getShapeType() != CONVEX_HULL_SHAPE_PROXYTYPE) return 0;
        return static_cast<std::size_t>(hull().getNumPoints());
    }

    [[nodiscard]] Vec3 point(std::size_t index) const override {
        return from_bullet(hull().getScaledPoint(static_cast<int>(index)));
    }

private:
    [[nodiscard]] const btConvexHullShape& hull() const {
        return static_cast<const btConvexHullShape&>(shape_);
    }

    const btConvexShape& shape_;
};

void hand_over_convex(const btConvexShape& shape, std::uint32_t part, Handover& out) {
    switch (shape.getShapeType()) {
    case BOX_SHAPE_PROXYTYPE:
        return out.out().box(
            {from_bullet(static_cast<const btBoxShape&>(shape).getHalfExtentsWithMargin()), part});
    case SPHERE_SHAPE_PROXYTYPE:
        return out.out().capsule(
            {.radius = static_cast<float>(static_cast<const btSphereShape&>(shape).getRadius()),
             .part = part});
    case CAPSULE_SHAPE_PROXYTYPE: {
        const auto& capsule = static_cast<const btCapsuleShape&>(shape);
        Vec3 end(0.0F);
        end[capsule.getUpAxis()] = static_cast<float>(capsule.getHalfHeight());
        return out.out().capsule({-end, end, static_cast<float>(capsule.getRadius()), part});
    }
    case CYLINDER_SHAPE_PROXYTYPE: {
        const auto& cylinder = static_cast<const btCylinderShape&>(shape);
        const float half = from_bullet(cylinder.getHalfExtentsWithMargin())[cylinder.getUpAxis()];
        const auto radius = static_cast<float>(cylinder.getRadius());
        return out.frustum({cylinder.getUpAxis(), -half, half, radius, radius}, part);
    }
    default:
        out.convex(BulletSupport(shape), static_cast<float>(shape.getMargin()),
                   reinterpret_cast<std::uintptr_t>(&shape), part);
    }
}

// Takes y = 0 to the plane, so that its far corners lie in it exactly.
btTransform frame_of(const btStaticPlaneShape& plane) {
    const btVector3& normal = plane.getPlaneNormal();
    btVector3 along;
    btVector3 across;
    btPlaneSpace1(normal, along, across);
    const btMatrix3x3 rows(across, normal, along);
    return btTransform(rows.transpose(), normal * plane.getPlaneConstant());
}

template <class Visit>
class LeafVisitor final : public btDbvt::ICollide {
public:
    explicit LeafVisitor(Visit visit) : visit_(visit) {}

    using btDbvt::ICollide::Process;
    void Process(const btDbvtNode* leaf) override { visit_(leaf->dataAsInt); }

private:
    Visit visit_;
};

template <class Visit>
class TriangleVisitor final : public btTriangleCallback {
public:
    TriangleVisitor(std::uint32_t triangle_bits, Visit visit)
        : triangle_bits_(triangle_bits), visit_(visit) {}

    void processTriangle(btVector3* corners, int mesh, int triangle) override {
        visit_({from_bullet(corners[0]), from_bullet(corners[1]), from_bullet(corners[2])},
               static_cast<std::uint32_t>(mesh) << triangle_bits_ |
                   static_cast<std::uint32_t>(triangle));
    }

private:
    std::uint32_t triangle_bits_;
    Visit visit_;
};

class Pieces {
public:
    Pieces(const btCollisionObject& object, const Aabb& box, const BulletParams& params,
           Handover& out)
        : object_(object), box_(box), params_(params), out_(out) {}

    void hand_over(const btCollisionShape& shape, const btTransform& transform, const Pose& pose,
                   std::uint32_t part) {
        if (shape.isCompound())
            hand_over_children(static_cast<const btCompoundShape&>(shape), transform, part);
        else if (shape.isConvex())
            hand_over_scaled(static_cast<const btConvexShape&>(shape), pose, 1, part);
        else if (shape.getShapeType() == STATIC_PLANE_PROXYTYPE)
            hand_over_plane(static_cast<const btStaticPlaneShape&>(shape), transform, part);
        else if (shape.isConcave())
            hand_over_triangles(static_cast<const btConcaveShape&>(shape), pose, part);
    }

private:
    void set_surface(std::uint32_t part) {
        if (params_.surface)
            out_.set_surface(params_.surface(object_, part), true);
        else
            out_.set_surface({.friction = static_cast<float>(object_.getFriction())}, false);
    }

    void hand_over_children(const btCompoundShape& compound, const btTransform& transform,
                            std::uint32_t part) {
        const auto visit = [&](int child) {
            const btTransform placed = transform * compound.getChildTransform(child);
            hand_over(*compound.getChildShape(child), placed, from_bullet(placed),
                      part != no_part ? part : static_cast<std::uint32_t>(child));
        };
        const btDbvt* const tree = compound.getDynamicAabbTree();
        if (tree == nullptr) {
            for (int child = 0; child < compound.getNumChildShapes(); ++child)
                visit(child);
            return;
        }
        btVector3 low;
        btVector3 high;
        btTransformAabb(to_bullet(box_.min), to_bullet(box_.max), 0, transform.inverse(), low,
                        high);
        LeafVisitor visitor(visit);
        tree->collideTV(tree->m_root, btDbvtVolume::FromMM(low, high), visitor);
    }

    void hand_over_scaled(const btConvexShape& shape, const Pose& pose, float scale,
                          std::uint32_t part) {
        if (shape.getShapeType() == UNIFORM_SCALING_SHAPE_PROXYTYPE) {
            const auto& scaled = static_cast<const btUniformScalingShape&>(shape);
            return hand_over_scaled(*scaled.getChildShape(), pose,
                                    scale * static_cast<float>(scaled.getUniformScalingFactor()),
                                    part);
        }
        set_surface(part);
        if (out_.begin_shape(pose, Vec3(scale))) hand_over_convex(shape, part, out_);
    }

    void hand_over_plane(const btStaticPlaneShape& plane, const btTransform& transform,
                         std::uint32_t part) {
        constexpr float r = plane_reach;
        set_surface(part);
        if (out_.begin_shape(from_bullet(transform * frame_of(plane)), Vec3(1.0F)))
            out_.slab({Vec3(r, 0, r), Vec3(r, 0, -r), Vec3(-r, 0, -r), Vec3(-r, 0, r)}, {0, -r, 0},
                      part);
    }

    void hand_over_triangles(const btConcaveShape& mesh, const Pose& pose, std::uint32_t part) {
        const bool varies = params_.surface && part == no_part;
        if (varies)
            out_.set_surface({}, false);
        else
            set_surface(part);
        const std::optional<Aabb> wanted =
            out_.begin_shape(pose, Vec3(1.0F), mesh.getShapeType() == TERRAIN_SHAPE_PROXYTYPE);
        if (!wanted) return;

        base::TriangleBatch batch(out_.out());
        const bool is_heightfield = mesh.getShapeType() == TERRAIN_SHAPE_PROXYTYPE;
        const std::uint32_t bits = is_heightfield ? heightfield_row_bits : mesh_triangle_bits;
        TriangleVisitor visitor(
            bits, [&](const std::array<Vec3, 3>& corners, std::uint32_t triangle) {
                if (varies) {
                    batch.flush();
                    set_surface(triangle);
                    out_.change_surface();
                }
                batch.add(corners[0], corners[1], corners[2], part != no_part ? part : triangle);
            });
        // A GImpact mesh counts its readers, with no guard of its own.
        std::unique_lock<std::mutex> lock;
        if (mesh.getShapeType() == GIMPACT_SHAPE_PROXYTYPE) lock = out_.lock_engine();
        mesh.processAllTriangles(&visitor, to_bullet(wanted->min), to_bullet(wanted->max));
        batch.flush();
    }

    const btCollisionObject& object_;
    const Aabb& box_;
    const BulletParams& params_;
    Handover& out_;
};

}  // namespace

void hand_over_shapes(const btCollisionObject& object, const Pose& pose, const Aabb& box,
                      const BulletParams& params, Handover& out) {
    Pieces(object, box, params, out)
        .hand_over(*object.getCollisionShape(), object.getWorldTransform(), pose, no_part);
}

}  // namespace surefoot::adapters

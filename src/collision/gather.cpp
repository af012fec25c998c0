#include "collision/gather.hpp"

#include "geometry/simd/float3.hpp"
#include "shapes/visit.hpp"

#include <surefoot/short_list.hpp>

namespace surefoot::collision {
namespace {

using geometry::Float3;
using shapes::Piece;

// A gatherer only turns a surface's directions.
Surface mirrored(Surface surface, Vec3 scale) {
    if (geometry::smallest_part(scale) > 0) return surface;
    surface.conveyor *= glm::sign(scale);
    surface.one_way *= glm::sign(scale);
    return surface;
}

// Hands triangles over in runs of one surface, so that a virtual call is shared by many.
class TriangleBatch {
public:
    TriangleBatch(const Piece& piece, const Aabb& wanted, Gatherer& out)
        : piece_(piece), set_(piece.shape->triangles),
          out_(out), wanted_{Float3(wanted.min), Float3(wanted.max)} {}

    void add_leaf(std::uint32_t leaf) {
        if (!set_.layout->surfaces.empty()) return add_leaf_with_surfaces(leaf);
        if (size_ + geometry::LeafRange::max_count > capacity) flush();
        std::size_t size = size_;
        set_.each_in_leaf(leaf, [&](const Vec3& a, const Vec3& b, const Vec3& c,
                                    std::uint32_t part) { size += write(size, a, b, c, part); });
        size_ = size;
    }

    void flush() {
        if (size_ > 0) out_.triangles({batch_.begin(), size_});
        size_ = 0;
    }

private:
    static constexpr std::size_t capacity = 96;

    // Whether a triangle is wanted cannot be predicted, so each is written. Gives 1 to keep it.
    std::size_t write(std::size_t place, const Vec3& a, const Vec3& b, const Vec3& c,
                      std::uint32_t part) {
        const std::array corners{Float3(a), Float3(b), Float3(c)};
        GatheredTriangle& written = batch_.begin()[place];
        for (std::size_t i = 0; i < 3; ++i)
            written.corners[i] = Vec3(corners[i]);
        written.part = piece_.part_of(part);
        return wanted_.meets(box_around(corners[0], corners[1], corners[2])) ? 1 : 0;
    }

    void add_leaf_with_surfaces(std::uint32_t leaf) {
        set_.each_in_leaf(leaf,
                          [&](const Vec3& a, const Vec3& b, const Vec3& c, std::uint32_t part) {
                              if (size_ == capacity) flush();
                              if (set_.surface(part) != surface_) {
                                  flush();
                                  surface_ = set_.surface(part);
                                  out_.surface(mirrored(*surface_, piece_.scale));
                              }
                              size_ += write(size_, a, b, c, part);
                          });
    }

    const Piece& piece_;
    const shapes::TriangleSet& set_;
    Gatherer& out_;
    geometry::Box3 wanted_;
    const Surface* surface_ = nullptr;

    // Only its storage is used, which costs nothing to make.
    ShortList<GatheredTriangle, capacity> batch_;
    std::size_t size_ = 0;
};

void hand_over_triangles(const Piece& piece, const Aabb& wanted, Gatherer& out) {
    TriangleBatch batch(piece, wanted, out);
    const shapes::TriangleSet& set = piece.shape->triangles;
    set.with_tree([&](const auto& tree) {
        geometry::walk_all_overlaps(
            tree, wanted, [&](std::uint32_t leaf) { set.prefetch_one_leaf(leaf); },
            [&](std::uint32_t leaf) { batch.add_leaf(leaf); });
    });
    batch.flush();
}

void hand_over(const Piece& piece, GatheredCollider& announced, Gatherer& out) {
    announced.pose = piece.pose;
    announced.scale = piece.scale;
    announced.is_terrain = piece.shape->type == ShapeType::heightfield;
    announced.surface = mirrored(*piece.surface, piece.scale);
    const std::optional<Aabb> wanted = out.begin(announced);
    if (!wanted) return;
    const shapes::ShapeData& shape = *piece.shape;
    if (shape.has_triangles()) {
        hand_over_triangles(piece, *wanted, out);
    } else if (shape.is_round()) {
        const Vec3 end(0, shape.half_length, 0);
        out.capsule({-end, end, shape.radius, piece.part});
    } else if (shape.type == ShapeType::box) {
        out.box({shape.bounds.max, piece.part});
    } else {
        out.hull({shape.hull.vertices, shape.hull.triangles, piece.part});
    }
}

void hand_over(const Collider& collider, const Aabb& box, GatheredCollider& announced,
               Gatherer& out) {
    announced.body = collider.body;
    announced.collider = collider.id;
    announced.tag = collider.tag;
    announced.is_trigger = collider.trigger;
    shapes::each_piece(collider.piece(), box,
                       [&](const Piece& piece) { hand_over(piece, announced, out); });
}

bool is_wanted(const Collider& collider, const Gather& request) {
    return collider.trigger == request.triggers && meet(collider.layers, request.layers);
}

// Around all that the collider may have crossed to get here, as seen from where it is now.
Aabb box_reached(const Collider& collider, const BodyMotion& motion, const Gather& request) {
    const Vec3 arm = glm::max(collider.bounds.max - motion.pose.position,
                              motion.pose.position - collider.bounds.min);
    const float turn = std::min(glm::length(motion.spin) * request.look_back, 2.0F);
    const Vec3 travel = motion.velocity * request.look_back;
    return geometry::swept(request.box, travel, turn * glm::length(arm));
}

}  // namespace

void gather_static(const Colliders& colliders, const Gather& request, Gatherer& out) {
    GatheredCollider announced;
    geometry::walk_overlaps(colliders.static_phase().tree(), request.box, [&](std::uint32_t leaf) {
        const Collider& collider = colliders.at(leaf);
        if (is_wanted(collider, request)) hand_over(collider, request.box, announced, out);
        return true;
    });
}

void gather_moving(const Colliders& colliders, const MovingBodies& bodies, const Gather& request,
                   Gatherer& out) {
    GatheredCollider announced;
    const auto visit = [&](const Collider& collider) {
        if (!is_wanted(collider, request)) return;
        announced.type = bodies.type(collider.body);
        if (request.bodies == Gather::Bodies::kinematic_bodies &&
            announced.type != BodyType::kinematic)
            return;
        announced.motion = bodies.motion(collider.body);
        const Aabb reached = box_reached(collider, announced.motion, request);
        if (!geometry::overlaps(collider.bounds, reached)) return;
        hand_over(collider, reached, announced, out);
    };
    bodies.speeds().each_near(colliders, request.box, request.look_back, visit);
}

}  // namespace surefoot::collision

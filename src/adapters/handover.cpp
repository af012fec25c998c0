#include "adapters/handover.hpp"

#include "adapters/state.hpp"
#include "geometry/bounds.hpp"
#include "shapes/checks.hpp"

#include <algorithm>

namespace surefoot::adapters {
namespace {

using Indices = std::array<std::uint32_t, 3>;

constexpr std::uint32_t least_sides = 32;
constexpr std::uint32_t most_sides = 128;

// Found by halving angles, since a sine from libm differs between platforms.
const std::array<glm::vec2, most_sides>& unit_circle() {
    static const std::array<glm::vec2, most_sides> circle = [] {
        std::array<glm::vec2, most_sides> points{};
        points[0] = {1, 0};
        points[most_sides / 4] = {0, 1};
        points[most_sides / 2] = -points[0];
        points[3 * most_sides / 4] = -points[most_sides / 4];
        for (std::uint32_t gap = most_sides / 8; gap > 0; gap /= 2)
            for (std::uint32_t i = gap; i < most_sides; i += 2 * gap)
                points[i] = glm::normalize(points[i - gap] + points[(i + gap) % most_sides]);
        return points;
    }();
    return circle;
}

// Enough for each side to be within 5 mm of the circle, up to a radius of 16 m.
std::uint32_t sides_for(float radius) {
    return radius <= 1 ? least_sides : radius <= 4 ? 2 * least_sides : most_sides;
}

}  // namespace

std::optional<Aabb> Handover::begin_body(const FoundBody& body) {
    Layers layers = body.layers;
    announced_.type = body.type;
    announced_.motion = body.motion;
    announced_.body = body.id;
    carried_surface_.reset();
    if (body.type == BodyType::kinematic) {
        if (const auto proxy = state_.proxies.find(body.id); proxy != state_.proxies.end()) {
            layers = proxy->second.shape.layers;
            announced_.type = BodyType::character;
            const std::uint32_t steps = state_.status.steps.value_or(0);
            announced_.motion = proxy->second.motion(body.motion.pose, steps);
            announced_.motion.velocity =
                proxy->second.bearing.seen_velocity(steps, proxy->second.knock);
            announced_.character = proxy->second.bearing.motion_at(steps, state_.status.step_time);
        } else if (const Carried* const carried = state_.carried.find(body.id)) {
            layers = carried->params.layers;
            announce(*carried, body.motion.pose.rotation);
        }
    }
    if (!meet(layers, request_.layers)) return std::nullopt;
    announced_.collider = static_cast<ColliderId>(body.id);
    announced_.tag = body.tag;
    announced_.is_trigger = request_.triggers;
    if (body.type == BodyType::static_body) return request_.box;
    const Aabb reached =
        geometry::swept_with(request_.box, body.motion, body.bounds, request_.look_back);
    if (!geometry::overlaps(body.bounds, reached)) return std::nullopt;
    return reached;
}

// What a character carries is its body's, and is put where it is, as a wall that has not moved.
void Handover::announce(const Carried& carried, Quat rotation) {
    announced_.body = state_.carried.owner_of(carried.body);
    const Proxy& owner = state_.proxies.at(announced_.body);
    announced_.motion = {.pose = owner.pose, .teleports = owner.teleports};
    Surface& surface = carried_surface_.emplace(carried.params.surface);
    for (Vec3* const direction : {&surface.conveyor, &surface.one_way})
        *direction = glm::conjugate(owner.pose.rotation) * rotation *
                     (*direction * glm::sign(carried.params.scale));
}

void Handover::set_surface(const Surface& surface, bool from_game) {
    surface_ = carried_surface_.value_or(surface);
    if (!from_game || carried_surface_) return;
    if (const Result<> checked = shapes::check_surface(surface); !checked) {
        state_.fault.raise(checked.error());
        surface_ = {};
    }
}

// A gatherer takes the directions in the piece's axes.
void Handover::turn_surface() {
    announced_.surface = surface_;
    const Quat& of_body = announced_.motion.pose.rotation;
    if (announced_.pose.rotation == of_body) return;
    const Quat turn = glm::conjugate(announced_.pose.rotation) * of_body;
    announced_.surface.conveyor = turn * surface_.conveyor;
    announced_.surface.one_way = turn * surface_.one_way;
}

std::optional<Aabb> Handover::begin_shape(const Pose& pose, Vec3 scale, bool is_terrain,
                                          std::uint64_t fingerprint) {
    announced_.fingerprint =
        fingerprint == 0 ? 0 : fingerprint + static_cast<std::uint64_t>(state_.era);
    announced_.is_terrain = is_terrain;
    announced_.pose = pose;
    announced_.scale = scale;
    turn_surface();
    return out_.begin(announced_);
}

void Handover::change_surface() {
    turn_surface();
    out_.surface(announced_.surface);
}

std::unique_lock<std::mutex> Handover::lock_engine() const {
    return std::unique_lock(state_.engine_mutex);
}

// Corner 2i is on the bottom rim, and corner 2i + 1 above it.
void Handover::frustum(const Frustum& frustum, std::uint32_t part) {
    const float widest = std::max(frustum.bottom_radius, frustum.top_radius);
    const std::uint32_t sides = sides_for(widest * std::abs(announced_.scale.x));
    std::array<Vec3, std::size_t{2} * most_sides> corners;
    std::array<Indices, std::size_t{4} * most_sides> triangles;
    std::size_t count = 0;
    for (std::uint32_t side = 0; side < sides; ++side) {
        const std::uint32_t here = 2 * side;
        const std::uint32_t next = 2 * ((side + 1) % sides);
        for (const std::uint32_t rim : {0U, 1U}) {
            const float radius = rim == 0 ? frustum.bottom_radius : frustum.top_radius;
            const glm::vec2 across = unit_circle()[side * most_sides / sides] * radius;
            Vec3& corner = corners[here + rim];
            corner[frustum.axis] = rim == 0 ? frustum.bottom : frustum.top;
            corner[(frustum.axis + 1) % 3] = across.x;
            corner[(frustum.axis + 2) % 3] = across.y;
            if (radius == 0) continue;
            triangles[count++] = {here + rim, next + rim, rim == 0 ? here + 1 : next};
            if (side > 0 && side + 1 < sides) triangles[count++] = {rim, here + rim, next + rim};
        }
    }
    out_.hull({{corners.data(), std::size_t{2} * sides}, {triangles.data(), count}, part});
}

void Handover::slab(const std::array<Vec3, 4>& face, Vec3 depth, std::uint32_t part) {
    std::array<Vec3, 8> corners{};
    std::array<Indices, 12> triangles{{{0, 1, 2}, {0, 2, 3}, {4, 5, 6}, {4, 6, 7}}};
    for (std::uint32_t i = 0; i < 4; ++i) {
        const std::uint32_t next = (i + 1) % 4;
        corners[i] = face[i];
        corners[i + 4] = face[i] + depth;
        triangles[4 + 2 * i] = {i, next, next + 4};
        triangles[5 + 2 * i] = {i, next + 4, i + 4};
    }
    out_.hull({corners, triangles, part});
}

void Handover::convex(const Support& shape, float margin, std::uintptr_t identity,
                      std::uint32_t part) {
    const std::shared_ptr<const Faces> faces = state_.hulls.faces_of(shape, margin, identity);
    if (!faces->triangles.empty()) out_.hull({faces->vertices, faces->triangles, part});
}

}  // namespace surefoot::adapters

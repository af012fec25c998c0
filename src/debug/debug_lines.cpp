// A world is drawn by gathering it, as a character does. So the lines show what a move really
// meets, and they work over any engine's `Surroundings`.
#include <surefoot/debug_lines.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

namespace surefoot {
namespace {

// How far ahead the velocity's line reaches, in seconds.
constexpr float look_ahead = 0.2F;

// Unit normals whose cosine is over this, within 2.5 degrees, would be drawn as one line.
constexpr float same_direction = 0.999F;

// The cosines of a quarter turn in four steps. Backward, they are the sines.
constexpr std::array<float, 5> cosines{1, 0.9238795F, 0.7071068F, 0.3826834F, 0};

// Two unit vectors square to a unit axis, and to each other.
std::pair<Vec3, Vec3> across(Vec3 axis) {
    const Vec3 other = std::abs(axis.x) < 0.5F ? Vec3(1, 0, 0) : Vec3(0, 0, 1);
    const Vec3 first = glm::normalize(glm::cross(axis, other));
    return {first, glm::cross(axis, first)};
}

class Pen {
public:
    Pen(std::vector<DebugLine>& lines, DebugKind kind) : lines_(lines), kind_(kind) {}

    void line(Vec3 from, Vec3 to) const {
        if (from != to) lines_.push_back({from, to, kind_});
    }

    void ring(Vec3 centre, Vec3 axis, float radius) const {
        const auto [u, v] = across(axis);
        for (const Vec3& first : {u, -u})
            for (const Vec3& second : {v, -v})
                quarter(centre, first * radius, second * radius);
    }

    void capsule(Vec3 a, Vec3 b, float radius) const {
        const float length = glm::distance(a, b);
        const Vec3 axis = length > 0 ? (b - a) / length : Vec3(0, 1, 0);
        ring(a, axis, radius);
        if (length > 0) ring(b, axis, radius);
        const auto [u, v] = across(axis);
        for (const Vec3& side : {u * radius, v * radius, -u * radius, -v * radius}) {
            line(a + side, b + side);
            quarter(a, side, -axis * radius);
            quarter(b, side, axis * radius);
        }
    }

private:
    void quarter(Vec3 centre, Vec3 from, Vec3 to) const {
        const auto at = [&](std::size_t i) {
            return centre + from * cosines[i] + to * cosines[cosines.size() - 1 - i];
        };
        for (std::size_t i = 1; i < cosines.size(); ++i)
            line(at(i - 1), at(i));
    }

    std::vector<DebugLine>& lines_;
    DebugKind kind_;
};

class Outliner final : public Gatherer {
public:
    Outliner(const Aabb& box, Pen pen) : box_(box), pen_(pen) {}

    std::optional<Aabb> begin(const GatheredCollider& collider) override {
        pose_ = collider.pose;
        scale_ = collider.scale;
        const glm::mat3 back = glm::mat3_cast(glm::conjugate(pose_.rotation));
        const Vec3 centre = back * ((box_.min + box_.max) / 2.0F - pose_.position);
        const Vec3 half = (box_.max - box_.min) / 2.0F;
        const Vec3 reach =
            glm::abs(back[0]) * half.x + glm::abs(back[1]) * half.y + glm::abs(back[2]) * half.z;
        const Vec3 size = glm::abs(scale_);
        return Aabb{centre / scale_ - reach / size, centre / scale_ + reach / size};
    }

    void surface(const Surface& /*surface*/) override {}

    void triangles(std::span<const GatheredTriangle> triangles) override {
        for (const GatheredTriangle& triangle : triangles)
            for (std::size_t i = 0; i < 3; ++i)
                edge(triangle.corners[i], triangle.corners[(i + 1) % 3]);
    }

    void box(const GatheredBox& box) override {
        for (int axis = 0; axis < 3; ++axis) {
            for (int corner = 0; corner < 4; ++corner) {
                Vec3 from = box.half_extents;
                if (corner % 2 == 1) from[(axis + 1) % 3] *= -1;
                if (corner / 2 == 1) from[(axis + 2) % 3] *= -1;
                Vec3 to = from;
                to[axis] *= -1;
                edge(from, to);
            }
        }
    }

    void capsule(const GatheredCapsule& capsule) override {
        pen_.capsule(placed(capsule.a), placed(capsule.b), capsule.radius * std::abs(scale_.x));
    }

    // Two triangles share each edge, which is drawn once.
    void hull(const GatheredHull& hull) override {
        std::vector<std::pair<std::uint32_t, std::uint32_t>> edges;
        for (const auto& triangle : hull.triangles)
            for (std::size_t i = 0; i < 3; ++i)
                edges.emplace_back(std::minmax(triangle[i], triangle[(i + 1) % 3]));
        std::sort(edges.begin(), edges.end());
        edges.erase(std::unique(edges.begin(), edges.end()), edges.end());
        for (const auto& [from, to] : edges)
            edge(hull.vertices[from], hull.vertices[to]);
    }

private:
    [[nodiscard]] Vec3 placed(Vec3 point) const {
        return pose_.position + pose_.rotation * (point * scale_);
    }
    void edge(Vec3 from, Vec3 to) const { pen_.line(placed(from), placed(to)); }

    Aabb box_;
    Pen pen_;
    Pose pose_;
    Vec3 scale_{1.0F};
};

void draw_contact(const Contact& contact, float radius, std::vector<DebugLine>& lines) {
    const DebugKind kind = contact.kind == ContactKind::floor  ? DebugKind::floor_normal
                           : contact.kind == ContactKind::wall ? DebugKind::wall_normal
                                                               : DebugKind::ceiling_normal;
    Pen(lines, kind).line(contact.point, contact.point + contact.normal * (2 * radius));
    Pen(lines, DebugKind::contact_point).ring(contact.point, contact.face_normal, radius / 3);
    if (glm::dot(contact.normal, contact.face_normal) < same_direction)
        Pen(lines, DebugKind::face_normal)
            .line(contact.point, contact.point + contact.face_normal * (2 * radius));
}

}  // namespace

Vec3 debug_colour(DebugKind kind) {
    switch (kind) {
    case DebugKind::static_solid:
        return {0.1F, 0.15F, 0.25F};
    case DebugKind::moving_solid:
        return {0.1F, 0.4F, 1};
    case DebugKind::capsule_stable:
    case DebugKind::floor_normal:
        return {0.2F, 1, 0.4F};
    case DebugKind::capsule_steep:
    case DebugKind::wall_normal:
        return {1, 0.25F, 0.2F};
    case DebugKind::capsule_in_air:
        return {0.4F, 0.85F, 1};
    case DebugKind::ceiling_normal:
        return {0.75F, 0.4F, 1};
    case DebugKind::path:
        return {1, 0.9F, 0.1F};
    case DebugKind::velocity:
        return {1, 0.35F, 0.8F};
    case DebugKind::push:
        return {1, 0.55F, 0.1F};
    case DebugKind::face_normal:
        return {0.1F, 1, 1};
    case DebugKind::contact_point:
        break;
    }
    return Vec3(1.0F);
}

void draw_move(const Character& character, const MoveReport& report,
               std::vector<DebugLine>& lines) {
    const CharacterState& state = character.state;
    const float radius = character.params.radius;
    const DebugKind kind = character.grounded()                     ? DebugKind::capsule_stable
                           : state.ground.footing == Footing::steep ? DebugKind::capsule_steep
                                                                    : DebugKind::capsule_in_air;
    Pen(lines, kind)
        .capsule(state.feet + state.up * radius, state.feet + state.up * (state.height - radius),
                 radius);
    const Vec3 centre = state.feet + state.up * (state.height / 2);
    Pen(lines, DebugKind::velocity)
        .line(centre, centre + (state.velocity + state.carried_velocity) * look_ahead);

    for (const Contact& contact : report.contacts)
        draw_contact(contact, radius, lines);
    for (std::size_t i = 1; i < report.path.size(); ++i)
        Pen(lines, DebugKind::path).line(report.path[i - 1], report.path[i]);
    for (const Push& push : report.pushes)
        Pen(lines, DebugKind::push).line(push.point - push.direction * (2 * radius), push.point);
}

Result<> draw_surroundings(const Surroundings& world, const DebugRegion& region,
                           std::vector<DebugLine>& lines) {
    const Aabb& box = region.box;
    const Layers& layers = region.layers;
    for (int axis = 0; axis < 3; ++axis) {
        if (!(std::abs(box.min[axis]) <= max_coordinate))
            return Error{"Aabb::min", box.min[axis], "must be within 1e8 of zero"};
        if (!(box.max[axis] >= box.min[axis] && box.max[axis] <= max_coordinate))
            return Error{"Aabb::max", box.max[axis], "must be from min to 1e8"};
    }
    Outliner still(box, {lines, DebugKind::static_solid});
    world.gather({.box = box, .layers = layers, .bodies = Gather::Bodies::static_bodies}, still);
    Outliner moving(box, {lines, DebugKind::moving_solid});
    world.gather({.box = box, .layers = layers, .bodies = Gather::Bodies::moving_bodies}, moving);
    return {};
}

}  // namespace surefoot

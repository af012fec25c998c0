// Every rim is an edge of a triangle. Edges with floor on both sides are dropped at once. At points
// along the others, a small ball feels whether the ground falls away, and the capsule whether there
// is room to stand.
#include "audit/brinks.hpp"

#include "base/pose.hpp"
#include "base/trigonometry.hpp"

#include <algorithm>
#include <array>
#include <tuple>

namespace surefoot::audit {
namespace {

// In radii: between the points tried on an edge, and the least between two brinks that face alike.
constexpr double spacing = 2;
constexpr float least_spacing = 1.3F;

// Two brinks face alike if their cosine is over this.
constexpr float alike = 0.7F;

// How far the capsule may be from a rim that it stands on, in radii. It is under one, or the foot
// of every wall would do.
constexpr float overhang = 0.75F;

// A face whose normal has less than this along up is upright, and lies to neither side of its edge.
constexpr float upright = 0.02F;

using Corners = std::array<Vec3, 3>;

// Gives all solids as triangles and round rods, in the setting's axes.
class Shapes : public Gatherer {
public:
    explicit Shapes(const Setting& setting) : setting_(setting) {}
    Shapes(const Shapes&) = delete;
    Shapes& operator=(const Shapes&) = delete;
    virtual ~Shapes() = default;

    bool has_one_way_walls = false;

    void gather(const Aabb& box) {
        box_ = box;
        for (const auto bodies : {Gather::Bodies::static_bodies, Gather::Bodies::moving_bodies})
            setting_.world.gather({box, setting_.check.character.layers, bodies}, *this);
    }

    std::optional<Aabb> begin(const GatheredCollider& collider) final {
        pose_ = collider.pose;
        scale_ = collider.scale;
        surface(collider.surface);
        const glm::mat3 back = glm::mat3_cast(glm::conjugate(pose_.rotation));
        const Vec3 centre = back * ((box_.min + box_.max) / 2.0F - pose_.position) / scale_;
        const Vec3 half = turned_extents(back, (box_.max - box_.min) / 2.0F) / glm::abs(scale_);
        return Aabb{centre - half, centre + half};
    }

    void surface(const Surface& surface) final {
        const Vec3 way = setting_.to_local(pose_.rotation * surface.one_way);
        if (glm::length(flat(way)) > upright * std::abs(way.y)) has_one_way_walls = true;
    }

    void triangles(std::span<const GatheredTriangle> triangles) final {
        for (const GatheredTriangle& each : triangles)
            face({placed(each.corners[0]), placed(each.corners[1]), placed(each.corners[2])});
    }

    void box(const GatheredBox& box) final {
        for (int side = 0; side < 6; ++side) {
            const auto corner = [&](float first, float second) {
                Vec3 point = box.half_extents * (side < 3 ? 1.0F : -1.0F);
                point[(side + 1) % 3] *= first;
                point[(side + 2) % 3] *= second;
                return placed(point);
            };
            face({corner(1, 1), corner(1, -1), corner(-1, -1)});
            face({corner(1, 1), corner(-1, 1), corner(-1, -1)});
        }
    }

    void capsule(const GatheredCapsule& capsule) final {
        rod(placed(capsule.a), placed(capsule.b), capsule.radius * std::abs(scale_.x));
    }

    void hull(const GatheredHull& hull) final {
        for (const auto& [a, b, c] : hull.triangles)
            face({placed(hull.vertices[a]), placed(hull.vertices[b]), placed(hull.vertices[c])});
    }

    static Vec3 turned_extents(const glm::mat3& turn, Vec3 half) {
        return glm::abs(turn[0]) * half.x + glm::abs(turn[1]) * half.y + glm::abs(turn[2]) * half.z;
    }

private:
    virtual void face(const Corners& corners) = 0;
    virtual void rod(Vec3 a, Vec3 b, float radius) = 0;

    [[nodiscard]] Vec3 placed(Vec3 point) const {
        return setting_.to_local(base::to_world(pose_, point * scale_));
    }

    const Setting& setting_;
    Aabb box_;
    Pose pose_;
    Vec3 scale_{1.0F};
};

class Extent final : public Shapes {
public:
    using Shapes::Shapes;
    std::optional<Aabb> all;

private:
    void face(const Corners& corners) override {
        rod(corners[0], corners[1], 0);
        rod(corners[2], corners[2], 0);
    }

    void rod(Vec3 a, Vec3 b, float radius) override {
        const Aabb one{glm::min(a, b) - radius, glm::max(a, b) + radius};
        all = all ? Aabb{glm::min(all->min, one.min), glm::max(all->max, one.max)} : one;
    }
};

// What lies beside an edge, as bits.
constexpr unsigned floor_on_left = 1;
constexpr unsigned floor_on_right = 2;
constexpr unsigned bank_on_left = 4;
constexpr unsigned bank_on_right = 8;
constexpr unsigned top_of_rod = 16;

struct Edge {
    Vec3 from;
    Vec3 to;
    unsigned sides;

    [[nodiscard]] auto ends() const { return std::tie(from.x, from.y, from.z, to.x, to.y, to.z); }
};

// Those that are no steeper than a floor.
class Edges final : public Shapes {
public:
    explicit Edges(const Setting& setting)
        : Shapes(setting), walkable_(base::sine_cosine(setting.check.character.max_slope).cosine) {}

    std::vector<Edge> merged() && {
        std::sort(edges_.begin(), edges_.end(),
                  [](const Edge& a, const Edge& b) { return a.ends() < b.ends(); });
        std::vector<Edge> whole;
        for (const Edge& edge : edges_) {
            if (whole.empty() || whole.back().ends() != edge.ends()) whole.push_back(edge);
            whole.back().sides |= edge.sides;
        }
        return whole;
    }

private:
    void face(const Corners& corners) override {
        const Vec3 normal = glm::cross(corners[1] - corners[0], corners[2] - corners[0]);
        const float area = glm::length(normal);
        if (!(area > 0)) return;
        const float level = std::abs(normal.y) / area;
        for (std::size_t i = 0; i < 3; ++i) {
            Edge edge{corners[i], corners[(i + 1) % 3], 0};
            if (std::tie(edge.to.x, edge.to.z) < std::tie(edge.from.x, edge.from.z))
                std::swap(edge.from, edge.to);
            const Vec3 along = edge.to - edge.from;
            if (glm::length(flat(along)) < walkable_ * glm::length(along)) continue;
            const Vec3 third = corners[(i + 2) % 3] - edge.from;
            const bool on_left = glm::dot(flat(third), beside(flat(along))) > 0;
            const bool rises = third.y * glm::dot(along, along) > along.y * glm::dot(third, along);
            if (level >= walkable_)
                edge.sides = on_left ? floor_on_left : floor_on_right;
            else if (level > upright && rises)
                edge.sides = on_left ? bank_on_left : bank_on_right;
            edges_.push_back(edge);
        }
    }

    void rod(Vec3 a, Vec3 b, float radius) override {
        edges_.push_back({a + upward(radius), b + upward(radius), top_of_rod});
    }

    float walkable_;
    std::vector<Edge> edges_;
};

class Surveyor {
public:
    Surveyor(const Setting& setting, Cell tile)
        : setting_(setting), radius_(setting.radius), tile_(tile), size_(tile_paces * setting.pace),
          feeler_(setting.feeler()), body_(setting.check.character), grid_(setting.pace) {
        body_.state.up = setting.axes[1];
    }

    std::vector<Brink> survey() && {
        const Flat middle = (Flat(tile_) + 0.5F) * size_;
        const Aabb& bounds = setting_.bounds;
        const Vec3 centre = setting_.to_world(raised(middle, (bounds.min.y + bounds.max.y) / 2));
        const Vec3 half = Shapes::turned_extents(
            setting_.axes, Vec3(size_, bounds.max.y - bounds.min.y, size_) / 2.0F + radius_);
        Edges edges(setting_);
        edges.gather({centre - half, centre + half});
        for (const Edge& edge : std::move(edges).merged())
            if ((~edge.sides & (floor_on_left | floor_on_right)) != 0) follow(edge, middle);
        return std::move(found_);
    }

private:
    // An edge may be far longer than the tile, so only the points beside the tile are made.
    void follow(const Edge& edge, Flat middle) {
        const glm::dvec3 along = glm::dvec3(edge.to) - glm::dvec3(edge.from);
        const double length = std::sqrt(along.x * along.x + along.z * along.z);
        const double count = std::max(std::ceil(length / (spacing * radius_)), 1.0);
        const Flat way = unit_or_zero(flat(edge.to - edge.from));
        const double nearest = glm::dot(middle - flat(edge.from), way);
        const auto index = [&](double distance) {
            const double share = length > 0 ? distance / length : distance;
            return static_cast<std::int64_t>(std::clamp(share * count, 0.0, count - 1));
        };
        for (std::int64_t i = index(nearest - size_); i <= index(nearest + size_); ++i) {
            const Vec3 point(glm::dvec3(edge.from) +
                             along * ((static_cast<double>(i) + 0.5) / count));
            if (cell_of(flat(point), size_) != tile_) continue;
            if ((edge.sides & top_of_rod) != 0) {
                try_perch(point);
            } else if ((~edge.sides & (bank_on_left | bank_on_right)) == 0) {
                try_groove(point);
            } else {
                if ((edge.sides & (floor_on_left | bank_on_left)) == 0) try_rim(point, beside(way));
                if ((edge.sides & (floor_on_right | bank_on_right)) == 0)
                    try_rim(point, -beside(way));
            }
        }
    }

    void try_rim(Vec3 point, Flat out) {
        if (is_known(point, out)) return;
        if (is_free(point + raised(out * radius_, -radius_ / 2)) &&
            is_free(point + upward(radius_ / 6)))
            try_standing(point, out);
    }

    void try_perch(Vec3 point) {
        if (!is_known(point, Flat(0.0F))) try_standing(point, Flat(0.0F));
    }

    // The capsule rests well above the bottom of a groove, so it is let down into it.
    void try_groove(Vec3 point) {
        const Vec3 drop = setting_.to_world(upward(-4 * radius_));
        const auto hit = body_.sweep(setting_.world, {.motion = drop,
                                                      .from = setting_.to_world(point) - drop,
                                                      .height = setting_.low_height});
        if (hit && !hit.refused() && hit->distance > 0) try_perch(setting_.to_local(hit->feet));
    }

    void try_standing(Vec3 point, Flat out) {
        const auto stands = [&](Vec3 feet, float search, float height) {
            return body_.place(setting_.world, {feet, search, height}).status ==
                   PlaceStatus::placed;
        };
        const Vec3 over = setting_.to_world(point + upward(body_.params.skin));
        if (!stands(over, overhang * radius_, setting_.low_height)) return;
        const Vec3 feet = body_.state.feet;
        found_.push_back({setting_.to_local(feet), out, !stands(feet, 0, body_.params.height)});
        points_.push_back(point);
        grid_.add(flat(point));
    }

    bool is_free(Vec3 feet) {
        return feeler_.place(setting_.world, {setting_.to_world(feet)}).status ==
               PlaceStatus::placed;
    }

    [[nodiscard]] bool is_known(Vec3 point, Flat out) const {
        bool known = false;
        grid_.around(flat(point), least_spacing * radius_, [&](Id id) {
            known = known || (apart(point, points_[id]) < least_spacing * radius_ &&
                              std::abs(point.y - points_[id].y) < radius_ / 2 &&
                              (out == found_[id].out || glm::dot(out, found_[id].out) > alike));
        });
        return known;
    }

    const Setting& setting_;
    float radius_;
    Cell tile_;
    float size_;
    Character feeler_;
    Character body_;

    std::vector<Brink> found_;
    std::vector<Vec3> points_;
    Grid grid_;
};

}  // namespace

std::vector<Brink> find_brinks(const Setting& setting, Cell tile) {
    return Surveyor(setting, tile).survey();
}

bool measure_level(Setting& setting) {
    Extent extent(setting);
    extent.gather({Vec3(-max_coordinate), Vec3(max_coordinate)});
    setting.bounds = extent.all.value_or(Aabb());
    setting.has_one_way_walls = extent.has_one_way_walls;
    return extent.all.has_value();
}

}  // namespace surefoot::audit

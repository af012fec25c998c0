// Where a character starts. Upright lines are spread over the level's floors, and each gives
// its lowest floor with room to stand, so a roof loses to the floor under it. Of those spots the
// best is near the middle and near their usual height, which rules out pits and the tops of crates.
// The controller itself has the last word on whether it stands there.
#include <surefoot/character.hpp>
#include <surefoot/io/level.hpp>
#include <surefoot/world.hpp>

#include <algorithm>

namespace surefoot::io {
namespace {

constexpr std::size_t column_count = 1024;

// Surfaces looked at on one line, from the bottom up.
constexpr std::size_t most_storeys = 64;

// The controller looks at every triangle near it, so it is asked about the best spots only.
constexpr std::size_t most_landings = 32;

// In radii: how far above a floor room is looked for, so that small bumps do not count.
constexpr float hover = 0.25F;

// In radii: a spot with this much room on every side is not in a corner or on a brink.
constexpr float elbow_room = 3;

// A metre off the usual height counts as this many metres off the middle.
constexpr float height_weight = 8;

const Vec3 up{0, 1, 0};
const std::array<Vec3, 4> sideways = {{{1, 0, 0}, {-1, 0, 0}, {0, 0, 1}, {0, 0, -1}}};

// Up to a right angle, and without libm, whose bits differ between platforms.
float cosine(float angle) {
    const float square = angle * angle;
    return 1 - square / 2 * (1 - square / 12 * (1 - square / 30 * (1 - square / 56)));
}

class StartFinder {
public:
    StartFinder(const Level& level, const World& world, const CharacterParams& params)
        : level_(level), world_(world), params_(params), bounds_(level.bounds()) {}

    /// `facing` is 1 to stand on the fronts of triangles, and -1 to stand on their backs.
    [[nodiscard]] std::optional<Vec3> find(double facing) const {
        std::vector<Vec3> spots;
        for (const Vec3& column : columns(facing))
            if (const auto spot = lowest_spot(column, facing)) spots.push_back(*spot);
        if (spots.empty()) return std::nullopt;
        sort_best_first(spots);
        std::stable_partition(spots.begin(), spots.end(),
                              [&](Vec3 spot) { return has_elbow_room(spot); });
        spots.resize(std::min(spots.size(), most_landings));
        for (const Vec3& spot : spots)
            if (const auto feet = land(spot)) return feet;
        return std::nullopt;
    }

private:
    [[nodiscard]] glm::dvec3 corner(std::size_t triangle, std::size_t which) const {
        return level_.vertices[level_.triangles[triangle][which]];
    }

    // As long as twice its area.
    [[nodiscard]] glm::dvec3 front(std::size_t triangle) const {
        return glm::cross(corner(triangle, 1) - corner(triangle, 0),
                          corner(triangle, 2) - corner(triangle, 0));
    }

    [[nodiscard]] double area_from_above(std::size_t triangle, double facing) const {
        return std::max(front(triangle).y * facing, 0.0);
    }

    [[nodiscard]] Vec3 middle() const { return (bounds_.min + bounds_.max) / 2.0F; }

    // Evenly by area, and within a triangle by a sequence that leaves no gaps.
    [[nodiscard]] std::vector<Vec3> columns(double facing) const {
        double total = 0;
        for (std::size_t i = 0; i < level_.triangles.size(); ++i)
            total += area_from_above(i, facing);
        std::vector<Vec3> points = {middle()};
        double so_far = 0;
        for (std::size_t i = 0; i < level_.triangles.size() && total > 0; ++i) {
            so_far += area_from_above(i, facing);
            while (static_cast<double>(points.size()) < so_far / total * column_count) {
                glm::dvec2 share = glm::fract(glm::dvec2(0.7548776662, 0.5698402910) *
                                              static_cast<double>(points.size()));
                if (share.x + share.y > 1) share = 1.0 - share;
                points.emplace_back(corner(i, 0) * (1 - share.x - share.y) +
                                    corner(i, 1) * share.x + corner(i, 2) * share.y);
            }
        }
        return points;
    }

    [[nodiscard]] std::optional<Vec3> lowest_spot(Vec3 column, double facing) const {
        std::array<Hit, most_storeys> buffer;
        const Vec3 below{column.x, bounds_.min.y - params_.height, column.z};
        const FoundList<Hit> floors = world_.cast_all(Ray{below, up}, buffer);
        if (floors.refused()) return std::nullopt;
        for (const Hit& hit : floors) {
            if (area_from_above(hit.target.part, facing) == 0) continue;
            const auto feet = hover_over(hit);
            if (feet && !is_in_solid(*feet, facing)) return feet;
        }
        return std::nullopt;
    }

    // Feet a little above a floor that is not too steep, if the capsule is free there.
    [[nodiscard]] std::optional<Vec3> hover_over(const Hit& floor) const {
        const float rise = std::abs(floor.normal.y);
        if (rise < cosine(params_.max_slope)) return std::nullopt;
        const float radius = params_.radius;
        const Vec3 feet =
            floor.point + up * ((radius + params_.skin) / rise - radius + hover * radius);
        const Capsule capsule{feet + up * radius, feet + up * (params_.height - radius), radius};
        if (world_.overlap_any(capsule)) return std::nullopt;
        return feet;
    }

    [[nodiscard]] std::optional<Vec3> land(Vec3 from) const {
        Character character(params_, from);
        const auto hit = character.sweep(world_, {.motion = -up * params_.height});
        if (!hit || hit.refused()) return std::nullopt;
        const PlaceReport report = character.place(world_, {.feet = hit->feet});
        if (report.status != PlaceStatus::placed || !character.grounded()) return std::nullopt;
        return character.state.feet;
    }

    // A mesh is hollow, so there is room inside a pillar. There one is under cover, with backs all
    // round.
    [[nodiscard]] bool is_in_solid(Vec3 feet, double facing) const {
        const auto sees_back = [&](Vec3 direction) {
            const auto hit = world_.cast(Ray{feet + up * (params_.height / 2), direction});
            return hit && !hit.refused() &&
                   facing * glm::dot(front(hit->target.part), glm::dvec3(direction)) > 0;
        };
        return world_.cast(Ray{feet + up * (params_.height / 2), up}) &&
               std::all_of(sideways.begin(), sideways.end(), sees_back);
    }

    [[nodiscard]] bool has_elbow_room(Vec3 feet) const {
        const Vec3 waist = feet + up * (params_.height / 2);
        const float reach = elbow_room * params_.radius;
        return std::all_of(sideways.begin(), sideways.end(), [&](Vec3 side) {
            return !world_.cast(Ray{waist, side, reach}) &&
                   world_.cast(Ray{waist + side * reach, -up, params_.height});
        });
    }

    void sort_best_first(std::vector<Vec3>& spots) const {
        std::stable_sort(spots.begin(), spots.end(), [](Vec3 a, Vec3 b) { return a.y < b.y; });
        const Vec3 ideal{middle().x, spots[spots.size() / 2].y, middle().z};
        const auto cost = [&](Vec3 spot) {
            return glm::length((spot - ideal) * Vec3(1, height_weight, 1));
        };
        std::stable_sort(spots.begin(), spots.end(),
                         [&](Vec3 a, Vec3 b) { return cost(a) < cost(b); });
    }

    const Level& level_;
    const World& world_;
    CharacterParams params_;
    Aabb bounds_;
};

}  // namespace

Result<std::optional<Vec3>> find_start(const Level& level, const CharacterParams& character) {
    World world;
    if (const auto fits = Character(character).fits(world, {}); fits.refused()) return fits.error();
    if (level.triangles.empty()) return std::optional<Vec3>();
    const auto shape = Shape::mesh({.vertices = level.vertices, .triangles = level.triangles});
    if (!shape) return shape.error();
    if (const auto added = world.add({.shape = shape.value()}); !added) return added.error();

    CharacterParams params = character;
    params.layers = {};
    const StartFinder finder(level, world, params);
    const auto start = finder.find(1);
    return start ? start : finder.find(-1);
}

}  // namespace surefoot::io

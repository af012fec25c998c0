// Ear clipping. The polygon is flattened along its mean normal. An ear is a corner that turns the
// polygon's way and whose triangle holds no other corner; cutting it off leaves a smaller polygon.
// Only a corner that does not turn the polygon's way can be the first to lie in such a triangle, so
// only those are tried, and a grid finds the near ones. Corners wait their turn in a queue, which
// keeps the triangles small and the time nearly linear.
#include "io/levels/polygon.hpp"

#include <algorithm>
#include <cmath>

namespace surefoot::io {
namespace {

using Point = glm::dvec2;

// Above zero for a left turn.
double turn(Point a, Point b, Point c) {
    return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

// Drops a coordinate, which rounds nothing, and leaves the outline running counter-clockwise.
std::vector<Point> flatten(std::span<const Vec3> vertices, std::span<const std::uint32_t> corners) {
    const auto offset = [&](std::size_t i) {
        return glm::dvec3(vertices[corners[i]]) - glm::dvec3(vertices[corners[0]]);
    };
    glm::dvec3 normal(0.0);
    for (std::size_t i = 2; i < corners.size(); ++i)
        normal += glm::cross(offset(i - 1), offset(i));
    const glm::dvec3 size = glm::abs(normal);
    const int axis = size.x > size.y && size.x > size.z ? 0 : size.y > size.z ? 1 : 2;
    const double mirror = normal[axis] < 0 ? -1 : 1;

    std::vector<Point> points;
    points.reserve(corners.size());
    for (std::size_t i = 0; i < corners.size(); ++i)
        points.emplace_back(offset(i)[(axis + 1) % 3], mirror * offset(i)[(axis + 2) % 3]);
    return points;
}

class Outline {
public:
    explicit Outline(std::vector<Point> points)
        : points_(std::move(points)), corners_(points_.size()), low_(points_[0]) {
        const std::size_t count = points_.size();
        Point high = low_;
        for (std::size_t i = 0; i < count; ++i) {
            corners_[i] = {.before = (i + count - 1) % count, .after = (i + 1) % count};
            convex_ = convex_ && turn_at(i) >= 0 && !is_repeat(i);
            low_ = glm::min(low_, points_[i]);
            high = glm::max(high, points_[i]);
        }
        if (convex_) return;

        constexpr double corners_to_a_cell = 4;
        side_ =
            1 + static_cast<std::size_t>(std::sqrt(static_cast<double>(count) / corners_to_a_cell));
        rate_ = static_cast<double>(side_) / glm::max(high - low_, Point(1e-60));
        cells_.resize(side_ * side_);
        for (std::size_t i = 0; i < count; ++i)
            look_at(i);
    }

    [[nodiscard]] bool convex() const { return convex_; }
    [[nodiscard]] std::size_t before(std::size_t corner) const { return corners_[corner].before; }
    [[nodiscard]] std::size_t after(std::size_t corner) const { return corners_[corner].after; }

    /// Adds the cells and corners that it looks at to `work`.
    [[nodiscard]] bool is_ear(std::size_t corner, std::size_t& work) const {
        ++work;
        // A corner with no area can always go.
        if (turn_at(corner) <= 0) return turn_at(corner) == 0;
        const Point a = points_[before(corner)];
        const Point b = points_[corner];
        const Point c = points_[after(corner)];
        const auto is_inside = [&](std::size_t other) {
            // An outline that runs out to a hole and back visits some points twice.
            const Point p = points_[other];
            if (!corners_[other].inward || p == a || p == b || p == c) return false;
            return turn(a, b, p) >= 0 && turn(b, c, p) >= 0 && turn(c, a, p) >= 0;
        };
        const Cell first = cell_of(glm::min(a, glm::min(b, c)));
        const Cell last = cell_of(glm::max(a, glm::max(b, c)));
        for (std::size_t y = first.y; y <= last.y; ++y) {
            for (std::size_t x = first.x; x <= last.x; ++x) {
                const std::vector<std::size_t>& cell = cells_[y * side_ + x];
                work += 1 + cell.size();
                if (std::any_of(cell.begin(), cell.end(), is_inside)) return false;
            }
        }
        return true;
    }

    void cut(std::size_t corner) {
        corners_[before(corner)].after = after(corner);
        corners_[after(corner)].before = before(corner);
        corners_[corner].inward = false;
        look_at(before(corner));
        look_at(after(corner));
    }

private:
    using Cell = glm::vec<2, std::size_t>;

    struct Corner {
        std::size_t before = 0;
        std::size_t after = 0;
        bool inward = false;
        bool in_grid = false;
    };

    [[nodiscard]] double turn_at(std::size_t corner) const {
        return turn(points_[before(corner)], points_[corner], points_[after(corner)]);
    }

    // A repeated point hides which way the outline turns there.
    [[nodiscard]] bool is_repeat(std::size_t corner) const {
        return points_[corner] == points_[after(corner)];
    }

    [[nodiscard]] Cell cell_of(Point point) const {
        return glm::min(Cell((point - low_) * rate_), side_ - 1);
    }

    void look_at(std::size_t index) {
        Corner& corner = corners_[index];
        corner.inward = turn_at(index) <= 0;
        if (!corner.inward || corner.in_grid) return;
        corner.in_grid = true;
        const Cell cell = cell_of(points_[index]);
        cells_[cell.y * side_ + cell.x].push_back(index);
    }

    std::vector<Point> points_;
    std::vector<Corner> corners_;
    bool convex_ = true;

    // A square grid over the outline, of the corners that have ever been inward.
    Point low_;
    Point rate_{0.0};
    std::size_t side_ = 0;
    std::vector<std::vector<std::size_t>> cells_;
};

using Ear = std::array<std::size_t, 3>;

// Until three corners are left, or no ear, or no more work may be done.
std::vector<Ear> cut_ears(Outline& outline, std::size_t count, std::size_t& work_left) {
    std::vector<Ear> ears;
    std::vector<std::size_t> queue;
    std::vector<std::size_t> latest_place(count);
    const auto enqueue = [&](std::size_t corner) {
        latest_place[corner] = queue.size();
        queue.push_back(corner);
    };
    std::size_t work = 0;
    std::size_t start = 1;
    // A cut changes only its neighbours, unless the outline touches itself. Hence further rounds.
    for (std::size_t earlier = count; earlier != ears.size() && work < work_left;) {
        earlier = ears.size();
        queue.clear();
        for (std::size_t corner = start; queue.size() < count - earlier;
             corner = outline.after(corner))
            enqueue(corner);
        for (std::size_t place = 0;
             place < queue.size() && ears.size() + 3 < count && work < work_left; ++place) {
            const std::size_t corner = queue[place];
            if (latest_place[corner] != place || !outline.is_ear(corner, work)) continue;
            ears.push_back({outline.before(corner), corner, outline.after(corner)});
            outline.cut(corner);
            enqueue(outline.before(corner));
            enqueue(start = outline.after(corner));
        }
    }
    work_left -= std::min(work, work_left);
    return ears;
}

}  // namespace

void triangulate(std::span<const Vec3> vertices, std::span<const std::uint32_t> corners,
                 std::vector<std::array<std::uint32_t, 3>>& triangles, std::size_t& work_left) {
    if (corners.size() == 3) {
        triangles.push_back({corners[0], corners[1], corners[2]});
        return;
    }
    Outline outline(flatten(vertices, corners));
    const std::vector<Ear> ears =
        outline.convex() ? std::vector<Ear>() : cut_ears(outline, corners.size(), work_left);
    for (const auto& [a, b, c] : ears)
        triangles.push_back({corners[a], corners[b], corners[c]});

    // An outline that crosses itself runs out of ears. What is left of it then becomes a fan.
    std::size_t corner = ears.empty() ? 1 : ears.back()[0];
    const std::uint32_t hub = corners[outline.before(corner)];
    for (std::size_t left = corners.size() - ears.size(); left >= 3;
         --left, corner = outline.after(corner))
        triangles.push_back({hub, corners[corner], corners[outline.after(corner)]});
}

}  // namespace surefoot::io

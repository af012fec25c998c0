// Ear clipping. The polygon is flattened along its mean normal. An ear is a corner that turns the
// polygon's way and whose triangle holds no other corner; cutting it off leaves a smaller polygon.
// Only a corner that does not turn the polygon's way can be the first to lie in such a triangle, so
// only those are tried, and a convex polygon takes linear time.
#include "io/polygon.hpp"

#include <algorithm>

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
    explicit Outline(std::vector<Point> points) : points_(std::move(points)) {
        const std::size_t count = points_.size();
        for (std::size_t i = 0; i < count; ++i) {
            before_.push_back((i + count - 1) % count);
            after_.push_back((i + 1) % count);
        }
        for (std::size_t i = 0; i < count; ++i)
            if (turn_at(i) <= 0) inward_.push_back(i);
        convex_ = std::none_of(inward_.begin(), inward_.end(),
                               [&](std::size_t i) { return turn_at(i) < 0 || is_repeat(i); });
    }

    [[nodiscard]] bool convex() const { return convex_; }
    [[nodiscard]] std::size_t before(std::size_t corner) const { return before_[corner]; }
    [[nodiscard]] std::size_t after(std::size_t corner) const { return after_[corner]; }

    [[nodiscard]] bool is_ear(std::size_t corner) const {
        // A corner with no area can always go.
        if (turn_at(corner) <= 0) return turn_at(corner) == 0;
        const Point a = points_[before(corner)];
        const Point b = points_[corner];
        const Point c = points_[after(corner)];
        return std::none_of(inward_.begin(), inward_.end(), [&](std::size_t other) {
            // An outline that runs out to a hole and back visits some points twice.
            const Point p = points_[other];
            if (p == a || p == b || p == c) return false;
            return turn(a, b, p) >= 0 && turn(b, c, p) >= 0 && turn(c, a, p) >= 0;
        });
    }

    void cut(std::size_t corner) {
        after_[before(corner)] = after(corner);
        before_[after(corner)] = before(corner);
        std::erase_if(inward_, [&](std::size_t i) {
            return i == corner || i == before(corner) || i == after(corner);
        });
        for (const std::size_t neighbour : {before(corner), after(corner)})
            if (turn_at(neighbour) <= 0) inward_.push_back(neighbour);
    }

private:
    [[nodiscard]] double turn_at(std::size_t corner) const {
        return turn(points_[before(corner)], points_[corner], points_[after(corner)]);
    }

    // A repeated point hides which way the outline turns there.
    [[nodiscard]] bool is_repeat(std::size_t corner) const {
        return points_[corner] == points_[after(corner)];
    }

    std::vector<Point> points_;
    std::vector<std::size_t> before_;
    std::vector<std::size_t> after_;
    std::vector<std::size_t> inward_;
    bool convex_ = false;
};

}  // namespace

void triangulate(std::span<const Vec3> vertices, std::span<const std::uint32_t> corners,
                 std::vector<std::array<std::uint32_t, 3>>& triangles) {
    if (corners.size() == 3) {
        triangles.push_back({corners[0], corners[1], corners[2]});
        return;
    }
    Outline outline(flatten(vertices, corners));

    // An outline that crosses itself runs out of ears. What is left of it then becomes a fan.
    std::size_t corner = 1;
    std::size_t left = corners.size();
    for (std::size_t misses = 0; !outline.convex() && left > 3 && misses < left;) {
        if (!outline.is_ear(corner)) {
            ++misses;
            corner = outline.after(corner);
            continue;
        }
        triangles.push_back(
            {corners[outline.before(corner)], corners[corner], corners[outline.after(corner)]});
        outline.cut(corner);
        --left;
        misses = 0;
        // Its neighbours are the only corners that have changed.
        corner = outline.before(corner);
    }
    const std::uint32_t hub = corners[outline.before(corner)];
    for (; left >= 3; --left, corner = outline.after(corner))
        triangles.push_back({hub, corners[corner], corners[outline.after(corner)]});
}

}  // namespace surefoot::io

// A round shape is a segment and a radius. Any other is its triangles, halved again and again.
#include "scenes/judge/solid.hpp"

#include <algorithm>
#include <numbers>

namespace surefoot::judge {
namespace {

using Kind = io::SceneShapeKind;

constexpr std::size_t leaf_size = 4;

std::vector<Vector> corners_of(const io::SceneShape& shape) {
    std::vector<Vector> corners(shape.points.begin(), shape.points.end());
    if (shape.kind == Kind::box) {
        for (const double x : {-1, 1})
            for (const double y : {-1, 1})
                for (const double z : {-1, 1})
                    corners.push_back(Vector(shape.half_extents) * Vector(x, y, z));
    } else if (shape.kind == Kind::cylinder) {
        constexpr int sides = 32;
        for (int side = 0; side < sides; ++side) {
            const double angle = 2 * std::numbers::pi * side / sides;
            for (const double y : {-shape.height / 2, shape.height / 2})
                corners.emplace_back(shape.radius * std::cos(angle), y,
                                     shape.radius * std::sin(angle));
        }
    }
    return corners;
}

// Every three points that have all the others behind them. A flat side gives faces that overlap.
std::vector<Triangle> hull_faces(const std::vector<Vector>& points) {
    // In metres: how far out of a side a point may be rounded. In square metres: the least face.
    constexpr double flatness = 1e-5;
    constexpr double least_area = 1e-10;

    std::vector<Triangle> faces;
    const auto keep_if_outermost = [&](const Triangle& face) {
        const Vector normal = area_normal(face);
        const double area = glm::length(normal);
        const auto is_behind = [&](Vector p) {
            return glm::dot(p - face[0], normal) <= flatness * area;
        };
        if (area > least_area && std::all_of(points.begin(), points.end(), is_behind))
            faces.push_back(face);
    };
    for (std::size_t a = 0; a < points.size(); ++a)
        for (std::size_t b = a + 1; b < points.size(); ++b)
            for (std::size_t c = a + 1; c < points.size(); ++c)
                keep_if_outermost({points[a], points[b], points[c]});
    return faces;
}

// Whether the box round a segment is further than this from another box.
bool are_apart(const Segment& segment, Vector low, Vector high, double reach) {
    const Vector gap = glm::max(glm::max(glm::min(segment.from, segment.to) - high, 0.0),
                                low - glm::max(segment.from, segment.to));
    return glm::dot(gap, gap) > reach * reach;
}

// The same from a triangle's box, or from its plane.
bool are_apart(const Segment& segment, const Triangle& triangle, double reach) {
    const auto& [a, b, c] = triangle;
    if (are_apart(segment, glm::min(a, glm::min(b, c)), glm::max(a, glm::max(b, c)), reach))
        return true;
    const Vector normal = area_normal(triangle);
    const double from = glm::dot(segment.from - a, normal);
    const double to = glm::dot(segment.to - a, normal);
    return from * to > 0 &&
           std::min(from * from, to * to) > reach * reach * glm::dot(normal, normal);
}

}  // namespace

Solid::Solid(const io::SceneShape& shape) : convex_(shape.kind != Kind::mesh) {
    if (shape.kind == Kind::sphere || shape.kind == Kind::capsule) {
        radius_ = shape.radius;
        const Vector tip(0, shape.kind == Kind::capsule ? shape.height / 2.0 - radius_ : 0, 0);
        core_ = {-tip, tip};
        extent_ = tip.y + radius_;
        return;
    }
    triangles_ = hull_faces(corners_of(shape));
    const std::vector<Vec3>& vertices = shape.mesh.vertices;
    for (const auto& [a, b, c] : shape.mesh.triangles)
        triangles_.push_back({vertices.at(a), vertices.at(b), vertices.at(c)});
    split(0, 0, triangles_.size());
    extent_ = glm::length(glm::max(-boxes_[0].low, boxes_[0].high));
}

void Solid::split(std::size_t node, std::size_t begin, std::size_t end) {
    Box box{triangles_.at(begin)[0], triangles_.at(begin)[0]};
    for (std::size_t i = begin; i < end; ++i)
        for (const Vector& corner : triangles_[i])
            box = {glm::min(box.low, corner), glm::max(box.high, corner)};
    boxes_.resize(std::max(boxes_.size(), node + 1));
    boxes_[node] = box;
    if (end - begin <= leaf_size) return;

    const Vector size = box.high - box.low;
    const int axis = size.x > size.y && size.x > size.z ? 0 : size.y > size.z ? 1 : 2;
    const std::size_t middle = (begin + end) / 2;
    const auto at = [&](std::size_t i) {
        return triangles_.begin() + static_cast<std::ptrdiff_t>(i);
    };
    std::nth_element(at(begin), at(middle), at(end), [&](const Triangle& a, const Triangle& b) {
        return (a[0] + a[1] + a[2])[axis] < (b[0] + b[1] + b[2])[axis];
    });
    split(2 * node + 1, begin, middle);
    split(2 * node + 2, middle, end);
}

void Solid::search(std::size_t node, std::size_t begin, std::size_t end, const Segment& segment,
                   double& least) const {
    if (are_apart(segment, boxes_[node].low, boxes_[node].high, least)) return;
    if (end - begin <= leaf_size) {
        for (std::size_t i = begin; i < end; ++i)
            if (!are_apart(segment, triangles_[i], least))
                least = std::min(least, distance(segment, triangles_[i]));
        return;
    }
    const std::size_t middle = (begin + end) / 2;
    search(2 * node + 1, begin, middle, segment, least);
    search(2 * node + 2, middle, end, segment, least);
}

double Solid::distance_to(const Segment& segment, double reach) const {
    if (triangles_.empty()) return std::min(reach, distance(segment, core_) - radius_);
    const auto faces_away = [&](const Triangle& face) {
        return glm::dot(segment.from - face[0], area_normal(face)) < 0;
    };
    if (convex_ && std::all_of(triangles_.begin(), triangles_.end(), faces_away)) return 0;
    search(0, 0, triangles_.size(), segment, reach);
    return reach;
}

}  // namespace surefoot::judge

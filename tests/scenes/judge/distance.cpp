// Each distance is the least over every pair of features that could be the closest.
#include "scenes/judge/distance.hpp"

#include <algorithm>

namespace surefoot::judge {
namespace {

// A cross product shorter than this, in square metres, is rounding and has no direction.
constexpr double least_area = 1e-13;

double distance(Vector point, const Segment& segment) {
    const Vector span = segment.to - segment.from;
    const double squared = glm::dot(span, span);
    const double share = squared > 0 ? glm::dot(point - segment.from, span) / squared : 0;
    return glm::distance(point, segment.from + std::clamp(share, 0.0, 1.0) * span);
}

bool is_over(Vector point, const Triangle& triangle, Vector normal) {
    for (std::size_t i = 0; i < 3; ++i) {
        const Vector edge = triangle[(i + 1) % 3] - triangle[i];
        if (glm::dot(glm::cross(edge, point - triangle[i]), normal) < 0) return false;
    }
    return true;
}

}  // namespace

Vector area_normal(const Triangle& triangle) {
    return glm::cross(triangle[1] - triangle[0], triangle[2] - triangle[0]);
}

Vector across(Vector vector, Vector up) {
    return vector - up * glm::dot(vector, up);
}

double distance(const Segment& a, const Segment& b) {
    const double ends =
        std::min({distance(a.from, b), distance(a.to, b), distance(b.from, a), distance(b.to, a)});
    const Vector normal = glm::cross(a.to - a.from, b.to - b.from);
    if (glm::length(normal) < least_area) return ends;
    const double share =
        glm::dot(glm::cross(b.from - a.from, b.to - b.from), normal) / glm::dot(normal, normal);
    return std::min(ends, distance(glm::mix(a.from, a.to, std::clamp(share, 0.0, 1.0)), b));
}

double distance(const Segment& segment, const Triangle& triangle) {
    double least = std::min({distance(segment, Segment{triangle[0], triangle[1]}),
                             distance(segment, Segment{triangle[1], triangle[2]}),
                             distance(segment, Segment{triangle[2], triangle[0]})});
    if (glm::length(area_normal(triangle)) < least_area) return least;

    const Vector normal = glm::normalize(area_normal(triangle));
    const double from = glm::dot(segment.from - triangle[0], normal);
    const double to = glm::dot(segment.to - triangle[0], normal);
    if (from * to < 0 &&
        is_over(glm::mix(segment.from, segment.to, from / (from - to)), triangle, normal))
        return 0;
    if (is_over(segment.from, triangle, normal)) least = std::min(least, std::abs(from));
    if (is_over(segment.to, triangle, normal)) least = std::min(least, std::abs(to));
    return least;
}

}  // namespace surefoot::judge

#include "collision/reference.hpp"

#include <ccd/ccd.h>

#include <algorithm>
#include <limits>

namespace surefoot::test {
namespace {

using glm::dvec3;

constexpr double huge = std::numeric_limits<double>::max();

struct Edge {
    dvec3 start;
    dvec3 along;
};

std::vector<Edge> every_edge(const Blob& blob) {
    std::vector<Edge> edges;
    for (std::size_t a = 0; a < blob.points.size(); ++a)
        for (std::size_t b = 0; b < a; ++b)
            edges.push_back({blob.points[a], blob.points[b] - blob.points[a]});
    return edges;
}

std::vector<dvec3> every_axis(const Blob& a, const Blob& b) {
    std::vector<dvec3> axes{{1, 0, 0}};
    const auto add_one_sided = [&](const Blob& own, const Blob& other) {
        for (const Edge& edge : every_edge(own)) {
            axes.push_back(glm::cross(edge.along, dvec3(0.3, 0.5, 0.7)));
            for (const dvec3 point : own.points)
                axes.push_back(glm::cross(edge.along, point - edge.start));
            for (const dvec3 point : other.points)
                axes.push_back(glm::cross(edge.along, glm::cross(edge.along, point - edge.start)));
        }
    };
    add_one_sided(a, b);
    add_one_sided(b, a);
    for (const dvec3 first : a.points)
        for (const dvec3 second : b.points)
            axes.push_back(first - second);
    const std::vector<Edge> edges = every_edge(b);
    for (const Edge& first : every_edge(a))
        for (const Edge& second : edges)
            axes.push_back(glm::cross(first.along, second.along));
    return axes;
}

void support(const void* object, const ccd_vec3_t* direction, ccd_vec3_t* out) {
    const Blob& blob = *static_cast<const Blob*>(object);
    const dvec3 toward = glm::normalize(dvec3(direction->v[0], direction->v[1], direction->v[2]));
    const auto nearer = [&](dvec3 a, dvec3 b) { return glm::dot(a, toward) < glm::dot(b, toward); };
    const dvec3 point =
        *std::max_element(blob.points.begin(), blob.points.end(), nearer) + toward * blob.radius;
    *out = {{point.x, point.y, point.z}};
}

void centre(const void* object, ccd_vec3_t* out) {
    const Blob& blob = *static_cast<const Blob*>(object);
    dvec3 mean(0.0);
    for (const dvec3 point : blob.points)
        mean += point / static_cast<double>(blob.points.size());
    *out = {{mean.x, mean.y, mean.z}};
}

}  // namespace

double Blob::reach(dvec3 direction) const {
    double most = -huge;
    for (const dvec3 point : points)
        most = std::max(most, glm::dot(point, direction));
    return most + radius;
}

Blob Blob::placed(const Pose& pose, Vec3 scale) const {
    Blob blob{{}, radius * scale.x, part};
    const glm::dquat turn = glm::normalize(glm::dquat(pose.rotation));
    for (const dvec3 point : points)
        blob.points.push_back(dvec3(pose.position) + turn * (point * dvec3(scale)));
    return blob;
}

Blob Blob::moved(dvec3 offset) const {
    Blob blob = *this;
    for (dvec3& point : blob.points)
        point += offset;
    return blob;
}

Blob Blob::swept(dvec3 offset) const {
    Blob blob = moved(offset);
    blob.points.insert(blob.points.end(), points.begin(), points.end());
    return blob;
}

double gap(const Blob& a, const Blob& b) {
    double widest = -huge;
    for (const dvec3 axis : every_axis(a, b)) {
        if (glm::dot(axis, axis) < 1e-60) continue;
        const dvec3 unit = glm::normalize(axis);
        widest =
            std::max({widest, -a.reach(unit) - b.reach(-unit), -a.reach(-unit) - b.reach(unit)});
    }
    return widest;
}

double gap(const Blobs& a, const Blobs& b, std::optional<std::uint32_t> part) {
    double least = huge;
    for (const Blob& first : a)
        for (const Blob& second : b)
            if (!part || second.part == *part) least = std::min(least, gap(first, second));
    return least;
}

bool overlap_by_libccd(const Blobs& a, const Blobs& b) {
    ccd_t ccd{};
    ccd.support1 = ccd.support2 = support;
    ccd.center1 = ccd.center2 = centre;
    ccd.max_iterations = 100;
    ccd.mpr_tolerance = 1e-6;
    for (const Blob& first : a)
        for (const Blob& second : b)
            if (ccdMPRIntersect(&first, &second, &ccd) != 0) return true;
    return false;
}

}  // namespace surefoot::test

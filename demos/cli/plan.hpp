// A scene's bodies as seen from above.
#pragma once

#include "svg.hpp"

#include <surefoot/io/scene.hpp>

namespace surefoot::cli {

/// Takes a point to a plan's axes: right, down the page, and up.
glm::dmat3 plan_axes(Vec3 gravity);

/// In a plan's axes. It starts empty.
struct Extent {
    glm::dvec3 min{std::numeric_limits<double>::infinity()};
    glm::dvec3 max{-std::numeric_limits<double>::infinity()};

    void add(glm::dvec3 point) {
        min = glm::min(min, point);
        max = glm::max(max, point);
    }
    [[nodiscard]] bool empty() const { return min.x > max.x; }
};

Extent extent_of(const io::Scene& scene);

struct PlanView {
    Frame frame{};

    /// What shows at the frame's corner, in metres.
    glm::dvec2 origin{0.0};
    double pixels_per_metre = 1;

    /// What lies wholly above this hides nothing.
    double ceiling = 0;

    [[nodiscard]] Pixel pixel(glm::dvec3 point) const {
        return frame.corner + (glm::dvec2(point) - origin) * pixels_per_metre;
    }
};

/// Draws the bodies where they start, the higher the darker. Walls are lines, moving bodies are
/// amber and triggers are dashed.
void draw_plan(Svg& svg, const io::Scene& scene, const PlanView& view);

}  // namespace surefoot::cli

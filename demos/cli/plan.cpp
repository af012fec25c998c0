// Each convex shape becomes its outline and each triangle itself, and they are painted from the
// lowest up. A mesh with too many triangles for a picture is snapped to an ever coarser grid of
// pixels, on which most of them coincide.
#include "plan.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <numbers>
#include <utility>

namespace surefoot::cli {
namespace {

using Point = glm::dvec3;

// About 3 MB of picture.
constexpr std::size_t most_triangles = 30'000;

enum class Look : std::uint8_t { overhead, floor, slope, wall, solid, mover, trigger };

struct Figure {
    std::vector<Pixel> outline;
    double height = 0;
    Look look = Look::floor;
};

// Rings at both ends of a shape's axis, which for a round end go on to its pole.
std::vector<Vec3> round_points(const io::SceneShape& shape) {
    constexpr int sides = 32;
    const bool flat = shape.kind == io::SceneShapeKind::cylinder;
    const float half =
        shape.kind == io::SceneShapeKind::sphere ? 0 : shape.height / 2 - (flat ? 0 : shape.radius);
    const auto angle = [](int step) {
        return static_cast<float>(step) * 2 * std::numbers::pi_v<float> / sides;
    };
    std::vector<Vec3> points;
    for (int ring = 0; ring <= (flat ? 0 : sides / 4); ring += 2) {
        const float radius = shape.radius * std::cos(angle(ring));
        const float y = half + shape.radius * std::sin(angle(ring));
        for (int side = 0; side < sides; ++side)
            for (const float end : {y, -y})
                points.emplace_back(radius * std::cos(angle(side)), end,
                                    radius * std::sin(angle(side)));
    }
    return points;
}

std::vector<Vec3> points_of(const io::SceneShape& shape) {
    if (shape.kind == io::SceneShapeKind::hull) return shape.points;
    if (shape.kind == io::SceneShapeKind::mesh) return shape.mesh.vertices;
    if (shape.kind != io::SceneShapeKind::box) return round_points(shape);
    std::vector<Vec3> corners;
    for (const float x : {-1.0F, 1.0F})
        for (const float y : {-1.0F, 1.0F})
            for (const float z : {-1.0F, 1.0F})
                corners.push_back(shape.half_extents * Vec3(x, y, z));
    return corners;
}

// Visits each single shape with its body and its points, in the plan's axes.
template <class Visitor>
void each_shape(const io::Scene& scene, const Visitor& visit) {
    const glm::dmat3 axes = plan_axes(scene.gravity);
    for (const io::SceneBody& body : scene.bodies) {
        const auto place = [&](const io::SceneShape& shape, const Pose& pose) {
            std::vector<Point> points;
            for (const Vec3& point : points_of(shape)) {
                const Vec3 turned = body.pose.rotation * (pose.position + pose.rotation * point);
                points.push_back(axes * (Point(body.pose.position) + Point(turned)));
            }
            visit(body, shape, points);
        };
        for (const io::ScenePart& part : body.parts)
            place(part.shape, part.pose);
        if (body.shape.kind != io::SceneShapeKind::parts) place(body.shape, {});
    }
}

// The convex hull, as a lower chain and then an upper one.
std::vector<Pixel> outline_of(std::vector<Pixel> points) {
    std::sort(points.begin(), points.end(),
              [](Pixel a, Pixel b) { return std::pair(a.x, a.y) < std::pair(b.x, b.y); });
    std::vector<Pixel> hull;
    for (int chain = 0; chain < 2; ++chain) {
        const std::size_t start = hull.size();
        for (const Pixel& point : points) {
            for (; hull.size() >= start + 2; hull.pop_back()) {
                const Pixel from = hull[hull.size() - 2];
                if (glm::determinant(glm::dmat2(hull.back() - from, point - from)) > 0) break;
            }
            hull.push_back(point);
        }
        hull.pop_back();
        std::reverse(points.begin(), points.end());
    }
    return hull;
}

class Painter {
public:
    Painter(const io::Scene& scene, const PlanView& view)
        : view_(view), least_rise_(std::cos(double{scene.character.max_slope})) {
        each_shape(scene, [&](const io::SceneBody& body, const io::SceneShape& shape,
                              const std::vector<Point>& points) {
            const Look look = body.trigger                           ? Look::trigger
                              : body.type() == BodyType::static_body ? Look::solid
                                                                     : Look::mover;
            if (shape.kind != io::SceneShapeKind::mesh) return add_convex(points, look);
            for (const auto& [a, b, c] : shape.mesh.triangles)
                add_triangle({points[a], points[b], points[c]}, look);
        });
        for (auto& entry : triangles_)
            figures_.push_back(std::move(entry.second));
    }

    void paint(Svg& svg) {
        if (figures_.empty()) return;
        std::stable_sort(figures_.begin(), figures_.end(), [](const Figure& a, const Figure& b) {
            return std::pair(a.height, a.look) < std::pair(b.height, b.look);
        });
        const auto first = std::find_if(figures_.begin(), figures_.end(), [](const Figure& figure) {
            return figure.look != Look::overhead;
        });
        const double lowest = first == figures_.end() ? 0 : first->height;
        const double range = std::max(figures_.back().height - lowest, 1.0);
        for (const Figure& figure : figures_)
            svg.polygon(figure.outline, style_of(figure.look, (figure.height - lowest) / range));
    }

private:
    using Cells = std::array<std::pair<double, double>, 3>;

    static std::string style_of(Look look, double share) {
        if (look == Look::overhead) return R"(fill="#7f8d9f" stroke="#7f8d9f")";
        if (look == Look::wall) return R"(fill="#3d4752" stroke="#3d4752")";
        if (look == Look::mover) return R"(fill="#f6d79b" stroke="#a8741a")";
        if (look == Look::trigger) return R"(fill="none" stroke="#2a8f5a" stroke-dasharray="5 3")";
        const Point tint = look == Look::slope ? Point(205, 185, 175) : Point(232, 236, 240);
        const glm::ivec3 shade(tint - Point(95, 85, 72) * share);
        const std::string colour = "rgb(" + std::to_string(shade.r) + "," +
                                   std::to_string(shade.g) + "," + std::to_string(shade.b) + ")";
        return "fill=\"" + colour + "\" stroke=\"" + (look == Look::solid ? "#5b6773" : colour) +
               '"';
    }

    // None if it is outside the frame.
    [[nodiscard]] std::optional<Extent> extent_in_view(std::span<const Point> points) const {
        Extent extent;
        for (const Point& point : points)
            extent.add(point);
        const Frame& frame = view_.frame;
        if (glm::any(glm::lessThan(view_.pixel(extent.max), frame.corner)) ||
            glm::any(glm::greaterThan(view_.pixel(extent.min), frame.corner + frame.size)))
            return std::nullopt;
        return extent;
    }

    void add_convex(std::span<const Point> points, Look look) {
        const auto extent = extent_in_view(points);
        if (!extent || extent->min.z > view_.ceiling) return;
        std::vector<Pixel> pixels;
        for (const Point& point : points)
            pixels.push_back(view_.pixel(point));
        figures_.push_back(
            {outline_of(std::move(pixels)), std::min(extent->max.z, view_.ceiling), look});
    }

    void add_triangle(const std::array<Point, 3>& corners, Look look) {
        const auto extent = extent_in_view(corners);
        const Point normal = glm::cross(corners[1] - corners[0], corners[2] - corners[0]);
        if (!extent || normal == Point(0.0)) return;
        if (look == Look::solid) {
            constexpr double upright = 0.05;  // Within three degrees of it.
            const double rise = std::abs(normal.z) / glm::length(normal);
            look = rise < upright ? Look::wall : rise < least_rise_ ? Look::slope : Look::floor;
        }
        const double middle = (corners[0].z + corners[1].z + corners[2].z) / 3;
        double height = std::min(look == Look::wall ? extent->max.z : middle, view_.ceiling);
        // Painted under all else, a hill still shows and a roof hides nothing.
        if (extent->min.z > view_.ceiling) {
            look = Look::overhead;
            height = std::numeric_limits<double>::lowest();
        }
        keep({{view_.pixel(corners[0]), view_.pixel(corners[1]), view_.pixel(corners[2])},
              height,
              look});
        while (triangles_.size() > most_triangles) {
            cell_ *= 2;
            for (auto& entry : std::exchange(triangles_, {}))
                keep(std::move(entry.second));
        }
    }

    // Of triangles whose corners are in the same cells, the highest is kept.
    void keep(Figure figure) {
        Cells cells;
        for (std::size_t i = 0; i < 3; ++i) {
            const Pixel cell = glm::floor(figure.outline[i] / cell_);
            figure.outline[i] = (cell + 0.5) * cell_;
            cells[i] = {cell.x, cell.y};
        }
        std::sort(cells.begin(), cells.end());
        const bool has_area = cells[0] != cells[1] && cells[1] != cells[2];
        if (!has_area && (figure.look != Look::wall || cells[0] == cells[2])) return;
        const auto [entry, is_new] = triangles_.try_emplace(cells, figure);
        if (!is_new && figure.height > entry->second.height) entry->second = std::move(figure);
    }

    PlanView view_;
    double least_rise_;
    std::vector<Figure> figures_;
    std::map<Cells, Figure> triangles_;
    double cell_ = 0.25;
};

}  // namespace

glm::dmat3 plan_axes(Vec3 gravity) {
    const Point up = gravity == Vec3(0.0F) ? Point(0, 1, 0) : -glm::normalize(Point(gravity));
    const Point across = std::abs(up.x) < 0.9 ? Point(1, 0, 0) : Point(0, 1, 0);
    const Point right = glm::normalize(across - up * glm::dot(across, up));
    return glm::transpose(glm::dmat3(right, glm::cross(right, up), up));
}

Extent extent_of(const io::Scene& scene) {
    Extent extent;
    each_shape(scene, [&](const auto& /*body*/, const auto& /*shape*/, const auto& points) {
        for (const Point& point : points)
            extent.add(point);
    });
    return extent;
}

void draw_plan(Svg& svg, const io::Scene& scene, const PlanView& view) {
    Painter(scene, view).paint(svg);
}

}  // namespace surefoot::cli

#include "geometry/convex/ray.hpp"
#include "shapes/visit.hpp"
#include "support/catch.hpp"
#include "support/random.hpp"

#include <cmath>

namespace surefoot::test {
namespace {

struct Mesh {
    std::vector<Vec3> vertices;
    std::vector<shapes::Indices> triangles;

    [[nodiscard]] Shape shape() const { return Shape::mesh({vertices, triangles}).value(); }
};

// The same hills, 100 m a side, however finely they are cut.
Mesh hills(std::uint32_t cells) {
    Mesh mesh;
    for (std::uint32_t row = 0; row <= cells; ++row) {
        for (std::uint32_t column = 0; column <= cells; ++column) {
            const glm::vec2 at = glm::vec2(column, row) * (100 / static_cast<float>(cells));
            const std::uint32_t here = row * (cells + 1) + column;
            mesh.vertices.emplace_back(at.x, 3 * std::sin(at.x / 5) * std::cos(at.y / 7), at.y);
            if (row == cells || column == cells) continue;
            mesh.triangles.push_back({here, here + cells + 1, here + cells + 2});
            mesh.triangles.push_back({here, here + cells + 2, here + 1});
        }
    }
    return mesh;
}

Mesh unshared(const Mesh& mesh) {
    Mesh soup;
    for (const shapes::Indices& corners : mesh.triangles) {
        const auto first = static_cast<std::uint32_t>(soup.vertices.size());
        for (const std::uint32_t corner : corners)
            soup.vertices.push_back(mesh.vertices[corner]);
        soup.triangles.push_back({first, first + 1, first + 2});
    }
    return soup;
}

struct CountingProbe {
    void list(const geometry::BoxTree& tree, std::uint32_t top, float limit,
              geometry::Listing& out) const {
        probe.list(tree, top, limit, out);
        visits += out.opened;
    }

    geometry::SweptProbe probe;
    double& visits;
};

double nodes_visited_by_rays(const Shape& shape) {
    const shapes::TriangleSet& set = shapes::data_of(shape).triangles;
    Random random(1);
    double visits = 0;
    for (int ray = 0; ray < 2000; ++ray) {
        const Vec3 origin = Vec3(50, 10, 50) + random.point(1) * Vec3(50, 5, 50);
        const Vec3 direction = Vec3(50, -4, 50) + random.point(1) * Vec3(50, 0, 50) - origin;
        const geometry::TriangleRay line(origin, direction, 100);
        float limit = 1;
        const CountingProbe probe{{{origin, origin}, direction}, visits};
        shapes::each_crossing(set, probe, line, limit, [&](const auto& crossing, std::uint32_t) {
            limit = std::min(limit, static_cast<float>(crossing.distance));
        });
        REQUIRE(limit < 1);
    }
    return visits / 2000;
}

// Each triangle that a box reaches is visited once, under its own number, with its own corners.
void check_visits(const Shape& shape, const Mesh& mesh, Random& random) {
    for (int trial = 0; trial < 30; ++trial) {
        const Vec3 centre = mesh.vertices[random.below(mesh.vertices.size())];
        const Aabb box = geometry::widened({centre, centre}, random.between(0, 20));
        std::vector<int> expected;
        for (const auto& [a, b, c] : mesh.triangles)
            expected.push_back(geometry::overlaps(
                box, shapes::triangle_box(mesh.vertices[a], mesh.vertices[b], mesh.vertices[c])));
        std::vector<int> visits(expected.size());
        shapes::each_triangle(
            shapes::data_of(shape).triangles, box, [&](Vec3 a, Vec3 b, Vec3 c, std::uint32_t part) {
                const shapes::Indices& own = mesh.triangles.at(part);
                visits[part] += a == mesh.vertices[own[0]] && b == mesh.vertices[own[1]] &&
                                c == mesh.vertices[own[2]];
            });
        CHECK(visits == expected);
    }
}

}  // namespace

TEST_CASE("A mesh of a million triangles is small, and a ray through it is little more work") {
    const Mesh large = hills(708);
    const Shape shape = large.shape();
    const double visits = nodes_visited_by_rays(shape);
    const Mesh tenth = hills(224);
    const Shape tenth_shape = tenth.shape();
    const double visits_at_a_tenth = nodes_visited_by_rays(tenth_shape);
    const std::size_t unshared_bytes = unshared(large).shape().bytes();
    CAPTURE(shape.bytes(), unshared_bytes, visits, visits_at_a_tenth);

    CHECK(tenth_shape.bytes() <= 35 * tenth.triangles.size());
    CHECK(shape.bytes() <= 35 * large.triangles.size());
    CHECK(unshared_bytes <= 48 * large.triangles.size());
    CHECK(visits <= 1.5 * visits_at_a_tenth);
}

TEST_CASE("A mesh finds its triangles, before a refit and after it") {
    Random random(2);
    Mesh mesh = GENERATE(hills(1), hills(30), unshared(hills(9)));
    const Mesh before = mesh;
    const Shape shape = mesh.shape();
    for (Vec3& vertex : mesh.vertices)
        vertex += random.point(10);

    const Shape refitted = shape.refit(mesh.vertices).value();
    check_visits(refitted, mesh, random);
    check_visits(shape, before, random);
    CHECK(shapes::vertices_of(shapes::data_of(refitted).triangles) == mesh.vertices);
    CHECK(shapes::triangles_of(shapes::data_of(refitted).triangles) == mesh.triangles);
}

TEST_CASE("The quick test of a line against a leaf turns away no triangle that the line crosses") {
    Random random(5);
    const float size = GENERATE(1e-6F, 1.0F, 1e5F);
    const float distance = GENERATE(0.0F, 1000.0F);
    int crossed = 0;
    int turned_away = 0;
    for (int trial = 0; trial < 2000; ++trial) {
        const Vec3 centre = random.point(size * distance);
        const auto corner = [&] { return centre + random.point(size); };
        const Mesh mesh{{corner(), corner(), corner()}, {{0, 1, 2}}};
        const Result<Shape> shape = Shape::mesh({mesh.vertices, mesh.triangles});
        if (!shape) continue;
        const shapes::TriangleSet& set = shapes::data_of(shape.value()).triangles;
        const shapes::Leaf leaf(set, set.tree[0].children[0] - geometry::leaf_flag);

        // At a corner or an edge, where rounding decides, and every third time at nothing.
        const glm::dvec3 on_edge =
            glm::mix(glm::dvec3(mesh.vertices[0]), glm::dvec3(mesh.vertices[1]),
                     std::max(random.between(-1, 1), 0.0F));
        const glm::dvec3 target = trial % 3 == 0 ? glm::dvec3(corner()) : on_edge;
        const glm::dvec3 direction(random.direction());
        const geometry::TriangleRay line(target - direction * double{size * random.between(0, 100)},
                                         direction, geometry::magnitude(shape.value().bounds()));
        const auto is_near = [&](const geometry::Kernels* kernels) {
            return kernels->find_near_line(line.rough(), leaf.eight()) != 0;
        };
        const bool passes = is_near(&geometry::chosen_kernels());
        for (const geometry::Kernels* kernels : geometry::available_kernels())
            REQUIRE(is_near(kernels) == passes);
        geometry::TriangleRay::Crossing crossing;
        const bool crosses =
            line.cross(mesh.vertices[0], mesh.vertices[1], mesh.vertices[2], crossing);
        REQUIRE((passes || !crosses));
        crossed += crosses ? 1 : 0;
        turned_away += passes ? 0 : 1;
    }
    CHECK(crossed > 1000);
    CHECK(turned_away > 300);
}

TEST_CASE("A heightfield of any size is the mesh that its manual describes") {
    Random random(3);
    const std::uint32_t cells = GENERATE(1U, 2U, 5U, 25U);
    const Mesh mesh = hills(cells);
    std::vector<float> heights;
    for (const Vec3 vertex : mesh.vertices)
        heights.push_back(vertex.y);
    const std::vector<float> flat(heights.size());
    const glm::vec2 spacing(100 / static_cast<float>(cells));

    check_visits(Shape::heightfield({cells + 1, cells + 1, heights, spacing}).value(), mesh,
                 random);
    check_visits(
        Shape::heightfield({cells + 1, cells + 1, flat, spacing}).value().refit(heights).value(),
        mesh, random);
}

TEST_CASE("Triangles that are all alike, or each larger than the last, still make a shallow tree") {
    Random random(4);
    const float growth = GENERATE(1.0F, 1.02F);
    Mesh mesh;
    float size = 1e-18F;
    for (std::uint32_t first = 0; first < 8700; first += 3, size *= growth) {
        mesh.vertices.insert(mesh.vertices.end(), {{size, 0, 0}, {0, size, 0}, {0, 0, size}});
        mesh.triangles.push_back({first, first + 1, first + 2});
    }
    const Shape shape = mesh.shape();

    const auto& tree = shapes::data_of(shape).triangles.tree;
    std::vector<std::size_t> depths(tree.size(), 1);
    for (std::size_t node = 0; node < tree.size(); ++node)
        for (const std::uint32_t child : tree[node].children)
            if (child < geometry::leaf_flag) depths[child] = depths[node] + 1;
    CHECK(*std::max_element(depths.begin(), depths.end()) < geometry::max_tree_depth / 2);
    check_visits(shape, mesh, random);
}

}  // namespace surefoot::test

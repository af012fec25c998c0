#include "scenes/levels.hpp"

#include <cmath>

namespace surefoot::test {
namespace {

using Kind = io::SceneShapeKind;

void add_triangle(io::Level& mesh, Vec3 a, Vec3 b, Vec3 c) {
    const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
    mesh.vertices.insert(mesh.vertices.end(), {a, b, c});
    mesh.triangles.push_back({first, first + 1, first + 2});
}

// One side of a box: the one across `axis`, at its high end or its low one. It faces outward.
void add_side(io::Level& mesh, const Aabb& box, int axis, bool high) {
    const auto corner = [&](bool first, bool second) {
        Vec3 point = high ? box.max : box.min;
        const int u = (axis + (high ? 1 : 2)) % 3;
        const int v = (axis + (high ? 2 : 1)) % 3;
        point[u] = first ? box.max[u] : box.min[u];
        point[v] = second ? box.max[v] : box.min[v];
        return point;
    };
    add_triangle(mesh, corner(false, false), corner(true, false), corner(true, true));
    add_triangle(mesh, corner(false, false), corner(true, true), corner(false, true));
}

void add_block(io::Level& mesh, const Aabb& box) {
    for (int side = 0; side < 6; ++side)
        add_side(mesh, box, side / 2, side % 2 == 1);
}

MadeLevel caged(std::vector<io::SceneBody> bodies, const Aabb& bounds) {
    io::Level cage;
    const Aabb walls{bounds.min - Vec3(0, 1, 0), bounds.max};
    for (const int axis : {0, 2})
        for (const bool high : {false, true})
            add_side(cage, walls, axis, high);
    add_side(cage, walls, 1, true);
    bodies.push_back({.name = "cage", .shape = {.kind = Kind::mesh, .mesh = std::move(cage)}});
    return {std::move(bodies), bounds};
}

io::SceneShape random_piece(Random& random) {
    const std::size_t kind = random.below(8);
    if (kind == 0) return {.kind = Kind::sphere, .radius = random.between(0.1F, 1.2F)};
    if (kind == 1) {
        const float radius = random.between(0.05F, 0.5F);
        return {
            .kind = Kind::capsule, .radius = radius, .height = 2 * radius + random.between(0, 3)};
    }
    const Vec3 size{random.between(0.1F, 1.5F), random.between(0.05F, 0.7F),
                    random.between(0.1F, 1.5F)};
    if (kind >= 4) return {.kind = Kind::box, .half_extents = size};
    io::SceneShape hull{.kind = Kind::hull};
    for (int i = 0; i < 10; ++i)
        hull.points.push_back(random.direction() * (size + 0.2F));
    return hull;
}

// Toward +x, up to `top`. Open treads can be walked under, and bumped into from below.
void add_stairs(io::Level& mesh, Vec3 foot, float top, Random& random) {
    const auto count = static_cast<int>(top / random.between(0.14F, 0.3F));
    const float rise = top / static_cast<float>(count);
    const float tread = 6 / static_cast<float>(count);
    const float thickness = random.chance(0.5F) ? 0.04F : rise;
    for (int i = 0; i < count; ++i) {
        const Vec3 nose = foot + Vec3(tread, rise, 0) * static_cast<float>(i) + Vec3(0, rise, 0);
        add_block(mesh, {nose - Vec3(0.03F, thickness, 0), nose + Vec3(tread, 0, 1.6F)});
    }
}

// Three metres along x or z from `from`, with a doorway of any width and height, and a sill.
void add_wall(io::Level& mesh, Vec3 from, int axis, Random& random) {
    const float thickness = random.chance(0.3F) ? 0.0F : random.between(0.05F, 0.4F);
    const auto piece = [&](float begin, float end, float low, float high) {
        Aabb box{from + Vec3(0, low, 0), from + Vec3(0, high, 0)};
        box.min[axis] += begin;
        box.max[axis] += end;
        box.max[2 - axis] += thickness;
        add_block(mesh, box);
    };
    const float left = random.between(0.2F, 1.2F);
    const float right = left + random.between(0.5F, 1.6F);
    piece(0, left, 0, 2.8F);
    piece(right, 3, 0, 2.8F);
    piece(left, right, random.chance(0.3F) ? random.between(1, 1.9F) : 2.2F, 2.8F);
    if (random.chance(0.4F)) piece(left, right, 0, random.between(0.01F, 0.45F));
}

void add_room(io::Level& mesh, Vec3 corner, Random& random) {
    for (const int axis : {0, 2})
        if (random.chance(0.6F)) add_wall(mesh, corner, axis, random);
    const Vec3 spot = corner + Vec3{random.between(0.4F, 2), 0, random.between(0.4F, 2)};
    const Vec3 size{random.between(0.2F, 1.2F), random.between(0.05F, 1),
                    random.between(0.2F, 1.2F)};
    if (random.chance(0.3F)) {
        add_block(mesh, {spot, spot + size});
    } else if (random.chance(0.3F)) {
        // A board that leans: a ramp from one side, a sloping ceiling from the other.
        const Vec3 top = spot + Vec3(size.x, 2 * size.y, 0);
        add_triangle(mesh, spot, spot + Vec3(0, 0, 1), top + Vec3(0, 0, 1));
        add_triangle(mesh, spot, top + Vec3(0, 0, 1), top);
    }
}

io::Level spoiled(const io::Level& clean, Quat turn, Random& random) {
    io::Level mesh;
    for (const auto& corners : clean.triangles) {
        const Vec3 a = turn * clean.vertices[corners[0]];
        Vec3 b = turn * clean.vertices[corners[1]];
        Vec3 c = turn * clean.vertices[corners[2]];
        if (random.chance(0.2F)) std::swap(b, c);
        const Vec3 on_edge = glm::mix(a, b, random.between(0.001F, 0.999F));
        if (random.chance(0.2F)) {
            add_triangle(mesh, a, on_edge, c);
            add_triangle(mesh, on_edge, b, c);
        } else {
            add_triangle(mesh, a, b, c);
        }
        if (random.chance(0.05F)) add_triangle(mesh, c, b, a);
        if (random.chance(0.05F)) add_triangle(mesh, a, on_edge, b);
        if (random.chance(0.02F)) add_triangle(mesh, c, c, c);
    }
    return mesh;
}

}  // namespace

MadeLevel rough_terrain(Random& random) {
    constexpr std::uint32_t side = 51;
    constexpr float cell = 0.5F;
    const Vec3 phase = random.point(3);
    io::Level mesh;
    for (std::uint32_t row = 0; row < side; ++row) {
        for (std::uint32_t column = 0; column < side; ++column) {
            const float x = cell * static_cast<float>(column) - 12.5F + random.between(-0.1F, 0.1F);
            const float z = cell * static_cast<float>(row) - 12.5F + random.between(-0.1F, 0.1F);
            // Both the hills and the bumps grow toward +x.
            const float wildness = (x + 13) / 25;
            const float hills = std::sin(0.5F * x + phase.x) * std::sin(0.6F * z + phase.z) +
                                0.4F * std::sin(1.3F * (x + z) + phase.y);
            mesh.vertices.emplace_back(x, wildness * (2 * hills + random.between(-0.2F, 0.2F)), z);
            if (row == 0 || column == 0) continue;
            const std::uint32_t last = row * side + column;
            mesh.triangles.push_back({last, last - side, last - side - 1});
            mesh.triangles.push_back({last, last - side - 1, last - 1});
        }
    }
    return caged({{.shape = {.kind = Kind::mesh, .mesh = std::move(mesh)}}},
                 {{-12, -3.3F, -12}, {12, 10, 12}});
}

MadeLevel rubble(Random& random) {
    std::vector<io::SceneBody> bodies = {
        {.shape = {.half_extents = {11, 0.5F, 11}}, .pose = {{0, -0.5F, 0}}}};
    for (int i = 0; i < 80; ++i) {
        const float lift =
            random.chance(0.15F) ? random.between(1, 2.5F) : random.between(-0.2F, 0.3F);
        const Vec3 place = random.point(10) * Vec3(1, 0, 1) + Vec3(0, lift, 0);
        const Quat turn = random.chance(0.5F) ? random.rotation()
                                              : glm::angleAxis(random.between(0, 6), Vec3(0, 1, 0));
        bodies.push_back({.shape = random_piece(random), .pose = {place, turn}});
    }
    return caged(std::move(bodies), {{-10, -0.05F, -10}, {10, 9, 10}});
}

MadeLevel machinery(Random& random) {
    std::vector<io::SceneBody> bodies = {
        {.shape = {.half_extents = {11, 0.5F, 11}}, .pose = {{0, -0.5F, 0}}}};
    for (int i = 0; i < 24; ++i) {
        const Vec3 place = random.point(8) * Vec3(1, 0, 1);
        io::SceneBody& body = bodies.emplace_back();
        if (i % 2 == 0) {
            body.shape = random_piece(random);
            body.pose = {place, random.rotation()};
            continue;
        }
        const bool is_wall = i % 6 == 1;
        body.shape.half_extents = is_wall ? Vec3(0.1F, 1.2F, 1.5F) : Vec3(1.5F, 0.1F, 1.5F);
        body.pose = {place + Vec3(0, body.shape.half_extents.y, 0),
                     glm::angleAxis(random.between(0, 6), Vec3(0, 1, 0))};

        // There and back again, so that nothing leaves the cage.
        Vec3 velocity = random.point(2);
        velocity.y = is_wall || random.chance(0.5F) ? 0 : std::abs(velocity.y);
        const Vec3 spin(0, random.chance(0.3F) ? random.between(-1.5F, 1.5F) : 0, 0);
        body.moves.emplace();
        for (int leg = 0; leg < 5; ++leg, velocity = -velocity)
            body.moves->push_back({.from = 2.0 * leg, .velocity = velocity, .spin = spin});
    }
    return caged(std::move(bodies), {{-10, -0.05F, -10}, {10, 12, 10}});
}

MadeLevel building(Random& random) {
    constexpr float storey = 3;
    io::Level mesh;
    add_side(mesh, {{-14, 0, -14}, {14, 0, 14}}, 1, true);
    for (const float z : {-6.0F, -3.0F, 0.0F, 3.0F}) {
        for (const float x : {0.0F, 3.0F})
            add_block(mesh, {{x, storey - 0.2F, z}, {x + 3, storey, z + 3}});
        for (const Vec3 corner :
             {Vec3(0, 0, z), Vec3(3, 0, z), Vec3(6, 0, z), Vec3(0, storey, z), Vec3(3, storey, z)})
            add_room(mesh, corner, random);
        add_stairs(mesh, {-6, 0, z + random.between(0, 1)}, storey, random);
    }
    // Turned, so that no face lies along an axis and every seam is rounded.
    const Quat turn = glm::angleAxis(random.between(0.1F, 1.4F), Vec3(0, 1, 0));
    return caged({{.shape = {.kind = Kind::mesh, .mesh = spoiled(mesh, turn, random)}}},
                 {{-9, -0.05F, -9}, {9, 9, 9}});
}

}  // namespace surefoot::test

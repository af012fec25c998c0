#include "gameplay/props.hpp"
#include "support/random.hpp"

#include <surefoot/dents.hpp>

#include <cmath>

using namespace surefoot;
using namespace surefoot::test;

namespace {

// Two metres square in the plane z = 0, facing +z, with a vertex every 5 cm.
struct Grid {
    static constexpr std::uint32_t side = 41;
    static constexpr std::uint32_t middle = side * side / 2;

    Grid() {
        for (std::uint32_t vertex = 0; vertex < side * side; ++vertex) {
            const std::uint32_t row = vertex / side;
            positions.push_back((Vec3(vertex % side, row, 20) - 20.0F) / 20.0F);
            if (row + 1 == side || vertex % side + 1 == side) continue;
            triangles.push_back({vertex, vertex + 1, vertex + side + 1});
            triangles.push_back({vertex, vertex + side + 1, vertex + side});
        }
        normals.assign(positions.size(), {0, 0, 1});
    }

    DentPart part(BodyId body = BodyId::none, const Pose& pose = {}, Vec3 scale = Vec3(1)) {
        return {positions, normals, triangles, body, pose, scale};
    }

    std::vector<Vec3> positions;
    std::vector<Vec3> normals;
    std::vector<std::array<std::uint32_t, 3>> triangles;
};

// A two-metre cube with the grid for its +z face.
struct Block {
    explicit Block(const DentParams& params = {}, Vec3 position = Vec3(0.0F))
        : body(add_crate(world, Vec3(1), position, 1000)), dents(params) {
        dents.add(world, grid.part(body, {{0, 0, 1}})).value();
    }

    std::vector<Dent> run(int ticks, float dt = tick_time) {
        std::vector<Dent> all;
        for (int tick = 0; tick < ticks; ++tick) {
            world.step(dt);
            const DentReport report = dents.update(world).value();
            all.insert(all.end(), report.dents.begin(), report.dents.end());
        }
        return all;
    }

    [[nodiscard]] float depth() const { return -grid.positions[Grid::middle].z; }

    World world = weightless_world();
    Grid grid;
    BodyId body;
    Dents dents;
};

}  // namespace

TEST_CASE("An impact's strength follows its speed, its slant and its way to the centre") {
    World world;
    const BodyId body = add_crate(world, Vec3(1), {0, 0, 0}, 1);
    const auto strength = [&](Vec3 point, Vec3 normal, Vec3 velocity) {
        CollisionEvent event{.a = {body}, .normal = normal, .relative_velocity = velocity};
        event.points.push_back(point);
        return impact_strength(world, event).value();
    };
    CHECK_THAT(strength({0, 0, 1}, {0, 0, -1}, {0, 0, 20}), WithinAbs(0.4, 1e-6));
    CHECK_THAT(strength({1, 0, 1}, {0, 0, -1}, {0, 0, 20}), WithinAbs(0.4 / std::sqrt(2), 1e-6));
    CHECK_THAT(strength({0, -1, 0}, {0, 1, 0}, {0, -20, 0}), WithinAbs(0.04, 1e-6));
    CHECK_THAT(strength({0, 0, 1}, {0, 0, -1}, {0, 40, 3}), WithinAbs(0.1, 1e-6));
    CHECK(strength({0, 0, 1}, {0, 0, -1}, {0, 0, 500}) == 1);
    CHECK(strength({0, 0, 1}, {0, 0, 1}, {0, 0, 20}) == 0);
    CHECK(strength({0, 0, 1}, {0, 0, -1}, {0, 0, 0.9F}) == 0);
}

TEST_CASE("A flat panel hit squarely goes inward, each vertex as far as the rule says") {
    Block block;
    const Grid whole;
    const DentReport report = block.dents.dent(block.world, {{0, 0, 1}, 0.3F}).value();

    CHECK_THAT(block.depth(), WithinAbs(0.3, 1e-6));
    REQUIRE(report.changes.size() == 1);
    const DentChange& change = report.changes[0];
    CHECK(glm::distance(change.bounds.min, {-1, -1, -0.3F}) < 1e-6F);
    CHECK(change.bounds.max == Vec3(1, 1, 0));
    CHECK(change.count < whole.positions.size() * 2 / 3);
    for (std::size_t vertex = 0; vertex < whole.positions.size(); ++vertex) {
        const Vec3 from = whole.positions[vertex];
        const float share = std::max(1 - glm::dot(from, from) / 0.25F, 0.0F);
        const Vec3 wanted = from + glm::normalize(from - Vec3(0, 0, 0.2F)) * (0.3F * share);
        REQUIRE(glm::distance(block.grid.positions[vertex], wanted) < 1e-6F);
        if (vertex < change.first || vertex >= change.first + change.count)
            REQUIRE((block.grid.positions[vertex] == from &&
                     block.grid.normals[vertex] == Vec3(0, 0, 1)));
    }
}

TEST_CASE("A blow with no direction goes square into a panel, however its triangles wind") {
    World world;
    Grid grid;
    if (GENERATE(false, true))
        for (auto& triangle : grid.triangles)
            std::swap(triangle[0], triangle[1]);
    Dents dents;
    dents.add(world, grid.part()).value();
    dents.dent(world, {.strength = 0.2F, .centre = Vec3(3, 1, -1)}).value();
    CHECK(glm::distance(grid.positions[Grid::middle], {0, 0, -0.2F}) < 1e-6F);
    CHECK(grid.normals[Grid::middle].z > 0.99F);
}

TEST_CASE("The blend turns a dent toward the centre by angle, level with the ground") {
    const float share = GENERATE(0.25F, 0.5F, 1.0F);
    Block block({.toward_centre = share, .up = Vec3(0, 1, 0)});
    block.dents.dent(block.world, {{0, 0, 1}, 0.2F, Vec3(0, 0, -1), Vec3(5, 7, 1)}).value();
    const float angle = share * glm::half_pi<float>();
    CHECK(glm::distance(block.grid.positions[Grid::middle],
                        Vec3(std::sin(angle), 0, -std::cos(angle)) * 0.2F) < 1e-6F);
}

TEST_CASE("Dents add up, to a limit") {
    Block block({.max_total = 0.25F});
    const auto strike = [&] {
        block.dents.dent(block.world, {{0, 0, 1}, 0.1F, Vec3(0, 0, -1)}).value();
    };
    strike();
    strike();
    CHECK_THAT(block.depth(), WithinAbs(0.1 + 0.1 * (1 - 0.01 / 0.25), 1e-6));
    for (int blow = 0; blow < 20; ++blow)
        strike();
    CHECK_THAT(block.depth(), WithinAbs(0.25, 1e-6));
}

TEST_CASE("Parts of any pose and scale bend as one surface, and seams do not tear") {
    Random random(1);
    World world;
    const Pose carrier{random.point(5), random.rotation()};
    const BodyId body = add_box(world, Vec3(1), {.pose = carrier});
    Grid plain;

    // The same surface in other coordinates, with three vertices of its own for each triangle.
    const Pose pose{random.point(2), random.rotation()};
    const Vec3 scale(0.5F, 3, 100);
    struct Vertex {
        float u = 7;
        Vec3 position{0.0F};
        Vec3 normal{0.0F};
    };
    std::vector<Vertex> loose;
    std::vector<std::array<std::uint32_t, 3>> triangles;
    const Quat back = glm::conjugate(pose.rotation);
    for (const auto& triangle : plain.triangles) {
        const auto first = static_cast<std::uint32_t>(loose.size());
        triangles.push_back({first, first + 1, first + 2});
        for (const std::uint32_t corner : triangle)
            loose.push_back({.position = back * (plain.positions[corner] - pose.position) / scale,
                             .normal = glm::normalize(back * Vec3(0, 0, 1) * scale)});
    }
    Dents dents({.max_total = 0.3F, .toward_centre = 0.3F});
    dents.add(world, plain.part(body)).value();
    dents
        .add(world,
             {{loose, &Vertex::position}, {loose, &Vertex::normal}, triangles, body, pose, scale})
        .value();

    for (int blow = 0; blow < 6; ++blow) {
        const Vec3 point =
            carrier.position + carrier.rotation * (random.point(0.8F) * Vec3(1, 1, 0));
        CHECK(dents.dent(world, {point, 0.1F, carrier.rotation * Vec3(0, 0, -1)})
                  .value()
                  .changes.size() == 2);
    }

    float gap = 0;
    float least_cosine = 1;
    for (std::size_t vertex = 0; vertex < loose.size(); ++vertex) {
        const std::uint32_t twin = plain.triangles[vertex / 3][vertex % 3];
        const Vec3 normal = glm::normalize(pose.rotation * (loose[vertex].normal / scale));
        gap = std::max(
            gap, glm::distance(pose.position + pose.rotation * (loose[vertex].position * scale),
                               plain.positions[twin]));
        least_cosine = std::min(least_cosine, glm::dot(normal, plain.normals[twin]));
        REQUIRE(loose[vertex].u == 7);
    }
    CHECK(gap < 1e-4F);
    CHECK(least_cosine > 0.999F);
}

TEST_CASE("Normals follow the dent") {
    // Pushed from far away, the panel becomes the bowl z = -0.1 (1 - 4 r^2).
    Block block({.standoff = 1000});
    block.dents.dent(block.world, {{0, 0, 1}, 0.1F}).value();
    CHECK(glm::distance(block.grid.normals[Grid::middle + 5],
                        glm::normalize(Vec3(-0.8F * 0.25F, 0, 1))) < 0.001F);
}

TEST_CASE("One crash makes one dent where it struck, at any rate and from any distance") {
    const float dt = GENERATE(1.0F / 30, 1.0F / 60, 1.0F / 240);
    for (int start = 0; start < 40; ++start) {
        CAPTURE(dt, start);
        Block block;
        add_box(block.world, {9, 9, 1},
                {.pose = {{0, 0, 3 + 0.0167F * static_cast<float>(start)}}});
        block.world.set_velocity(block.body, {0, 0, 20}).value();
        CHECK(block.run(40, dt).size() == 1);
        CHECK_THAT(block.depth(), WithinAbs(20.0 / 50, 0.005));
    }
}

TEST_CASE("A light thing that bounces off dents where it struck") {
    const bool thing_moves = GENERATE(false, true);
    Block block;
    const BodyId ball = block.world
                            .add({.shape = Shape::sphere(0.1F).value(),
                                  .pose = {{0, 0, 2}},
                                  .surface = {.bounce = 1},
                                  .type = BodyType::dynamic,
                                  .dynamics = {.continuous = Continuous::all}})
                            .value();
    block.world.set_velocity(thing_moves ? ball : block.body, {0, 0, thing_moves ? -25 : 25})
        .value();
    CHECK(block.run(30).size() == 1);
    CHECK_THAT(block.depth(), WithinAbs(25.0 / 50, 0.005));
}

TEST_CASE("Sliding over a level's floor into its wall dents, though they are one collider") {
    Block block({}, {0, 1, -15});
    block.world.set_params({}).value();
    block.world.add({.shape = floor_and_wall(), .surface = {.friction = 0}}).value();
    block.run(10);
    block.world.set_velocity(block.body, {0, 0, 20}).value();
    CHECK(block.run(90).size() == 1);
    CHECK_THAT(block.depth(), WithinAbs(20.0 / 50, 0.01));
}

TEST_CASE("A collider follows a dent, and a repair gives back every bit") {
    World world;
    const BodyId body = add_box(world, Vec3(1), {.tag = 5, .type = BodyType::dynamic});
    const ColliderId collider = world.colliders(body)[0];
    const Shape box = world.collider(collider)->params.shape;
    std::vector<Vec3> corners;
    for (const float x : {-0.5F, 0.5F})
        for (const float y : {-0.5F, 0.5F})
            corners.insert(corners.end(), {{x, y, -0.5F}, {x, y, 0.5F}});
    const std::vector<Vec3> whole = corners;
    Dents dents;
    dents.add(world, {.positions = corners, .body = body, .scale = Vec3(2), .collider = collider})
        .value();
    const auto reach = [&] { return world.cast(Ray{Vec3(2), Vec3(-1)})->distance; };

    dents.dent(world, {Vec3(1), 0.4F}).value();
    CHECK_THAT(reach(), WithinAbs(std::sqrt(3) + 0.4, 1e-4));
    CHECK(world.collider(collider)->params.tag == 5);
    CHECK_THAT(world.body(body)->mass, WithinAbs(8000, 0.01));

    CHECK(dents.repair(world).value().changes.size() == 1);
    CHECK((corners == whole));
    CHECK(world.collider(collider)->params.shape == box);
    CHECK_THAT(reach(), WithinAbs(std::sqrt(3), 1e-4));
    CHECK(dents.repair(world).value().changes.empty());
}

TEST_CASE("Dents roll back, normals and all") {
    Block block;
    block.dents.dent(block.world, {{0.2F, 0, 1}, 0.2F}).value();
    const DentsState saved = block.dents.state;
    const Grid then = block.grid;
    block.dents.dent(block.world, {{-0.1F, 0.3F, 1}, 0.4F}).value();

    block.dents.state = saved;
    CHECK(block.dents.sync().value().changes.size() == 1);
    CHECK((block.grid.positions == then.positions && block.grid.normals == then.normals));

    block.dents.repair(block.world).value();
    CHECK((block.grid.positions == Grid().positions && block.grid.normals == Grid().normals));
}

TEST_CASE("A part is dented where it was last posed, and not once its body is gone") {
    Block block;
    block.dents.set_pose(0, {{0, 0, 3}}).value();
    CHECK(block.dents.dent(block.world, {{0, 0, 1}, 0.2F}).value().dents.empty());
    CHECK(block.dents.dent(block.world, {{0, 0, 3}, 0.2F}).value().dents.size() == 1);
    block.world.remove(block.body).value();
    CHECK(block.dents.dent(block.world, {{0, 0, 3}, 0.2F}).value().dents.empty());
    CHECK(block.run(1).empty());
}

TEST_CASE("Dents refuse bad input by name, and change nothing") {
    const float bad = GENERATE(as<float>{}, not_a_number, infinity, -1e20F);
    Block block;
    World& world = block.world;
    Dents& dents = block.dents;
    CHECK(refused(dents.dent(world, {{0, bad, 1}, 1})) == "Dent::point");
    CHECK(refused(dents.dent(world, {{0, 0, 1}, bad})) == "Dent::strength");
    CHECK(refused(dents.dent(world, {{0, 0, 1}, 1, Vec3(0.0F)})) == "Dent::direction");
    CHECK(refused(dents.set_pose(1, {})) == "part");
    using P = DentParams;
    for (const auto& [field, name] : {std::pair(&P::full_damage_speed, "full_damage_speed"),
                                      {&P::vertical_share, "vertical_share"},
                                      {&P::min_speed, "min_speed"},
                                      {&P::range, "range"},
                                      {&P::max_move, "max_move"},
                                      {&P::max_total, "max_total"},
                                      {&P::standoff, "standoff"},
                                      {&P::toward_centre, "toward_centre"}}) {
        dents.params.*field = bad;
        CHECK(refused(dents.dent(world, {{0, 0, 1}, 1})) == std::string("DentParams::") + name);
        dents.params = {};
    }

    Grid grid;
    DentPart flat = grid.part(block.body);
    flat.collider = world.colliders(block.body)[0];
    CHECK(refused(dents.add(world, flat)) == "DentPart::collider");
    CHECK(refused(dents.add(world, {})) == "DentPart::positions.size()");
    CHECK(refused(dents.add(world, grid.part(BodyId{99}))) == "DentPart::body");
    CHECK(refused(dents.add(world, grid.part(block.body, {}, Vec3(bad)))) == "DentPart::scale");
    grid.positions[3].y = bad;
    CHECK(dents.add(world, grid.part()).error().index == 3U);
    grid.triangles[0][1] = Grid::side * Grid::side;
    CHECK(refused(dents.add(world, grid.part())) == "DentPart::triangles");

    dents.state.positions = {{Vec3(0.0F)}};
    CHECK(refused(dents.sync()) == "DentsState::positions");
    CHECK((block.grid.positions == Grid().positions));
}

#include "bench/pile.hpp"

#include "crowd/thread_pool.hpp"
#include "support/random.hpp"

#include <surefoot/character.hpp>

namespace surefoot::bench {
namespace {

constexpr std::uint32_t cells = 32;

// Uneven, so that no two triangles under a body lie in one plane.
float bowl_height(float x, float z) {
    return 0.06F * (x * x + z * z) + 0.05F * std::sin(2.1F * x) * std::cos(1.7F * z);
}

Level make_bowl() {
    Level bowl{.vertices = {}, .triangles = {}, .props = {}, .reach = cells / 2.0F};
    for (std::uint32_t row = 0; row <= cells; ++row) {
        for (std::uint32_t column = 0; column <= cells; ++column) {
            const float x = static_cast<float>(column) - bowl.reach;
            const float z = static_cast<float>(row) - bowl.reach;
            bowl.vertices.emplace_back(x, bowl_height(x, z), z);
            if (row == cells || column == cells) continue;
            const std::uint32_t corner = row * (cells + 1) + column;
            bowl.triangles.push_back({corner, corner + cells + 1, corner + cells + 2});
            bowl.triangles.push_back({corner, corner + cells + 2, corner + 1});
        }
    }
    return bowl;
}

Prop make_body(std::size_t kind, const Pose& pose, test::Random& random) {
    const auto size = [&] { return random.between(0.25F, 0.35F); };
    if (kind == 0) return {ShapeType::box, pose, {size(), size(), size()}};
    if (kind == 1) return {ShapeType::sphere, pose, Vec3(size() + 0.05F)};
    if (kind == 2) return {ShapeType::capsule, pose, {size() - 0.03F, 0.25F, 0}};
    if (kind == 3) return {ShapeType::hull, pose, {size(), size(), 0}};
    Prop rock{ShapeType::hull, pose};
    for (int corner = 0; corner < 16; ++corner)
        rock.points.push_back(random.direction() * 0.48F);
    return rock;
}

Pile make_pile() {
    Pile pile{make_bowl(), {}};
    test::Random random(4);
    for (int layer = 0; layer < 10; ++layer) {
        for (int place = 0; place < 100; ++place) {
            const glm::ivec2 cell(place % 10, place / 10);
            const glm::vec2 at = (glm::vec2(cell) - 4.5F) * 1.25F;
            const float y = bowl_height(at.x, at.y) + 1 + 1.45F * static_cast<float>(layer);
            const Pose pose{Vec3(at.x, y, at.y) + random.point(0.02F), random.rotation()};
            pile.bodies.push_back(make_body(random.below(5), pose, random));
        }
    }
    return pile;
}

Result<Shape> body_shape(const Prop& prop) {
    if (prop.type == ShapeType::box) return Shape::box(prop.size);
    if (prop.type == ShapeType::sphere) return Shape::sphere(prop.size.x);
    if (prop.type == ShapeType::capsule)
        return Shape::capsule({prop.size.x, 2 * (prop.size.x + prop.size.y)});
    if (prop.points.empty()) return Shape::cylinder({prop.size.x, 2 * prop.size.y});
    return Shape::hull(prop.points);
}

// `Copies` piles side by side, which do not meet.
template <int Copies, unsigned Threads = 1>
class Piles {
public:
    explicit Piles(const Pile& pile) {
        const Shape bowl = Shape::mesh({pile.bowl.vertices, pile.bowl.triangles}).value();
        for (int copy = 0; copy < Copies; ++copy)
            world.add({.shape = bowl, .pose = {offset(copy)}}).value();
        for (const Prop& prop : pile.bodies) {
            const Shape shape = body_shape(prop).value();
            for (int copy = 0; copy < Copies; ++copy) {
                const Result<BodyId> added =
                    world.add({.shape = shape,
                               .pose = {prop.pose.position + offset(copy), prop.pose.rotation},
                               .surface = {.friction = pile_friction},
                               .type = BodyType::dynamic,
                               .dynamics = {.mass = pile_mass, .can_sleep = false}});
                ids_.emplace_back(added.value(), copy);
            }
        }
    }

    void step() { world.step(pile_step, Threads > 1 ? std::ref(pool_) : ParallelFor()); }

    [[nodiscard]] std::vector<Resting> bodies() const {
        std::vector<Resting> found;
        for (const auto& [id, copy] : ids_)
            if (const std::optional<BodyInfo> body = world.body(id))
                found.push_back({body->centre_of_mass - offset(copy), body->velocity});
        return found;
    }

    World world;

private:
    static Vec3 offset(int copy) { return {40.0F * static_cast<float>(copy), 0, 0}; }

    std::vector<std::pair<BodyId, int>> ids_;
    demo::ThreadPool pool_{Threads};
};

// A step of 100 crates that rest but may not sleep, among this many that do.
template <int Sleepers>
void time_sleepers(benchmark::State& state) {
    constexpr int awake = 100;
    World world;
    world.add({.shape = Shape::box({200, 1, 200}).value(), .pose = {{0, -1, 0}}}).value();
    const Shape crate = Shape::box(Vec3(0.5F)).value();
    for (int i = 0; i < awake + Sleepers; ++i) {
        const glm::vec2 at = glm::vec2(glm::ivec2(i % 100, i / 100)) * 1.5F;
        world
            .add({.shape = crate,
                  .pose = {{at.x, 0.5F, at.y}},
                  .type = BodyType::dynamic,
                  .dynamics = {.can_sleep = i >= awake}})
            .value();
    }
    for (int step = 0; step < 60; ++step)
        world.step(pile_step);
    if (world.step(pile_step).awake_bodies != awake) return fail(state, "the wrong ones sleep");
    for ([[maybe_unused]] auto iteration : state)
        world.step(pile_step);
}

// A character's commit at a walk, with a trigger and a crate in the world but not near.
void time_commit(benchmark::State& state) {
    World world;
    const Shape box = Shape::box(Vec3(1)).value();
    world.add({.shape = box, .pose = {{0, 50, 0}}, .trigger = true}).value();
    world.add({.shape = box, .pose = {{0, 60, 0}}, .type = BodyType::dynamic}).value();
    Character hero;
    world.add(hero).value();
    MoveReport report;
    float stride = 0.08F;
    for ([[maybe_unused]] auto iteration : state) {
        report.path.truncate(0);
        report.path.push_back(hero.state.feet);
        hero.state.feet.x += stride;
        report.path.push_back(hero.state.feet);
        if (std::abs(hero.state.feet.x) > 20) stride = -stride;
        world.commit(hero, report).value();
    }
}

BENCHMARK(time_pile<Piles<1>>)->Name("pile/surefoot")->Unit(benchmark::kMillisecond);
BENCHMARK(time_pile<Piles<10>>)->Name("ten_piles/surefoot")->Unit(benchmark::kMillisecond);
BENCHMARK(time_pile<Piles<1, 2>>)
    ->Name("threaded_pile/surefoot")
    ->Unit(benchmark::kMillisecond)
    ->UseRealTime();
BENCHMARK(time_pile<Piles<10, 2>>)
    ->Name("threaded_ten_piles/surefoot")
    ->Unit(benchmark::kMillisecond)
    ->UseRealTime();
BENCHMARK(time_sleepers<0>)->Name("no_sleepers/surefoot")->Unit(benchmark::kMicrosecond);
BENCHMARK(time_sleepers<10000>)->Name("sleepers/surefoot")->Unit(benchmark::kMicrosecond);
BENCHMARK(time_commit)->Name("commit/surefoot");

}  // namespace

const Pile& standard_pile() {
    static const Pile pile = make_pile();
    return pile;
}

void check_pile(benchmark::State& state, const std::vector<Resting>& bodies) {
    // The bodies hold about 200 cubic metres. Melted down they would fill the bowl to 2.8 m, with
    // their mean height at two thirds of that. Solid ones leave gaps, and so lie higher.
    constexpr float least_height = 2.1F;
    constexpr float most_height = 3.2F;
    constexpr float most_speed = 0.25F;
    float height = 0;
    float speed = 0;
    for (const Resting& body : bodies) {
        const Vec3 at = body.position;
        if (!(at.y > bowl_height(at.x, at.z))) return fail(state, "a body has left the bowl");
        height += at.y / static_cast<float>(bodies.size());
        speed += glm::length(body.velocity) / static_cast<float>(bodies.size());
    }
    if (height < least_height || height > most_height || speed > most_speed)
        return fail(state, "the pile has not settled: its mean height is " +
                               std::to_string(height) + " and speed " + std::to_string(speed));
    state.counters["height"] = height;
    state.counters["speed"] = speed;
}

}  // namespace surefoot::bench

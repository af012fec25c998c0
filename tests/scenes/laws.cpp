#include "scenes/laws.hpp"

#include "support/random.hpp"

#include <surefoot/surefoot.hpp>

#include <sstream>

namespace surefoot::test {
namespace {

constexpr int samples_a_second = 30;
constexpr int samples = 2 * samples_a_second;

struct Block {
    Vec3 half_extents{0.0F};
    Pose pose{};
    Vec3 velocity{0.0F};
};

// What the player does for a fifth of a second.
struct Leg {
    Vec3 stick{0.0F};
    bool jump = false;
};

struct Course {
    std::vector<Block> blocks;
    std::vector<Leg> legs;
    float speed = 0;
    bool uses_locomotion = false;
};

// One way of playing a course.
struct Way {
    int rate = 60;
    Vec3 cabin_velocity{0.0F};
    bool as_triangles = false;
    bool mirrored = false;
    Pose placed{};

    [[nodiscard]] Vec3 reflected(Vec3 v) const { return {mirrored ? -v.x : v.x, v.y, v.z}; }
    [[nodiscard]] Vec3 turned(Vec3 v) const { return placed.rotation * reflected(v); }
};

// A floor, and blocks round the start: steps, ramps, steep faces, walls, roofs and platforms.
Course random_course(Random& random) {
    Course course{.blocks = {{{40, 1, 40}, {{0, -1, 0}}}},
                  .legs = {},
                  .speed = random.between(2, 6),
                  .uses_locomotion = random.chance(0.5F)};
    float heading = random.between(0, 6.28F);
    for (int i = 0; i < 4; ++i) {
        const float angle = heading + random.between(-0.7F, 0.7F);
        const Vec3 place = Vec3(std::cos(angle), 0, std::sin(angle)) * random.between(3.5F, 7);
        Block block{
            {random.between(0.5F, 1.5F), random.between(0.1F, 1), random.between(0.5F, 1.5F)},
            {place, glm::angleAxis(random.between(0, 6.28F), Vec3(0, 1, 0))}};
        if (random.chance(0.4F))
            block.pose.rotation *= glm::angleAxis(random.between(0, 1.5F), Vec3(1, 0, 0));
        else if (random.chance(0.3F))
            block.pose.position.y = block.half_extents.y + random.between(2, 2.6F);
        else if (random.chance(0.5F))
            block.velocity = random.point(0.7F) * Vec3(1, 0.5F, 1);
        course.blocks.push_back(block);
    }
    while (course.legs.size() < 10) {
        heading += random.between(-0.3F, 0.3F);
        course.legs.push_back({{std::cos(heading), 0, std::sin(heading)}, random.chance(0.25F)});
    }
    return course;
}

Shape triangles_of_box(Vec3 half) {
    std::vector<Vec3> corners;
    std::vector<std::array<std::uint32_t, 3>> triangles;
    for (int side = 0; side < 6; ++side) {
        const auto first = static_cast<std::uint32_t>(corners.size());
        for (int i = 0; i < 4; ++i) {
            Vec3 signs(0.0F);
            signs[side / 2] = side % 2 == 0 ? -1 : 1;
            signs[(side / 2 + 1) % 3] = i < 2 ? -1 : 1;
            signs[(side / 2 + 2) % 3] = i % 2 == 0 ? -1 : 1;
            corners.push_back(half * signs);
        }
        triangles.push_back({first, first + 1, first + 2});
        triangles.push_back({first + 1, first + 3, first + 2});
    }
    return Shape::mesh({corners, triangles}).value();
}

void build(World& world, const Course& course, const Way& way) {
    for (const Block& block : course.blocks) {
        const Quat own = block.pose.rotation;
        const Quat turn = way.mirrored ? Quat(own.w, Vec3(own.x, -own.y, -own.z)) : own;
        const Vec3 velocity = way.turned(block.velocity) + way.cabin_velocity;
        world
            .add({.shape = way.as_triangles ? triangles_of_box(block.half_extents)
                                            : Shape::box(block.half_extents).value(),
                  .pose = {way.placed.position + way.turned(block.pose.position),
                           way.placed.rotation * turn},
                  .type = velocity == Vec3(0.0F) ? BodyType::static_body : BodyType::kinematic,
                  .velocity = velocity})
            .value();
    }
}

// The feet in the course's own coordinates, 30 times a second.
std::vector<Vec3> play(const Course& course, const Way& way) {
    World world;
    build(world, course, way);
    const Vec3 up = way.turned({0, 1, 0});
    Character hero;
    const Vec3 start = way.placed.position + way.turned(Vec3(0, hero.params.skin, 0));
    hero.place(world, {.feet = start, .search_distance = 0.1F, .up = up});
    world.add(hero).value();
    Locomotion legs({.speed = course.speed});

    const float dt = 1 / static_cast<float>(way.rate);
    const int ticks_a_sample = way.rate / samples_a_second;
    std::vector<Vec3> trail;
    for (int tick = 0; tick < samples * ticks_a_sample; ++tick) {
        const Leg& leg = course.legs.at(static_cast<std::size_t>(tick / (way.rate / 5)));
        const bool jump = leg.jump && tick % (way.rate / 5) == 0 && hero.grounded();
        world.step(dt);
        Move move{.dt = dt, .gravity = 20, .walk = way.turned(leg.stick) * course.speed};
        if (jump) move.velocity = up * 6.5F;
        if (course.uses_locomotion) {
            const bool holds = jump || legs.state.jumping;
            move = legs.steer(hero, {.dt = dt, .direction = way.turned(leg.stick), .jump = holds});
        }
        world.move(hero, move);
        if ((tick + 1) % ticks_a_sample != 0) continue;
        const Vec3 cabin =
            way.placed.position + way.cabin_velocity * dt * static_cast<float>(tick + 1);
        trail.push_back(
            way.reflected(glm::conjugate(way.placed.rotation) * (hero.state.feet - cabin)));
    }
    return trail;
}

std::size_t agree_until(const std::vector<Vec3>& a, const std::vector<Vec3>& b, float tolerance) {
    std::size_t count = 0;
    while (count < a.size() && glm::distance(a[count], b[count]) <= tolerance)
        ++count;
    return count;
}

// Whether moving the blocks by up to a third of the tolerance can already change the first samples.
bool is_on_threshold(const Course& course, const std::vector<Vec3>& usual, std::size_t count,
                     float tolerance, Random& random) {
    constexpr int tries = 60;
    for (int i = 0; i < tries; ++i) {
        Course other = course;
        for (Block& block : std::span(other.blocks).subspan(1))
            block.pose.position += random.direction() * random.between(0, tolerance / 3);
        if (agree_until(usual, play(other, {}), tolerance) < count) return true;
    }
    return false;
}

std::vector<Way> ways_of(Law law, Random& random) {
    if (law == Law::relative_motion)
        return {{.cabin_velocity = random.direction() * random.between(1, 20)}};
    if (law == Law::tick_rate) return {{.rate = 30}, {.rate = 240}};
    return {{.as_triangles = true},
            {.mirrored = true},
            {.placed = {Vec3(0.0F), random.rotation()}},
            {.placed = {random.direction() * 5000.0F}}};
}

}  // namespace

std::string faults_of_law(Law law, std::uint64_t seed) {
    constexpr std::size_t courses = 40;
    std::ostringstream faults;
    std::size_t left_out = 0;
    for (std::size_t number = 0; number < courses; ++number) {
        Random random(seed * courses + number);
        const Course course = random_course(random);
        const float tolerance =
            law == Law::tick_rate ? 2 * std::max(course.speed, 6.5F) / 30 : 0.02F;
        const std::vector<Vec3> usual = play(course, {});
        const std::vector<Way> ways = ways_of(law, random);
        for (std::size_t i = 0; i < ways.size(); ++i) {
            const std::vector<Vec3> other = play(course, ways[i]);
            const std::size_t until = agree_until(usual, other, tolerance);
            if (until == usual.size()) continue;
            if (is_on_threshold(course, usual, until + 1, tolerance, random)) {
                ++left_out;
                break;
            }
            faults << "law " << static_cast<int>(law) << ", seed " << seed << ", course " << number
                   << ", way " << i << ": " << glm::distance(usual[until], other[until])
                   << " m apart at sample " << until << '\n';
        }
    }
    if (left_out > courses / 5) faults << left_out << " courses were on a threshold\n";
    return faults.str();
}

}  // namespace surefoot::test

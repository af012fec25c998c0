#include "bench/courses.hpp"

#include "bench/walk.hpp"
#include "support/random.hpp"

#include <surefoot/character.hpp>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace surefoot::bench {
namespace {

constexpr std::size_t walk_count = 40;
constexpr std::size_t ticks_per_walk = 600;

// A new heading every second or so, at 1.5 to 7 m/s, and one time in five with a jump.
std::vector<Stick> random_sticks(test::Random& random, std::size_t ticks) {
    std::vector<Stick> sticks;
    while (sticks.size() < ticks) {
        const Vec3 way = random.direction();
        const Vec3 velocity = glm::normalize(Vec3(way.x, 0, way.z)) * random.between(1.5F, 7);
        sticks.push_back({velocity, random.chance(0.2F) ? random.between(5, 7) : 0});
        sticks.insert(sticks.end(), 24 + random.below(96), {velocity});
    }
    sticks.resize(ticks);
    return sticks;
}

// On top of whatever is at a random spot within `spread` of the middle.
Vec3 random_start(const World& world, test::Random& random, float spread) {
    constexpr float sky = 50;
    const Vec3 spot = random.point(spread);
    const auto top = world.cast(ShapeCast{Sphere{{spot.x, sky, spot.z}, 0.4F}, {0, -1, 0}});
    return {spot.x, sky - top.value().distance, spot.z};
}

struct Walks {
    std::size_t count = walk_count;
    std::size_t ticks = ticks_per_walk;

    // The share of the level's reach in which they start.
    float spread = 0.5F;

    double leeway = 0.05;
};

Course course_of(Level level, const Walks& walks) {
    Course course{.level = std::move(level), .leeway = walks.leeway};
    const World world = world_of(course.level);
    test::Random random(4);
    while (course.walks.size() < walks.count) {
        const Vec3 start = random_start(world, random, course.level.reach * walks.spread);
        course.walks.push_back({start, random_sticks(random, walks.ticks)});
    }
    return course;
}

// Among many obstacles, paths soon part, and the distances are two samples of one spread.
constexpr double crowded_leeway = 0.2;

Course terrain() {
    return course_of(standard_level(), {});
}

Course rooms() {
    return course_of(rooms_level(), {.leeway = crowded_leeway});
}

Course rubble() {
    return course_of(rubble_level(), {.leeway = crowded_leeway});
}

Course fine_mesh() {
    return course_of(fine_level(), {.count = 2, .leeway = crowded_leeway});
}

Course idle() {
    Course course = terrain();
    for (Walk& walk : course.walks)
        std::fill(walk.ticks.begin(), walk.ticks.end(), Stick{});
    course.leeway.reset();
    return course;
}

Course cold_cache() {
    constexpr std::size_t characters = 2000;
    Course course = course_of(standard_level(), {.count = characters, .ticks = 60, .spread = 0.9F});
    course.together = characters;
    return course;
}

// One walk in five starts on a platform.
Course platforms() {
    Course course = terrain();
    for (std::size_t i = 0; i < course.walks.size(); i += 5) {
        course.platforms.push_back({course.walks[i].start + Vec3(0, 0.5F, 0)});
        course.walks[i].start.y += 0.7F;
    }
    return course;
}

// It weaves down the lane at 1.5 to 7 m/s, and back, and scatters the props as it goes. Without a
// route to keep to, the first chair would turn a character out of the lane and onto a bare floor.
Course clutter() {
    test::Random random(4);
    Walk walk{Vec3(0, 0.01F, 0)};
    Vec3 at(0.0F);
    for (const float way : {1.0F, -1.0F}) {
        while (way > 0 ? at.x < 38 : at.x > 3) {
            const Vec3 next(at.x + way * random.between(1, 3), 0, random.between(-1.5F, 1.5F));
            const float ticks =
                std::ceil(glm::distance(at, next) / random.between(1.5F, 7) / walk_dt);
            const Vec3 stride = (next - at) / ticks;
            for (int tick = 0; tick < static_cast<int>(ticks); ++tick) {
                walk.ticks.push_back({stride / walk_dt});
                walk.route.push_back(at + stride * static_cast<float>(tick));
            }
            at = next;
        }
    }
    return {.level = cluttered_level(), .walks = {walk}, .leeway = crowded_leeway};
}

}  // namespace

Stick Walk::steered(Stick stick, Vec3 to_route) {
    constexpr float closing_rate = 3;  // A second.
    constexpr float fastest = 7;
    stick.velocity += Vec3(to_route.x, 0, to_route.z) * closing_rate;
    stick.velocity *= fastest / std::max(glm::length(stick.velocity), fastest);
    return stick;
}

Pose Platform::pose_at(std::size_t tick) const {
    const float angle = 2 * std::numbers::pi_v<float> * static_cast<float>(tick % ticks_per_walk) /
                        static_cast<float>(ticks_per_walk);
    return {home + Vec3(2 * std::sin(angle), 0.5F * (1 - std::cos(angle)), std::sin(2 * angle)),
            glm::angleAxis(std::sin(angle), Vec3(0, 1, 0))};
}

std::vector<NamedCourse> generated_courses() {
    return {{"terrain", terrain},
            {"rooms", rooms},
            {"rubble", rubble},
            {"fine_mesh", fine_mesh},
            {"idle", idle},
            {"cold_cache", cold_cache},
            {"platforms", platforms, true},
            {"clutter", clutter, true, false}};
}

// Each walk starts where the one before it last stood well inside a face.
Course course_over(Level level, Vec3 start) {
    Course course{.level = std::move(level), .bottom = start.y};
    for (const Vec3 vertex : course.level.vertices)
        course.bottom = std::min(course.bottom, vertex.y - 2);
    const World world = world_of(course.level);
    test::Random random(4);
    Character scout;
    while (course.walks.size() < walk_count) {
        course.walks.push_back({start, random_sticks(random, ticks_per_walk)});
        scout.state = {.feet = start};
        for (const Stick& stick : course.walks.back().ticks) {
            scout.move(world, move_for(scout, stick));
            if (scout.grounded() && !scout.state.ground.at_edge) start = scout.state.feet;
        }
    }
    return course;
}

}  // namespace surefoot::bench

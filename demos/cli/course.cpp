#include "course.hpp"

#include <algorithm>

namespace surefoot::cli {
namespace {

void add(Course& course, std::string_view name, BodyParams body) {
    auto& names = course.names;
    body.tag =
        static_cast<std::uint64_t>(std::find(names.begin(), names.end(), name) - names.begin());
    if (body.tag == names.size()) names.push_back(name);
    course.world.add(body).value();
}

void add_block(Course& course, std::string_view name, Vec3 low, Vec3 high) {
    add(course, name,
        {.shape = Shape::box((high - low) / 2.0F).value(), .pose = {(low + high) / 2.0F}});
}

// A ramp that rises from the floor at `foot` to `height` at `top`, both along x.
void add_ramp(Course& course, std::string_view name, float foot, float top, float height) {
    std::vector<Vec3> corners;
    for (const float z : {-2.0F, 2.0F})
        corners.insert(corners.end(), {{foot, 0, z}, {top, 0, z}, {top, height, z}});
    add(course, name, {.shape = Shape::hull(corners).value()});
}

}  // namespace

Course build_course() {
    Course course;
    add_block(course, "the floor", {-5, -1, -10}, {45, 0, 10});
    for (const float stair : {0.0F, 1.0F, 2.0F, 3.0F, 4.0F, 5.0F})
        add_block(course, "the stairs", {2 + 0.5F * stair, 0, -2}, {7, 0.25F * (stair + 1), 2});
    add_ramp(course, "the ramp", 10, 7, 1.5F);
    add_ramp(course, "the steep bank", 13, 15, 3.5F);
    add_block(course, "the long wall", {10, 0, 5}, {30, 3, 5.5F});
    add_block(course, "the low wall", {20, 0, 2}, {21.5F, 0.8F, 5});
    add_block(course, "the tunnel's roof", {26, 1.2F, 2}, {30, 3, 5});
    add_block(course, "the tunnel's side", {26, 0, 1.5F}, {30, 3, 2});

    course.start = {0, 1, 0};
    course.legs = {
        {.title = "Drop in", .seconds = 0.5F},
        {.title = "Climb six stairs of 0.25 m", .seconds = 2, .walk = {3, 0, 0}},
        {.title = "Run down a ramp of 27 degrees", .seconds = 1, .walk = {5, 0, 0}},
        {.title = "Try a bank of 60 degrees", .seconds = 1.5F, .walk = {3, 0, 0}},
        {.title = "Go round it", .seconds = 1, .walk = {0, 0, 3}},
        {.title = "Slide along a wall into a corner", .seconds = 3, .walk = {3, 0, 3}},
        {.title = "Jump over the low wall", .seconds = 1.5F, .walk = {3, 0, 0}, .jump = 5},
        {.title = "Try a tunnel 1.2 m high", .seconds = 1.5F, .walk = {3, 0, 0}},
        {.title = "Crouch and go in", .seconds = 1, .walk = {2, 0, 0}, .height = 1},
        {.title = "Try to stand up inside", .seconds = 0.5F},
        {.title = "Walk on and out", .seconds = 2, .walk = {2, 0, 0}},
    };
    return course;
}

}  // namespace surefoot::cli

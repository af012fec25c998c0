#include "shapes/mass.hpp"
#include "support/catch.hpp"

#include <numbers>

namespace surefoot::test {
namespace {

using std::numbers::pi;

shapes::MassProperties mass_of(const Result<Shape>& shape, const Pose& pose = {},
                               Vec3 scale = Vec3(1)) {
    return shapes::mass_properties({&shapes::data_of(shape.value()), pose, scale});
}

// The inertia is that of a unit of mass, about axes that are its principal ones.
void check_mass(const shapes::MassProperties& found, double mass, glm::dvec3 centre,
                glm::dvec3 inertia, double share = 1e-5) {
    CHECK_THAT(found.mass, WithinRel(mass, share));
    CHECK(glm::distance(found.centre, centre) < share);
    for (int column = 0; column < 3; ++column)
        for (int row = 0; row < 3; ++row)
            CHECK_THAT(found.inertia[column][row] / mass,
                       WithinAbs(row == column ? inertia[row] : 0, share * inertia[row]));
}

}  // namespace

TEST_CASE("Simple solids have the volume and inertia that mechanics gives") {
    check_mass(mass_of(Shape::sphere(2)), pi * 32 / 3, {0, 0, 0}, glm::dvec3(0.4 * 4));
    check_mass(mass_of(Shape::box({1, 2, 3})), 48, {0, 0, 0}, glm::dvec3(13, 10, 5) / 3.0);
    check_mass(mass_of(Shape::cylinder({.radius = 1, .height = 3, .sides = 256})), 3 * pi,
               {0, 0, 0}, {1, 0.5, 1}, 3e-4);
}

TEST_CASE("A capsule weighs what a stack of thin discs does") {
    constexpr int discs = 30000;
    constexpr double thickness = 3.0 / discs;
    double mass = 0;
    glm::dvec3 inertia(0.0);
    for (int disc = 0; disc < discs; ++disc) {
        const double y = (disc + 0.5) * thickness - 1.5;
        const double into_cap = std::max(std::abs(y) - 1, 0.0);
        const double squared = 0.25 - into_cap * into_cap;
        const double weight = pi * squared * thickness;
        mass += weight;
        inertia += weight * glm::dvec3(squared / 4 + y * y, squared / 2, squared / 4 + y * y);
    }
    check_mass(mass_of(Shape::capsule({.radius = 0.5F, .height = 3})), mass, {0, 0, 0},
               inertia / mass);
}

TEST_CASE("Mass follows a shape's scale and pose") {
    const std::array<Vec3, 5> pyramid{{{1, 0, 1}, {1, 0, -1}, {-1, 0, 1}, {-1, 0, -1}, {0, 1, 0}}};
    const Pose on_its_side{{5, 0, 0}, glm::angleAxis(-static_cast<float>(pi) / 2, Vec3(0, 0, 1))};

    // Of side a and height h: a^2 / 10 about its axis, and a^2 / 20 + 3 h^2 / 80 across it.
    check_mass(mass_of(Shape::hull(pyramid), on_its_side, {1, 4, 1}), 16.0 / 3, {6, 0, 0},
               {0.4, 0.8, 0.8});
}

TEST_CASE("Two halves of a box weigh what the box does") {
    const Shape half = Shape::box({0.5F, 2, 3}).value();
    const std::array<CompoundPart, 2> halves{{{half, {{0.5F, 0, 0}}}, {half, {{1.5F, 0, 0}}}}};

    check_mass(mass_of(Shape::compound(halves)), 48, {1, 0, 0}, glm::dvec3(13, 10, 5) / 3.0);
}

}  // namespace surefoot::test

#include "geometry/polyline.hpp"
#include "geometry/primitives/cutter.hpp"
#include "geometry/primitives/search.hpp"
#include "support/catch.hpp"

using namespace surefoot;
using namespace surefoot::geometry;
using Catch::Matchers::WithinAbs;

namespace {

const Box3 everywhere{Float3(-100.0F), Float3(100.0F)};

// A box of these half extents, as a frame with this origin sees the part of it that is wanted.
PrimitiveList cut_box(Vec3 half_extents, const Pose& pose, const Box3& wanted = everywhere,
                      Vec3 origin = Vec3(0.0F), Float3 front = Float3(0.0F)) {
    PrimitiveList list;
    Cutter cutter(list, chosen_kernels(), wanted, {.thin = 2e-4F, .huge = 300});
    cutter.place(UprightFrame(origin, {0, 1, 0}), pose, Vec3(1.0F));
    cutter.add_box(half_extents, {7, 9}, front);
    cutter.flush();
    return list;
}

std::uint32_t count_in(const PrimitiveList& list) {
    std::uint32_t count = 0;
    while (list.has(count))
        ++count;
    return count;
}

// Where the centre of a sphere that is lowered over this spot comes to rest.
float resting_height(const PrimitiveList& list, float x, float z, float radius) {
    Search search(chosen_kernels());
    const VerticalSweep sweep{x, z, radius, -50, 50, 50};
    const auto hits = search.sweep_vertically(list, search.select(list, reach_of(sweep, 0)), sweep);
    REQUIRE(!hits.empty());
    return std::ranges::max(hits, {}, &VerticalHit::top).top;
}

}  // namespace

TEST_CASE("A box is cut into two triangles for each side that is wanted") {
    const PrimitiveList whole = cut_box({1, 2, 3}, {});
    CHECK(count_in(whole) == 12);
    CHECK(whole.source(11).surface == 7);
    CHECK(whole.source(11).part == 9);
    CHECK(count_in(cut_box({1, 2, 3}, {}, {{-0.5F, 1.5F, -0.5F}, {0.5F, 2.5F, 0.5F}})) == 2);
    CHECK(count_in(cut_box({1, 2, 3}, {{200, 0, 0}})) == 0);
}

TEST_CASE("A box with a front keeps only that side, and has no inside") {
    const PrimitiveList list = cut_box({1, 2, 3}, {}, everywhere, Vec3(0.0F), upward(1));
    REQUIRE(count_in(list) == 2);
    CHECK(list.corner(0, 0).y() == 2);
    CHECK(list.corner(1, 2).y() == 2);
    CHECK(list.solids.size() == 0);
}

TEST_CASE("A sphere rests on a turned box as exactly far from the origin as near it") {
    const Vec3 place = GENERATE(Vec3(0.0F), Vec3(65'536, -4'096, 131'072));
    const Quat on_edge = glm::angleAxis(0.7853982F, Vec3(0, 0, 1));
    const PrimitiveList list = cut_box(Vec3(1.0F), {place, on_edge}, everywhere, place);
    CHECK_THAT(resting_height(list, 0, 0, 0.5F), WithinAbs(std::sqrt(2.0) + 0.5, 1e-5));
    CHECK_THAT(resting_height(list, 1, 0, 0.5F), WithinAbs(1.5 * std::sqrt(2.0) - 1, 1e-5));
}

TEST_CASE("A floor of a hundred kilometres is cut down to what floats can hold") {
    const PrimitiveList list = cut_box({5e4F, 1, 5e4F}, {{0, -1, 0}});
    REQUIRE(list.has(0));
    for (std::uint32_t i = 0; list.has(i); ++i)
        CHECK(are_within(150.001F, list.corner(i, 0)));
    CHECK_THAT(resting_height(list, 3, -20, 0.5F), WithinAbs(0.5, 1e-6));
}

TEST_CASE("A capsule whose axis is in a box leaves by the nearest side") {
    const PrimitiveList list = cut_box({1, 5, 3}, {});
    REQUIRE(list.solids.size() == 1);
    const ConvexSolid box = list.solids.shape_of(*list.solids.begin());
    CHECK(!box.way_out({{1.1F, 0, 0}, 1, 0.3F, 0}));

    const std::optional<ContactPlane> out = box.way_out({{-0.75F, 0, 0}, 1, 0.3F, 0});
    REQUIRE(out);
    CHECK(out->normal == Float3(-1, 0, 0));
    CHECK_THAT(out->gap, WithinAbs(-0.25 - 0.3, 1e-6));
}

TEST_CASE("A path leaves out points on a straight line, and when full its slightest turn") {
    ShortList<Vec3, 4> path;
    for (const Vec3 point : {Vec3(0, 0, 0), Vec3(1, 0, 0), Vec3(2, 0, 0)})
        extend(path, Float3(point), 1e-3F);
    CHECK(path.size() == 2);

    for (const Vec3 point : {Vec3(2.1F, 0, 1), Vec3(2, 0, 2), Vec3(0, 0, 2)})
        extend(path, Float3(point), 1e-3F);
    CHECK(std::vector(path.begin(), path.end()) ==
          std::vector<Vec3>{{0, 0, 0}, {2, 0, 0}, {2, 0, 2}, {0, 0, 2}});
}

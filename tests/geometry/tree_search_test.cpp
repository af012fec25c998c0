// Each set of kernels' search of a box tree, against the boxes one by one and against the others.
#include "geometry/random_leaf.hpp"
#include "geometry/tree/tree_walk.hpp"
#include "support/catch.hpp"
#include "support/random.hpp"

#include <algorithm>

namespace surefoot::test {
namespace {

using geometry::Kernels;
using geometry::Listing;

Aabb cube(Vec3 centre, float half) {
    return {centre - half, centre + half};
}

struct Boxes {
    explicit Boxes(Random& random) {
        for (std::uint32_t number = 0; number < 3000; ++number) {
            const Aabb box = cube(random.point(20), random.between(0, 2));
            items.push_back({box.min, number, box.max});
        }
        geometry::build_tree(items, 1, nodes);
    }

    // The places in `items` of the leaves that `list(top, listing)` leads to, in the order found.
    void find(const auto& list, std::vector<std::uint32_t>& found, std::uint32_t top = 0) const {
        Listing listing;
        list(top, listing);
        for (const std::uint8_t place : std::span(listing.places).first(listing.size)) {
            const std::uint32_t child = listing.children[place];
            if (child < geometry::leaf_flag)
                find(list, found, child);
            else
                found.push_back(geometry::LeafRange(child - geometry::leaf_flag).first);
        }
    }

    // `gap(box)` is how far a box is from being found. Within `doubt` either answer will do.
    void check(const auto& list, const auto& gap, float doubt) const {
        std::vector<std::vector<std::uint32_t>> orders;
        for (const Kernels* const kernels : geometry::available_kernels())
            find([&](std::uint32_t top, Listing& out) { list(*kernels, top, out); },
                 orders.emplace_back());
        CHECK(std::ranges::count(orders, orders[0]) == std::ssize(orders));

        std::vector<int> counts(items.size());
        for (const std::uint32_t place : orders[0])
            ++counts[place];
        std::size_t wrong = 0;
        for (std::size_t i = 0; i < items.size(); ++i) {
            const float apart = gap(Aabb{items[i].min, items[i].max});
            wrong +=
                counts[i] < (apart <= 0 ? 1 : 0) || counts[i] > (apart <= doubt ? 1 : 0) ? 1U : 0U;
        }
        CHECK(wrong == 0);
    }

    std::vector<geometry::TreeItem> items;
    std::vector<geometry::BoxNode> nodes;
};

Vec3 gaps_between(const Aabb& a, const Aabb& b) {
    return glm::max(a.min - b.max, b.min - a.max);
}

TEST_CASE(
    "Every vector path finds a tree's boxes once each and in one order, however many they are") {
    Random random(6);
    const Boxes boxes(random);
    const float half = GENERATE(0.0F, 1.0F, 6.0F, 30.0F);
    for (int trial = 0; trial < 10; ++trial) {
        const Aabb probe = cube(random.point(20), half);
        const float limit = random.between(0, 15);
        Vec3 way(0.0F);
        way[trial % 3] = trial % 2 == 0 ? 1 : -1;

        boxes.check(
            [&](const Kernels& kernels, std::uint32_t top, Listing& out) {
                kernels.list_overlapping(boxes.nodes, top, probe, out);
            },
            [&](const Aabb& box) { return geometry::largest_part(gaps_between(box, probe)); }, 0);

        const Aabb path = geometry::swept(probe, way * limit, 0);
        boxes.check(
            [&](const Kernels& kernels, std::uint32_t top, Listing& out) {
                kernels.list_swept(boxes.nodes, top, {probe, way}, limit, out);
            },
            [&](const Aabb& box) { return geometry::largest_part(gaps_between(box, path)); },
            1e-3F);

        const Vec3 scale(1, 2, 0.5F);
        boxes.check(
            [&](const Kernels& kernels, std::uint32_t top, Listing& out) {
                kernels.list_nearby(boxes.nodes, top, {probe, scale}, limit, out);
            },
            [&](const Aabb& box) {
                return glm::length(glm::max(gaps_between(box, probe), 0.0F) * scale) - limit;
            },
            1e-3F);
    }
}

TEST_CASE("Every vector path finds just those triangles of a leaf whose bounds overlap a box") {
    // On a grid, bounds often just touch, which counts.
    Random random(4);
    const auto point = [&] { return glm::round(random.point(3)); };
    int found = 0;
    int missed = 0;
    for (int trial = 0; trial < 500; ++trial) {
        const RandomLeaf leaf(random, point);
        const std::size_t count = random.below(9);
        const Aabb box = cube(point(), 1);

        unsigned expected = 0;
        for (std::size_t i = 0; i < count; ++i) {
            Aabb bounds = geometry::empty_box();
            for (std::size_t corner = 0; corner < 3; ++corner)
                bounds = geometry::merged(bounds, leaf.points[leaf.corners[3 * i + corner]]);
            const bool overlaps = geometry::overlaps(bounds, box);
            expected |= overlaps ? 1U << i : 0;
            ++(overlaps ? found : missed);
        }
        for (const Kernels* kernels : geometry::available_kernels())
            REQUIRE(kernels->find_in_box(box, leaf.first(count)) == expected);
    }
    CHECK(found > 200);
    CHECK(missed > 200);
}

}  // namespace
}  // namespace surefoot::test

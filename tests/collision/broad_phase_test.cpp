#include "collision/broad_phase.hpp"
#include "geometry/tree/tree_walk.hpp"
#include "support/allocations.hpp"
#include "support/catch.hpp"
#include "support/random.hpp"

#include <map>

namespace surefoot::test {
namespace {

Aabb cube(Vec3 centre, float half) {
    return {centre - half, centre + half};
}

std::size_t depth_of(const collision::BroadPhase::Tree& tree, std::uint32_t node = 0) {
    std::size_t deepest = 0;
    for (const std::uint32_t child : tree[node].children)
        if (child < geometry::leaf_flag) deepest = std::max(deepest, depth_of(tree, child));
    return deepest + 1;
}

// The chance that a ray must look into a node goes with its area.
template <class Tree>
float area_of(const Tree& tree, std::uint32_t node = 0) {
    float area = geometry::half_area(tree[node].bounds());
    for (const std::uint32_t child : tree[node].children)
        if (child < geometry::leaf_flag) area += area_of(tree, child);
    return area;
}

}  // namespace

TEST_CASE("After any edits the broad phase finds just what a plain list does") {
    Random random(GENERATE(1U, 2U));
    collision::BroadPhase phase;
    std::map<std::uint32_t, Aabb> boxes;
    for (int edit = 0; edit < 20000; ++edit) {
        const auto leaf = static_cast<std::uint32_t>(random.below(400));
        const Aabb box = cube(random.point(20), random.chance(0.02F) ? 30 : random.between(0, 2));
        // It fills up and drains by turns.
        const bool drains = edit / 5000 % 2 == 1;
        if (!boxes.contains(leaf)) {
            if (!drains) phase.insert(leaf, boxes[leaf] = box);
        } else if (random.chance(drains ? 0.8F : 0.2F)) {
            phase.remove(leaf);
            boxes.erase(leaf);
        } else {
            boxes[leaf] =
                random.chance(0.5F) ? box : cube(boxes[leaf].min + random.point(0.1F), 0.1F);
            phase.move(leaf, boxes[leaf]);
        }
        if (edit % 20 != 0) continue;
        std::vector<std::uint32_t> expected;
        std::vector<std::uint32_t> found;
        for (const auto& [other, other_box] : boxes)
            if (geometry::overlaps(other_box, box)) expected.push_back(other);
        geometry::walk_overlaps(phase.tree(), box, [&](std::uint32_t other) {
            found.push_back(other);
            return true;
        });
        std::sort(found.begin(), found.end());
        REQUIRE(found == expected);
        REQUIRE(phase.size() == boxes.size());
    }
}

TEST_CASE(
    "A walk that goes nearest first visits once each box that a narrow or a wide probe meets") {
    const float half = GENERATE(0.0F, 1.0F, 5.0F, 30.0F);
    Random random(5);
    collision::BroadPhase phase;
    std::vector<Aabb> boxes;
    for (std::uint32_t leaf = 0; leaf < 5000; ++leaf)
        phase.insert(leaf, boxes.emplace_back(cube(random.point(20), random.between(0, 2))));

    for (int trial = 0; trial < 20; ++trial) {
        const Aabb start = cube(random.point(20), half);
        const float limit = random.between(0, 40);
        const Aabb path = geometry::swept(start, {limit, 0, 0}, 0);
        std::vector<int> visits(boxes.size());
        geometry::walk_nearest(phase.tree(), geometry::SweptProbe(start, {1, 0, 0}), limit,
                               [&](std::uint32_t leaf) { ++visits[leaf]; });

        std::size_t wrong = 0;
        for (std::size_t leaf = 0; leaf < boxes.size(); ++leaf) {
            const int least = geometry::overlaps(path, boxes[leaf]) ? 1 : 0;
            const int most =
                geometry::overlaps(geometry::widened(path, 1e-3F), boxes[leaf]) ? 1 : 0;
            wrong += visits[leaf] < least || visits[leaf] > most ? 1U : 0U;
        }
        CHECK(wrong == 0);
    }
}

TEST_CASE("Moving colliders about allocates nothing") {
    Random random(3);
    collision::BroadPhase phase;
    for (std::uint32_t leaf = 0; leaf < 500; ++leaf)
        phase.insert(leaf, cube(random.point(20), 1));
    const std::size_t before = allocations();

    for (std::uint32_t move = 0; move < 10000; ++move)
        phase.move(move % 500, cube(random.point(20), 1));

    CHECK(allocations() == before);
}

TEST_CASE("Colliders added in a row, or all in one place, leave the tree shallow") {
    const float spacing = GENERATE(0.0F, 1.0F);
    collision::BroadPhase phase;
    std::size_t deepest = 0;
    for (std::uint32_t leaf = 0; leaf < 16384; ++leaf) {
        phase.insert(leaf, cube({spacing * static_cast<float>(leaf), 0, 0}, 0.5F));
        if (leaf % 97 == 0) deepest = std::max(deepest, depth_of(phase.tree()));
    }

    // A perfect tree has seven levels, and one that is never mended has thousands.
    CHECK(deepest <= 21);
}

TEST_CASE("A tree that a level has streamed through is nearly as good as one built whole") {
    const float drift = GENERATE(0.0F, 0.01F);
    constexpr std::uint32_t size = 20000;
    Random random(4);
    collision::BroadPhase phase;
    std::vector<geometry::TreeItem> items(size);
    for (std::uint32_t i = 0; i < 4 * size; ++i) {
        const Vec3 middle(drift * static_cast<float>(i), 0, 0);
        const Aabb box = cube(middle + random.point(100) * Vec3(1, 0.05F, 1), 0.5F);
        if (i >= size) phase.remove(i % size);
        phase.insert(i % size, box);
        items[i % size] = {box.min, i % size, box.max};
    }
    std::vector<geometry::BoxNode> whole;
    geometry::build_tree(items, 1, whole);

    CHECK(area_of(phase.tree()) < 1.5F * area_of(whole));
}

}  // namespace surefoot::test

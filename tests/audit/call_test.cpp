// The call itself: threads, other worlds and axes, and what it refuses.
#include "audit/yard.hpp"
#include "support/catch.hpp"

#include <limits>
#include <thread>

namespace surefoot::test {
namespace {

void build_faulty(CheckYard& yard) {
    yard.floor_around({0, 3, 0, 3});
    yard.block({0, 3, 0, 2}, yard_bottom, -2);
    yard.walls();
}

// Every number of a report that a route or a map is made from.
std::vector<float> numbers_of(const CheckReport& report) {
    std::vector<float> numbers;
    const auto add = [&](Vec3 vector) {
        numbers.insert(numbers.end(), {vector.x, vector.y, vector.z});
    };
    for (const ReachedSpot& spot : report.reached)
        add(spot.feet);
    for (const Finding& finding : report.findings) {
        add(finding.at);
        for (const HeldControls& held : finding.route)
            add(held.controls.direction * static_cast<float>(held.ticks));
    }
    return numbers;
}

// It promises nothing, so a character gathers on every move.
class Foreign final : public Surroundings {
public:
    explicit Foreign(const World& world) : world_(world) {}
    void gather(const Gather& request, Gatherer& out) const override {
        world_.gather(request, out);
    }
    [[nodiscard]] std::optional<BodyMotion> motion(BodyId body) const override {
        return world_.motion(body);
    }

private:
    const World& world_;
};

TEST_CASE("A check gives the same bits on any threads, in any order, and over any surroundings") {
    CheckYard yard(3);
    build_faulty(yard);
    REQUIRE(yard.findings() == "fall trap");

    std::size_t shared = 0;
    const ParallelFor backward_on_three = [&](std::size_t count, const Task& task) {
        shared += count;
        std::array<std::thread, 3> threads;
        for (std::size_t first = 0; first < threads.size(); ++first)
            threads[first] = std::thread([&, first] {
                for (std::size_t i = first; i < count; i += 3)
                    task(count - 1 - i);
            });
        for (std::thread& thread : threads)
            thread.join();
    };
    const CheckReport other =
        check_level(Foreign(yard.world), yard.check, backward_on_three).value();
    CHECK(shared > 0);
    CHECK(numbers_of(other) == numbers_of(yard.report));
}

TEST_CASE("A level with another up has the same findings") {
    CheckYard yard(3);
    yard.pose.rotation = glm::angleAxis(GENERATE(1.5707964F, 0.6F), Vec3(1, 0, 0));
    yard.check.up = yard.pose.rotation * Vec3(0, 1, 0);
    yard.check.start = yard.to_world({-2, 0, -2});
    build_faulty(yard);
    REQUIRE(yard.findings() == "fall trap");
    CHECK(yard.distance(0, {0, 3, 2, 3}) < 0.35F);
    CHECK(yard.distance(1, {0, 3, 0, 2.3F}) == 0);
}

TEST_CASE("A start over the ground drops to it, and one in a wall or over nothing is refused") {
    CheckYard yard(2);
    CHECK(check_level(yard.world, yard.check).error().rule == "must have ground under it");
    yard.floor();
    yard.walls();
    const auto refusal_at = [&](Vec3 start) {
        yard.check.start = yard.to_world(start);
        return std::string(check_level(yard.world, yard.check).error().rule);
    };
    CHECK(refusal_at({0, 3, 0}).empty());
    CHECK(refusal_at({2.15F, 0, 0}).starts_with("must have room"));
    CHECK(refusal_at({0, -1, 0}).starts_with("must have room"));
    CHECK(refusal_at({5, 0, 0}) == "must have ground under it");
}

TEST_CASE("A check refuses bad input by name") {
    CheckYard yard(2);
    yard.floor();
    const float nan = std::numeric_limits<float>::quiet_NaN();
    const auto refused_field = [&](const std::function<void(LevelCheck&)>& spoil) {
        LevelCheck check = yard.check;
        spoil(check);
        return std::string(check_level(yard.world, check).error().field);
    };
    CHECK(refused_field([&](LevelCheck& c) { c.start.z = nan; }) == "LevelCheck::start");
    CHECK(refused_field([&](LevelCheck& c) { c.goals = {Vec3(nan)}; }) == "LevelCheck::goals");
    CHECK(refused_field([](LevelCheck& c) { c.up = Vec3(0.0F); }) == "LevelCheck::up");
    CHECK(refused_field([](LevelCheck& c) { c.dt = 0; }) == "LevelCheck::dt");
    CHECK(refused_field([](LevelCheck& c) { c.character.radius = -1; }) ==
          "CharacterParams::radius");
    CHECK(refused_field([](LevelCheck& c) { c.locomotion.gravity = 0; }) ==
          "LocomotionParams::gravity");
    CHECK(refused_field([&](LevelCheck& c) { c.locomotion.jump_height = nan; }) ==
          "LocomotionParams::jump_height");
    CHECK(refused_field([](LevelCheck& c) { c.max_spots = 20; }) == "LevelCheck::max_spots");
}

TEST_CASE("A level that is far too large is refused before it is explored") {
    CheckYard yard(20000);
    yard.floor();
    yard.check.start = yard.to_world({0, 0, 0});
    yard.check.max_spots = 100'000;
    bool has_begun = false;
    yard.check.progress = [&](const CheckProgress&) { return has_begun = true; };
    CHECK(check_level(yard.world, yard.check).error().code == ErrorCode::past_limit);
    CHECK_FALSE(has_begun);

    // Only what can be reached counts.
    yard.reach = 2;
    yard.walls();
    CHECK(yard.findings().empty());
}

TEST_CASE("A drop that is too long to follow is a fall, and no way to start") {
    CheckYard yard(1);
    yard.floor();
    yard.block({50, 51, 50, 51}, -100'001, -100'000);
    yard.check.dt = 0.1F;
    const CheckReport report = check_level(yard.world, yard.check).value();
    REQUIRE(report.findings.size() == 1);
    CHECK(report.findings[0].kind == FindingKind::fall);

    yard.check.start.y = 1e7F;
    CHECK(check_level(yard.world, yard.check).error().field == "LevelCheck::start");
}

TEST_CASE("A check tells its progress, and stops when it is told to") {
    CheckYard yard;
    yard.floor();
    std::vector<double> areas;
    yard.check.progress = [&](const CheckProgress& progress) {
        areas.push_back(progress.area);
        return areas.size() < 3;
    };
    CHECK(check_level(yard.world, yard.check).error().code == ErrorCode::cancelled);
    REQUIRE(areas.size() == 3);
    CHECK(areas[0] < areas[2]);
}

}  // namespace
}  // namespace surefoot::test

// Characters among each other. These tests run in a `World`, and again in each engine.
#include "support/random.hpp"
#include "support/street.hpp"

using namespace surefoot;
using namespace surefoot::test;
using Catch::Matchers::WithinAbs;

namespace {

float nearest_two(const Street& street) {
    float nearest = 1e9F;
    for (std::size_t i = 0; i < street.people.size(); ++i)
        for (std::size_t j = 0; j < i; ++j)
            nearest =
                std::min(nearest, glm::distance(street.people[i].feet(), street.people[j].feet()));
    return nearest;
}

}  // namespace

TEST_CASE("Two equals who meet dead on block each other") {
    Street street(EACH_HOST);
    const Person& one = street.person({-1, 0, 0}, {4, 0, 0});
    const Person& other = street.person({1, 0, 0}, {-4, 0, 0});

    street.run(1);
    const Vec3 met = one.feet();
    street.run(2, [&] { CHECK(glm::distance(one.feet(), met) < 0.001F); });

    CHECK_THAT(met.x, WithinAbs(-0.305, 0.07));
    CHECK_THAT(other.feet().x - met.x, WithinAbs(0.61, 0.002));
}

TEST_CASE("The stronger of two who meet dead on drives the other back") {
    Street street(EACH_HOST);
    street.person({-1, 0, 0}, {2, 0, 0}, {.push_force = 2400});
    const Person& other = street.person({1, 0, 0}, {-2, 0, 0});

    street.run(3, [&] { CHECK(other.who.world_velocity().x < 2.05F); });

    CHECK(other.feet().x > 3);
}

TEST_CASE("A child cannot move a guard, and nobody can move a shopkeeper") {
    const bool is_child = GENERATE(true, false);
    Street street(EACH_HOST);
    const Person& pusher =
        street.person({-1, 0, 0}, {2, 0, 0}, {.mass = is_child ? 25.0F : 500.0F});
    const Person& other = street.person(
        {0, 0, 0}, {}, {.presence = is_child ? Presence::solid : Presence::immovable});

    street.run(3);

    // The bump gives the guard 2 * 25 / 105 m/s, which 400 N less the child's 250 ends in 6 cm.
    CHECK(other.feet().x <= (is_child ? 0.08F : 0));
    CHECK(pusher.touches(other.who.body));
}

TEST_CASE("A boss parts a crowd") {
    Street street(EACH_HOST);
    for (int i = 0; i < 25; ++i)
        street.person(Vec3(i / 5, 0, i % 5 - 1.8 - 0.4 * (i / 5 % 2)) * 0.75F);
    const Person& boss = street.person(
        {-2, 0, 0}, {2, 0, 0}, {.radius = 0.5F, .height = 2.5F, .mass = 600, .push_force = 5000});

    street.run(6);

    // It reaches them within a second, and goes on at half its pace or better.
    CHECK(boss.feet().x > 4);
}

TEST_CASE("Soft characters pass through each other, and ease apart at rest") {
    Street street(EACH_HOST);
    Person& mate = street.person({-2, 0, 0}, {4, 0, 0}, {.presence = Presence::soft});
    const Person& other = street.person({0, 0, 0.05F});

    street.run(0.5F);
    CHECK(nearest_two(street) < 0.4F);
    mate.walk = {};
    street.run(2, [&] { CHECK(glm::length(other.report.pushed_out) < 1.0F * street.dt); });

    CHECK_THAT(nearest_two(street), WithinAbs(0.61, 0.005));
}

TEST_CASE("One who is not to be stood on sheds whoever lands on it") {
    const bool holds = GENERATE(true, false);
    Street street(EACH_HOST);
    street.person({0, 0, 0}, {}, {.can_be_stood_on = holds});
    const Person& other = street.person({0, 2.5F, 0});

    street.run(2);

    CHECK(other.who.grounded());
    CHECK_THAT(other.feet().y, WithinAbs(holds ? 1.82 : 0.01, 0.005));
}

TEST_CASE("Those who start on one spot part round it") {
    Street street(EACH_HOST);
    for (int i = 0; i < 20; ++i)
        street.person({0, 0, 0});

    street.run(3);

    Vec3 middle(0.0F);
    for (const Person& one : street.people)
        middle += one.feet() / 20.0F;
    CHECK(nearest_two(street) > 0.58F);
    CHECK(level_speed(middle) < 0.5F);
}

TEST_CASE("A crowd that only heads for a door gets through it, calmly and clear of the wall") {
    constexpr float width = 1.2F;
    constexpr int count = 24;
    Street street(EACH_HOST);
    Random random(GENERATE(1U, 2U));
    street.wall({-0.1F, 0, width / 2}, {0.1F, 3, 20});
    street.wall({-0.1F, 0, -20}, {0.1F, 3, -width / 2});
    for (int i = 0; i < count; ++i)
        street.person(Vec3(-2 - i / 6, 0, i % 6 - 2.5) * 0.8F +
                      random.point(0.08F) * Vec3(1, 0, 1));

    // A shake is a turn right round on three ticks in a row, by over a millimetre each.
    std::vector<Vec3> last(count, Vec3(0.0F));
    std::vector<int> turns(count, 0);
    int shakes = 0;
    float clearance = 1;
    street.run(count / (0.65F * width), [&] {
        for (std::size_t i = 0; i < count; ++i) {
            Person& one = street.people[i];
            const Vec3 feet = one.feet();
            one.walk = 1.4F * (feet.x < 0 ? glm::normalize(Vec3(0.3F - feet.x, 0, -feet.z))
                                          : Vec3(1, 0, 0));
            const Vec3 moved = feet - one.report.path[0];
            const bool turned =
                glm::length(moved) > 0.001F &&
                glm::dot(moved, last[i]) < -0.5F * glm::length(moved) * glm::length(last[i]);
            turns[i] = turned ? turns[i] + 1 : 0;
            shakes += turns[i] == 3 ? 1 : 0;
            last[i] = moved;
            clearance =
                std::min(clearance, std::hypot(std::max(std::abs(feet.x) - 0.1F, 0.0F),
                                               std::max(width / 2 - std::abs(feet.z), 0.0F)));
        }
    });

    for (const Person& one : street.people)
        CHECK(one.feet().x > 1);
    CHECK(clearance > 0.3F);
    CHECK(shakes == 0);
}

TEST_CASE("Among props and each other, nobody is thrown and nothing leaves the room") {
    Street street(EACH_HOST);
    Random random(GENERATE(range(0U, 4U)));
    for (const float side : {-4.0F, 3.0F}) {
        street.wall({side, 0, -4}, {side + 1, 9, 4});
        street.wall({-4, 0, side}, {4, 9, side + 1});
    }
    std::vector<BodyId> props;
    for (int i = 0; i < 25; ++i) {
        const Vec3 spot(i % 5 - 2, 0, i / 5 - 2);
        const float size = random.between(0.05F, 0.4F);
        const float mass = size * size * size * random.between(100, 2000);
        if (i % 4 == 0)
            street.person(spot, {}, {.mass = random.between(40, 160)});
        else
            props.push_back(random.chance(0.3F) ? street.ball(spot, size, mass)
                                                : street.box(spot, Vec3(size), mass));
    }

    // Each walks at up to 3 m/s. The fastest thing there is the top of a ball that one has kicked.
    float fastest = 0;
    float furthest = 0;
    street.run(10, [&] {
        for (Person& one : street.people) {
            if (random.chance(0.02F)) one.walk = random.direction() * 3.0F;
            fastest = std::max(fastest, level_speed(one.who.world_velocity()));
            furthest = std::max({furthest, std::abs(one.feet().x), std::abs(one.feet().z)});
        }
    });

    CHECK(fastest < 2 * 1.3F * 3);
    CHECK(furthest < 2.701F);
    for (const BodyId prop : props) {
        const Vec3 at = street.at(prop);
        CHECK((std::max(std::abs(at.x), std::abs(at.z)) < 3 && at.y > 0));
    }
}

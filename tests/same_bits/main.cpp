// Prints a hash for each of a few long runs. Given a file of such lines, it fails if they differ.
#include "crowd/thread_pool.hpp"
#include "same_bits/fairground.hpp"
#include "same_bits/journal.hpp"

#include <fstream>
#include <iomanip>
#include <iostream>
#include <sstream>

namespace {

using namespace surefoot;
using namespace surefoot::test;

void count_move(Journal& journal, const Character& who, const MoveReport& report) {
    journal.note(who, report);
    journal.count("landings", report.landed);
    journal.count("steps", glm::length(report.stepped) > 0.02F);
    journal.count("walls",
                  !report.contacts.empty() && report.contacts[0].kind == ContactKind::wall);
    journal.count("slopes",
                  who.grounded() && glm::dot(who.state.ground.normal, who.state.up) < 0.95F);
}

Journal walks() {
    Journal journal;
    Fairground fair;
    std::vector<Character> people;
    std::vector<Locomotion> legs(8);
    for (std::size_t i = 0; i < legs.size(); ++i)
        fair.world.add(people.emplace_back(CharacterParams{}, fair.entrance(i)), 100 + i).value();
    for (int tick = 0; tick < 600; ++tick) {
        if (tick == 400) fair.world.shift_origin({100.1F, -3.3F, 0.7F}, people).value();
        fair.step(tick);
        for (std::size_t i = 0; i < people.size(); ++i) {
            const MoveReport report =
                fair.world.move(people[i], legs[i].steer(people[i], whim(i, tick)));
            count_move(journal, people[i], report);
            journal.count("lifts", people[i].state.ground.body == fair.lift);
            journal.count("turns", report.ground_turn != 0);
            journal.count("pushes", !report.pushes.empty());
        }
        journal.note(fair.world);
    }
    return journal;
}

// A rough little planet far from the origin, on which up turns with every move.
Journal planet() {
    const Vec3 centre(3000, -500, 2000);
    Journal journal;
    World world;
    Random random(3);
    std::vector<Vec3> points(200);
    for (Vec3& point : points)
        point = random.direction() * 6.0F;
    world.add({.shape = Shape::hull(points).value(), .pose = {centre}}).value();
    for (int rock = 0; rock < 60; ++rock) {
        const Pose pose{centre + random.direction() * 5.5F, random.rotation()};
        world.add({.shape = Shape::box(Vec3(0.5F)).value(), .pose = pose}).value();
    }
    Character hero({}, centre + Vec3(0, 8, 0));
    Locomotion legs;
    for (int tick = 0; tick < 2000; ++tick) {
        Controls controls = whim(1, tick);
        controls.up = hero.state.feet - centre;
        controls.direction = glm::cross(controls.direction, hero.state.up);
        count_move(journal, hero, hero.move(world, legs.steer(hero, controls)));
    }
    return journal;
}

// On three threads, which also makes it ThreadSanitizer's scene.
Journal crowd() {
    Journal journal;
    Fairground fair;
#ifdef __wasm__
    demo::ThreadPool pool(1);
#else
    demo::ThreadPool pool(3);
#endif
    std::vector<Character> people;
    std::vector<Locomotion> legs(100);
    std::vector<Move> moves(legs.size());
    std::vector<MoveReport> reports(legs.size());
    for (std::size_t i = 0; i < legs.size(); ++i)
        fair.world.add(people.emplace_back(CharacterParams{}, fair.entrance(i)), 100 + i).value();
    for (int tick = 0; tick < 100; ++tick) {
        fair.step(tick);
        for (std::size_t i = 0; i < people.size(); ++i)
            moves[i] = legs[i].steer(people[i], whim(i, tick));
        fair.world.move({people, moves, reports}, std::ref(pool)).value();
        for (std::size_t i = 0; i < people.size(); ++i) {
            journal.note(people[i], reports[i]);
            for (const Contact& contact : reports[i].contacts)
                journal.count("meetings", contact.target.tag >= 100);
        }
        journal.note(fair.world);
    }
    return journal;
}

Journal bodies() {
    Journal journal;
    Fairground fair;
    Random random(4);
    const std::array shapes{Shape::box({0.3F, 0.2F, 0.4F}).value(), Shape::sphere(0.3F).value(),
                            Shape::cylinder({0.3F, 0.5F}).value()};
    for (int tick = 0; tick < 300; ++tick) {
        if (tick < 120 && tick % 8 == 0)
            fair.world
                .add({.shape = shapes.at(random.below(shapes.size())),
                      .pose = {Vec3(-3, 4, 0) + random.point(1), random.rotation()},
                      .surface = {.bounce = 0.3F},
                      .type = BodyType::dynamic,
                      .velocity = random.point(tick % 16 == 0 ? 30 : 1),
                      .spin = random.point(5),
                      .dynamics = {.continuous = Continuous::all}})
                .value();
        fair.step(tick);
        journal.note(fair.world);
    }
    journal.count("breaks", false);
    return journal;
}

// A car circles in the yard, under fire.
Journal gameplay() {
    Journal journal;
    Fairground fair;
    World& world = fair.world;
    Vehicle car(world
                    .add({.shape = Shape::box({0.8F, 0.25F, 1.8F}).value(),
                          .pose = {{2, 1, -2}},
                          .type = BodyType::dynamic,
                          .dynamics = {.mass = 1200}})
                    .value());
    Projectiles bullets;
    Projectiles shells({.radius = 0.1F, .mass = 2});
    Random random(5);
    for (int tick = 0; tick < 300; ++tick) {
        const float throttle = tick % 200 < 130 ? 0.6F : -0.6F;
        car.drive(world, {.dt = fair_dt, .throttle = throttle, .steering = 0.8F}).value();
        fair.step(tick);
        for (Projectiles* kind : {&bullets, &shells}) {
            const Vec3 aim = random.direction() * Vec3(1, 0.3F, 1) - Vec3(0, 0.4F, 0);
            kind->fire(world, {{0, 3, 0}, aim * (kind == &shells ? 15.0F : 300.0F)}).value();
            for (const ProjectileHit& hit : kind->step(world, fair_dt).value().hits) {
                journal.hash.add(hit.point).add(hit.normal).add(hit.time).add(hit.impulse);
                journal.count("hits_on_the_car", hit.target.body == car.body);
            }
        }
        for (const WheelState& wheel : car.state.wheels) {
            journal.hash.add(wheel.compression).add(wheel.spin).add(wheel.angle);
            journal.count("skids", wheel.contact && wheel.contact->sliding);
        }
        journal.note(world);
    }
    return journal;
}

// Mantles, dashes, crates, a lift and a crowd. The tests of C, C# and TypeScript play it too, so
// its inputs are whole numbers over powers of two, which every language works out alike.
Journal courtyard() {
    constexpr float dt = 1.0F / 64;
    const std::array<Vec3, 4> ways{{{1, 0, 0}, {0, 0, 1}, {-1, 0, 0}, {0, 0, -1}}};
    const std::array<Vec3, 5> corners{
        {{-32, 2, -32}, {32, 2, -32}, {32, 2, 32}, {-32, 2, 32}, {0, -1, 0}}};
    const std::array<std::array<std::uint32_t, 3>, 4> faces{
        {{0, 1, 4}, {1, 2, 4}, {2, 3, 4}, {3, 0, 4}}};
    const auto box = [](Vec3 half) { return Shape::box(half).value(); };
    Journal journal;
    World world;
    world.add({.shape = Shape::mesh({corners, faces}).value()}).value();
    world.add({.shape = box({1, 1, 2}), .pose = {{7, 0, 0}}}).value();
    world.add({.shape = box({1, 2, 8}), .pose = {{2, 0, 0}}, .trigger = true}).value();
    const BodyId lift =
        world.add({.shape = box({2, 0.25F, 2}), .pose = {{-4, -1, 4}}, .type = BodyType::kinematic})
            .value();
    for (int i = 0; i < 6; ++i)
        world
            .add({.shape = box(Vec3(0.25F)),
                  .pose = {{3, 1, i - 2}},
                  .type = BodyType::dynamic,
                  .dynamics = {.mass = 10}})
            .value();

    Character hero;
    Locomotion legs(LocomotionParams::every_move());
    world.add(hero).value();
    std::vector<Character> people;
    std::vector<Locomotion> gaits(12);
    std::vector<Move> moves(gaits.size());
    std::vector<MoveReport> reports(gaits.size());
    for (std::size_t i = 0; i < gaits.size(); ++i)
        world.add(people.emplace_back(CharacterParams{}, Vec3(static_cast<int>(i) - 8, 0, 4)))
            .value();

    for (std::size_t tick = 0; tick < 384; ++tick) {
        world.move_to(lift, {{-4, static_cast<float>(tick) / 256 - 1, 4}}).value();
        world.step(dt);
        const Controls pad{
            .dt = dt, .direction = ways[tick / 128], .jump = tick % 64 >= 40, .dash = tick == 300};
        journal.count("landings", world.move(hero, legs.steer(world, hero, pad)).landed);
        journal.count("mantles", legs.mode() == ModeId::mantle);
        for (std::size_t i = 0; i < people.size(); ++i)
            moves[i] = gaits[i].steer(world, people[i],
                                      {.dt = dt, .direction = ways[(tick / 32 + i) % 4]});
        world.move({people, moves, reports}).value();
        journal.counts["collisions"] += static_cast<int>(world.collision_events().size());
        journal.counts["triggers"] += static_cast<int>(world.trigger_events().size());
        journal.hash.add(world.hash()).add(hash_of(hero.state)).add(hash_of(legs.state));
    }
    return journal;
}

}  // namespace

int main(int argc, char** argv) {
    if (argc > 2) {
        std::cerr << "usage: same-bits [RECORDED_FILE]\n";
        return 2;
    }
    const std::array<std::pair<const char*, Journal (*)()>, 6> runs{{{"walks", walks},
                                                                     {"planet", planet},
                                                                     {"crowd", crowd},
                                                                     {"bodies", bodies},
                                                                     {"gameplay", gameplay},
                                                                     {"courtyard", courtyard}}};
    std::vector<std::string> lines;
    bool is_thorough = true;
    for (const auto& [name, run] : runs) {
        const Journal journal = run();
        std::ostringstream line;
        line << name << ' ' << std::hex << std::setfill('0') << std::setw(16)
             << journal.hash.value() << std::dec;
        for (const auto& [what, count] : journal.counts) {
            line << ' ' << what << '=' << count;
            is_thorough = is_thorough && count > 0;
        }
        lines.push_back(line.str());
        if (argc == 1) std::cout << lines.back() << '\n';
    }
    if (!is_thorough) std::cerr << "A run no longer does all that it counts.\n";
    if (argc == 1) return is_thorough ? 0 : 1;

    std::ifstream file(argv[1]);
    bool is_same = true;
    for (const std::string& line : lines) {
        std::string recorded;
        std::getline(file >> std::ws, recorded);
        if (recorded.ends_with('\r')) recorded.pop_back();
        if (recorded == line) continue;
        std::cout << "recorded: " << recorded << "\n   found: " << line << '\n';
        is_same = false;
    }
    std::cout << vector_path() << ": "
              << (is_same ? "the same bits\n"
                          : "other bits. If that is meant: ./dev bits record\n");
    return is_same && is_thorough ? 0 : 1;
}

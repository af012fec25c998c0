// The judge is tried on made-up traces: each fault just past its limit, and none just short of it.
#include "scenes/judge/body_rules.hpp"
#include "scenes/judge/rules.hpp"
#include "support/catch.hpp"

#include <functional>

namespace surefoot::judge {
namespace {

std::string kinds_of(const Faults& faults) {
    std::string kinds;
    for (const auto& fault : faults)
        kinds += (kinds.empty() ? "" : ", ") + fault.first;
    return kinds;
}

// One second on a floor, with a wall of no thickness at x = 10.
struct Yard {
    std::string run = R"("inputs": [])";
    std::string more_bodies{};
    bool may_be_crushed = false;
    std::string character = "{}";

    [[nodiscard]] std::string judged(const std::function<CharacterRow(int tick)>& row_at,
                                     int ticks = 60) const {
        const std::string text = R"({"seconds": 1, "bodies": [
            {"box": [50, 0.5, 50], "at": [0, -0.5, 0]},
            {"mesh": {"vertices": [[10, -1, -9], [10, -1, 9], [10, 20, 0]], "triangles": [[0, 1, 2]]}})" +
                                 more_bodies + R"(], "runs": [{"start": [0, 0.01, 0], )" + run +
                                 R"(}], "character": )" + character + "}";
        const io::Scene scene = io::parse_scene(text).value();
        const Expectations expected = read_expectations(text).at(0);
        Trace trace;
        for (int tick = 0; tick <= ticks; ++tick)
            trace.character.push_back(row_at(tick));
        Obstacles obstacles(scene);
        Faults faults = check_rules(scene, scene.runs[0], trace, obstacles,
                                    {expected.clear_from, may_be_crushed});
        faults.merge(check_expectations(scene, expected.motions, trace));
        return kinds_of(faults);
    }
};

CharacterRow standing(double x, double y = 0.01) {
    return {.feet = {x, y, 0}, .height = 1.8, .grounded = true};
}

CharacterRow airborne(double x, double y) {
    return {.feet = {x, y, 0}, .height = 1.8};
}

// A row whose report is true to a motion along x on the floor, made for this cause.
CharacterRow told_of(double from, double to, Vec3 MoveReport::*cause) {
    CharacterRow row = standing(static_cast<float>(to), 0.01F);
    Told& told = row.told.emplace();
    told.ground.footing = Footing::stable;
    told.report.path = {Vec3(from, 0.01F, 0), Vec3(row.feet)};
    told.report.contacts = {Contact{ContactKind::floor}};
    told.report.*cause = Vec3(to - from, 0, 0);
    told.disturbed = cause == &MoveReport::pushed_out;
    told.velocity = {60 * (to - from), 0, 0};
    return row;
}

const char* const walks = R"("inputs": [{"walk": [3, 0, 0]}])";

TEST_CASE("The judge's distances are those of plain geometry") {
    const Triangle floor = {Vector(0, 0, 0), Vector(0, 0, 4), Vector(4, 0, 0)};
    CHECK_THAT(distance({{1, 2, 1}, {1, 5, 1}}, floor), WithinAbs(2, 1e-12));
    CHECK_THAT(distance({{-3, 4, 1}, {-3, 9, 1}}, floor), WithinAbs(5, 1e-12));
    CHECK_THAT(distance({{-2, -1, 1}, {-2, 1, 1}}, floor), WithinAbs(2, 1e-12));
    CHECK(distance({{1, -1, 1}, {1, 1, 1}}, floor) == 0);

    const Segment beside{{5, -1, 0}, {5, 1, 0}};
    using Kind = io::SceneShapeKind;
    CHECK_THAT(Solid({.half_extents = {1, 2, 3}}).distance_to(beside, 9), WithinAbs(4, 1e-9));
    CHECK(Solid({.half_extents = {9, 9, 9}}).distance_to(beside, 9) == 0);
    CHECK_THAT(Solid({.kind = Kind::sphere, .radius = 2}).distance_to(beside, 9),
               WithinAbs(3, 1e-9));
    CHECK_THAT(Solid({.kind = Kind::cylinder, .radius = 2, .height = 1}).distance_to(beside, 9),
               WithinAbs(3, 1e-9));
    CHECK_THAT(Solid({.kind = Kind::capsule, .radius = 1, .height = 6})
                   .distance_to({{0, 7, 0}, {0, 8, 0}}, 9),
               WithinAbs(4, 1e-9));
}

TEST_CASE("The judge catches a row that is missing or not finite") {
    CHECK(Yard().judged([](int) { return standing(0); }).empty());
    CHECK(Yard().judged([](int) { return standing(0); }, 59) == "trace");
    CHECK(Yard().judged([](int tick) { return standing(tick == 9 ? std::nan("") : 0); }) ==
          "trace");
}

TEST_CASE("The judge catches an overlap, from the time that the run is clear") {
    CHECK(Yard().judged([](int) { return standing(0, -0.004); }).empty());
    CHECK(Yard().judged([](int) { return standing(0, -0.006); }) == "overlap");
    CHECK(Yard().judged([](int) { return standing(9.71); }) == "overlap");

    const auto freed_on_tick_7 = [](int tick) { return standing(0, tick < 7 ? -0.1 : 0.01); };
    CHECK(Yard{R"("clear_from": 0.1)"}.judged(freed_on_tick_7).empty());
    CHECK(Yard{R"("clear_from": 0.08)"}.judged(freed_on_tick_7) == "overlap");
}

TEST_CASE("The judge follows a kinematic body, and excuses only a crush that was reported") {
    Yard yard{.more_bodies =
                  R"(, {"sphere": 1, "at": [-2, 1, 0], "moves": [{"velocity": [1, 0, 0]}]})"};
    const auto crushed_at = [](double y) {
        return [y](int) { return CharacterRow{{0, y, 0}, 1.8, true, true}; };
    };
    CHECK(yard.judged([](int tick) {
                  return told_of((tick - 1) / 60.0, tick / 60.0, &MoveReport::pushed_out);
              })
              .empty());
    CHECK(yard.judged(crushed_at(0.01)) == "overlap");
    yard.may_be_crushed = true;
    CHECK(yard.judged(crushed_at(0.01)).empty());
    CHECK(yard.judged(crushed_at(-0.1)) == "overlap");
    CHECK(yard.judged([](int) { return standing(0); }) == "overlap");
}

TEST_CASE("The judge catches a report or a velocity that is not what happened") {
    const auto judged = [](const std::function<void(Told&)>& spoil) {
        return Yard{walks}.judged([&](int tick) {
            CharacterRow row = told_of((tick - 1) * 0.05, tick * 0.05, &MoveReport::walked);
            if (tick == 30) spoil(*row.told);
            return row;
        });
    };
    CHECK(judged([](Told&) {}).empty());
    CHECK(judged([](Told& told) { told.report.walked.x += 0.001F; }) == "report");
    CHECK(judged([](Told& told) { told.report.path[0].z = 0.001F; }) == "report");
    CHECK(judged([](Told& told) { told.report.landed = true; }) == "report");
    CHECK(judged([](Told& told) { told.report.contacts.truncate(0); }) == "report");
    CHECK(judged([](Told& told) { told.velocity.x = 3.1; }).empty());
    CHECK(judged([](Told& told) { told.velocity.x = 3.5; }) == "velocity");
}

TEST_CASE("The judge catches a landing that is faster than a free fall") {
    // It falls 0.4 m under a gravity of 20, which gives 4 m/s.
    const auto judged = [](float landing_speed) {
        return Yard{R"("clear_from": 0.6)"}.judged([&](int tick) {
            const auto height = [](int at) { return at == 30 ? 0.41F : 0.01F; };
            CharacterRow row = told_of(0, 0, &MoveReport::walked);
            row.feet.y = height(tick);
            row.grounded = tick != 30;
            row.told->ground.normal = {0, 1, 0};
            MoveReport& report = row.told->report;
            report.path = {Vec3(0, height(tick - 1), 0), Vec3(row.feet)};
            report.walked.y = height(tick) - height(tick - 1);
            report.left_ground = tick == 30;
            report.landed = tick == 31;
            report.landing_speed = report.landed ? landing_speed : 0;
            return row;
        });
    };
    CHECK(judged(4.5F).empty());
    CHECK(judged(4.8F) == "energy");
}

TEST_CASE("The judge catches ground that blinks") {
    const auto blinking_every = [](int period) {
        return Yard{walks}.judged([period](int tick) {
            return tick % period == 5 ? airborne(tick * 0.05, 0.01) : standing(tick * 0.05);
        });
    };
    CHECK(blinking_every(16).empty());
    CHECK(blinking_every(15) == "flicker");
}

TEST_CASE("The judge catches hovering and hanging") {
    CHECK(Yard().judged([](int) { return standing(0, 0.039); }).empty());
    CHECK(Yard().judged([](int) { return standing(0, 0.041); }) == "hover");
    CHECK(Yard().judged([](int tick) { return airborne(0, 5 - tick * 0.001); }).empty());
    CHECK(Yard().judged([](int) { return airborne(0, 5); }) == "hang");
}

TEST_CASE("The judge catches a flight through a wall") {
    const Yard yard{R"("inputs": [{"fly": [240, 0, 0]}])"};
    CHECK(yard.judged([](int tick) { return airborne(std::min(4.0 * tick, 9.69), 1); }).empty());
    CHECK(yard.judged([](int tick) { return airborne(4.0 * tick, 1); }) == "tunnel");
}

TEST_CASE("The judge catches a boost and a pop") {
    CHECK(Yard{walks}.judged([](int tick) { return standing(0.059 * tick); }).empty());
    CHECK(Yard{walks}.judged([](int tick) { return standing(0.061 * tick); }) == "boost");

    const auto rises = [](double rise) {
        return [rise](int tick) { return tick == 60 ? airborne(0, 0.01 + rise) : standing(0); };
    };
    CHECK(Yard().judged(rises(0.37)).empty());
    CHECK(Yard().judged(rises(0.39)) == "pop");
    CHECK(Yard{R"("inputs": [{"from": 0.98, "jump": 24}])"}.judged(rises(0.39)).empty());
}

TEST_CASE("The judge catches jitter and snags") {
    CHECK(Yard().judged([](int tick) { return standing(0.0009 * (tick % 2)); }).empty());
    CHECK(Yard().judged([](int tick) { return standing(0.0011 * (tick % 2)); }) == "jitter");
    CHECK(Yard{walks}.judged([](int) { return standing(9.69); }).empty());
    CHECK(Yard{walks}.judged([](int) { return standing(9); }) == "snag");

    // One who was thrown back, and has made that up again, did not stand still.
    const auto thrown_back = [](int tick) { return standing(0.05 * (tick % 6)); };
    CHECK(Yard{walks}.judged(thrown_back).find("snag") == std::string::npos);

    // A kerb of 2 cm at x = 9.1, which a sphere of 0.31 meets from 0.11 away.
    Yard kerb{walks, R"(, {"box": [0.4, 0.01, 5], "at": [9.5, 0.01, 0]})"};
    const auto at_kerb = [](int) { return standing(8.99); };
    CHECK(kerb.judged(at_kerb) == "snag");
    kerb.character = R"({"step_height": 0})";
    CHECK(kerb.judged(at_kerb).empty());
    CHECK(kerb.judged([](int) { return standing(8); }) == "snag");
}

TEST_CASE("The judge holds a character to each kind of expectation") {
    const auto [entry, fault] = GENERATE(table<std::string, std::string>({
        {R"({"x": [2.9, 3.1], "y": [0, null], "z": [0, 0], "height": [1.7, 1.9]})", ""},
        {R"({"from": 0.1, "speed": [2.9, 3.1], "rise": [0, 0], "grounded": true})", ""},
        {R"({"from": 0, "peak": [0, 0.02], "frame": "cart", "still": 0.001})", ""},
        {R"({"x": [null, 2.9]})", "expect x"},
        {R"({"from": 0.5, "x": [1.6, null]})", "expect x"},
        {R"({"to": 0.5, "x": [null, 1.6]})", ""},
        {R"({"height": [0, 1]})", "expect height"},
        {R"({"grounded": false})", "expect grounded"},
        {R"({"speed": [0, 2.9]})", "expect speed"},
        {R"({"rise": [1, 2]})", "expect rise"},
        {R"({"from": 0, "peak": [1, 2]})", "expect peak"},
        {R"({"from": 0.5, "still": 1.4})", "expect still"},
    }));
    const Yard yard{
        std::string(walks) + R"(, "expect": [)" + entry + "]",
        R"(, {"name": "cart", "sphere": 1, "at": [0, 0, 5], "moves": [{"velocity": [3, 0, 0]}]})"};
    INFO(entry);
    CHECK(yard.judged([](int tick) { return standing(0.05 * tick); }) == fault);
}

TEST_CASE("The judge refuses an expectation that it could not check") {
    const std::string entry = GENERATE(R"({"sped": [0, 1]})", R"({"from": 2, "x": [0, 1]})",
                                       R"({"frame": "nobody", "x": [0, 1]})");
    CHECK_THROWS(Yard{R"("expect": [)" + entry + "]"}.judged([](int) { return standing(0); }));
}

using Kind = io::SceneEventKind;
constexpr std::size_t ball = 0;
constexpr std::size_t gate = 1;
constexpr std::size_t ghost = 2;

// In four ticks a ball rolls 4 m along x, turns 40 degrees, and is in a gate on ticks 2 and 3.
struct Rolling {
    std::string expect = R"({"pair": ["gate", "ball"], "enter": [[2, 2]], "exit": [[3, 4]]})";
    Trace trace{.bodies = {{}, {}, {}},
                .events = {{},
                           {},
                           {{Kind::trigger, Phase::enter, gate, ball}},
                           {{Kind::trigger, Phase::stay, gate, ball}},
                           {{Kind::trigger, Phase::exit, gate, ball}}}};

    Rolling() {
        for (const float x : {0.0F, 1.0F, 2.0F, 3.0F, 4.0F})
            trace.bodies[ball].push_back(
                {{{x, 0, 0}, glm::angleAxis(glm::radians(10 * x), Vec3(0, 0, 1))}});
    }

    [[nodiscard]] std::string judged() const {
        const std::string text = R"({"hz": 1, "seconds": 4, "bodies": [
            {"name": "ball", "sphere": 1, "mass": 1}, {"name": "gate", "sphere": 1, "trigger": true},
            {"name": "ghost", "sphere": 1, "mask": 2}], "runs": [{"expect": [)" +
                                 expect + "]}]}";
        const io::Scene scene = io::parse_scene(text).value();
        const Expectations expected = read_expectations(text).at(0);
        Faults faults = check_body_rules(scene, scene.runs[0], trace, expected.pairs);
        faults.merge(check_expectations(scene, expected.motions, trace));
        return kinds_of(faults);
    }
};

TEST_CASE("The judge catches each fault of bodies and events") {
    Rolling rolling;
    std::vector<BodyRow>& rows = rolling.trace.bodies[ball];
    auto& events = rolling.trace.events;
    REQUIRE(rolling.judged().empty());

    const std::vector<std::pair<std::string, std::function<void()>>> spoilers = {
        {"trace", [&] { rows.pop_back(); }},
        {"trace", [&] { rows[2].pose.rotation *= 1.1F; }},
        {"sleep", [&] { rows[0].asleep = rows[1].asleep = true; }},
        {"event",
         [&] {
             events[1] = {{Kind::collision, Phase::enter, ball, ghost}};
         }},
        {"event",
         [&] {
             events[1] = {{Kind::trigger, Phase::enter, ball, gate}};
         }},
        {"order", [&] { events[3].clear(); }},
        {"order", [&] { events[4].push_back(events[4][0]); }},
        {"pair", [&] { rolling.expect = R"({"pair": ["ball", "gate"], "enter": [[0, 1]]})"; }},
        {"pair", [&] { rolling.expect.clear(); }},
    };
    const auto& [fault, spoil] = spoilers[GENERATE_COPY(range<std::size_t>(0, spoilers.size()))];
    spoil();
    CHECK(rolling.judged() == fault);
}

TEST_CASE("The judge measures a body's motion") {
    const auto [key, value] = GENERATE(table<std::string, double>({{"x", 4},
                                                                   {"vx", 1},
                                                                   {"vy", 0},
                                                                   {"speed", 1},
                                                                   {"moved", 4},
                                                                   {"turned", 40},
                                                                   {"spin", 10},
                                                                   {"peak", 0},
                                                                   {"asleep", 0}}));
    const double miss = GENERATE(0.0, 0.1);
    Rolling rolling;
    rolling.expect += R"(, {"body": "ball", ")" + key + R"(": [)" +
                      std::to_string(value + miss - 0.01) + ", " +
                      std::to_string(value + miss + 0.01) + "]}";
    CHECK(rolling.judged() == (miss == 0 ? "" : "expect " + key));
}

}  // namespace
}  // namespace surefoot::judge

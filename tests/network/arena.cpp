#include "network/arena.hpp"

#include <array>
#include <cmath>

namespace surefoot::test {
namespace {

constexpr float dt = 1.0F / 60;
constexpr float half_yard = 20;
constexpr float turn = 6.2831853F;

// The first of each is scripted, and the server alone moves the second.
const std::array lifts{Vec3(-12, -3, -12), Vec3(12, -3, -12)};
const std::array doors{Vec3(-8, 0, 10), Vec3(8, 0, 10)};

constexpr std::array crate_names{"crate 0", "crate 1", "crate 2", "crate 3",
                                 "crate 4", "crate 5", "crate 6", "crate 7"};

// From 0 to 1 and back at a steady speed, with a rest at each end.
float shuttle(std::uint32_t tick, std::uint32_t period) {
    const float phase = static_cast<float>(tick % period) / static_cast<float>(period);
    return std::clamp(1.5F - std::abs(4 * phase - 2), 0.0F, 1.0F);
}

BodyId add_door(World& world, Vec3 hinge, BodyType type) {
    const BodyId door = world
                            .add({.shape = Shape::sphere(0.05F).value(),
                                  .pose = {hinge + Vec3(0, 1.1F, 0)},
                                  .type = type,
                                  .dynamics = {.mass = 30, .spin_damping = 2}})
                            .value();
    world.add(door, {.shape = Shape::box({0.75F, 1, 0.05F}).value(), .pose = {{0.75F, 0, 0}}})
        .value();
    return door;
}

std::vector<NamedBody> build(World& world, bool still) {
    add_floor(world, half_yard + 2);
    for (const float side : {-half_yard - 1, half_yard + 1}) {
        add_box(world, {side, 5, 0}, {1, 5, half_yard + 2});
        add_box(world, {0, 5, side}, {half_yard + 2, 5, 1});
    }
    add_box(world, {0, 1.5F, -12}, {9.9F, 1.5F, 2});
    for (int step = 1; step <= 12; ++step) {
        const auto rise = static_cast<float>(step);
        add_box(world, {0, 0.125F * rise, -4.25F - 0.5F * rise + 0.5F}, {2, 0.125F * rise, 0.25F});
    }
    world
        .add({.shape = Shape::box({3, 0.5F, 2}).value(),
              .pose = {{-12, 0, 0}, glm::angleAxis(0.3F, Vec3(0, 0, 1))}})
        .value();

    std::vector<NamedBody> named{
        {add_box(world, lifts[0], {2, 3.1F, 2}, BodyType::kinematic), "west lift", true},
        {add_box(world, lifts[1], {2, 3.1F, 2}, BodyType::kinematic), "east lift"},
        {add_door(world, doors[0], BodyType::kinematic), "west door", true},
        {add_door(world, doors[1], BodyType::kinematic), "east door"}};
    if (still) return named;

    const BodyId gate = add_door(world, {0, 0, 10}, BodyType::dynamic);
    world.add_hinge({.a = gate, .pivot = {0, 1.1F, 10}, .axis = {0, 1, 0}}).value();
    named.push_back({gate, "gate"});
    float x = -14;
    for (const char* const name : crate_names) {
        named.push_back({world
                             .add({.shape = Shape::box(Vec3(0.4F)).value(),
                                   .pose = {{x, 0.4F, 5}},
                                   .type = BodyType::dynamic,
                                   .dynamics = {.mass = 30}})
                             .value(),
                         name});
        x += 4;
    }
    return named;
}

void drive(World& world, std::span<const NamedBody> named, std::uint32_t tick, bool serves) {
    for (std::size_t i = 0; i < (serves ? 2U : 1U); ++i) {
        world.move_to(named[i].body, {lifts[i] + Vec3(0, 2.9F * shuttle(tick, 480), 0)}).value();
        const Quat open = glm::normalize(Quat(1, Vec3(0, shuttle(tick, 360), 0)));
        world.move_to(named[2 + i].body, {doors[i] + Vec3(0, 1.1F, 0), open}).value();
    }
}

}  // namespace

Arena::Arena(const ArenaParams& params) : roamers_(params.players), match(match_params(params)) {
    for (Seat& seat : match.seats) {
        Roamer& roamer = roamers_[seat.index];
        roamer.random = Random(std::uint64_t{params.seed} * 100 + seat.index);
        roamer.others.resize(params.players + 1);
        seat.clock_rate = roamer.random.between(0.999F, 1.001F);
    }
}

MatchParams Arena::match_params(const ArenaParams& params) {
    MatchParams made{.build = [still = params.still](World& world) { return build(world, still); },
                     .play = [this](Seat& seat) { return play(seat); },
                     .watch = [this](Seat& seat, const MoveReport& report) { watch(seat, report); },
                     .starts = {},
                     .legs = Locomotion({.facing = FacingParams{.follows_aim = true}}),
                     .up = params.still ? lossless : lossy,
                     .down = lossy,
                     .seed = params.seed};
    for (std::size_t i = 0; i < params.players; ++i) {
        const std::size_t row = i / 16;
        made.starts.emplace_back(2 * static_cast<float>(i % 16) - 15, 0.01F,
                                 14 + static_cast<float>(row));
    }
    if (params.still)
        made.character.layers = {.group = 2, .mask = 1};
    else
        made.drive = [this](World& world, auto named, std::uint32_t tick, bool serves) {
            drive(world, named, std::min(tick, stops_at_), serves);
            if (serves) note_strides();
        };
    return made;
}

// The view sweeps from side to side, with a hand's tremor, as it turns toward the goal. The stick
// follows it loosely, and is never at one tilt for long.
Controls Arena::play(Seat& seat) {
    if (seat.client.next_tick() >= stops_at_) return {};
    Roamer& roamer = roamers_[seat.index];
    Random& random = roamer.random;
    if (--roamer.ticks_left <= 0) {
        const std::size_t choice = random.below(8);
        roamer.goal =
            choice < 2 ? lifts[choice] + random.point(1.5F)
            : choice < 4
                ? seat.world.motion(seat.named[2 + random.below(seat.named.size() - 2)].body)
                      ->pose.position
                : random.point(half_yard - 1);
        roamer.ticks_left = 300 + static_cast<int>(random.below(400));
        roamer.sprints = random.chance(0.3F);
    }
    const Vec3 way = (roamer.goal - seat.client.character().state.feet) * Vec3(1, 0, 1);
    const float time = (roamer.time += dt) + static_cast<float>(seat.index);
    const float wanted = std::atan2(way.z, way.x) + 0.5F * std::sin(1.7F * time);
    roamer.turning +=
        0.1F *
        (std::clamp(4 * std::remainder(wanted - roamer.yaw, turn), -4.0F, 4.0F) - roamer.turning);
    roamer.yaw += roamer.turning * dt + random.between(-0.002F, 0.002F);
    const float pitch = 0.3F * std::sin(0.9F * time) + random.between(-0.001F, 0.001F);
    const float heading = roamer.yaw + 0.4F * std::sin(2.3F * time);
    const float tilt =
        std::min(0.3F + glm::length(way) / 3, 1.0F) * (0.85F + 0.15F * std::sin(3.1F * time));
    return {.direction = tilt * Vec3(std::cos(heading), 0, std::sin(heading)),
            .jump = roamer.ticks_left % 200 < 15,
            .sprint = roamer.sprints,
            .aim = {std::cos(roamer.yaw) * std::cos(pitch), std::sin(pitch),
                    std::sin(roamer.yaw) * std::cos(pitch)},
            .custom_buttons = roamer.ticks_left % 90 < 10 ? 1U : 0U};
}

void Arena::watch(Seat& seat, const MoveReport& report) {
    Roamer& roamer = roamers_[seat.index];
    const Vec3 view = seat.client.view_feet(1);
    if (const std::optional<Vec3> last = std::exchange(roamer.view, view)) {
        // A push that is faster than a walk is a jump too.
        const bool is_gentle =
            glm::length(report.pushed_out) <= seat.client.legs().params.speed * dt;
        const Vec3 moved = report.walked + report.stepped + report.carried +
                           (is_gentle ? report.pushed_out : Vec3(0.0F));
        view_jump = std::max(view_jump, glm::length(view - *last - moved));
        view_stride = std::max(view_stride, glm::length(view - *last - report.stepped));
    }
    for (const RemotePlayer& other : seat.client.others())
        if (const auto last =
                std::exchange(roamer.others[static_cast<std::size_t>(other.player)], other.feet))
            other_stride = std::max(other_stride, glm::distance(*last, other.feet));

    const ClientStats stats = seat.client.stats();
    if (std::exchange(roamer.corrections, stats.corrections) != stats.corrections) {
        if (stats.last_correction > 0.01F) ++large_corrections;
        largest_correction = std::max(largest_correction, stats.last_correction);
    }
    if (seat.client.character().state.memory.ride_body != BodyId::none) ++rides;
    if (!report.pushes.empty()) ++pushes;
}

void Arena::note_strides() {
    for (const Seat& seat : match.seats) {
        const Vec3 feet = match.truth(seat.index).state.feet;
        if (const std::optional<Vec3> last = std::exchange(roamers_[seat.index].truth, feet))
            true_stride = std::max(true_stride, glm::distance(*last, feet));
    }
}

void Arena::settle() {
    stops_at_ = match.server.next_tick() + 60;
    match.run(6);
}

ArenaFigures Arena::figures() {
    ArenaFigures sum;
    double ticks = 0;
    double updates = 0;
    double others = 0;
    double replayed = 0;
    for (const Seat& seat : match.seats) {
        const PlayerStats served = match.server.stats(seat.player).value();
        ticks += seat.ticks;
        updates += served.updates;
        others += served.other_updates;
        sum.input_bytes += static_cast<double>(seat.bytes_sent);
        sum.own_bytes += served.own_bytes;
        sum.other_bytes += served.other_bytes;
        sum.body_bytes += served.body_bytes;
        sum.guessed += served.guessed_ticks;
        replayed += seat.client.stats().replayed_ticks;
        sum.replay_time += static_cast<double>(seat.replay_time) / CLOCKS_PER_SEC;
        sum.corrections += seat.client.stats().corrections;
        sum.correction_size += seat.client.stats().total_correction;
    }
    return {.input_bytes = sum.input_bytes / ticks,
            .own_bytes = sum.own_bytes / updates,
            .other_bytes = sum.other_bytes / std::max(others, 1.0),
            .body_bytes = sum.body_bytes / updates,
            .corrections = sum.corrections,
            .corrections_a_minute = sum.corrections / (ticks * dt / 60),
            .correction_size = sum.correction_size / std::max(sum.corrections, 1U),
            .guessed = sum.guessed / ticks,
            .replay_time = sum.replay_time / std::max(replayed, 1.0)};
}

}  // namespace surefoot::test

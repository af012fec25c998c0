#include "bench/walk.hpp"

#include "bench/bench.hpp"

#include <algorithm>
#include <chrono>
#include <limits>
#include <numeric>

namespace surefoot::bench {
namespace {

using Timer = std::chrono::steady_clock;
using Seconds = std::chrono::duration<double>;

class WorldWalkers final : public Heroes<World> {
public:
    explicit WorldWalkers(const Course& course) : course_(course), world_(world_of(course.level)) {
        for (const Platform& platform : course.platforms)
            platforms_.push_back(world_
                                     .add({.shape = Shape::box(platform.half_extents).value(),
                                           .pose = platform.pose_at(0),
                                           .type = BodyType::kinematic})
                                     .value());
        enter(world_, course);
    }

    void step(std::size_t tick) override {
        for (std::size_t i = 0; i < platforms_.size(); ++i)
            world_.move_to(platforms_[i], course_.platforms[i].pose_at(tick + 1)).value();
        world_.step(walk_dt);
    }

private:
    const Course& course_;
    World world_;
    std::vector<BodyId> platforms_;
};

std::unique_ptr<Walkers> world_walkers(const Course& course) {
    return std::make_unique<WorldWalkers>(course);
}

template <std::unique_ptr<Walkers> (*Over)(const Course&, LevelEdits), LevelEdits Edits>
std::unique_ptr<Walkers> with_edits(const Course& course) {
    return Over(course, Edits);
}

struct Controller {
    const char* name;
    std::unique_ptr<Walkers> (*make)(const Course&);

    // Multiplies a course's leeway. Bullet's controller goes further among obstacles.
    double leeway = 1;
};

const std::vector<Controller> controllers{
    {"surefoot", world_walkers},
#ifdef SUREFOOT_HAS_JOLT
    {"jolt", jolt_walkers},
    {"over_jolt", with_edits<walkers_over_jolt, LevelEdits::announced>},
    {"over_jolt_any_time", with_edits<walkers_over_jolt, LevelEdits::any_time>},
#endif
#ifdef SUREFOOT_HAS_BULLET
    {"bullet", bullet_walkers, 2},
    {"over_bullet", with_edits<walkers_over_bullet, LevelEdits::announced>},
    {"over_bullet_any_time", with_edits<walkers_over_bullet, LevelEdits::any_time>},
#endif
};

// In metres across up.
struct Covered {
    double distance = 0;

    // The mean over all ticks.
    double off_route = 0;
};

// Makes every walk. `tick(who, stick)` moves a character, and `untimed` is handed the work that is
// no part of any tick.
template <class Tick, class Untimed>
Covered walk_all(const Course& course, Walkers& walkers, Tick tick, Untimed untimed) {
    const auto across = [](Vec3 way) { return glm::length(glm::vec2(way.x, way.z)); };
    Covered covered;
    std::vector<Vec3> feet(course.together);
    for (std::size_t first = 0; first < course.walks.size(); first += course.together) {
        const Walk* const walks = &course.walks[first];
        untimed([&] {
            for (std::size_t who = 0; who < feet.size(); ++who)
                walkers.start(who, feet[who] = walks[who].start);
        });
        for (std::size_t now = 0; now < walks->ticks.size(); ++now) {
            if (course.is_stepped()) walkers.step(now);
            for (std::size_t who = 0; who < feet.size(); ++who) {
                const Walk& walk = walks[who];
                if (!walk.route.empty()) covered.off_route += across(walk.route[now] - feet[who]);
                const Vec3 after = tick(who, walk.stick(now, feet[who]));
                covered.distance += across(after - feet[who]);
                feet[who] = after;
                if (after.y < course.bottom) walkers.start(who, feet[who] = walk.start);
            }
        }
    }
    covered.off_route /= static_cast<double>(course.ticks());
    return covered;
}

// What two readings of the clock give with nothing between them.
double clock_cost() {
    static const double cost = [] {
        std::vector<double> readings(1001);
        for (double& reading : readings) {
            const auto begun = Timer::now();
            reading = Seconds(Timer::now() - begun).count();
        }
        std::sort(readings.begin(), readings.end());
        return readings[readings.size() / 2];
    }();
    return cost;
}

struct Timed {
    std::vector<double> seconds;
    Covered covered;
};

Timed time_each_tick(const Course& course, Walkers& walkers) {
    Timed timed;
    timed.seconds.reserve(course.ticks());
    const double cost = clock_cost();
    const auto tick = [&](std::size_t who, const Stick& stick) {
        const auto begun = Timer::now();
        const Vec3 feet = walkers.tick(who, stick);
        timed.seconds.push_back(Seconds(Timer::now() - begun).count() - cost);
        return feet;
    };
    timed.covered = walk_all(course, walkers, tick, [](auto work) { work(); });
    return timed;
}

// One controller on one course.
struct Trial {
    std::unique_ptr<Walkers> walkers;
    Covered covered{};

    // The 99.9th percentile of a tick, in seconds.
    double slow_tick = 0;
};

// A walk's first tick follows a teleport. There are enough of those to fill the tail, so they are
// left out.
double percentile(const Course& course, const std::vector<double>& seconds) {
    std::vector<double> kept;
    for (std::size_t i = 0; i < seconds.size(); ++i)
        if (i / course.together % course.walks[0].ticks.size() > 0) kept.push_back(seconds[i]);
    std::sort(kept.begin(), kept.end());
    return kept[(kept.size() - 1) * 999 / 1000];
}

// Every pass makes the same moves, so a tick's best time is its cost without the interruptions,
// which would otherwise be all that the percentile shows. A slow controller gets fewer passes.
Trial prepare(const Course& course, const Controller& controller) {
    constexpr int most_passes = 5;
    constexpr int least_passes = 2;
    constexpr Seconds patience{2};

    Trial trial{controller.make(course)};
    std::vector<double> best(course.ticks(), std::numeric_limits<double>::max());
    const auto begun = Timer::now();
    for (int pass = 0; pass < most_passes; ++pass) {
        if (pass >= least_passes && Timer::now() - begun > patience) break;
        if (!course.level.loose.empty()) trial.walkers = controller.make(course);
        const Timed timed = time_each_tick(course, *trial.walkers);
        trial.covered = timed.covered;
        for (std::size_t i = 0; i < best.size(); ++i)
            best[i] = std::min(best[i], timed.seconds[i]);
    }
    trial.slow_tick = percentile(course, best);
    return trial;
}

// A course and its trials, each made when it is first wanted.
class Race {
public:
    explicit Race(NamedCourse named) : named_(std::move(named)), trials_(controllers.size()) {}

    const Course& course() {
        if (!course_) course_ = named_.make();
        return *course_;
    }

    Trial& trial(std::size_t controller) {
        if (!trials_[controller]) trials_[controller] = prepare(course(), controllers[controller]);
        return *trials_[controller];
    }

private:
    NamedCourse named_;
    std::optional<Course> course_;
    std::vector<std::optional<Trial>> trials_;
};

// One iteration is one tick of one character.
void time_walks(benchmark::State& state, const Course& course, Walkers& walkers) {
    const auto tick = [&](std::size_t who, const Stick& stick) { return walkers.tick(who, stick); };
    const auto untimed = [&](auto work) {
        state.PauseTiming();
        work();
        state.ResumeTiming();
    };
    while (state.KeepRunningBatch(static_cast<benchmark::IterationCount>(course.ticks())))
        benchmark::DoNotOptimize(walk_all(course, walkers, tick, untimed));
}

// The world's steps are not counted, and take far longer than the ticks. So however many iterations
// are asked for, they are given the mean of one pass.
void time_stepped_walks(benchmark::State& state, const Course& course, Walkers& walkers) {
    while (state.KeepRunningBatch(state.max_iterations)) {
        const std::vector<double> seconds = time_each_tick(course, walkers).seconds;
        state.SetIterationTime(std::accumulate(seconds.begin(), seconds.end(), 0.0) *
                               static_cast<double>(state.max_iterations) /
                               static_cast<double>(seconds.size()));
    }
}

void run(benchmark::State& state, Race& race, std::size_t controller) {
    const Course& course = race.course();
    const Trial& trial = race.trial(controller);
    const double share = trial.covered.distance / race.trial(0).covered.distance;
    if (course.leeway && std::abs(share - 1) > *course.leeway * controllers[controller].leeway)
        return fail(state, "it went " + std::to_string(share) + " times as far as Surefoot");
    constexpr double most_off_route = 0.5;
    if (trial.covered.off_route > most_off_route)
        return fail(state, "it strayed " + std::to_string(trial.covered.off_route) + " m");

    if (course.is_stepped())
        time_stepped_walks(state, course, *controllers[controller].make(course));
    else
        time_walks(state, course, *trial.walkers);
    state.counters["p99.9_ns"] = trial.slow_tick * 1e9;
    state.counters["speed"] =
        trial.covered.distance / static_cast<double>(course.ticks()) / walk_dt;
}

}  // namespace

Move move_for(const Character& hero, const Stick& stick) {
    Move move{.dt = walk_dt, .gravity = walk_gravity, .walk = stick.velocity};
    if (stick.jump > 0 && hero.grounded()) {
        move.velocity = Vec3(0, stick.jump, 0);
        move.leave_ground = true;
    }
    return move;
}

void register_walks(const std::vector<NamedCourse>& courses) {
    for (const NamedCourse& course : courses) {
        const auto race = std::make_shared<Race>(course);
        for (std::size_t i = 0; i < controllers.size(); ++i) {
            const std::string name = "walk/" + course.name + "/" + controllers[i].name;
            if (!course.suits_bullet && name.find("bullet") != std::string::npos) continue;
            auto* const registered = benchmark::RegisterBenchmark(
                name.c_str(), [race, i](benchmark::State& state) { run(state, *race, i); });
            if (course.is_stepped) registered->UseManualTime();
        }
    }
}

}  // namespace surefoot::bench

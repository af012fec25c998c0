#include "checker.hpp"

#include "crowd/thread_pool.hpp"

#include <algorithm>

namespace surefoot::playground {
namespace {

// How much of a route is watched, in seconds. The tick slider goes back to the rest.
constexpr float watched_time = 8;

// With this look, the stick's right is exactly x and its forward exactly -z.
const Vec3 replay_look(0, -0.6F, -1);

// A replay opens the venue afresh, so the check does too, and has the same world and start.
io::Loaded<CheckReport> check(const io::Recording& what,
                              const std::function<bool(const CheckProgress&)>& progress) {
    const auto refusal = [&](std::string cause) {
        return io::LoadError{.file = what.venue.file, .cause = std::move(cause)};
    };
    if (what.venue.file.empty())
        return refusal("A check is for a level or a scene file: open one of those.");
    const auto session = scenes::Session::open(what, [&](float) { return progress({}); });
    if (!session) return session.error();
    const scenes::Stage& stage = session.value().stage();
    World world;
    world.restore(stage.world.save()).value();
    world.remove(stage.hero.body).value();
    for (const BodyId body : world.bodies())
        if (world.body(body)->type != BodyType::static_body)
            return refusal("has bodies that move, and only a still scene can be checked");
    if (stage.start_up != scenes::y_axis)
        return refusal("must have its gravity along -y for a check");

    demo::ThreadPool pool(std::thread::hardware_concurrency());
    auto report = check_level(world,
                              {.start = stage.hero.state.feet,
                               .character = what.tuning.character,
                               .locomotion = what.tuning.locomotion,
                               .dt = stage.dt,
                               .progress = progress},
                              std::ref(pool));
    if (!report) return refusal(report.error().message());
    return std::move(report).value();
}

}  // namespace

void Checker::start(const Game& game) {
    cancel();
    report.reset();
    checked_ = {.venue = game.session->venue(), .tuning = game.session->tuning()};
    work_ = std::async(std::launch::async, [this] {
        return check(checked_, [this](const CheckProgress& progress) {
            area_ = progress.area;
            return !cancelled_;
        });
    });
}

void Checker::cancel() {
    cancelled_ = true;
    work_ = {};
    cancelled_ = false;
    area_ = 0;
}

std::optional<double> Checker::running() const {
    return work_.valid() ? std::optional(area_.load()) : std::nullopt;
}

void Checker::update(Game& game, bool wait) {
    const auto parts = [](const io::Venue& venue) {
        return std::tie(venue.scene, venue.file, venue.scale, venue.up, venue.origin);
    };
    if (!game.session || parts(game.session->venue()) != parts(checked_.venue)) {
        cancel();
        report.reset();
    }
    if (!work_.valid()) return;
    if (!wait && work_.wait_for(std::chrono::seconds(0)) != std::future_status::ready) return;
    auto done = work_.get();
    if (!done) return game.tell(done.error().message(), true);
    report = std::move(done).value();
}

// A route has no aim, and here the look is the aim, so the facing must not follow it.
void Checker::replay(std::size_t finding, Game& game) const {
    io::Recording recording = checked_;
    if (auto& facing = recording.tuning.locomotion.facing) facing->follows_aim = false;
    for (const auto& [ticks, controls] : report->findings.at(finding).route)
        recording.inputs.insert(recording.inputs.end(), static_cast<std::size_t>(ticks),
                                {.stick = {controls.direction.x, 0 - controls.direction.z},
                                 .look = replay_look,
                                 .jump = controls.jump,
                                 .sprint = controls.sprint,
                                 .crouch = controls.crouch,
                                 .dash = controls.dash,
                                 .fly = controls.fly});
    const auto watched = static_cast<std::size_t>(watched_time / game.session->stage().dt);
    const std::size_t first = recording.inputs.size() - std::min(watched, recording.inputs.size());
    game.watch(recording, first);
}

}  // namespace surefoot::playground

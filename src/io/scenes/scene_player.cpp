#include <surefoot/io/scene_player.hpp>

#include "io/finite.hpp"
#include "io/refusal.hpp"
#include "io/scenes/stage.hpp"

namespace surefoot::io {
namespace {

using Clock = std::chrono::steady_clock;

// What a run's inputs ask for on one tick.
struct Wish {
    MoveMode mode = MoveMode::walk;
    Vec3 velocity{0.0F};
    std::optional<float> height{};
    float jump = 0;
    std::optional<Vec3> teleport{};

    // For a locomotion. Its root motion is that of a second.
    Controls controls{};

    // Of the latest input, for messages.
    std::size_t line = 0;

    void take(const SceneInput& input) {
        if (input.walk || input.fly) {
            mode = input.fly ? MoveMode::fly : MoveMode::walk;
            velocity = input.fly ? *input.fly : *input.walk;
        }
        if (input.height) height = input.height;
        if (input.jump) jump = *input.jump;
        if (input.teleport) teleport = input.teleport;
        line = input.line;
        if (input.stick) controls.direction = *input.stick;
        if (input.aim) controls.aim = *input.aim;
        if (input.root_motion) controls.root_motion = *input.root_motion;
        if (input.knock_back) controls.knock_back = *input.knock_back;
        if (!input.buttons) return;
        controls.jump = input.buttons->jump;
        controls.sprint = input.buttons->sprint;
        controls.crouch = input.buttons->crouch;
        controls.dash = input.buttons->dash;
        controls.fly = input.buttons->fly;
    }
};

}  // namespace

class ScenePlayer::Playback {
public:
    explicit Playback(Scene played)
        : scene(std::move(played)), stage(scene),
          gravity_(static_cast<float>(glm::length(glm::dvec3(scene.gravity)))),
          up_(glm::dvec3(0.0) - glm::normalize(glm::dvec3(scene.gravity))) {}

    void start(std::size_t index) {
        if (index >= scene.runs.size())
            refuse(0,
                   "has no run " + std::to_string(index) + ": it has " +
                       std::to_string(scene.runs.size()) + ", counted from 0",
                   ErrorCode::bad_value);
        const SceneRun& run = scene.runs[index];
        stage.rewind();
        run_ = index;
        next_input_ = 0;
        wish_ = {.line = run.line};
        tick = 0;
        last_tick = scene.ticks_in(run.seconds);
        spent = {};
        report = {};
        hero.reset();
        legs.reset();
        if (!run.start) return;
        hero.emplace(scene.character);
        if (scene.locomotion) legs.emplace(*scene.locomotion);
        put(*run.start);
        if (!stage.lively()) return;
        if (const auto added = stage.world().add(*hero, scene_character); !added)
            refuse_run(added.error());
    }

    void advance() {
        if (!run_) refuse(0, "no run has been started", ErrorCode::wrong_state);
        stage.advance(tick);
        if (hero) move_character();
        ++tick;
    }

    const Scene scene;
    Stage stage;
    std::optional<Character> hero;
    std::optional<Locomotion> legs;
    MoveReport report;
    std::int64_t tick = 0;
    std::int64_t last_tick = 0;
    Clock::duration spent{};

private:
    [[noreturn]] void refuse_run(const Error& error) const {
        throw Refusal{{.line = wish_.line,
                       .place = "runs[" + std::to_string(*run_) + "]",
                       .cause = "after " + std::to_string(tick) + " ticks, " + error.message(),
                       .code = error.code}};
    }

    // Where there is no room the feet stay all the same, and the next move finds the way out.
    void put(Vec3 feet) {
        hero->state = {.feet = feet, .up = up_, .height = hero->state.height};
        if (legs) legs->state = {};
        const PlaceReport placed = hero->place(stage.world(), {.feet = feet});
        if (placed.status == PlaceStatus::refused) refuse_run(placed.error);
        if (hero->body == BodyId::none) return;
        if (const auto synced = stage.world().sync(*hero); !synced) refuse_run(synced.error());
    }

    void read_inputs() {
        wish_.jump = 0;
        wish_.teleport.reset();
        wish_.controls.knock_back = Vec3(0.0F);
        const std::vector<SceneInput>& inputs = scene.runs[*run_].inputs;
        while (next_input_ < inputs.size() && scene.ticks_in(inputs[next_input_].from) <= tick)
            wish_.take(inputs[next_input_++]);
    }

    [[nodiscard]] Move wished_move() const {
        Move move{.dt = static_cast<float>(1 / scene.hz),
                  .gravity = gravity_,
                  .mode = wish_.mode,
                  .height = wish_.height};
        if (wish_.mode == MoveMode::fly) {
            move.velocity = wish_.velocity;
            return move;
        }
        move.walk = wish_.velocity;
        if (wish_.jump > 0 && hero->grounded()) {
            move.velocity = up_ * wish_.jump;
            move.leave_ground = true;
        }
        return move;
    }

    Move steered_move() {
        Controls controls = wish_.controls;
        controls.dt = static_cast<float>(1 / scene.hz);
        controls.root_motion *= controls.dt;
        return legs->steer(stage.world(), *hero, controls);
    }

    void move_character() {
        read_inputs();
        if (wish_.teleport) {
            const auto begun = Clock::now();
            put(*wish_.teleport);
            spent += Clock::now() - begun;
        }
        const Move move = legs ? steered_move() : wished_move();
        const auto begun = Clock::now();
        const MoveReport made =
            stage.lively() ? stage.world().move(*hero, move) : hero->move(stage.world(), move);
        spent += Clock::now() - begun;
        report = made;
        if (report.status == MoveStatus::refused) refuse_run(report.error);
    }

    float gravity_;
    Vec3 up_;
    std::optional<std::size_t> run_;
    std::size_t next_input_ = 0;
    Wish wish_;
};

ScenePlayer::ScenePlayer(std::unique_ptr<Playback> playback) : playback_(std::move(playback)) {}
ScenePlayer::ScenePlayer(ScenePlayer&& other) noexcept = default;
ScenePlayer& ScenePlayer::operator=(ScenePlayer&& other) noexcept = default;
ScenePlayer::~ScenePlayer() = default;

Loaded<ScenePlayer> ScenePlayer::create(Scene scene) {
    const std::filesystem::path file = scene.file;
    return catch_refusal(file, [&] {
        if (!(scene.hz > 0 && is_finite(scene.hz)))
            refuse(Error{"Scene::hz", scene.hz, "must be finite and above zero"});
        return ScenePlayer(std::make_unique<Playback>(std::move(scene)));
    });
}

Loaded<> ScenePlayer::start(std::size_t run) {
    return catch_refusal(scene().file, [&] { playback_->start(run); });
}

Loaded<> ScenePlayer::advance() {
    return catch_refusal(scene().file, [&] { playback_->advance(); });
}

std::int64_t ScenePlayer::tick() const {
    return playback_->tick;
}

bool ScenePlayer::finished() const {
    return playback_->tick >= playback_->last_tick;
}

const Scene& ScenePlayer::scene() const {
    return playback_->scene;
}

const World& ScenePlayer::world() const {
    return playback_->stage.world();
}

BodyId ScenePlayer::body(std::size_t index) const {
    return playback_->stage.body(index);
}

const Character* ScenePlayer::character() const {
    return playback_->hero ? &*playback_->hero : nullptr;
}

const Locomotion* ScenePlayer::locomotion() const {
    return playback_->legs ? &*playback_->legs : nullptr;
}

const MoveReport& ScenePlayer::report() const {
    return playback_->report;
}

std::vector<SceneEvent> ScenePlayer::events() const {
    const auto index = [](const Target& target) { return static_cast<std::size_t>(target.tag); };
    std::vector<SceneEvent> events;
    for (const TriggerEvent& event : world().trigger_events({.stays = true}))
        events.push_back(
            {SceneEventKind::trigger, event.phase, index(event.trigger), index(event.visitor)});
    for (const CollisionEvent& event : world().collision_events({.stays = true}))
        if (index(event.a) != scene_character && index(event.b) != scene_character)
            events.push_back(
                {SceneEventKind::collision, event.phase, index(event.a), index(event.b)});
    return events;
}

std::chrono::nanoseconds ScenePlayer::character_time() const {
    return std::chrono::duration_cast<std::chrono::nanoseconds>(playback_->spent);
}

}  // namespace surefoot::io

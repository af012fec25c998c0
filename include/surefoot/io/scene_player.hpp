// Plays the runs of a scene.
#pragma once

#include <surefoot/character.hpp>
#include <surefoot/io/scene.hpp>
#include <surefoot/world.hpp>

#include <chrono>
#include <memory>

namespace surefoot::io {

enum class SceneEventKind : std::uint8_t { trigger, collision };

/// In a `SceneEvent`, in place of a body.
inline constexpr std::size_t scene_character = static_cast<std::size_t>(-1);

/// One of the world's events, in the scene's terms.
struct SceneEvent {
    SceneEventKind kind = SceneEventKind::trigger;
    Phase phase = Phase::enter;

    /// Indices into `Scene::bodies`. For a trigger, `a` is the trigger and `b` may be
    /// `scene_character`.
    std::size_t a = 0;
    std::size_t b = 0;
};

/// Plays a scene's runs, a tick at a time:
///
///     auto player = ScenePlayer::create(load_scene("stairs.json").value()).value();
///     player.start(0).value();
///     while (!player.finished()) player.advance().value();
///
/// What the library refuses comes back with the place in the scene that caused it.
class ScenePlayer {
public:
    /// Builds the world, in which no run has started.
    [[nodiscard]] static Loaded<ScenePlayer> create(Scene scene);

    ScenePlayer(ScenePlayer&& other) noexcept;
    ScenePlayer& operator=(ScenePlayer&& other) noexcept;
    ~ScenePlayer();

    /// Goes to tick 0 of one of `Scene::runs`, with everything as the scene has it.
    Loaded<> start(std::size_t run);

    /// Moves the bodies and then the character. A run may be played on past its end.
    Loaded<> advance();

    /// How many ticks of this run have been played, and whether that is all of them.
    [[nodiscard]] std::int64_t tick() const;
    [[nodiscard]] bool finished() const;

    [[nodiscard]] const Scene& scene() const;

    /// Good until the next `start`.
    [[nodiscard]] const World& world() const;

    /// The id of one of `Scene::bodies`. It goes stale when the body is removed.
    [[nodiscard]] BodyId body(std::size_t index) const;

    /// Null in a run without one. Good until the next `start`.
    [[nodiscard]] const Character* character() const;

    /// Null unless the scene has `locomotion`, and the run a character.
    [[nodiscard]] const Locomotion* locomotion() const;

    /// Of the character's last move.
    [[nodiscard]] const MoveReport& report() const;

    /// Of the last tick, stays included, but for the character's collisions.
    [[nodiscard]] std::vector<SceneEvent> events() const;

    /// Spent in the character's updates during this run, its collision queries included.
    [[nodiscard]] std::chrono::nanoseconds character_time() const;

private:
    class Playback;
    explicit ScenePlayer(std::unique_ptr<Playback> playback);
    std::unique_ptr<Playback> playback_;
};

}  // namespace surefoot::io

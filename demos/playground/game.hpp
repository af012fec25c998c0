// The playground without its window: what is open, how time runs, and the files.
#pragma once

#include "camera.hpp"
#include "online.hpp"
#include "scenes/session.hpp"

#include <surefoot/clock.hpp>

#include <atomic>
#include <future>

namespace surefoot::playground {

/// What the player asks for in one frame, from whichever device.
struct Wishes {
    /// All but `look`, which is the camera's.
    scenes::Input input{};

    /// As for `Camera::turn` and `Camera::zoom`.
    glm::vec2 turn{0.0F};
    float zoom = 0;

    bool rewind = false;
};

/// A line for the player.
struct Notice {
    std::string text{};
    bool bad = false;
    float seconds_left = 0;
};

class Game {
public:
    Game() = default;
    Game(const Game&) = delete;
    Game& operator=(const Game&) = delete;
    ~Game() { cancel_loading(); }

    /// Nothing until the first venue is open.
    std::optional<scenes::Session> session;

    Camera camera;
    bool paused = false;

    /// Of the game's time to the clock's.
    float pace = 1;

    /// For the next level that is opened. Its `scene` and `file` are not read.
    io::Venue level_options;

    /// Where recordings go. If it is empty, each goes to a new file in the working folder.
    std::filesystem::path recording_file;

    /// Told after each tick that is played, but not of those that are gone back to.
    std::function<void(const scenes::Session&)> on_tick;

    Notice notice;

    /// Each way, in online play.
    LinkParams link{.delay = 0.075F, .jitter = 0.03F, .loss = 0.05F};

    /// Starts to load a built-in scene, or a level, scene, recording or tuning file. What is open
    /// goes on until that is done, and stays if it is refused.
    void open(const io::Venue& venue);
    void open_file(const std::filesystem::path& file);
    void open_scene(std::size_t index);

    /// Starts to load a recording's venue, and then plays the recording from that tick.
    void watch(const io::Recording& recording, std::size_t from);

    /// From 0 to 1, while something loads.
    [[nodiscard]] std::optional<float> loading() const;
    void cancel_loading();

    /// Takes up a load that has ended, or with `wait` one that has not yet.
    void finish_loading(bool wait);

    /// Plays the ticks that a frame of so many seconds holds, and places the camera.
    void frame(const Wishes& wishes, float seconds);

    /// Plays one tick: the next of a recording that is being watched, or else this input.
    void tick(scenes::Input input);

    /// Pauses, one tick on or back, or at any recorded tick.
    void step(int ticks);
    void seek(std::size_t tick);

    /// A tuning of the player's own goes with them from scene to scene, until it is reset.
    void tune(const io::Tuning& tuning);
    void reset_tuning();
    void load_tuning(const std::filesystem::path& file);
    void save_tuning(const std::filesystem::path& file);

    bool save_recording();

    /// Plays on through the link, with no recording or rewind, or comes back to where that began.
    void set_online(bool on);
    [[nodiscard]] const Online* online() const { return online_.get(); }

    /// What there is to draw.
    [[nodiscard]] const scenes::Stage& stage() const {
        return online_ ? online_->stage() : session->stage();
    }

    /// Whether it plays a recording, which the player's first input takes over from.
    [[nodiscard]] bool watching() const { return watching_; }

    /// How far the frame lies through the last tick, and the way that the character faces.
    [[nodiscard]] float blend() const { return blend_; }
    [[nodiscard]] Vec3 heading() const { return heading_; }

    void tell(std::string text, bool bad = false);

private:
    using Opened = std::variant<scenes::Session, io::Tuning, io::LoadError>;

    void follow_tick();
    ClockReport play_online(scenes::Input input, float seconds);

    std::optional<io::Tuning> own_tuning_;
    std::unique_ptr<Online> online_;
    Clock clock_;
    scenes::Input held_;
    bool watching_ = false;
    float blend_ = 1;
    Vec3 heading_{0.0F, 0.0F, -1.0F};

    std::atomic<float> progress_ = 0;
    std::atomic<bool> cancelled_ = false;
    std::future<Opened> load_;
};

/// Between paths and the UTF-8 of GLFW and Dear ImGui.
std::filesystem::path path_from(std::string_view text);
std::string text_from(const std::filesystem::path& path);

}  // namespace surefoot::playground

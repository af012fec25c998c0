#include "game.hpp"

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <utility>

namespace surefoot::playground {
namespace {

using scenes::Session;

// In seconds. A frame that takes longer slows the game down.
constexpr float longest_frame = 0.2F;

// Ticks gone back for each that would have been played.
constexpr std::size_t rewind_pace = 2;

}  // namespace

std::filesystem::path path_from(std::string_view text) {
    return std::u8string(text.begin(), text.end());
}

std::string text_from(const std::filesystem::path& path) {
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
}

void Game::open(const io::Venue& venue) {
    cancel_loading();
    load_ = std::async(std::launch::async, [this, venue, tuning = own_tuning_]() -> Opened {
        const auto opened = [](io::Loaded<Session> loaded) {
            return loaded ? Opened(std::move(loaded).value()) : Opened(loaded.error());
        };
        const scenes::Progress progress = [this](float share) {
            progress_ = share;
            return !cancelled_;
        };
        if (venue.file.empty() || io::is_level_file(venue.file))
            return opened(Session::open(venue, tuning, progress));
        if (io::is_recording(venue.file)) {
            const auto recording = io::load_recording(venue.file);
            return recording ? opened(Session::open(recording.value(), progress))
                             : Opened(recording.error());
        }
        const auto as_tuning = io::load_tuning(venue.file);
        if (as_tuning) return as_tuning.value();
        auto as_scene = Session::open(venue, tuning, progress);

        // A file that the tuning's reader got into a section of was meant as a tuning.
        if (!as_scene && !as_tuning.error().place.empty()) return as_tuning.error();
        return opened(std::move(as_scene));
    });
}

void Game::watch(const io::Recording& recording, std::size_t from) {
    set_online(false);
    cancel_loading();
    load_ = std::async(std::launch::async, [this, recording, from]() -> Opened {
        auto opened = Session::open(recording, [this](float share) {
            progress_ = share;
            return !cancelled_;
        });
        if (!opened) return opened.error();
        opened.value().seek(from);
        return std::move(opened).value();
    });
}

void Game::open_file(const std::filesystem::path& file) {
    open({.file = file,
          .scale = level_options.scale,
          .up = level_options.up,
          .origin = level_options.origin});
}

void Game::open_scene(std::size_t index) {
    open({.scene = scenes::built_in.at(index).name});
}

std::optional<float> Game::loading() const {
    return load_.valid() ? std::optional(progress_.load()) : std::nullopt;
}

void Game::cancel_loading() {
    cancelled_ = true;
    load_ = {};
    cancelled_ = false;
    progress_ = 0;
}

void Game::finish_loading(bool wait) {
    if (!load_.valid()) return;
    if (!wait && load_.wait_for(std::chrono::seconds(0)) != std::future_status::ready) return;
    Opened opened = load_.get();
    if (const auto* error = std::get_if<io::LoadError>(&opened))
        return tell(error->message(), true);
    if (const auto* tuning = std::get_if<io::Tuning>(&opened)) {
        tune(*tuning);
        if (!session) open_scene(0);
        return finish_loading(wait);
    }
    const bool was_online = std::exchange(online_, nullptr) != nullptr;
    session = std::get<Session>(std::move(opened));
    camera = Camera(session->stage());
    heading_ = camera.horizon() * -scenes::z_axis;
    clock_ = Clock({.step_time = session->stage().dt, .max_steps = 1000});
    watching_ = session->length() > 0;
    paused = false;
    notice = {};
    set_online(was_online);
}

void Game::frame(const Wishes& wishes, float seconds) {
    notice.seconds_left -= seconds;
    finish_loading(false);
    if (!session) return;
    camera.turn(wishes.turn);
    camera.zoom(wishes.zoom);

    // A tap in a frame with no tick is kept for the next.
    scenes::Input input = wishes.input;
    input.jump |= held_.jump;
    input.use |= held_.use;
    input.dash |= held_.dash;
    input.respawn |= held_.respawn;
    if (wishes.input != scenes::Input{} && !paused) watching_ = false;

    const float played = std::clamp(seconds, 0.0F, longest_frame) * pace;
    if (online_) {
        const ClockReport due = play_online(input, paused ? 0 : played);
        held_ = due.steps == 0 && !paused ? input : scenes::Input{};
        return camera.place(stage(), blend_ = due.blend, seconds);
    }
    const ClockReport due = clock_.advance(played).value();
    const auto ticks = static_cast<std::size_t>(due.steps);
    if (wishes.rewind) {
        session->seek(session->tick() - std::min(session->tick(), rewind_pace * ticks));
        follow_tick();
    }
    for (std::size_t i = 0; i < ticks && !paused && !wishes.rewind; ++i)
        tick(input);
    held_ = paused ? wishes.input : ticks == 0 ? input : scenes::Input{};
    blend_ = paused || wishes.rewind ? 1 : due.blend;
    camera.place(session->stage(), blend_, seconds);
}

ClockReport Game::play_online(scenes::Input input, float seconds) {
    input.look = camera.look();
    return online_->frame(input, link, session->tuning(), seconds, [this] { follow_tick(); });
}

void Game::set_online(bool on) {
    online_.reset();
    if (!on) return;
    if (std::string obstacle = Online::obstacle(session->stage()); !obstacle.empty())
        return tell(std::move(obstacle), true);
    online_ = std::make_unique<Online>(*session);
    watching_ = paused = false;
}

void Game::tick(scenes::Input input) {
    if (online_) {
        play_online(input, stage().dt);
        return;
    }
    if (watching_ && session->tick() < session->length()) {
        session->seek(session->tick() + 1);
        camera.aim(session->stage().last_input.look);
    } else {
        input.look = camera.look();
        session->play(input);
    }
    follow_tick();
    if (on_tick) on_tick(*session);
    if (!watching_ || session->tick() < session->length()) return;
    watching_ = false;
    paused = true;
    tell("The recording ends here. Press P to play on from it.");
}

void Game::follow_tick() {
    const scenes::Stage& stage = this->stage();
    camera.follow_tick(stage);
    const Vec3 up = stage.hero.state.up;
    const Vec3 way = camera.first_person ? camera.look() : stage.hero.state.velocity;
    const Vec3 turned = heading_ + way * std::min(4 * stage.dt, 1.0F);
    const Vec3 level = turned - up * glm::dot(turned, up);
    if (const float length = glm::length(level); length > 0) heading_ = level / length;
    const Vec3 facing = stage.legs.state.modes.facing;
    if (stage.legs.params.facing && facing != Vec3(0.0F)) heading_ = facing;
}

void Game::step(int ticks) {
    if (!session) return;
    paused = true;
    if (online_) {
        if (ticks > 0) tick(held_);
        return;
    }
    if (ticks < 0) return seek(std::max<std::size_t>(session->tick(), 1) - 1);
    if (session->tick() < session->length() && held_ == scenes::Input{})
        return seek(session->tick() + 1);
    watching_ = false;
    tick(held_);
}

void Game::seek(std::size_t tick) {
    paused = true;
    session->seek(tick);
    follow_tick();
}

void Game::tune(const io::Tuning& tuning) {
    if (const auto taken = session ? session->tune(tuning) : io::check_tuning(tuning); !taken)
        return tell(taken.error().message(), true);
    own_tuning_ = tuning;
}

void Game::reset_tuning() {
    tune(session->own_tuning());
    own_tuning_.reset();
}

void Game::load_tuning(const std::filesystem::path& file) {
    const auto tuning = io::load_tuning(file);
    if (!tuning) return tell(tuning.error().message(), true);
    tell("Loaded " + text_from(file));
    tune(tuning.value());
}

void Game::save_tuning(const std::filesystem::path& file) {
    const auto saved = io::save_tuning(file, session->tuning());
    tell(saved ? "Saved " + text_from(file) : saved.error().message(), !saved);
}

bool Game::save_recording() {
    if (!session) return false;
    std::filesystem::path file = recording_file;
    std::error_code ignored;
    for (int count = 1; recording_file.empty() && (count == 1 || exists(file, ignored)); ++count)
        file = "recording-" + std::to_string(count) + ".json";
    const auto saved = io::save_recording(file, session->recording());
    tell(saved ? "Saved " + std::to_string(session->tick()) + " ticks in " + text_from(file)
               : saved.error().message(),
         !saved);
    return static_cast<bool>(saved);
}

// A slider that is held past a limit says the same on every frame, and the terminal hears it once.
void Game::tell(std::string text, bool bad) {
    if (text != notice.text || notice.seconds_left <= 0)
        std::fprintf(stderr, "surefoot-playground: %s\n", text.c_str());
    notice = {std::move(text), bad, bad ? 12.0F : 5.0F};
}

}  // namespace surefoot::playground

// A venue being played. It records every input, so it can go back to any tick, and be saved.
#pragma once

#include "venue.hpp"

#include <memory>

namespace surefoot::scenes {

/// What the graphs show of one tick. In a vehicle, the feet, speed and height are the vehicle's.
struct Sample {
    Vec3 feet{0.0F};
    Vec3 up{0.0F};

    /// Across up, in metres a second, and along up from the start, in metres.
    float speed = 0;
    float height = 0;

    /// In microseconds: the character's move, and the whole tick.
    float move_cost = 0;
    float tick_cost = 0;

    /// Whether it was put there, and did not travel from the last sample.
    bool teleported = false;
};

struct News {
    std::size_t tick = 0;
    std::string text{};
};

class Session {
public:
    /// Without a tuning, it takes the venue's own.
    static io::Loaded<Session> open(const io::Venue& venue,
                                    const std::optional<io::Tuning>& tuning = {},
                                    const Progress& progress = {});

    /// At tick 0, with all the recording ahead of it.
    static io::Loaded<Session> open(const io::Recording& recording, const Progress& progress = {});

    /// Plays a new tick, in place of whatever was recorded from here on.
    void play(const Input& input);

    /// For the next `play` and those after it. A bad one is refused.
    Result<> tune(const io::Tuning& tuning);

    /// Goes back or on to a recorded tick, or as near as there is one. Once a tick has been played,
    /// the earliest is 1.
    void seek(std::size_t to);

    /// Up to the present tick, with the ending that it has now.
    [[nodiscard]] io::Recording recording() const;
    [[nodiscard]] io::Ending ending() const;

    [[nodiscard]] const Stage& stage() const { return *stage_; }
    [[nodiscard]] const Script& script() const { return script_; }
    [[nodiscard]] const Aabb& limits() const { return limits_; }
    [[nodiscard]] const io::Venue& venue() const { return recording_.venue; }
    [[nodiscard]] const io::Tuning& tuning() const { return wanted_; }

    /// The tuning that the venue has if it is given none.
    [[nodiscard]] const io::Tuning& own_tuning() const { return own_; }

    [[nodiscard]] std::size_t tick() const { return stage_->tick; }
    [[nodiscard]] std::size_t length() const { return recording_.inputs.size(); }

    /// One for each tick up to the present, the start included.
    [[nodiscard]] const std::vector<Sample>& samples() const { return samples_; }
    [[nodiscard]] const std::vector<News>& news() const { return news_; }

    [[nodiscard]] std::string name_of(const Target& target) const;

private:
    struct Checkpoint {
        Moment moment;
        Snapshot world;
        Script script;
    };

    Session() = default;
    void advance();
    void keep_checkpoint();
    void take_sample(std::chrono::nanoseconds tick_time);
    void take_news(Footing was);

    std::unique_ptr<Stage> stage_ = std::make_unique<Stage>();
    Script script_;
    io::Recording recording_;
    io::Tuning own_;
    io::Tuning wanted_;

    // A character that leaves this has fallen off, and starts again.
    Aabb limits_;

    std::vector<Checkpoint> checkpoints_;
    std::vector<Sample> samples_;
    std::vector<News> news_;
};

/// A number with so many decimals.
std::string fixed(double number, int decimals);

}  // namespace surefoot::scenes

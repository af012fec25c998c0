// The level check in the playground, without its window: it runs in the background, and turns a
// finding into a recording to watch.
#pragma once

#include "game.hpp"

#include <surefoot/level_check.hpp>

namespace surefoot::playground {

class Checker {
public:
    Checker() = default;
    Checker(const Checker&) = delete;
    Checker& operator=(const Checker&) = delete;
    ~Checker() { cancel(); }

    /// Reads the file of what is open again, and checks it with the present tuning.
    void start(const Game& game);
    void cancel();

    /// The square metres reached so far, while it runs.
    [[nodiscard]] std::optional<double> running() const;

    /// Takes up a check that has ended, or with `wait` one that has not yet. It tells the game of a
    /// refusal, and forgets a report on what is no longer open.
    void update(Game& game, bool wait = false);

    std::optional<CheckReport> report;

    /// Plays the route to one of the report's findings, from a little before its end.
    void replay(std::size_t finding, Game& game) const;

private:
    // The venue and the tuning that were checked.
    io::Recording checked_;

    std::atomic<double> area_ = 0;
    std::atomic<bool> cancelled_ = false;
    std::future<io::Loaded<CheckReport>> work_;
};

}  // namespace surefoot::playground

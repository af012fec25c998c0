// The long match of the tests and the benchmark: players who roam a yard with a turning view and an
// analogue stick, and who make for its lifts, doors and crates.
#pragma once

#include "network/match.hpp"
#include "support/random.hpp"

namespace surefoot::test {

struct ArenaParams {
    std::size_t players = 16;

    /// Nothing moves but the players, who pass through each other, and no input is lost.
    bool still = false;

    std::uint32_t seed = 1;
};

struct ArenaFigures {
    /// For an input tick, and in an update for the own character, another, and all the bodies.
    double input_bytes = 0;
    double own_bytes = 0;
    double other_bytes = 0;
    double body_bytes = 0;

    /// Of all the players, and the mean size of one in metres.
    std::uint32_t corrections = 0;
    double corrections_a_minute = 0;
    double correction_size = 0;

    /// The share of ticks that the server played without their input.
    double guessed = 0;

    /// For each tick of a replay, in seconds.
    double replay_time = 0;
};

class Arena {
public:
    explicit Arena(const ArenaParams& params);

    /// Players let go of their controls, and lifts and doors stop, for long enough that all rests.
    void settle();

    [[nodiscard]] ArenaFigures figures();

    /// In metres. The most that a view has moved in one tick beside the motion of the move, that
    /// it has moved in all, and that another player has been seen to.
    float view_jump = 0;
    float view_stride = 0;
    float other_stride = 0;

    /// The most that a player has moved in one tick on the server.
    float true_stride = 0;

    /// Corrections of over a centimetre, and the largest in metres.
    std::uint32_t large_corrections = 0;
    float largest_correction = 0;

    /// Ticks on which a player rode a body, and pushed one.
    std::uint32_t rides = 0;
    std::uint32_t pushes = 0;

private:
    struct Roamer {
        Random random{1};
        Vec3 goal{0.0F};
        int ticks_left = 0;
        float yaw = 0;
        float turning = 0;
        float time = 0;
        bool sprints = false;

        std::optional<Vec3> view{};
        std::optional<Vec3> truth{};
        std::vector<std::optional<Vec3>> others{};
        std::uint32_t corrections = 0;
    };

    MatchParams match_params(const ArenaParams& params);
    Controls play(Seat& seat);
    void note_strides();
    void watch(Seat& seat, const MoveReport& report);

    std::vector<Roamer> roamers_;
    std::uint32_t stops_at_ = ~0U;

public:
    Match match;
};

}  // namespace surefoot::test

// Plays a session as a person would: with the stick, the view and the buttons.
#pragma once

#include "scenes/session.hpp"

#include <algorithm>

namespace surefoot::test {

struct Player {
    scenes::Session session;

    explicit Player(const io::Venue& venue) : session(scenes::Session::open(venue).value()) {}
    explicit Player(const char* scene) : Player(io::Venue{.scene = scene}) {}

    [[nodiscard]] Vec3 feet() const { return session.stage().hero.state.feet; }

    void hold(const scenes::Input& input, int ticks) {
        for (int tick = 0; tick < ticks; ++tick)
            session.play(input);
    }

    /// Heads for a spot on the map for four seconds, and stays there if it arrives.
    void go_to(float x, float z) {
        for (int tick = 0; tick < 240; ++tick) {
            const glm::vec2 way(x - feet().x, feet().z - z);
            session.play({.stick = way / std::max(glm::length(way), 1.0F)});
        }
    }

    [[nodiscard]] bool heard(std::string_view text) const {
        return std::any_of(session.news().begin(), session.news().end(), [&](const auto& news) {
            return news.text.find(text) != std::string::npos;
        });
    }

    /// Above the start, in metres.
    [[nodiscard]] float highest() const {
        float height = 0;
        for (const scenes::Sample& sample : session.samples())
            height = std::max(height, sample.height);
        return height;
    }
};

inline const scenes::Input forward{.stick = {0, 1}};

}  // namespace surefoot::test

#pragma once

#include "game.hpp"
#include "gl.hpp"

namespace surefoot::playground {

/// A window's keyboard and mouse, and the first gamepad. Make it before Dear ImGui's back end,
/// which passes events on to it.
class Devices {
public:
    explicit Devices(GLFWwindow* window);
    Devices(const Devices&) = delete;
    Devices& operator=(const Devices&) = delete;
    ~Devices();

    /// Takes the events of a frame of so many seconds. Commands go straight to the game.
    Wishes poll(Game& game, float seconds);

    [[nodiscard]] bool mouse_captured() const { return captured_; }
    [[nodiscard]] bool has_gamepad() const { return has_gamepad_; }
    [[nodiscard]] bool panels_shown() const { return panels_shown_; }

private:
    [[nodiscard]] bool down(int key) const;
    void command(Game& game, int key, int modifiers);
    void read_keys(Wishes& wishes, float seconds) const;
    void read_mouse(Wishes& wishes);
    void read_gamepad(Game& game, Wishes& wishes, float seconds);
    void capture(bool captured);

    GLFWwindow* window_;

    // Since the last frame: keys with their modifiers, a click, the wheel and dropped files.
    std::vector<std::pair<int, int>> presses_;
    bool clicked_ = false;
    float wheel_ = 0;
    std::vector<std::filesystem::path> dropped_;

    std::optional<glm::dvec2> cursor_;
    GLFWgamepadstate last_pad_{};
    bool captured_ = false;
    bool firing_ = false;
    bool has_gamepad_ = false;
    bool panels_shown_ = true;
};

}  // namespace surefoot::playground

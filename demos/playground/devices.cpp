#include "devices.hpp"

#include <imgui.h>

#include <algorithm>

namespace surefoot::playground {
namespace {

// In radians: for a pixel of the mouse, and for a second of an arrow key or a full stick.
constexpr float mouse_turn = 0.0028F;
constexpr float stick_turn = 2.6F;

// The share of a stick's travel that a worn one rests within.
constexpr float dead_zone = 0.2F;

Devices& devices_of(GLFWwindow* window) {
    return *static_cast<Devices*>(glfwGetWindowUserPointer(window));
}

// Right and up, growing from zero at the dead zone's rim.
glm::vec2 stick_of(float x, float y) {
    const float length = std::hypot(x, y);
    if (length <= dead_zone) return glm::vec2(0.0F);
    return glm::vec2(x, -y) / length * std::min((length - dead_zone) / (1 - dead_zone), 1.0F);
}

void open_next_scene(Game& game, std::size_t ahead) {
    const scenes::BuiltIn* now = scenes::find_built_in(game.session->venue().scene);
    const auto index = static_cast<std::size_t>(now == nullptr ? 0 : now - scenes::built_in.data());
    game.open_scene((index + ahead) % scenes::built_in.size());
}

}  // namespace

Devices::Devices(GLFWwindow* window) : window_(window) {
    glfwSetWindowUserPointer(window, this);
    glfwSetKeyCallback(window, [](GLFWwindow* from, int key, int, int action, int modifiers) {
        const bool steps = key == GLFW_KEY_PERIOD || key == GLFW_KEY_COMMA;
        if (action == GLFW_PRESS || (action == GLFW_REPEAT && steps))
            devices_of(from).presses_.emplace_back(key, modifiers);
    });
    glfwSetMouseButtonCallback(window, [](GLFWwindow* from, int button, int action, int) {
        devices_of(from).clicked_ |= button == GLFW_MOUSE_BUTTON_LEFT && action == GLFW_PRESS;
    });
    glfwSetScrollCallback(window, [](GLFWwindow* from, double, double clicks) {
        devices_of(from).wheel_ += static_cast<float>(clicks);
    });
    glfwSetDropCallback(window, [](GLFWwindow* from, int count, const char** paths) {
        for (const char* path : std::span(paths, static_cast<std::size_t>(count)))
            devices_of(from).dropped_.push_back(path_from(path));
    });
}

Devices::~Devices() {
    glfwSetKeyCallback(window_, nullptr);
    glfwSetMouseButtonCallback(window_, nullptr);
    glfwSetScrollCallback(window_, nullptr);
    glfwSetDropCallback(window_, nullptr);
}

Wishes Devices::poll(Game& game, float seconds) {
    Wishes wishes;
    if (!ImGui::GetIO().WantTextInput) {
        for (const auto& [key, modifiers] : presses_)
            command(game, key, modifiers);
        read_keys(wishes, seconds);
    }
    read_mouse(wishes);
    if (game.session) read_gamepad(game, wishes, seconds);
    wishes.input.stick = glm::clamp(wishes.input.stick, -1.0F, 1.0F);

    // A level may be dropped together with its textures.
    if (!dropped_.empty()) {
        const auto level = std::find_if(dropped_.begin(), dropped_.end(), io::is_level_file);
        game.open_file(level != dropped_.end() ? *level : dropped_.front());
    }
    presses_.clear();
    dropped_.clear();
    clicked_ = false;
    wheel_ = 0;
    return wishes;
}

// A tap that is over within a frame still counts.
bool Devices::down(int key) const {
    return glfwGetKey(window_, key) == GLFW_PRESS ||
           std::any_of(presses_.begin(), presses_.end(),
                       [&](const std::pair<int, int>& press) { return press.first == key; });
}

void Devices::command(Game& game, int key, int modifiers) {
    if (key >= GLFW_KEY_1 && key <= GLFW_KEY_9)
        game.open_scene(static_cast<std::size_t>(key - GLFW_KEY_1));
    if (key == GLFW_KEY_V) game.camera.first_person = !game.camera.first_person;
    if (key == GLFW_KEY_P) game.paused = !game.paused;
    if (key == GLFW_KEY_PERIOD) game.step(1);
    if (key == GLFW_KEY_COMMA) game.step(-1);
    if (key == GLFW_KEY_F5) game.save_recording();
    if (key == GLFW_KEY_H) panels_shown_ = !panels_shown_;
    if (key == GLFW_KEY_ESCAPE) capture(false);
    if (key == GLFW_KEY_Q && (modifiers & GLFW_MOD_CONTROL) != 0)
        glfwSetWindowShouldClose(window_, GLFW_TRUE);
}

void Devices::read_keys(Wishes& wishes, float seconds) const {
    const auto axis = [&](int more, int less) { return int{down(more)} - int{down(less)}; };
    wishes.input = {.stick = {axis(GLFW_KEY_D, GLFW_KEY_A), axis(GLFW_KEY_W, GLFW_KEY_S)},
                    .jump = down(GLFW_KEY_SPACE),
                    .sprint = down(GLFW_KEY_LEFT_SHIFT) || down(GLFW_KEY_RIGHT_SHIFT),
                    .crouch = down(GLFW_KEY_C),
                    .use = down(GLFW_KEY_E),
                    .respawn = down(GLFW_KEY_BACKSPACE),
                    .dash = down(GLFW_KEY_Q),
                    .fly = down(GLFW_KEY_F)};
    wishes.turn = glm::vec2(axis(GLFW_KEY_LEFT, GLFW_KEY_RIGHT), axis(GLFW_KEY_UP, GLFW_KEY_DOWN)) *
                  (stick_turn * seconds);
    wishes.rewind = down(GLFW_KEY_R);
}

void Devices::read_mouse(Wishes& wishes) {
    if (captured_ && glfwGetWindowAttrib(window_, GLFW_FOCUSED) == 0) capture(false);
    const auto held = [&](int button) { return glfwGetMouseButton(window_, button) == GLFW_PRESS; };
    const bool in_view = captured_ || !ImGui::GetIO().WantCaptureMouse;

    glm::dvec2 cursor(0.0);
    glfwGetCursorPos(window_, &cursor.x, &cursor.y);
    if (cursor_ && (captured_ || (in_view && held(GLFW_MOUSE_BUTTON_RIGHT))))
        wishes.turn += glm::vec2(*cursor_ - cursor) * mouse_turn;
    cursor_ = cursor;
    if (in_view) wishes.zoom = wheel_;

    // The click that takes the mouse is not also a shot.
    firing_ = captured_ && (clicked_ || (firing_ && held(GLFW_MOUSE_BUTTON_LEFT)));
    wishes.input.use |= firing_;
    if (clicked_ && in_view && !captured_) capture(true);
}

void Devices::read_gamepad(Game& game, Wishes& wishes, float seconds) {
    GLFWgamepadstate pad{};
    has_gamepad_ = false;
    for (int id = GLFW_JOYSTICK_1; id <= GLFW_JOYSTICK_LAST && !has_gamepad_; ++id)
        has_gamepad_ = glfwGetGamepadState(id, &pad) == GLFW_TRUE;
    if (!has_gamepad_) return;
    const auto held = [&](int button) { return pad.buttons[button] == GLFW_PRESS; };
    const auto pressed = [&](int button) { return held(button) && last_pad_.buttons[button] == 0; };

    scenes::Input& input = wishes.input;
    input.stick += stick_of(pad.axes[GLFW_GAMEPAD_AXIS_LEFT_X], pad.axes[GLFW_GAMEPAD_AXIS_LEFT_Y]);
    wishes.turn +=
        stick_turn * seconds *
        stick_of(-pad.axes[GLFW_GAMEPAD_AXIS_RIGHT_X], pad.axes[GLFW_GAMEPAD_AXIS_RIGHT_Y]);
    input.jump |= held(GLFW_GAMEPAD_BUTTON_A);
    input.crouch |= held(GLFW_GAMEPAD_BUTTON_B);
    input.use |= held(GLFW_GAMEPAD_BUTTON_X) || pad.axes[GLFW_GAMEPAD_AXIS_RIGHT_TRIGGER] > 0;
    input.sprint |= held(GLFW_GAMEPAD_BUTTON_RIGHT_BUMPER);
    input.dash |= held(GLFW_GAMEPAD_BUTTON_RIGHT_THUMB);
    input.fly |= pad.axes[GLFW_GAMEPAD_AXIS_LEFT_TRIGGER] > 0;
    input.respawn |= held(GLFW_GAMEPAD_BUTTON_BACK);
    wishes.rewind |= held(GLFW_GAMEPAD_BUTTON_LEFT_BUMPER);
    if (pressed(GLFW_GAMEPAD_BUTTON_Y)) command(game, GLFW_KEY_V, 0);
    if (pressed(GLFW_GAMEPAD_BUTTON_START)) command(game, GLFW_KEY_P, 0);
    if (pressed(GLFW_GAMEPAD_BUTTON_DPAD_RIGHT)) game.step(1);
    if (pressed(GLFW_GAMEPAD_BUTTON_DPAD_LEFT)) game.step(-1);
    if (pressed(GLFW_GAMEPAD_BUTTON_DPAD_DOWN)) open_next_scene(game, 1);
    if (pressed(GLFW_GAMEPAD_BUTTON_DPAD_UP)) open_next_scene(game, scenes::built_in.size() - 1);
    last_pad_ = pad;
}

void Devices::capture(bool captured) {
    captured_ = captured;
    cursor_.reset();
    glfwSetInputMode(window_, GLFW_CURSOR, captured ? GLFW_CURSOR_DISABLED : GLFW_CURSOR_NORMAL);
    if (glfwRawMouseMotionSupported() == GLFW_TRUE)
        glfwSetInputMode(window_, GLFW_RAW_MOUSE_MOTION, captured ? GLFW_TRUE : GLFW_FALSE);
    ImGuiConfigFlags& flags = ImGui::GetIO().ConfigFlags;
    flags = captured ? flags | ImGuiConfigFlags_NoMouse : flags & ~ImGuiConfigFlags_NoMouse;
}

}  // namespace surefoot::playground

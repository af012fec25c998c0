#include "window.hpp"

#include "compose.hpp"
#include "devices.hpp"
#include "panels.hpp"

#include <surefoot/io/save_file.hpp>

#include <imgui.h>
#include <imgui_impl_glfw.h>
#include <imgui_impl_opengl3.h>
#include <stb_image_write.h>

#include <algorithm>
#include <charconv>
#include <cstdio>
#include <stdexcept>
#include <utility>

namespace surefoot::playground {
namespace {

// Dear ImGui sizes its windows and tables over the first few frames.
constexpr int frames_to_settle = 3;

constexpr int smoothing_samples = 4;
constexpr int jpeg_quality = 88;

using WindowHandle = std::unique_ptr<GLFWwindow, void (*)(GLFWwindow*)>;

WindowHandle open_window(glm::ivec2 size) {
    GLFWwindow* window = nullptr;
    if (glfwInit() == GLFW_TRUE) {
        glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
        glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
        glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
        glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
        glfwWindowHint(GLFW_SAMPLES, smoothing_samples);
        glfwWindowHint(GLFW_SCALE_TO_MONITOR, GLFW_TRUE);
        window = glfwCreateWindow(size.x, size.y, "Surefoot playground", nullptr, nullptr);
    }
    if (window == nullptr) {
        const char* cause = nullptr;
        glfwGetError(&cause);
        std::fprintf(stderr, "surefoot-playground: no window with OpenGL 3.3 could be opened: %s\n",
                     cause != nullptr ? cause : "no cause was given");
        glfwTerminate();
    } else {
        glfwMakeContextCurrent(window);
        glfwSwapInterval(1);
    }
    return {window, [](GLFWwindow*) { glfwTerminate(); }};
}

// Dear ImGui, for as long as this lives.
class Gui {
public:
    explicit Gui(GLFWwindow* window) {
        // Where the system scales a window's points to its pixels, that is not done again here.
        float scale = 1;
        glm::ivec2 widths(1);
        glfwGetWindowContentScale(window, &scale, nullptr);
        glfwGetWindowSize(window, &widths.x, nullptr);
        glfwGetFramebufferSize(window, &widths.y, nullptr);
        ImGui::CreateContext();
        set_panel_style(widths.x == widths.y ? std::max(scale, 1.0F) : 1);
        ImGui_ImplGlfw_InitForOpenGL(window, true);
        ImGui_ImplOpenGL3_Init("#version 330 core");
    }
    Gui(const Gui&) = delete;
    Gui& operator=(const Gui&) = delete;
    ~Gui() {
        ImGui_ImplOpenGL3_Shutdown();
        ImGui_ImplGlfw_Shutdown();
        ImGui::DestroyContext();
    }
};

// Makes somewhere off the screen to draw, and binds it. It goes with the context.
GLuint bind_new_target(glm::ivec2 size, GLsizei samples) {
    GLuint target = 0;
    glGenFramebuffers(1, &target);
    glBindFramebuffer(GL_FRAMEBUFFER, target);
    for (const bool colour : {true, false}) {
        GLuint buffer = 0;
        glGenRenderbuffers(1, &buffer);
        glBindRenderbuffer(GL_RENDERBUFFER, buffer);
        glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples,
                                         colour ? GL_RGBA8 : GL_DEPTH_COMPONENT24, size.x, size.y);
        glFramebufferRenderbuffer(GL_FRAMEBUFFER,
                                  colour ? GL_COLOR_ATTACHMENT0 : GL_DEPTH_ATTACHMENT,
                                  GL_RENDERBUFFER, buffer);
    }
    return target;
}

void print_tick(const scenes::Session& session) {
    const Vec3 feet = session.stage().hero.state.feet;
    std::string row = std::to_string(session.tick());
    for (const float part : {feet.x, feet.y, feet.z}) {
        std::array<char, 32> text{};
        (row += ',')
            .append(text.data(), std::to_chars(text.data(), text.data() + text.size(), part).ptr);
    }
    std::puts(row.c_str());
    std::fflush(stdout);
}

class Playground {
public:
    Playground(GLFWwindow* window, const Options& options)
        : window_(window), options_(options), devices_(window), gui_(window) {
        game_.level_options = options.venue;
        game_.recording_file = options.record;
        if (options.trace) game_.on_tick = print_tick;
    }

    Exit run() {
        if (!options_.tuning.empty()) game_.load_tuning(options_.tuning);
        if (game_.notice.bad || !open_first()) return Exit::failed;
        if (!options_.screenshot.empty()) {
            if (!take_screenshot()) return Exit::failed;
        } else {
            while (glfwWindowShouldClose(window_) == 0)
                play_frame();
        }
        return options_.record.empty() || game_.save_recording() ? Exit::done : Exit::failed;
    }

private:
    bool open_first() {
        game_.open(options_.venue);
        while (game_.loading() && glfwWindowShouldClose(window_) == 0) {
            glfwWaitEventsTimeout(0.03);
            game_.finish_loading(false);
            if (game_.loading() && draw()) glfwSwapBuffers(window_);
        }
        if (!game_.session) return false;
        game_.set_online(options_.online);
        if (options_.check) {
            panels_.checker.start(game_);
            panels_.checker.update(game_, !options_.screenshot.empty());
            panels_.shows_check = true;
        }
        for (int i = 0; i < options_.walk; ++i)
            game_.tick({.stick = game_.session->stage().framing.fixed ? glm::vec2(1, 0)
                                                                      : glm::vec2(0, 1)});
        while (game_.watching() && !options_.screenshot.empty())
            game_.tick({});
        game_.camera.turn(glm::radians(options_.turn));
        last_time_ = glfwGetTime();
        return true;
    }

    void play_frame() {
        glfwPollEvents();
        const double now = glfwGetTime();
        const auto seconds = static_cast<float>(now - std::exchange(last_time_, now));
        game_.frame(devices_.poll(game_, seconds), seconds);
        panels_.checker.update(game_);
        if (draw()) return glfwSwapBuffers(window_);
        glfwWaitEventsTimeout(0.05);
    }

    void lay_out() {
        ImGui_ImplOpenGL3_NewFrame();
        ImGui_ImplGlfw_NewFrame();
        ImGui::NewFrame();
        const bool marked = game_.session && !options_.bare;
        if (marked && devices_.panels_shown()) {
            draw_side_panel(game_, panels_);
            draw_keys(game_, devices_.mouse_captured(), devices_.has_gamepad());
        }
        if (marked) draw_marks(game_, panels_.marks);
        if (marked) draw_findings(game_, panels_.checker);
        draw_notices(game_);
        ImGui::Render();
    }

    // False if the window is folded away.
    bool draw() {
        glfwGetFramebufferSize(window_, &size_.x, &size_.y);
        if (size_.x == 0 || size_.y == 0) return false;
        lay_out();
        if (game_.session) {
            const Picture picture =
                compose(game_.stage(), game_.camera, game_.blend(), game_.heading());
            renderer_.draw(picture, game_.camera, size_);
        } else {
            glClearColor(0.55F, 0.67F, 0.85F, 1);
            glClear(GL_COLOR_BUFFER_BIT);
        }
        ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
        return true;
    }

    bool take_screenshot() {
        game_.notice = {};
        game_.camera.place(game_.stage(), 1, 10);
        for (int frame = 0; frame < frames_to_settle; ++frame)
            lay_out();

        // The window's own pixels may be covered, or have no smoothing.
        glfwGetFramebufferSize(window_, &size_.x, &size_.y);
        const GLuint flat = bind_new_target(size_, 0);
        bind_new_target(size_, smoothing_samples);
        draw();
        glBindFramebuffer(GL_DRAW_FRAMEBUFFER, flat);
        glBlitFramebuffer(0, 0, size_.x, size_.y, 0, 0, size_.x, size_.y, GL_COLOR_BUFFER_BIT,
                          GL_NEAREST);
        glBindFramebuffer(GL_FRAMEBUFFER, flat);
        if (const GLenum error = glGetError(); error != GL_NO_ERROR)
            throw std::runtime_error("OpenGL gave the error " + std::to_string(error));

        std::vector<unsigned char> pixels(3 * static_cast<std::size_t>(size_.x) *
                                          static_cast<std::size_t>(size_.y));
        glPixelStorei(GL_PACK_ALIGNMENT, 1);
        glReadPixels(0, 0, size_.x, size_.y, GL_RGB, GL_UNSIGNED_BYTE, pixels.data());
        std::string bytes;
        const auto append = [](void* to, void* from, int count) {
            static_cast<std::string*>(to)->append(static_cast<const char*>(from),
                                                  static_cast<std::size_t>(count));
        };
        stbi_flip_vertically_on_write(1);
        const int encoded =
            options_.screenshot.extension() == ".png"
                ? stbi_write_png_to_func(append, &bytes, size_.x, size_.y, 3, pixels.data(), 0)
                : stbi_write_jpg_to_func(append, &bytes, size_.x, size_.y, 3, pixels.data(),
                                         jpeg_quality);
        if (encoded == 0) throw std::runtime_error("the picture could not be encoded");
        const auto saved = io::save_file(options_.screenshot, bytes);
        if (!saved) game_.tell(saved.error().message(), true);
        return static_cast<bool>(saved);
    }

    GLFWwindow* window_;
    const Options& options_;
    Devices devices_;
    Gui gui_;
    Renderer renderer_;
    Game game_;
    Panels panels_;
    glm::ivec2 size_{0};
    double last_time_ = 0;
};

}  // namespace

Exit run_window(const Options& options) {
    const WindowHandle window = open_window(options.size);
    return window ? Playground(window.get(), options).run() : Exit::no_window;
}

}  // namespace surefoot::playground

// What a scene is built on: a world, the player's character, and notes on how to show them.
// Nothing here knows of a window.
#pragma once

#include <surefoot/io/recording.hpp>
#include <surefoot/world.hpp>

#include <chrono>
#include <functional>
#include <string>
#include <vector>

namespace surefoot::scenes {

using Input = io::PlayerInput;

/// In sRGB, as 0xRRGGBB.
enum class Colour : std::uint32_t {
    none = 0,  ///< Not drawn.
    ground = 0xA9B4B8,
    stone = 0xD9D4C7,
    slate = 0x66758A,
    tyre = 0x2A2D33,
    wood = 0xC9955A,
    red = 0xE0584B,
    orange = 0xFF8A2B,
    yellow = 0xF2C744,
    green = 0x6DB86B,
    teal = 0x35B0A7,
    ice = 0xBDEBFA,
    blue = 0x4F8FE0,
    violet = 0x9A72D6,
};

/// What a collider is called in events, and how it is drawn. Its tag is a place in `Stage::looks`.
struct Look {
    std::string name{};
    Colour colour = Colour::stone;
    bool see_through = false;
};

/// Text that floats in the world.
struct Sign {
    Vec3 at{0.0F};
    std::string text{};
};

/// Something to draw that is no collider. It moves with `body`, if it has one.
struct Prop {
    Shape shape{};
    Pose pose{};
    Colour colour = Colour::stone;
    BodyId body = BodyId::none;
    bool see_through = false;
};

struct Streak {
    Vec3 from{0.0F};
    Vec3 to{0.0F};
    Colour colour = Colour::yellow;
};

/// What a script wants shown after its tick. It starts each tick empty.
struct Show {
    std::vector<Prop> props{};
    std::vector<Streak> streaks{};
    std::vector<Sign> signs{};
    std::vector<std::string> news{};

    /// Whether the player was put somewhere, which breaks the line of their path.
    bool teleported = false;
};

/// How the camera starts out.
struct Framing {
    /// To the left of -z, and above level, in degrees.
    float yaw = 0;
    float pitch = -16;

    bool first_person = false;

    /// For a 2.5D course: the player cannot turn it.
    bool fixed = false;

    bool in_space = false;

    /// What it follows in place of the character.
    BodyId vehicle = BodyId::none;
};

/// The part of a stage, outside its world, that changes with each tick. A rewind assigns it.
struct Moment {
    std::size_t tick = 0;
    Character hero;
    Locomotion legs;
    ViewSmoother smoother;
    CameraBoomParams camera{.length = 7};
    MoveReport report;
    Input last_input;
    Show show;
};

/// Hands a script's calls to a server, which steps the world and moves the character itself.
struct Relay {
    std::function<void()> step{};
    std::function<void(Vec3)> knock_back{};
};

class Stage : public Moment {
public:
    World world;
    float dt = 1.0F / 60;

    /// Where the character starts, and which way is up there.
    Vec3 start{0.0F, 0.01F, 0.0F};
    Vec3 start_up{0.0F, 1.0F, 0.0F};

    Framing framing;
    std::vector<Look> looks;
    std::vector<Sign> signs;

    /// Of the character's last move.
    std::chrono::nanoseconds move_time{};

    /// In online play: the first on the server, and the second on the client.
    std::optional<Relay> relay;
    std::optional<Vec3> view_feet;

    // Building. A scene's own numbers are known to be good, so a refusal aborts.

    /// The same look always gives the same tag.
    std::uint64_t tag(const Look& look);

    BodyId add(const Look& look, BodyParams body);

    /// Between two corners. `body` has all but the shape and the position.
    BodyId box(const Look& look, Vec3 low, Vec3 high, BodyParams body = {});

    /// A wedge between two corners, which rises toward -z.
    BodyId ramp(const Look& look, Vec3 low, Vec3 high);

    /// A dynamic cube that stands on `base`.
    BodyId crate(const Look& look, Vec3 base, float size, float mass);

    /// A floor at y = 0 that reaches so far each way, with a low wall round it.
    void yard(float reach);

    // Playing. Each tick: `step`, and then `walk` or `move`.

    void step();

    /// The stick as a direction in the world, and the buttons.
    [[nodiscard]] Controls controls(const Input& input) const;

    void move(const Move& request);
    void walk(const Controls& asked);
    void walk(const Input& input) { walk(controls(input)); }
    void respawn();
    void say(std::string news) { show.news.push_back(std::move(news)); }

    /// Where to draw the character, `blend` of the way through the last tick.
    [[nodiscard]] Vec3 feet_at(float blend) const;

    [[nodiscard]] Vec3 eye() const;
    [[nodiscard]] float seconds() const { return static_cast<float>(tick) * dt; }

    /// Eases from 0 to 1 and back, once in each period of so many seconds.
    [[nodiscard]] float sway(float period) const;
};

/// One tick of a scene. It is copied for a rewind, so it captures its state by value.
using Script = std::function<void(Stage& stage, const Input& input)>;

/// The script of a scene in which nothing happens by itself.
void just_walk(Stage& stage, const Input& input);

/// The right-handed turn about a unit axis.
Quat turn(Vec3 axis, double degrees);

inline const Vec3 x_axis(1, 0, 0);
inline const Vec3 y_axis(0, 1, 0);
inline const Vec3 z_axis(0, 0, 1);

}  // namespace surefoot::scenes

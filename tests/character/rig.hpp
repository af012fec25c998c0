// A world, one character and a tick rate, with the pieces that small scenes are built from.
#pragma once

#include "support/identical.hpp"

#include <surefoot/character.hpp>
#include <surefoot/world.hpp>

#include <functional>
#include <iosfwd>
#include <optional>

namespace surefoot::test {

/// The defaults of `CharacterParams` and `Move`. Feet rest one skin above a floor, and the axis
/// stops one `girth` from a wall.
inline constexpr float radius = 0.3F;
inline constexpr float skin = 0.01F;
inline constexpr float girth = radius + skin;
inline constexpr float gravity = 9.81F;

inline constexpr float millimetre = 1e-3F;
inline constexpr Vec3 zero{0.0F};
inline constexpr Vec3 x_axis{1.0F, 0.0F, 0.0F};
inline constexpr Vec3 y_axis{0.0F, 1.0F, 0.0F};
inline constexpr Vec3 z_axis{0.0F, 0.0F, 1.0F};

/// Equal to whatever is within `tolerance` of `value`: `CHECK(x == about(2, 0.1F))`.
template <class T>
struct About {
    T value;
    float tolerance;

    friend bool operator==(const T& actual, const About& expected) {
        return glm::distance(actual, expected.value) <= expected.tolerance;
    }
};
About<float> about(float value, float tolerance = millimetre);
About<Vec3> about(Vec3 value, float tolerance = millimetre);
std::ostream& operator<<(std::ostream& out, const About<float>& expected);
std::ostream& operator<<(std::ostream& out, const About<Vec3>& expected);

float degrees(float angle);

/// The vector without its part along y.
Vec3 level(Vec3 vector);

/// A box between two corners.
BodyParams block(Vec3 low, Vec3 high);

/// A wide box whose top is at this height.
BodyParams floor_at(float height);

/// A wide box whose top goes through the origin and rises toward +x.
BodyParams ramp(float angle);

/// A wide box that fills all beyond this x.
BodyParams wall_at(float x);

/// Two triangles, with the corners in order round them.
BodyParams sheet(Vec3 a, Vec3 b, Vec3 c, Vec3 d);

BodyParams with(BodyParams body, const Surface& surface);
BodyParams kinematic(BodyParams body, Vec3 velocity, Vec3 spin = zero);
BodyParams dynamic(BodyParams body, float mass, Vec3 velocity = zero);
BodyParams trigger(BodyParams body);

/// What some moves came to.
struct Totals {
    Vec3 walked{0.0F};
    Vec3 stepped{0.0F};
    Vec3 carried{0.0F};
    Vec3 pushed_out{0.0F};
    Vec3 knock{0.0F};
    float ground_turn = 0;
    int landings = 0;
    int take_offs = 0;
    float landing_speed = 0;

    /// The first.
    std::optional<Crush> crush{};

    /// The box round all the places where the feet ended a move.
    Vec3 least{max_coordinate};
    Vec3 most{-max_coordinate};

    void add(const MoveReport& report);
};

struct Rig {
    World world;
    Character hero;
    float dt;

    explicit Rig(float rate = 60, const CharacterParams& params = {});

    BodyId add(const BodyParams& body);

    /// Puts the feet there, or within two skins of there, and gives the character its body.
    void spawn(Vec3 feet);

    /// One committed move of `Move::dt`. It must be done, and its report must fit the motion.
    MoveReport move(const Move& request);

    /// A step and a move, each of `dt`.
    MoveReport tick(Move request = {});

    /// Ticks for so long, calling `after` with each report.
    Totals run(float seconds, const Move& request = {},
               const std::function<void(const MoveReport&)>& after = {});

    /// One tick that leaves the ground at this velocity.
    MoveReport jump(Vec3 velocity);

    [[nodiscard]] int ticks_in(float seconds) const;
    [[nodiscard]] Vec3 feet() const { return hero.state.feet; }
    [[nodiscard]] Vec3 velocity() const { return hero.state.velocity; }
    [[nodiscard]] BodyInfo body(BodyId id) const;

    /// The centre of the capsule's base, in a body's coordinates.
    [[nodiscard]] Vec3 base_on(BodyId id) const;
};

}  // namespace surefoot::test

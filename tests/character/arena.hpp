// A seeded, closed room of steps, ramps, pillars, platforms, doors and crates, and a way to roam
// it.
#pragma once

#include "scenes/judge/solid.hpp"
#include "support/random.hpp"

#include <surefoot/character.hpp>
#include <surefoot/world.hpp>

#include <vector>

namespace surefoot::test {

class Arena {
public:
    /// The room's walls are single sheets, this far from its middle, in metres.
    static constexpr float half_width = 6;
    static constexpr float ceiling = 5;

    World world;

    explicit Arena(std::uint64_t seed);

    /// At a free spot, with a body.
    Character spawn(const CharacterParams& params = {});

    /// Sends the platforms on their way and steps the world.
    void step(float dt);

    /// Runs, turns, jumps and crouches at random.
    Move wander(const Character& who, float dt);

    /// The gap between the capsule and the nearest body of this type, up to one radius, by the
    /// judge's geometry. Below zero where they overlap.
    [[nodiscard]] double clearance(const Character& who, BodyType type) const;

    /// Whether the centre of the base went through static geometry on its way.
    [[nodiscard]] bool went_through_level(const Character& who, const MoveReport& report,
                                          Vec3 up_before) const;

private:
    struct Piece {
        BodyId body;
        BodyType type;
        judge::Solid solid;
        Vec3 home;

        // A platform swings this far from home, at this many radians a second.
        Vec3 swing{0.0F};
        float rate = 0;
    };

    Piece& add(const io::SceneShape& shape, BodyParams body);
    void add_room();
    void add_fixtures();
    void add_movers();
    Vec3 spot(float height);
    [[nodiscard]] double distance(Vec3 from, Vec3 to, double reach, BodyType type) const;

    Random random_;
    std::vector<Piece> pieces_;
    float time_ = 0;
    Move intent_;
};

}  // namespace surefoot::test

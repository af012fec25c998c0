// A world with some of everything, and visitors who wander in it. It calls no libm but sqrt, so it
// is the same on every platform.
#pragma once

#include "support/random.hpp"

#include <surefoot/surefoot.hpp>

#include <vector>

namespace surefoot::test {

inline constexpr float fair_dt = 1.0F / 60;

/// About an axis, by twice the angle whose tangent is the vector's length.
inline Quat leaning(Vec3 tangent) {
    return glm::normalize(Quat(1, tangent));
}

/// A walled yard of hills, stairs, a ramp, a belt, a lift, a turntable, a fast ram, triggers, loose
/// bodies and two hinged doors. The game's ticks are `step(tick)` and then its characters' moves.
class Fairground {
public:
    /// Of the walls, in metres from the middle.
    static constexpr float reach = 8;

    /// `used` may have had a life already. The level is built round `middle`.
    explicit Fairground(World used = {}, Vec3 middle = Vec3(0.0F));

    void step(int tick);

    /// The next of a grid of places in the air, from which to drop in.
    [[nodiscard]] Vec3 entrance(std::size_t number) const;

    World world;
    BodyId lift = BodyId::none;
    BodyId turntable = BodyId::none;
    BodyId ram = BodyId::none;

private:
    BodyId add(BodyParams params);
    void add_level();
    void add_machines();
    void add_loose_things();

    glm::dvec3 middle_;
    std::uint64_t tags_ = 0;
};

/// What a visitor presses on a tick. It depends on nothing else, so any tick can be made again.
Controls whim(std::uint64_t visitor, int tick);

}  // namespace surefoot::test

// Seeded shapes of every kind, each with the blobs that describe it to the reference.
#pragma once

#include "collision/reference.hpp"
#include "support/random.hpp"

#include <surefoot/query.hpp>

namespace surefoot::test {

enum class Kind : std::uint8_t {
    sphere,
    capsule,
    box,
    cylinder,
    hull,
    compound,
    mesh,
    heightfield,
    point,
};

enum class Layout : std::uint8_t {
    scattered,
    lattice,  ///< Sizes and places in halves, and square turns: all is parallel, flush or centred.
    distant,  ///< Scattered, 300 m from the origin.
};

struct Sample {
    PlacedShape placed{};

    /// In the world.
    Blobs blobs{};

    /// The same solid: where the kind has a type of its own, that half of the time.
    Volume volume{};
};

class Sampler {
public:
    Sampler(std::uint64_t seed, Layout layout) : random_(seed), layout_(layout) {}

    /// Placed within `reach` of the layout's middle.
    Sample sample(Kind kind, float reach);

    Vec3 position(float reach);

    /// Of unit length, and roughly from a point to the middle.
    Vec3 aim(Vec3 from);

    /// How far an answer may be from the reference's, in metres.
    [[nodiscard]] double tolerance() const { return layout_ == Layout::distant ? 1e-3 : 3e-5; }

private:
    float size();
    Vec3 sizes() { return Vec3{size(), size(), size()}; }
    Vec3 offset(float reach);
    Quat rotation();

    Sample unplaced(Kind kind);
    Sample cylinder();
    Sample compound();
    Sample mesh();
    Sample heightfield();

    Random random_;
    Layout layout_;
};

}  // namespace surefoot::test

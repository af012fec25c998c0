// The memory that a character's moves reuse, so that they need not allocate. Nothing in it changes
// a result.
#pragma once

#include "character/query/cache.hpp"
#include "character/solve/contact_planes.hpp"

namespace surefoot::character {

struct Standstill;

/// A moving body near the character, and how far it would have carried the character's centre.
struct PassingBody {
    BodyId body;
    Vec3 carry;
};

}  // namespace surefoot::character

struct surefoot::detail::Workspace {
    Workspace();
    ~Workspace();

    /// Starts to load all that a usual move reads. With many characters it is cold, and would
    /// otherwise arrive one wait after another.
    void prefetch() const;

    const geometry::Kernels* kernels = &geometry::chosen_kernels();
    std::unique_ptr<character::Standstill> standstill;

    /// Whether its character has used it since last moving in a crowd.
    bool is_in_use = false;

    /// The last parameters that passed their checks, and what follows from them.
    std::optional<CharacterParams> checked;
    character::Metrics metrics;

    character::Frame frame;
    character::GeometryCache near{6};
    std::vector<geometry::Lanes> selected;
    std::vector<geometry::VerticalHit> hits;
    std::vector<geometry::ContactPlane> contacts;
    std::vector<geometry::Lanes> walls;
    character::ContactPlanes planes;

    // The rest is seldom used.
    std::vector<geometry::ContactPlane> overlaps;
    std::vector<character::PassingBody> passing_bodies;
    std::vector<geometry::Lanes> cast_selected;
    std::vector<geometry::VerticalHit> cast_hits;

    /// For casts that reach past `near`, whose primitives must keep their numbers.
    character::GeometryCache far{1};
};

// The memory that a character's moves reuse, so that they need not allocate. Nothing in it changes
// a result.
#pragma once

#include "base/prefetch.hpp"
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

    const geometry::Kernels* kernels = &geometry::chosen_kernels();

    /// `far` is for casts that reach past `near`, whose primitives must keep their numbers.
    character::GeometryCache near{6};
    character::GeometryCache far{1};
    character::Frame frame;

    std::vector<geometry::Lanes> selected;
    std::vector<geometry::Lanes> cast_selected;
    std::vector<geometry::VerticalHit> hits;
    std::vector<geometry::VerticalHit> cast_hits;
    std::vector<geometry::ContactPlane> contacts;
    std::vector<geometry::ContactPlane> overlaps;
    std::vector<geometry::Lanes> walls;
    std::vector<character::PassingBody> passing_bodies;
    character::ContactPlanes planes;
    std::unique_ptr<character::Standstill> standstill;

    /// The last parameters that passed their checks, and what follows from them.
    std::optional<CharacterParams> checked;
    character::Metrics metrics;

    /// Whether its character has used it since last moving in a crowd.
    bool is_in_use = false;

    /// In a crowd: the next character's packed cache, which loads during this one's move.
    base::Prefetcher upcoming;
};

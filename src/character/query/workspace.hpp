// The memory that moves reuse, so that they need not allocate. Nothing in it changes a result.
#pragma once

#include "character/query/cache.hpp"
#include "character/solve/contact_planes.hpp"
#include "geometry/primitives/search.hpp"

struct surefoot::detail::Workspace {
    explicit Workspace(const geometry::Kernels& kernels = geometry::chosen_kernels());
    ~Workspace();

    /// Starts to load all that a usual move reads, which is all but the last two members. With many
    /// characters it is cold, and would otherwise arrive one wait after another.
    void prefetch() const {
        base::prefetch(base::start_of(*this, sizeof(Workspace) - sizeof far - sizeof cast_search));
        search.prefetch(near.primitives());
        base::prefetch(near.primitives().surfaces.data());
        base::prefetch(standstill.get());
    }

    std::unique_ptr<character::Standstill> standstill;
    bool is_in_use = false;  ///< Whether its character has used it since last moving in a crowd.

    /// The last parameters that passed their checks, and what follows from them.
    std::optional<CharacterParams> checked;
    character::Metrics metrics;

    character::Frame frame;
    character::GeometryCache near;
    geometry::Search search;
    std::vector<geometry::Lanes> walls;
    character::ContactPlanes planes;
    std::vector<geometry::ContactPlane> overlaps;

    /// Moving bodies near the character, and how far each would have carried its centre.
    std::vector<std::pair<BodyId, Vec3>> passing_bodies;

    /// For casts, which may reach past `near` while its primitives must keep their numbers.
    character::GeometryCache far{1};
    geometry::Search cast_search;
};

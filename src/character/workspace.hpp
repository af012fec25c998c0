#pragma once

#include "base/prefetch.hpp"
#include "character/neighbourhood.hpp"
#include "character/outcomes.hpp"
#include "character/planes.hpp"
#include "character/standstill.hpp"

#include <surefoot/character.hpp>

#include <vector>

namespace surefoot::character {

template <class Item>
void make_room(std::vector<Item>& items, std::size_t count) {
    constexpr std::size_t spare_items = 32;
    items.resize(count + count / 2 + spare_items);
}

/// Grows a list that is only ever written from its start.
template <class Item>
Item* room_for(std::vector<Item>& items, std::size_t count) {
    if (items.size() < count) [[unlikely]]
        make_room(items, count);
    return items.data();
}

/// A neighbourhood with room for the kernels' answers about it.
struct Patch {
    Neighbourhood neighbourhood;
    std::vector<geometry::Lanes> selected;
};

/// A body that moved too far in a tick to be met only where it ended.
struct FastBody {
    BodyId body;

    /// How far it would have carried the character.
    Vec3 carry;
};

}  // namespace surefoot::character

/// The memory that a character's moves reuse. Nothing in it changes a result.
struct surefoot::detail::Workspace {
    const geometry::Kernels* kernels = &geometry::chosen_kernels();

    character::Patch near;

    /// For probes that reach past `near`, whose primitives must keep their numbers meanwhile.
    character::Patch far;

    std::vector<geometry::ColumnHit> hits;
    std::vector<geometry::ColumnHit> probe_hits;
    std::vector<geometry::Touch> touches;
    std::vector<geometry::Touch> overlaps;
    std::vector<geometry::Lanes> walls;
    std::vector<character::FastBody> fast_bodies;
    character::Planes planes;

    /// The last parameters that passed their checks, and their gauge.
    std::optional<CharacterParams> checked;
    character::Gauge gauge;

    /// What the last call saw, and a count of the times that it or the parameters changed.
    character::Frame frame;
    Stamp stamp = Stamp::none;
    Layers layers;
    std::uint64_t epoch = 0;

    /// Whether the last move was of a kind that has a shortcut, so that the next may well be.
    bool was_plain = false;
    bool was_still = false;
    character::Standstill standstill;

    /// Whether its character has used it since last moving in a crowd.
    bool is_in_use = false;

    /// In a crowd: the next character's satchel, which loads during this one's move.
    base::Prefetcher upcoming;
};

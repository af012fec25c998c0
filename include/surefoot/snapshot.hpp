// A saved world, for rolling back.
#pragma once

#include <memory>

namespace surefoot {

namespace detail {
struct WorldRecord;
struct MomentRecord;
}  // namespace detail

/// All of a world at one moment, in memory: bodies, colliders, contacts, sleep, hinges, queued
/// forces and pushes, and events. It shares with the world, and with other snapshots, all that has
/// not changed. Characters are saved apart, by copying their state. It may outlive its world, and
/// be restored into any other.
class Snapshot {
public:
    /// Holds nothing, and so cannot be restored.
    Snapshot();

    Snapshot(const Snapshot& other);
    Snapshot(Snapshot&& other) noexcept;
    Snapshot& operator=(const Snapshot& other);
    Snapshot& operator=(Snapshot&& other) noexcept;
    ~Snapshot();

private:
    friend class World;
    std::unique_ptr<detail::WorldRecord> record_;
};

/// Where a world's moving bodies were on one tick, and how they were moving: all that a replay of a
/// character needs. It holds no static body and no contact, and shares what it has of sleepers.
/// See `World::rewind`.
class Moment {
public:
    /// Holds nothing, and so cannot be rewound to.
    Moment();

    Moment(const Moment& other);
    Moment(Moment&& other) noexcept;
    Moment& operator=(const Moment& other);
    Moment& operator=(Moment&& other) noexcept;
    ~Moment();

private:
    friend class World;
    std::unique_ptr<detail::MomentRecord> record_;
};

}  // namespace surefoot

// A saved world, for rolling back.
#pragma once

#include <memory>

namespace surefoot {

namespace detail {
struct WorldRecord;
}

/// All of a world at one moment, in memory: bodies, colliders, contacts, sleep, hinges, queued
/// forces and pushes, and events. Shapes are shared, not copied. Characters are saved apart, by
/// copying their state. It may outlive its world, and be restored into any other.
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

}  // namespace surefoot

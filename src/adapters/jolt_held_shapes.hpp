// Most of Jolt's shapes cannot be edited, so an address stands for a geometry, but only until that
// shape is freed and another takes its place. So a shape that a character has read is kept alive
// for a while, and letting go of any changes the identities of all.
#pragma once

#include <Jolt/Jolt.h>
#include <Jolt/Physics/Collision/Shape/Shape.h>

#include <atomic>
#include <cstdint>
#include <shared_mutex>
#include <unordered_map>

namespace surefoot::adapters {

/// All but `pass_time` may be called from many threads at once.
class HeldShapes {
public:
    /// Of a shape that has no children. Zero for one that can be edited, or cannot be kept alive.
    [[nodiscard]] std::uint64_t identity_of(const JPH::Shape& shape) const;

    /// From then on, no other geometry is given its identity.
    void hold(const JPH::Shape& shape);

    /// Every few seconds it lets go of them all, and characters read the level afresh.
    void pass_time(float dt);

private:
    std::shared_mutex mutex_;

    /// One that was let go of keeps its entry for a while, so that to hold it again takes no
    /// memory.
    std::unordered_map<const JPH::Shape*, JPH::RefConst<JPH::Shape>> shapes_;
    std::atomic<std::uint64_t> releases_ = 0;

    float time_held_ = 0;
    std::size_t size_after_tidying_ = 0;
};

}  // namespace surefoot::adapters

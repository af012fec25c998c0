// An engine does not say that a body was teleported. So each body that is ridden is watched, and a
// change of pose that its velocity does not explain is counted as one.
#pragma once

#include "adapters/engine.hpp"

#include <map>
#include <mutex>

namespace surefoot::adapters {

class Teleports {
public:
    /// Starts to watch a body, or looks at it again between two steps. Safe from any thread.
    std::uint32_t count(const Engine& engine, BodyId body, const BodyMotion& now);

    /// Looks at all of them, and forgets those that are gone.
    void after_step(const Engine& engine, float dt);

    struct Seen {
        BodyMotion motion{};
        Pose stepped{};
    };
    using Memory = std::map<BodyId, Seen>;

    /// For a snapshot. Only the first is safe from any thread.
    [[nodiscard]] Memory memory() {
        const std::scoped_lock lock(mutex_);
        return last_seen_;
    }
    void recall(const Memory& memory) { last_seen_ = memory; }

private:
    static void observe(Seen& seen, const BodyMotion& now, const Pose& stepped, float dt);

    std::mutex mutex_;
    Memory last_seen_;
};

}  // namespace surefoot::adapters

#pragma once

#include "adapters/engine.hpp"
#include "adapters/hulls.hpp"
#include "adapters/pushes.hpp"
#include "adapters/teleports.hpp"
#include "world/contacts.hpp"

#include <surefoot/adapter.hpp>

#include <atomic>
#include <map>
#include <mutex>

namespace surefoot::adapters {

/// A character's body, as it was last committed.
struct Proxy {
    ProxyShape shape{};
    Pose pose{};
    Vec3 feet{0.0F};
    std::uint32_t teleports = 0;

    /// Among the contacts.
    std::size_t slot = 0;

    /// Whether it was given its ground's velocity for the next step.
    bool rides = false;

    /// In seconds, since it was last moved or offered a rest, and whether it took that.
    float still_time = 0;
    bool rests = false;
};

/// The first bad surface that a gather met, kept for a call that can refuse.
class Fault {
public:
    void raise(const Error& error) {
        const std::scoped_lock lock(mutex_);
        if (!raised_.exchange(true)) error_ = error;
    }

    /// Not during a gather.
    Result<> take() {
        if (!raised_) return {};
        raised_ = false;
        return error_;
    }

private:
    std::mutex mutex_;
    std::atomic<bool> raised_ = false;
    Error error_{};
};

}  // namespace surefoot::adapters

namespace surefoot::detail {

struct AdapterState {
    static Result<std::unique_ptr<AdapterState>> create(std::unique_ptr<adapters::Engine> engine,
                                                        LevelEdits edits);
    ~AdapterState();

    std::unique_ptr<adapters::Engine> engine;
    SurroundingsStatus status{};

    /// Of any point of a kinematic body, in the last step.
    float top_speed = 0;

    /// In order, so that the engine sees the same calls on every run.
    std::map<BodyId, adapters::Proxy> proxies;

    adapters::Pushes pushes;

    /// A proxy's slot is the next free one, or else the number of proxies.
    world::Contacts contacts;
    std::vector<std::size_t> free_slots;

    // Each of these is safe from many threads.
    mutable adapters::Teleports teleports;
    mutable adapters::Hulls hulls;
    mutable adapters::Fault fault;
    mutable std::mutex engine_mutex;
};

}  // namespace surefoot::detail

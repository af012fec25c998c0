#pragma once

#include "adapters/carried.hpp"
#include "adapters/engine.hpp"
#include "adapters/hulls.hpp"
#include "adapters/impacts.hpp"
#include "adapters/pushes.hpp"
#include "adapters/teleports.hpp"
#include "dynamics/bodies/bearing.hpp"
#include "world/characters/contacts.hpp"

#include <surefoot/adapter.hpp>

#include <atomic>
#include <map>
#include <mutex>
#include <set>

namespace surefoot::adapters {

/// A character's body, as it was last committed.
struct Proxy {
    ProxyShape shape{};
    Pose pose{};
    Vec3 feet{0.0F};
    Vec3 up{0.0F};
    float skin = 0;
    BodyId ground = BodyId::none;
    std::uint32_t teleports = 0;

    /// Among the contacts.
    std::size_t slot = 0;

    dynamics::Bearing bearing{};
    float mass = 0;

    /// What it was dealt up to the last step, and what it will have been dealt in the next.
    Vec3 knock{0.0F};
    Vec3 coming_knock{0.0F};

    /// What it was given for the next step, and about how long that will be, in seconds.
    Vec3 velocity{0.0F};
    float velocity_time = 0;

    /// In seconds, since it was last moved or offered a rest, and whether it took that.
    float still_time = 0;
    bool rests = false;

    /// `steps` is the adapter's count of them.
    [[nodiscard]] BodyMotion motion(const Pose& now, std::uint32_t steps) const {
        return {.pose = now,
                .velocity = bearing.velocity_at(steps, knock),
                .teleports = teleports,
                .knock = knock,
                .mass = mass};
    }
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

/// All that a snapshot holds. Copied as a `base::Paged` is.
struct AdapterRecord {
    SurroundingsStatus status{};

    /// In the last step.
    adapters::TopSpeeds top_speeds{};

    /// In order, so that the engine sees the same calls on every run.
    std::map<BodyId, adapters::Proxy> proxies;

    adapters::CarriedColliders carried;
    adapters::Pushes pushes;

    /// Whether the game called `before_step` for the next step, and for the last.
    bool is_next_announced = false;
    bool was_last_announced = false;

    /// Each character, with each light body that it has been knocked by for the next step.
    std::set<std::pair<BodyId, BodyId>> bounces;

    /// The pushes on characters, for the next step.
    std::vector<Push> shoves;

    /// A proxy's slot is the next free one, or else the number of proxies.
    world::Contacts contacts;
    std::vector<std::size_t> free_slots;

    /// Only in a snapshot.
    adapters::Teleports::Memory ridden;
};

struct AdapterState : AdapterRecord {
    static Result<std::unique_ptr<AdapterState>> create(std::unique_ptr<adapters::Engine> engine,
                                                        LevelEdits edits);
    ~AdapterState();

    std::unique_ptr<adapters::Engine> engine;
    adapters::Impacts impacts;

    /// New whenever characters must forget the level. It is part of every fingerprint, so that none
    /// is the same as another adapter's.
    Stamp era = new_stamp();

    // Each of these is safe from many threads.
    mutable adapters::Teleports teleports;
    mutable adapters::Hulls hulls;
    mutable adapters::Fault fault;
    mutable std::mutex engine_mutex;
};

}  // namespace surefoot::detail

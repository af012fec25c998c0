// What each kind of handle names.
#pragma once

#include "bindings/c/handles.hpp"

#include <surefoot/debug_lines.hpp>
#include <surefoot/online.hpp>
#include <surefoot/simulated_link.hpp>
#include <surefoot/surefoot.h>
#include <surefoot/surefoot.hpp>

#include <tuple>
#include <vector>

namespace surefoot::c {

/// Empty space, in which parameters are tried.
class Nowhere final : public Surroundings {
public:
    void gather(const Gather& /*request*/, Gatherer& /*out*/) const override {}
    [[nodiscard]] std::optional<BodyMotion> motion(BodyId /*body*/) const override { return {}; }
};

/// A character with its locomotion. A server or a client moves a copy, which then stands for it.
class Walker {
public:
    Walker(const CharacterParams& params, Vec3 feet) : own_(params, feet) {}

    Character& character();
    Locomotion& legs();
    [[nodiscard]] bool is_online() const;

    /// Refuses a character that a server or a client moves.
    [[nodiscard]] Error check_offline();

    /// Refuses a world other than the one that has its body, where the id would be another's.
    [[nodiscard]] Error check_home(const World& world) const;

    /// That of its last move, wherever that was made.
    const MoveReport& last_report();

    MoveReport report;
    QueryCache cache;
    std::vector<std::byte> bytes;
    std::vector<DebugLine> lines;

    /// The world that has its body, and who moves it. Any of them may have been destroyed.
    SfWorld home{};
    SfNetServer server{};
    SfNetClient client{};
    PlayerId player = PlayerId::none;

    /// Its index in the last list of characters that it was in, which tells a repeat.
    std::size_t index = 0;

private:
    Character own_;
    Locomotion own_legs_;
};

/// A world, with the lists that its calls reuse so that they do not allocate.
struct Stage {
    operator World&() { return world; }

    template <class Item>
    std::vector<Item>& list() {
        return std::get<std::vector<Item>>(lists);
    }

    /// Empty until the game sets one.
    [[nodiscard]] ParallelFor job_system() const;

    World world;
    SfParallelFor parallel_for = nullptr;
    void* context = nullptr;

    template <class... Items>
    using Lists = std::tuple<std::vector<Items>...>;
    Lists<BodyId, TriggerEvent, CollisionEvent, HingeBreak, DebugLine, Walker*, Character, Controls,
          Move, MoveReport>
        lists;
};

struct Server {
    operator NetServer&() { return net; }

    NetServer net;
    SfWorld world{};
};

struct Client {
    operator NetClient&() { return net; }

    NetClient net;
    SfWorld world{};
    SfCharacter character{};
};

template <class Value, Kind kind_of_value>
struct Boxed final : Object {
    static constexpr Kind kind = kind_of_value;
    explicit Boxed(Value&& moved) : value(std::move(moved)) {}
    Value value;
};

// Only their types are used.
Boxed<Shape, Kind::shape> box_for(SfShape);
Boxed<Stage, Kind::world> box_for(SfWorld);
Boxed<Walker, Kind::character> box_for(SfCharacter);
Boxed<Snapshot, Kind::snapshot> box_for(SfSnapshot);
Boxed<Moment, Kind::moment> box_for(SfMoment);
Boxed<Clock, Kind::clock> box_for(SfClock);
Boxed<CameraBoom, Kind::camera_boom> box_for(SfCameraBoom);
Boxed<ViewSmoother, Kind::view_smoother> box_for(SfViewSmoother);
Boxed<Server, Kind::server> box_for(SfNetServer);
Boxed<Client, Kind::client> box_for(SfNetClient);
Boxed<SimulatedLink, Kind::link> box_for(SfSimulatedLink);

template <class T>
concept Handle = requires(T handle) {
    box_for(handle);
};

template <Handle H>
using BoxFor = decltype(box_for(H{}));

template <Handle H>
using Named = decltype(BoxFor<H>::value);

template <Handle H>
Named<H>* find(H handle) {
    auto* const found = static_cast<BoxFor<H>*>(find_handle(BoxFor<H>::kind, handle.id));
    return found == nullptr ? nullptr : &found->value;
}

/// The same, but a server or a client whose world is gone is gone too.
template <Handle H>
Named<H>* find_usable(H handle) {
    Named<H>* const found = find(handle);
    if constexpr (std::is_same_v<H, SfNetServer> || std::is_same_v<H, SfNetClient>)
        if (found != nullptr && find(found->world) == nullptr) return nullptr;
    return found;
}

}  // namespace surefoot::c

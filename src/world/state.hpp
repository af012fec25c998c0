// What lies behind a `World`.
#pragma once

#include "dynamics/stepper.hpp"
#include "geometry/tree/tree_walk.hpp"
#include "world/characters/contacts.hpp"
#include "world/events/triggers.hpp"
#include "world/history/moment.hpp"

#include <surefoot/world.hpp>

namespace surefoot::detail {

/// All that a snapshot holds. Copied as a `base::Paged` is.
struct WorldRecord : dynamics::Scene {
    world::TriggerPairs triggers;
    world::Contacts contacts;

    /// What the last step published.
    std::vector<CollisionEvent> collision_events;
    std::vector<HingeBreak> hinge_breaks;

    /// For each of those collisions, whether a character's moves already held the pair.
    std::vector<bool> repeats;

    /// Shared by all the worlds in which an id names the same thing.
    Stamp lineage = new_stamp();

    RestingBodies resting;

    /// While it is rewound: what to come back to, of each body that is not shown as it is.
    Stirring present;
};

/// The record, and working memory that changes no result.
struct WorldState : WorldRecord {
    struct Capsule {
        float radius = 0;
        float height = 0;
        Shape shape{};
    };

    dynamics::Stepper stepper;

    /// Those that characters were given lately, the latest first.
    std::array<Capsule, 4> capsules{};
};

struct WorldAccess {
    static const WorldState& state(const World& world) { return *world.state_; }
    static WorldState& state(World& world) { return *world.state_; }
};

}  // namespace surefoot::detail

namespace surefoot::world {

using Record = detail::WorldRecord;
using State = detail::WorldState;

class SceneRoster final : public Roster {
public:
    explicit SceneRoster(const dynamics::Scene& scene) : scene_(scene) {}

    [[nodiscard]] std::size_t slot_of(BodyId body) const override {
        return collision::index_of(body);
    }
    [[nodiscard]] std::optional<Pose> pose_of(const Target& other,
                                              const Target& capsule) const override {
        const collision::Collider* const found = scene_.colliders.find(other.collider);
        if (found == nullptr || found->body != other.body || found->trigger ||
            !meet(found->layers, scene_.collider(capsule.collider).layers))
            return std::nullopt;
        return found->pose;
    }

private:
    const dynamics::Scene& scene_;
};

/// Calls `visit(body)` for the body of each character, in no fixed order.
template <class Visit>
void each_character(const dynamics::Scene& scene, const Visit& visit) {
    constexpr float far_away = std::numeric_limits<float>::max();
    geometry::walk_overlaps(scene.colliders.character_phase().tree(),
                            {Vec3(-far_away), Vec3(far_away)}, [&](std::uint32_t leaf) {
                                visit(scene.bodies[scene.colliders.at(leaf).body]);
                                return true;
                            });
}

}  // namespace surefoot::world

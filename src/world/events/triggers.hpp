// Which colliders are inside which triggers, and the events that say so.
#pragma once

#include "dynamics/scene.hpp"
#include "world/events/event_list.hpp"

namespace surefoot::world {

/// How a collider came to where it is: its earlier places, oldest first, less its present one.
struct Trail {
    std::span<const Vec3> offsets{};

    /// Whether it was made in the time of the last step, while other bodies moved too.
    bool with_step = false;

    /// Whether it may have been put at the trail's start unseen, inside a trigger.
    bool from_anywhere = false;
};

/// When events can be read.
enum class Publish : std::uint8_t { now, next_step };

/// Copied as a `base::Paged` is.
class TriggerPairs {
public:
    /// Whether there can be nothing to do.
    [[nodiscard]] bool idle(const dynamics::Scene& scene) const {
        return scene.trigger_phase.size() == 0 && count_ == 0;
    }

    /// Starts a new list of events, with those that were waiting for it.
    void begin_step(const dynamics::Scene& scene);

    /// Looks again at every collider that the step moved, or found changed.
    void end_step(dynamics::Scene& scene);

    /// Looks again at one collider. A trigger that it only passed through is entered and left.
    void update(const dynamics::Scene& scene, ColliderId id, const Trail& trail, Publish when);

    /// Ends the pairs of a collider that is about to be removed.
    void forget(const dynamics::Scene& scene, ColliderId id);

    /// Adds to the end of `events`.
    void read(const dynamics::Scene& scene, const EventFilter& filter,
              std::vector<TriggerEvent>& events) const;

    /// All that it holds between two calls on the world.
    struct Image {
        struct Pair {
            ColliderId trigger = ColliderId::none;
            ColliderId visitor = ColliderId::none;
            std::uint64_t entered = 0;
        };

        std::vector<Pair> pairs;
        EventList<TriggerEvent> published;
        std::vector<TriggerEvent> waiting;
    };

    [[nodiscard]] Image image(const dynamics::Scene& scene) const;

    /// Only while it is empty. False if the image does not fit the scene.
    bool take_on(const dynamics::Scene& scene, const Image& image);

private:
    /// One pair, as one of its two colliders sees it.
    struct Visit {
        ColliderId other = ColliderId::none;

        /// The `Scene::event_list` that holds its enter.
        std::uint64_t entered = 0;
        bool other_is_trigger = false;
        bool ended = false;
    };

    /// In order of `other`. Those that ended stay until they are half of it, so that emptying a
    /// crowded trigger does not move the whole list for each visitor.
    struct Visits {
        std::vector<Visit> list;
        std::size_t ended = 0;
    };

    struct Met {
        ColliderId other = ColliderId::none;
        bool inside = false;
    };

    void sweep(const dynamics::Scene& scene, const dynamics::Body& body, ColliderId id);
    [[nodiscard]] Visit* visit_of(ColliderId own, ColliderId other);
    [[nodiscard]] std::span<const Visit> visits_of(ColliderId id) const;
    [[nodiscard]] bool has(ColliderId own, ColliderId other) const;
    void find(const dynamics::Scene& scene, const collision::Collider& own, const Trail& trail,
              Publish when);
    void reconcile(const dynamics::Scene& scene, const collision::Collider& own, Publish when);
    void enter(const dynamics::Scene& scene, ColliderId trigger, ColliderId visitor, Publish when);
    void leave(const dynamics::Scene& scene, ColliderId own, Visit visit, Publish when);
    void tidy(ColliderId id);
    [[nodiscard]] bool is_waiting(ColliderId trigger, ColliderId visitor) const;
    Publish tell(const TriggerEvent& event, Publish when);

    /// By the collider's index.
    base::Paged<Visits> visits_;
    std::size_t count_ = 0;

    EventList<TriggerEvent> published_;
    std::vector<TriggerEvent> waiting_;

    /// A chain through each visitor's waiting events, as places in that list counted from 1: by the
    /// visitor's index its latest, and for each event the one before it.
    base::Paged<std::size_t> latest_waiting_;
    std::vector<std::size_t> earlier_waiting_;

    bool in_step_ = false;
    std::vector<Met> met_;
};

}  // namespace surefoot::world

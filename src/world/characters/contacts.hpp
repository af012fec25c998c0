// What each character is touching, and the events that say so. They are made from the reports of
// moves, so `World` and the adapters share all of it.
#pragma once

#include "base/paged.hpp"
#include "base/prefetch.hpp"
#include "world/events/event_list.hpp"

#include <surefoot/character.hpp>
#include <surefoot/events.hpp>

namespace surefoot::world {

/// What contacts ask of the world that holds the characters.
class Roster {
public:
    /// That which a character's body was added at, and any number for another body.
    [[nodiscard]] virtual std::size_t slot_of(BodyId body) const = 0;

    /// Of the other, or of its body. Nothing if it is gone, or does not block that capsule.
    [[nodiscard]] virtual std::optional<Pose> pose_of(const Target& other,
                                                      const Target& capsule) const = 0;

protected:
    ~Roster() = default;
};

/// Copied as a `base::Paged` is. A pair may be held by the moves of either of two characters, and
/// by the world's step. It enters with the first of them and exits with the last.
class Contacts {
public:
    void add(std::size_t slot, const Target& capsule, float mass);

    /// Of any body. The exits come with the next list.
    void remove(const Roster& roster, BodyId body);

    void begin_list(const Roster& roster);
    void commit(const Roster& roster, std::size_t slot, const Character& character,
                const MoveReport& report);

    /// Starts to load what the commits in two slots will read. Each slot is `later` and then
    /// `soon`.
    void prefetch(std::size_t later, std::size_t soon) const {
        if (later < touchers_.size()) base::prefetch(base::start_of(touchers_[later]));
        if (soon < touchers_.size())
            base::prefetch(std::as_bytes(std::span(touchers_[soon].touches)));
    }

    /// Takes in an enter or an exit of the step. False if moves hold that pair, so it is no news.
    bool hear(const Roster& roster, const CollisionEvent& event);

    /// Whether the step's pair entered in this list. Nothing unless one of the two is a capsule.
    [[nodiscard]] std::optional<bool> is_new(const Roster& roster,
                                             const CollisionEvent& pair) const;

    /// Adds the enters and exits that are from before the list began, or those of the commits
    /// since.
    void read(BodyId body, bool of_commits, std::vector<CollisionEvent>& out) const;

    /// Of the pairs that the step does not hold.
    void read_stays(const Roster& roster, BodyId body, std::vector<CollisionEvent>& out) const;

    void shift_origin(Vec3 origin);

    /// One pair, as a character that is in it sees it.
    struct Touch {
        Target other{};

        /// The capsule, or something that it carries and another character ran into.
        ColliderId own = ColliderId::none;

        /// What holds it.
        bool by_move = false;
        bool by_other = false;
        bool by_step = false;

        /// Within a commit: whether the report has it.
        bool reported = false;

        /// The last that a move told of it.
        Vec3 point{0.0F};
        Vec3 normal{0.0F};
        float impact_speed = 0;
        float impulse = 0;

        /// Where the capsule's centre then was, in the other's coordinates. A floor has none.
        std::optional<Vec3> anchor{};

        /// The list that holds its enter.
        std::uint64_t entered = 0;
    };

    struct Toucher {
        Target capsule{};
        float mass = 0;

        /// How many times it was committed in the list of that number.
        std::uint32_t commits = 0;
        std::uint64_t list = 0;

        std::vector<Touch> touches{};
    };

    /// All that it holds.
    struct Image {
        std::uint64_t list = 0;
        std::vector<Toucher> touchers;
        EventList<CollisionEvent> published;
        std::vector<CollisionEvent> waiting;
    };

    [[nodiscard]] Image image() const;

    /// Only while it is empty. Each toucher is of a different character. False if their touches do
    /// not agree.
    bool take_on(const Roster& roster, const Image& image);

private:
    [[nodiscard]] const Toucher* toucher_of(const Roster& roster, BodyId body) const;
    [[nodiscard]] Toucher* toucher_of(const Roster& roster, BodyId body);
    [[nodiscard]] CollisionEvent event_of(const Roster& roster, const Toucher& toucher,
                                          const Touch& touch, Phase phase) const;
    void take(const Roster& roster, Toucher& toucher, const Contact& contact, const Vec3& centre,
              const MoveReport& report);
    void hold(const Roster& roster, const Toucher& toucher, Touch& touch, bool held);

    base::Paged<Toucher> touchers_;
    std::uint64_t list_ = 0;
    EventList<CollisionEvent> published_;
    std::vector<CollisionEvent> waiting_;
};

}  // namespace surefoot::world

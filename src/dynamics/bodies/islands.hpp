// Sets of awake bodies that hold each other up, and so sleep together and are solved alike.
#pragma once

#include "dynamics/scene.hpp"

#include <limits>

namespace surefoot::dynamics {

/// Whether the solver keeps a pair apart. A character is not in the way of what it stands on: its
/// weight comes as a push, and its next move lifts it.
inline bool is_solved(const Scene& scene, const Pair& pair) {
    return !pair.manifolds.empty() && !scene.bodies[pair.a.body].asleep &&
           scene.bodies[pair.b.body].character.ground != pair.a.body;
}

/// Found afresh in each step. Holds nothing between steps but its memory.
class Islands {
public:
    /// An island's substeps are doubled this many times at most.
    static constexpr int max_effort = 3;

    void find(const Scene& scene, std::span<Pair* const> near_pairs);

    /// Of an awake body: how often its island's substeps are to be doubled.
    [[nodiscard]] int effort(const Body& body) const { return nodes_[body.place].effort; }

    /// Of an awake body: the first place in `Scene::active` that a body of its island has.
    [[nodiscard]] Index root(const Body& body) const { return nodes_[body.place].root; }

    /// After the step: puts to sleep each island whose bodies have all been at rest long enough.
    void settle(Scene& scene, float dt);

    /// The hinges that have an awake body, each once.
    [[nodiscard]] std::span<const HingeId> joints() const { return joints_; }

private:
    /// One for each active body.
    struct Node {
        Index root = 0;
        int effort = 0;

        /// The mass that it bears, its own included, and the sum of its rests' `support`.
        float weight = 0;
        float support = 0;

        // The rest are the island's, and kept at its root.
        float load = 0;
        float hinged_weight = 0;
        float lightest_hinged = std::numeric_limits<float>::max();

        /// Two of its bodies are hinged to each other.
        bool chained = false;

        /// Something keeps it from falling, and something bears on it: gravity, a force or a push.
        bool held = false;
        bool pressed = false;
        bool restless = false;
    };

    /// One dynamic body lying on another. `support` is how level the contact is, up to 1.
    struct Rest {
        float height = 0;
        Index upper = 0;
        Index lower = 0;
        float support = 0;
    };

    Index root_of(Index node);
    void join(const Body& a, const Body* b);
    void add_contact(const Scene& scene, const Pair& pair, Vec3 up);
    void add_joints(const Scene& scene, const Body& body);
    void pass_weight_down();
    [[nodiscard]] static int effort_for(const Node& island);

    std::vector<Node> nodes_;
    std::vector<Rest> rests_;
    std::vector<HingeId> joints_;
};

}  // namespace surefoot::dynamics

// All that an adapter asks of its engine. Only the files that implement it see an engine's headers,
// and only they are compiled with its flags.
#pragma once

#include <surefoot/move.hpp>
#include <surefoot/surroundings.hpp>

#include <vector>

namespace surefoot::adapters {

class Handover;

/// A character's body: a capsule along y, about its origin.
struct ProxyShape {
    float radius = 0;
    float half_length = 0;
    Layers layers{};

    friend bool operator==(const ProxyShape& a, const ProxyShape& b) = default;
};

/// What a proxy that stands for a carried collider has in place of a capsule.
struct Outfit {
    /// Round if it has a radius, a hull if it has points, and otherwise a box.
    struct Solid {
        Pose pose{};
        float radius = 0;
        float half_length = 0;
        Vec3 half_extents{0.0F};
        std::vector<Vec3> points{};
    };

    std::vector<Solid> solids{};
    Layers layers{};
    bool is_sensor = false;

    /// Whether it has its character's mask.
    bool meets_as_owner = true;

    Surface surface{};
    std::uint64_t tag = 0;
};

/// A dynamic body, at the point of a push and along its direction.
struct Lever {
    float speed = 0;

    /// The speed that it gains for each newton second.
    float response = 0;

    bool is_asleep = false;
};

/// Of any point of a body of each type.
struct TopSpeeds {
    float kinematic = 0;
    float dynamic = 0;
};

class Engine {
public:
    Engine() = default;
    Engine(const Engine&) = delete;
    Engine& operator=(const Engine&) = delete;
    virtual ~Engine() = default;

    /// Offers each solid body, or each sensor if those are wanted, whose bounds may touch the box.
    virtual void gather(const Aabb& box, Handover& out) const = 0;

    /// Whether a body is in the world.
    [[nodiscard]] virtual bool has(BodyId body) const = 0;

    /// With no count of teleports. Nothing for a body that is not in the world.
    [[nodiscard]] virtual std::optional<BodyMotion> motion(BodyId body) const = 0;

    /// Where the engine last had a body, leaving out a motion that waits for its next step.
    [[nodiscard]] virtual Pose stepped_pose(BodyId /*body*/, const Pose& pose) const {
        return pose;
    }

    /// After a step, or with zero after a frame that had none.
    virtual TopSpeeds survey(float dt) = 0;

    virtual Result<BodyId> add_proxy(const ProxyShape& shape, const Pose& pose,
                                     std::uint64_t tag) = 0;
    virtual void reshape_proxy(BodyId body, const ProxyShape& shape) = 0;

    /// From then on it never meets `owner`, or what else that carries. A refusal changes nothing.
    virtual Result<> dress_proxy(BodyId body, BodyId owner, const Outfit& outfit) = 0;

    /// Puts it there, awake, to have this velocity in a next step of about `dt`.
    virtual void place_proxy(BodyId body, const Pose& pose, Vec3 velocity, float dt) = 0;

    /// For one that stands still. An engine keeps awake whatever touches a kinematic body that is
    /// awake, but its sensors notice no other. So it sleeps if it is beside a dynamic body and in
    /// no sensor. Gives whether it does.
    virtual bool rest_proxy(BodyId body) = 0;

    /// The game may have taken it out already.
    virtual void remove_proxy(BodyId body) = 0;

    /// Nothing unless the push's body is a dynamic one in the world.
    [[nodiscard]] virtual std::optional<Lever> lever(const Push& push) const = 0;

    /// Only where there is a lever, and the body is awake. It does not put off the body's sleep.
    virtual void apply(const Push& push, float impulse) = 0;

    /// Does nothing unless it is a dynamic body in the world.
    virtual void wake(BodyId body) = 0;
};

}  // namespace surefoot::adapters

// To an engine's solver a character's body is kinematic, and so would stop a lorry dead. So the
// adapter looks one step ahead for the dynamic bodies that will hit it or what it carries, and
// shares their momentum itself. The body then gives way in the step as fast as the character will.
#pragma once

#include "character/query/workspace.hpp"

namespace surefoot::detail {
struct AdapterState;
}

namespace surefoot::adapters {

struct Carried;
struct Proxy;

/// One character's body, before a step of about `dt`.
struct Outlook {
    detail::AdapterState& state;
    const Surroundings& world;
    BodyId body;
    Proxy& proxy;
    float dt;
};

class Impacts {
public:
    /// Slows those bodies, adds to `Proxy::coming_knock`, and gives the velocity for the step.
    /// `ground` is that which it would otherwise have.
    Vec3 share(const Outlook& outlook, Vec3 ground);

private:
    struct Incoming {
        BodyId body;
        Vec3 position;
        Vec3 velocity;
        float mass;

        /// Where it will strike. The direction is into it.
        std::optional<Push> met{};
    };

    enum class Part : std::uint8_t { capsule, carried };

    void find_incoming(const Outlook& outlook, Part part, const Aabb& box, const Layers& layers,
                       Vec3 ground, float fastest);
    void meet_capsule(const Outlook& outlook, Vec3 ground, float fastest);
    void meet_carried(const Outlook& outlook, const Carried& carried, Vec3 ground, float fastest);

    std::vector<Incoming> incoming_;
    detail::Workspace workspace_;
};

}  // namespace surefoot::adapters

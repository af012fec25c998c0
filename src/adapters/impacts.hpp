// To an engine's solver a character's body is kinematic, and so would stop a lorry dead. So each
// commit looks one step ahead for the dynamic bodies that will hit it, and shares their momentum
// itself. The body then gives way in the step as fast as the character will.
#pragma once

#include "character/query/workspace.hpp"

namespace surefoot::detail {
struct AdapterState;
}

namespace surefoot::adapters {

struct Proxy;

class Impacts {
public:
    /// Slows those bodies, adds to `Proxy::coming_knock`, and gives the velocity for the step.
    Vec3 share(detail::AdapterState& state, const Surroundings& world, const Character& who,
               Proxy& proxy);

private:
    struct Incoming {
        BodyId body;
        Vec3 velocity;
        float mass;
    };

    std::vector<Incoming> incoming_;
    detail::Workspace workspace_;
};

}  // namespace surefoot::adapters

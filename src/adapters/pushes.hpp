// A push is meant for a solver, which knows what holds the body back. Here it is an impulse before
// the step, so it adds what the step before took away: friction, a load, the far end of a seesaw.
#pragma once

#include "adapters/engine.hpp"

#include <map>

namespace surefoot::adapters {

class Pushes {
public:
    void apply(Engine& engine, const Push& push);
    void after_step();

private:
    struct Effort {
        Vec3 direction{0.0F};

        // Of the point, just after the impulse.
        float speed = 0;

        int steps_since = 0;
    };

    float take_speed_lost(const Push& push, float speed);

    std::multimap<BodyId, Effort> efforts_;
    bool is_stepped_ = false;
};

}  // namespace surefoot::adapters

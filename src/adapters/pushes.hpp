// A push is meant for a solver, which knows what holds the body back. Here it is an impulse before
// the step, so it adds what the step before took away: friction, a load, the far end of a seesaw.
// A body may fall asleep under a steady push, such as a character's weight.
#pragma once

#include "adapters/engine.hpp"

#include <map>

namespace surefoot::adapters {

class Pushes {
public:
    void apply(Engine& engine, const Push& push);
    void after_step(Engine& engine);

private:
    struct Effort {
        Push push{};

        // Of the point, just after the impulse.
        float speed = 0;

        int steps_since = 0;

        // Whether the body sleeps under it, and so must be woken when it ends.
        bool is_slept_under = false;
    };

    // Of an earlier step, if this push goes on from one.
    std::optional<Effort> take_effort(const Push& push);

    std::multimap<BodyId, Effort> efforts_;
    bool is_stepped_ = false;
};

}  // namespace surefoot::adapters

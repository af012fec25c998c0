// Bodies that the game puts inside many others. Contacts among them would number the square of
// their count, and push every way at once. So each passes through other dynamic bodies, weighs
// nothing, and drifts off in a direction of its own until it is clear. The level still holds it.
#pragma once

#include "dynamics/scene.hpp"

namespace surefoot::dynamics {

/// Holds nothing between steps but its memory.
class Dispersal {
public:
    /// Decides which bodies disperse in this step, and adds their drifts to their velocities.
    void begin_step(Scene& scene, float dt);

    /// Takes away what is left of the drifts.
    void end_step(Scene& scene) const;

private:
    struct Drifter {
        BodyId body = BodyId::none;
        Vec3 velocity{0.0F};
        Vec3 drift{0.0F};
    };

    std::vector<Drifter> drifters_;
};

}  // namespace surefoot::dynamics

// Handing colliders to a character.
#pragma once

#include "collision/speeds.hpp"

namespace surefoot::collision {

/// What a gather must know about the bodies of moving colliders.
class MovingBodies {
public:
    [[nodiscard]] virtual BodyType type(BodyId body) const = 0;
    [[nodiscard]] virtual BodyMotion motion(BodyId body) const = 0;

    /// Fills in `motion` and `character`, for a character's capsule.
    virtual void describe_character(GatheredCollider& collider) const = 0;
    [[nodiscard]] virtual const Speeds& speeds() const = 0;

protected:
    ~MovingBodies() = default;
};

/// One for each tree. The second leaves out dynamic bodies if only kinematic ones are wanted.
void gather_static(const Colliders& colliders, const Gather& request, Gatherer& out);
void gather_moving(const Colliders& colliders, const MovingBodies& bodies, const Gather& request,
                   Gatherer& out);
void gather_characters(const Colliders& colliders, const MovingBodies& bodies,
                       const Gather& request, Gatherer& out);

}  // namespace surefoot::collision

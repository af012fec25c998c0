// Changes to a scene between steps. Each leaves it whole, and none checks its input.
#pragma once

#include "base/hash.hpp"
#include "dynamics/scene.hpp"

namespace surefoot::dynamics {

/// What an id keeps of a collider, so that after a restore it does not name a different one.
base::Hash mark_of(const ColliderParams& params);

/// With no colliders yet. `mark` is of whatever else tells this body from another.
Body& add_body(Scene& scene, BodyType type, const Pose& pose, const DynamicParams& params,
               base::Hash mark);
void remove_body(Scene& scene, Body& body);
void teleport(Scene& scene, Body& body, const Pose& pose);
void set_type(Scene& scene, Body& body, BodyType type);
void set_dynamics(Scene& scene, Body& body, const DynamicParams& params);

/// Takes away what a dynamic body's locks and the world's limits forbid.
void constrain_velocity(const Scene& scene, Body& body);

ColliderId add_collider(Scene& scene, Body& body, const ColliderParams& params);
void remove_collider(Scene& scene, ColliderId id);
void set_collider(Scene& scene, ColliderId id, const ColliderParams& params);
void set_layers(Scene& scene, Body& body, const Layers& layers);

/// As `set_collider`, but it wakes nothing: for a capsule that only changes its height.
void resize_collider(Scene& scene, ColliderId id, const ColliderParams& params);
ColliderParams params_of(const Scene& scene, ColliderId id);

HingeId add_joint(Scene& scene, const Hinge& hinge);
void remove_joint(Scene& scene, HingeId id);
void set_joint(Scene& scene, Joint& joint, const HingeParams& params);

/// As the bodies lie now.
float angle_of(const Scene& scene, const Joint& joint);

}  // namespace surefoot::dynamics

// What Bullet's objects are to a character: their ids, their types and their motion.
#pragma once

#include <surefoot/surroundings.hpp>

#include <BulletCollision/CollisionDispatch/btCollisionObject.h>

namespace surefoot::adapters {

/// `none` for an object that is in no world. Safe from any thread.
BodyId id_of(const btCollisionObject& object);

/// Most objects are ruled out by their address, without being read.
bool has_id(const btCollisionObject* object, BodyId id);

/// A link of a multibody counts as kinematic: it carries and sweeps a character, and is not pushed.
BodyType type_of(const btCollisionObject& object);

/// Whether the game moves it, by setting its transform.
bool is_driven(const btCollisionObject& object);

/// Whether it is there to notice what overlaps it.
bool is_sensor(const btCollisionObject& object);

/// Of an object's origin, in the world.
struct Velocities {
    btVector3 linear{0, 0, 0};
    btVector3 angular{0, 0, 0};
};

Velocities velocities_of(const btCollisionObject& object);
BodyMotion motion_of(const btCollisionObject& object);

}  // namespace surefoot::adapters

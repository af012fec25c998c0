// Runs the code for Bullet in docs/engines.md.
#include <btBulletDynamicsCommon.h>

#include <surefoot/bullet.hpp>

// Nothing unless it ends on the floor.
std::optional<surefoot::Vec3> feet_in_manuals_bullet() {
    btStaticPlaneShape plane({0, 1, 0}, 0);
    btRigidBody floor(0, nullptr, &plane);
    btDefaultCollisionConfiguration configuration;
    btCollisionDispatcher dispatcher(&configuration);
    btDbvtBroadphase broad_phase;
    btSequentialImpulseConstraintSolver solver;
    btDiscreteDynamicsWorld dynamics_world(&dispatcher, &broad_phase, &solver, &configuration);
    dynamics_world.addRigidBody(&floor);

    constexpr float dt = 1.0F / 60;
    constexpr int ticks = 60;
    const surefoot::Vec3 spawn_point(0, 1, 0);
    const surefoot::Vec3 stick(3, 0, 0);
#include "engines_bullet.inc"
#include "engines_carried.inc"

    if (owner_of(*world.object(surefoot::Adapter::engine_body_of(head))) != hero.body)
        return std::nullopt;
    if (ground != &floor) return std::nullopt;
    return hero.state.feet;
}

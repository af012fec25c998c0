// From the top, an id holds the object's number in the broad phase, a serial number, and a hash of
// its address. The hash finds it without following a pointer that may dangle. The serial number
// tells it from a later object at that address, as `btAxisSweep3` gives its numbers out again.
#include "adapters/bullet_objects.hpp"

#include "adapters/bullet_shapes.hpp"

#include <BulletCollision/CollisionShapes/btCollisionShape.h>
#include <BulletDynamics/Dynamics/btRigidBody.h>
#include <BulletDynamics/Featherstone/btMultiBodyLinkCollider.h>

#include <atomic>
#include <vector>

namespace surefoot::adapters {
namespace {

constexpr unsigned hash_bits = 10;
constexpr std::uint64_t hash_mask = (1U << hash_bits) - 1;

std::uint32_t hash_of(const btCollisionObject* object) {
    return static_cast<std::uint32_t>(
        (reinterpret_cast<std::uintptr_t>(object) * std::uint64_t{0x9E3779B97F4A7C15}) >>
        (64 - hash_bits));
}

// The one field that is neither Bullet's nor the game's, and that a new object starts without.
struct Extension : btCollisionObject {
    static std::atomic<std::uintptr_t>& of(const btCollisionObject& object) {
        static_assert(sizeof(std::atomic<std::uintptr_t>) == sizeof(void*));
        auto& pointer = const_cast<void*&>(object.*&Extension::m_extensionPointer);
        return reinterpret_cast<std::atomic<std::uintptr_t>&>(pointer);
    }
};

// Given when it is first asked for. A value that something else has put there serves as well.
std::uint32_t serial_of(const btCollisionObject& object) {
    static std::atomic<std::uintptr_t> last = 0;
    std::atomic<std::uintptr_t>& kept = Extension::of(object);
    std::uintptr_t serial = kept.load(std::memory_order_relaxed);
    if (serial == 0 && kept.compare_exchange_strong(serial, ++last)) serial = kept;
    return static_cast<std::uint32_t>(serial);
}

// Bullet gives the velocities of all the links at once, each in its own axes, with the base first.
Velocities velocities_of(const btMultiBodyLinkCollider& link) {
    const btMultiBody& tree = *link.m_multiBody;
    if (link.m_link < 0) return {tree.getBaseVel(), tree.getBaseOmega()};
    const auto count = static_cast<std::size_t>(tree.getNumLinks()) + 1;
    std::vector<btVector3> linear(count);
    std::vector<btVector3> angular(count);
    tree.compTreeLinkVelocities(angular.data(), linear.data());
    const btMatrix3x3& axes = link.getWorldTransform().getBasis();
    const auto index = static_cast<std::size_t>(link.m_link) + 1;
    return {axes * linear[index], axes * angular[index]};
}

}  // namespace

BodyId id_of(const btCollisionObject& object) {
    const btBroadphaseProxy* const handle = object.getBroadphaseHandle();
    if (handle == nullptr) return BodyId::none;
    return static_cast<BodyId>(static_cast<std::uint64_t>(handle->getUid()) << 32U |
                               serial_of(object) << hash_bits | hash_of(&object));
}

bool has_id(const btCollisionObject* object, BodyId id) {
    return hash_of(object) == (static_cast<std::uint64_t>(id) & hash_mask) && id_of(*object) == id;
}

// A body that was made with no mass keeps its static flag when it is made kinematic.
BodyType type_of(const btCollisionObject& object) {
    if (object.isKinematicObject()) return BodyType::kinematic;
    if (object.isStaticObject()) return BodyType::static_body;
    return btRigidBody::upcast(&object) != nullptr ? BodyType::dynamic : BodyType::kinematic;
}

bool is_driven(const btCollisionObject& object) {
    return type_of(object) == BodyType::kinematic &&
           btMultiBodyLinkCollider::upcast(&object) == nullptr;
}

bool is_sensor(const btCollisionObject& object) {
    return !object.hasContactResponse() ||
           object.getInternalType() == btCollisionObject::CO_GHOST_OBJECT;
}

Velocities velocities_of(const btCollisionObject& object) {
    if (const btRigidBody* const body = btRigidBody::upcast(&object))
        return {body->getLinearVelocity(), body->getAngularVelocity()};
    const btMultiBodyLinkCollider* const link = btMultiBodyLinkCollider::upcast(&object);
    return link != nullptr && link->m_multiBody != nullptr ? velocities_of(*link) : Velocities{};
}

BodyMotion motion_of(const btCollisionObject& object) {
    const Velocities velocities = velocities_of(object);
    BodyMotion motion{from_bullet(object.getWorldTransform()), from_bullet(velocities.linear),
                      from_bullet(velocities.angular)};
    const btRigidBody* const body = btRigidBody::upcast(&object);
    if (body == nullptr || type_of(object) != BodyType::dynamic || body->getInvMass() == 0)
        return motion;
    const btCollisionShape& shape = *object.getCollisionShape();
    btVector3 centre;
    btScalar radius = shape.getMargin();
    if (shape.getShapeType() != SPHERE_SHAPE_PROXYTYPE) shape.getBoundingSphere(centre, radius);
    motion.mass = static_cast<float>(1 / body->getInvMass());
    motion.radius = static_cast<float>(radius);
    return motion;
}

}  // namespace surefoot::adapters

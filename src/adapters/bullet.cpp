#include <surefoot/bullet.hpp>

#include "adapters/bullet_shapes.hpp"
#include "adapters/state.hpp"

#include <BulletCollision/CollisionDispatch/btCollisionWorld.h>
#include <BulletCollision/CollisionShapes/btCapsuleShape.h>
#include <BulletDynamics/Dynamics/btRigidBody.h>

#include <algorithm>

namespace surefoot::adapters {
namespace {

// The lower half of an id. It finds an object without following a pointer that may dangle, and the
// upper half, which is its number in the broad phase, tells it from a later one at that address.
std::uint32_t hash_of(const btCollisionObject* object) {
    return static_cast<std::uint32_t>(
        (reinterpret_cast<std::uintptr_t>(object) * std::uint64_t{0x9E3779B97F4A7C15}) >> 32U);
}

// A body that was made with no mass keeps its static flag when it is made kinematic.
BodyType type_of(const btCollisionObject& object) {
    if (object.isKinematicObject()) return BodyType::kinematic;
    if (object.isStaticObject()) return BodyType::static_body;
    return btRigidBody::upcast(&object) != nullptr ? BodyType::dynamic : BodyType::kinematic;
}

BodyMotion motion_of(const btCollisionObject& object) {
    BodyMotion motion{from_bullet(object.getWorldTransform())};
    if (const btRigidBody* const body = btRigidBody::upcast(&object)) {
        motion.velocity = from_bullet(body->getLinearVelocity());
        motion.spin = from_bullet(body->getAngularVelocity());
    }
    return motion;
}

int low_bits(LayerBits layers) {
    return static_cast<int>(static_cast<std::uint32_t>(layers.bits()));
}

class Finder final : public btBroadphaseAabbCallback {
public:
    Finder(const BulletParams& params, Handover& out) : params_(params), out_(out) {}

    bool process(const btBroadphaseProxy* proxy) override {
        const auto& object = *static_cast<const btCollisionObject*>(proxy->m_clientObject);
        const BodyType type = type_of(object);
        if ((type == BodyType::static_body) != out_.wants_static() || !object.hasContactResponse())
            return true;
        FoundBody found{BulletAdapter::id(object),
                        static_cast<std::uint64_t>(object.getUserIndex()), type, layers_of(object),
                        motion_of(object)};
        if (type != BodyType::static_body) {
            btVector3 low;
            btVector3 high;
            object.getCollisionShape()->getAabb(object.getWorldTransform(), low, high);
            found.bounds = {from_bullet(low), from_bullet(high)};
        }
        if (const std::optional<Aabb> box = out_.begin_body(found))
            hand_over_shapes(object, found.motion.pose, *box, params_, out_);
        return true;
    }

private:
    [[nodiscard]] Layers layers_of(const btCollisionObject& object) const {
        if (params_.layers) return params_.layers(object);
        const btBroadphaseProxy& handle = *object.getBroadphaseHandle();
        return {handle.m_collisionFilterGroup, handle.m_collisionFilterMask};
    }

    const BulletParams& params_;
    Handover& out_;
};

class BulletEngine final : public Engine {
public:
    BulletEngine(btCollisionWorld& world, BulletParams params)
        : world_(world), params_(std::move(params)) {}

    void gather(const Aabb& box, Handover& out) const override {
        const Vec3 lag(out.wants_static() ? 0 : lag_);
        Finder finder(params_, out);
        world_.getBroadphase()->aabbTest(to_bullet(box.min - lag), to_bullet(box.max + lag),
                                         finder);
    }

    [[nodiscard]] btCollisionObject* find(BodyId id) const {
        if (id == BodyId::none) return nullptr;
        const btCollisionObjectArray& objects = world_.getCollisionObjectArray();
        const auto hash = static_cast<std::uint32_t>(static_cast<std::uint64_t>(id));
        const auto is_at = [&](int place) {
            return hash_of(objects[place]) == hash && BulletAdapter::id(*objects[place]) == id;
        };
        if (const auto proxy = proxies_.find(id); proxy != proxies_.end()) {
            const int place = proxy->second.body->getWorldArrayIndex();
            return place >= 0 && place < objects.size() && is_at(place) ? objects[place] : nullptr;
        }
        std::atomic<int>& hint = last_places_[hash % last_places_.size()];
        if (const int place = hint.load(std::memory_order_relaxed);
            place < objects.size() && is_at(place))
            return objects[place];
        for (int place = objects.size() - 1; place >= 0; --place) {
            if (!is_at(place)) continue;
            hint.store(place, std::memory_order_relaxed);
            return objects[place];
        }
        return nullptr;
    }

    [[nodiscard]] std::optional<BodyMotion> motion(BodyId id) const override {
        const btCollisionObject* const object = find(id);
        if (object == nullptr) return std::nullopt;
        return motion_of(*object);
    }

    float survey(float dt) override {
        float top_kinematic = 0;
        float top_dynamic = 0;
        const btCollisionObjectArray& objects = world_.getCollisionObjectArray();
        for (int place = 0; place < objects.size(); ++place) {
            const btRigidBody* const body = btRigidBody::upcast(objects[place]);
            if (body == nullptr || !body->isActive() || !body->hasContactResponse()) continue;
            const btBroadphaseProxy& handle = *body->getBroadphaseHandle();
            const btScalar arm = handle.m_aabbMin.distance(handle.m_aabbMax);
            const btScalar speed =
                body->getLinearVelocity().length() + body->getAngularVelocity().length() * arm;
            float& top = body->isKinematicObject() ? top_kinematic : top_dynamic;
            top = std::max(top, static_cast<float>(speed));
        }
        lag_ = top_dynamic * dt;
        return top_kinematic;
    }

    Result<BodyId> add_proxy(const ProxyShape& shape, const Pose& pose,
                             std::uint64_t tag) override {
        const auto index = static_cast<int>(tag);
        if (static_cast<std::uint64_t>(index) != tag)
            return Error{"Adapter::add's tag", static_cast<double>(tag),
                         "must fit an int, as it becomes Bullet's user index"};
        OwnedProxy proxy{capsule_of(shape), nullptr};
        proxy.body = std::make_unique<btRigidBody>(0.0F, nullptr, proxy.shape.get());
        btRigidBody& body = *proxy.body;
        body.setCollisionFlags(btCollisionObject::CF_KINEMATIC_OBJECT);
        body.setActivationState(DISABLE_DEACTIVATION);
        body.setUserIndex(index);
        body.setWorldTransform(to_bullet(pose));
        body.setInterpolationWorldTransform(to_bullet(pose));
        world_.addCollisionObject(&body, low_bits(shape.layers.group), low_bits(shape.layers.mask));
        const BodyId id = BulletAdapter::id(body);
        proxies_[id] = std::move(proxy);
        return id;
    }

    void reshape_proxy(BodyId id, const ProxyShape& shape) override {
        OwnedProxy& proxy = proxies_[id];
        btBroadphaseProxy& handle = *proxy.body->getBroadphaseHandle();
        world_.getPairCache()->cleanProxyFromPairs(&handle, world_.getDispatcher());
        proxy.shape = capsule_of(shape);
        proxy.body->setCollisionShape(proxy.shape.get());
        refilter(handle, shape.layers);
        world_.updateSingleAabb(proxy.body.get());
    }

    // Bullet takes a kinematic body's velocity from where it last was.
    void place_proxy(BodyId id, const Pose& pose, Vec3 velocity, float dt) override {
        btRigidBody& body = *proxies_[id].body;
        btTransform transform = to_bullet(pose);
        body.setWorldTransform(transform);
        transform.getOrigin() -= to_bullet(velocity * dt);
        body.setInterpolationWorldTransform(transform);
        body.setLinearVelocity(to_bullet(velocity));
        world_.updateSingleAabb(&body);
    }

    void remove_proxy(BodyId id) override {
        btRigidBody& body = *proxies_[id].body;
        if (body.getBroadphaseHandle() != nullptr) world_.removeCollisionObject(&body);
        proxies_.erase(id);
    }

    [[nodiscard]] std::optional<Lever> lever(const Push& push) const override {
        const btRigidBody* const body = dynamic_body(push.body);
        if (body == nullptr) return std::nullopt;
        const btVector3 direction = to_bullet(push.direction);
        const btVector3 arm = to_bullet(push.point) - body->getCenterOfMassPosition();
        const btVector3 impulse = direction * body->getLinearFactor();
        const btVector3 spin =
            body->getInvInertiaTensorWorld() * arm.cross(impulse) * body->getAngularFactor();
        const btVector3 gained = impulse * body->getInvMass() + spin.cross(arm);
        return Lever{static_cast<float>(body->getVelocityInLocalPoint(arm).dot(direction)),
                     static_cast<float>(gained.dot(direction))};
    }

    void apply(const Push& push, float impulse) override {
        btRigidBody& body = *dynamic_body(push.body);
        body.activate();
        body.applyImpulse(to_bullet(push.direction * impulse),
                          to_bullet(push.point) - body.getCenterOfMassPosition());
    }

private:
    struct OwnedProxy {
        std::unique_ptr<btCapsuleShape> shape;
        std::unique_ptr<btRigidBody> body;
    };

    static std::unique_ptr<btCapsuleShape> capsule_of(const ProxyShape& shape) {
        return std::make_unique<btCapsuleShape>(shape.radius, 2 * shape.half_length);
    }

    [[nodiscard]] btRigidBody* dynamic_body(BodyId id) const {
        btCollisionObject* const object = find(id);
        if (object == nullptr || type_of(*object) != BodyType::dynamic) return nullptr;
        return btRigidBody::upcast(object);
    }

    // A new handle would be a new id. So the old one loses its pairs and is moved aside, to find
    // them again on its way back.
    void refilter(btBroadphaseProxy& handle, const Layers& layers) {
        const int group = low_bits(layers.group);
        const int mask = low_bits(layers.mask);
        if (handle.m_collisionFilterGroup == group && handle.m_collisionFilterMask == mask) return;
        handle.m_collisionFilterGroup = handle.m_collisionFilterMask = 0;
        world_.getPairCache()->removeOverlappingPairsContainingProxy(&handle,
                                                                     world_.getDispatcher());
        const btVector3 aside = handle.m_aabbMax + btVector3(1e6F, 1e6F, 1e6F);
        world_.getBroadphase()->setAabb(&handle, aside, aside, world_.getDispatcher());
        handle.m_collisionFilterGroup = group;
        handle.m_collisionFilterMask = mask;
    }

    btCollisionWorld& world_;
    BulletParams params_;
    std::map<BodyId, OwnedProxy> proxies_;

    // The broad phase has dynamic bodies where they were before the step: at most this far off.
    float lag_ = 0;

    // Where in the world's list ids were last found.
    mutable std::array<std::atomic<int>, 1024> last_places_{};
};

}  // namespace
}  // namespace surefoot::adapters

namespace surefoot {

Result<BulletAdapter> BulletAdapter::create(btCollisionWorld& world, const BulletParams& params) {
    auto state = detail::AdapterState::create(
        std::make_unique<adapters::BulletEngine>(world, params), params.level_edits);
    if (!state) return state.error();
    return BulletAdapter(std::move(state).value());
}

BodyId BulletAdapter::id(const btCollisionObject& object) {
    const btBroadphaseProxy* const handle = object.getBroadphaseHandle();
    if (handle == nullptr) return BodyId::none;
    return static_cast<BodyId>(static_cast<std::uint64_t>(handle->getUid()) << 32U |
                               adapters::hash_of(&object));
}

btCollisionObject* BulletAdapter::object(BodyId body) const {
    return static_cast<const adapters::BulletEngine&>(*state().engine).find(body);
}

}  // namespace surefoot

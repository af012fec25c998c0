#include <surefoot/bullet.hpp>

#include "adapters/bullet_objects.hpp"
#include "adapters/bullet_shapes.hpp"
#include "adapters/state.hpp"

#include <BulletCollision/CollisionDispatch/btCollisionWorld.h>
#include <BulletCollision/CollisionShapes/btBoxShape.h>
#include <BulletCollision/CollisionShapes/btCapsuleShape.h>
#include <BulletCollision/CollisionShapes/btCompoundShape.h>
#include <BulletCollision/CollisionShapes/btConvexHullShape.h>
#include <BulletDynamics/Dynamics/btRigidBody.h>

#include <algorithm>
#include <set>

namespace surefoot::adapters {
namespace {

// Bullet makes contacts at up to this gap, in metres.
constexpr float contact_reach = 0.02F;

// A character's body. Bullet has nothing to solve between it and what else cannot be pushed, so it
// makes contacts only with dynamic bodies and sensors.
class ProxyBody final : public btRigidBody {
public:
    explicit ProxyBody(btCollisionShape* shape) : btRigidBody(0.0F, nullptr, shape) {
        setCollisionFlags(CF_KINEMATIC_OBJECT);
        keep_awake();
    }

    // `setIgnoreCollisionCheck` turns the check off when its list is emptied.
    void keep_awake() {
        forceActivationState(DISABLE_DEACTIVATION);
        m_checkCollideWith = 1;
    }

    bool checkCollideWithOverride(const btCollisionObject* other) const override {
        const bool matters =
            is_sensor(*this) || is_sensor(*other) || !other->isStaticOrKinematicObject();
        return matters && !ignores(*other) && !(family && family->contains(other));
    }

    [[nodiscard]] bool ignores(const btCollisionObject& other) const {
        return !btCollisionObject::checkCollideWithOverride(&other);
    }

    /// A character's capsule and all that it carries, once it carries something.
    std::shared_ptr<std::set<const btCollisionObject*>> family;
};

template <class Visit>
class ObjectVisitor final : public btBroadphaseAabbCallback {
public:
    explicit ObjectVisitor(Visit visit) : visit_(visit) {}

    bool process(const btBroadphaseProxy* proxy) override {
        visit_(*static_cast<btCollisionObject*>(proxy->m_clientObject));
        return true;
    }

private:
    Visit visit_;
};

int low_bits(LayerBits layers) {
    return static_cast<int>(static_cast<std::uint32_t>(layers.bits()));
}

Result<int> user_index_of(std::uint64_t tag, std::string_view field) {
    const auto index = static_cast<int>(tag);
    if (static_cast<std::uint64_t>(index) == tag) return index;
    return Error{field, static_cast<double>(tag),
                 "must fit an int, as it becomes Bullet's user index"};
}

std::unique_ptr<btCollisionShape> shape_of(const Outfit::Solid& solid) {
    if (solid.radius > 0)
        return std::make_unique<btCapsuleShape>(solid.radius, 2 * solid.half_length);
    if (solid.points.empty()) return std::make_unique<btBoxShape>(to_bullet(solid.half_extents));
    auto hull = std::make_unique<btConvexHullShape>();
    hull->setMargin(0);
    for (const Vec3 point : solid.points)
        hull->addPoint(to_bullet(point), false);
    hull->recalcLocalAabb();
    return hull;
}

class Finder final : public btBroadphaseAabbCallback {
public:
    Finder(const BulletParams& params, const ProxyBody* asker, Handover& out)
        : params_(params), asker_(asker), out_(out) {}

    bool process(const btBroadphaseProxy* proxy) override {
        const auto& object = *static_cast<const btCollisionObject*>(proxy->m_clientObject);
        const BodyType type = type_of(object);
        if ((type == BodyType::static_body) != out_.wants_static() ||
            object.hasContactResponse() == out_.wants_triggers())
            return true;
        if (is_ignored(object)) return true;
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
    // Another character's body refuses contacts with the asker's, but still blocks it.
    [[nodiscard]] bool is_ignored(const btCollisionObject& object) const {
        if (asker_ == nullptr) return false;
        if (asker_ == &object || asker_->ignores(object)) return true;
        return object.isKinematicObject()
                   ? !object.btCollisionObject::checkCollideWithOverride(asker_)
                   : !object.checkCollideWith(asker_);
    }

    [[nodiscard]] Layers layers_of(const btCollisionObject& object) const {
        if (params_.layers) return params_.layers(object);
        const btBroadphaseProxy& handle = *object.getBroadphaseHandle();
        return {handle.m_collisionFilterGroup, handle.m_collisionFilterMask};
    }

    const BulletParams& params_;
    const ProxyBody* asker_;
    Handover& out_;
};

class BulletEngine final : public Engine {
public:
    BulletEngine(btCollisionWorld& world, BulletParams params)
        : world_(world), params_(std::move(params)) {}

    void gather(const Aabb& box, Handover& out) const override {
        const Vec3 lag(out.wants_static() ? 0 : lag_);
        const auto asker = proxies_.find(out.asker());
        Finder finder(params_, asker == proxies_.end() ? nullptr : asker->second.body.get(), out);
        world_.getBroadphase()->aabbTest(to_bullet(box.min - lag), to_bullet(box.max + lag),
                                         finder);
    }

    [[nodiscard]] btCollisionObject* find(BodyId id) const {
        if (id == BodyId::none) return nullptr;
        const btCollisionObjectArray& objects = world_.getCollisionObjectArray();
        const auto is_at = [&](int place) { return has_id(objects[place], id); };
        if (const auto proxy = proxies_.find(id); proxy != proxies_.end()) {
            const int place = proxy->second.body->getWorldArrayIndex();
            return place >= 0 && place < objects.size() && is_at(place) ? objects[place] : nullptr;
        }
        std::atomic<int>& hint = last_places_[static_cast<std::uint64_t>(id) % last_places_.size()];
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

    [[nodiscard]] bool has(BodyId id) const override { return find(id) != nullptr; }

    [[nodiscard]] std::optional<BodyMotion> motion(BodyId id) const override {
        const btCollisionObject* const object = find(id);
        if (object == nullptr) return std::nullopt;
        return motion_of(*object);
    }

    [[nodiscard]] Pose stepped_pose(BodyId id, const Pose& pose) const override {
        const btCollisionObject& object = *find(id);
        return is_driven(object) ? from_bullet(object.getInterpolationWorldTransform()) : pose;
    }

    // Without a substep, Bullet leaves the bounds of what the game has moved where they were.
    TopSpeeds survey(float dt) override {
        TopSpeeds tops;
        float top_simulated = 0;
        const btCollisionObjectArray& objects = world_.getCollisionObjectArray();
        for (int place = 0; place < objects.size(); ++place) {
            btCollisionObject& object = *objects[place];
            const BodyType type = type_of(object);
            if (type == BodyType::static_body || !object.hasContactResponse()) continue;
            const bool driven = is_driven(object);
            if (driven && !(object.getWorldTransform() == object.getInterpolationWorldTransform()))
                world_.updateSingleAabb(&object);
            if (!object.isActive()) continue;
            btVector3 low;
            btVector3 high;
            world_.getBroadphase()->getAabb(object.getBroadphaseHandle(), low, high);
            const Velocities velocities = velocities_of(object);
            const auto speed = static_cast<float>(velocities.linear.length() +
                                                  velocities.angular.length() * low.distance(high));
            float& top = type == BodyType::kinematic ? tops.kinematic : tops.dynamic;
            top = std::max(top, speed);
            if (!driven) top_simulated = std::max(top_simulated, speed);
        }
        if (dt > 0) lag_ = top_simulated * dt;
        return tops;
    }

    Result<BodyId> add_proxy(const ProxyShape& shape, const Pose& pose,
                             std::uint64_t tag) override {
        const Result<int> index = user_index_of(tag, "Adapter::add's tag");
        if (!index) return index.error();
        OwnedProxy proxy{{}, capsule_of(shape), nullptr};
        proxy.body = std::make_unique<ProxyBody>(proxy.shape.get());
        btRigidBody& body = *proxy.body;
        body.setUserIndex(index.value());
        body.setWorldTransform(to_bullet(pose));
        body.setInterpolationWorldTransform(to_bullet(pose));
        world_.addCollisionObject(&body, low_bits(shape.layers.group), low_bits(shape.layers.mask));
        const BodyId id = BulletAdapter::id(body);
        proxies_[id] = std::move(proxy);
        return id;
    }

    void reshape_proxy(BodyId id, const ProxyShape& shape) override {
        reshape(proxies_[id], capsule_of(shape), shape.layers);
    }

    Result<> dress_proxy(BodyId id, BodyId owner, const Outfit& outfit) override {
        const Result<int> index = user_index_of(outfit.tag, "ColliderParams::tag");
        if (!index) return index.error();
        OwnedProxy& proxy = proxies_[id];
        ProxyBody& body = *proxy.body;
        ProxyBody& capsule = *proxies_[owner].body;
        if (!capsule.family)
            capsule.family = std::make_shared<std::set<const btCollisionObject*>>();
        body.family = capsule.family;
        body.family->insert({&body, &capsule});
        body.setUserIndex(index.value());
        body.setFriction(outfit.surface.friction);
        body.setRestitution(outfit.surface.bounce);
        body.setCollisionFlags(btCollisionObject::CF_KINEMATIC_OBJECT |
                               (outfit.is_sensor ? btCollisionObject::CF_NO_CONTACT_RESPONSE : 0));

        auto whole = std::make_unique<btCompoundShape>();
        std::vector<std::unique_ptr<btCollisionShape>> parts;
        for (const Outfit::Solid& solid : outfit.solids)
            whole->addChildShape(to_bullet(solid.pose), parts.emplace_back(shape_of(solid)).get());
        reshape(proxy, std::move(whole), outfit.layers);
        proxy.parts = std::move(parts);
        return {};
    }

    // Bullet takes a kinematic body's velocity from where it last was.
    void place_proxy(BodyId id, const Pose& pose, Vec3 velocity, float dt) override {
        ProxyBody& body = *proxies_[id].body;
        rouse(body);
        btTransform transform = to_bullet(pose);
        body.setWorldTransform(transform);
        transform.getOrigin() -= to_bullet(velocity * dt);
        body.setInterpolationWorldTransform(transform);
        body.setLinearVelocity(to_bullet(velocity));
        world_.updateSingleAabb(&body);
    }

    bool rest_proxy(BodyId id) override {
        ProxyBody& body = *proxies_[id].body;
        bool has_sensor = false;
        bool has_dynamic = false;
        each_beside(body, [&](const btCollisionObject& other) {
            has_sensor = has_sensor || (is_sensor(other) && !other.isActive());
            has_dynamic = has_dynamic || (!is_sensor(other) && !other.isStaticOrKinematicObject());
        });
        const bool rests = has_dynamic && !has_sensor;
        if (rests)
            body.forceActivationState(ISLAND_SLEEPING);
        else
            rouse(body);
        return rests;
    }

    void remove_proxy(BodyId id) override {
        ProxyBody& body = *proxies_[id].body;
        if (body.getBroadphaseHandle() != nullptr) {
            rouse(body);
            world_.removeCollisionObject(&body);
        }
        if (body.family) body.family->erase(&body);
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
                     static_cast<float>(gained.dot(direction)), !body->isActive()};
    }

    void apply(const Push& push, float impulse) override {
        btRigidBody& body = *dynamic_body(push.body);
        body.applyImpulse(to_bullet(push.direction * impulse),
                          to_bullet(push.point) - body.getCenterOfMassPosition());
    }

    void wake(BodyId id) override {
        if (btRigidBody* const body = dynamic_body(id)) body->activate();
    }

private:
    struct OwnedProxy {
        std::vector<std::unique_ptr<btCollisionShape>> parts;
        std::unique_ptr<btCollisionShape> shape;
        std::unique_ptr<ProxyBody> body;
    };

    void reshape(OwnedProxy& proxy, std::unique_ptr<btCollisionShape> shape, const Layers& layers) {
        btBroadphaseProxy& handle = *proxy.body->getBroadphaseHandle();
        world_.getPairCache()->cleanProxyFromPairs(&handle, world_.getDispatcher());
        proxy.shape = std::move(shape);
        proxy.body->setCollisionShape(proxy.shape.get());
        refilter(handle, layers);
        world_.updateSingleAabb(proxy.body.get());
    }

    static std::unique_ptr<btCapsuleShape> capsule_of(const ProxyShape& shape) {
        return std::make_unique<btCapsuleShape>(shape.radius, 2 * shape.half_length);
    }

    [[nodiscard]] btRigidBody* dynamic_body(BodyId id) const {
        btCollisionObject* const object = find(id);
        if (object == nullptr || type_of(*object) != BodyType::dynamic) return nullptr;
        return btRigidBody::upcast(object);
    }

    template <class Visit>
    void each_beside(const btCollisionObject& object, Visit visit) const {
        btVector3 low;
        btVector3 high;
        object.getCollisionShape()->getAabb(object.getWorldTransform(), low, high);
        const btVector3 reach = to_bullet(Vec3(contact_reach));
        ObjectVisitor visitor(visit);
        world_.getBroadphase()->aabbTest(low - reach, high + reach, visitor);
    }

    // Ends a proxy's rest. What leans on it is woken too, or it would be left in the air.
    void rouse(ProxyBody& body) {
        if (!body.isActive()) each_beside(body, [](btCollisionObject& other) { other.activate(); });
        body.keep_awake();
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
    return adapters::id_of(object);
}

btCollisionObject* BulletAdapter::object(BodyId body) const {
    return static_cast<const adapters::BulletEngine&>(*state().engine).find(body);
}

}  // namespace surefoot

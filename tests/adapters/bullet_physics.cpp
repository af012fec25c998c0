#include "adapters/bullet_physics.hpp"

#include <cmath>

namespace surefoot::test {
namespace {

using adapters::to_bullet;

// A hull's margin is taken off, since the scenes' outcomes are for their stated sizes.
btCollisionShape* shape_of(const io::SceneShape& shape, Keeper& keeper) {
    using Kind = io::SceneShapeKind;
    if (shape.kind == Kind::box) return keeper.make<btBoxShape>(to_bullet(shape.half_extents));
    if (shape.kind == Kind::sphere) return keeper.make<btSphereShape>(shape.radius);
    if (shape.kind == Kind::capsule)
        return keeper.make<btCapsuleShape>(shape.radius, shape.height - 2 * shape.radius);
    if (shape.kind == Kind::cylinder)
        return keeper.make<btCylinderShape>(
            btVector3(shape.radius, shape.height / 2, shape.radius));
    if (shape.kind == Kind::hull) {
        auto* const hull = keeper.make<btConvexHullShape>();
        hull->setMargin(0);
        for (const Vec3 point : shape.points)
            hull->addPoint(to_bullet(point));
        return hull;
    }
    auto* const mesh = keeper.make<btTriangleMesh>();
    const std::vector<Vec3>& vertices = shape.mesh.vertices;
    for (const auto& [a, b, c] : shape.mesh.triangles)
        mesh->addTriangle(to_bullet(vertices[a]), to_bullet(vertices[b]), to_bullet(vertices[c]));
    return keeper.make<btBvhTriangleMeshShape>(mesh, true);
}

class BulletPhysics final : public Physics {
public:
    explicit BulletPhysics(const PhysicsParams& params) {
        world_.setGravity(to_bullet(params.gravity));
        // With one direction of friction, a crate that slides straight ahead turns a little.
        world_.getSolverInfo().m_solverMode |= SOLVER_USE_2_FRICTION_DIRECTIONS;
        BulletParams bullet{.level_edits = params.level_edits};
        if (params.has_rules) {
            bullet.layers = [this](const btCollisionObject& object) {
                return traits_of(object).first;
            };
            bullet.surface = [this](const btCollisionObject& object, std::uint32_t part) {
                return has_samples_ && part == 1 ? Surface{.material = ice}
                                                 : traits_of(object).second;
            };
        }
        adapter_ = BulletAdapter::create(world_, bullet).value();
    }

    Adapter& adapter() override { return *adapter_; }

    BodyId add(const io::SceneBody& body) override {
        return add(body, shape_of(body.shape, keeper_));
    }

    std::optional<Sample> add_sample(std::size_t kind, const io::SceneBody& body) override {
        std::vector<BulletSample> samples = bullet_samples(keeper_);
        if (kind >= samples.size()) return std::nullopt;
        has_samples_ = true;
        samples[kind].sample.body = add(body, samples[kind].shape);
        return samples[kind].sample;
    }

    void remove(BodyId body) override {
        btCollisionObject* const object = adapter_->object(body);
        world_.removeCollisionObject(object);
        std::erase_if(bodies_, [&](const auto& owned) { return owned.get() == object; });
    }

    void teleport(BodyId body, const Pose& pose) override {
        btCollisionObject& object = *adapter_->object(body);
        object.setWorldTransform(to_bullet(pose));
        object.setInterpolationWorldTransform(to_bullet(pose));
        world_.updateSingleAabb(&object);
    }

    void move_to(BodyId body, const Pose& pose, float /*dt*/) override {
        adapter_->object(body)->setWorldTransform(to_bullet(pose));
    }

    void step(float dt) override { world_.stepSimulation(dt, 0); }

    std::optional<std::pair<BodyId, float>> ray(Vec3 from, Vec3 to) override {
        btCollisionWorld::ClosestRayResultCallback hit(to_bullet(from), to_bullet(to));
        world_.rayTest(to_bullet(from), to_bullet(to), hit);
        if (!hit.hasHit()) return std::nullopt;
        return std::pair(BulletAdapter::id(*hit.m_collisionObject),
                         static_cast<float>(hit.m_closestHitFraction) * glm::distance(from, to));
    }

    bool touches(BodyId sensor, BodyId visitor) override {
        for (int i = 0; i < dispatcher_.getNumManifolds(); ++i) {
            const btPersistentManifold& pair = *dispatcher_.getManifoldByIndexInternal(i);
            const BodyId a = BulletAdapter::id(*pair.getBody0());
            const BodyId b = BulletAdapter::id(*pair.getBody1());
            if (std::minmax(a, b) == std::minmax(sensor, visitor)) return pair.getNumContacts() > 0;
        }
        return false;
    }

    bool is_asleep(BodyId body) override { return !adapter_->object(body)->isActive(); }

    void ignore(BodyId first, BodyId second) override {
        adapter_->object(first)->setIgnoreCollisionCheck(adapter_->object(second), true);
    }

    void hang(BodyId id, Vec3 pivot) override {
        btRigidBody& body = *btRigidBody::upcast(adapter_->object(id));
        world_.addConstraint(keeper_.make<btHingeConstraint>(
            body, body.getWorldTransform().invXform(to_bullet(pivot)), btVector3(0, 1, 0)));
    }

    // Bullet cannot save its contacts, so both the first play and the next start without them.
    std::function<void()> save() override {
        std::vector<std::tuple<btTransform, btVector3, btVector3, int, btScalar>> saved;
        saved.reserve(bodies_.size());
        for (const auto& body : bodies_)
            saved.emplace_back(body->getWorldTransform(), body->getLinearVelocity(),
                               body->getAngularVelocity(), body->getActivationState(),
                               body->getDeactivationTime());
        const auto restore = [this, saved] {
            for (std::size_t i = 0; i < saved.size(); ++i) {
                const auto& [transform, velocity, spin, activation, still_time] = saved[i];
                bodies_[i]->setLinearVelocity(velocity);
                bodies_[i]->setAngularVelocity(spin);
                bodies_[i]->setCenterOfMassTransform(transform);
                bodies_[i]->setInterpolationWorldTransform(transform);
                bodies_[i]->forceActivationState(activation);
                bodies_[i]->setDeactivationTime(still_time);
                world_.getPairCache()->cleanProxyFromPairs(bodies_[i]->getBroadphaseHandle(),
                                                           &dispatcher_);
            }
            world_.updateAabbs();
        };
        world_.getDispatchInfo().m_deterministicOverlappingPairs = true;
        restore();
        return restore;
    }

private:
    [[nodiscard]] std::pair<Layers, Surface> traits_of(const btCollisionObject& object) const {
        const auto tag = static_cast<std::size_t>(object.getUserIndex());
        if (tag >= traits_.size()) return {};
        return traits_[tag];
    }

    // Bullet multiplies two frictions, where the scenes take their geometric mean.
    BodyId add(const io::SceneBody& body, btCollisionShape* shape) {
        const float mass = body.dynamics.mass.value_or(0);
        btVector3 inertia(0, 0, 0);
        if (mass > 0) shape->calculateLocalInertia(mass, inertia);
        btRigidBody::btRigidBodyConstructionInfo info(mass, nullptr, shape, inertia);
        info.m_startWorldTransform = to_bullet(body.pose);
        info.m_friction = std::sqrt(body.surface.friction);
        btRigidBody& made = *bodies_.emplace_back(std::make_unique<btRigidBody>(info));
        made.setCollisionFlags(made.getCollisionFlags() |
                               (body.moves ? btCollisionObject::CF_KINEMATIC_OBJECT : 0) |
                               (body.trigger ? btCollisionObject::CF_NO_CONTACT_RESPONSE : 0));
        if (body.moves) made.setActivationState(DISABLE_DEACTIVATION);
        made.setLinearVelocity(to_bullet(body.velocity));
        made.setUserIndex(static_cast<int>(traits_.size()));
        traits_.emplace_back(body.layers, body.surface);
        world_.addRigidBody(&made, static_cast<int>(body.layers.group.bits()),
                            static_cast<int>(body.layers.mask.bits()));
        return BulletAdapter::id(made);
    }

    Keeper keeper_;
    std::vector<std::unique_ptr<btRigidBody>> bodies_;
    btDefaultCollisionConfiguration configuration_;
    btCollisionDispatcher dispatcher_{&configuration_};
    btDbvtBroadphase broad_phase_;
    btSequentialImpulseConstraintSolver solver_;
    btDiscreteDynamicsWorld world_{&dispatcher_, &broad_phase_, &solver_, &configuration_};
    std::vector<std::pair<Layers, Surface>> traits_;
    bool has_samples_ = false;
    std::optional<BulletAdapter> adapter_;
};

}  // namespace

std::unique_ptr<Physics> bullet_physics(const PhysicsParams& params) {
    return std::make_unique<BulletPhysics>(params);
}

}  // namespace surefoot::test

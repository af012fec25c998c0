// Bullet's btKinematicCharacterController, with Surefoot's default size and limits. It sweeps only
// against what its ghost overlaps, which is its fast way. It does not ride platforms.
#include "bench/bullet_level.hpp"
#include "bench/walk.hpp"

#include <BulletCollision/CollisionDispatch/btGhostObject.h>
#include <BulletDynamics/Character/btKinematicCharacterController.h>

#include <surefoot/bullet.hpp>

#include <deque>

namespace surefoot::bench {
namespace {

// With Bullet's own 20 cm and 4 cm, a character sinks into every floor.
constexpr float allowed_depth = 0.002F;

class BulletCourse {
public:
    explicit BulletCourse(const Course& course) : course_(course), level_(course.level) {
        for (const Platform& platform : course.platforms) {
            btBoxShape& shape = shapes_.emplace_back(to_bullet(platform.half_extents));
            btRigidBody& body = platforms_.emplace_back(0.0F, nullptr, &shape);
            body.setCollisionFlags(btCollisionObject::CF_KINEMATIC_OBJECT);
            body.setActivationState(DISABLE_DEACTIVATION);
            body.setWorldTransform(to_bullet(platform.pose_at(0)));
            body.setInterpolationWorldTransform(body.getWorldTransform());
            world().addRigidBody(&body);
        }
    }

    btDiscreteDynamicsWorld& world() { return level_.world(); }

    void step(std::size_t tick) {
        for (std::size_t i = 0; i < platforms_.size(); ++i)
            platforms_[i].setWorldTransform(to_bullet(course_.platforms[i].pose_at(tick + 1)));
        world().stepSimulation(walk_dt, 0);
    }

private:
    const Course& course_;
    std::deque<btBoxShape> shapes_;
    std::deque<btRigidBody> platforms_;
    BulletLevel level_;
};

class Controller final : public btKinematicCharacterController {
public:
    Controller(btPairCachingGhostObject& ghost, btConvexShape& shape, const CharacterParams& params)
        : btKinematicCharacterController(&ghost, &shape, params.step_height, {0, 1, 0}) {
        m_gravity = walk_gravity;
        m_jumpAxis = m_up;
        setMaxSlope(params.max_slope);
        setMaxPenetrationDepth(allowed_depth);
    }

    void stop() {
        m_verticalVelocity = m_verticalOffset = 0;
        m_wasJumping = false;
    }

    // `onGround` also holds at the top of a jump.
    [[nodiscard]] bool stands() const { return onGround() && !m_wasJumping; }
    [[nodiscard]] float rise() const { return m_verticalVelocity; }
};

class BulletWalkers final : public Walkers {
public:
    explicit BulletWalkers(const Course& course)
        : course_(course), is_stepped_(course.is_stepped()) {
        btDiscreteDynamicsWorld& world = course_.world();
        world.getPairCache()->setInternalGhostPairCallback(&ghost_pairs_);
        world.getDispatchInfo().m_allowedCcdPenetration = allowed_depth;
        while (ghosts_.size() < course.together) {
            btPairCachingGhostObject& ghost = ghosts_.emplace_back();
            ghost.setCollisionShape(&capsule_);
            ghost.setCollisionFlags(btCollisionObject::CF_CHARACTER_OBJECT);
            controllers_.emplace_back(ghost, capsule_, params_);
            ghost.setWorldTransform(pose_at(course.walks[ghosts_.size() - 1].start));
            world.addCollisionObject(&ghost, btBroadphaseProxy::CharacterFilter,
                                     ~btBroadphaseProxy::CharacterFilter);
        }
    }

    ~BulletWalkers() override {
        for (btPairCachingGhostObject& ghost : ghosts_)
            course_.world().removeCollisionObject(&ghost);
    }

    void start(std::size_t who, Vec3 feet) override {
        ghosts_[who].setWorldTransform(pose_at(feet));
        controllers_[who].stop();
    }

    Vec3 tick(std::size_t who, const Stick& stick) override {
        btDiscreteDynamicsWorld& world = course_.world();
        Controller& controller = controllers_[who];
        if (stick.jump > 0 && controller.stands()) controller.jump({0, stick.jump, 0});
        controller.setWalkDirection(to_bullet(stick.velocity * walk_dt));
        widen_ghost(who, glm::length(stick.velocity) * walk_dt);
        // A step would drop the pairs that it has left behind.
        if (who == 0 && !is_stepped_) world.computeOverlappingPairs();
        controller.updateAction(&world, walk_dt);
        const btVector3& centre = ghosts_[who].getWorldTransform().getOrigin();
        return {centre.x(), centre.y() - params_.height / 2, centre.z()};
    }

    void step(std::size_t tick) override { course_.step(tick); }

private:
    [[nodiscard]] btTransform pose_at(Vec3 feet) const {
        return to_bullet(Pose{feet + Vec3(0, params_.height / 2, 0)});
    }

    // Its box must hold all that the tick can reach.
    void widen_ghost(std::size_t who, float stride) {
        btPairCachingGhostObject& ghost = ghosts_[who];
        const float climb = std::abs(controllers_[who].rise()) * walk_dt + 2 * params_.step_height;
        const btVector3 reach(stride, climb, stride);
        btVector3 low;
        btVector3 high;
        capsule_.getAabb(ghost.getWorldTransform(), low, high);
        course_.world().getBroadphase()->setAabb(ghost.getBroadphaseHandle(), low - reach,
                                                 high + reach, course_.world().getDispatcher());
    }

    CharacterParams params_;

    // Bullet keeps no gap, so the skin is part of its capsule.
    btCapsuleShape capsule_{params_.radius + params_.skin, params_.height - 2 * params_.radius};
    btGhostPairCallback ghost_pairs_;
    BulletCourse course_;
    bool is_stepped_;
    std::deque<btPairCachingGhostObject> ghosts_;
    std::deque<Controller> controllers_;
};

class OverBullet final : public Heroes<Adapter> {
public:
    OverBullet(const Course& course, LevelEdits edits)
        : course_(course),
          adapter_(BulletAdapter::create(course_.world(), {.level_edits = edits}).value()) {
        enter(adapter_, course);
    }

    void step(std::size_t tick) override {
        course_.step(tick);
        adapter_.after_step(walk_dt).value();
    }

private:
    BulletCourse course_;
    BulletAdapter adapter_;
};

}  // namespace

std::unique_ptr<Walkers> walkers_over_bullet(const Course& course, LevelEdits edits) {
    return std::make_unique<OverBullet>(course, edits);
}

std::unique_ptr<Walkers> bullet_walkers(const Course& course) {
    return std::make_unique<BulletWalkers>(course);
}

}  // namespace surefoot::bench

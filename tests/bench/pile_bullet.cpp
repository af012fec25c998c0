// Bullet with its own cylinder, its default solver, and its default margins, without which it would
// need its slow penetration search for every resting pair.
#include "bench/bullet_level.hpp"
#include "bench/pile.hpp"

namespace surefoot::bench {
namespace {

std::unique_ptr<btCollisionShape> rounded_shape(const Prop& prop) {
    if (prop.type == ShapeType::box) return std::make_unique<btBoxShape>(to_bullet(prop.size));
    if (prop.type != ShapeType::hull) return bullet_shape(prop);
    if (prop.points.empty())
        return std::make_unique<btCylinderShape>(btVector3(prop.size.x, prop.size.y, prop.size.x));
    // A hull's margin lies outside its points.
    auto hull = std::make_unique<btConvexHullShape>();
    for (const Vec3 point : prop.points)
        hull->addPoint(to_bullet(point - glm::normalize(point) * hull->getMargin()));
    return hull;
}

class BulletPile {
public:
    explicit BulletPile(const Pile& pile) : level_(pile.bowl) {
        btDiscreteDynamicsWorld& world = level_.world();
        world.setGravity({0, -9.81F, 0});
        // It multiplies a pair's frictions.
        const float friction = std::sqrt(pile_friction);
        world.getCollisionObjectArray()[0]->setFriction(friction);
        for (const Prop& prop : pile.bodies) {
            btCollisionShape* const shape = shapes_.emplace_back(rounded_shape(prop)).get();
            btVector3 inertia(0, 0, 0);
            shape->calculateLocalInertia(pile_mass, inertia);
            btRigidBody::btRigidBodyConstructionInfo info(pile_mass, nullptr, shape, inertia);
            info.m_startWorldTransform = to_bullet(prop.pose);
            info.m_friction = friction;
            btRigidBody& body = *bodies_.emplace_back(std::make_unique<btRigidBody>(info));
            body.setActivationState(DISABLE_DEACTIVATION);
            // Neither of the other engines works out gyroscopic torque.
            body.setFlags(0);
            world.addRigidBody(&body);
        }
    }

    void step() { level_.world().stepSimulation(pile_step, 0); }

    [[nodiscard]] std::vector<Resting> bodies() const {
        const auto plain = [](const btVector3& v) { return Vec3(v.x(), v.y(), v.z()); };
        std::vector<Resting> found;
        found.reserve(bodies_.size());
        for (const std::unique_ptr<btRigidBody>& body : bodies_)
            found.push_back(
                {plain(body->getCenterOfMassPosition()), plain(body->getLinearVelocity())});
        return found;
    }

private:
    // Before the level, whose world looks at them as it ends.
    std::vector<std::unique_ptr<btCollisionShape>> shapes_;
    std::vector<std::unique_ptr<btRigidBody>> bodies_;
    BulletLevel level_;
};

BENCHMARK(time_pile<BulletPile>)->Name("pile/bullet")->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace surefoot::bench

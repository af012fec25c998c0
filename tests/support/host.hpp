// What a character walks in: a `World` in one test program, and each adapter's engine in another.
#pragma once

#include <surefoot/character.hpp>
#include <surefoot/events.hpp>
#include <surefoot/io/scene.hpp>

#include <functional>
#include <memory>

namespace surefoot::test {

/// Its gravity is 10 m/s^2, along -y.
class Host {
public:
    virtual ~Host() = default;

    /// A box or a sphere.
    virtual BodyId add(const io::SceneBody& body) = 0;
    virtual void add(Character& who) = 0;
    virtual void step(float dt) = 0;
    virtual MoveReport move(Character& who, const Move& move) = 0;
    virtual BodyMotion motion(BodyId body) = 0;

    /// A kinematic slab, 60 m wide, with its top at this height. It keeps its velocity.
    virtual BodyId add_deck(float top, Vec3 velocity) = 0;

    /// Hinges a body to the world, about y.
    virtual void hang(BodyId body, Vec3 pivot) = 0;

    virtual ColliderId carry(BodyId character, const ColliderParams& params) = 0;
    virtual void set_collider(ColliderId collider, const ColliderParams& params) = 0;

    /// By the host's own means: what a ray hits and how far down, and what a sensor has in it.
    virtual std::pair<ColliderId, float> ray_down(Vec3 from) = 0;
    virtual bool senses(ColliderId sensor, BodyId visitor) = 0;

    /// A character's events, with stays.
    virtual std::vector<CollisionEvent> contacts(BodyId character) = 0;

    /// Gives what brings back all but the characters' states.
    virtual std::function<void()> save() = 0;
};

int host_count();
std::unique_ptr<Host> make_host(int index);

}  // namespace surefoot::test

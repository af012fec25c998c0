// What a character walks in: a `World` in one test program, and each adapter's engine in another.
#pragma once

#include <surefoot/character.hpp>
#include <surefoot/io/scene.hpp>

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
};

int host_count();
std::unique_ptr<Host> make_host(int index);

}  // namespace surefoot::test

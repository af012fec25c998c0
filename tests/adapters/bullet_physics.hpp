#pragma once

#include "adapters/bullet_shapes.hpp"
#include "adapters/physics.hpp"

#include <btBulletDynamicsCommon.h>

namespace surefoot::test {

/// Owns what Bullet only points to, and frees the newest first.
class Keeper {
public:
    Keeper() = default;
    Keeper(const Keeper&) = delete;
    Keeper& operator=(const Keeper&) = delete;

    ~Keeper() {
        while (!kept_.empty())
            kept_.pop_back();
    }

    template <class T, class... Arguments>
    T* make(Arguments&&... arguments) {
        const std::shared_ptr<T> made(new T(std::forward<Arguments>(arguments)...));
        kept_.push_back(made);
        return made.get();
    }

private:
    std::vector<std::shared_ptr<void>> kept_;
};

struct BulletSample {
    btCollisionShape* shape = nullptr;
    Sample sample;
};

std::vector<BulletSample> bullet_samples(Keeper& keeper);

}  // namespace surefoot::test

// A scene's bodies, in a world.
#pragma once

#include <surefoot/io/scene.hpp>
#include <surefoot/world.hpp>

namespace surefoot::io {

/// Whatever the library will not take is refused by its place in the scene.
class Stage {
public:
    /// The scene must outlive it.
    explicit Stage(const Scene& scene);

    /// Puts everything back as it was at time 0.
    void rewind();

    [[nodiscard]] World& world() { return world_; }
    [[nodiscard]] BodyId body(std::size_t index) const {
        return index < bodies_.size() ? bodies_[index] : BodyId::none;
    }

private:
    void build();

    const Scene& scene_;
    std::vector<Shape> shapes_;
    World world_;
    std::vector<BodyId> bodies_;
};

}  // namespace surefoot::io

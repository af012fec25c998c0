// A scene's bodies, in a world.
#pragma once

#include <surefoot/io/scene.hpp>
#include <surefoot/world.hpp>

namespace surefoot::io {

/// Whatever the library will not take is refused by its place in the scene. Each body's tag is its
/// index there.
class Stage {
public:
    /// The scene must outlive it.
    explicit Stage(const Scene& scene);

    /// Puts everything back as it was at time 0.
    void rewind();

    /// Moves the bodies through the tick that follows `ticks_played`.
    void advance(std::int64_t ticks_played);

    /// Whether anything can move, leave or notice a character. If not, the world is never stepped,
    /// and one world serves every run.
    [[nodiscard]] bool lively() const { return lively_; }

    [[nodiscard]] World& world() { return world_; }
    [[nodiscard]] BodyId body(std::size_t index) const {
        return index < bodies_.size() ? bodies_[index] : BodyId::none;
    }

private:
    // Where a kinematic body should be. The world's own floats would drift from it.
    struct Track {
        std::size_t body = 0;
        glm::dvec3 position{0.0};
        glm::dquat rotation = glm::identity<glm::dquat>();
        SceneMotion motion{};
        std::size_t next_motion = 0;
    };

    void build();
    void check_overlaps() const;
    void add_body(std::size_t index);
    void add_hinge(std::size_t index);
    void drive(Track& track, std::int64_t ticks_played);

    const Scene& scene_;
    std::vector<Shape> shapes_;
    World world_;
    std::vector<BodyId> bodies_;
    std::vector<Track> tracks_;

    // The ticks after which bodies leave, and their indices: the soonest last.
    std::vector<std::pair<std::int64_t, std::size_t>> removals_;

    bool lively_ = false;
};

}  // namespace surefoot::io

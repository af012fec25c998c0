#pragma once

#include "scenes/judge/solid.hpp"

namespace surefoot::judge {

struct Frame {
    Vector position{0.0};
    glm::dquat rotation = glm::identity<glm::dquat>();

    Frame() = default;
    explicit Frame(const Pose& pose);

    [[nodiscard]] Vector to_local(Vector point) const;
    [[nodiscard]] Vector to_world(Vector point) const;
};

/// Where a body's `moves` take it in the tick with this number, from where it was before.
Frame advanced(Frame frame, const io::SceneBody& body, const io::Scene& scene, std::size_t tick);

/// The judge's own reading of a time.
std::size_t tick_at(double seconds, const io::Scene& scene);

Vector up_of(const io::Scene& scene);

/// Which of the obstacles to measure to.
enum class Among : std::uint8_t { all, static_bodies };

/// The static and kinematic bodies that block a scene's character, at one tick.
class Obstacles {
public:
    /// The scene must outlive it.
    explicit Obstacles(const io::Scene& scene);

    /// To tick 0, and on by one tick.
    void rewind();
    void advance();

    /// At most `reach`.
    [[nodiscard]] double distance_to(const Segment& segment, double reach,
                                     Among among = Among::all) const;

    /// The gap round the character's capsule, up to one radius. Below zero where it overlaps.
    [[nodiscard]] double clearance(Vector feet, double height) const;

    /// How deep the capsule is in something, or zero.
    [[nodiscard]] double depth(Vector feet, double height, Among among) const;

    /// In the world, at tick 0.
    [[nodiscard]] std::vector<Triangle> triangles() const;

private:
    struct Obstacle {
        const io::SceneBody* body = nullptr;
        Solid solid;
        Frame in_body;
        Frame body_frame;
        double extent = 0;  ///< From the body's origin.
    };

    [[nodiscard]] Segment axis(Vector feet, double height) const;

    const io::Scene& scene_;
    std::vector<Obstacle> obstacles_;
    std::size_t tick_ = 0;
};

}  // namespace surefoot::judge

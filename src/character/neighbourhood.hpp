#pragma once

#include "character/collector.hpp"
#include "character/frame.hpp"
#include "character/gauge.hpp"
#include "character/primitives.hpp"

#include <surefoot/surroundings.hpp>

namespace surefoot::character {

/// Whose surroundings are wanted. It lives for one call of the public API.
struct Viewpoint {
    const Surroundings& world;
    const SurroundingsStatus status;
    const Gauge& gauge;
    const geometry::Kernels& kernels;
    const Layers layers;
    const BodyId own_body;
    const Frame& frame;

    /// While this stays the same, so do the static bodies, the frame, the layers and the
    /// parameters.
    std::uint64_t epoch = 0;

    Crowding crowding{};

    /// Roughly how far it will move, in the frame. It only shapes what is cached.
    Vec3 travel{0.0F};
};

/// The primitives round a character. The static ones are kept from move to move, and the moving
/// ones are gathered anew for each.
class Neighbourhood {
public:
    /// Forgets what may have changed. Call it before `cover`, and again when the frame changes.
    void refresh(const Viewpoint& view) {
        is_steady_ = epoch_ == view.epoch;
        epoch_ = view.epoch;
        if (!is_steady_) static_box_ = nowhere();
        covered_ = view.status.has_moving_bodies || has_moving() ? nowhere() : static_box_;
    }

    [[nodiscard]] bool covers(const Aabb& box) const {
        return box.min.x >= covered_.min.x && box.min.y >= covered_.min.y &&
               box.min.z >= covered_.min.z && box.max.x <= covered_.max.x &&
               box.max.y <= covered_.max.y && box.max.z <= covered_.max.z;
    }

    /// Makes sure that every primitive in the box is there. If it gathers, their numbers change.
    void cover(const Viewpoint& view, const Aabb& box) {
        if (!covers(box)) gather(view, box);
    }

    [[nodiscard]] const Primitives& primitives() const { return primitives_; }

    /// Whether any primitive is of a moving body.
    [[nodiscard]] bool has_moving() const { return primitives_.block_count() > static_end_.blocks; }

    /// Whether any is one-way or a character, and so solid only at times.
    [[nodiscard]] bool has_conditional() const { return has_conditional_; }

private:
    void gather(const Viewpoint& view, const Aabb& box);
    void gather_static(const Viewpoint& view, const Aabb& box);
    Primitives::Mark collect(const Viewpoint& view, const Aabb& box, Gather::Bodies bodies);

    static Aabb nowhere() { return {Vec3(1.0F), Vec3(-1.0F)}; }

    Primitives primitives_;
    Primitives::Mark static_end_;

    Aabb static_box_ = nowhere();
    Aabb covered_ = nowhere();
    bool has_conditional_ = false;

    // Whether the epoch has outlived a move, which makes a wide gather worth its cost.
    std::uint64_t epoch_ = 0;
    bool is_steady_ = false;

    // How far past the need a gather reaches, in radii. It follows the density of the level.
    float margin_ = 2;
};

}  // namespace surefoot::character

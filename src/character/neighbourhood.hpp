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
    Float3 travel{0.0F};
};

/// The primitives round a character. The static ones are kept from move to move, and the moving
/// ones are gathered anew for each.
class Neighbourhood {
public:
    /// What it holds of the level.
    struct Extent {
        Box3 box = nowhere();
        Primitives::Mark end{};

        /// How far past the need a gather reaches, in radii. It follows the density of the level.
        float margin = 2;

        bool has_one_way = false;
    };

    /// Forgets what may have changed. Call it before `cover`, and again when the frame changes.
    void refresh(const Viewpoint& view) {
        is_steady_ = epoch_ == view.epoch;
        epoch_ = view.epoch;
        if (!is_steady_) level_.box = nowhere();
        has_changed_ = has_changed_ || !is_steady_;
        covered_ = view.status.has_moving_bodies || has_moving() ? nowhere() : level_.box;
    }

    [[nodiscard]] bool covers(const Box3& box) const { return covered_.holds(box); }

    /// In place of `refresh` and `cover`, for a move that no moving body is near.
    void cover_level(const Viewpoint& view, const Box3& box);

    /// Whether that has nothing to do.
    [[nodiscard]] bool has_only_level(std::uint64_t epoch, const Box3& box) const {
        return epoch == epoch_ && level_.box.holds(box) && !has_moving();
    }

    /// Makes sure that every primitive in the box is there. If it gathers, their numbers change.
    void cover(const Viewpoint& view, const Box3& box) {
        if (!covers(box)) gather(view, box);
    }

    [[nodiscard]] const Primitives& primitives() const { return primitives_; }

    /// Whether any primitive is of a moving body.
    [[nodiscard]] bool has_moving() const { return primitives_.block_count() > level_.end.blocks; }

    /// Whether the bounds of any such primitive meet the box.
    [[nodiscard]] bool has_moving_in(const Box3& box) const;

    /// The blocks from this one on are of those.
    [[nodiscard]] std::uint32_t first_moving_block() const { return level_.end.blocks; }

    /// Whether any is one-way or a character, and so solid only at times.
    [[nodiscard]] bool has_conditional() const { return has_conditional_; }

    /// Copies its part of the level out, and gives the bytes used. If they are too few, the extent
    /// is left empty, and set to gather less.
    std::size_t pack(Extent& extent, std::span<std::byte> bytes);

    /// Takes that back, as gathered in this epoch.
    void unpack(const Extent& extent, std::span<const std::byte> bytes, std::uint64_t epoch);

    /// Since the last `unpack`.
    [[nodiscard]] bool has_changed() const { return has_changed_; }

private:
    void gather(const Viewpoint& view, const Box3& box);
    void gather_static(const Viewpoint& view, const Box3& box);
    Primitives::Mark collect(const Viewpoint& view, const Box3& box, Gather::Bodies bodies);

    static Box3 nowhere() { return {Float3(1.0F), Float3(-1.0F)}; }

    Primitives primitives_;
    Extent level_;
    bool has_changed_ = false;

    Box3 covered_ = nowhere();
    bool has_conditional_ = false;

    // Whether the epoch has outlived a move, which makes a wide gather worth its cost.
    std::uint64_t epoch_ = 0;
    bool is_steady_ = false;
};

}  // namespace surefoot::character

// The geometry round a character. The level's part is kept from move to move, and that of moving
// bodies is gathered anew for each. What a cache holds never changes a result.
#pragma once

#include "character/query/collector.hpp"

namespace surefoot::character {

/// The static geometry that a cache holds is good for as long as all this stays the same.
struct CacheKey {
    Float3 origin{0.0F};
    Float3 up{0.0F};
    Layers layers{};
    Stamp stamp = Stamp::none;
    float radius = 0;

    friend bool operator==(const CacheKey& a, const CacheKey& b) = default;
};

class GeometryCache {
public:
    /// The margin never grows past this many radii.
    explicit GeometryCache(float max_margin) : max_margin_(max_margin) {}

    /// Forgets what may have changed. Call it before `cover`, and again when the frame changes.
    void refresh(const GatherContext& context) {
        const CacheKey key{context.frame.origin(), context.frame.up(), context.layers,
                           context.status.stamp, context.metrics.radius};
        is_steady_ = key.stamp != Stamp::none && key == level_.key;
        if (!is_steady_) {
            level_.key = key;
            level_.box = nowhere();
        }
        refresh_moving(context);
    }

    /// Forgets the moving bodies alone.
    void refresh_moving(const GatherContext& context) {
        moving_box_ = nowhere();
        const bool has_moving = primitives_.surfaces.size() > level_.surfaces;
        covered_ = context.status.has_moving_bodies || has_moving ? nowhere() : level_.box;
    }

    /// This many characters, who are near each other, are about to use it in turn.
    void share(std::size_t characters) { sharers_ = characters; }

    /// For characters who are somewhere else.
    void forget_place() {
        level_.box = moving_box_ = covered_ = nowhere();
        is_too_dense_ = false;
    }

    [[nodiscard]] const CacheKey& key() const { return level_.key; }
    [[nodiscard]] bool covers(const Box3& box) const { return covered_.holds(box); }

    /// Makes sure that every primitive in the box is there. If it gathers, their numbers change.
    void cover(const GatherContext& context, const Box3& box) {
        if (covers(box)) return;
        if (!level_.box.holds(box)) gather_level(context, box);
        gather_moving(context, box);
    }

    /// The same for the primitives of moving bodies alone.
    void cover_moving(const GatherContext& context, const Box3& box) {
        if (!moving_box_.holds(box)) gather_moving(context, box);
    }

    [[nodiscard]] const Primitives& primitives() const { return primitives_; }

    /// The primitives from this one on are of moving bodies.
    [[nodiscard]] std::uint32_t first_moving() const {
        return level_.blocks * geometry::block_width;
    }

    /// Whether it holds a moving body of this type.
    [[nodiscard]] bool has(BodyType type) const {
        const auto moving = std::span(primitives_.surfaces).subspan(level_.surfaces);
        return std::ranges::find(moving, type, &CachedSurface::type) != moving.end();
    }

    /// See `CachedSurface::is_conditional`.
    [[nodiscard]] bool has_conditional() const { return has_conditional_; }

private:
    /// What it holds of the level.
    struct Level {
        CacheKey key{};
        Box3 box = nowhere();
        std::uint32_t blocks = 0, solids = 0, surfaces = 0;
        bool has_conditional = false;

        /// How far past the need a gather reaches, in radii. It follows the density of the level.
        float margin = 2;
    };

    [[nodiscard]] std::optional<Box3> shared_box(const Box3& box, const Metrics& metrics) const;
    void gather_level(const GatherContext& context, const Box3& box);
    void gather_moving(const GatherContext& context, const Box3& box);
    void collect(const GatherContext& context, const Box3& box, Gather::Bodies bodies);

    static Box3 nowhere() { return {Float3(1.0F), Float3(-1.0F)}; }

    Primitives primitives_;
    float max_margin_;
    Level level_;
    Box3 moving_box_ = nowhere();
    Box3 covered_ = nowhere();  // Where it holds both.
    std::size_t sharers_ = 1;
    bool is_too_dense_ = false;  // To hold for all of them.
    bool is_steady_ = false;     // The key has outlived a move, so a wide gather is worth its cost.
    bool has_conditional_ = false;
};

}  // namespace surefoot::character

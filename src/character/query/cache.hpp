// The geometry round a character. The level's part is kept from move to move, and that of moving
// bodies is gathered anew for each. What a cache holds never changes a result.
#pragma once

#include "base/fingerprint.hpp"
#include "character/query/primitives.hpp"

#include <surefoot/character.hpp>

namespace surefoot::character {

using detail::Workspace;
struct Nearby;
struct Standstill;

/// The static geometry that a cache holds is good for as long as all this stays the same.
struct CacheKey {
    Float3 origin{0.0F};
    Float3 up{0.0F};
    Layers layers{};
    Stamp stamp = Stamp::none;
    float radius = 0;
    BodyId asker = BodyId::none;  ///< If the level may depend on who asks.

    friend bool operator==(const CacheKey& a, const CacheKey& b) = default;
};

class GeometryCache {
public:
    /// The margin never grows past this many radii.
    explicit GeometryCache(float max_margin = 6) : max_margin_(max_margin) {}

    /// Forgets what may have changed. Call it before `cover`, and again when the frame changes.
    void refresh(const Nearby& nearby);
    void refresh_moving(const Nearby& nearby);  ///< Forgets the moving bodies alone.

    /// This many characters, who are near each other, are about to use it in turn.
    void share(std::size_t characters) { sharers_ = characters; }

    /// For characters who are somewhere else, or see another level.
    void forget_place() {
        level_box_ = unchecked_box_ = moving_box_ = covered_ = nowhere();
        is_too_dense_ = is_steady_ = false;
    }

    [[nodiscard]] const CacheKey& key() const { return key_; }
    [[nodiscard]] const Box3& moving_box() const { return moving_box_; }
    [[nodiscard]] std::uint32_t gathers() const { return gathers_; }
    [[nodiscard]] bool has_moving() const { return primitives_.surfaces.size() > level_surfaces_; }
    [[nodiscard]] bool covers(const Box3& box) const { return covered_.holds(box); }

    /// Makes sure that every primitive in the box is there. If it gathers, their numbers change.
    void cover(const Nearby& nearby, const Box3& box) {
        if (covers(box)) [[likely]]
            return;
        if (!level_box_.holds(box)) gather_level(nearby, box);
        gather_moving(nearby, box);
    }

    /// The same for the primitives of moving bodies alone.
    void cover_moving(const Nearby& nearby, const Box3& box) {
        if (!moving_box_.holds(box)) gather_moving(nearby, box);
    }

    [[nodiscard]] const Primitives& primitives() const { return primitives_; }

    /// The primitives from this one on are of moving bodies.
    [[nodiscard]] std::uint32_t first_moving() const { return level_blocks_ * block_width; }

    /// Whether it is known that a point is outside the bounds of every solid of the level.
    [[nodiscard]] bool is_in_the_open(Float3 point) const {
        const auto may_hold = [&](const Solid& one) { return one.bounds.meets({point, point}); };
        return level_box_.holds({point, point}) &&
               std::ranges::none_of(primitives_.solids, may_hold);
    }

    /// Whether it holds a moving body of this type.
    [[nodiscard]] bool has(BodyType type) const {
        const auto moving = std::span(primitives_.surfaces).subspan(level_surfaces_);
        return std::ranges::find(moving, type, &CachedSurface::type) != moving.end();
    }

private:
    [[nodiscard]] bool fingerprints() const { return key_.stamp == Stamp::none && sharers_ < 2; }
    [[nodiscard]] std::optional<Box3> shared_box(const Box3& box, const Metrics& metrics) const;
    void gather_level(const Nearby& nearby, const Box3& box);
    void gather_moving(const Nearby& nearby, const Box3& box);
    void collect(const Nearby& nearby, const Box3& box, Gather::Bodies bodies);

    Primitives primitives_;

    // What it holds of the level: in which box, and how much of each list that is.
    CacheKey key_{};
    Box3 level_box_ = nowhere();
    std::uint32_t level_blocks_ = 0, level_solids_ = 0, level_surfaces_ = 0;

    // With no stamp and one user, each move sets `level_box_` aside until the fingerprint holds.
    Box3 unchecked_box_ = nowhere();
    base::Fingerprint fingerprint_;

    // How far past the need a gather reaches, in radii. It follows the density of the level.
    float margin_ = 2;
    float max_margin_;

    Box3 moving_box_ = nowhere();
    Box3 covered_ = nowhere();  // Where it holds both.
    std::uint32_t gathers_ = 0;
    std::size_t sharers_ = 1;
    bool is_too_dense_ = false;  // To hold for all of them.
    bool is_steady_ = false;     // The level outlived a move, so a wide gather is worth its cost.
};

}  // namespace surefoot::character

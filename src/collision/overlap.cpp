// Overlaps and penetration: each convex part of the volume against each solid or triangle near it.
#include "geometry/convex/overlap.hpp"
#include "collision/queries.hpp"
#include "collision/volume.hpp"
#include "shapes/enclosure.hpp"

namespace surefoot::collision {
namespace {

using geometry::Frame;

// A convex part of the volume and one of a piece, both in the piece's frame.
struct Pair {
    const Convex& first;
    const Convex& second;
    const Piece& piece;
    const Frame& frame;
    std::uint32_t triangle;
    double tolerance;

    [[nodiscard]] bool overlaps() const { return geometry::overlap(first, second, tolerance); }
};

// `first` and its bounds are in the piece's frame.
template <class Wants, class Visit>
void each_pair(const Convex& first, const Aabb& bounds, const Piece& piece, const Frame& frame,
               double tolerance, const Wants& wants, Visit& visit) {
    shapes::each_triangle(piece.shape->triangles, geometry::unscaled(bounds, piece.scale),
                          [&](Vec3 a, Vec3 b, Vec3 c, std::uint32_t triangle) {
                              if (!wants(piece.part_of(triangle))) return;
                              const geometry::Corners at = scaled_corners(piece, a, b, c);
                              if (!geometry::is_beside(first, at))
                                  visit({first, Convex::triangle(at[0], at[1], at[2]), piece, frame,
                                         triangle, tolerance});
                          });
}

// Calls `visit(pair)` for those near each other, if `wants(part)`.
template <class Wants, class Visit>
void each_pair(const Convex& convex, const Aabb& bounds, const Piece& whole, const Wants& wants,
               Visit&& visit) {
    shapes::each_piece(whole, bounds, [&](const Piece& piece) {
        if (!piece.shape->has_triangles() && !wants(piece.part_of(no_part))) return;
        const Frame frame(piece.pose);
        const double tolerance = touch_tolerance(geometry::magnitude(bounds), piece);
        if (!piece.shape->has_triangles())
            return visit({convex.seen_from(frame), shapes::convex_of(piece, Frame()), piece, frame,
                          no_part, tolerance});
        if (is_at_origin(piece))
            return each_pair(convex, bounds, piece, frame, tolerance, wants, visit);
        const Convex first = convex.seen_from(frame);
        each_pair(first, first.bounds(), piece, frame, tolerance, wants, visit);
    });
}

// Keeps the overlapping colliders that have the lowest ids. With no room, it stops at the first.
class Overlaps {
public:
    Overlaps(std::span<Target> buffer, const Filter& filter) : buffer_(buffer), filter_(filter) {}

    void search(const Colliders& colliders, const Convex& convex) {
        const Aabb bounds = convex.bounds();
        for (const BroadPhase* phase : colliders.phases()) {
            geometry::walk_overlaps(phase->tree(), bounds, [&](std::uint32_t leaf) {
                if (!done() && passes(filter_, colliders.at(leaf)))
                    test(convex, bounds, colliders.at(leaf));
                return !done();
            });
        }
    }

    [[nodiscard]] FoundList<Target> found() const { return {buffer_.first(size_), truncated_}; }

private:
    [[nodiscard]] bool done() const { return truncated_ && buffer_.empty(); }

    void test(const Convex& convex, const Aabb& bounds, const Collider& collider) {
        std::optional<Target> lowest;
        const auto is_lower = [&](std::uint32_t part) {
            return !lowest || (!buffer_.empty() && part < lowest->part);
        };
        each_pair(convex, bounds, collider.piece(), is_lower, [&](const Pair& pair) {
            if (!pair.overlaps()) return;
            const Target target = target_of(collider, pair.piece, pair.triangle);
            if (!filter_.rule || filter_.rule(target)) lowest = target;
        });
        if (!lowest && collider.trigger && shapes::encloses(collider.piece(), convex.centre())) {
            const Target target = target_of(collider, collider.piece(), no_part);
            if (!filter_.rule || filter_.rule(target)) lowest = target;
        }
        if (lowest) keep(*lowest);
    }

    void keep(const Target& target) {
        const std::span<Target> kept = buffer_.first(size_);
        const auto place = std::partition_point(kept.begin(), kept.end(), [&](const Target& other) {
            return other.collider < target.collider;
        });
        if (place != kept.end() && place->collider == target.collider) {
            if (target.part < place->part) *place = target;
            return;
        }
        const auto index = static_cast<std::size_t>(place - kept.begin());
        truncated_ = truncated_ || size_ == buffer_.size();
        size_ = std::min(size_ + 1, buffer_.size());
        if (index == size_) return;
        std::shift_right(buffer_.data() + index, buffer_.data() + size_, 1);
        buffer_[index] = target;
    }

    std::span<Target> buffer_;
    const Filter& filter_;
    std::size_t size_ = 0;
    bool truncated_ = false;
};

void keep_deepest(std::optional<Penetration>& deepest, const geometry::WayOut& way,
                  std::uint32_t part) {
    const Penetration found{Vec3(way.direction), static_cast<float>(way.depth), part};
    if (!(found.depth > 0)) return;
    if (!deepest || found.depth > deepest->depth ||
        (found.depth == deepest->depth && part < deepest->part))
        deepest = found;
}

}  // namespace

FoundList<Target> overlap(const Colliders& colliders, const Volume& volume,
                          std::span<Target> buffer, const Filter& filter) {
    if (const Result<> checked = check_solid(volume); !checked) return {checked.error(), buffer};
    Overlaps overlaps(buffer, filter);
    each_convex(volume, [&](const Convex& convex) { overlaps.search(colliders, convex); });
    return overlaps.found();
}

Found<> overlap_any(const Colliders& colliders, const Volume& volume, const Filter& filter) {
    const FoundList<Target> found = overlap(colliders, volume, {}, filter);
    return found.refused() ? Found<>(true, found.error()) : Found<>(found.truncated());
}

Found<Penetration> penetration(const Volume& volume, const Piece& other) {
    if (const Result<> checked = check_solid(volume); !checked) return checked.error();
    std::optional<Penetration> deepest;
    each_convex(volume, [&](const Convex& convex) {
        const auto any = [](std::uint32_t) { return true; };
        each_pair(convex, convex.bounds(), other, any, [&](const Pair& pair) {
            if (!pair.overlaps()) return;
            geometry::WayOut way = geometry::way_out(pair.first, pair.second, pair.tolerance);
            way.direction = pair.frame.turn(way.direction);
            keep_deepest(deepest, way, pair.piece.part_of(pair.triangle));
        });
    });
    return deepest;
}

}  // namespace surefoot::collision

namespace surefoot {

Found<Penetration> penetration(const Volume& first, const Volume& second) {
    using namespace collision;
    if (const Result<> checked = check_placed(second); !checked) return checked.error();
    if (const auto* const placed = std::get_if<PlacedShape>(&second))
        return collision::penetration(first, piece_of(*placed));
    if (const Result<> checked = check_solid(first); !checked) return checked.error();
    const Convex other = convex_of(second);
    std::optional<Penetration> deepest;
    each_convex(first, [&](const Convex& convex) {
        const double tolerance = touch_share * (geometry::magnitude(convex.bounds()) +
                                                geometry::magnitude(other.bounds()));
        if (geometry::overlap(convex, other, tolerance))
            keep_deepest(deepest, geometry::way_out(convex, other, tolerance), no_part);
    });
    return deepest;
}

}  // namespace surefoot

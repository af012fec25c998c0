#include "collision/hits.hpp"

#include "collision/queries.hpp"

#include <tuple>

namespace surefoot::collision {
namespace {

// A total order, so that which of two hits is kept never depends on which came first.
bool comes_before(const Hit& a, const Hit& b) {
    if (a.distance != b.distance) return a.distance < b.distance;
    const auto key = [](const Hit& hit) {
        return std::tuple(!hit.started_inside, hit.target.collider, hit.target.part, hit.point.x,
                          hit.point.y, hit.point.z, hit.normal.x, hit.normal.y, hit.normal.z);
    };
    return key(a) < key(b);
}

Result<> find_hits(const Colliders& colliders, const Cast& cast, Hits& hits) {
    if (const Ray* const ray = std::get_if<Ray>(&cast)) return find_hits(colliders, *ray, hits);
    if (const Line* const line = std::get_if<Line>(&cast)) return find_hits(colliders, *line, hits);
    return find_hits(colliders, *std::get_if<ShapeCast>(&cast), hits);
}

}  // namespace

bool Hits::same_place(const Hit& a, const Hit& b) const {
    if (a.target.collider != b.target.collider) return false;
    if (!merge_distance_) return a.target.part == b.target.part;
    return std::abs(a.distance - b.distance) <= *merge_distance_ + 4 * touch_share * a.distance &&
           a.started_inside == b.started_inside;
}

bool Hits::offer(const Target& target, const geometry::Impact& impact,
                 const geometry::Frame& frame) {
    if (impact.distance > limit_ || (filter_.rule && !filter_.rule(target))) return false;
    const Hit hit{target, Vec3(frame.to_world(impact.point)), Vec3(frame.turn(impact.normal)),
                  static_cast<float>(impact.distance), impact.started_inside};
    // The place to fill: that of its twin, or else a new one at the end.
    std::size_t place = 0;
    while (place < size_ && !same_place(buffer_[place], hit))
        ++place;
    if (place == buffer_.size()) {
        truncated_ = true;
        if (buffer_.empty()) {
            set_limit(-1);
            return false;
        }
        --place;
    }
    const bool kept = place == size_ || comes_before(hit, buffer_[place]);
    if (kept) {
        size_ = std::max(size_, place + 1);
        for (; place > 0 && comes_before(hit, buffer_[place - 1]); --place)
            buffer_[place] = buffer_[place - 1];
        buffer_[place] = hit;
    }
    // A little beyond the last, for what would round to the same distance.
    if (wanted_ == Wanted::closest || truncated_)
        limit_ = std::min(limit_, buffer_.back().distance * (1 + touch_share));
    return kept;
}

// The hit is kept where the caller will read it, as a copy would wait for each field.
Found<Hit> cast(const Colliders& colliders, const Cast& cast, const Filter& filter) {
    Found<Hit> found;
    Hits hits(Hits::Wanted::closest, {&found.emplace(), 1}, filter);
    if (const Result<> asked = find_hits(colliders, cast, hits); !asked)
        found = asked.error();
    else if (hits.kept().empty())
        found.reset();
    return found;
}

Found<> cast_any(const Colliders& colliders, const Cast& cast, const Filter& filter) {
    Hits hits(Hits::Wanted::any, {}, filter);
    if (const Result<> asked = find_hits(colliders, cast, hits); !asked)
        return Found<>(true, asked.error());
    return Found<>(hits.truncated());
}

FoundList<Hit> cast_all(const Colliders& colliders, const Cast& cast, std::span<Hit> buffer,
                        const Filter& filter) {
    Hits hits(Hits::Wanted::all, buffer, filter);
    if (const Result<> asked = find_hits(colliders, cast, hits); !asked)
        return {asked.error(), buffer};
    return {hits.kept(), hits.truncated()};
}

}  // namespace surefoot::collision

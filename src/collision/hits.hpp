// Keeps the closest hits of a query, whatever the order in which they are found.
#pragma once

#include "collision/search.hpp"

#include <surefoot/query.hpp>

namespace surefoot::collision {

class Hits {
public:
    enum class Wanted : std::uint8_t { closest, any, all };

    /// The buffer holds one hit for `closest`, and none for `any`.
    Hits(Wanted wanted, std::span<Hit> buffer, const Filter& filter)
        : wanted_(wanted), buffer_(buffer), filter_(filter) {}

    /// No hit beyond this can matter any more. Below zero, none at all can.
    [[nodiscard]] const float& limit() const { return limit_; }
    void set_limit(float limit) { limit_ = limit; }

    /// For rays, which meet several triangles where those share an edge: hits on one collider that
    /// are this close are one. Without it, hits on one part are.
    void merge_within(double distance) { merge_distance_ = static_cast<float>(distance); }

    /// The impact is in the coordinates of the frame. Gives whether it was kept.
    bool offer(const Target& target, const geometry::Impact& impact, const geometry::Frame& frame);

    [[nodiscard]] const Filter& filter() const { return filter_; }
    [[nodiscard]] std::span<const Hit> kept() const { return buffer_.first(size_); }
    [[nodiscard]] bool wants_closest() const { return wanted_ == Wanted::closest; }
    [[nodiscard]] bool truncated() const { return truncated_; }

    [[nodiscard]] std::optional<Hit> closest() const {
        return size_ > 0 ? std::optional(buffer_[0]) : std::nullopt;
    }

private:
    [[nodiscard]] bool same_place(const Hit& a, const Hit& b) const;

    Wanted wanted_;
    std::span<Hit> buffer_;
    const Filter& filter_;
    std::size_t size_ = 0;
    bool truncated_ = false;
    float limit_ = 0;
    std::optional<float> merge_distance_;
};

/// These check their input, and then offer what they find.
Result<> find_hits(const Colliders& colliders, const Ray& ray, Hits& hits);
Result<> find_hits(const Colliders& colliders, const Line& line, Hits& hits);
Result<> find_hits(const Colliders& colliders, const ShapeCast& cast, Hits& hits);

}  // namespace surefoot::collision

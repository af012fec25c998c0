// What can be asked of a world, and what comes back.
//
// Two things *touch* when the gap between them is within rounding of zero: about a millionth of
// their coordinates and size. Touching is not overlapping. A cast that starts touching hits at
// distance zero if it moves inward, and does not hit if it moves away or along. One that starts
// deeper hits at distance zero, whichever way it goes, with `Hit::started_inside`.
#pragma once

#include <surefoot/ids.hpp>
#include <surefoot/math.hpp>
#include <surefoot/result.hpp>
#include <surefoot/shape.hpp>

#include <cstddef>
#include <limits>
#include <optional>
#include <span>
#include <variant>

namespace surefoot {

/// A distance with no end.
inline constexpr float unlimited = (std::numeric_limits<float>::max)();

struct Sphere {
    /// In the world.
    Vec3 centre{0.0F};

    /// In metres, from 0, which makes a point, to 1e8.
    float radius = 0;
};

struct Capsule {
    /// The centres of its two ends, in the world.
    Vec3 a{0.0F};
    Vec3 b{0.0F};

    /// In metres, from 0 to 1e8.
    float radius = 0;
};

struct Box {
    /// In metres, from above 0 to 1e8.
    Vec3 half_extents{0.5F};
    Pose pose{};
};

/// A `Shape`, in the world.
struct PlacedShape {
    Shape shape{};
    Pose pose{};

    /// Applied before the pose, and within the limits of `BodyParams::scale`.
    Vec3 scale{1.0F};
};

/// A solid to ask with: convex, or a compound of convex parts.
using Volume = std::variant<Sphere, Capsule, Box, PlacedShape>;

/// A mesh has no inside, so a ray that starts on one of its triangles leaves it, either way. One
/// that starts on a heightfield hits it if it goes under.
struct Ray {
    /// In the world.
    Vec3 origin{0.0F};

    /// Of any length but zero.
    Vec3 direction{0.0F};

    /// In metres, zero or more.
    float max_distance = unlimited;
};

/// A ray between two points. One that ends touching a surface hits it, so nothing slips through
/// where one line ends and the next starts. One of no length is a ray of no length along -y.
struct Line {
    /// In the world.
    Vec3 from{0.0F};
    Vec3 to{0.0F};
};

/// A solid that moves without turning. What it only grazes, it passes.
struct ShapeCast {
    Volume volume{};

    /// Of any length but zero.
    Vec3 direction{0.0F};

    /// In metres, zero or more.
    float max_distance = unlimited;
};

using Cast = std::variant<Ray, Line, ShapeCast>;

/// Where to look for the closest point, and how far.
struct Nearby {
    /// In the world.
    Vec3 point{0.0F};

    /// In metres, zero or more.
    float max_distance = unlimited;
};

struct Hit {
    Target target{};

    /// On the collider's surface, in the world. With `started_inside`, some point where the two
    /// overlap.
    Vec3 point{0.0F};

    /// Of unit length, out of the collider and toward what asked. With `started_inside` it is
    /// against the cast; `penetration` gives the way out.
    Vec3 normal{0.0F};

    /// How far the cast went, or how far away the closest point is, in metres.
    float distance = 0;

    bool started_inside = false;
};

/// The shortest move that takes the first of two shapes out of the second.
struct Penetration {
    /// Of unit length.
    Vec3 direction{0.0F};

    /// In metres, above zero.
    float depth = 0;

    /// The part of the second shape. Of many that overlap, this is the deepest.
    std::uint32_t part = no_part;
};

/// The start of the caller's buffer, filled with what was found. A refused list is not empty: it
/// has one entry, at distance zero, whose target names no body.
template <class T>
class [[nodiscard]] FoundList : public Refusable {
public:
    FoundList() = default;
    FoundList(std::span<const T> items, bool truncated) : items_(items), truncated_(truncated) {}

    /// A refusal. It has its entry even if the buffer has no room for one.
    FoundList(const Error& error, std::span<T> buffer) : Refusable(error) {
        static const T blocked{};
        items_ = {&blocked, 1};
        if (!buffer.empty()) buffer.front() = blocked;
    }

    [[nodiscard]] std::size_t size() const { return items_.size(); }
    [[nodiscard]] bool empty() const { return items_.empty(); }
    [[nodiscard]] auto begin() const { return items_.begin(); }
    [[nodiscard]] auto end() const { return items_.end(); }

    /// `index` is under `size()`.
    const T& operator[](std::size_t index) const { return items_[index]; }

    /// The buffer was too small. What was left out comes after all that is here.
    [[nodiscard]] bool truncated() const { return truncated_; }

private:
    std::span<const T> items_{};
    bool truncated_ = false;
};

/// Nothing if they are apart or only touch. `second` may also be a mesh or a heightfield. This one
/// query may allocate, and its last bits may differ between platforms.
Found<Penetration> penetration(const Volume& first, const Volume& second);

}  // namespace surefoot

// The vectors that a move works with. GLM's are written a float at a time and copied two at a time,
// and a processor that reads back half-written pairs stalls: on every call and every copy. These
// stay in one register. Each operation rounds as GLM's does, with or without vector instructions.
#pragma once

#include "geometry/simd/float3_lanes.hpp"

#include <surefoot/math.hpp>

#include <algorithm>
#include <cmath>

namespace surefoot::geometry {

/// A vector in a move's frame, where up is +y.
class Float3 {
public:
    Float3() = default;
    explicit Float3(float all) : lanes_(lanes::of(all)) {}
    Float3(float x, float y, float z) : lanes_(lanes::of(x, y, z)) {}
    explicit Float3(const Vec3& same) : lanes_(lanes::load(same)) {}

    /// A template, so that it gives way to the one above where `Floats` is `Vec3`.
    template <class = void>
    explicit Float3(lanes::Floats floats) : lanes_(floats) {}

    explicit operator Vec3() const { return lanes::stored(lanes_); }
    [[nodiscard]] lanes::Floats floats() const { return lanes_; }

    [[nodiscard]] float x() const { return lanes::get<0>(lanes_); }
    [[nodiscard]] float y() const { return lanes::get<1>(lanes_); }
    [[nodiscard]] float z() const { return lanes::get<2>(lanes_); }
    void set_y(float y) { lanes_ = lanes::with_y(lanes_, y); }

    friend Float3 operator+(Float3 a, Float3 b) { return Float3(lanes::add(a.lanes_, b.lanes_)); }
    friend Float3 operator-(Float3 a, Float3 b) {
        return Float3(lanes::subtract(a.lanes_, b.lanes_));
    }
    friend Float3 operator*(Float3 a, Float3 b) {
        return Float3(lanes::multiply(a.lanes_, b.lanes_));
    }
    friend Float3 operator+(Float3 a, float k) { return a + Float3(k); }
    friend Float3 operator-(Float3 a, float k) { return a - Float3(k); }
    friend Float3 operator*(Float3 a, float k) { return a * Float3(k); }
    friend Float3 operator/(Float3 a, float k) { return Float3(lanes::divide(a.lanes_, k)); }
    friend Float3 operator-(Float3 a) { return Float3(lanes::negate(a.lanes_)); }
    Float3& operator+=(Float3 other) { return *this = *this + other; }
    Float3& operator-=(Float3 other) { return *this = *this - other; }
    Float3& operator*=(float k) { return *this = *this * k; }
    Float3& operator/=(float k) { return *this = *this / k; }
    friend bool operator==(Float3 a, Float3 b) { return lanes::all_equal(a.lanes_, b.lanes_); }

private:
    lanes::Floats lanes_;
};

inline float dot(Float3 a, Float3 b) {
    const Float3 products = a * b;
    return products.x() + products.y() + products.z();
}

inline Float3 cross(Float3 a, Float3 b) {
    const auto rotated = [](Float3 v) { return Float3(lanes::rotate(v.floats())); };
    return rotated(a * rotated(b) - b * rotated(a));
}

inline bool is_zero(Float3 v) {
    return v == Float3(0.0F);
}

/// What is left without the part along a normal, which is of unit length or zero.
inline Float3 in_plane(Float3 v, Float3 normal) {
    return v - normal * dot(v, normal);
}

/// As much of `whole`, from none to all, as `v` has in its direction.
inline Float3 part_along(Float3 v, Float3 whole) {
    const float length2 = dot(whole, whole);
    return whole * (length2 > 0 ? std::clamp(dot(v, whole) / length2, 0.0F, 1.0F) : 0);
}

inline float length_of(Float3 v) {
    return std::sqrt(dot(v, v));
}

inline float distance_between(Float3 a, Float3 b) {
    return length_of(b - a);
}

inline Float3 normalize(Float3 v) {
    return v * (1 / length_of(v));
}

/// The same vector, or as much of it as has this length.
inline Float3 capped(Float3 v, float length) {
    const float whole = length_of(v);
    return whole > length ? v * (length / whole) : v;
}

inline Float3 min(Float3 a, Float3 b) {
    return Float3(lanes::min(b.floats(), a.floats()));
}

inline Float3 max(Float3 a, Float3 b) {
    return Float3(lanes::max(b.floats(), a.floats()));
}

inline Float3 absolute(Float3 v) {
    return Float3(lanes::absolute(v.floats()));
}

/// Whether each part of `a` is no more than that of `b`.
inline bool at_most(Float3 a, Float3 b) {
    return lanes::all_at_most(a.floats(), b.floats());
}

/// Whether the sizes of these vectors together are within a limit along each axis, so that each is.
bool are_within(float limit, const auto&... vectors) {
    return at_most((absolute(Float3(vectors)) + ...), Float3(limit));
}

/// The part across up.
inline Float3 horizontal(Float3 v) {
    return Float3(lanes::without_y(v.floats()));
}

/// The length of that part.
inline float horizontal_length(Float3 v) {
    const Float3 squares = v * v;
    return std::sqrt(squares.x() + squares.z());
}

/// The direction of that part, or zero if it has none.
inline Float3 heading_of(Float3 v) {
    const float length = horizontal_length(v);
    return length > 0 ? horizontal(v) / length : Float3(0.0F);
}

/// The rise over the run of a surface with this normal, which points up.
inline float gradient(Float3 normal) {
    return horizontal_length(normal) / normal.y();
}

inline Float3 upward(float height) {
    return Float3(lanes::only_y(height));
}

struct Box3 {
    Float3 min;
    Float3 max;

    friend bool operator==(const Box3& a, const Box3& b) = default;

    [[nodiscard]] bool holds(const Box3& other) const {
        return at_most(geometry::max(min - other.min, other.max - max), Float3(0.0F));
    }
    [[nodiscard]] bool meets(const Box3& other) const {
        return at_most(geometry::max(min, other.min), geometry::min(max, other.max));
    }
    [[nodiscard]] Box3 with(const Box3& other) const {
        return {geometry::min(min, other.min), geometry::max(max, other.max)};
    }

    /// By this much on every side, and further on the sides that `ahead` points to.
    [[nodiscard]] Box3 grown(Float3 all_round, Float3 ahead = Float3(0.0F)) const {
        return {min - all_round + geometry::min(ahead, Float3(0.0F)),
                max + all_round + geometry::max(ahead, Float3(0.0F))};
    }
};

/// A box that holds nothing.
inline Box3 nowhere() {
    return {Float3(1.0F), Float3(-1.0F)};
}

inline Box3 box_around(Float3 a, Float3 b, Float3 c) {
    return {min(min(a, b), c), max(max(a, b), c)};
}

/// The images of the three axes.
struct Float3x3 {
    Float3 x{1, 0, 0};
    Float3 y{0, 1, 0};
    Float3 z{0, 0, 1};

    Float3x3() = default;
    Float3x3(Float3 first, Float3 second, Float3 third) : x(first), y(second), z(third) {}
    explicit Float3x3(const glm::mat3& same) : x(same[0]), y(same[1]), z(same[2]) {}
    explicit operator glm::mat3() const { return {Vec3(x), Vec3(y), Vec3(z)}; }

    friend Float3 operator*(const Float3x3& m, Float3 v) {
        return m.x * v.x() + m.y * v.y() + m.z * v.z();
    }
};

/// A point in the world, in double precision.
class Double3 {
public:
    Double3() = default;
    explicit Double3(Float3 same) : lanes_(lanes::widen(same.floats())) {}
    explicit Double3(const Vec3& same) : Double3(Float3(same)) {}
    explicit Double3(const glm::dvec3& same) : lanes_(lanes::wide(same.x, same.y, same.z)) {}
    explicit Double3(double all) : lanes_(lanes::wide(all, all, all)) {}

    [[nodiscard]] Float3 rounded() const { return Float3(lanes::narrow(lanes_)); }
    explicit operator glm::dvec3() const { return lanes::stored(lanes_); }

    friend Double3 operator+(Double3 a, const Double3& b) {
        a.lanes_ = lanes::add(a.lanes_, b.lanes_);
        return a;
    }
    friend Double3 operator-(Double3 a, const Double3& b) {
        a.lanes_ = lanes::subtract(a.lanes_, b.lanes_);
        return a;
    }

private:
    lanes::Doubles lanes_;
};

}  // namespace surefoot::geometry

// The vectors that a move works with. GLM's are written a float at a time and copied two at a time,
// and a processor that reads back half-written pairs stalls: on every call and every copy. These
// stay in one register. Each operation rounds as GLM's does, with or without vector instructions.
#pragma once

#include "geometry/local_lanes.hpp"

#include <surefoot/math.hpp>

#include <cmath>

namespace surefoot::geometry {

/// A vector in a move's frame, where up is +y.
class Local {
public:
    Local() = default;
    explicit Local(float all) : lanes_(lanes::of(all)) {}
    Local(float x, float y, float z) : lanes_(lanes::of(x, y, z)) {}
    explicit Local(const Vec3& same) : lanes_(lanes::load(same)) {}

    /// A template, so that it gives way to the one above where `Floats` is `Vec3`.
    template <class = void>
    explicit Local(lanes::Floats floats) : lanes_(floats) {}

    explicit operator Vec3() const { return lanes::stored(lanes_); }
    [[nodiscard]] lanes::Floats floats() const { return lanes_; }

    [[nodiscard]] float x() const { return lanes::get<0>(lanes_); }
    [[nodiscard]] float y() const { return lanes::get<1>(lanes_); }
    [[nodiscard]] float z() const { return lanes::get<2>(lanes_); }
    void set_y(float y) { lanes_ = lanes::with_y(lanes_, y); }

    friend Local operator+(Local a, Local b) { return Local(lanes::add(a.lanes_, b.lanes_)); }
    friend Local operator-(Local a, Local b) { return Local(lanes::subtract(a.lanes_, b.lanes_)); }
    friend Local operator*(Local a, Local b) { return Local(lanes::multiply(a.lanes_, b.lanes_)); }
    friend Local operator+(Local a, float k) { return a + Local(k); }
    friend Local operator-(Local a, float k) { return a - Local(k); }
    friend Local operator*(Local a, float k) { return a * Local(k); }
    friend Local operator/(Local a, float k) { return Local(lanes::divide(a.lanes_, k)); }
    friend Local operator-(Local a) { return Local(lanes::negate(a.lanes_)); }
    Local& operator+=(Local other) { return *this = *this + other; }
    Local& operator-=(Local other) { return *this = *this - other; }
    Local& operator*=(float k) { return *this = *this * k; }
    Local& operator/=(float k) { return *this = *this / k; }
    friend bool operator==(Local a, Local b) { return lanes::all_equal(a.lanes_, b.lanes_); }

private:
    lanes::Floats lanes_;
};

inline float dot(Local a, Local b) {
    const Local products = a * b;
    return products.x() + products.y() + products.z();
}

inline Local cross(Local a, Local b) {
    const auto rotated = [](Local v) { return Local(lanes::rotate(v.floats())); };
    return rotated(a * rotated(b) - b * rotated(a));
}

inline float length_of(Local v) {
    return std::sqrt(dot(v, v));
}

inline float distance_between(Local a, Local b) {
    return length_of(b - a);
}

inline Local normalize(Local v) {
    return v * (1 / length_of(v));
}

inline Local least(Local a, Local b) {
    return Local(lanes::least(b.floats(), a.floats()));
}

inline Local most(Local a, Local b) {
    return Local(lanes::most(b.floats(), a.floats()));
}

inline Local absolute(Local v) {
    return most(v, -v);
}

/// Whether each part of `a` is no more than that of `b`.
inline bool at_most(Local a, Local b) {
    return lanes::all_at_most(a.floats(), b.floats());
}

/// The part across up.
inline Local level(Local v) {
    return Local(lanes::without_y(v.floats()));
}

/// The length of that part.
inline float run(Local v) {
    const Local squares = v * v;
    return std::sqrt(squares.x() + squares.z());
}

inline Local upward(float height) {
    return Local(lanes::only_y(height));
}

struct LocalBox {
    Local min;
    Local max;

    [[nodiscard]] bool holds(const LocalBox& other) const {
        return at_most(most(min - other.min, other.max - max), Local(0.0F));
    }
    [[nodiscard]] bool meets(const LocalBox& other) const {
        return at_most(most(min, other.min), least(max, other.max));
    }
    [[nodiscard]] LocalBox with(const LocalBox& other) const {
        return {least(min, other.min), most(max, other.max)};
    }
};

inline LocalBox box_round(Local a, Local b, Local c) {
    return {least(least(a, b), c), most(most(a, b), c)};
}

/// The images of the three axes.
struct LocalMatrix {
    Local x{1, 0, 0};
    Local y{0, 1, 0};
    Local z{0, 0, 1};

    LocalMatrix() = default;
    LocalMatrix(Local first, Local second, Local third) : x(first), y(second), z(third) {}
    explicit LocalMatrix(const glm::mat3& same) : x(same[0]), y(same[1]), z(same[2]) {}
    explicit operator glm::mat3() const { return {Vec3(x), Vec3(y), Vec3(z)}; }

    friend Local operator*(const LocalMatrix& m, Local v) {
        return m.x * v.x() + m.y * v.y() + m.z * v.z();
    }
};

/// A point in the world, in double precision.
class Precise {
public:
    Precise() = default;
    explicit Precise(Local same) : lanes_(lanes::widen(same.floats())) {}
    explicit Precise(const Vec3& same) : Precise(Local(same)) {}
    explicit Precise(const glm::dvec3& same) : lanes_(lanes::wide(same.x, same.y, same.z)) {}
    explicit Precise(double all) : lanes_(lanes::wide(all, all, all)) {}

    [[nodiscard]] Local rounded() const { return Local(lanes::narrow(lanes_)); }
    explicit operator glm::dvec3() const { return lanes::stored(lanes_); }

    friend Precise operator+(Precise a, const Precise& b) {
        a.lanes_ = lanes::add(a.lanes_, b.lanes_);
        return a;
    }
    friend Precise operator-(Precise a, const Precise& b) {
        a.lanes_ = lanes::subtract(a.lanes_, b.lanes_);
        return a;
    }

private:
    lanes::Doubles lanes_;
};

}  // namespace surefoot::geometry

// A vector with a lane for each primitive, as the kernels use it. See
// kernels_generic.hpp for what `Simd` is.
#pragma once

namespace surefoot::geometry {

template <class Simd>
struct LaneVector {
    using F = typename Simd::Float;
    using V = LaneVector;

    F x, y, z;

    friend V operator+(const V& a, const V& b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
    friend V operator-(const V& a, const V& b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
    friend V operator*(const V& a, F k) { return {a.x * k, a.y * k, a.z * k}; }
    friend F dot(const V& a, const V& b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
    friend V cross(const V& a, const V& b) {
        return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
    }
};

}  // namespace surefoot::geometry

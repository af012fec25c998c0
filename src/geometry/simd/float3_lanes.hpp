// What `Float3` is made of: an SSE2 register on x86-64, whose fourth lane means nothing, and three
// plain floats elsewhere, where calls pass them apart. xsimd 8 has no shuffles, so it cannot help.
// Emscripten spells the same operations in WebAssembly SIMD, with the same results.
#pragma once

#include <surefoot/math.hpp>

#include <cmath>
#include <cstring>

#if defined(__x86_64__) || (defined(_M_X64) && !defined(_M_ARM64EC)) ||                            \
    (defined(__wasm__) && defined(__SSE2__))
#include <emmintrin.h>

namespace surefoot::geometry::lanes {

using Floats = __m128;

inline Floats of(float all) {
    return _mm_set1_ps(all);
}
inline Floats of(float x, float y, float z) {
    return _mm_set_ps(z, z, y, x);
}
inline Floats rotate(Floats v) {
    return _mm_shuffle_ps(v, v, _MM_SHUFFLE(3, 0, 2, 1));
}
inline Floats add(Floats a, Floats b) {
    return _mm_add_ps(a, b);
}
inline Floats subtract(Floats a, Floats b) {
    return _mm_sub_ps(a, b);
}
inline Floats multiply(Floats a, Floats b) {
    return _mm_mul_ps(a, b);
}
inline Floats divide(Floats a, float k) {
    return _mm_div_ps(a, of(k));
}
inline Floats negate(Floats v) {
    return _mm_xor_ps(v, of(-0.0F));
}
inline Floats absolute(Floats v) {
    return _mm_andnot_ps(of(-0.0F), v);
}
inline Floats min(Floats a, Floats b) {
    return _mm_min_ps(a, b);
}
inline Floats max(Floats a, Floats b) {
    return _mm_max_ps(a, b);
}
inline bool all_three(Floats mask) {
    return (_mm_movemask_ps(mask) & 7) == 7;
}
inline bool all_equal(Floats a, Floats b) {
    return all_three(_mm_cmpeq_ps(a, b));
}
inline bool all_at_most(Floats a, Floats b) {
    return all_three(_mm_cmple_ps(a, b));
}

template <int Lane>
float get(Floats v) {
    return _mm_cvtss_f32(Lane == 0 ? v : _mm_shuffle_ps(v, v, Lane * 0x55));
}

// WebAssembly has no blends and builds each mask from scratch, but it can put a float in any lane.
#ifdef __wasm__
/// Hides how `v` was made, or the compiler would make it again a lane at a time.
inline Floats whole(Floats v) {
    asm("" : "+r"(v));
    return v;
}
inline Floats with_y(Floats v, float y) {
    return Floats(wasm_f32x4_replace_lane(v128_t(v), 1, y));
}
inline Floats only_y(float y) {
    return with_y(of(0), y);
}
inline Floats without_y(Floats v) {
    return with_y(v, 0);
}
inline Floats load(const Vec3& v) {
    const Floats pair = whole(Floats(wasm_v128_load64_zero(&v)));
    return Floats(wasm_v128_load32_lane(&v.z, v128_t(pair), 2));
}
#else
inline Floats whole(Floats v) {
    return v;
}
inline Floats only_y(float y) {
    return _mm_and_ps(_mm_set1_ps(y), _mm_castsi128_ps(_mm_set_epi32(0, 0, -1, 0)));
}
inline Floats without_y(Floats v) {
    return _mm_and_ps(v, _mm_castsi128_ps(_mm_set_epi32(0, -1, 0, -1)));
}
inline Floats with_y(Floats v, float y) {
    return _mm_shuffle_ps(_mm_unpacklo_ps(v, _mm_set1_ps(y)), v, 0xA4);
}
inline Floats load(const Vec3& v) {
    double pair = 0;
    std::memcpy(&pair, &v, sizeof pair);
    return _mm_movelh_ps(_mm_castpd_ps(_mm_set_sd(pair)), _mm_set_ss(v.z));
}
#endif

inline Vec3 stored(Floats v) {
    const double pair = _mm_cvtsd_f64(_mm_castps_pd(v));
    Vec3 result;
    std::memcpy(static_cast<void*>(&result), &pair, sizeof pair);
    result.z = _mm_cvtss_f32(_mm_movehl_ps(v, v));
    return result;
}

struct Doubles {
    __m128d xy, z;
};

inline Doubles wide(double x, double y, double z) {
    return {_mm_set_pd(y, x), _mm_set_sd(z)};
}
inline Doubles widen(Floats v) {
    return {_mm_cvtps_pd(v), _mm_cvtps_pd(_mm_movehl_ps(v, v))};
}
inline Floats narrow(const Doubles& v) {
    return _mm_movelh_ps(whole(_mm_cvtpd_ps(v.xy)), whole(_mm_cvtpd_ps(v.z)));
}
inline Doubles add(const Doubles& a, const Doubles& b) {
    return {_mm_add_pd(a.xy, b.xy), _mm_add_pd(a.z, b.z)};
}
inline Doubles subtract(const Doubles& a, const Doubles& b) {
    return {_mm_sub_pd(a.xy, b.xy), _mm_sub_pd(a.z, b.z)};
}

inline glm::dvec3 stored(const Doubles& v) {
    return {_mm_cvtsd_f64(v.xy), _mm_cvtsd_f64(_mm_unpackhi_pd(v.xy, v.xy)), _mm_cvtsd_f64(v.z)};
}

}  // namespace surefoot::geometry::lanes

#else

namespace surefoot::geometry::lanes {

using Floats = Vec3;
using Doubles = glm::dvec3;

inline Floats of(float all) {
    return Vec3(all);
}
inline Floats of(float x, float y, float z) {
    return {x, y, z};
}
inline Floats only_y(float y) {
    return {0.0F, y, 0.0F};
}
inline Floats with_y(Floats v, float y) {
    return {v.x, y, v.z};
}
inline Floats without_y(Floats v) {
    return with_y(v, 0);
}
inline Floats rotate(Floats v) {
    return {v.y, v.z, v.x};
}
inline Floats add(Floats a, Floats b) {
    return a + b;
}
inline Floats subtract(Floats a, Floats b) {
    return a - b;
}
inline Floats multiply(Floats a, Floats b) {
    return a * b;
}
inline Floats divide(Floats a, float k) {
    return a / k;
}
inline Floats negate(Floats v) {
    return -v;
}
inline Floats absolute(Floats v) {
    return {std::abs(v.x), std::abs(v.y), std::abs(v.z)};
}
inline Floats min(Floats a, Floats b) {
    return glm::min(b, a);
}
inline Floats max(Floats a, Floats b) {
    return glm::max(b, a);
}
inline bool all_equal(Floats a, Floats b) {
    return a == b;
}
inline bool all_at_most(Floats a, Floats b) {
    return a.x <= b.x && a.y <= b.y && a.z <= b.z;
}
template <int Lane>
float get(Floats v) {
    return v[Lane];
}
inline Floats load(const Vec3& v) {
    return v;
}
inline Vec3 stored(Floats v) {
    return v;
}

inline Doubles wide(double x, double y, double z) {
    return {x, y, z};
}
inline Doubles widen(Floats v) {
    return {v};
}
inline Floats narrow(const Doubles& v) {
    return {v};
}
inline Doubles add(const Doubles& a, const Doubles& b) {
    return a + b;
}
inline Doubles subtract(const Doubles& a, const Doubles& b) {
    return a - b;
}
inline glm::dvec3 stored(const Doubles& v) {
    return v;
}

}  // namespace surefoot::geometry::lanes

#endif

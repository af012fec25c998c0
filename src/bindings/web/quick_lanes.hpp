// Comes first in every file of the module. Emscripten spells SSE's minimum and maximum as a
// comparison and a select, which an engine turns into four instructions. WebAssembly has each as
// one, which gives the same bits, for NaN and the sign of zero too, with its operands swapped.
#pragma once

#include <wasm_simd128.h>
#include <xmmintrin.h>

#define _mm_min_ps(a, b) __m128(wasm_f32x4_pmin(v128_t(__m128(b)), v128_t(__m128(a))))
#define _mm_max_ps(a, b) __m128(wasm_f32x4_pmax(v128_t(__m128(b)), v128_t(__m128(a))))

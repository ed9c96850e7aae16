/* "field/vec.h" with VPCLMULQDQ and AVX2, and the primitives that move data between its lanes. */
#ifndef TAUEC_FIELD_X86_VEC_TWO_LANES_H
#define TAUEC_FIELD_X86_VEC_TWO_LANES_H

#include <immintrin.h>

#define VEC_LANES 2
#define VEC_BYTES 32

typedef uint64_t vec __attribute__((vector_size(32), may_alias, aligned(16)));

/* Valgrind and older emulators lack the instruction, so the tests also build this back end with
 * the product made of two PCLMULQDQs. */
#ifdef TAUEC_EMULATE
#define VEC_LANE(a, i) _mm256_extracti128_si256((__m256i)(a), i)
#define VEC_CLMUL(a, b, words)                                                                     \
    _mm256_set_m128i(_mm_clmulepi64_si128(VEC_LANE(a, 1), VEC_LANE(b, 1), words),                  \
                     _mm_clmulepi64_si128(VEC_LANE(a, 0), VEC_LANE(b, 0), words))
#else
#define VEC_CLMUL(a, b, words) _mm256_clmulepi64_epi128((__m256i)(a), (__m256i)(b), words)
#endif

TAUEC_INLINE vec vec_of(uint64_t lo, uint64_t hi)
{
    return (vec){lo, hi, lo, hi};
}

TAUEC_INLINE vec vec_lows(vec a, vec b)
{
    return (vec)_mm256_unpacklo_epi64((__m256i)a, (__m256i)b);
}

TAUEC_INLINE vec vec_highs(vec a, vec b)
{
    return (vec)_mm256_unpackhi_epi64((__m256i)a, (__m256i)b);
}

TAUEC_INLINE vec vec_mid(vec a, vec b)
{
    return (vec)_mm256_alignr_epi8((__m256i)b, (__m256i)a, 8);
}

TAUEC_INLINE vec vec_mul_lo(vec a, vec b)
{
    return (vec)VEC_CLMUL(a, b, 0x00);
}

TAUEC_INLINE vec vec_mul_hi(vec a, vec b)
{
    return (vec)VEC_CLMUL(a, b, 0x11);
}

#include "field/vec_simd.h"
#include "field/vec_words.h"

TAUEC_INLINE vec vec_load_all(const uint64_t *from)
{
    return (vec)_mm256_broadcastsi128_si256(*(const __m128i *)from);
}

TAUEC_INLINE vec vec_load_each(const uint64_t *const from[2], size_t offset)
{
    return (vec)_mm256_set_m128i(*(const __m128i *)(from[1] + offset),
                                 *(const __m128i *)(from[0] + offset));
}

/* Writing a vec as (first lane | second lane): */

TAUEC_INLINE void vec_store_first_lane(uint64_t *first, vec a)
{
    *(__m128i *)first = _mm256_castsi256_si128((__m256i)a);
}

TAUEC_INLINE void vec_scatter(uint64_t *first, uint64_t *second, vec a)
{
    vec_store_first_lane(first, a);
    *(__m128i *)second = _mm256_extracti128_si256((__m256i)a, 1);
}

/* (a0 | b1) */
TAUEC_INLINE vec vec_blend_lanes(vec a, vec b)
{
    return (vec)_mm256_blend_epi32((__m256i)a, (__m256i)b, 0xf0);
}

/* (a0 | b0) */
TAUEC_INLINE vec vec_first_lanes(vec a, vec b)
{
    return (vec)_mm256_inserti128_si256((__m256i)a, _mm256_castsi256_si128((__m256i)b), 1);
}

/* (a1 | b1) */
TAUEC_INLINE vec vec_second_lanes(vec a, vec b)
{
    return (vec)_mm256_permute2x128_si256((__m256i)a, (__m256i)b, 0x31);
}

/* (a1 | a0) */
TAUEC_INLINE vec vec_swap_lanes(vec a)
{
    return (vec)_mm256_permute2x128_si256((__m256i)a, (__m256i)a, 0x01);
}

#endif

/* "field/vec.h" with PCLMULQDQ. */
#ifndef TAUEC_FIELD_X86_VEC_H
#define TAUEC_FIELD_X86_VEC_H

#include <tmmintrin.h>
#include <wmmintrin.h>

#define VEC_LANES 1

typedef uint64_t vec __attribute__((vector_size(16), may_alias));

TAUEC_INLINE vec vec_of(uint64_t lo, uint64_t hi)
{
    return (vec){lo, hi};
}

TAUEC_INLINE vec vec_lows(vec a, vec b)
{
    return (vec)_mm_unpacklo_epi64((__m128i)a, (__m128i)b);
}

TAUEC_INLINE vec vec_highs(vec a, vec b)
{
    return (vec)_mm_unpackhi_epi64((__m128i)a, (__m128i)b);
}

TAUEC_INLINE vec vec_mid(vec a, vec b)
{
    return (vec)_mm_alignr_epi8((__m128i)b, (__m128i)a, 8);
}

TAUEC_INLINE vec vec_mul_lo(vec a, vec b)
{
    return (vec)_mm_clmulepi64_si128((__m128i)a, (__m128i)b, 0x00);
}

TAUEC_INLINE vec vec_mul_hi(vec a, vec b)
{
    return (vec)_mm_clmulepi64_si128((__m128i)a, (__m128i)b, 0x11);
}

#include "field/vec_simd.h"

#endif

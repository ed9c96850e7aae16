/* A vec of 512 bits, and the instructions of AVX-512 that C's operators do not reach.
 *
 * With TAUEC_EMULATE each is plain C, so that the tests run these back ends on any CPU with AVX2,
 * and under Valgrind. */
#ifndef TAUEC_FIELD_X86_ZMM_H
#define TAUEC_FIELD_X86_ZMM_H

#include <immintrin.h>

#define VEC_BYTES 64

typedef uint64_t vec __attribute__((vector_size(64), may_alias, aligned(64)));

#include "field/vec_words.h"

/* What each computes:
 *
 *   zmm_permute(a, index)          word i is a[index[i] mod 8]
 *   zmm_broadcast_pair(from)       from[0] and from[1], in each pair of words
 *   zmm_blend(bits, a, b)          word i of b where bit i is set, and otherwise of a
 *   zmm_clmul(a, b, high)          in each pair of words, the carry-less product of one of them
 *   zmm_join(a, i, b, j)           in each pair of words, (a[i], b[j]) */
#ifndef TAUEC_EMULATE

#define zmm_permute(a, index) ((vec)_mm512_permutexvar_epi64((__m512i)(index), (__m512i)(a)))
#define zmm_broadcast_pair(from) ((vec)_mm512_broadcast_i32x4(*(const __m128i *)(from)))
#define zmm_blend(bits, a, b)                                                                      \
    ((vec)_mm512_mask_blend_epi64((__mmask8)(bits), (__m512i)(a), (__m512i)(b)))
#define zmm_clmul(a, b, high)                                                                      \
    ((vec)_mm512_clmulepi64_epi128((__m512i)(a), (__m512i)(b), (high) ? 0x11 : 0))
#define zmm_join(a, i, b, j)                                                                       \
    ((vec)_mm512_shuffle_pd((__m512d)(a), (__m512d)(b), 0x55 * ((i) + 2 * (j))))

#else

TAUEC_NOINLINE vec zmm_permute(vec a, vec index)
{
    vec r = {0};

    for (uint64_t i = 0; i < 8; i++)
        r |= vec_equal(index & 7, vec_all(i)) & a[i];
    return r;
}

TAUEC_NOINLINE vec zmm_broadcast_pair(const uint64_t *from)
{
    return (vec){from[0], from[1], from[0], from[1], from[0], from[1], from[0], from[1]};
}

TAUEC_NOINLINE vec zmm_blend(unsigned bits, vec a, vec b)
{
    for (int i = 0; i < 8; i++)
        if (bits >> i & 1)
            a[i] = b[i];
    return a;
}

#ifdef __PCLMUL__
TAUEC_NOINLINE vec zmm_clmul(vec a, vec b, bool high)
{
    for (int i = 0; i < 8; i += 2) {
        __m128i product = _mm_clmulepi64_si128(_mm_cvtsi64_si128((int64_t)a[i + high]),
                                               _mm_cvtsi64_si128((int64_t)b[i + high]), 0);

        a[i] = (uint64_t)product[0];
        a[i + 1] = (uint64_t)product[1];
    }
    return a;
}
#endif

TAUEC_NOINLINE vec zmm_join(vec a, int i, vec b, int j)
{
    for (int pair = 0; pair < 8; pair += 2) {
        a[pair] = a[pair + i];
        a[pair + 1] = b[pair + j];
    }
    return a;
}

#endif
#endif

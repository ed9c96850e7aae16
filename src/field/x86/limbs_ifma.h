/* The primitives of "field/gfp_lanes_impl.h" with AVX-512 IFMA: eight lanes, and a multiplier that
 * reads 52 bits without a sign. */
#ifndef TAUEC_FIELD_X86_LIMBS_IFMA_H
#define TAUEC_FIELD_X86_LIMBS_IFMA_H

#define VEC_LANES 8
#define VEC_MULTIPLIER_BITS 52
#define VEC_ALL(word)                                                                              \
    {                                                                                              \
        word, word, word, word, word, word, word, word                                             \
    }

#include "field/x86/zmm.h"

#define VEC_CHOICES 8

TAUEC_INLINE vec vec_choose(const uint64_t *from, vec choice, vec mask)
{
    return zmm_permute(*(const vec *)from, choice) & mask;
}

TAUEC_INLINE vec vec_mul_low(vec a, vec b)
{
    return zmm_madd52((vec){0}, a, b, false);
}

TAUEC_INLINE void vec_mul_add(vec sum[2], vec a, vec b)
{
    sum[0] = zmm_madd52(sum[0], a, b, false);
    sum[1] = zmm_madd52(sum[1], a, b, true);
}

TAUEC_INLINE void vec_mul_sub(vec sum[2], vec a, vec b)
{
    sum[0] -= zmm_madd52((vec){0}, a, b, false);
    sum[1] -= zmm_madd52((vec){0}, a, b, true);
}

#endif

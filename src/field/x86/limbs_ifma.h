/* The primitives of "field/gfp_lanes_carried_impl.h" with AVX-512 IFMA: eight lanes, and a
 * multiplier that reads 52 bits without a sign. */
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

#define vec_permute(a, index) zmm_permute(a, index)
#define vec_add_low(c, a, b) zmm_madd52(c, a, b, false)
#define vec_add_high(c, a, b) zmm_madd52(c, a, b, true)

#endif

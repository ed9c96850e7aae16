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

TAUEC_INLINE vec vec_look_up(const vec table[1], vec index)
{
    return zmm_permute(table[0], index);
}

#ifdef TAUEC_EMULATE
#include "field/x86/ifma_emulated.h"
#else
#define vec_add_low(c, a, b) ((vec)_mm512_madd52lo_epu64((__m512i)(c), (__m512i)(a), (__m512i)(b)))
#define vec_add_high(c, a, b) ((vec)_mm512_madd52hi_epu64((__m512i)(c), (__m512i)(a), (__m512i)(b)))
#endif

#endif

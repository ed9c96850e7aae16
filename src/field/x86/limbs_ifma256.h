/* The primitives of "field/gfp_lanes_carried_impl.h" with IFMA on four lanes, which are as many as
 * a single operation can fill. */
#ifndef TAUEC_FIELD_X86_LIMBS_IFMA256_H
#define TAUEC_FIELD_X86_LIMBS_IFMA256_H

#include "field/x86/ymm.h"

#define VEC_MULTIPLIER_BITS 52

/* In each lane, the lane of a and then b that the index names, modulo eight. */
TAUEC_INLINE vec vec_pick(vec a, vec b, vec index)
{
#ifdef TAUEC_EMULATE
    const vec low = (index & 3) << 1;
    const __m256i halves = (__m256i)(low | (low + 1) << 32);

    return vec_select(vec_signs(index << 61), (vec)_mm256_permutevar8x32_epi32((__m256i)b, halves),
                      (vec)_mm256_permutevar8x32_epi32((__m256i)a, halves));
#else
    return (vec)_mm256_permutex2var_epi64((__m256i)a, (__m256i)index, (__m256i)b);
#endif
}

TAUEC_INLINE vec vec_look_up(const vec table[2], vec index)
{
    return vec_pick(table[0], table[1], index);
}

#ifdef TAUEC_EMULATE
#include "field/x86/ifma_emulated.h"
#else
#define vec_add_low(c, a, b) ((vec)_mm256_madd52lo_epu64((__m256i)(c), (__m256i)(a), (__m256i)(b)))
#define vec_add_high(c, a, b) ((vec)_mm256_madd52hi_epu64((__m256i)(c), (__m256i)(a), (__m256i)(b)))
#endif

#endif

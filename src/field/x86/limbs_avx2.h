/* The primitives of "field/gfp_lanes_lazy_impl.h" with AVX2: four lanes, and a multiplier that
 * reads 32 bits with a sign. */
#ifndef TAUEC_FIELD_X86_LIMBS_AVX2_H
#define TAUEC_FIELD_X86_LIMBS_AVX2_H

#include "field/x86/ymm.h"

#define VEC_MULTIPLIER_BITS 32

TAUEC_INLINE vec vec_mul(vec a, vec b)
{
    return (vec)_mm256_mul_epi32((__m256i)a, (__m256i)b);
}

/* Keeps the compiler from reordering a long sum, which would spill every product. */
TAUEC_INLINE vec vec_in_order(vec a)
{
    __asm__ volatile("" : "+x"(a));
    return a;
}

#endif

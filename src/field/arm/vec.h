/* "field/vec.h" with AArch64's PMULL. */
#ifndef TAUEC_FIELD_ARM_VEC_H
#define TAUEC_FIELD_ARM_VEC_H

#include <arm_neon.h>

#define VEC_LANES 1

typedef uint64_t vec __attribute__((vector_size(16), may_alias));

TAUEC_INLINE vec vec_of(uint64_t lo, uint64_t hi)
{
    return (vec){lo, hi};
}

TAUEC_INLINE vec vec_lows(vec a, vec b)
{
    return (vec)vzip1q_u64((uint64x2_t)a, (uint64x2_t)b);
}

TAUEC_INLINE vec vec_highs(vec a, vec b)
{
    return (vec)vzip2q_u64((uint64x2_t)a, (uint64x2_t)b);
}

TAUEC_INLINE vec vec_mid(vec a, vec b)
{
    return (vec)vextq_u64((uint64x2_t)a, (uint64x2_t)b, 1);
}

TAUEC_INLINE vec vec_mul_lo(vec a, vec b)
{
    return (vec)vreinterpretq_u64_p128(vmull_p64((poly64_t)a[0], (poly64_t)b[0]));
}

TAUEC_INLINE vec vec_mul_hi(vec a, vec b)
{
    return (vec)vreinterpretq_u64_p128(vmull_high_p64((poly64x2_t)a, (poly64x2_t)b));
}

#include "field/vec_simd.h"

#endif

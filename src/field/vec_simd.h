/* The primitives of "field/vec.h" that are the same wherever a vec is one of the compiler's vector
 * types and the CPU multiplies without carries. */
#ifndef TAUEC_FIELD_VEC_SIMD_H
#define TAUEC_FIELD_VEC_SIMD_H

#define VEC_SIMD 1

TAUEC_INLINE uint64_t vec_lo(vec a)
{
    return a[0];
}

TAUEC_INLINE uint64_t vec_hi(vec a)
{
    return a[1];
}

TAUEC_INLINE vec vec_xor(vec a, vec b)
{
    return a ^ b;
}

TAUEC_INLINE vec vec_and(vec a, vec b)
{
    return a & b;
}

TAUEC_INLINE vec vec_shl(vec a, int n)
{
    return a << n;
}

TAUEC_INLINE vec vec_shr(vec a, int n)
{
    return a >> n;
}

TAUEC_INLINE vec vec_up(vec a)
{
    return vec_lows(vec_of(0, 0), a);
}

TAUEC_INLINE vec vec_down(vec a)
{
    return vec_highs(a, vec_of(0, 0));
}

TAUEC_INLINE vec vec_sqr_lo(vec a)
{
    return vec_mul_lo(a, a);
}

TAUEC_INLINE vec vec_sqr_hi(vec a)
{
    return vec_mul_hi(a, a);
}

TAUEC_INLINE vec vec_mulc_lo(vec a, uint64_t k)
{
    return vec_mul_lo(a, vec_of(k, k));
}

TAUEC_INLINE vec vec_mulc_hi(vec a, uint64_t k)
{
    return vec_mul_hi(a, vec_of(k, k));
}

#endif

/* "field/vec.h" in plain C. */
#ifndef TAUEC_FIELD_PORTABLE_VEC_H
#define TAUEC_FIELD_PORTABLE_VEC_H

#include "field/word.h"

#define VEC_LANES 1
#define VEC_SIMD 0

typedef struct __attribute__((may_alias)) {
    uint64_t lo, hi;
} vec;

/* The carry-less product, the square, and the product with a public sparse k. */
vec tauec_clmul(uint64_t a, uint64_t b);
vec tauec_clmul_square(uint64_t a);
vec tauec_clmul_sparse(uint64_t a, uint64_t k);

TAUEC_INLINE vec vec_of(uint64_t lo, uint64_t hi)
{
    return (vec){lo, hi};
}

TAUEC_INLINE uint64_t vec_lo(vec a)
{
    return a.lo;
}

TAUEC_INLINE uint64_t vec_hi(vec a)
{
    return a.hi;
}

TAUEC_INLINE vec vec_xor(vec a, vec b)
{
    return (vec){a.lo ^ b.lo, a.hi ^ b.hi};
}

TAUEC_INLINE vec vec_and(vec a, vec b)
{
    return (vec){a.lo & b.lo, a.hi & b.hi};
}

TAUEC_INLINE vec vec_shl(vec a, int n)
{
    return (vec){a.lo << n, a.hi << n};
}

TAUEC_INLINE vec vec_shr(vec a, int n)
{
    return (vec){a.lo >> n, a.hi >> n};
}

TAUEC_INLINE vec vec_up(vec a)
{
    return (vec){0, a.lo};
}

TAUEC_INLINE vec vec_down(vec a)
{
    return (vec){a.hi, 0};
}

TAUEC_INLINE vec vec_lows(vec a, vec b)
{
    return (vec){a.lo, b.lo};
}

TAUEC_INLINE vec vec_highs(vec a, vec b)
{
    return (vec){a.hi, b.hi};
}

TAUEC_INLINE vec vec_mid(vec a, vec b)
{
    return (vec){a.hi, b.lo};
}

TAUEC_INLINE vec vec_mul_lo(vec a, vec b)
{
    return tauec_clmul(a.lo, b.lo);
}

TAUEC_INLINE vec vec_mul_hi(vec a, vec b)
{
    return tauec_clmul(a.hi, b.hi);
}

TAUEC_INLINE vec vec_sqr_lo(vec a)
{
    return tauec_clmul_square(a.lo);
}

TAUEC_INLINE vec vec_sqr_hi(vec a)
{
    return tauec_clmul_square(a.hi);
}

TAUEC_INLINE vec vec_mulc_lo(vec a, uint64_t k)
{
    return tauec_clmul_sparse(a.lo, k);
}

TAUEC_INLINE vec vec_mulc_hi(vec a, uint64_t k)
{
    return tauec_clmul_sparse(a.hi, k);
}

#endif

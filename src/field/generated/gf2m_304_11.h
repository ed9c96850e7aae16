/* Written by scripts/generate from scripts/generator/curves.ini. Do not edit. */
#ifndef TAUEC_FIELD_GF2M_304_11_H
#define TAUEC_FIELD_GF2M_304_11_H

#include "field/vec.h"

/* x^304 + x^11 + x^2 + x^1 + 1 */
#define FE_NAME gf2m_304_11
#define FE_BITS 304
#define FE_TRACE_ONE 293 /* the first power of x whose trace is 1 */

static const uint64_t fe_polynomial[] = {0x807, 0x0, 0x0, 0x0,
        0x1000000000000};
static const uint64_t fe_trace_mask[] = {0x0, 0x0, 0x0, 0x0,
        0x802000000000};
static const uint64_t fe_divsteps_correction[] = {0xc5f02e34c9d6aa66, 0x565f3dab4046c914, 0xb7f0ec5cf6638127, 0x9e9e5c340bbe927a,
        0xf56a21d982ec};

/* r = the sum of t[i] x^(64i) for i < 9, reduced to 5 words. */
TAUEC_INLINE void fe_reduce_product(vec *r, const vec *t)
{
    vec v0 = vec_xor(t[8], vec_down(t[7]));
    vec v1 = vec_mulc_lo(v0, 0x8070000);
    vec v2 = vec_mulc_hi(v0, 0x8070000);
    vec v3 = vec_xor(t[3], v1);
    vec v4 = vec_xor(t[4], v2);
    vec v5 = vec_xor(t[6], vec_mid(t[5], t[7]));
    vec v6 = vec_mulc_lo(v5, 0x8070000);
    vec v7 = vec_mulc_hi(v5, 0x8070000);
    vec v8 = vec_xor(t[1], v6);
    vec v9 = vec_xor(t[2], v7);
    vec v10 = vec_xor(t[5], vec_down(v4));
    vec v11 = vec_mulc_lo(v10, 0x8070000);
    vec v12 = vec_xor(t[0], v11);
    vec v13 = vec_xor(v12, vec_up(v8));
    r[0] = v13;
    vec v15 = vec_xor(v9, vec_mid(v8, v3));
    r[1] = v15;
    vec v17 = vec_xor(v4, vec_down(v3));
    r[2] = v17;
}

#endif

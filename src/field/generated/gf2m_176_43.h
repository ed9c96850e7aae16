/* Written by scripts/generate from scripts/generator/curves.ini. Do not edit. */
#ifndef TAUEC_FIELD_GF2M_176_43_H
#define TAUEC_FIELD_GF2M_176_43_H

#include "field/vec.h"

/* x^176 + x^43 + x^2 + x^1 + 1 */
#define FE_NAME gf2m_176_43
#define FE_BITS 176
#define FE_TRACE_ONE 133 /* the first power of x whose trace is 1 */

static const uint64_t fe_polynomial[] = {0x80000000007, 0x0, 0x1000000000000};
static const uint64_t fe_trace_mask[] = {0x0, 0x0, 0x800000000020};
static const uint64_t fe_divsteps_correction[] = {0x5e1d45459560f597, 0xd573e69573e61d43, 0xc373a6d573a6};

/* r = the sum of t[i] x^(64i) for i < 5, reduced to 3 words. */
TAUEC_INLINE void fe_reduce_product(vec *r, const vec *t)
{
    vec v0 = vec_xor(t[4], vec_down(t[3]));
    vec v1 = vec_mulc_lo(v0, 0x800000000070000);
    vec v2 = vec_mulc_hi(v0, 0x800000000070000);
    vec v3 = vec_xor(t[1], v1);
    vec v4 = vec_xor(t[2], v2);
    vec v5 = vec_xor(t[3], vec_down(v4));
    vec v6 = vec_mulc_lo(v5, 0x800000000070000);
    vec v7 = vec_xor(t[0], v6);
    vec v8 = vec_xor(v7, vec_up(v3));
    r[0] = v8;
    vec v10 = vec_xor(v4, vec_down(v3));
    r[1] = v10;
}

#endif

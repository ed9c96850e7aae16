/* Written by scripts/generate from scripts/generator/curves.ini. Do not edit. */
#ifndef TAUEC_FIELD_GF2M_239_36_H
#define TAUEC_FIELD_GF2M_239_36_H

#include "field/vec.h"

/* x^239 + x^36 + 1 */
#define FE_NAME gf2m_239_36
#define FE_BITS 239
#define FE_TRACE_ONE 0 /* the first power of x whose trace is 1 */

static const uint64_t fe_polynomial[] = {0x1000000001, 0x0, 0x0, 0x800000000000};
static const uint64_t fe_trace_mask[] = {0x1, 0x0, 0x0, 0x800000000800};
static const uint64_t fe_divsteps_correction[] = {0x4000008000002, 0x400000000400200, 0x40020000, 0x4002000004};

/* r = the sum of t[i] x^(64i) for i < 7, reduced to 4 words. */
TAUEC_INLINE void fe_reduce_product(vec *r, const vec *t)
{
    vec v0 = vec_xor(t[6], vec_down(t[5]));
    vec v1 = vec_mulc_lo(v0, 0x20000000020000);
    vec v2 = vec_mulc_hi(v0, 0x20000000020000);
    vec v3 = vec_xor(t[2], v1);
    vec v4 = vec_xor(t[3], v2);
    vec v5 = vec_xor(t[4], vec_mid(v4, t[5]));
    vec v6 = vec_mulc_lo(v5, 0x20000000020000);
    vec v7 = vec_mulc_hi(v5, 0x20000000020000);
    vec v8 = vec_xor(t[0], v6);
    vec v9 = vec_xor(t[1], v7);
    vec v10 = vec_xor(v8, vec_up(v9));
    r[0] = v10;
    vec v12 = vec_xor(v3, vec_mid(v9, v4));
    r[1] = v12;
}

#endif

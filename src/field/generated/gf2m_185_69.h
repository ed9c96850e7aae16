/* Written by scripts/generate from scripts/generator/curves.ini. Do not edit. */
#ifndef TAUEC_FIELD_GF2M_185_69_H
#define TAUEC_FIELD_GF2M_185_69_H

#include "field/vec.h"

/* x^185 + x^69 + 1 */
#define FE_NAME gf2m_185_69
#define FE_BITS 185
#define FE_TRACE_ONE 0 /* the first power of x whose trace is 1 */

static const uint64_t fe_polynomial[] = {0x1, 0x20, 0x200000000000000};
static const uint64_t fe_trace_mask[] = {0x1, 0x0, 0x200000000000000};
static const uint64_t fe_divsteps_correction[] = {0x200000000002, 0x10000000, 0x200000800};

/* r = the sum of t[i] x^(64i) for i < 5, reduced to 3 words. */
TAUEC_INLINE void fe_reduce_product(vec *r, const vec *t)
{
    vec v0 = vec_xor(t[4], vec_down(t[3]));
    vec v1 = vec_xor(v0, vec_down(vec_shr(v0, 52)));
    vec v2 = vec_shl(v1, 7);
    vec v3 = vec_shr(v1, 57);
    vec v4 = vec_shl(v1, 12);
    vec v5 = vec_shr(v1, 52);
    vec v6 = vec_xor(t[1], v2);
    vec v7 = vec_xor(t[2], v3);
    vec v8 = vec_xor(v7, v4);
    vec v9 = vec_xor(t[3], v5);
    vec v10 = vec_xor(v9, vec_down(v8));
    vec v11 = vec_mulc_lo(v10, 0x80);
    vec v12 = vec_mulc_lo(v10, 0x1000);
    vec v13 = vec_xor(t[0], v11);
    vec v14 = vec_xor(v6, v12);
    vec v15 = vec_xor(v13, vec_up(v14));
    r[0] = v15;
    vec v17 = vec_xor(v8, vec_down(v14));
    r[1] = v17;
}

#endif

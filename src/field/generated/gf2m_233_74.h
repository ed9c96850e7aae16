/* Written by scripts/generate from scripts/generator/curves.ini. Do not edit. */
#ifndef TAUEC_FIELD_GF2M_233_74_H
#define TAUEC_FIELD_GF2M_233_74_H

#include "field/vec.h"

/* x^233 + x^74 + 1 */
#define FE_NAME gf2m_233_74
#define FE_BITS 233
#define FE_TRACE_ONE 0 /* the first power of x whose trace is 1 */

static const uint64_t fe_polynomial[] = {0x1, 0x400, 0x0, 0x20000000000};
static const uint64_t fe_trace_mask[] = {0x1, 0x0, 0x80000000, 0x20000000000};
static const uint64_t fe_divsteps_correction[] = {0x20000000000002, 0x1, 0x200400, 0x100000};

/* r = the sum of t[i] x^(64i) for i < 7, reduced to 4 words. */
TAUEC_INLINE void fe_reduce_product(vec *r, const vec *t)
{
    vec v0 = vec_xor(t[6], vec_down(t[5]));
    vec v1 = vec_shl(v0, 23);
    vec v2 = vec_shr(v0, 41);
    vec v3 = vec_shl(v0, 33);
    vec v4 = vec_shr(v0, 31);
    vec v5 = vec_xor(t[2], v1);
    vec v6 = vec_xor(t[3], v2);
    vec v7 = vec_xor(v6, v3);
    vec v8 = vec_xor(t[4], v4);
    vec v9 = vec_xor(v8, vec_mid(v7, t[5]));
    vec v10 = vec_shl(v9, 23);
    vec v11 = vec_shr(v9, 41);
    vec v12 = vec_shl(v9, 33);
    vec v13 = vec_shr(v9, 31);
    vec v14 = vec_xor(t[0], v10);
    vec v15 = vec_xor(t[1], v11);
    vec v16 = vec_xor(v15, v12);
    vec v17 = vec_xor(v5, v13);
    vec v18 = vec_xor(v14, vec_up(v16));
    r[0] = v18;
    vec v20 = vec_xor(v17, vec_mid(v16, v7));
    r[1] = v20;
}

#endif

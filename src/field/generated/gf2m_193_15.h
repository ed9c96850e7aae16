/* Written by scripts/generate from scripts/generator/curves.ini. Do not edit. */
#ifndef TAUEC_FIELD_GF2M_193_15_H
#define TAUEC_FIELD_GF2M_193_15_H

#include "field/vec.h"

/* x^193 + x^15 + 1 */
#define FE_NAME gf2m_193_15
#define FE_BITS 193
#define FE_TRACE_ONE 0 /* the first power of x whose trace is 1 */

static const uint64_t fe_polynomial[] = {0x8001, 0x0, 0x0, 0x2};
static const uint64_t fe_trace_mask[] = {0x1, 0x0, 0x0, 0x2};
static const uint64_t fe_divsteps_correction[] = {0xa001000280040022, 0xa00100028004000, 0xa0010002800400, 0x0};

/* r = the sum of t[i] x^(64i) for i < 7, reduced to 4 words. */
TAUEC_INLINE void fe_reduce_product(vec *r, const vec *t)
{
    vec v0 = vec_xor(t[6], vec_down(t[5]));
    vec v1 = vec_shl(v0, 63);
    vec v2 = vec_shr(v0, 1);
    vec v3 = vec_shl(v0, 14);
    vec v4 = vec_shr(v0, 50);
    vec v5 = vec_xor(t[2], v1);
    vec v6 = vec_xor(t[3], v2);
    vec v7 = vec_xor(v6, v3);
    vec v8 = vec_xor(t[4], v4);
    vec v9 = vec_xor(v8, vec_mid(v7, t[5]));
    vec v10 = vec_shl(v9, 63);
    vec v11 = vec_shr(v9, 1);
    vec v12 = vec_shl(v9, 14);
    vec v13 = vec_shr(v9, 50);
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

/* Written by scripts/generate from scripts/generator/curves.ini. Do not edit. */
#ifndef TAUEC_FIELD_GF2M_431_120_H
#define TAUEC_FIELD_GF2M_431_120_H

#include "field/vec.h"

/* x^431 + x^120 + 1 */
#define FE_NAME gf2m_431_120
#define FE_BITS 431
#define FE_TRACE_ONE 0 /* the first power of x whose trace is 1 */

static const uint64_t fe_polynomial[] = {0x1, 0x100000000000000, 0x0, 0x0,
        0x0, 0x0, 0x800000000000};
static const uint64_t fe_trace_mask[] = {0x1, 0x0, 0x0, 0x0,
        0x80000000000000, 0x0, 0x800000000000};
static const uint64_t fe_divsteps_correction[] = {0x4000000000002, 0x800000000, 0x40000000000, 0x2000000000000,
        0x400000000, 0x0, 0x4000000};

/* r = the sum of t[i] x^(64i) for i < 13, reduced to 7 words. */
TAUEC_INLINE void fe_reduce_product(vec *r, const vec *t)
{
    vec v0 = vec_xor(t[12], vec_down(t[11]));
    vec v1 = vec_shl(v0, 17);
    vec v2 = vec_shr(v0, 47);
    vec v3 = vec_shl(v0, 9);
    vec v4 = vec_shr(v0, 55);
    vec v5 = vec_xor(t[5], v1);
    vec v6 = vec_xor(t[6], v2);
    vec v7 = vec_xor(t[7], v3);
    vec v8 = vec_xor(t[8], v4);
    vec v9 = vec_xor(t[10], vec_mid(t[9], t[11]));
    vec v10 = vec_shl(v9, 17);
    vec v11 = vec_shr(v9, 47);
    vec v12 = vec_shl(v9, 9);
    vec v13 = vec_shr(v9, 55);
    vec v14 = vec_xor(t[3], v10);
    vec v15 = vec_xor(t[4], v11);
    vec v16 = vec_xor(v5, v12);
    vec v17 = vec_xor(v6, v13);
    vec v18 = vec_xor(v8, vec_mid(v7, t[9]));
    vec v19 = vec_shl(v18, 17);
    vec v20 = vec_shr(v18, 47);
    vec v21 = vec_shl(v18, 9);
    vec v22 = vec_shr(v18, 55);
    vec v23 = vec_xor(t[1], v19);
    vec v24 = vec_xor(t[2], v20);
    vec v25 = vec_xor(v14, v21);
    vec v26 = vec_xor(v15, v22);
    vec v27 = vec_xor(v7, vec_down(v17));
    vec v28 = vec_mulc_lo(v27, 0x20000);
    vec v29 = vec_mulc_lo(v27, 0x200);
    vec v30 = vec_xor(t[0], v28);
    vec v31 = vec_xor(v24, v29);
    vec v32 = vec_xor(v30, vec_up(v23));
    r[0] = v32;
    vec v34 = vec_xor(v31, vec_mid(v23, v25));
    r[1] = v34;
    vec v36 = vec_xor(v26, vec_mid(v25, v16));
    r[2] = v36;
    vec v38 = vec_xor(v17, vec_down(v16));
    r[3] = v38;
}

#endif

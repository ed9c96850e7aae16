/* Written by scripts/generate from scripts/generator/curves.ini. Do not edit. */
#ifndef TAUEC_FIELD_GF2M_359_68_H
#define TAUEC_FIELD_GF2M_359_68_H

#include "field/vec.h"

/* x^359 + x^68 + 1 */
#define FE_NAME gf2m_359_68
#define FE_BITS 359
#define FE_TRACE_ONE 0 /* the first power of x whose trace is 1 */

static const uint64_t fe_polynomial[] = {0x1, 0x10, 0x0, 0x0,
        0x0, 0x8000000000};
static const uint64_t fe_trace_mask[] = {0x1, 0x0, 0x0, 0x0,
        0x800000000, 0x8000000000};
static const uint64_t fe_divsteps_correction[] = {0x4000080000002, 0x40000000000000, 0x400000000000200, 0x4000000000000000,
        0x20000, 0x4};

/* r = the sum of t[i] x^(64i) for i < 11, reduced to 6 words. */
TAUEC_INLINE void fe_reduce_product(vec *r, const vec *t)
{
    vec v0 = vec_xor(t[10], vec_down(t[9]));
    vec v1 = vec_shl(v0, 25);
    vec v2 = vec_shr(v0, 39);
    vec v3 = vec_shl(v0, 29);
    vec v4 = vec_shr(v0, 35);
    vec v5 = vec_xor(t[4], v1);
    vec v6 = vec_xor(t[5], v2);
    vec v7 = vec_xor(v6, v3);
    vec v8 = vec_xor(t[6], v4);
    vec v9 = vec_xor(t[8], vec_mid(t[7], t[9]));
    vec v10 = vec_shl(v9, 25);
    vec v11 = vec_shr(v9, 39);
    vec v12 = vec_shl(v9, 29);
    vec v13 = vec_shr(v9, 35);
    vec v14 = vec_xor(t[2], v10);
    vec v15 = vec_xor(t[3], v11);
    vec v16 = vec_xor(v15, v12);
    vec v17 = vec_xor(v5, v13);
    vec v18 = vec_xor(v8, vec_mid(v7, t[7]));
    vec v19 = vec_shl(v18, 25);
    vec v20 = vec_shr(v18, 39);
    vec v21 = vec_shl(v18, 29);
    vec v22 = vec_shr(v18, 35);
    vec v23 = vec_xor(t[0], v19);
    vec v24 = vec_xor(t[1], v20);
    vec v25 = vec_xor(v24, v21);
    vec v26 = vec_xor(v14, v22);
    vec v27 = vec_xor(v23, vec_up(v25));
    r[0] = v27;
    vec v29 = vec_xor(v26, vec_mid(v25, v16));
    r[1] = v29;
    vec v31 = vec_xor(v17, vec_mid(v16, v7));
    r[2] = v31;
}

#endif

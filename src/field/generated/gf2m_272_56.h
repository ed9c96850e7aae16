/* Written by scripts/generate from scripts/generator/curves.ini. Do not edit. */
#ifndef TAUEC_FIELD_GF2M_272_56_H
#define TAUEC_FIELD_GF2M_272_56_H

#include "field/vec.h"

/* x^272 + x^56 + x^3 + x^1 + 1 */
#define FE_NAME gf2m_272_56
#define FE_BITS 272
#define FE_TRACE_ONE 269 /* the first power of x whose trace is 1 */

static const uint64_t fe_polynomial[] = {0x10000000000000b, 0x0, 0x0, 0x0,
        0x10000};
static const uint64_t fe_trace_mask[] = {0x0, 0x0, 0x0, 0x0,
        0xa000};
static const uint64_t fe_divsteps_correction[] = {0x7fa2973965eb1d9d, 0x805d5dff22a2dd80, 0x64ae5d5ddd0080dd, 0x1bd1208be4afb9f2,
        0xff7e};

/* r = the sum of t[i] x^(64i) for i < 9, reduced to 5 words. */
TAUEC_INLINE void fe_reduce_product(vec *r, const vec *t)
{
    vec v0 = vec_xor(t[8], vec_down(t[7]));
    vec v1 = vec_mulc_lo(v0, 0xb000000000000);
    vec v2 = vec_mulc_hi(v0, 0xb000000000000);
    vec v3 = vec_shl(v0, 40);
    vec v4 = vec_shr(v0, 24);
    vec v5 = vec_xor(t[3], v1);
    vec v6 = vec_xor(t[4], v2);
    vec v7 = vec_xor(v6, v3);
    vec v8 = vec_xor(t[5], v4);
    vec v9 = vec_xor(t[6], vec_mid(v8, t[7]));
    vec v10 = vec_mulc_lo(v9, 0xb000000000000);
    vec v11 = vec_mulc_hi(v9, 0xb000000000000);
    vec v12 = vec_shl(v9, 40);
    vec v13 = vec_shr(v9, 24);
    vec v14 = vec_xor(t[1], v10);
    vec v15 = vec_xor(t[2], v11);
    vec v16 = vec_xor(v15, v12);
    vec v17 = vec_xor(v5, v13);
    vec v18 = vec_xor(v8, vec_down(v7));
    vec v19 = vec_mulc_lo(v18, 0xb000000000000);
    vec v20 = vec_mulc_lo(v18, 0x10000000000);
    vec v21 = vec_xor(t[0], v19);
    vec v22 = vec_xor(v14, v20);
    vec v23 = vec_xor(v21, vec_up(v22));
    r[0] = v23;
    vec v25 = vec_xor(v16, vec_mid(v22, v17));
    r[1] = v25;
    vec v27 = vec_xor(v7, vec_down(v17));
    r[2] = v27;
}

#endif

/* Written by scripts/generate from scripts/generator/curves.ini. Do not edit. */
#ifndef TAUEC_FIELD_GF2M_368_85_H
#define TAUEC_FIELD_GF2M_368_85_H

#include "field/vec.h"

/* x^368 + x^85 + x^2 + x^1 + 1 */
#define FE_NAME gf2m_368_85
#define FE_BITS 368
#define FE_TRACE_ONE 283 /* the first power of x whose trace is 1 */

static const uint64_t fe_polynomial[] = {0x7, 0x200000, 0x0, 0x0,
        0x0, 0x1000000000000};
static const uint64_t fe_trace_mask[] = {0x0, 0x0, 0x0, 0x0,
        0x8000000, 0x800000000000};
static const uint64_t fe_divsteps_correction[] = {0x1cea40715c9b079d, 0x4d165b4d16515c9b, 0x9ed8469658ce965b, 0xc8468ec8469ed846,
        0xf08ec8468ec8468e, 0x508c6a3d3813};

/* r = the sum of t[i] x^(64i) for i < 11, reduced to 6 words. */
TAUEC_INLINE void fe_reduce_product(vec *r, const vec *t)
{
    vec v0 = vec_xor(t[10], vec_down(t[9]));
    vec v1 = vec_mulc_lo(v0, 0x70000);
    vec v2 = vec_mulc_hi(v0, 0x70000);
    vec v3 = vec_shl(v0, 37);
    vec v4 = vec_shr(v0, 27);
    vec v5 = vec_xor(t[4], v1);
    vec v6 = vec_xor(t[5], v2);
    vec v7 = vec_xor(v6, v3);
    vec v8 = vec_xor(t[6], v4);
    vec v9 = vec_xor(t[8], vec_mid(t[7], t[9]));
    vec v10 = vec_mulc_lo(v9, 0x70000);
    vec v11 = vec_mulc_hi(v9, 0x70000);
    vec v12 = vec_shl(v9, 37);
    vec v13 = vec_shr(v9, 27);
    vec v14 = vec_xor(t[2], v10);
    vec v15 = vec_xor(t[3], v11);
    vec v16 = vec_xor(v15, v12);
    vec v17 = vec_xor(v5, v13);
    vec v18 = vec_xor(v8, vec_mid(v7, t[7]));
    vec v19 = vec_mulc_lo(v18, 0x70000);
    vec v20 = vec_mulc_hi(v18, 0x70000);
    vec v21 = vec_shl(v18, 37);
    vec v22 = vec_shr(v18, 27);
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

/* Written by scripts/generate from scripts/generator/curves.ini. Do not edit. */
#ifndef TAUEC_FIELD_GF2M_409_87_H
#define TAUEC_FIELD_GF2M_409_87_H

#include "field/vec.h"

/* x^409 + x^87 + 1 */
#define FE_NAME gf2m_409_87
#define FE_BITS 409
#define FE_TRACE_ONE 0 /* the first power of x whose trace is 1 */

static const uint64_t fe_polynomial[] = {0x1, 0x800000, 0x0, 0x0,
        0x0, 0x0, 0x2000000};
static const uint64_t fe_trace_mask[] = {0x1, 0x0, 0x0, 0x0,
        0x0, 0x0, 0x2000000};
static const uint64_t fe_divsteps_correction[] = {0x20000000000002, 0x4000000000000, 0x800000000000, 0x200,
        0x100000000, 0x80000020000000, 0x0};

/* r = the sum of t[i] x^(64i) for i < 13, reduced to 7 words. */
TAUEC_INLINE void fe_reduce_product(vec *r, const vec *t)
{
    vec v0 = vec_xor(t[12], vec_down(t[11]));
    vec v1 = vec_shl(v0, 39);
    vec v2 = vec_shr(v0, 25);
    vec v3 = vec_shl(v0, 62);
    vec v4 = vec_shr(v0, 2);
    vec v5 = vec_xor(t[5], v1);
    vec v6 = vec_xor(t[6], v2);
    vec v7 = vec_xor(v6, v3);
    vec v8 = vec_xor(t[7], v4);
    vec v9 = vec_xor(t[10], vec_mid(t[9], t[11]));
    vec v10 = vec_shl(v9, 39);
    vec v11 = vec_shr(v9, 25);
    vec v12 = vec_shl(v9, 62);
    vec v13 = vec_shr(v9, 2);
    vec v14 = vec_xor(t[3], v10);
    vec v15 = vec_xor(t[4], v11);
    vec v16 = vec_xor(v15, v12);
    vec v17 = vec_xor(v5, v13);
    vec v18 = vec_xor(t[8], vec_mid(v8, t[9]));
    vec v19 = vec_shl(v18, 39);
    vec v20 = vec_shr(v18, 25);
    vec v21 = vec_shl(v18, 62);
    vec v22 = vec_shr(v18, 2);
    vec v23 = vec_xor(t[1], v19);
    vec v24 = vec_xor(t[2], v20);
    vec v25 = vec_xor(v24, v21);
    vec v26 = vec_xor(v14, v22);
    vec v27 = vec_xor(v8, vec_down(v7));
    vec v28 = vec_mulc_lo(v27, 0x8000000000);
    vec v29 = vec_mulc_lo(v27, 0x4000000000000000);
    vec v30 = vec_xor(t[0], v28);
    vec v31 = vec_xor(v23, v29);
    vec v32 = vec_xor(v30, vec_up(v31));
    r[0] = v32;
    vec v34 = vec_xor(v25, vec_mid(v31, v26));
    r[1] = v34;
    vec v36 = vec_xor(v16, vec_mid(v26, v17));
    r[2] = v36;
    vec v38 = vec_xor(v7, vec_down(v17));
    r[3] = v38;
}

#endif

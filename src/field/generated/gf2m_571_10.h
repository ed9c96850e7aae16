/* Written by scripts/generate from scripts/generator/curves.ini. Do not edit. */
#ifndef TAUEC_FIELD_GF2M_571_10_H
#define TAUEC_FIELD_GF2M_571_10_H

#include "field/vec.h"

/* x^571 + x^10 + x^5 + x^2 + 1 */
#define FE_NAME gf2m_571_10
#define FE_BITS 571
#define FE_TRACE_ONE 0 /* the first power of x whose trace is 1 */

static const uint64_t fe_polynomial[] = {0x425, 0x0, 0x0, 0x0,
        0x0, 0x0, 0x0, 0x0,
        0x800000000000000};
static const uint64_t fe_trace_mask[] = {0x1, 0x0, 0x0, 0x0,
        0x0, 0x0, 0x0, 0x0,
        0xa02000000000000};
static const uint64_t fe_divsteps_correction[] = {0x85a105ba7b7f0327, 0xdfad3919ace30eee, 0xa211ec4be07743a0, 0x24b8d8c56410365c,
        0xf5fb647dcd4943cd, 0x144a579b1427ac8e, 0x6ae2d4f9c7c7aa5, 0xb0986d8a89f05d78,
        0x5ccfeaf9aa3cbf};

/* r = the sum of t[i] x^(64i) for i < 17, reduced to 9 words. */
TAUEC_INLINE void fe_reduce_product(vec *r, const vec *t)
{
    vec v0 = vec_xor(t[16], vec_down(t[15]));
    vec v1 = vec_mulc_lo(v0, 0x84a0);
    vec v2 = vec_mulc_hi(v0, 0x84a0);
    vec v3 = vec_xor(t[7], v1);
    vec v4 = vec_xor(t[8], v2);
    vec v5 = vec_xor(t[14], vec_mid(t[13], t[15]));
    vec v6 = vec_mulc_lo(v5, 0x84a0);
    vec v7 = vec_mulc_hi(v5, 0x84a0);
    vec v8 = vec_xor(t[5], v6);
    vec v9 = vec_xor(t[6], v7);
    vec v10 = vec_xor(t[12], vec_mid(t[11], t[13]));
    vec v11 = vec_mulc_lo(v10, 0x84a0);
    vec v12 = vec_mulc_hi(v10, 0x84a0);
    vec v13 = vec_xor(t[3], v11);
    vec v14 = vec_xor(t[4], v12);
    vec v15 = vec_xor(t[10], vec_mid(t[9], t[11]));
    vec v16 = vec_mulc_lo(v15, 0x84a0);
    vec v17 = vec_mulc_hi(v15, 0x84a0);
    vec v18 = vec_xor(t[1], v16);
    vec v19 = vec_xor(t[2], v17);
    vec v20 = vec_xor(t[9], vec_down(v4));
    vec v21 = vec_mulc_lo(v20, 0x84a0);
    vec v22 = vec_xor(t[0], v21);
    vec v23 = vec_xor(v22, vec_up(v18));
    r[0] = v23;
    vec v25 = vec_xor(v19, vec_mid(v18, v13));
    r[1] = v25;
    vec v27 = vec_xor(v14, vec_mid(v13, v8));
    r[2] = v27;
    vec v29 = vec_xor(v9, vec_mid(v8, v3));
    r[3] = v29;
    vec v31 = vec_xor(v4, vec_down(v3));
    r[4] = v31;
}

#endif
